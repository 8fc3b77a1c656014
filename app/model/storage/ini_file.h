#pragma once

#include "core/base/error.h"

#include <QTimer>
#include <QVariantMap>

namespace gridcade::app {

/// Stores values by key, in QSettings' format. QSettings itself leaves an empty file when the disk is full.
class IniFile : public QObject {
    Q_OBJECT
public:
    explicit IniFile(QString path);
    ~IniFile() override;

    QVariant value(const QString& key) const { return m_values.value(key); }
    /// The value is written once the event loop is idle. After a failure, that is tried again with the next
    /// change.
    void setValue(const QString& key, const QVariant& value);
    /// Writes the changes now, and takes in those of other copies of the app.
    void sync();

Q_SIGNALS:
    /// Is emitted for a damaged file, and once for a run of failed writes.
    void fileErrorOccurred(const QString& message);

private:
    Result<void> write();

    QString m_path;
    QVariantMap m_values;
    QVariantMap m_unwritten;
    QTimer m_soon;
    bool m_isFailing = false;
};

} // namespace gridcade::app
