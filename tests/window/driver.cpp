#include "tests/window/driver.h"

#include "tests/support/support.h"

#include <QApplication>
#include <QListWidget>
#include <QWindow>

namespace gridcade::test {
namespace {

QStringList moveTo(const QWidget& widget, QPoint point)
{
    const QPoint global = widget.mapToGlobal(point);
    return {"mousemove", QString::number(global.x()), QString::number(global.y())};
}

void waitFor(const std::function<bool()>& condition, const char* what)
{
    if (!QTest::qWaitFor([&] { return condition(); }, 20'000))
        throw std::runtime_error(std::string("still waiting for ") + what);
}

} // namespace

Driver::Driver() : Parts(1, true)
{
    window.show();
    activate(window);
}

void Driver::xdotool(const QStringList& arguments)
{
    if (const Run run = runProgram("xdotool", arguments); run.exitCode != 0)
        throw std::runtime_error(run.errors.toStdString());
    // A round trip to the server, so that all it has sent has arrived.
    QGuiApplication::sync();
    QTest::qWait(60);
}

void Driver::activate(const QWidget& other)
{
    waitFor([&] { return other.windowHandle()->isExposed(); }, "a window to show");
    xdotool({"windowactivate", QString::number(other.winId())});
    waitFor([&] { return other.isActiveWindow(); }, "a window to come to the front");
}

app::LevelTab& Driver::tab() const
{
    waitFor([this] { return window.currentTab() != nullptr; }, "a level");
    return *window.currentTab();
}

void Driver::keys(const QString& keys)
{
    for (const QString& key : keys.split(' '))
        xdotool({"key", key});
}

QStringList Driver::clickOn(const QWidget& widget, QPoint point)
{
    return moveTo(widget, point) + QStringList{"click", "1"};
}

void Driver::click(const QString& widgetName)
{
    const QWidget& widget = widgetNamed(window, widgetName);
    xdotool(clickOn(widget, widget.rect().center()));
}

void Driver::pick(const QString& paletteName)
{
    auto& palette = static_cast<QListWidget&>(widgetNamed(window, "palette"));
    // A group's heading may have the same name as one of its entries, and comes before it.
    const auto matches = palette.findItems(paletteName, Qt::MatchExactly);
    if (matches.isEmpty())
        throw std::runtime_error("the palette has no " + paletteName.toStdString());
    const QListWidgetItem* item = matches.back();
    palette.scrollToItem(item);
    xdotool(clickOn(*palette.viewport(), palette.visualItemRect(item).center()));
}

void Driver::drag(Cell from, Cell to)
{
    const app::Canvas& canvas = tab().canvas();
    const auto over = [&](Cell cell) {
        return moveTo(canvas, canvas.outline(cell).boundingRect().center().toPoint());
    };
    xdotool(over(from) << "mousedown"
                       << "1" << over(to) << "mouseup"
                       << "1");
}

void Driver::throughDialog(const QString& opening, const std::function<QStringList(QWidget&)>& answer)
{
    // The dialog runs its own event loop, so the answer has to come from a timer.
    bool answered = false;
    QTimer poll;
    QObject::connect(&poll, &QTimer::timeout, &poll, [&] {
        if (QWidget* dialog = QApplication::activeModalWidget(); dialog && dialog->isActiveWindow()) {
            poll.stop();
            // No waiting here: a dialog that closes inside this call leaves Qt with no active window.
            runProgram("xdotool", answer(*dialog));
            answered = true;
        }
    });
    poll.start(50);
    keys(opening);
    waitFor([&] { return answered && window.isActiveWindow(); }, "a dialog");
}

void Driver::throughFileDialog(const QString& opening, const QString& path)
{
    throughDialog(opening, [&](QWidget&) {
        keys("ctrl+a");
        xdotool({"type", path});
        return QStringList{"key", "Return"};
    });
}

} // namespace gridcade::test
