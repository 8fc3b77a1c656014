#pragma once

#include <QDBusVariant>
#include <QObject>
#include <QVariantMap>
#include <optional>

namespace gridcade::app {

/// What the desktop's settings portal says of dark colours and high contrast. Nothing waits for the portal,
/// and without one the desktop has no wishes.
class DesktopLook final : public QObject {
    Q_OBJECT
public:
    explicit DesktopLook(QObject* parent);

    /// Returns nothing if the desktop does not mind.
    std::optional<bool> wantsDark() const;
    bool wantsHighContrast() const;

Q_SIGNALS:
    void changed();

private Q_SLOTS:
    void takeSetting(const QString& group, const QString& key, const QDBusVariant& value);

private:
    void askPortal();

    QMap<QString, QVariantMap> m_groups;
};

} // namespace gridcade::app
