// The command registry as the user meets it: menus, the search, rebinding and hints.
#include "app/model/daleks/daleks_session.h"
#include "app/ui/commands/command_list.h"
#include "app/ui/commands/key_bindings.h"
#include "core/base/files.h"
#include "editor/key_caps.h"
#include "tests/support/app.h"
#include "tests/support/dialogs.h"

#include <QDialog>
#include <QLineEdit>
#include <QMenuBar>
#include <QSignalSpy>

using namespace gridcade;
using namespace gridcade::app;
using namespace gridcade::test;

namespace {

void collectIds(QMenu& menu, QSet<QString>& ids)
{
    Q_EMIT menu.aboutToShow();
    for (const QAction* action : menu.actions()) {
        if (action->menu())
            collectIds(*action->menu(), ids);
        else
            ids << action->objectName();
    }
}

QSet<QString> idsInMenus(const Session& app)
{
    QSet<QString> ids;
    for (const QAction* title : app.window.menuBar()->actions()) {
        if (title->isVisible())
            collectIds(*title->menu(), ids);
    }
    return ids;
}

/// Calls `look` on the home screen, and on each game while it is played and while it is edited.
void visitEveryScreen(Session& app, const std::function<void()>& look)
{
    look();
    for (const GameInfo& game : allGames()) {
        app.workspace.quickPlay(game.id);
        look();
        app.level().setEditing(true);
        look();
    }
}

Result<QStringList> rebind(Session& app, const QString& id, Qt::Key key, Qt::KeyboardModifiers modifiers = {})
{
    const CommandRegistry& registry = app.services.commands;
    const KeyPress press(QKeyEvent(QEvent::KeyPress, key, modifiers));
    return registry.bindings()
        .bind(registry[id], 0, press)
        .map([](const std::vector<const Command*>& losers) {
            QStringList names;
            for (const Command* loser : losers)
                names << loser->name();
            return names;
        });
}

void openBoard(Session& app)
{
    app.open({daleks::Setup{boardFrom({".......##", "..@....#D", ".......##"})}});
}

QString movesIn(const Session& app)
{
    return QString::fromStdString(
        std::get<daleks::Game>(must(app.level().session().gameInProgress()).game).moves());
}

Answer searchingFor(const QString& words)
{
    return [words](QDialog& dialog) {
        auto& field = static_cast<QLineEdit&>(widgetNamed(dialog, "search"));
        field.setText(words);
        QTest::keyClick(&field, Qt::Key_Return);
    };
}

} // namespace

class CommandsTest : public QObject {
    Q_OBJECT
private Q_SLOTS:
    void everyCommandInForceIsInAMenu()
    {
        App app;
        visitEveryScreen(app, [&] {
            const QSet<QString> listed = idsInMenus(app);
            for (const Command* command : commandsInForce(app.services.commands))
                QVERIFY2(listed.contains(command->id), qPrintable(command->id));
        });
    }

    void noTwoItemsOfAMenuShareALetter()
    {
        App app;
        QStringList clashes;
        visitEveryScreen(app, [&] {
            idsInMenus(app);
            for (const QMenu* menu : app.window.menuBar()->findChildren<QMenu*>()) {
                QSet<QKeySequence> taken;
                for (const QAction* action : menu->actions()) {
                    const QKeySequence key = QKeySequence::mnemonic(action->text());
                    if (!key.isEmpty() && taken.contains(key))
                        clashes << menu->title() + ": " + action->text();
                    taken << key;
                }
            }
        });
        clashes.removeDuplicates();
        QVERIFY2(clashes.isEmpty(), qPrintable(clashes.join('\n')));
    }

    void everyMenuFitsTheSmallestScreen()
    {
        App app;
        visitEveryScreen(app, [&] {
            idsInMenus(app);
            for (const QMenu* menu : app.window.menuBar()->findChildren<QMenu*>())
                QVERIFY2(menu->sizeHint().height() <= 600, qPrintable(menu->title()));
        });
    }

    void everyCommandHasANameAndAnIconThatExists()
    {
        App app;
        for (const Command& command : app.services.commands.all()) {
            QVERIFY2(!command.name().isEmpty() && !command.scope.title.isEmpty(), qPrintable(command.id));
            QVERIFY2(command.icon.isEmpty() || QFile::exists(":/art/icons/" + command.icon + ".svg"),
                     qPrintable(command.id));
        }
    }

    void theSearchRunsACommandButNotOneThatIsOutOfReach()
    {
        App app;
        openBoard(app);
        const auto search = [&] { app.press(Qt::Key_P, Qt::ControlModifier | Qt::ShiftModifier); };
        answering({searchingFor("stay")}, search);
        QCOMPARE(movesIn(app), "5");

        const auto tryTheEraser = [](QDialog& dialog) {
            searchingFor("eraser")(dialog);
            QVERIFY(dialog.isVisible());
            VERIFY_CONTAINS(textOf(dialog, "note"), "cannot be done here");
            dialog.reject();
        };
        QCOMPARE(answering({tryTheEraser}, search), 1);
    }

    void aReboundKeyWorksAndShowsEverywhereAndOutlivesTheApp()
    {
        const FreshHome home;
        {
            Session first(home);
            first.workspace.quickPlay(GameId::Life);
            VERIFY_CONTAINS(first.text("hints"), "Space steps");
            const auto pressQ = [](QDialog& dialog) {
                searchingFor("life step space")(dialog);
                QTest::keyClick(dialog.focusWidget(), Qt::Key_Q);
                button("Done")(dialog);
            };
            answering({pressQ}, [&] { first.run("app.keys"); });
            VERIFY_CONTAINS(first.text("hints"), "Q steps");
            must(rebind(first, "level.switchMode", Qt::Key_F6));
            QVERIFY(widgetNamed(first.window, "Tools (F6)").isEnabled());
        }
        Session second(home);
        second.open({patternFrom("3o!")});
        second.press({Qt::Key_Space, Qt::Key_F5, Qt::Key_Q});
        QTRY_VERIFY(second.window.windowTitle().contains("Generation 1 "));
        QVERIFY(!second.level().isEditing());
    }

    void aKeyIsTakenOnlyFromCommandsThatWouldClash()
    {
        App app;
        const CommandRegistry& registry = app.services.commands;
        QCOMPARE(must(rebind(app, "daleks.hint", Qt::Key_R)), QStringList{registry["daleks.restart"].name()});
        QCOMPARE(registry.keyLabel("daleks.restart"), "H");
        // N is also the editor's mirror.
        QVERIFY(must(rebind(app, "daleks.hint", Qt::Key_N)).isEmpty());
        QCOMPARE(must(rebind(app, "daleks.hint", Qt::Key_S, Qt::ControlModifier)), QStringList{"Save"});
        // Save must not get N in return, since the editor wants it.
        QCOMPARE(registry.keyLabel("level.save"), "");
        QVERIFY(rebind(app, "daleks.hint", Qt::Key_K, Qt::AltModifier));
        VERIFY_CONTAINS(messageOf(rebind(app, "daleks.hint", Qt::Key_F, Qt::AltModifier)), "opens a menu");

        registry.bindings().restoreDefaults();
        QCOMPARE(registry.keyLabel("level.save") + registry.keyLabel("daleks.hint"), "Ctrl+SH");
    }

    void keysThatWereReboundInTheFirstReleaseCarryOver()
    {
        const FreshHome home;
        const QString path = home.filePath("config/gridcade/settings.ini");
        QVERIFY(QFileInfo(path).dir().mkpath("."));
        must(writeFile(path, "[daleks]\nkeys\\north=W\nkeys\\stay=Left\nkeys\\east=J\nkeys\\west=L\n"));
        Session app(home);
        openBoard(app);
        // I has been replaced, Down was never changed, and Left was given away.
        app.press({Qt::Key_I, Qt::Key_W, Qt::Key_Down, Qt::Key_Up, Qt::Key_Left, Qt::Key_J, Qt::Key_L});
        QCOMPARE(movesIn(app), "828564");
    }

    void theSolutionCanBeAskedForAsSoonAsTheEditorOpens()
    {
        App app;
        app.open({daleks::Setup{boardFrom({"D.D", "...", "...", ".@."})}});
        QTRY_VERIFY(app.session<DaleksSession>().verdict().solution());
        app.press({Qt::Key_F5, Qt::Key_Up});
        QVERIFY(widgetNamed(app.window, "showSolution").isEnabled());
        QVERIFY(app.text("hints").startsWith("Space paints"));
    }

    void aFieldKeepsTheKeysThatItTypesWith()
    {
        App app;
        app.workspace.newLevel(GameId::Life);
        QLineEdit field(app.window.currentTab());
        field.show();
        const QSignalSpy toolChanges(&app.window.currentTab()->controller(),
                                     &editor::Controller::toolChanged);
        QTest::keyClicks(&field, "eraser");
        QTest::keyClick(&field, Qt::Key_A, Qt::ControlModifier);
        QCOMPARE(field.selectedText(), "eraser");
        QCOMPARE(toolChanges.size(), 0);
        QTest::keyClick(&field, Qt::Key_F3);
        QVERIFY(app.services.preferences[preference::showFrameRate]);
    }

    void helpListsTheKeysNowInForce()
    {
        App app;
        openBoard(app);
        app.press(Qt::Key_F1);
        must(rebind(app, "daleks.hint", Qt::Key_B));
        const auto* list = app.window.findChild<CommandList*>();
        const auto hint = list->findItems("Hint", Qt::MatchExactly | Qt::MatchRecursive);
        QCOMPARE(hint.size(), 1);
        QCOMPARE(hint.first()->text(1), "B");
    }

    void noMenuOrSearchOffersAnotherGamesCommands()
    {
        App app;
        const CommandRegistry& registry = app.services.commands;
        visitEveryScreen(app, [&] {
            const OpenLevel* level = app.workspace.current();
            const QSet<QString> listed = idsInMenus(app);
            QSet<QString> foreignGroups;
            for (const Command& command : registry.all()) {
                if (!command.scope.game || (level && command.scope.game == level->game()))
                    continue;
                QVERIFY2(!listed.contains(command.id) && !registry.isEnabled(command),
                         qPrintable(command.id));
                foreignGroups << command.scope.title;
            }
            const auto readGroups = [&](QDialog& dialog) {
                const auto* list = dialog.findChild<CommandList*>();
                dialog.reject();
                for (const QString& title : foreignGroups)
                    QVERIFY2(list->findItems(title, Qt::MatchExactly).isEmpty(), qPrintable(title));
            };
            QCOMPARE(answering({readGroups}, [&] { app.run("help.findCommand"); }), 1);
        });
    }

    void theRowsOfTheKeysDialogAreEquallyTall()
    {
        App app;
        const auto measure = [](QDialog& dialog) {
            const auto* list = dialog.findChild<CommandList*>();
            const QTreeWidgetItem* group = list->topLevelItem(0);
            const int first = list->visualItemRect(group->child(0)).height();
            const int third = list->visualItemRect(group->child(2)).height();
            dialog.reject();
            QCOMPARE(first, third);
        };
        QCOMPARE(answering({measure}, [&] { app.run("app.keys"); }), 1);
    }

    void aLongKeyMovesFromItsButtonToTheTooltip()
    {
        App app;
        app.workspace.quickPlay(GameId::Lemonade);
        app.click("Set up the stand");
        const QWidget& button = widgetNamed(app.window, "Open the stand (Enter)");
        must(rebind(app, "lemonade.moveOn", Qt::Key_F12,
                    Qt::ControlModifier | Qt::ShiftModifier | Qt::AltModifier));
        QCOMPARE(button.property("text").toString(), "Open the stand");
        VERIFY_CONTAINS(button.toolTip(), "Ctrl+Alt+Shift+F12");
    }

    void onlyTheLineUnderTheBoardGetsKeyCaps()
    {
        App app;
        app.workspace.quickPlay(GameId::Lemonade);
        const QString caps = "Price: " + editor::asKeyCap("+") + " and " + editor::asKeyCap("-");
        VERIFY_CONTAINS(app.window.currentTab()->gameScreen().keyHints(), caps);
        VERIFY_CONTAINS(app.text("hints"), "Price: + and -");
        QCOMPARE(app.services.commands.sentence("Press %1.", {"lemonade.wholeTown"}), "Press W.");
    }
};

QTEST_MAIN(CommandsTest)
#include "commands_test.moc"
