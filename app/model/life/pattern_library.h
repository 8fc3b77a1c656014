#pragma once

#include "app/model/job.h"
#include "app/model/life/library_items.h"
#include "app/model/storage/preferences.h"

namespace gridcade::app {

/// The collections of patterns, and the items of the one that is chosen. Files are read in the background.
class PatternLibrary : public QObject {
    Q_OBJECT
public:
    struct Collection {
        QString name;
        /// The well-known patterns have no folder.
        QString folder;
    };

    /// It has no items until a collection is chosen.
    explicit PatternLibrary(Preferences& preferences) : m_preferences(preferences) {}

    std::vector<Collection> collections() const;
    /// A folder that is no collection stands for the well-known patterns.
    void choose(const QString& folder);
    /// Chooses what was chosen last, in any tab.
    void chooseAsBefore();
    /// Adds one of the user's own folders to the collections, and chooses it.
    void addFolder(const QString& folder);
    /// Takes the chosen folder off the list, and leaves its files alone.
    void forgetFolder();

    const QString& folder() const { return m_folder; }
    bool isOwnFolder() const;
    /// Returns whether the folder's files are still being listed.
    bool isListing() const { return m_isListing; }
    const std::vector<LibraryItem>& items() const { return m_items; }

    /// Calls `done` with the item's level, or emits loadFailed(). A file is read in the background, and any
    /// earlier load is cancelled.
    void load(int index, const std::function<void(const LoadedLevel&)>& done);
    void cancelLoad() { m_loading.cancel(); }

Q_SIGNALS:
    void collectionChosen();
    void itemsReplaced();
    /// An item's sentence is now known. The pattern is null if it was not read. The library keeps no
    /// patterns of files, since a folder may hold thousands.
    void itemInspected(int index, const gridcade::life::Snapshot* pattern);
    void loadFailed(const QString& message);

private:
    bool isCollection(const QString& folder) const;
    void setItems(std::vector<LibraryItem> items);
    void inspectFrom(std::size_t first);

    Preferences& m_preferences;
    QString m_folder;
    bool m_isListing = false;
    std::vector<LibraryItem> m_items;
    Job m_browsing;
    Job m_loading;
};

} // namespace gridcade::app
