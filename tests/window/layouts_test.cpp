// Keys under other keyboard layouts. The layout is set on the X server, and keys are pressed by their codes.
#include "app/ui/commands/key_bindings.h"
#include "tests/support/days.h"
#include "tests/window/driver.h"

using namespace gridcade;
using namespace gridcade::app;
using namespace gridcade::test;

namespace {

void setLayout(const QString& layout)
{
    const Run run = runProgram(
        "setxkbmap", QStringList{"-layout", layout.section(' ', 0, 0), "-variant", layout.section(' ', 1)});
    if (run.exitCode != 0)
        throw std::runtime_error(run.errors.toStdString());
}

/// Presses keys that are given by their X key codes. Those joined by + are held down together.
void pressCodes(const QString& codes)
{
    for (const QString& chord : codes.split(' ')) {
        QStringList arguments;
        const QStringList keys = chord.split('+');
        for (const QString& key : keys)
            arguments << "keydown" << key;
        for (const QString& key : QStringList(keys.rbegin(), keys.rend()))
            arguments << "keyup" << key;
        Driver::xdotool(arguments);
    }
}

SavedGame gameIn(const Driver& app)
{
    return must(app.level().session().gameInProgress()).game;
}

void openWideBoard(Driver& app)
{
    Rows rows(9, QString(20, '.'));
    rows[4] = "....@.............#D";
    rows[3].replace(18, 2, "##");
    rows[5].replace(18, 2, "##");
    must(saveLevel({daleks::Setup{boardFrom(rows)}}, app.home.filePath("open.json")));
    must(app.openFile(app.home.filePath("open.json")));
}

QString padLabels(const Driver& app)
{
    QString labels;
    for (const char* way :
         {"northWest", "north", "northEast", "west", "stay", "east", "southWest", "south", "southEast"})
        labels += app.services.commands.keyLabel(QString("daleks.") + way);
    return labels;
}

} // namespace

class LayoutsTest : public QObject {
    Q_OBJECT
private Q_SLOTS:
    void cleanup() { setLayout("us"); }

    void allThreeGamesAndTheMenusWork_data()
    {
        QTest::addColumn<QString>("layout");
        QTest::addColumn<QString>("pad");
        // The keys that this layout's user would press for Z, Ctrl+W, minus and the right bracket.
        QTest::addColumn<QStringList>("keys");
        QTest::newRow("us") << "us"
                            << "UIOJKLM,." << QStringList{"52", "37+25", "20", "35"};
        QTest::newRow("fr") << "fr"
                            << "UIOJKL,;:" << QStringList{"25", "37+52", "15", "108+20"};
        QTest::newRow("de") << "de"
                            << "UIOJKLM,." << QStringList{"29", "37+25", "61", "108+18"};
        QTest::newRow("ru") << "ru"
                            << "ГШЩОЛДЬБЮ" << QStringList{"52", "37+25", "20", "35"};
        QTest::newRow("gr") << "gr"
                            << "ΘΙΟΞΚΛΜ,." << QStringList{"52", "37+25", "20", "35"};
    }

    void allThreeGamesAndTheMenusWork()
    {
        QFETCH(const QString, layout);
        QFETCH(const QString, pad);
        QFETCH(const QStringList, keys);
        setLayout(layout);
        Driver app;

        // The pad is in the same place everywhere, the digits need no Shift, and S is the blast.
        openWideBoard(app);
        QCOMPARE(padLabels(app), pad);
        pressCodes("30 31 32 44 45 46 58 59 60 13 15");
        QCOMPARE(std::get<daleks::Game>(gameIn(app)).moves(), "78945612346");
        pressCodes(keys[0]);
        pressCodes("39");
        QCOMPARE(std::get<daleks::Game>(gameIn(app)).moves().substr(9, 2), "4s");
        pressCodes(keys[1]);
        QVERIFY(!app.window.currentTab());

        // Ctrl+3 opens a town, in which B buys for a pitcher.
        pressCodes("37+12");
        QCOMPARE(app.level().game(), GameId::Lemonade);
        // The first town keeps the recipe back for a later day, so the keys are tried in another.
        must(app.openFile(releasedTownPath("school-square")));
        const lemonade::Business before = std::get<lemonade::Game>(gameIn(app)).business();
        pressCodes("56 " + keys[2] + ' ' + keys[3]);
        const lemonade::Business after = std::get<lemonade::Game>(gameIn(app)).business();
        QVERIFY(after.cash() < before.cash());
        QVERIFY(after.price() < before.price());
        QCOMPARE(after.recipe().sugar, before.recipe().sugar + 1);

        // In Life, T follows the pattern and E brings out the eraser.
        pressCodes("37+10 28");
        VERIFY_CONTAINS(app.text("toast"), "Following");
        pressCodes("26");
        VERIFY_CONTAINS(app.text("hints"), "erase");
    }

    void underDvorakTheInitialsGiveWayToThePad()
    {
        setLayout("us dvorak");
        Driver app;
        openWideBoard(app);
        QCOMPARE(padLabels(app), "GCRHTNMWV");
        QCOMPARE(app.services.commands.keyLabel("daleks.teleport"), "Y");
        pressCodes("45 28");
        QCOMPARE(std::get<daleks::Game>(gameIn(app)).moves(), "5t");
    }

    void labelsFollowAChangeOfLayout()
    {
        Driver app;
        openWideBoard(app);
        setLayout("ru");
        pressCodes("31");
        QCOMPARE(std::get<daleks::Game>(gameIn(app)).moves(), "8");
        QCOMPARE(padLabels(app), "ГШЩОЛДЬБЮ");
        QCOMPARE(app.services.commands.keyLabel("level.save"), "Ctrl+S");
    }
};

QTEST_MAIN(LayoutsTest)
#include "layouts_test.moc"
