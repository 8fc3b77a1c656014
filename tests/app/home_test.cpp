// The home screen, its tabs, and a result's way from one player's window to another's.
#include "app/daleks/daleks_screen.h"
#include "app/model/lemonade/lemonade_session.h"
#include "app/model/life/life_session.h"
#include "app/model/open_tabs.h"
#include "app/model/packs.h"
#include "app/model/result_words.h"
#include "app/model/storage/campaign.h"
#include "app/model/storage/result_tables.h"
#include "app/shell/sharing/thumbnail_delegate.h"
#include "core/base/files.h"
#include "core/level/sharing/export.h"
#include "tests/support/app.h"
#include "tests/support/dialogs.h"
#include "tests/support/results.h"

#include <QClipboard>
#include <QLineEdit>
#include <QListWidget>
#include <QTabBar>
#include <QTreeWidget>

using namespace gridcade;
using namespace gridcade::app;
using namespace gridcade::test;

namespace {

QListWidget& galleryOf(const Session& app)
{
    return dynamic_cast<QListWidget&>(widgetNamed(app.window, "gallery"));
}

bool hasWidget(const Session& app, const QString& name)
{
    try {
        return widgetNamed(app.window, name).isVisible();
    } catch (const std::runtime_error&) {
        return false;
    }
}

bool showsText(const Session& app, const QString& text)
{
    return std::ranges::any_of(app.window.findChildren<QLabel*>(), [&](const QLabel* label) {
        return label->isVisible() && label->text() == text;
    });
}

/// Wins the level in front, which is that of the sample result.
void playAgain(Session& app, const SharedResult& result)
{
    if (result.level.game() == GameId::Life) {
        Attempt& attempt = *app.session<LifeSession>().attempt();
        must(attempt.add(std::get<ChallengeAnswer>(must(readPlay(result.level, result.performance))).cells));
        attempt.run();
        while (attempt.phase() == Attempt::Phase::Running)
            attempt.tick();
    } else if (result.level.game() == GameId::Daleks) {
        for (int move = 0; move < 2; ++move) {
            app.press(Qt::Key_Up);
            app.screen<DaleksScreen>().finishTurn();
        }
    } else {
        auto& session = app.session<LemonadeSession>();
        while (session.phase() != lemonade::Phase::Over) {
            if (session.canShop())
                must(session.perform({lemonade::Verb::Stock, 24}));
            must(session.moveOn());
            while (session.isStandOpen())
                session.tick();
        }
    }
}

void beatSampleResult(Session& app, const QString& game)
{
    app.workspace.results().receive(sampleResult(game));
    QTRY_VERIFY_WITH_TIMEOUT(hasWidget(app, "headline"), 60'000);
    app.click("Beat it");
}

void winFirstPuzzle(Session& app)
{
    must(app.openFile(campaignOf(GameId::Daleks).front().path));
    playAgain(app, sampleResult("daleks"));
    QTRY_VERIFY_WITH_TIMEOUT(hasWidget(app, "Send my result"), 60'000);
}

} // namespace

class HomeTest : public QObject {
    Q_OBJECT
private Q_SLOTS:
    void allThreeGamesShowWithoutScrollingInARowThatFillsTheWidth()
    {
        App app;
        for (const QSize size : {QSize(1024, 640), QSize(1366, 768), QSize(1920, 1080)}) {
            app.window.resize(size);
            QApplication::processEvents();
            const QListWidget& gallery = galleryOf(app);
            const int columns = size.width() > 1800 ? 9 : 6;
            QTRY_COMPARE(gallery.count(), columns);
            const QRect last = gallery.visualItemRect(gallery.item(columns - 1));
            VERIFY_CONTAINS(gallery.item(columns - 1)->text(), "Lemonade Stand");
            QCOMPARE(last.top(), gallery.visualItemRect(gallery.item(0)).top());
            QVERIFY(gallery.viewport()->rect().contains(last));
            QVERIFY(last.right() > gallery.width() - 40);
        }
    }

    void aSearchPutsTitlesFirst()
    {
        App app;
        Level level{daleks::Setup{boardFrom({"D.D", "...", "...", ".@."})}};
        for (const Credits& credits : {Credits{"Zebra crossing"}, Credits{"Other", {}, "It has a zebra."}}) {
            level.credits = credits;
            app.open(level);
        }
        app.window.showHome();
        dynamic_cast<QLineEdit&>(widgetNamed(app.window, "search")).setText("zebra");
        QTRY_VERIFY(galleryOf(app).count() > 2);
        VERIFY_CONTAINS(galleryOf(app).item(0)->text(), "Zebra crossing");
        QVERIFY(!galleryOf(app).item(1)->isHidden() && galleryOf(app).item(2)->isHidden());
    }

    void homeStaysInSightAmongManyTabsOfOneName()
    {
        App app;
        app.window.resize(1024, 640);
        for (int tab = 0; tab < 9; ++tab)
            app.workspace.newLevel(GameId::Daleks);
        auto& tabs = dynamic_cast<QTabWidget&>(widgetNamed(app.window, "levels"));
        QApplication::processEvents();
        QVERIFY(app.window.minimumSizeHint().width() <= 1024);
        QCOMPARE(tabs.tabText(9), "New board (9)");
        QTest::mouseClick(tabs.cornerWidget(Qt::TopLeftCorner), Qt::LeftButton);
        QVERIFY(!app.workspace.current());
    }

    void aPackThatArrivesBehindAnotherTabGetsItsShelf()
    {
        App app;
        QApplication::processEvents();
        app.workspace.newLevel(GameId::Daleks);
        app.workspace.opening().receiveContents(
            {packToJson({{"Gifts"}, {{patternFrom("3o!")}, {patternFrom("4o!")}}})});
        auto& shelves = dynamic_cast<QTabBar&>(widgetNamed(app.window, "Whose levels"));
        QCOMPARE(shelves.tabText(shelves.currentIndex()), "Gifts");
        QTRY_VERIFY(shelves.tabRect(shelves.currentIndex()).right() < shelves.width());

        // A pattern cannot be won, so it takes a button to lead on from it.
        app.click("Play the pack");
        app.click("Level 1 of 2 in the pack. Go on");
        shelves.setCurrentIndex(0);
        app.click("This is the pack's last level. Back to the pack");
        QVERIFY(!app.workspace.current());
        QCOMPARE(shelves.tabText(shelves.currentIndex()), "Gifts");
    }

    void theLastLevelOfAnyGameEndsItsPack_data()
    {
        QTest::addColumn<QString>("game");
        for (const char* game : {"life", "daleks", "lemonade"})
            QTest::newRow(game) << game;
    }

    void theLastLevelOfAnyGameEndsItsPack()
    {
        QFETCH(QString, game);
        App app;
        SharedResult win = sampleResult(game);
        if (auto* town = std::get_if<lemonade::Town>(&win.level.content))
            town->scenario.goal = 2100;
        app.workspace.opening().receiveContents({packToJson({{"Gifts"}, {win.level}})});
        app.click("Play the pack");
        playAgain(app, win);
        QTRY_VERIFY_WITH_TIMEOUT(showsText(app, "That is the end of the pack “Gifts”."), 60'000);
        app.click("Back to the pack");
        QVERIFY(!app.workspace.current());
        VERIFY_CONTAINS(app.text("packProgress"), "Finished, with");
    }

    void aPackCallsWhatFollowsALevel_data() { theLastLevelOfAnyGameEndsItsPack_data(); }

    void aPackCallsWhatFollowsALevel()
    {
        QFETCH(QString, game);
        App app;
        SharedResult win = sampleResult(game);
        if (auto* town = std::get_if<lemonade::Town>(&win.level.content))
            town->scenario.goal = 2100;
        const Level other = sampleResult(game == "life" ? "daleks" : "life").level;
        app.workspace.opening().receiveContents({packToJson({{"Gifts"}, {win.level, other}})});
        app.click("Play the pack");
        playAgain(app, win);
        QTRY_VERIFY_WITH_TIMEOUT(hasWidget(app, "Send my result"), 60'000);
        app.click("Next level");
        QTRY_VERIFY(app.level().game() == other.game());
    }

    void thePackMakerOffersALevelOnceThatIsInATabAndInAFile()
    {
        App app;
        app.open({patternFrom("4o!"), {"Closed"}});
        app.closeLevel();
        app.open({patternFrom("3o!"), {"Saved"}});
        app.level().document().replace({patternFrom("5o!"), {"Changed"}}, "Change");
        const Answer count = [](QDialog& dialog) {
            const auto& offers = dynamic_cast<QListWidget&>(widgetNamed(dialog, "Levels to add"));
            std::ignore = QTest::qWaitFor([&] { return offers.count() > 1; }, 60'000);
            const int offered = offers.count();
            dialog.reject();
            QCOMPARE(offered, 2);
        };
        QCOMPARE(answering({count}, [&] { app.run("share.makePack"); }), 1);
    }

    void continueNamesTheTabAndPassesOverARunThatWasNeverStarted()
    {
        App app;
        app.workspace.newLevel(GameId::Lemonade);
        app.window.showHome();
        QVERIFY(hasWidget(app, "Continue: New town"));
        app.workspace.quickPlay(GameId::Daleks);
        const QString offer = "Continue: " + app.window.currentTab()->name();
        app.window.showHome();
        QVERIFY(!hasWidget(app, offer));
        QVERIFY(hasWidget(app, "Continue: New town"));
        app.workspace.setCurrent(app.workspace.levels().back().get());
        must(app.session<DaleksSession>().live()->play({daleks::Move::Teleport}));
        app.window.showHome();
        QVERIFY(hasWidget(app, offer));
    }

    void afterARestartContinueLeadsToTheTabThatWasInFront_data()
    {
        QTest::addColumn<QString>("game");
        for (const char* game : {"life", "daleks", "lemonade", "1979"})
            QTest::newRow(game) << game;
    }

    void afterARestartContinueLeadsToTheTabThatWasInFront()
    {
        QFETCH(QString, game);
        const FreshHome home;
        QString name;
        {
            Session first(home);
            beatSampleResult(first, game);
            name = first.window.currentTab()->name();
            OpenLevel& toBeat = first.level();
            must(first.openFile(campaignOf(GameId::Daleks)[3].path));
            first.workspace.setCurrent(&toBeat);
            QVERIFY(first.window.close());
        }
        // The second start follows one in which nothing was played.
        for (const bool continues : {false, true}) {
            Session later(home);
            restoreTabs(later.workspace);
            const QString offer =
                "Continue: " + later.window.fontMetrics().elidedText(name, Qt::ElideRight, 240);
            QVERIFY(hasWidget(later, offer));
            if (continues) {
                later.click(offer);
                QCOMPARE(later.window.currentTab()->name(), name);
                QCOMPARE(later.workspace.levels().size(), 2);
            }
            QVERIFY(later.window.close());
        }
    }

    void continueOutlivesTheKeptFileOfAGameThatHasEnded()
    {
        const FreshHome home;
        const auto stepUp = [](Session& app) {
            app.press(Qt::Key_Up);
            app.screen<DaleksScreen>().finishTurn();
        };
        QString offer;
        {
            Session first(home);
            beatSampleResult(first, "daleks");
            offer = "Continue: " + first.window.currentTab()->name();
            stepUp(first);
            QVERIFY(first.window.close());
        }
        {
            Session second(home);
            restoreTabs(second.workspace);
            second.click(offer);
            stepUp(second);
            QTRY_VERIFY_WITH_TIMEOUT(second.level().session().hasResult(), 60'000);
            QVERIFY(second.window.close());
        }
        Session third(home);
        restoreTabs(third.workspace);
        third.click(offer);
        QVERIFY(third.level().rival());
    }

    void continueFollowsWhatIsClosedOrDeletedFromHome()
    {
        App app;
        app.workspace.newLevel(GameId::Lemonade);
        app.open({sampleResult("daleks").level.content, {"Mine"}});
        const QString path = app.level().source().path;
        app.window.showHome();
        QVERIFY(app.workspace.close(*app.workspace.levels().back()));
        QVERIFY(hasWidget(app, "Continue: New town"));
        QVERIFY(app.workspace.close(*app.workspace.levels().back()));
        QVERIFY(hasWidget(app, "Continue: Mine"));
        QVERIFY(QFile::remove(path));
        app.services.preferences.forgetOwnFile(path);
        QVERIFY(!hasWidget(app, "Continue: Mine") && !app.workspace.continuation().leadsAnywhere());
    }

    void continuePrefersAGameThatWasPlayedAfterTheTabsWereNoted()
    {
        const FreshHome home;
        {
            Session first(home);
            must(first.openFile(campaignOf(GameId::Daleks).front().path));
            QVERIFY(first.window.close());
        }
        {
            Session seeded(home, 3);
            seeded.open({sampleResult("daleks").level.content, {"Mine"}});
            QVERIFY(seeded.window.close());
        }
        Session later(home);
        restoreTabs(later.workspace);
        later.click("Continue: Mine");
        QCOMPARE(later.level().title(), "Mine");
    }

    void aFileByAnotherAuthorIsListedAsReceivedAndOnlyOnce()
    {
        App app;
        app.services.preferences.set(preference::playerName, QString("Bob"));
        app.open({patternFrom("3o!"), {"Opened", "Ada"}});
        app.open({patternFrom("4o!"), {"Joint", "Ada & Bob"}});
        app.open({patternFrom("5o!"), {"Unsigned"}});
        must(saveLevel({patternFrom("6o!"), {"Dropped", "Eve"}}, app.home.filePath("dropped.json")));
        app.workspace.opening().receiveFiles({LevelSource::fromText(app.home.filePath("dropped.json"))});
        app.window.showHome();
        const auto titles = [&] {
            QStringList found;
            for (int row = 0; row < galleryOf(app).count(); ++row)
                found << galleryOf(app).item(row)->text().section('\n', 0, 0);
            return found.join(' ');
        };
        auto& shelves = dynamic_cast<QTabBar&>(widgetNamed(app.window, "Whose levels"));
        shelves.setCurrentIndex(shelves.count() - 2);
        QTRY_COMPARE(titles(), "Unsigned Joint");
        shelves.setCurrentIndex(shelves.count() - 1);
        QTRY_COMPARE(titles(), "Dropped Opened");
    }

    void aPackByAnotherAuthorIsListedAsReceived()
    {
        App app;
        app.services.preferences.set(preference::playerName, QString("Bob"));
        for (const QString author : {"Ada", "Bob"}) {
            const QString path = app.home.filePath(author + ".pack.json");
            must(writePack(path, {{author + "'s", author}, {{patternFrom("3o!")}}}));
            must(app.openFile(path));
        }
        auto& shelves = dynamic_cast<QTabBar&>(widgetNamed(app.window, "Whose levels"));
        // The last tab is that of the pack on show.
        for (const auto& [fromEnd, text] : {std::pair{3, "Bob's\nPack of 1"}, {2, "Ada's\nPack of 1"}}) {
            shelves.setCurrentIndex(shelves.count() - fromEnd);
            QTRY_COMPARE(galleryOf(app).count(), 1);
            QCOMPARE(galleryOf(app).item(0)->text(), text);
        }
    }

    void thePackMakerMarksTheLevelsThatAreProved()
    {
        App app;
        app.open({patternFrom("3o!")});
        app.open(sampleResult("life").level);
        const Answer look = [](QDialog& dialog) {
            const auto& offers = dynamic_cast<QListWidget&>(widgetNamed(dialog, "Levels to add"));
            const auto isProved = [&](int row) {
                return offers.item(row)->data(ThumbnailDelegate::IsProvedRole).toBool();
            };
            const bool marksOnlyTheChallenge =
                QTest::qWaitFor([&] { return isProved(1); }, 60'000) && !isProved(0);
            dialog.reject();
            QVERIFY(marksOnlyTheChallenge);
        };
        QCOMPARE(answering({look}, [&] { app.run("share.makePack"); }), 1);
    }

    void watchingLifeInvitesNoDrawing()
    {
        App app;
        app.workspace.results().watch(sampleResult("life"));
        QVERIFY(hasWidget(app, "Their cells") && !hasWidget(app, "Your cells") && !hasWidget(app, "Clear"));
        QVERIFY(!app.window.currentTab()->gameScreen().keyHints().contains("draw"));
        QVERIFY(app.run("share.beat") && hasWidget(app, "Your cells"));
    }

    void aTownsEndHasOneMainButton()
    {
        App app;
        const SharedResult result = sampleResult("lemonade");
        app.open(result.level);
        playAgain(app, result);
        const auto isMain = [](const QAbstractButton* button) {
            return button->isVisible() && button->property("role") == "primary";
        };
        QCOMPARE(std::ranges::count_if(app.window.findChildren<QAbstractButton*>(), isMain), 1);
        // Enter goes to the card, so the panel's button does not offer it.
        QVERIFY(!hasWidget(app, "Start a new game (Enter)"));
        const QList<QAbstractButton*> buttons = app.window.findChildren<QAbstractButton*>();
        QAbstractButton* onCard = *std::ranges::find_if(buttons, isMain);
        QTest::keyClick(onCard, Qt::Key_Escape);
        QVERIFY(isMain(&dynamic_cast<QAbstractButton&>(widgetNamed(app.window, "Start a new game (Enter)"))));
    }

    void everyEndCardSaysHowTheGameStandsAgainstTheResultToBeat_data()
    {
        QTest::addColumn<QString>("game");
        for (const char* game : {"life", "daleks", "lemonade"})
            QTest::newRow(game) << game;
    }

    void everyEndCardSaysHowTheGameStandsAgainstTheResultToBeat()
    {
        QFETCH(QString, game);
        App app;
        SharedResult result = sampleResult(game);
        result.performance.score.stars = 0;
        result.performance.score.isWon = false;
        result.performance.score.amount = -1;
        app.workspace.results().beat(result);
        QVERIFY(hasWidget(app, "To beat: " + headlineOfResult(result)));
        playAgain(app, result);
        QTRY_VERIFY_WITH_TIMEOUT(hasWidget(app, "verdict"), 60'000);
        QCOMPARE(app.text("verdict"), "You beat Ada!");
        QVERIFY(hasWidget(app, "Beaten: " + headlineOfResult(result)));
    }

    void theTableOpensAtTheResultToBeatUnderItsOwnHeading()
    {
        App app;
        const SharedResult theirs = sampleResult("1979");
        must(enterResult(theirs));
        must(enterOwnResult({theirs.level, sampleResult("lemonade").performance}));
        app.workspace.results().beat(theirs);
        QVERIFY(app.run("share.results"));
        QCOMPARE(app.text("headline"), headlineOfResult(theirs));
        auto& table = dynamic_cast<QTreeWidget&>(widgetNamed(app.window, "results"));
        QCOMPARE(table.topLevelItem(2)->text(0), "By the 1979 rules, over 3 days");
        QTest::keyClick(&table, Qt::Key_Up);
        QVERIFY(app.text("headline").startsWith("You had"));
    }

    void aTableNamesTheSeedsOnceTheyDiffer()
    {
        App app;
        SharedResult result = sampleResult("1979");
        must(enterResult(result));
        app.workspace.results().beat(result);
        QVERIFY(app.run("share.results"));
        const auto& table = dynamic_cast<QTreeWidget&>(widgetNamed(app.window, "results"));
        QVERIFY(!table.topLevelItem(0)->text(2).contains("Seed"));

        result.performance.play =
            QString::fromStdString(result.performance.play).replace("\"7\"", "\"4321\"").toStdString();
        must(enterResult(result));
        app.workspace.results().beat(result);
        QVERIFY(app.run("share.results"));
        QVERIFY(table.currentItem()->text(2).endsWith("\nSeed 4321"));
    }

    void aTableThatCannotBeReadLeavesTheLevelInFront()
    {
        App app;
        const SharedResult result = sampleResult("lemonade");
        must(enterResult(result));
        must(writeFile(resultsFor(result.level).front().path, "{"));
        app.workspace.results().watch(result);
        QVERIFY(app.run("share.results") && app.workspace.current());
        QVERIFY(!app.run("level.saveGame"));
    }

    void aReceivedLevelShowsWhatItsAuthorSays()
    {
        App app;
        const QString words = QString("A <b>glider</b> with a long story. ").repeated(8).trimmed();
        app.workspace.opening().receiveContents(
            {must(levelToLine({patternFrom("bo$2bo$3o!"), {"Gift", "Ada", words}}))});
        const QList<QLabel*> labels = widgetNamed(app.window, "toastCard").findChildren<QLabel*>();
        QCOMPARE(labels.value(1)->text(), "By Ada\n" + words);
        QCOMPARE(labels.value(1)->textFormat(), Qt::PlainText);
    }

    void aResultGoesFromTheEndCardToAFriendWhoWatchesAndBeatsIt()
    {
        {
            App ada;
            winFirstPuzzle(ada);
            const Answer signAndCopy = [](QDialog& dialog) {
                dialog.findChild<QLineEdit*>()->setText("<i>Ada</i>");
                button("Copy as a line")(dialog);
                dialog.accept();
            };
            QCOMPARE(answering({signAndCopy}, [&] { ada.click("Send my result"); }), 1);
            ada.window.showHome();
            QCOMPARE(ada.text("stars of Scrapyard").section(' ', 0, 0), "3");
        }
        App bob;
        QVERIFY(bob.run("home.paste"));
        QTRY_VERIFY_WITH_TIMEOUT(hasWidget(bob, "headline"), 60'000);
        QCOMPARE(bob.text("headline"), "<i>Ada</i> won in 2 moves");
        bob.click("Watch");
        QVERIFY(bob.session<DaleksSession>().replay());
        QVERIFY(bob.run("share.beat"));
        QCOMPARE(bob.workspace.levels().size(), 1);
        QVERIFY(bob.session<DaleksSession>().designed());
        QVERIFY(bob.run("share.results") && hasWidget(bob, "results"));
    }
};

QTEST_MAIN(HomeTest)
#include "home_test.moc"
