#include "core/daleks/difficulty.h"
#include "core/daleks/game.h"
#include "tests/support/support.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QSet>

using namespace gridcade;
using namespace gridcade::daleks;
using namespace gridcade::test;

namespace {

constexpr int puzzlesPerChapter = 11;
enum Chapter : std::uint8_t { Piles, Walls, FastDaleks, Pushing, ChapterCount };

Setup setupAt(const QString& path)
{
    return std::get<Setup>(must(loadLevel(path)).level.content);
}

/// The chapters from before there were floors have eleven puzzles each, and the later ones eight.
QStringList firstChapters()
{
    return campaignLevels("daleks").first(ChapterCount * puzzlesPerChapter);
}

QJsonDocument jsonAt(const QString& path)
{
    return readJson("resources/levels/daleks/" + path.section('/', -1));
}

bool holds(const Board& board, Square square)
{
    return std::ranges::count(board.values(), square) > 0;
}

} // namespace

class PuzzlesTest : public QObject {
    Q_OBJECT
private Q_SLOTS:
    void eachIsWonInPar_data()
    {
        QTest::addColumn<QString>("path");
        QTest::addColumn<int>("index");
        const QStringList paths = firstChapters();
        QCOMPARE(paths.size(), ChapterCount * puzzlesPerChapter);
        for (int i = 0; i < paths.size(); ++i)
            QTest::newRow(qPrintable(paths[i].section('/', -1))) << paths[i] << i;
    }

    void eachIsWonInPar()
    {
        QFETCH(const QString, path);
        QFETCH(const int, index);
        const Setup setup = setupAt(path);
        QVERIFY(problems(setup.board).empty());
        QCOMPARE(setup.rules.teleports, 0);
        QCOMPARE(setup.rules.safeTeleports, 0);

        Game game(setup, 0);
        QVERIFY(index == 0 || must(play(game.position(), Move::LastStand)).after.outcome() != Outcome::Won);
        const Solution solution = solve(game.position());
        QCOMPARE(std::ssize(solution.moves), jsonAt(path)["par"].toInt());
        for (const Move move : solution.moves)
            must(game.play(move));
        QCOMPARE(game.position().outcome(), Outcome::Won);
    }

    void eachChapterBringsInOneIdea()
    {
        const QStringList paths = firstChapters();
        for (int i = 0; i < paths.size(); ++i) {
            const int chapter = i / puzzlesPerChapter;
            Setup setup = setupAt(paths[i]);
            QVERIFY(chapter > Walls || holds(setup.board, Square::Wall) == (chapter == Walls));
            QVERIFY(chapter > FastDaleks || holds(setup.board, Square::FastDalek) == (chapter == FastDaleks));
            QCOMPARE(setup.rules.pushPiles, chapter == Pushing);
            setup.rules.pushPiles = false;
            if (chapter == Pushing)
                QCOMPARE(solve({setup.board, setup.rules}).verdict, Solution::Verdict::Unwinnable);
        }
    }

    void eachChapterGrowsHarderAndMostNeedSixMoves()
    {
        const QStringList paths = firstChapters();
        int longOnes = 0;
        int previous = 0;
        for (int i = 0; i < paths.size(); ++i) {
            const Setup setup = setupAt(paths[i]);
            const Rating rating = rate(setup.board, setup.rules);
            QVERIFY2(i % puzzlesPerChapter == 0 || rating.difficulty > previous, qPrintable(paths[i]));
            previous = rating.difficulty;
            longOnes += rating.par >= 6 ? 1 : 0;
        }
        QVERIFY(longOnes * 3 >= paths.size() * 2);
    }

    void eachLaterPuzzleNeedsItsPieceAndAnIdea()
    {
        constexpr int laterPerChapter = 8;
        const QStringList pieces{"pit", "railer", "bomber", "conveyor", "gate", "dozer"};
        const QStringList paths = campaignLevels("daleks").sliced(firstChapters().size());
        QCOMPARE(paths.size(), pieces.size() * laterPerChapter);
        int previous = 0;
        for (int index = 0; index < paths.size(); ++index) {
            const QString name = paths[index].section('/', -1);
            const Run run =
                runProgram(programPath("gridcade-cli"),
                           {"daleks", "solve", sourcePath("resources/levels/daleks/" + name), "--analyse"});
            const QJsonDocument found = QJsonDocument::fromJson(run.out);
            const Setup setup = setupAt(paths[index]);
            const int place = index % laterPerChapter;
            QVERIFY2(problems(setup.board).empty() && !setup.idea.isEmpty() && setup.rules.teleports == 0,
                     qPrintable(name));
            QVERIFY2(found["complete"].toBool() &&
                         found["moves"].toString().size() == jsonAt(name)["par"].toInt(),
                     qPrintable(name));
            QVERIFY2(found["needs"].toArray().contains(pieces[index / laterPerChapter]), qPrintable(name));
            QVERIFY2(place == 0 || found["difficulty"].toInt() > previous, qPrintable(name));
            previous = found["difficulty"].toInt();
            const bool isTight = !found["greedyWins"].toBool(true) &&
                                 found["survivingMoves"].toArray().size() >= 4 &&
                                 found["firstMoves"].toArray().size() <= 2;
            QVERIFY2(place < 2 || isTight, qPrintable(name));
            const Outcome byStanding =
                must(play({setup.board, setup.rules}, Move::LastStand)).after.outcome();
            QVERIFY2(place == 0 || byStanding != Outcome::Won, qPrintable(name));
        }
    }

    void eachHasItsOwnTitleAndAShortDescription()
    {
        QSet<QString> titles;
        for (const QString& path : campaignLevels("daleks")) {
            const QJsonDocument json = jsonAt(path);
            const QString description = json["description"].toString();
            QVERIFY2(!description.isEmpty() && description.size() <= 110, qPrintable(path));
            titles.insert(json["title"].toString());
        }
        QCOMPARE(titles.size(), campaignLevels("daleks").size());
    }
};

QTEST_GUILESS_MAIN(PuzzlesTest)
#include "puzzles_test.moc"
