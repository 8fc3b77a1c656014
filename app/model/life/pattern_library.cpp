#include "app/model/life/pattern_library.h"

#include "app/model/storage/records.h"

#include <QDir>

namespace gridcade::app {
namespace {

struct InspectedItem {
    LibraryItem item;
    std::optional<life::Snapshot> pattern;
};

} // namespace

PatternLibrary::PatternLibrary(Preferences& preferences)
    : m_preferences(preferences), m_stamps(dataFolder() + "/stamps/life")
{
}

void PatternLibrary::refresh()
{
    // What is known of the folders stays on show until they have been listed again.
    std::vector<LibraryItem> inFolders = m_items;
    std::erase_if(inFolders, [](const LibraryItem& item) { return item.folder.isEmpty(); });
    setItems(inFolders);

    const auto list = [own = ownFolders()](const std::stop_token& stop) {
        std::vector<LibraryItem> items;
        for (const QString& folder : own)
            std::ranges::move(patternsIn(folder, QDir(folder).dirName(), stop), std::back_inserter(items));
        if (const QString golly = gollysFolder(); !golly.isEmpty())
            std::ranges::move(patternsIn(golly, tr("Golly's patterns"), stop), std::back_inserter(items));
        return items;
    };
    m_listing.start(list, [this, inFolders](const std::vector<LibraryItem>& listed) {
        if (!std::ranges::equal(listed, inFolders, {}, &LibraryItem::path, &LibraryItem::path))
            setItems(listed);
    });
}

void PatternLibrary::setRule(const life::Rule& rule)
{
    if (rule.actsAsConways() == m_isUnderConways)
        return;
    m_isUnderConways = rule.actsAsConways();
    refresh();
}

void PatternLibrary::setItems(const std::vector<LibraryItem>& inFolders)
{
    m_inspecting.cancel();
    m_toInspect.clear();
    m_items.clear();
    for (const QFileInfo& file : m_stamps.files())
        m_items.push_back({.name = editor::StampFolder::stampName(file),
                           .shelf = {tr("Your stamps")},
                           .path = file.filePath(),
                           .isStamp = true});
    std::ranges::copy(builtInPatterns(m_isUnderConways), std::back_inserter(m_items));
    std::ranges::copy(inFolders, std::back_inserter(m_items));
    Q_EMIT itemsReplaced();
}

void PatternLibrary::addFolder(const QString& folder)
{
    if (!ownFolders().contains(folder))
        m_preferences.set(preference::lifeFolders, ownFolders() << folder);
    refresh();
}

void PatternLibrary::forgetFolder(const QString& folder)
{
    QStringList folders = ownFolders();
    folders.removeAll(folder);
    m_preferences.set(preference::lifeFolders, folders);
    std::erase_if(m_items, [&](const LibraryItem& item) { return item.folder == folder; });
    refresh();
}

void PatternLibrary::inspectSoon(int index)
{
    m_toInspect.push_back(index);
    if (!m_inspecting.isRunning())
        inspectNext();
}

void PatternLibrary::inspectNext()
{
    if (m_toInspect.empty())
        return;
    const int index = m_toInspect.front();
    m_toInspect.pop_front();
    const auto read = [item = m_items[index]](const std::stop_token& /*stop*/) {
        InspectedItem inspected{item};
        inspected.pattern = inspect(inspected.item);
        return inspected;
    };
    m_inspecting.start(read, [this, index](const InspectedItem& inspected) {
        m_items[index] = inspected.item;
        Q_EMIT itemInspected(index, inspected.pattern ? &*inspected.pattern : nullptr);
        if (!m_inspecting.isRunning())
            inspectNext();
    });
}

void PatternLibrary::load(int index, const std::function<void(const LoadedLevel&)>& done)
{
    const LibraryItem& item = m_items[index];
    const auto deliver = [this, done, name = item.name](Result<LoadedLevel> loaded) {
        if (!loaded) {
            Q_EMIT loadFailed(loaded.error().message());
            return;
        }
        if (loaded->level.credits.title.isEmpty())
            loaded->level.credits.title = name.section('.', 0, 0);
        done(*loaded);
    };
    m_loading.cancel();
    if (item.level)
        deliver(item.load());
    else
        m_loading.start([item](const std::stop_token& /*stop*/) { return item.load(); }, deliver);
}

} // namespace gridcade::app
