// Results are believed only as far as their own moves go.
#include "core/base/files.h"
#include "core/daleks/expedition/expedition.h"
#include "core/daleks/player.h"
#include "core/lemonade/apply.h"
#include "core/level/import.h"
#include "core/level/results/authors_clear.h"
#include "core/level/results/play.h"
#include "core/level/results/ranking.h"
#include "core/level/results/result_export.h"
#include "core/level/results/verification.h"
#include "tests/support/results.h"
#include "tests/support/support.h"

#include <QJsonArray>
#include <QTemporaryDir>

using namespace gridcade;
using namespace gridcade::test;

namespace {

using Standing = Verification::Standing;

lemonade::RetroGame retroGameOn(const Level& level, std::uint64_t seed, int players)
{
    return {std::make_shared<const lemonade::Atlas>(std::get<lemonade::Town>(level.content)), seed, players};
}

/// Plays on to the evening. A player who cannot pay for the order keeps yesterday's.
void playRetroDay(lemonade::RetroGame& game, const std::vector<lemonade::RetroOrder>& orders)
{
    using lemonade::Phase;
    if (game.phase() == Phase::Evening)
        game.moveOn();
    while (game.phase() == Phase::Morning || game.phase() == Phase::Day) {
        if (game.phase() == Phase::Morning)
            std::ignore = game.setOrder(orders[game.turn()]);
        game.moveOn();
    }
}

SharedResult withPlayChanged(SharedResult result, const QString& from, const QString& to)
{
    result.performance.play = QString::fromStdString(result.performance.play).replace(from, to).toStdString();
    return result;
}

Verification verified(const SharedResult& result)
{
    return verify(result.level, result.performance);
}

SharedResult resultOfRun(const daleks::Game& game)
{
    return {{game.start()}, performanceOf(game, std::nullopt)};
}

daleks::Game playedToBoardTwo(daleks::Game game)
{
    daleks::Replay replay{.game = std::move(game), .isLive = true};
    while (replay.awaitsMove() && !replay.game.hasNextBoard())
        replay.playOn(daleks::chooseMove(replay.game));
    return replay.game;
}

} // namespace

class ResultsTest : public QObject {
    Q_OBJECT
private Q_SLOTS:
    void aResultOfEachGameHoldsInEveryForm_data()
    {
        QTest::addColumn<QString>("game");
        QTest::addColumn<int>("score");
        QTest::addColumn<int>("stars");
        QTest::newRow("life") << "life" << 3 << 3;
        QTest::newRow("daleks") << "daleks" << 20 << 3;
        QTest::newRow("lemonade") << "lemonade" << 6736 << 0;
        QTest::newRow("1979") << "1979" << 1008 << 0;
    }

    /// If a change to the rules breaks this, raise that game's rulesVersionOf and add a sample under it.
    void aResultOfEachGameHoldsInEveryForm()
    {
        QFETCH(QString, game);
        QFETCH(int, score);
        QFETCH(int, stars);
        const QTemporaryDir folder;
        for (const char* name : {"a.json", "a.txt", "a.png"}) {
            must(exportResult(sampleResult(game), folder.filePath(name)));
            QVERIFY(must(importFile(folder.filePath(name))).result == sampleResult(game));
            const Run run = runProgram(programPath("gridcade-cli"), {"verify", folder.filePath(name)});
            QCOMPARE(run.exitCode, 0);
            QCOMPARE(run.json()["valid"].toBool(), true);
            QCOMPARE(run.json()["game"].toString(), game == "1979" ? "lemonade" : game);
            QCOMPARE(run.json()["score"].toInt(), score);
            QCOMPARE(run.json()["stars"].toInt(), stars);
        }
    }

    void aClaimThatTheMovesDoNotEarnIsRefused()
    {
        for (const char* game : {"life", "daleks", "lemonade", "1979"}) {
            for (const auto forge :
                 {+[](Score& score) { ++score.amount; }, +[](Score& score) { ++score.length; },
                  +[](Score& score) { score.stars = (score.stars + 1) % 4; },
                  +[](Score& score) { score.isWon = !score.isWon; }}) {
                SharedResult result = sampleResult(game);
                forge(result.performance.score);
                QCOMPARE(verified(result).standing, Standing::Refused);
                QVERIFY(verified(result).score == sampleResult(game).score());
            }
        }
        VERIFY_CONTAINS(verified(withPlayChanged(sampleResult("life"), "3o!", "obobo!")).why, "do not win");
        VERIFY_CONTAINS(verified(withPlayChanged(sampleResult("daleks"), "88", "8888")).why, "move 3");
        VERIFY_CONTAINS(verified(withPlayChanged(sampleResult("lemonade"), "open", "next")).why,
                        "is refused");
    }

    void aResultFromOtherRulesSaysSoAndItsLevelStillOpens()
    {
        SharedResult result = withPlayChanged(sampleResult("lemonade"), "open", "dance");
        result.performance.rulesVersion = 0;
        const QTemporaryDir folder;
        must(exportResult(result, folder.filePath("old.txt")));
        QVERIFY(must(loadLevel(folder.filePath("old.txt"))).level == result.level);
        const Run run = runProgram(programPath("gridcade-cli"), {"verify", folder.filePath("old.txt")});
        QCOMPARE(run.exitCode, 1);
        QCOMPARE(run.json()["rulesChanged"].toBool(), true);
        VERIFY_CONTAINS(run.json()["why"].toString(), "rules have changed");

        // Rules that have changed elsewhere take nothing from moves that still work.
        result.performance.play = sampleResult("lemonade").performance.play;
        QVERIFY(verified(result).isValid());
    }

    void aRunMustBeOnTheBoardsAndUnderTheRulesThatItNames()
    {
        using namespace daleks;
        Game game = playedToBoardTwo({classicRules(), 3});
        QVERIFY(game.hasNextBoard());
        Game onEasyBoard = game;
        onEasyBoard.startNextBoard(game.start().board);
        VERIFY_CONTAINS(verified(resultOfRun(onEasyBoard)).why, "does not deal board 2");
        game.startNextBoard();
        QVERIFY(verified(resultOfRun(game)).isValid());

        RuleSet generous = classicRules();
        generous.rules.safeTeleports = 99;
        VERIFY_CONTAINS(verified(resultOfRun({generous, 3})).why, "not those called classic");
    }

    void anExpeditionTakesOnlyThePrizesOnOffer()
    {
        using namespace daleks;
        const Game cleared = playedToBoardTwo({expeditionRules(1, 0), 3});
        const std::vector<Gadget> offered = prizesOffered(3, 1, cleared.position().gear);
        const auto verifiedWith = [&](Gadget prize) {
            Game game = cleared;
            game.startNextBoard({}, prize);
            return verified(resultOfRun(game));
        };
        QVERIFY(verifiedWith(offered.front()).isValid());
        const auto other = std::ranges::find_if(
            startingKits, [&](Gadget gadget) { return std::ranges::count(offered, gadget) == 0; });
        VERIFY_CONTAINS(verifiedWith(*other).why, "was not on offer");
    }

    void daysThatWereRetriedAreLeftOutOfTheRecording()
    {
        using namespace lemonade;
        const Level level = sampleResult("lemonade").level;
        Game game(std::make_shared<const Atlas>(std::get<Town>(level.content)), 5);
        const auto playDay = [&](int price) {
            for (const QString& text :
                 {QString("price %1").arg(price), {"stock 24"}, {"open"}, {"wait 9999"}, {"next"}})
                must(apply(game, must(parseAction(text)), false));
        };
        playDay(70);
        playDay(200);
        must(apply(game, {Verb::Retry, 2}));
        playDay(80);
        playDay(90);
        const Performance performance = must(performanceOf(game));
        QVERIFY(performance.hadHelp);
        QVERIFY(performance.play.find("price 200") == std::string::npos);
        QCOMPARE(performance.score.length, 3);
        QVERIFY(verify(level, performance).isValid());
        QVERIFY(verify(level, SavedGame(game)).isValid());

        must(apply(game, {Verb::PlayOn}));
        VERIFY_CONTAINS(messageOf(performanceOf(game)), "played on");
    }

    void ordersThatThe1979RulesForbidAreRefused()
    {
        const auto whyWith = [](const char* from, const char* to) {
            return verified(withPlayChanged(sampleResult("1979"), from, to)).why;
        };
        VERIFY_CONTAINS(whyWith("40", "93"), "cannot pay for the order of day 1");
        VERIFY_CONTAINS(whyWith("12", "101"), "price");
        VERIFY_CONTAINS(whyWith("12", "13"), "but it says 1008");
        const lemonade::RetroRecording broke{7, {{100, 0, 0}, {0, 0, 0}}};
        VERIFY_CONTAINS(messageOf(broke.cashAtEnd()), "out of business before day 2");
    }

    void a1979GameGivesItsWinnersResultThroughEveryWeatherAndASave()
    {
        const Level level = sampleResult("1979").level;
        for (std::uint64_t seed = 1; seed <= 4; ++seed) {
            lemonade::RetroGame game = retroGameOn(level, seed, 3);
            for (int day = 1; day <= 12; ++day) {
                playRetroDay(game, {{100, 0, 0}, {30, 1, 14}, {2, 0, 10}});
                game =
                    std::get<lemonade::RetroGame>(must(must(parseLevel(levelToJson(level, game))).savedGame));
            }
            must(game.finish());
            const Performance performance = must(performanceOf(game));
            QCOMPARE(performance.score.length, 12);
            QCOMPARE(performance.score.amount, std::max(game.players()[1].cash, game.players()[2].cash));
            QVERIFY(verify(level, performance).isValid());
        }
    }

    void aSaved1979GameMustBeWhereItsOrdersLead()
    {
        const auto verifiedSave = [](const QByteArray& bytes) {
            const LoadedLevel loaded = must(parseLevel(bytes));
            return verify(loaded.level, must(loaded.savedGame));
        };
        QByteArray bytes = must(readFile(sourcePath("tests/data/saves/version-2/1979.game.json")));
        QVERIFY(verifiedSave(bytes).isValid());
        VERIFY_CONTAINS(verifiedSave(bytes.replace("465", "999")).why, "but it says 999");
    }

    void a1979GameWithoutItsEarlierOrdersPlaysOnButHasNoResult()
    {
        QByteArray bytes = must(readFile(sourcePath("tests/data/saves/version-1/1979.game.json")));
        const LoadedLevel loaded = must(parseLevel(bytes.replace(R"("day": 1)", R"("day": 2)")));
        auto game = std::get<lemonade::RetroGame>(must(loaded.savedGame));
        for (int day = 2; day <= 4; ++day)
            playRetroDay(game, std::vector<lemonade::RetroOrder>(game.players().size(), {10, 0, 10}));
        QCOMPARE(game.dayNumber(), 4);
        QCOMPARE(game.savedVersion(), 1);
        VERIFY_CONTAINS(messageOf(performanceOf(game)), "older Gridcade");
    }

    void scoresAreRankedAsEachGameCountsThem()
    {
        using Kind = Score::Kind;
        for (const auto& [better, worse] :
             {std::pair<Score, Score>{{Kind::Challenge, 4, 0, 2, true}, {Kind::Challenge, 5, 0, 2, true}},
              {{Kind::Board, 10, 8, 2, true}, {Kind::Board, 99, 9, 2, true}},
              {{Kind::Board, 0, 30, 1, true}, {Kind::Board, 99, 3, 0, false}},
              {{Kind::Board, 0, 9, 0, false}, {Kind::Board, 0, 3, 0, false}},
              {{Kind::Run, 500, 2}, {Kind::Run, 400, 3}},
              {{Kind::Retro, 501, 3}, {Kind::Retro, 500, 3}},
              {{Kind::Retro, 5, 30}, {Kind::Retro, 4, 30}},
              {{Kind::Retro, 5, 30}, {Kind::Retro, 4, 29}},
              {{Kind::Retro, 0, 9}, {Kind::Retro, 3, 3}},
              {{Kind::Business, 100, 3, 2, true}, {Kind::Business, 900, 3, 1, true}}})
            QVERIFY(better.beats(worse) && !worse.beats(better) && !better.beats(better));
    }

    void gamesByThe1979RulesAreRankedOnlyAmongThoseOfTheirLength()
    {
        const auto retro = [](int cents, int days) { return Score{Score::Kind::Retro, cents, days}; };
        for (const Score& longer : {retro(830, 6), retro(100, 6), retro(0, 6)}) {
            QVERIFY(!areComparable(longer, retro(680, 2)) && !areComparable(retro(680, 2), longer));
            QVERIFY(!longer.beats(retro(680, 2)) && !retro(680, 2).beats(longer));
        }

        const std::vector scores{
            retro(830, 6), retro(0, 1), retro(520, 2), retro(680, 2),
            retro(0, 9),   retro(0, 4), retro(520, 2), Score{Score::Kind::Business, 100, 5}};
        QStringList rows;
        for (const Placing& placing : placingsOf(scores))
            rows << QString("%1d:%2=#%3").arg(placing.division.days).arg(placing.place).arg(placing.index);
        QCOMPARE(rows.join(' '), "0d:1=#7 0d:1=#4 2d:1=#3 2d:2=#2 2d:2=#6 2d:4=#1 6d:1=#0 6d:2=#5");
    }

    void verifyPlaysEveryClearOfAPack()
    {
        const QTemporaryDir folder;
        const auto verifyPackOf = [&](const std::vector<Level>& levels) {
            must(writeFile(folder.filePath("pack.json"), packToJson({.levels = levels})));
            return runProgram(programPath("gridcade-cli"), {"verify", folder.filePath("pack.json")});
        };
        const SharedResult result = sampleResult("daleks");
        const Level proved = withAuthorsClear(result.level, result.performance);
        const Run good = verifyPackOf({result.level, proved, sampleResult("life").level});
        QCOMPARE(good.exitCode, 0);
        QCOMPARE(good.json()["levels"].toInt(), 3);
        const QJsonArray clears = good.json()["clears"].toArray();
        QCOMPARE(clears.size(), 2);
        QVERIFY(clears[0]["level"] == 2 && clears[0]["won"] == true && clears[1]["game"] == "life");

        const Level forged = withAuthorsClear(result.level, withPlayChanged(result, "88", "8").performance);
        const Run bad = verifyPackOf({forged, proved});
        QCOMPARE(bad.exitCode, 1);
        QCOMPARE(bad.json()["valid"].toBool(true), false);
        VERIFY_CONTAINS(verifyPackOf({result.level}).errors, "no level of this pack");
    }

    void anAuthorsClearProvesOnlyTheLevelThatItWasMadeOn()
    {
        const SharedResult result = sampleResult("daleks");
        QVERIFY(!isProved(result.level));
        Level level = must(parseLevel(levelToJson(withAuthorsClear(result.level, result.performance)))).level;
        QCOMPARE(versionOf(level), versionOf(result.level));
        level.credits.title = "Renamed";
        QVERIFY(isProved(level));
        QVERIFY(!isProved(withAuthorsClear(level, withPlayChanged(result, "88", "8").performance)));

        std::get<daleks::Setup>(level.content).board = boardFrom({"D.D", "...", "...", ".@."});
        QVERIFY(!isProved(level));
        QVERIFY(withAuthorsClear(level, std::nullopt).extras == result.level.extras);

        level.extras = {{"authorsClear", R"("my own note")"}};
        QVERIFY(withAuthorsClear(level, result.performance) == level);
        QVERIFY(isProved(sampleResult("life").level));
    }

    void verifyTakesTheFirstReleasesReplaysAndRefusesAPlainLevel()
    {
        const Run replay = runProgram(programPath("gridcade-cli"),
                                      {"verify", sourcePath("tests/data/saves/version-1/bsd.replay.json")});
        QCOMPARE(replay.json()["valid"].toBool(), true);
        QVERIFY(replay.json()["score"].toInt() > 0);
        const Run level =
            runProgram(programPath("gridcade-cli"),
                       {"verify", sourcePath("tests/data/formats/version-1/sample.daleks.json")});
        QCOMPARE(level.exitCode, 2);
        VERIFY_CONTAINS(level.errors, "nothing to verify");
    }
};

QTEST_GUILESS_MAIN(ResultsTest)
#include "results_test.moc"
