#include "tests/support/app.h"

#include <QAbstractSlider>
#include <QDialog>
#include <QListWidget>
#include <QMenu>
#include <QMenuBar>
#include <QTabBar>

using namespace gridcade;
using namespace gridcade::app;
using namespace gridcade::test;

namespace {

class Monkey {
public:
    Monkey(App& app, std::uint64_t seed) : m_app(app), m_random(seed)
    {
        QObject::connect(&m_dismisser, &QTimer::timeout, [] {
            if (QWidget* popup = QApplication::activePopupWidget())
                popup->close();
            else if (auto* dialog = qobject_cast<QDialog*>(QApplication::activeModalWidget()))
                dialog->reject();
        });
        m_dismisser.start(5);
    }

    void act()
    {
        LevelTab* tab = m_app.window.currentTab();
        const int choice = m_random.below(200);
        if (!tab || choice == 0)
            m_app.workspace.quickPlay(static_cast<GameId>(m_random.below(3)));
        else if (choice == 1)
            m_app.window.resize(m_random.between(1024, 1300), m_random.between(640, 800));
        else if (choice < 5)
            tab->level().setEditing(!tab->level().isEditing());
        else if (choice < 10)
            m_app.run(m_random.percent(70) ? "level.undo" : "level.redo");
        else if (choice < 30)
            runCommand();
        else if (choice < 70)
            pressKey(*tab);
        else if (choice < 130)
            drag(*tab->canvas().viewport());
        else
            clickControl();
        QApplication::processEvents();
        QApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
    }

private:
    QPoint pointIn(const QWidget& widget)
    {
        return {m_random.below(std::max(widget.width(), 1)), m_random.below(std::max(widget.height(), 1))};
    }

    void pressKey(LevelTab& tab)
    {
        constexpr std::array others{Qt::Key_Return, Qt::Key_Space,  Qt::Key_Tab,         Qt::Key_Backspace,
                                    Qt::Key_Escape, Qt::Key_Delete, Qt::Key_Left,        Qt::Key_Down,
                                    Qt::Key_Plus,   Qt::Key_Minus,  Qt::Key_BracketLeft, Qt::Key_BracketRight,
                                    Qt::Key_Period, Qt::Key_1,      Qt::Key_5,           Qt::Key_9};
        constexpr std::array withControl{Qt::Key_A, Qt::Key_C, Qt::Key_V, Qt::Key_X,
                                         Qt::Key_Z, Qt::Key_I, Qt::Key_R};
        const int kind = m_random.below(10);
        tab.canvas().setFocus();
        if (kind == 0)
            QTest::keyClick(&tab.canvas(), withControl[m_random.below(withControl.size())],
                            Qt::ControlModifier);
        else
            QTest::keyClick(&tab.canvas(), kind < 5 ? static_cast<Qt::Key>(Qt::Key_A + m_random.below(26))
                                                    : others[m_random.below(others.size())]);
    }

    /// Now and then it leaves the button down, so that the next thing happens in mid-drag.
    void drag(QWidget& widget)
    {
        const QPointer<QWidget> target(&widget);
        const Qt::MouseButton button = m_random.percent(85) ? Qt::LeftButton : Qt::RightButton;
        for (const QEvent::Type type :
             {QEvent::MouseButtonPress, QEvent::MouseMove,
              m_random.percent(90) ? QEvent::MouseButtonRelease : QEvent::MouseMove}) {
            if (!target)
                return;
            const QPoint point = pointIn(widget);
            QMouseEvent event(type, point, widget.mapToGlobal(point),
                              type == QEvent::MouseMove ? Qt::NoButton : button,
                              type == QEvent::MouseButtonRelease ? Qt::NoButton : button, {});
            QApplication::sendEvent(&widget, &event);
        }
    }

    void runCommand()
    {
        QStringList ids;
        for (const Command& command : m_app.services.commands.all()) {
            if (m_app.services.commands.isEnabled(command) && command.id != "app.quit")
                ids << command.id;
        }
        m_app.run(ids[m_random.below(static_cast<int>(ids.size()))]);
    }

    void clickControl()
    {
        QList<QWidget*> controls;
        for (QWidget* widget : m_app.window.centralWidget()->findChildren<QWidget*>()) {
            const bool isControl = qobject_cast<QAbstractButton*>(widget) || qobject_cast<QTabBar*>(widget) ||
                                   qobject_cast<QAbstractSlider*>(widget) ||
                                   qobject_cast<QListWidget*>(widget->parentWidget()) ||
                                   widget->accessibleName() == "Timeline";
            if (isControl && widget->isVisible() && widget->isEnabled())
                controls << widget;
        }
        QWidget* control = controls[m_random.below(static_cast<int>(controls.size()))];
        QTest::mouseClick(control, Qt::LeftButton, {}, pointIn(*control));
    }

    App& m_app;
    Random m_random;
    QTimer m_dismisser;
};

} // namespace

class MonkeyTest : public QObject {
    Q_OBJECT
private Q_SLOTS:
    void randomInputLeavesEveryLevelWhole()
    {
        App app;
        app.window.activateWindow();
        QVERIFY(QTest::qWaitForWindowActive(&app.window, 60'000));
        app.services.preferences.set(preference::pauseWhenInactive, false);
        Monkey monkey(app, qEnvironmentVariableIntValue("GRIDCADE_SEED"));
        for (int step = 1; step <= 3000; ++step) {
            if (step % 500 == 1)
                app.workspace.quickPlay(static_cast<GameId>(step / 500 % 3));
            monkey.act();
            if (LevelTab* tab = app.window.currentTab(); tab && step % 50 == 0) {
                const QByteArray saved = levelToJson(tab->document().level());
                const Level read = must(parseLevel(saved)).level;
                // A failure then shows the line that differs.
                QCOMPARE(levelToJson(read).split('\n'), saved.split('\n'));
                QVERIFY(read.game() != GameId::Life || read.content == tab->document().level().content);
            }
        }
    }
};

QTEST_MAIN(MonkeyTest)
#include "monkey_test.moc"
