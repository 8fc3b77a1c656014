// Games that are left unfinished: several windows, tabs and rules, and data from other releases.
#include "app/model/daleks/daleks_session.h"
#include "app/model/daleks/levels.h"
#include "app/model/lemonade/lemonade_session.h"
#include "app/model/storage/campaign.h"
#include "app/model/storage/kept_games.h"
#include "core/base/files.h"
#include "core/daleks/player.h"
#include "tests/support/app.h"
#include "tests/support/dialogs.h"

#include <QListWidget>
#include <QMenu>

using namespace gridcade;
using namespace gridcade::app;
using namespace gridcade::test;

namespace {

constexpr auto mapleStreet = ":/levels/lemonade/maple-street.town.json";

void playDays(Session& session, int days)
{
    auto& played = session.session<LemonadeSession>();
    for (int day = 0; day < days; ++day) {
        using enum lemonade::Verb;
        for (const lemonade::Action& action :
             {lemonade::Action{Pitcher}, {Open}, {Wait, lemonade::longerThanAnyDay}, {Next}})
            must(played.perform(action));
    }
}

/// The day that the file opens on, in a window of its own.
int dayFoundIn(const FreshHome& home, const QString& path)
{
    Session session(home);
    must(session.openFile(path));
    return session.session<LemonadeSession>().dayNumber();
}

/// Leaves Maple Street on its second morning.
void leaveAGame(const FreshHome& home)
{
    Session session(home);
    must(session.openFile(mapleStreet));
    playDays(session, 1);
    session.window.close();
}

QStringList separateGames()
{
    QStringList paths = Preferences().ownFiles();
    paths.removeIf([](const QString& path) { return !isKeptSeparately(path); });
    return paths;
}

daleks::Game runOf(Session& session)
{
    return *session.session<DaleksSession>().game();
}

/// Has the computer play Classic until it has scored on the second board, trying seed after seed.
daleks::Game reachSecondBoard(Session& session)
{
    // The five robots of the first board pay at most 11 points each.
    constexpr int firstBoardsPoints = 55;
    session.workspace.quickPlay(GameId::Daleks);
    auto& played = session.session<DaleksSession>();
    for (std::uint64_t seed = 1;; ++seed) {
        daleks::Replay rehearsal{daleks::Game(daleks::classicRules(), seed)};
        const daleks::Game& game = rehearsal.game;
        while (!game.isOver() && game.position().score <= firstBoardsPoints)
            rehearsal.playOn(daleks::chooseMove(game.position()));
        if (game.isOver())
            continue;
        played.startRun({daleks::classicRules(), seed});
        for (const char letter : game.moves()) {
            if (letter == 'n')
                played.moveOn();
            else
                must(played.live()->play({static_cast<daleks::Move>(letter)}));
        }
        return runOf(session);
    }
}

void chooseFromGameMenu(Session& session, const QString& start)
{
    session.press(Qt::Key_G);
    auto& menu = dynamic_cast<QMenu&>(widgetNamed(session.window, "gameMenu"));
    const QList<QAction*> actions = menu.actions();
    const auto found = std::ranges::find_if(
        actions, [&](const QAction* action) { return action->text().remove('&').startsWith(start); });
    if (found == actions.end())
        throw std::runtime_error("the menu lacks " + start.toStdString());
    menu.close();
    (*found)->trigger();
}

void copyReleasedData(const FreshHome& home, const QString& name)
{
    QDir().mkpath(home.filePath("data"));
    runProgram("cp", {"-r", sourcePath("tests/data/release-1/" + name), dataFolder()});
}

} // namespace

class KeptGamesTest : public QObject {
    Q_OBJECT
private Q_SLOTS:
    void anIdleWindowDoesNotRollAGameBack()
    {
        const FreshHome home;
        leaveAGame(home);
        Session idle(home);
        Session busy(home);
        must(idle.openFile(mapleStreet));
        must(busy.openFile(mapleStreet));
        playDays(busy, 2);
        QVERIFY(busy.window.close() && idle.window.close());
        QCOMPARE(dayFoundIn(home, mapleStreet), 4);
        QVERIFY(separateGames().isEmpty());
    }

    void anIdleTabOnACopyDoesNotRollAGameBack()
    {
        const FreshHome home;
        leaveAGame(home);
        Session session(home);
        session.open(must(loadLevel(mapleStreet)).level);
        must(session.openFile(mapleStreet));
        playDays(session, 2);
        session.window.cycleTabs(-1);
        QCOMPARE(session.session<LemonadeSession>().dayNumber(), 2);
        QVERIFY(session.window.close());
        QCOMPARE(dayFoundIn(home, mapleStreet), 4);
    }

    void gamesThatBothMoveOnAreBothKept()
    {
        const FreshHome home;
        Session first(home);
        Session second(home);
        must(first.openFile(mapleStreet));
        must(second.openFile(mapleStreet));
        playDays(first, 2);
        playDays(second, 1);
        VERIFY_CONTAINS(second.text("notice"), "kept under Yours");
        playDays(first, 1);
        QVERIFY(first.window.close() && second.window.close());
        QCOMPARE(dayFoundIn(home, mapleStreet), 4);
        QCOMPARE(separateGames().size(), 1);

        Session later(home);
        auto& gallery = dynamic_cast<QListWidget&>(widgetNamed(later.window, "gallery"));
        const QString card = "Maple Street\nDay 2 · left";
        QTRY_COMPARE(gallery.findItems(card, Qt::MatchStartsWith).size(), 1);
        Q_EMIT gallery.itemClicked(gallery.findItems(card, Qt::MatchStartsWith).front());
        playDays(later, 1);
        QVERIFY(later.window.close());
        QCOMPARE(separateGames().size(), 1);
        QCOMPARE(dayFoundIn(home, separateGames().first()), 3);
        QCOMPARE(dayFoundIn(home, mapleStreet), 4);
    }

    void progressOnASavedFileIsKeptUntilItIsSavedThere()
    {
        const FreshHome home;
        const QString path = home.filePath("mine.game.json");
        Session session(home);
        must(session.openFile(mapleStreet));
        answering({fileName(path)}, [&] { session.saver().saveGame(); });
        session.closeLevel();

        must(session.openFile(path));
        playDays(session, 2);
        session.closeLevel();
        must(session.openFile(path));
        playDays(session, 1);
        QCOMPARE(separateGames().size(), 2);
        QVERIFY(session.saver().saveWhatIsShown() && session.window.close());
        QCOMPARE(separateGames().size(), 1);
        QCOMPARE(dayFoundIn(home, separateGames().first()), 3);
        QCOMPARE(dayFoundIn(home, path), 2);
    }

    void savingAChangedTownOverItsFileKeepsTheBusinessAndTheHomeScreenShowsIt()
    {
        const FreshHome home;
        Session session(home);
        session.open(must(loadLevel(mapleStreet)).level);
        playDays(session, 2);
        LevelTab& tab = *session.window.currentTab();
        tab.level().setEditing(true);
        Level changed = tab.document().level();
        std::get<lemonade::Town>(changed.content).scenario.walkers += 1;
        tab.document().replace(changed, "People");
        QVERIFY(session.saver().saveLevel() && session.saver().saveLevel());
        QCOMPARE(separateGames().size(), 1);

        must(session.openFile(separateGames().first()));
        QVERIFY(session.window.currentTab() != &tab && session.session<LemonadeSession>().dayNumber() == 3);
        QCOMPARE(answering({}, [&] { tab.level().setEditing(false); }), 0);
        session.window.showHome();
        auto& gallery = dynamic_cast<QListWidget&>(widgetNamed(session.window, "gallery"));
        QTRY_COMPARE(gallery.findItems("Day 3 · left", Qt::MatchContains).size(), 1);
        session.services.preferences.forgetOwnFile(separateGames().first());
        QTRY_COMPARE(gallery.findItems("Day 3 · left", Qt::MatchContains).size(), 0);
    }

    void editingARunsBoardLeavesTheRunUnscoredAndKept()
    {
        const FreshHome home;
        Session session(home);
        const daleks::Game classic = reachSecondBoard(session);
        LevelTab& tab = *session.window.currentTab();
        tab.level().setEditing(true);
        tab.document().replace({daleks::Setup{boardFrom({"@...D"})}}, "Board");
        QCOMPARE(answering({}, [&] { tab.level().setEditing(false); }), 0);
        session.press(Qt::Key_Space);
        QVERIFY(readScores(daleks::classicRules()).scores.empty());
        session.workspace.quickPlay(GameId::Daleks);
        QCOMPARE(runOf(session).moves(), classic.moves());
    }

    void eachSetOfRulesKeepsItsOwnRun()
    {
        const FreshHome home;
        Session first(home);
        const daleks::Game classic = reachSecondBoard(first);
        QCOMPARE(classic.boardNumber(), 2);
        chooseFromGameMenu(first, "Board of the day");
        first.session<DaleksSession>().startRun({*daleks::ruleSetNamed("fair"), 7});
        must(first.session<DaleksSession>().live()->play({daleks::chooseMove(runOf(first).position())}));
        const daleks::Game fair = runOf(first);
        // Files are dated in steps of a few milliseconds.
        QTest::qSleep(20);
        QVERIFY(first.window.close());
        QVERIFY(readScores(daleks::classicRules()).scores.empty());

        Session second(home);
        second.workspace.quickPlay(GameId::Daleks);
        QVERIFY(runOf(second) == fair);
        chooseFromGameMenu(second, "Go on with Classic: board 2");
        QVERIFY(runOf(second) == classic);
    }

    void playGoesBackToAnUnfinishedRunOnceTheLastOneIsOver()
    {
        const FreshHome home;
        Session session(home);
        const daleks::Game classic = reachSecondBoard(session);
        QVERIFY(session.window.close());
        // Files are dated in steps of a few milliseconds.
        QTest::qSleep(20);
        daleks::Replay lost{daleks::Game(*daleks::ruleSetNamed("bsd"), 7)};
        while (!lost.game.isOver())
            lost.playOn(daleks::Move::Teleport);
        must(saveLevel(endlessLevel(*lost.game.ruleSet(), 7).level, keptPathOf(*lost.game.ruleSet()),
                       lost.game));

        Session later(home);
        later.workspace.quickPlay(GameId::Daleks);
        QVERIFY(runOf(later) == classic);
    }

    void aNewRunAsksBeforeEndingTheOneUnderItsRulesAndScoresThatInFull()
    {
        const FreshHome home;
        Session session(home);
        const daleks::Game classic = reachSecondBoard(session);
        const auto startFromAPuzzle = [&] {
            chooseFromGameMenu(session, "Board of the day");
            session.session<DaleksSession>().startRun({daleks::classicRules(), 99});
        };
        QCOMPARE(answering({button("Cancel")}, startFromAPuzzle), 1);
        QVERIFY(runOf(session) == classic);
        answering({button("Start again")}, startFromAPuzzle);
        QCOMPARE(runOf(session).seed(), 99);
        QCOMPARE(readScores(daleks::classicRules()).scores.at(0).score, classic.position().score);
        QVERIFY(separateGames().isEmpty());
    }

    void aMoveIsKeptAMomentLater()
    {
        const FreshHome home;
        Session session(home);
        session.workspace.quickPlay(GameId::Daleks);
        session.press(Qt::Key_S);
        QTRY_VERIFY(!keptRuns().empty());
        QCOMPARE(keptRuns().front().moves(), runOf(session).moves());
    }

    void aGameFromANewerGridcadeIsNeitherRenamedNorOverwritten()
    {
        const FreshHome home;
        leaveAGame(home);
        const QString path = keptPathOf(must(loadLevel(mapleStreet)).level);
        const QByteArray newer = must(readFile(path)).replace(R"({"version": )", R"({"version": 10)");
        must(writeFile(path, newer));
        Session session(home);
        must(session.openFile(mapleStreet));
        VERIFY_CONTAINS(session.text("notice"), "newer Gridcade");
        playDays(session, 2);
        QVERIFY(session.window.close());
        QCOMPARE(must(readFile(path)), newer);
        QCOMPARE(dayFoundIn(home, separateGames().value(0)), 3);
    }

    void theFirstReleasesRunIsPlayedOnWhateverElseIsStarted()
    {
        const FreshHome home;
        const QString path = dataFolder() + "/games/daleks.json";
        QVERIFY(QFileInfo(path).dir().mkpath("."));
        QVERIFY(QFile::copy(sourcePath("tests/data/saves/version-1/chase.game.json"), path));
        Session first(home);
        first.workspace.quickPlay(GameId::Daleks);
        QCOMPARE(runOf(first).moves(), "3989799789995t696wnt");
        first.press(Qt::Key_S);
        first.session<DaleksSession>().startRun({*daleks::ruleSetNamed("bsd"), 7});
        first.press(Qt::Key_T);
        QVERIFY(first.window.close());
        QStringList warnings;
        const KeptGame classic = must(findKeptRun(daleks::classicRules(), warnings));
        QCOMPARE(std::get<daleks::Game>(must(classic.loaded.savedGame)).moves(), "3989799789995t696wnts");
        QCOMPARE(keptRuns().size(), 2);
    }

    void everyShippedBoardAndTownHasAnIdAndItsPresentContentInItsIndex()
    {
        QSet<QString> keys;
        for (const QString& path : shippedLevels()) {
            const Level level = must(loadLevel(path)).level;
            if (level.game() == GameId::Life && !level.challenge)
                continue;
            const auto entry = std::ranges::find(indexedLevels(), path, &CampaignLevel::path);
            QVERIFY2(entry != indexedLevels().end(), qPrintable(path));
            // After mending a level, add the hash that this prints to the end of its "contents".
            QCOMPARE(entry->contentKeys.last(), Records::contentKeyOf(level));
            QCOMPARE(Records::keyOf(level), entry->recordKey);
            keys << entry->recordKey;
        }
        QCOMPARE(keys.size(), indexedLevels().size());
    }

    void theFirstReleasesStarsAndScoresSurvive()
    {
        const FreshHome scrapyard;
        copyReleasedData(scrapyard, "scrapyard-data");
        const auto starsIn = [](GameId game) {
            QList<int> stars;
            for (const CampaignLevel& level : campaignOf(game))
                stars << Records().stars(level.recordKey);
            return stars;
        };
        QCOMPARE(starsIn(GameId::Daleks).count(3), 13);
        QCOMPARE(Records().stars(Records::keyOf(boardOfTheDay({2026, 12, 26}).level)), 3);
        QCOMPARE(readScores(daleks::classicRules()).scores.size(), 3);
        QCOMPARE(readScores(*daleks::ruleSetNamed("fair")).scores.size(), 2);

        const FreshHome lemonade;
        copyReleasedData(lemonade, "lemonade-data");
        QCOMPARE(starsIn(GameId::Lemonade), (QList{2, 0, 3, 0, 0, 0, 0, 0, 0, 2}));
        const QString key = campaignOf(GameId::Lemonade).front().recordKey;
        const Record best = must(Records().best(key));
        QVERIFY(!Records().offer(key, {best.score - 1}) && Records().offer(key, {best.score + 1}));
        QCOMPARE(must(Records().best(key)).score, best.score + 1);
    }

    void theFirstReleasesGamesAreFoundByTheirLevels()
    {
        const FreshHome home;
        copyReleasedData(home, "lemonade-data");
        Session session(home);
        const QFileInfoList files = QDir(dataFolder() + "/games").entryInfoList(QDir::Files);
        QCOMPARE(files.size(), 3);
        for (const QFileInfo& file : files) {
            const LoadedLevel kept = must(loadLevel(file.filePath()));
            const auto shipped =
                std::ranges::find(indexedLevels(), Records::keyOf(kept.level), &CampaignLevel::recordKey);
            QVERIFY(shipped != indexedLevels().end());
            // These games are over or have no goal, so the rebuilt town opens and they are listed beside it.
            must(session.openFile(shipped->path));
            VERIFY_CONTAINS(session.text("notice"), "under Yours");
            must(session.openFile(separateGames().value(0)));
            const GameInProgress shown = must(session.level().session().gameInProgress());
            QCOMPARE(writeSavedGame(shown.game).text(), writeSavedGame(must(kept.savedGame)).text());
        }
    }

    void aGameOnAnEarlierVersionOfAShippedLevelMovesToYours()
    {
        const FreshHome home;
        Level earlier = must(loadLevel(mapleStreet)).level;
        const QString path = keptPathOf(earlier);
        std::get<lemonade::Town>(earlier.content).scenario.startCash += 100;
        {
            Session session(home);
            session.open(earlier);
            playDays(session, 1);
            QVERIFY(session.window.close() && QFile::rename(keptPathOf(earlier), path));
        }
        Session session(home);
        must(session.openFile(mapleStreet));
        VERIFY_CONTAINS(session.text("notice"), "has changed since");
        QCOMPARE(session.session<LemonadeSession>().dayNumber(), 1);
        QCOMPARE(dayFoundIn(home, separateGames().value(0)), 2);
    }

    void lookingAtTheFirstReleasesGamesChangesNoneOfThem()
    {
        for (const char* name : {"scrapyard-data", "lemonade-data"}) {
            const FreshHome home;
            copyReleasedData(home, name);
            Session session(home);
            const QFileInfoList files = QDir(dataFolder() + "/games").entryInfoList(QDir::Files);
            QVERIFY(files.size() >= 3);
            for (const QFileInfo& file : files) {
                const QByteArray before = must(readFile(file.filePath()));
                must(session.openFile(file.filePath()));
                const GameInProgress shown = must(session.level().session().gameInProgress());
                QCOMPARE(levelToJson(shown.level, shown.game), before);
                session.closeLevel();
                QCOMPARE(must(readFile(file.filePath())), before);
            }
        }
    }
};

QTEST_MAIN(KeptGamesTest)
#include "kept_games_test.moc"
