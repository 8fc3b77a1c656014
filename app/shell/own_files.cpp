#include "app/shell/own_files.h"

namespace gridcade::app {
namespace {

Preference<QStringList> ownList()
{
    return {"files/own", {}};
}

} // namespace

QStringList ownFiles(const Preferences& preferences)
{
    QStringList paths = preferences.recentFiles() + preferences[ownList()];
    paths.removeDuplicates();
    return paths;
}

void addOwnFile(Preferences& preferences, const QString& path)
{
    constexpr int mostListed = 1000;
    // Another copy of the app may have added to the list.
    preferences.flush();
    preferences.addRecentFile(path);
    QStringList paths = preferences[ownList()];
    paths.removeAll(path);
    paths.prepend(path);
    preferences.set(ownList(), paths.mid(0, mostListed));
    preferences.flush();
}

void forgetOwnFile(Preferences& preferences, const QString& path)
{
    preferences.flush();
    QStringList own = preferences[ownList()];
    own.removeAll(path);
    preferences.set(ownList(), own);
    QStringList recent = preferences.recentFiles();
    recent.removeAll(path);
    preferences.clearRecentFiles();
    while (!recent.isEmpty())
        preferences.addRecentFile(recent.takeLast());
}

} // namespace gridcade::app
