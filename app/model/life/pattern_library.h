#pragma once

#include "app/model/job.h"
#include "app/model/life/library_items.h"
#include "app/model/storage/preferences.h"
#include "editor/documents/stamp_folder.h"

#include <deque>

namespace gridcade::app {

/// All that can be put on the board: the user's stamps, the built-in patterns, and the files of some folders.
/// Folders are listed, and files are read, in the background.
class PatternLibrary : public QObject {
    Q_OBJECT
public:
    /// It has no items until it is first refreshed.
    explicit PatternLibrary(Preferences& preferences);

    void refresh();
    /// Tells it the rule that its patterns would be put down in.
    void setRule(const life::Rule& rule);
    const std::vector<LibraryItem>& items() const { return m_items; }
    /// Returns the user's own folders, which have a shelf even if they hold no pattern.
    QStringList ownFolders() const { return m_preferences[preference::lifeFolders]; }
    void addFolder(const QString& folder);
    /// Takes the folder off the list, and leaves its files alone.
    void forgetFolder(const QString& folder);
    const editor::StampFolder& stamps() const { return m_stamps; }

    /// Has the item's file read, for its picture and its sentence.
    void inspectSoon(int index);
    /// Calls `done` with the item's level, or emits loadFailed(). Any earlier load is cancelled.
    void load(int index, const std::function<void(const LoadedLevel&)>& done);
    void cancelLoad() { m_loading.cancel(); }

Q_SIGNALS:
    void itemsReplaced();
    /// An item's sentence is now known. The pattern is null if it was not read. The library keeps no
    /// patterns of files, since a folder may hold thousands.
    void itemInspected(int index, const gridcade::life::Snapshot* pattern);
    void loadFailed(const QString& message);

private:
    void setItems(const std::vector<LibraryItem>& inFolders);
    void inspectNext();

    Preferences& m_preferences;
    editor::StampFolder m_stamps;
    std::vector<LibraryItem> m_items;
    bool m_isUnderConways = true;
    std::deque<int> m_toInspect;
    Job m_listing;
    Job m_inspecting;
    Job m_loading;
};

} // namespace gridcade::app
