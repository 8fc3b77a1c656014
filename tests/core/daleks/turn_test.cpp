#include "core/daleks/game.h"
#include "core/daleks/turn/chase.h"
#include "tests/support/support.h"

#include <QDir>
#include <QJsonDocument>
#include <deque>
#include <set>

using namespace gridcade;
using namespace gridcade::daleks;
using namespace gridcade::test;

namespace {

Position played(Position position, const QString& moves)
{
    for (const QChar letter : moves)
        position = must(play(position, must(moveFromLetter(letter.toLatin1())))).after;
    return position;
}

Position randomPosition(std::uint64_t seed)
{
    Random random(seed);
    Board board(8, 7);
    const std::array squares{Square::Wall, Square::Wall, Square::Pile, Square::Dalek, Square::FastDalek};
    for (int i = random.between(2, 20); i > 0; --i)
        board[{random.below(8), random.below(7)}] = random.pick(squares);
    board[{random.below(8), random.below(7)}] = Square::Doctor;
    return {board, {.safeTeleports = 1, .pushPiles = seed % 2 == 0}, random};
}

/// Returns an empty text if the board cannot be won.
QString shortestWin(const Position& start)
{
    std::deque<std::pair<Position, QString>> open{{start, {}}};
    std::set<std::pair<std::vector<Square>, int>> seen;
    for (; !open.empty(); open.pop_front()) {
        const auto& [position, moves] = open.front();
        if (position.outcome() == Outcome::Won)
            return moves;
        for (const char letter : std::string_view("123456789s")) {
            const auto turn = play(position, static_cast<Move>(letter));
            if (!turn)
                continue;
            const bool isNew = seen.emplace(turn->after.board.values(), turn->after.rules.blasts).second;
            if (isNew)
                open.emplace_back(turn->after, moves + letter);
        }
    }
    return {};
}

} // namespace

class TurnTest : public QObject {
    Q_OBJECT
private Q_SLOTS:
    void rules_data()
    {
        QTest::addColumn<Rows>("before");
        QTest::addColumn<QString>("moves");
        QTest::addColumn<Rows>("after");
        QTest::addColumn<int>("score");
        QTest::newRow("two Daleks that meet leave a pile")
            << Rows{"D.D", "...", "...", ".@."} << "5" << Rows{"...", ".*.", "...", ".@."} << 20;
        QTest::newRow("a blast leaves no piles")
            << Rows{"DF...", ".@..D"} << "s" << Rows{".....", ".@.D."} << 30;
        QTest::newRow("those that catch him score nothing") << Rows{"D@D.*D"} << "5" << Rows{".X..*."} << 10;
        QTest::newRow("a fast Dalek steps twice") << Rows{"@...F"} << "5" << Rows{"@.F.."} << 0;
        QTest::newRow("a pushed pile crushes a Dalek") << Rows{"@*D"} << "6" << Rows{".@*"} << 10;
        QTest::newRow("a last stand pays one more a kill") << Rows{"@*..D.D"} << "w" << Rows{"@*....."} << 22;
        QTest::newRow("a fatal last stand pays no more")
            << Rows{"D....@*.D"} << "w" << Rows{".....X*.."} << 10;
        QTest::newRow("a last stand ends when nothing moves")
            << Rows{"D#@*.D"} << "w" << Rows{"D#@*.."} << 11;
    }

    void rules()
    {
        QFETCH(const Rows, before);
        QFETCH(const QString, moves);
        const Position position = played({boardFrom(before), {.pushPiles = true}}, moves);
        QTEST(rowsOf(position.board), "after");
        QTEST(static_cast<int>(position.score), "score");
    }

    void cases_data()
    {
        QTest::addColumn<QJsonObject>("turn");
        const QJsonArray turns = readJson("tests/data/daleks.json")["turns"].toArray();
        QCOMPARE(turns.size(), 60);
        for (int i = 0; i < turns.size(); ++i)
            QTest::addRow("%d", i) << turns[i].toObject();
    }

    void cases()
    {
        QFETCH(const QJsonObject, turn);
        const Game game(std::get<Setup>(levelFrom(turn["level"].toObject()).content), 0);
        const Position end = played(game.position(), turn["moves"].toString());
        QCOMPARE(rowsOf(end.board), turn["board"].toVariant().toStringList());
        QCOMPARE(end.score, turn["score"].toInteger());
        QCOMPARE((QStringList{"playing", "won", "lost"}[static_cast<int>(end.outcome())]),
                 turn["state"].toString());
        QString refused;
        for (const char letter : std::string_view("123456789stf")) {
            if (!play(end, must(moveFromLetter(letter))))
                refused += letter;
        }
        QCOMPARE(refused, turn["refused"].toString());
    }

    void aTeleportPicksEvenlyAndLandingOnADalekStopsEverything()
    {
        std::map<QString, int> results;
        for (int seed = 0; seed < 900; ++seed)
            ++results[rowsOf(played({boardFrom({"@#*D#.#D"}), {}, Random(seed)}, "t").board).first()];
        for (const char* result : {".#*X#.#D", ".#*D#@#D", ".#*D#.#X"})
            QVERIFY2(std::abs(results[result] - 300) < 60, result);
        QCOMPARE(results.size(), 3U);
    }

    void safeSquaresAreExactlyThoseWhereHeSurvives()
    {
        for (int seed = 0; seed < 400; ++seed) {
            const Position position = randomPosition(seed);
            if (position.outcome() != Outcome::Playing)
                continue;
            position.board.forEach([&](Cell cell, Square square) {
                Position moved = position;
                moved.board[position.doctor()] = Square::Floor;
                moved.board[cell] = Square::Doctor;
                if (square == Square::Floor)
                    QCOMPARE(survivesAt(position.board, cell), !isFatal(moved, Move::Stay));
            });
            if (const auto turn = play(position, Move::SafeTeleport))
                QVERIFY(turn->after.outcome() != Outcome::Lost);

            std::set<Move> safe;
            for (const Cell way : safeSteps(position))
                safe.insert(stepToward(way));
            for (char letter = '1'; letter <= '9'; ++letter) {
                const auto move = static_cast<Move>(letter);
                QCOMPARE(safe.contains(move), play(position, move) && !isFatal(position, move));
            }
        }
    }

    void aWonBoardLeadsToAFullerOneAndStoresTheBlast()
    {
        for (int seed = 0; seed < 200; ++seed) {
            Game game(classicRules(), seed);
            QCOMPARE(game.position().board.bounds(), (Rect{0, 0, 29, 19}));
            QCOMPARE(countDaleks(game.position().board), 5);
            QCOMPARE(game.position().score, 0);
            Random random(seed);
            for (auto ways = safeSteps(game.position()); !ways.empty(); ways = safeSteps(game.position()))
                must(game.play(stepToward(random.pick(ways))));
            if (!game.hasNextBoard())
                continue;
            game.startNextBoard();
            QCOMPARE(game.boardNumber(), 2);
            QCOMPARE(countDaleks(game.position().board), 10);
            QCOMPARE(game.position().rules.blasts, 2);
            QCOMPARE(game.position().score, 50);
            return;
        }
        QFAIL("no first board was won");
    }

    void everyPlainShippedBoardCanBeWonWithoutTeleporting()
    {
        const auto files = QDir(sourcePath("resources/levels/daleks")).entryInfoList(QDir::Files);
        QVERIFY(!files.isEmpty());
        for (const QFileInfo& file : files) {
            const Game game(std::get<Setup>(must(loadLevel(file.filePath())).level.content), 0);
            if (!isPlain(game.position().board))
                continue;
            const QString moves = shortestWin(game.position());
            qInfo() << file.fileName() << moves;
            QVERIFY2(!moves.isEmpty(), qPrintable(file.fileName()));
        }
    }

    void presetsBringTheirSpecialRules()
    {
        const auto start = [](const char* preset, const char* row, int seed) {
            const Level level = levelFrom(
                {{"game", "daleks"}, {"rules", QJsonObject{{"preset", preset}}}, {"board", QJsonArray{row}}});
            return Game(std::get<Setup>(level.content), seed).position();
        };
        QCOMPARE(played(start("robots2", "@*.DDD", 0), "w").rules.safeTeleports, 4);
        QCOMPARE(played(start("robots2", "@*DDDDDDDDDDDD", 0), "w").rules.safeTeleports, 10);
        for (int seed = 0; seed < 20; ++seed)
            QCOMPARE(played(start("bsd", "@#DDDD#.", seed), "t").doctor(), (Cell{7, 0}));
    }
};

QTEST_GUILESS_MAIN(TurnTest)
#include "turn_test.moc"
