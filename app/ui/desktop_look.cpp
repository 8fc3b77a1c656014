#include "app/ui/desktop_look.h"

#include <QDBusConnection>
#include <QDBusMetaType>
#include <QDBusPendingReply>
#include <QDBusServiceWatcher>

namespace gridcade::app {
namespace {

constexpr auto portalService = "org.freedesktop.portal.Desktop";
constexpr auto portalPath = "/org/freedesktop/portal/desktop";
constexpr auto portalSettings = "org.freedesktop.portal.Settings";
constexpr auto appearanceGroup = "org.freedesktop.appearance";
/// Debian 12's portal has no contrast among its appearance settings, but passes on GNOME's own.
constexpr auto gnomeAccessGroup = "org.gnome.desktop.a11y.interface";

} // namespace

DesktopLook::DesktopLook(QObject* parent) : QObject(parent)
{
    QDBusConnection bus = QDBusConnection::sessionBus();
    if (!bus.isConnected())
        return;
    qDBusRegisterMetaType<decltype(m_groups)>();
    // Qt 6.4 refuses the slot unless it already knows this type by name.
    qRegisterMetaType<QDBusVariant>();
    bus.connect(portalService, portalPath, portalSettings, "SettingChanged", this,
                SLOT(takeSetting(QString, QString, QDBusVariant)));
    const auto* watcher =
        new QDBusServiceWatcher(portalService, bus, QDBusServiceWatcher::WatchForRegistration, this);
    connect(watcher, &QDBusServiceWatcher::serviceRegistered, this, &DesktopLook::askPortal);
    askPortal();
}

void DesktopLook::askPortal()
{
    m_groups.clear();
    QDBusMessage question =
        QDBusMessage::createMethodCall(portalService, portalPath, portalSettings, "ReadAll");
    question << QStringList{appearanceGroup, gnomeAccessGroup};
    auto* call = new QDBusPendingCallWatcher(QDBusConnection::sessionBus().asyncCall(question), this);
    connect(call, &QDBusPendingCallWatcher::finished, this, [this, call] {
        call->deleteLater();
        const QDBusPendingReply<decltype(m_groups)> reply = *call;
        if (!reply.isValid())
            return;
        // A change may overtake the answer, and is then the newer of the two.
        auto groups = reply.value();
        for (const auto& [group, changes] : m_groups.asKeyValueRange())
            groups[group].insert(changes);
        m_groups = groups;
        Q_EMIT changed();
    });
}

void DesktopLook::takeSetting(const QString& group, const QString& key, const QDBusVariant& value)
{
    if (group != appearanceGroup && group != gnomeAccessGroup)
        return;
    m_groups[group][key] = value.variant();
    Q_EMIT changed();
}

std::optional<bool> DesktopLook::wantsDark() const
{
    constexpr uint prefersDark = 1;
    constexpr uint prefersLight = 2;
    const uint scheme = m_groups.value(appearanceGroup).value("color-scheme").toUInt();
    if (scheme != prefersDark && scheme != prefersLight)
        return std::nullopt;
    return scheme == prefersDark;
}

bool DesktopLook::wantsHighContrast() const
{
    return m_groups.value(appearanceGroup).value("contrast").toUInt() == 1 ||
           m_groups.value(gnomeAccessGroup).value("high-contrast").toBool();
}

} // namespace gridcade::app
