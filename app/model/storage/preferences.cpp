#include "app/model/storage/preferences.h"

#include <QStandardPaths>

namespace gridcade::app {
namespace {

constexpr auto recentKey = "files/recent";
constexpr auto ownKey = "files/own";
constexpr auto lastPlayedKey = "files/lastPlayed";
constexpr auto geometryKey = "window/geometry";

QStringList without(QStringList paths, const QString& path)
{
    paths.removeAll(path);
    return paths;
}

QStringList withFirst(const QStringList& paths, const QString& path, int most)
{
    return (QStringList{path} + without(paths, path)).mid(0, most);
}

} // namespace

Preferences::Preferences()
    : m_settings(QStandardPaths::writableLocation(QStandardPaths::GenericConfigLocation) +
                 "/gridcade/settings.ini")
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
    store(recentKey, withFirst(recentFiles(), path, mostRecent));
}

void Preferences::clearRecentFiles()
{
    store(recentKey, QStringList());
}

QStringList Preferences::ownFiles() const
{
    QStringList paths = recentFiles() + m_settings.value(ownKey).toStringList();
    paths.removeDuplicates();
    return paths;
}

bool Preferences::hasSaved(const QString& path) const
{
    return m_settings.value(ownKey).toStringList().contains(path);
}

void Preferences::addOwnFile(const QString& path)
{
    m_settings.sync();
    addRecentFile(path);
    listAmongOwnFiles(path);
}

void Preferences::listAmongOwnFiles(const QString& path)
{
    constexpr int mostListed = 1000;
    // Another copy of the app may have added to the list.
    m_settings.sync();
    store(ownKey, withFirst(m_settings.value(ownKey).toStringList(), path, mostListed));
    m_settings.sync();
}

void Preferences::forgetOwnFile(const QString& path)
{
    m_settings.sync();
    for (const char* key : {recentKey, ownKey})
        store(key, without(m_settings.value(key).toStringList(), path));
    m_settings.sync();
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
