// What comes in from other players, and what goes out to them, with a script in place of the window.
#include "app/model/daleks/daleks_session.h"
#include "app/model/daleks/levels.h"
#include "app/model/lemonade/daily_town.h"
#include "app/model/lemonade/lemonade_session.h"
#include "app/model/life/life_session.h"
#include "app/model/open_tabs.h"
#include "app/model/result_verdict.h"
#include "app/model/result_words.h"
#include "app/model/storage/daily_log.h"
#include "app/model/storage/received.h"
#include "app/model/storage/result_tables.h"
#include "core/level/results/authors_clear.h"
#include "core/level/results/result_export.h"
#include "core/level/sharing/export.h"
#include "tests/support/desk.h"
#include "tests/support/results.h"

#include <QSignalSpy>

using namespace gridcade;
using namespace gridcade::app;
using namespace gridcade::test;

namespace {

/// Returns whether the result was opened.
bool pasteResult(Desk& desk, const SharedResult& result)
{
    ResultExchange& results = desk.workspace.results();
    const QSignalSpy opened(&results, &ResultExchange::resultOpened);
    desk.workspace.opening().receiveContents({must(resultToLine(result))});
    return QTest::qWaitFor([&] { return !results.isChecking(); }, 60'000) && opened.size() == 1;
}

template <typename Session>
Session& sessionOn(const Desk& desk)
{
    return static_cast<Session&>(desk.level().session());
}

void winBoardWith(const Desk& desk, const std::string& letters)
{
    auto& session = sessionOn<DaleksSession>(desk);
    for (const char letter : letters)
        must(session.live()->play({must(daleks::moveFromLetter(letter))}));
    QTRY_VERIFY_WITH_TIMEOUT(session.hasResult(), 60'000);
}

void runAttempt(Attempt& attempt)
{
    attempt.run();
    while (attempt.phase() == Attempt::Phase::Running)
        attempt.tick();
}

void playTownToItsEnd(LemonadeSession& session)
{
    while (session.phase() != lemonade::Phase::Over) {
        if (session.isStandOpen())
            session.tick();
        else
            must(session.moveOn());
    }
}

void addWall(const Desk& desk)
{
    Level changed = desk.level().document().level();
    std::get<daleks::Setup>(changed.content).board =
        boardFrom({".......", ".......", "...@...", ".D...D.", "#......"});
    desk.level().document().replace(changed, "Wall");
}

QString verdictOn(const Desk& desk)
{
    return verdictOnResult(desk.level().session()).value_or(ResultVerdict()).text;
}

QStringList namesOfTabs(const Desk& desk)
{
    QStringList names;
    for (const auto& level : desk.workspace.levels())
        names << level->tabName();
    return names;
}

} // namespace

class ModelSharingTest : public QObject {
    Q_OBJECT
private Q_SLOTS:
    void aResultEntersItsLevelsTableOnceAndAForgeryNever()
    {
        const FreshHome home;
        Desk desk;
        SharedResult result = sampleResult("daleks");
        QVERIFY(pasteResult(desk, result) && pasteResult(desk, result));
        result.player = "Eve";
        result.performance.score.length = 1;
        QVERIFY(!pasteResult(desk, result));
        VERIFY_CONTAINS(desk.notice, "from Eve is refused");
        QCOMPARE(resultsFor(result.level).size(), 1);
        QCOMPARE(receivedFiles().size(), 1);
        QVERIFY(desk.workspace.levels().empty());

        result.performance.rulesVersion = 0;
        QVERIFY(!pasteResult(desk, result));
        VERIFY_CONTAINS(desk.notice, "rules have changed");
        QVERIFY(desk.level().document().level() == result.level);
        QCOMPARE(resultsFor(result.level).size(), 1);
    }

    void beatingABoardKeepsItsSeedAndJoinsTheTable()
    {
        const FreshHome home;
        Desk desk;
        const SharedResult result = sampleResult("daleks");
        QVERIFY(pasteResult(desk, result));
        desk.workspace.results().watch(result);
        const daleks::Game watched = *sessionOn<DaleksSession>(desk).game();
        QCOMPARE(watched.moves(), "88");
        QVERIFY(!desk.level().session().hasResult());

        desk.workspace.results().beat(result);
        QCOMPARE(namesOfTabs(desk), QStringList{"Beat Ada: Head On"});
        sessionOn<DaleksSession>(desk).restart();
        QCOMPARE(sessionOn<DaleksSession>(desk).game()->seed(), watched.seed());
        winBoardWith(desk, "88");
        QCOMPARE(verdictOn(desk), "You are level with Ada.");
        QCOMPARE(resultsFor(result.level).size(), 2);
    }

    void aWatchedAnswerEarnsNothingAndIsNotLeftInTheDrawing()
    {
        const FreshHome home;
        Desk desk;
        const SharedResult result = sampleResult("life");
        desk.workspace.results().watch(result);
        Attempt& watched = *sessionOn<LifeSession>(desk).attempt();
        QCOMPARE(watched.cellsUsed(), 3);
        VERIFY_CONTAINS(messageOf(watched.clear()), "only watching");
        runAttempt(watched);
        QCOMPARE(watched.phase(), Attempt::Phase::Won);
        QCOMPARE(watched.bestStars(), 0);
        QVERIFY(!hasResultFiles(result.level));

        desk.workspace.results().beat(result);
        Attempt& own = *sessionOn<LifeSession>(desk).attempt();
        QCOMPARE(own.cellsUsed(), 0);
        must(own.add(patternFrom("2o$2o!").cells.moved({2, 2}).value()));
        runAttempt(own);
        VERIFY_CONTAINS(verdictOn(desk), "Ada solved it with 3 cells, and is still ahead");
        QVERIFY(pasteResult(desk, desk.workspace.results().resultToSend(desk.level())));
    }

    void aWatchedBusinessEndsWhereItsResultSays()
    {
        const FreshHome home;
        Desk desk;
        const SharedResult result = sampleResult("lemonade");
        desk.workspace.results().watch(result);
        auto& session = sessionOn<LemonadeSession>(desk);
        VERIFY_CONTAINS(messageOf(session.perform({lemonade::Verb::Price, 99})), "only watching");
        playTownToItsEnd(session);
        QVERIFY(must(performanceOf(*session.businessGame())).score == result.score());
        QVERIFY(!session.hasResult() && !session.gameInProgress() && !session.hasGameToSave());
        QVERIFY(!desk.workspace.storage().records.best(Records::keyOf(result.level)));

        const std::uint64_t seed = session.businessGame()->seed();
        desk.workspace.results().beat(result);
        QCOMPARE(sessionOn<LemonadeSession>(desk).businessGame()->seed(), seed);
        QVERIFY(!sessionOn<LemonadeSession>(desk).businessGame()->hasBegun());
    }

    void a1979ResultIsWatchedAndThenBeatenInAsManyDays()
    {
        const FreshHome home;
        Desk desk;
        const SharedResult result = sampleResult("1979");
        QVERIFY(pasteResult(desk, result));
        desk.workspace.results().watch(result);
        auto& watched = sessionOn<LemonadeSession>(desk);
        VERIFY_CONTAINS(messageOf(watched.changeOrder(&lemonade::RetroOrder::price, 1)), "only watching");
        playTownToItsEnd(watched);
        QVERIFY(must(performanceOf(*watched.retroGame())).score == result.score());
        QVERIFY(!watched.hasResult() && !watched.canPlayOn() && !watched.gameInProgress());

        desk.workspace.results().beat(result);
        auto& own = sessionOn<LemonadeSession>(desk);
        must(own.changeOrder(&lemonade::RetroOrder::glasses, 50));
        must(own.changeOrder(&lemonade::RetroOrder::signs, 2));
        QVERIFY(!own.finishRetro());
        playTownToItsEnd(own);
        QCOMPARE(own.result().score().length, 3);
        QCOMPARE(verdictOn(desk), "You beat Ada!");
        QVERIFY(resultsFor(result.level).front().isOwn);
        QVERIFY(pasteResult(desk, desk.workspace.results().resultToSend(desk.level())));

        must(own.playOn());
        QVERIFY(own.dayNumber() == 4 && own.canShop() && !own.hasResult());
    }

    void playingOnUnderThe1979RulesNeitherBeatsAResultNorHidesTheFairTry()
    {
        const FreshHome home;
        Desk desk;
        const SharedResult result = sampleResult("1979");
        QVERIFY(pasteResult(desk, result));
        desk.workspace.results().beat(result);
        auto& own = sessionOn<LemonadeSession>(desk);
        playTownToItsEnd(own);
        VERIFY_CONTAINS(verdictOn(desk), "is still ahead");

        must(own.playOn());
        must(own.changeOrder(&lemonade::RetroOrder::glasses, 30));
        while (own.dayNumber() < 30 || own.phase() != lemonade::Phase::Evening) {
            if (own.isStandOpen())
                own.tick();
            else
                must(own.moveOn());
        }
        must(own.finishRetro());
        QVERIFY(own.result().score().amount > result.score().amount);
        VERIFY_CONTAINS(verdictOn(desk), "Only a game of that length counts");
        QVERIFY(!desk.level().rival()->isBeaten);
        QStringList rows;
        for (const TableEntry& entry : resultsFor(result.level))
            rows << (entry.isOwn ? "own" : entry.result.player) +
                        QString::number(entry.result.score().length);
        QCOMPARE(rows.join(' '), "Ada3 own3 own30");

        must(own.moveOn());
        QCOMPARE(own.retroGame()->lastDay(), 3);
        must(own.startRetro(2));
        QCOMPARE(own.retroGame()->lastDay(), 3);
    }

    void anEditedLevelIsNoLongerTheRivalsContest()
    {
        const FreshHome home;
        Desk desk;
        desk.workspace.results().beat(sampleResult("daleks"));
        desk.retitle("Pincer");
        QCOMPARE(desk.level().tabName(), "Beat Ada: Pincer");
        desk.level().setEditing(true);
        addWall(desk);
        QCOMPARE(desk.level().tabName(), "Pincer");
        desk.level().setEditing(false);
        winBoardWith(desk, "88");
        VERIFY_CONTAINS(verdictOn(desk), "does not count against Ada");
        desk.level().setEditing(true);
        desk.level().document().undoStack().undo();
        QCOMPARE(desk.level().tabName(), "Beat Ada: Pincer");
    }

    void aNameThatIsAskedForOnSendingSignsTheResult()
    {
        const FreshHome home;
        Desk desk;
        SharedResult theirs = sampleResult("daleks");
        theirs.level.credits.author = "Ada";
        desk.workspace.results().beat(theirs);
        desk.level().setEditing(true);
        addWall(desk);
        desk.level().setEditing(false);
        winBoardWith(desk, "88");
        QCOMPARE(desk.workspace.results().resultToSend(desk.level()).player, "Bob");
    }

    void aResultOnANamesakeOfTheUsersLevelSaysSo_data()
    {
        QTest::addColumn<QString>("way");
        for (const char* way : {"saved", "received", "in a pack", "with a table"})
            QTest::newRow(way) << way;
    }

    void aResultOnANamesakeOfTheUsersLevelSaysSo()
    {
        QFETCH(QString, way);
        const FreshHome home;
        Desk desk;
        SharedResult original = sampleResult("daleks");
        original.level.credits.title = "Pincer";
        SharedResult changed = original;
        std::get<daleks::Setup>(changed.level.content).rules.pushPiles = true;
        // The sample's board is a shipped one, which is always known as itself.
        std::get<daleks::Setup>(original.level.content).board =
            boardFrom({".......", ".......", "...@...", ".D...D.", "#......"});
        original.performance = performanceOf({std::get<daleks::Setup>(original.level.content), 1}, {});

        if (way == "saved") {
            must(saveLevel(original.level, home.filePath("mine.json")));
            desk.workspace.storage().preferences.addOwnFile(home.filePath("mine.json"));
        } else if (way == "received") {
            must(keepReceived({.loaded = {original.level}}));
        } else if (way == "in a pack") {
            must(keepReceived({.pack = LevelPack{.levels = {original.level}}}));
        } else {
            must(enterOwnResult(original));
        }
        for (int time = 0; time < 2; ++time) {
            QVERIFY(pasteResult(desk, changed));
            VERIFY_CONTAINS(desk.notice, "that you already have");
            QVERIFY(pasteResult(desk, original));
            QCOMPARE(desk.notice, "");
        }
    }

    void gamesAgainstResultsKnowThemAfterARestart()
    {
        const FreshHome home;
        const SharedResult board = sampleResult("daleks");
        QStringList names;
        std::uint64_t seed = 0;
        {
            Desk desk;
            for (const SharedResult& result : {sampleResult("life"), sampleResult("lemonade"), board}) {
                QVERIFY(pasteResult(desk, result));
                desk.workspace.results().beat(result);
            }
            must(sessionOn<DaleksSession>(desk).live()->play({must(daleks::moveFromLetter('8'))}));
            seed = sessionOn<DaleksSession>(desk).game()->seed();
            names = namesOfTabs(desk);
            desk.workspace.keepEverything();
        }
        Desk later;
        restoreTabs(later.workspace);
        QCOMPARE(namesOfTabs(later), names);
        later.workspace.setCurrent(later.workspace.levels().back().get());
        QVERIFY(later.level().document().level() == board.level);
        QCOMPARE(sessionOn<DaleksSession>(later).game()->moves(), "8");
        sessionOn<DaleksSession>(later).restart();
        QCOMPARE(sessionOn<DaleksSession>(later).game()->seed(), seed);
        winBoardWith(later, "88");
        QCOMPARE(verdictOn(later), "You are level with Ada.");
    }

    void aTryWithHelpOrUnderOtherRulesLeavesTheOwnBestInTheTable()
    {
        using Kind = Score::Kind;
        const FreshHome home;
        SharedResult result = sampleResult("lemonade");
        const auto tableAfter = [&](Kind kind, int cents, bool hadHelp) {
            result.performance = sampleResult(kind == Kind::Retro ? "1979" : "lemonade").performance;
            result.performance.score.amount = cents;
            result.performance.hadHelp = hadHelp;
            must(enterOwnResult(result));
            QStringList rows;
            for (const TableEntry& entry : resultsFor(result.level))
                rows << QString::number(entry.result.score().amount) +
                            (entry.result.performance.hadHelp ? "?" : "");
            return rows.join(' ');
        };
        QCOMPARE(tableAfter(Kind::Business, 500, false), "500");
        QCOMPARE(tableAfter(Kind::Business, 500, true), "500");
        QCOMPARE(tableAfter(Kind::Business, 700, true), "700? 500");
        QCOMPARE(tableAfter(Kind::Business, 600, false), "700? 600");
        QCOMPARE(tableAfter(Kind::Retro, 900, false), "700? 600 900");
        QCOMPARE(tableAfter(Kind::Business, 700, false), "700 900");
        QCOMPARE(tableAfter(Kind::Business, 100, false), "700 900");
    }

    void theTownOfTheDayIsTheSameForEveryoneAndHasGoalsThatRise()
    {
        const FreshHome home;
        const QDate day(2027, 3, 1);
        Desk desk;
        must(desk.workspace.open(LevelSource::fromText(LevelSource::daily(GameId::Lemonade, day).toText())));
        QCOMPARE(sessionOn<LemonadeSession>(desk).businessGame()->seed(), seedOfTheDay(day));
        QVERIFY(desk.level().document().level() == townOfTheDay(day));
        for (int later = 1; later <= 4; ++later) {
            const Level level = townOfTheDay(day.addDays(later));
            const lemonade::Scenario& scenario = std::get<lemonade::Town>(level.content).scenario;
            QVERIFY(problems(level).empty() && level.content != townOfTheDay(day).content);
            QVERIFY(scenario.startCash < scenario.goal && scenario.goal < scenario.twoStars &&
                    scenario.twoStars < scenario.threeStars);
        }
    }

    void aResultSaysWhichDayOrRulesItWasPlayedFor()
    {
        const QDate day(2027, 3, 1);
        QCOMPARE(occasionOf(sampleResult("lemonade"), day), "Town of the day, 2027-03-01");
        QCOMPARE(occasionOf(sampleResult("lemonade"), {}), "");
        QCOMPARE(occasionOf(sampleResult("1979"), day), "By the 1979 rules");
    }

    void aResultOnALevelOfTheDayIsHeldToThatDay()
    {
        const FreshHome home;
        Desk desk;
        const QDate day(2027, 3, 1);
        const auto unplayed = [](const Level& level, std::uint64_t seed,
                                 std::optional<lemonade::Company> company) {
            const auto atlas =
                std::make_shared<const lemonade::Atlas>(std::get<lemonade::Town>(level.content));
            return SharedResult{level,
                                must(performanceOf(lemonade::Game(atlas, seed, false, std::move(company))))};
        };
        Level town = townOfTheDay(day);
        QVERIFY(!pasteResult(desk, unplayed(town, 5, {})));
        QVERIFY(!pasteResult(desk, unplayed(town, seedOfTheDay(day), lemonade::Company{30'000})));
        VERIFY_CONTAINS(desk.notice, "the seed and the stand that everyone has");
        QVERIFY(pasteResult(desk, unplayed(town, seedOfTheDay(day), {})) && desk.notice.isEmpty());
        std::get<lemonade::Town>(town.content).scenario.goal = 2100;
        QVERIFY(pasteResult(desk, unplayed(town, 5, {})));
        VERIFY_CONTAINS(desk.notice, "changed copy");

        const Level level = boardOfTheDay(day).level;
        const SharedResult board{level, performanceOf({std::get<daleks::Setup>(level.content), 1}, {})};
        QVERIFY(pasteResult(desk, board));
        desk.workspace.results().beat(board);
        QVERIFY(sessionOn<DaleksSession>(desk).designed()->isFirstAttempt());
        desk.workspace.results().watch(board);
        desk.workspace.results().beat(board);
        QVERIFY(!sessionOn<DaleksSession>(desk).designed()->isFirstAttempt());

        SharedResult renamed = sampleResult("daleks");
        renamed.level.credits.title = "Gateposts";
        std::get<daleks::Setup>(renamed.level.content).rules.pushPiles = true;
        QVERIFY(pasteResult(desk, renamed));
        VERIFY_CONTAINS(desk.notice, "changed copy");
    }

    void whatIsPastedOrDroppedStaysOnTheShelfButTheUsersOwnFilesDoNot()
    {
        const FreshHome home;
        Desk desk;
        const Level level = sampleResult("daleks").level;
        const QByteArray line = must(levelToLine(level));
        desk.workspace.opening().receiveContents({line});
        desk.workspace.opening().receiveContents({"Try this: " + line});
        QCOMPARE(desk.workspace.levels().size(), 1);
        QVERIFY(must(loadLevel(receivedFiles().value(0))).level == level);

        desk.path = home.filePath("mine.json");
        desk.retitle("Mine");
        QVERIFY(desk.saver().saveLevel() && desk.workspace.close(desk.level()));
        must(saveLevel(sampleResult("life").level, home.filePath("theirs.json")));
        desk.workspace.opening().receiveFiles(
            {LevelSource::fromText(desk.path), LevelSource::fromText(home.filePath("theirs.json"))});
        QCOMPARE(receivedFiles().size(), 2);
    }

    void aChangedCopyCreditsBothAuthorsAndCarriesItsNewClear()
    {
        const FreshHome home;
        Desk desk;
        const SharedResult result = sampleResult("daleks");
        Level level = withAuthorsClear(result.level, result.performance);
        level.credits.author = "Ada";
        desk.workspace.opening().receiveContents({must(levelToLine(level))});
        const auto sent = [&] { return desk.level().authorship().toSend(desk.level().document().level()); };
        QCOMPARE(sent().credits.author, "Ada");
        QVERIFY(isProved(sent()) && desk.questions.isEmpty());

        desk.level().setEditing(true);
        addWall(desk);
        QCOMPARE(sent().credits.author, "Ada & Bob");
        QVERIFY(sent().extras == result.level.extras);

        desk.level().setEditing(false);
        winBoardWith(desk, "88");
        desk.path = home.filePath("copy.json");
        QVERIFY(desk.saver().saveLevel());
        const Level saved = must(loadLevel(desk.path)).level;
        QCOMPARE(saved.credits.author, "Ada & Bob");
        QVERIFY(isProved(saved));
        QCOMPARE(desk.questions.count("name"), 1);

        for (const GameId game : {GameId::Life, GameId::Daleks, GameId::Lemonade}) {
            desk.workspace.quickPlay(game);
            QCOMPARE(sent().credits.author, "");
        }
    }

    void soupsReturnAsTheyWereLeft()
    {
        const FreshHome home;
        const auto lifeIn = [](const Desk& desk, int tab) -> LifeSession& {
            return static_cast<LifeSession&>(desk.workspace.levels().at(tab)->session());
        };
        std::vector<life::Snapshot> left;
        {
            Desk desk;
            desk.workspace.quickPlay(GameId::Life);
            lifeIn(desk, 0).playClassic();
            for (const int tab : {0, 1}) {
                lifeIn(desk, tab).goTo(30 + tab);
                QTRY_VERIFY_WITH_TIMEOUT(!lifeIn(desk, tab).isRunning(), 60'000);
                left.push_back(lifeIn(desk, tab).snapshot());
            }
            QVERIFY(desk.workspace.prepareToQuit());
        }
        Desk later;
        restoreTabs(later.workspace);
        QCOMPARE(later.workspace.levels().size(), 2);
        for (const int tab : {0, 1})
            QTRY_VERIFY_WITH_TIMEOUT(lifeIn(later, tab).snapshot() == left[tab], 60'000);
        QVERIFY(lifeIn(later, 1).colours() == LifeColours::Classic);
        later.workspace.continuePlaying();
        QVERIFY(later.workspace.current() && later.workspace.levels().size() == 2);
    }

    void aSoupTabFromAnEarlierReleaseOpensAndADamagedOneIsPassedOver()
    {
        const FreshHome home;
        Desk desk;
        desk.workspace.storage().preferences.set(
            preference::openTabs, QStringList{"life", "dealt:life:soup:x:1",
                                              "dealt:life:", "dealt:daleks:soup:1:1", "dealt:life:soup:7:0"});
        restoreTabs(desk.workspace);
        QCOMPARE(namesOfTabs(desk).size(), 2);
        QCOMPARE(namesOfTabs(desk).last(), "Life soup #7");
    }

    void puzzleAfterPuzzleLeavesOneTabAndTheTabsReturn()
    {
        const FreshHome home;
        const auto puzzle = [](int index) {
            return LevelSource::shipped(campaignOf(GameId::Daleks)[index].path);
        };
        QStringList names;
        {
            Desk desk;
            desk.workspace.choose(LevelSource::shipped(campaignOf(GameId::Life).front().path));
            desk.workspace.choose(puzzle(0));
            desk.retitle("Edited");
            for (int index = 1; index < 5; ++index)
                desk.workspace.choose(puzzle(index));
            QCOMPARE(desk.workspace.levels().size(), 3);
            desk.workspace.quickPlay(GameId::Lemonade);
            desk.workspace.setCurrent(desk.workspace.levels()[2].get());
            desk.workspace.storage().preferences.setLastPlayed(puzzle(4).toText());
            names = namesOfTabs(desk).replaceInStrings("Edited", "Head On");
            desk.workspace.keepEverything();
        }
        Desk later;
        const QString lastPlayed = later.workspace.storage().preferences.lastPlayed();
        restoreTabs(later.workspace);
        QCOMPARE(namesOfTabs(later), names);
        QVERIFY(!later.workspace.current() && later.workspace.levels().back()->session().holdsJourney());
        QCOMPARE(later.workspace.storage().preferences.lastPlayed(), lastPlayed);
    }
};

QTEST_GUILESS_MAIN(ModelSharingTest)
#include "sharing_test.moc"
