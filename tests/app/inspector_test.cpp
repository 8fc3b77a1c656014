// A town's side panel in the app: the palette, the inspector, the stamps and the user's own art.
#include "core/base/files.h"
#include "core/level/sharing/export.h"
#include "editor/lemonade/town_document.h"
#include "tests/support/app.h"
#include "tests/support/dialogs.h"

#include <QBuffer>
#include <QDropEvent>
#include <QLineEdit>
#include <QListWidget>
#include <QMimeData>
#include <QSpinBox>
#include <QTemporaryDir>

using namespace gridcade;
using namespace gridcade::app;
using namespace gridcade::lemonade;
using namespace gridcade::test;

namespace {

struct Designer : App {
    Designer()
    {
        Town street = townFrom({"gggggggg", "gggggggg", "gggggggg", "gggggHgS", "pppppppp", "gggggggg"});
        street.objects.put({2, 2}, {.type = ObjectType::School, .size = {3, 2}});
        open(Level{street});
        level().setEditing(true);
        window.activateWindow();
        if (!QTest::qWaitForWindowActive(&window))
            throw std::runtime_error("the window did not become active");
        QApplication::processEvents();
    }

    LevelTab& tab() const { return *window.currentTab(); }
    const Town& town() const { return editor::townOf(tab().document().level()); }
    QString inHand() const { return tab().controller().entry().name; }

    static void key(Qt::Key key, Qt::KeyboardModifiers modifiers = {})
    {
        QTest::keyClick(QApplication::focusWidget(), key, modifiers);
        QApplication::processEvents();
    }
    static void type(const QString& text) { QTest::keyClicks(QApplication::focusWidget(), text); }
    void clickOn(Cell cell) const
    {
        QTest::mouseClick(tab().canvas().viewport(), Qt::LeftButton, {},
                          tab().canvas().outline(cell).boundingRect().center().toPoint());
        QApplication::processEvents();
    }

    void drop(const QString& fileName, const QByteArray& bytes)
    {
        must(writeFile(files.filePath(fileName), bytes));
        QMimeData data;
        data.setUrls({QUrl::fromLocalFile(files.filePath(fileName))});
        QDragEnterEvent enter({300, 300}, Qt::CopyAction, &data, Qt::LeftButton, {});
        QDropEvent dropped({300, 300}, Qt::CopyAction, &data, Qt::LeftButton, {});
        QApplication::sendEvent(&window, &enter);
        QApplication::sendEvent(&window, &dropped);
        QApplication::processEvents();
    }

    QTemporaryDir files;
};

QByteArray redPng()
{
    QImage picture(16, 16, QImage::Format_ARGB32);
    picture.fill(Qt::red);
    QBuffer bytes;
    picture.save(&bytes, "png");
    return bytes.data();
}

} // namespace

class InspectorTest : public QObject {
    Q_OBJECT
private Q_SLOTS:
    void thePaletteIsSearchedAndWalkedByKeys()
    {
        const Designer app;
        Designer::key(Qt::Key_F, Qt::ControlModifier);
        Designer::type("cafe");
        Designer::key(Qt::Key_Return);
        QVERIFY(app.inHand() == "Café" && app.tab().canvas().hasFocus());

        Designer::key(Qt::Key_F, Qt::ControlModifier);
        Designer::type("field");
        Designer::key(Qt::Key_Return);
        Designer::key(Qt::Key_P, Qt::AltModifier);
        Designer::key(Qt::Key_Down);
        QCOMPARE(app.inHand(), "Stand");

        Designer::key(Qt::Key_F, Qt::ControlModifier);
        Designer::type("zzz");
        VERIFY_CONTAINS(app.text("paletteNote"), "Nothing");
        Designer::key(Qt::Key_Return);
        QCOMPARE(app.inHand(), "Stand");
    }

    void aStreetIsNamedByOneClickAndSomeTyping()
    {
        const Designer app;
        Designer::key(Qt::Key_Q);
        app.clickOn({1, 4});
        Designer::type("Mill <b>Lane");
        QCOMPARE(app.town().labels.at({1, 4}).text, "Mill <b>Lane");
        Designer::key(Qt::Key_Z, Qt::ControlModifier);
        QVERIFY(app.town().labels.empty());
        Designer::key(Qt::Key_Return);
        Designer::key(Qt::Key_B);
        QVERIFY(widgetNamed(app.window, "palette").isVisible());
    }

    void aClickOnALabelsLettersFindsIt()
    {
        const Designer app;
        Designer::key(Qt::Key_Q);
        app.clickOn({3, 4});
        Designer::type("The very long and winding Mill Lane");
        app.clickOn({7, 0});
        app.clickOn({4, 4});
        Designer::type("High Street");
        QCOMPARE(app.town().labels.size(), 1U);
        QCOMPARE(app.town().labels.at({3, 4}).text, "High Street");
    }

    void aSchoolIsChangedByKeysAlone()
    {
        const Designer app;
        Designer::key(Qt::Key_Q);
        app.tab().controller().moveByKeyTo({3, 3});
        Designer::key(Qt::Key_Return);
        QCOMPARE(app.text("inspectorTitle"), "School");
        Designer::key(Qt::Key_Tab);
        Designer::type("4");
        QCOMPARE(app.town().objects.at({1, 2}).size.x, 4);
        auto& width = dynamic_cast<QSpinBox&>(widgetNamed(app.window, "Width"));
        width.setValue(7);
        VERIFY_CONTAINS(app.text("inspectorRefusal"), "the house");
        QCOMPARE(width.value(), 4);
        for (const Qt::Key key : {Qt::Key_Tab, Qt::Key_Tab, Qt::Key_Tab, Qt::Key_Right})
            Designer::key(key);
        QVERIFY(app.town().objects.at({1, 2}).facing == Facing::NorthEast);
        Designer::key(Qt::Key_Tab);
        Designer::key(Qt::Key_Return);
        QVERIFY(!app.town().objectAt({3, 3}) && app.tab().canvas().hasFocus());
        QCOMPARE(app.tab().document().undoStack().index(), 3);
    }

    void aShippedStampIsTakenButCannotBeDeleted()
    {
        const Designer app;
        Designer::key(Qt::Key_S, Qt::AltModifier);
        auto& stamps = dynamic_cast<QListWidget&>(widgetNamed(app.window, "stamps"));
        stamps.setCurrentItem(stamps.findItems("Terrace", Qt::MatchExactly).at(0));
        QVERIFY(!widgetNamed(app.window, "Delete").isEnabled());
        Designer::key(Qt::Key_Return);
        app.clickOn({3, 1});
        QVERIFY(app.town().find(ObjectType::House).size() >= 6);
    }

    void aDroppedPictureBecomesATypeThatCanBeRemovedAgain()
    {
        Designer app;
        const test::Answer twoWide = [](QDialog& dialog) {
            dynamic_cast<QSpinBox&>(widgetNamed(dialog, "Width")).setValue(2);
            dialog.accept();
        };
        QCOMPARE(answering({twoWide}, [&] { app.drop("water_tower.png", redPng()); }), 1);
        QCOMPARE(app.inHand(), "Water tower");
        app.clickOn({5, 0});
        const Town built = app.town();
        QVERIFY(built.objectAt({5, 0}) && built.objectAt({5, 0})->size.area() == 2);
        QVERIFY(must(parseLevel(levelToJson({built}))).level == Level{built});

        QCOMPARE(answering({button("Remove")}, [&] { app.click("Change your picture"); }), 1);
        QVERIFY(app.town().ownTypes.empty() && !app.town().objectAt({5, 0}));
        app.tab().undo();
        QVERIFY(app.town() == built);
    }

    void otherDropsAreRefusedOrOpened()
    {
        Designer app;
        app.drop("outside.svg", "<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 4 4'>"
                                "<image href='other.png' width='4' height='4'/></svg>");
        QVERIFY(app.town().ownTypes.empty() && !app.text("toast").isEmpty());
        const LevelTab* before = &app.tab();
        app.drop("shared.png", must(levelInPicture(redPng(), Level{townFrom({"pSp"})})));
        QTRY_VERIFY(&app.tab() != before);
        QVERIFY(app.town() == townFrom({"pSp"}));
    }

    void escapeCancelsTheTypingOfAName()
    {
        const Designer app;
        const QUndoStack& steps = app.tab().document().undoStack();
        Designer::key(Qt::Key_Q);
        for (const Cell cell : {Cell{3, 3}, Cell{1, 4}}) {
            const Level before = app.tab().document().levelAsEdited();
            app.clickOn(cell);
            Designer::type("Oops");
            QVERIFY(app.tab().document().level() != before);
            Designer::key(Qt::Key_Escape);
            QVERIFY(app.tab().document().level() == before && app.tab().canvas().hasFocus());
            QVERIFY(steps.count() == 0 && steps.isClean());
        }

        app.clickOn({3, 3});
        Designer::type("St Mary's");
        Designer::key(Qt::Key_Return);
        app.clickOn({3, 3});
        Designer::type("b");
        Designer::key(Qt::Key_Escape);
        QCOMPARE(app.town().objectAt({3, 3})->name, "St Mary's");
        QCOMPARE(app.text("inspectorName"), "St Mary's");
        QCOMPARE(steps.count(), 1);
    }

    void deleteRemovesWhatWasClickedUntilItsNameIsTouched()
    {
        const Designer app;
        Designer::key(Qt::Key_Q);
        app.clickOn({3, 3});
        Designer::type("xHill");
        Designer::key(Qt::Key_Return);
        app.clickOn({3, 3});
        Designer::key(Qt::Key_Home);
        Designer::key(Qt::Key_Delete);
        QCOMPARE(app.town().objectAt({3, 3})->name, "Hill");

        app.clickOn({3, 3});
        Designer::key(Qt::Key_Delete);
        QVERIFY(!app.town().objectAt({3, 3}) && app.tab().canvas().hasFocus());
        app.tab().undo();
        QCOMPARE(app.town().objectAt({3, 3})->name, "Hill");
    }

    void theListOfProblemsEndsAtAWholeEntry()
    {
        Designer app;
        Town town = townFrom({"gggggggggggg", "gggggggggggg", "gggggggggggg"});
        for (int column = 0; column < 12; column += 2)
            town.objects.put({column, 2}, {.type = ObjectType::School, .size = {3, 2}});
        app.open(Level{town});
        app.level().setEditing(true);
        QApplication::processEvents();
        const auto& list = dynamic_cast<QListWidget&>(widgetNamed(app.window, "problems"));
        const int bottom = list.viewport()->rect().bottom();
        const QListWidgetItem* last = list.itemAt(5, bottom);
        QVERIFY(last && list.row(last) > 0 && list.row(last) < list.count() - 1);
        QCOMPARE(list.visualItemRect(last).bottom(), bottom);
    }
};

QTEST_MAIN(InspectorTest)
#include "inspector_test.moc"
