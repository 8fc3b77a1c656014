#pragma once

#include <QDBusConnection>
#include <QDBusVirtualObject>
#include <QProcess>

namespace gridcade::test {

/// Call before the process starts. It then ends even if the test crashes.
void endWithTheTest(QProcess& process);

/// A session bus of the test's own, with stand-ins for the settings portal and for the service that says
/// where the accessibility bus is. That is this same bus. Make it before anything uses the session bus.
class MockDesktop final : public QDBusVirtualObject {
public:
    MockDesktop();
    ~MockDesktop() override;

    const QString& address() const { return m_address; }
    void runPortal(bool runs);
    /// A portal that runs tells of the change.
    void changeSetting(const QString& group, const QString& key, const QVariant& value);

    QString introspect(const QString& /*path*/) const override { return {}; }
    bool handleMessage(const QDBusMessage& message, const QDBusConnection& connection) override;

private:
    QProcess m_daemon;
    QString m_address;
    QDBusConnection m_bus{QString()};
    QMap<QString, QVariantMap> m_settings;
};

} // namespace gridcade::test
