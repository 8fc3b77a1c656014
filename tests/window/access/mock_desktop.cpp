#include "tests/window/access/mock_desktop.h"

#include "tests/support/support.h"

#include <QDBusMessage>
#include <QDBusMetaType>
#include <csignal>
#include <sys/prctl.h>

namespace gridcade::test {
namespace {

constexpr auto portal = "org.freedesktop.portal.Desktop";

} // namespace

void endWithTheTest(QProcess& process)
{
    process.setChildProcessModifier([] { prctl(PR_SET_PDEATHSIG, SIGKILL); });
}

MockDesktop::MockDesktop()
{
    endWithTheTest(m_daemon);
    m_daemon.start("dbus-daemon", {"--nofork", "--print-address",
                                   "--config-file=" + sourcePath("tests/window/access/private-bus.conf")});
    if (!m_daemon.waitForReadyRead())
        throw std::runtime_error("dbus-daemon did not start. ./dev test installs it.");
    m_address = QString::fromUtf8(m_daemon.readLine()).trimmed();
    qputenv("DBUS_SESSION_BUS_ADDRESS", m_address.toUtf8());
    qunsetenv("AT_SPI_BUS_ADDRESS");

    qDBusRegisterMetaType<decltype(m_settings)>();
    m_bus = QDBusConnection::connectToBus(m_address, "desktop");
    m_bus.registerVirtualObject("/org", this, QDBusConnection::SubPath);
    m_bus.registerService("org.a11y.Bus");
}

MockDesktop::~MockDesktop()
{
    QDBusConnection::disconnectFromBus("desktop");
    m_daemon.terminate();
    m_daemon.waitForFinished();
}

void MockDesktop::runPortal(bool runs)
{
    if (runs)
        m_bus.registerService(portal);
    else
        m_bus.unregisterService(portal);
}

void MockDesktop::changeSetting(const QString& group, const QString& key, const QVariant& value)
{
    m_settings[group][key] = value;
    m_bus.send(QDBusMessage::createSignal("/org/freedesktop/portal/desktop",
                                          "org.freedesktop.portal.Settings", "SettingChanged")
               << group << key << QVariant::fromValue(QDBusVariant(value)));
}

bool MockDesktop::handleMessage(const QDBusMessage& message, const QDBusConnection& connection)
{
    if (message.member() == "ReadAll")
        return connection.send(message.createReply(QVariant::fromValue(m_settings)));
    if (message.member() == "GetAddress")
        return connection.send(message.createReply(m_address));
    // The only properties that Qt asks for say whether a screen reader runs.
    if (message.member() == "Get" && message.path() == "/org/a11y/bus")
        return connection.send(message.createReply(QVariant::fromValue(QDBusVariant(true))));
    return false;
}

} // namespace gridcade::test
