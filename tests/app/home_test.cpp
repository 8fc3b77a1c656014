// The home screen, its tabs, and a result's way from one player's window to another's.
#include "app/daleks/daleks_screen.h"
#include "app/model/storage/campaign.h"
#include "core/level/sharing/export.h"
#include "tests/support/app.h"
#include "tests/support/dialogs.h"

#include <QClipboard>
#include <QLineEdit>
#include <QListWidget>
#include <QTabBar>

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

void winFirstPuzzle(Session& app)
{
    must(app.openFile(campaignOf(GameId::Daleks).front().path));
    for (int move = 0; move < 2; ++move) {
        app.press(Qt::Key_Up);
        app.screen<DaleksScreen>().finishTurn();
    }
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
        app.click("This is the pack's last level. Go home");
        QVERIFY(!app.workspace.current());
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
