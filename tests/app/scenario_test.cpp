// The scenario form and the test of a town, in the app.
#include "app/lemonade/editing/scenario/scenario_dialog.h"
#include "tests/support/app.h"
#include "tests/support/dialogs.h"

#include <QTabWidget>

using namespace gridcade;
using namespace gridcade::app;
using namespace gridcade::lemonade;
using namespace gridcade::test;

namespace {

constexpr int patience = 60'000;

Town shortStreet()
{
    Town town = townFrom({"HSggPH", "pppppp", "gggggg"});
    town.objects.put({4, 0}, {.type = ObjectType::Pitch, .name = "Gate"});
    town.scenario.days = 3;
    town.scenario.walkers = 30;
    return town;
}

struct OpenForm {
    explicit OpenForm(const Town& town) : document({town}) { dialog.show(); }

    const Programme& programme() const { return document.town().scenario.programme; }
    void turnTo(const QString& name) const
    {
        auto* pages = dialog.findChild<QTabWidget*>();
        for (int page = 0; page < pages->count(); ++page) {
            if (pages->tabText(page).remove('&') == name)
                pages->setCurrentIndex(page);
        }
    }
    void click(const QString& name) const
    {
        dynamic_cast<QAbstractButton&>(widgetNamed(dialog, name)).click();
    }
    void choose(const QString& name, const QString& text) const
    {
        dynamic_cast<QComboBox&>(widgetNamed(dialog, name)).setCurrentText(text);
    }
    void type(const QString& name, const QString& text) const
    {
        QWidget& field = widgetNamed(dialog, name);
        QTest::keyClick(&field, Qt::Key_A, Qt::ControlModifier);
        QTest::keyClicks(&field, text);
        QTest::keyClick(&field, Qt::Key_Return);
    }
    QString text(const QString& name) const { return textOf(dialog, name); }

    App app;
    editor::TownDocument document;
    TownTester tester{document};
    ScenarioDialog dialog{document, tester, &app.window};
};

} // namespace

class ScenarioTest : public QObject {
    Q_OBJECT
private Q_SLOTS:
    void eachPageChangesTheTownAndAllOfItUndoes()
    {
        OpenForm form(shortStreet());
        form.click("Add an objective");
        form.choose("Buyers or drink of objective 1", "Joggers");
        form.type("Target 1", "44");
        form.click("Add an objective");
        form.choose("Objective 2", "Takings");
        form.type("Target 2", "12.50");
        form.turnTo("Kit and shop");
        form.choose("Starting stand", specOf(StandType::Van).name);
        form.turnTo("Rival");
        form.choose("Rival", "Roams the town");
        form.turnTo("People");
        form.type("Wealth", "150");
        form.click("Add a rush");
        form.type("Hour of rush 1", "11");
        form.turnTo("Twists");
        form.click("Twist: Tide");
        const Programme wanted{
            .objectives = {{.target = 44, .who = WalkerKind::Jogger}, {Objective::Kind::Takings, 1250}},
            .kit = {.stand = StandType::Van},
            .rival = {.roams = true},
            .wealth = 150,
            .twists = {Twist::Tide},
            .rushes = {{.hour = 11}}};
        QVERIFY(form.programme() == wanted && form.dialog.isVisible());
        QTRY_VERIFY(form.text("scenarioNote").contains("no shore"));

        while (widgetNamed(form.dialog, "Undo").isEnabled())
            QTest::keyClick(&widgetNamed(form.dialog, "Twist: Tide"), Qt::Key_Z, Qt::ControlModifier);
        QVERIFY(form.document.town() == shortStreet());
    }

    void tickingEachBoxTwiceLeavesAVersionOneTownAsItWas()
    {
        OpenForm form(shortStreet());
        const QByteArray before = levelToJson(form.document.level());
        QCOMPARE(versionOf(form.document.level()), 1);
        for (const char* page : {"Kit and shop", "Rival", "Twists", "Cast", "Calendar"}) {
            form.turnTo(page);
            for (QCheckBox* box : form.dialog.findChildren<QCheckBox*>()) {
                if (!box->isVisible())
                    continue;
                box->click();
                box->click();
                QVERIFY2(levelToJson(form.document.level()) == before, qPrintable(box->accessibleName()));
            }
        }
        QVERIFY(form.document.undoStack().count() > 50);
    }

    void theCalendarPinsToTheChosenDay()
    {
        OpenForm form(shortStreet());
        form.turnTo("Calendar");
        QTest::keyClick(&widgetNamed(form.dialog, "Calendar"), Qt::Key_Right);
        form.click("Event");
        form.click("Order");
        form.click("Add a moment");
        QTest::keyClicks(&widgetNamed(form.dialog, "Message"), "Two");
        QTest::keyClick(&widgetNamed(form.dialog, "Calendar"), Qt::Key_Left);
        QTest::keyClicks(&widgetNamed(form.dialog, "Message"), "One");
        const CalendarDay second = form.programme().calendar.at(1);
        QVERIFY(second.day == 2 && second.message == "Two" && second.moments.size() == 1);
        QVERIFY(must(second.event).site == "Gate" && must(second.order).day == 2);
        QVERIFY(must(parseLevel(levelToJson(form.document.level()))).level == form.document.level());
        form.click("Undo");
        QVERIFY(form.programme().calendar == std::vector{second});
    }

    void aTestJudgesNewGoalsAtOnceAndGoesStaleWithTheTown()
    {
        Town town = shortStreet();
        town.scenario.goal = 900'000;
        OpenForm form(town);
        form.dialog.showTest();
        QTRY_VERIFY_WITH_TIMEOUT(form.text("verdict").startsWith("Too hard"), patience);
        form.tester.stop();
        const int games = form.tester.gamesPlayed();

        form.click("Set fair objectives");
        QVERIFY(form.programme().objectives.size() == objectivesPerTown &&
                form.document.town().scenario.goal == 0);
        QVERIFY(!form.text("verdict").startsWith("Too hard") && !form.tester.isStale());
        QVERIFY(form.tester.gamesPlayed() == games && !form.tester.isRunning());

        form.turnTo("Twists");
        form.click("Twist: Gulls");
        form.turnTo("Test");
        VERIFY_CONTAINS(form.text("verdict"), "out of date");
        QVERIFY(!widgetNamed(form.dialog, "Set fair objectives").isEnabled());
        form.click("Undo");
        form.click("Undo");
        QVERIFY(form.document.town() == town && form.text("verdict").startsWith("Too hard"));
    }

    void aTownThatCannotBePlayedIsNotTested()
    {
        OpenForm form(townFrom({"ggg"}));
        form.dialog.showTest();
        VERIFY_CONTAINS(form.text("verdict"), "cannot be played");
        QVERIFY(!form.tester.isRunning());
    }

    void thePanelDoesNotCallImpossibleGoalsReady()
    {
        Town town = shortStreet();
        town.scenario.goal = 900'000;
        town.scenario.rainChance = 100;
        App app;
        app.open({town});
        app.level().setEditing(true);
        QTRY_VERIFY(app.text("readiness").startsWith("Playable"));
        QTRY_VERIFY_WITH_TIMEOUT(app.text("readiness").contains("too hard"), patience);
        QCOMPARE(answering({button("Done")}, [&] { app.click("Scenario…"); }), 1);
    }
};

QTEST_MAIN(ScenarioTest)
#include "scenario_test.moc"
