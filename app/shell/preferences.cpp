#include "app/shell/preferences.h"

#include <QStandardPaths>

namespace gridcade::app {
namespace {

constexpr auto recentKey = "files/recent";
constexpr auto lastPlayedKey = "files/lastPlayed";
constexpr auto geometryKey = "window/geometry";

} // namespace

Preferences::Preferences()
    : m_settings(QStandardPaths::writableLocation(QStandardPaths::GenericConfigLocation) +
                     "/gridcade/settings.ini",
                 QSettings::IniFormat)
{
}

void Preferences::store(const char* key, const QVariant& value)
{
    m_settings.setValue(key, value);
    Q_EMIT changed();
}

QStringList Preferences::recentFiles() const
{
    return m_settings.value(recentKey).toStringList();
}

void Preferences::addRecentFile(const QString& path)
{
    constexpr int mostRecent = 10;
    QStringList paths = recentFiles();
    paths.removeAll(path);
    paths.prepend(path);
    store(recentKey, paths.mid(0, mostRecent));
}

void Preferences::clearRecentFiles()
{
    store(recentKey, QStringList());
}

QString Preferences::lastPlayed() const
{
    return m_settings.value(lastPlayedKey).toString();
}

void Preferences::setLastPlayed(const QString& what)
{
    store(lastPlayedKey, what);
}

QByteArray Preferences::windowGeometry() const
{
    return m_settings.value(geometryKey).toByteArray();
}

void Preferences::setWindowGeometry(const QByteArray& geometry)
{
    store(geometryKey, geometry);
}

} // namespace gridcade::app
