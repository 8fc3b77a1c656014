#include "app/lemonade/calendar_words.h"
#include "app/lemonade/evening_paper.h"
#include "app/lemonade/lemonade_screen.h"
#include "app/lemonade/people_words.h"
#include "app/lemonade/words.h"
#include "core/lemonade/day/trade.h"
#include "core/lemonade/people/cast.h"
#include "tests/support/app.h"
#include "tests/support/days.h"

#include <QMenu>
#include <QScrollArea>
#include <QScrollBar>

using namespace gridcade;
using namespace gridcade::app;
using namespace gridcade::lemonade;
using namespace gridcade::test;

namespace {

/// Returns a plain town with two sites and money for anything.
Town richTown()
{
    Town town = releasedTown("maple-street")->town();
    town.scenario.startCash = 1'000'000;
    town.scenario.lessons = 0;
    town.scenario.rivalAfter = 0;
    return town;
}

const Game& gameIn(Session& app)
{
    return *app.session<LemonadeSession>().businessGame();
}

void playToEvening(Session& app)
{
    auto& session = app.session<LemonadeSession>();
    app.press(Qt::Key_Return);
    must(session.perform({Verb::Wait, longerThanAnyDay}));
    app.screen<LemonadeScreen>().cards().clear();
}

void playToNextMorning(Session& app)
{
    playToEvening(app);
    app.press(Qt::Key_Return);
}

bool shows(const Session& app, const QString& name)
{
    QApplication::processEvents();
    return std::ranges::any_of(app.window.findChildren<QWidget*>(), [&](const QWidget* widget) {
        return widget->isVisible() && widget->accessibleName() == name;
    });
}

DayReport reportOf(int stocked, int sold, int day = 2)
{
    DayReport report{Business(1000), {}, {}, 1000};
    while (report.business.day() < day)
        report.business.startNextDay({0});
    Books& books = report.business.books();
    books.stocked = stocked;
    books.sold = sold;
    books.revenue = Cents{sold} * 60;
    books.lost[rowOf(Loss::TooDear)] = sold / 2;
    books.loved = sold / 4;
    books.calls = 1;
    return report;
}

} // namespace

class MorningTest : public QObject {
    Q_OBJECT
private Q_SLOTS:
    void enterAloneRepeatsYesterdayAndTheStockFollowsTheRecipe()
    {
        App app;
        app.open({richTown()});
        app.press({Qt::Key_B, Qt::Key_B, Qt::Key_B, Qt::Key_B});
        app.press(Qt::Key_B, Qt::ShiftModifier);
        app.press({Qt::Key_Period, Qt::Key_Period, Qt::Key_BracketRight});
        QCOMPARE(gameIn(app).business().cupsLeft(), 36);
        playToNextMorning(app);

        const Business& business = gameIn(app).business();
        QVERIFY(business.day() == 2 && business.cupsLeft() >= 36);
        QCOMPARE(app.text("Yesterday's sales"),
                 QString("Sold yesterday: %1 of 36").arg(business.yesterday().sold));
        VERIFY_CONTAINS(app.text("Spent this morning"), "as yesterday");
        app.press(Qt::Key_Return);
        QCOMPARE(gameIn(app).phase(), Phase::Day);
    }

    void aMenuThatIsBroughtToTownIsStockedOnArrival()
    {
        Town town = richTown();
        town.scenario.programme.objectives = {{}, {}, {}};
        const Company company{10'000, {.menu = {{.wanted = 24}}}};
        App app;
        const QString path = app.home.filePath("arrival.json");
        must(saveLevel({town}, path, Game(atlasOf(town), 1, false, company)));
        must(app.openFile(path));
        QCOMPARE(gameIn(app).business().cupsLeft(), 24);
        QVERIFY(app.screen<LemonadeScreen>().cards().isOpen());
    }

    void keysActOnTheSelectedDrinkAndFourFitTheSmallestWindow()
    {
        Town town = richTown();
        town.scenario.programme.kit = {.stand = StandType::Van, .products = every<Product>()};
        App app;
        app.window.resize(1024, 640);
        app.open({town});
        for (const std::size_t row : {1, 2, 3}) {
            app.press(Qt::Key_A);
            app.click("Add: " + specOf(every<Product>()[row]).name);
        }
        const std::vector<Drink>& menu = gameIn(app).business().menu();
        app.press({Qt::Key_Plus, Qt::Key_B});
        QCOMPARE(menu[3].price, specOf(menu[3].product).price + priceStep);
        QVERIFY(menu[2].wanted == 24 && menu[3].wanted == 36);

        QApplication::processEvents();
        const auto* list = qobject_cast<QScrollArea*>(
            widgetNamed(app.window, "Select: Lemonade").parentWidget()->parentWidget()->parentWidget());
        QTRY_COMPARE(list->verticalScrollBar()->maximum(), 0);

        app.press({Qt::Key_D, Qt::Key_A});
        app.click("Swap in: " + specOf(every<Product>()[4]).name);
        QVERIFY(menu.size() == 4 && !gameIn(app).business().drink(Product::Lemonade));
        app.press(Qt::Key_Delete);
        QCOMPARE(menu.size(), 3);
    }

    void whatIsNotTaughtIsHiddenAndThenMarked()
    {
        Town town = richTown();
        town.scenario.programme.calendar = {
            {.day = 2, .lessons = {Lesson::Recipe}},
            {.day = 3, .lessons = {Lesson::Sites, Lesson::Signs, Lesson::Shop}}};
        App app;
        app.open({town});
        const Business before = gameIn(app).business();
        app.press({Qt::Key_BracketRight, Qt::Key_V, Qt::Key_U, Qt::Key_1, Qt::Key_O});
        QVERIFY(gameIn(app).business() == before && !shows(app, "Sugar") && !shows(app, "Notebook"));
        QVERIFY(!app.screen<LemonadeScreen>().keyHints().contains("Sugar"));

        app.press(Qt::Key_B);
        playToNextMorning(app);
        QVERIFY(shows(app, "Sugar") && shows(app, "New: Notes"));
        VERIFY_CONTAINS(app.text("tip"), "sugar");
        app.press({Qt::Key_O, Qt::Key_BracketRight});
        QVERIFY(shows(app, "Notebook") && !shows(app, "New: Notes"));
        app.press(Qt::Key_Escape);
        QVERIFY(!shows(app, "Notebook"));
    }

    void stockingUpIsTheFirstTipInAnyTown()
    {
        App app;
        app.open({richTown()});
        VERIFY_CONTAINS(app.text("tip"), "stock up");
        app.press(Qt::Key_B);
        QVERIFY(!app.window.currentTab()->canvas().findChild<QLabel*>("tip")->text().contains("stock up"));
    }

    void aReleasedTownWithLessonsIsStillTaught()
    {
        App app;
        must(app.openFile(releasedTownPath("maple-street")));
        VERIFY_CONTAINS(app.text("tip"), "stock up");
        app.press(Qt::Key_O);
        QCOMPARE(app.text("Sugar for children"), "Sugar: no idea yet");
        app.press(Qt::Key_B);
        playToNextMorning(app);
        playToNextMorning(app);
        VERIFY_CONTAINS(app.text("tip"), "sign");
    }

    void anAcceptedOrderThatTheStockDoesNotCoverIsPointedOut()
    {
        Town town = richTown();
        town.scenario.programme.calendar = {{.day = 2, .order = Order{.day = 2, .cups = 24}}};
        App app;
        app.open({town});
        app.press({Qt::Key_B, Qt::Key_Y});
        QVERIFY(gameIn(app).business().orderOn(2));
        app.click("Decline the order for day 2");
        QVERIFY(!gameIn(app).business().orderOn(2));
        app.click("Accept the order for day 2");
        playToNextMorning(app);
        VERIFY_CONTAINS(app.text("Today's order"), "needs 24 cups");
        app.press(Qt::Key_Return);
        VERIFY_CONTAINS(app.text("toast"), "again to open anyway");
        QVERIFY(!gameIn(app).day());
        app.press(Qt::Key_B);
        QVERIFY(!shows(app, "Today's order"));
    }

    void aStandIsBoughtOnlyOnceAgreedAndThenSuppliesStaff()
    {
        const CastMember hand = std::ranges::max(every<CastMember>(), {}, [](CastMember who) {
            return specOf(who).reward.kind == Reward::Kind::Hire;
        });
        Town town = richTown();
        town.scenario.programme.kit = {.stand = StandType::Cart, .friends = {{hand, requestsPerStory}}};
        App app;
        app.open({town});
        app.press(Qt::Key_E);
        QVERIFY(!shows(app, "Post to a site: " + specOf(hand).name));
        app.press(Qt::Key_L);
        app.click("Not yet");
        QCOMPARE(gameIn(app).business().stand(), StandType::Cart);
        app.press(Qt::Key_L);
        app.click("Buy it");
        app.click("Carry on");
        QCOMPARE(gameIn(app).business().stand(), StandType::Kiosk);

        app.click("Post to a site: " + specOf(hand).name);
        auto* menu = app.window.findChild<QMenu*>("postingMenu");
        menu->actions().at(1)->trigger();
        menu->close();
        QCOMPARE(gameIn(app).business().branches().at(0).site, 1);
        app.click("Call in: " + specOf(hand).name);
        QVERIFY(gameIn(app).business().branches().empty());
    }

    void signsComeBackWithTheStand()
    {
        App app;
        app.open({richTown()});
        app.press({Qt::Key_P, Qt::Key_Space, Qt::Key_Escape});
        const std::vector<Cell> signs = gameIn(app).business().signs();
        app.click("Next site");
        QVERIFY(signs.size() == 1 && gameIn(app).business().signs().empty());
        app.click("Previous site");
        QCOMPARE(gameIn(app).business().signs(), signs);
    }

    void onlyWhatSpoiledIsMentioned()
    {
        QVERIFY(spoilageOf({}).isEmpty());
        QVERIFY(!spoilageOf({.lemonsSpoiled = 3}).contains("ice"));
        VERIFY_CONTAINS(spoilageOf({.iceMelted = 3}), "ice has melted");
    }

    void thePaperQuotesRealCustomersAndCanBePutAside()
    {
        App app;
        app.open({richTown()});
        app.press({Qt::Key_B, Qt::Key_B});
        playToEvening(app);
        const EveningPaper paper = paperOf(gameIn(app), "Elm");
        VERIFY_CONTAINS(paper.masthead, "Elm");
        QVERIFY(paper.quotes.size() >= 2 && paper.tomorrow);
        for (const Snippet& quote : paper.quotes) {
            QVERIFY(std::ranges::any_of(gameIn(app).day()->remarks(), [&](const Remark& remark) {
                return quote.footnote.startsWith(nameOfPerson(remark.looks) + ',');
            }));
        }
        QCOMPARE(app.text("Headline"), paper.headline.text);
        app.press(Qt::Key_Space);
        QVERIFY(!shows(app, "The evening paper"));
        app.press(Qt::Key_Space);
        QVERIFY(shows(app, "The evening paper"));
        app.press(Qt::Key_Return);
        QVERIFY(!shows(app, "The evening paper"));
    }

    void adviceFollowsFromTheBooks()
    {
        using enum Advice::Topic;
        QCOMPARE(adviceAfter(reportOf(36, 33)).topic, WellJudged);
        const Advice glut = adviceAfter(reportOf(108, 29));
        QVERIFY(glut.topic == Overstocked && glut.text.contains("108") && glut.text.contains("29"));

        const auto topicWith = [](Loss loss, int count) {
            DayReport report = reportOf(36, 36);
            report.business.books().lost[rowOf(loss)] = count;
            return adviceAfter(report).topic;
        };
        QCOMPARE(topicWith(Loss::SoldOut, 20), SoldOut);
        QCOMPARE(topicWith(Loss::Waiting, 20), Waiting);
        QCOMPARE(topicWith(Loss::Rival, 20), Rival);
        QCOMPARE(topicWith(Loss::TooDear, 90), TooDear);
        QCOMPARE(topicWith(Loss::TooDear, 0), TooCheap);
    }

    void aBadRecipeIsNamedBeforeASpareFewPitchers()
    {
        DayReport report = reportOf(72, 40, 3);
        report.business.books().loved = 20;
        QCOMPARE(adviceAfter(report).topic, Advice::Topic::Overstocked);
        report.business.books().loved = 2;
        QCOMPARE(adviceAfter(report).topic, Advice::Topic::Overstocked);
        report.business.books().lost[rowOf(Loss::TooDear)] = 10;
        VERIFY_CONTAINS(adviceAfter(report).text, "few were loved");
        report.business.books().verdicts[rowOf(Verdict::TooSweet)] = 20;
        VERIFY_CONTAINS(adviceAfter(report).text, "too sweet");
    }

    void adviceKeepsBackWhatIsNotTaught()
    {
        DayReport report = reportOf(36, 33);
        report.business.books().verdicts[rowOf(Verdict::TooSour)] = 20;
        QCOMPARE(adviceAfter(report).topic, Advice::Topic::Taste);
        report.programme.calendar = {{.day = 5, .lessons = {Lesson::Recipe}}};
        QCOMPARE(adviceAfter(report).topic, Advice::Topic::WellJudged);
    }

    void theHeadlineIsWhatStoodOut()
    {
        using enum Headline::Topic;
        QCOMPARE(headlineOf(reportOf(108, 29)).topic, Leftovers);
        DayReport report = reportOf(36, 33, 4);
        QCOMPARE(headlineOf(report).topic, Ordinary);
        report.business.books().lost[rowOf(Loss::SoldOut)] = 20;
        report.business.books().loved = 30;
        QCOMPARE(headlineOf(report).topic, SoldOut);

        // The stand sells out again, so the news is the calling.
        const Books yesterday = report.books();
        report.business.startNextDay({0});
        report.business.books() = yesterday;
        report.business.books().wonByCalls = 20;
        QCOMPARE(headlineOf(report).topic, Calls);
        report.bestBefore = 20;
        QCOMPARE(headlineOf(report).topic, Record);
        report.business.books().contestMarks = winningMarks;
        QCOMPARE(headlineOf(report).topic, ContestWon);
    }

    void likeDaysAreWordedDifferently()
    {
        for (int day = 2; day < 12; ++day) {
            QVERIFY(headlineOf(reportOf(36, 33, day)).text != headlineOf(reportOf(36, 33, day + 1)).text);
            QVERIFY(adviceAfter(reportOf(36, 33, day)).text != adviceAfter(reportOf(36, 33, day + 1)).text);
        }
    }
};

QTEST_MAIN(MorningTest)
#include "morning_test.moc"
