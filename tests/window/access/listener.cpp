#include "tests/window/access/listener.h"

#include "tests/support/support.h"
#include "tests/window/access/mock_desktop.h"

#include <QDBusArgument>
#include <QDBusConnectionInterface>

namespace gridcade::test {
namespace {

constexpr auto registry = "org.a11y.atspi.Registry";
constexpr auto accessible = "org.a11y.atspi.Accessible";
constexpr auto table = "org.a11y.atspi.Table";
constexpr auto rootPath = "/org/a11y/atspi/accessible/root";
/// These are AT-SPI's numbers.
constexpr uint tableRole = 55;
constexpr uint cellRole = 56;
constexpr uint notificationRole = 101;
constexpr uint showingState = 1U << 25;
/// A check box, a combo box, a list, a button, a slider, a spin box, a table and a text field.
constexpr std::array<uint, 8> controlRoles{7, 11, 31, 43, 51, 52, tableRole, 61};

void pressKey(const QString& key)
{
    if (const Run run = runProgram("xdotool", {"key", key}); run.exitCode != 0)
        throw std::runtime_error(run.errors.toStdString());
}

/// Returns the name on the bus and the path that a reference to an object holds.
std::pair<QString, QString> addressIn(const QVariant& reference)
{
    QString service;
    QDBusObjectPath path;
    const auto fields = reference.value<QDBusArgument>();
    fields.beginStructure();
    fields >> service >> path;
    fields.endStructure();
    return {service, path.path()};
}

} // namespace

Listener::Listener(const QString& busAddress, const QStringList& arguments)
    : m_bus(QDBusConnection::connectToBus(busAddress, "listener"))
{
    endWithTheTest(m_registry);
    endWithTheTest(m_program);
    m_registry.start("env", {"AT_SPI_BUS_ADDRESS=" + busAddress, sourcePath("tests/window/run-tool.sh"),
                             "at-spi2-registryd"});
    await([this] { return m_bus.interface()->isServiceRegistered(registry).value(); },
          "AT-SPI's registry, which ./dev test fetches");
    // Qt sends only the events that somebody has asked for. Orca asks for these among others.
    for (const char* event : {"Object:StateChanged:Showing", "Object:StateChanged:Focused"})
        m_bus.call(
            QDBusMessage::createMethodCall(registry, "/org/a11y/atspi/registry", registry, "RegisterEvent")
            << event);
    m_bus.connect({}, {}, "org.a11y.atspi.Event.Object", "StateChanged", this,
                  SLOT(takeStateChange(QDBusMessage)));

    m_program.setProcessChannelMode(QProcess::ForwardedChannels);
    m_program.start(programPath("gridcade"), arguments + QStringList{"--no-sound", "-platform", "xcb"});
    await(
        [] {
            return runProgram("xdotool", {"getactivewindow", "getwindowname"}).out.contains("Gridcade");
        },
        "the window");
    // The registry lists the program once it is ready to speak.
    m_service = registry;
    await([this] { return propertyOf(rootPath, accessible, "ChildCount").toInt() > 0; },
          "the program to register");
    m_service = addressIn(call(rootPath, accessible, "GetChildAtIndex", {0})).first;
}

Listener::~Listener()
{
    for (QProcess* process : {&m_program, &m_registry}) {
        process->kill();
        process->waitForFinished();
    }
    QDBusConnection::disconnectFromBus("listener");
}

void Listener::takeStateChange(const QDBusMessage& signal)
{
    const QString state = signal.arguments().value(0).toString();
    if (signal.arguments().value(1).toInt() == 0)
        return;
    if (state == "focused")
        m_focus = signal.path();
    else if (state == "showing")
        m_shown << signal.path();
}

void Listener::await(const std::function<bool()>& condition, const QString& what) const
{
    // Qt's wait asks once more after it has succeeded.
    bool isMet = false;
    if (!QTest::qWaitFor([&] { return isMet = isMet || condition(); }, 30'000))
        throw std::runtime_error(
            ("still waiting for " + what + ", having heard: " + m_transcript.join(" | ")).toStdString());
}

QString Listener::hear(const QString& key, const QString& words)
{
    if (!key.isEmpty())
        pressKey(key);
    const auto isHeard = [&] {
        while (!m_shown.isEmpty()) {
            const QString path = m_shown.takeFirst();
            if (roleOf(path) != notificationRole)
                continue;
            m_transcript << textOf(path, "Name");
            if (m_transcript.back().contains(words))
                return true;
        }
        return false;
    };
    await(isHeard, "an announcement of " + words);
    return m_transcript.back();
}

QStringList Listener::controlsIn(const QString& path) const
{
    QStringList controls;
    for (int index = 0; index < propertyOf(path, accessible, "ChildCount").toInt(); ++index) {
        const QString child = addressIn(call(path, accessible, "GetChildAtIndex", {index})).second;
        if ((qdbus_cast<QList<uint>>(call(child, accessible, "GetState")).value(0) & showingState) == 0)
            continue;
        if (std::ranges::count(controlRoles, roleOf(child)) > 0)
            controls << child;
        else
            controls << controlsIn(child);
    }
    return controls;
}

QStringList Listener::namesOfControls() const
{
    QStringList names;
    for (const QString& control : controlsIn(rootPath))
        names << textOf(control, "Name");
    return names;
}

void Listener::press(const QString& name) const
{
    for (const QString& control : controlsIn(rootPath)) {
        if (textOf(control, "Name") == name) {
            call(control, "org.a11y.atspi.Action", "DoAction", {0});
            return;
        }
    }
    throw std::runtime_error("no control is called " + name.toStdString());
}

void Listener::awaitFocus(const QString& words)
{
    await([&] { return !m_focus.isEmpty() && textOf(m_focus, "Name").contains(words); },
          "the focus to reach " + words);
}

QList<QStringList> Listener::readTable() const
{
    if (roleOf(m_focus) != tableRole)
        throw std::runtime_error("the focus is not on a table");
    QList<QStringList> rows(propertyOf(m_focus, table, "NRows").toInt());
    const int columns = propertyOf(m_focus, table, "NColumns").toInt();
    for (int row = 0; row < rows.size(); ++row) {
        for (int column = 0; column < columns; ++column) {
            const QString cell = addressIn(call(m_focus, table, "GetAccessibleAt", {row, column})).second;
            const QVariant index = call(cell, accessible, "GetIndexInParent");
            if (roleOf(cell) != cellRole || call(m_focus, table, "GetRowAtIndex", {index}) != row ||
                call(m_focus, table, "GetColumnAtIndex", {index}) != column)
                throw std::runtime_error("a cell does not know its place in the table");
            rows[row] << textOf(cell, "Name");
        }
    }
    return rows;
}

QVariant Listener::call(const QString& path, const QString& interface, const QString& method,
                        const QVariantList& arguments) const
{
    QDBusMessage message = QDBusMessage::createMethodCall(m_service, path, interface, method);
    message.setArguments(arguments);
    // An object may be gone by the time that it is asked.
    const QDBusMessage reply = m_bus.call(message);
    return reply.type() == QDBusMessage::ReplyMessage ? reply.arguments().value(0) : QVariant();
}

QVariant Listener::propertyOf(const QString& path, const QString& interface, const QString& name) const
{
    return call(path, "org.freedesktop.DBus.Properties", "Get", {interface, name})
        .value<QDBusVariant>()
        .variant();
}

QString Listener::textOf(const QString& path, const QString& name) const
{
    return propertyOf(path, accessible, name).toString();
}

uint Listener::roleOf(const QString& path) const
{
    return call(path, accessible, "GetRole").toUInt();
}

} // namespace gridcade::test
