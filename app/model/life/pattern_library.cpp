#include "app/model/life/pattern_library.h"

#include <QDir>

namespace gridcade::app {
namespace {

const Preference<QString> lastCollection{"life/shelf", {}};

struct InspectedItem {
    LibraryItem item;
    std::optional<life::Snapshot> pattern;
};

} // namespace

std::vector<PatternLibrary::Collection> PatternLibrary::collections() const
{
    std::vector<Collection> all{{tr("Well-known patterns"), {}}};
    if (const QString golly = gollysFolder(); !golly.isEmpty())
        all.push_back({tr("Golly's patterns"), golly});
    for (const QString& folder : m_preferences[preference::lifeFolders])
        all.push_back({QDir(folder).dirName(), folder});
    return all;
}

bool PatternLibrary::isCollection(const QString& folder) const
{
    return std::ranges::count(collections(), folder, &Collection::folder) > 0;
}

bool PatternLibrary::isOwnFolder() const
{
    return m_preferences[preference::lifeFolders].contains(m_folder);
}

void PatternLibrary::choose(const QString& folder)
{
    m_browsing.cancel();
    m_folder = isCollection(folder) ? folder : QString();
    m_isListing = !m_folder.isEmpty();
    m_preferences.set(lastCollection, m_folder);
    Q_EMIT collectionChosen();
    if (m_folder.isEmpty()) {
        setItems(wellKnownPatterns());
        return;
    }
    setItems({});
    m_browsing.start([folder = m_folder](const std::stop_token& stop) { return patternsIn(folder, stop); },
                     [this](const std::vector<LibraryItem>& items) {
                         m_isListing = false;
                         setItems(items);
                         inspectFrom(0);
                     });
}

void PatternLibrary::chooseAsBefore()
{
    choose(m_preferences[lastCollection]);
}

void PatternLibrary::addFolder(const QString& folder)
{
    if (!isCollection(folder))
        m_preferences.set(preference::lifeFolders, m_preferences[preference::lifeFolders] << folder);
    choose(folder);
}

void PatternLibrary::forgetFolder()
{
    QStringList folders = m_preferences[preference::lifeFolders];
    folders.removeAll(m_folder);
    m_preferences.set(preference::lifeFolders, folders);
    choose({});
}

void PatternLibrary::setItems(std::vector<LibraryItem> items)
{
    m_items = std::move(items);
    Q_EMIT itemsReplaced();
}

void PatternLibrary::inspectFrom(std::size_t first)
{
    // Reading a few files at a time makes the pictures appear from the top down.
    constexpr std::size_t batchSize = 16;
    if (first >= m_items.size())
        return;
    const auto batch = std::span(m_items).subspan(first, std::min(batchSize, m_items.size() - first));
    const auto inspectBatch = [items = std::vector(batch.begin(), batch.end())](const std::stop_token& stop) {
        std::vector<InspectedItem> inspected;
        for (std::size_t i = 0; i < items.size() && !stop.stop_requested(); ++i) {
            InspectedItem& next = inspected.emplace_back(InspectedItem{items[i]});
            next.pattern = inspect(next.item);
        }
        return inspected;
    };
    m_browsing.start(inspectBatch, [this, first](const std::vector<InspectedItem>& inspected) {
        for (std::size_t i = 0; i < inspected.size(); ++i) {
            const auto& [item, pattern] = inspected[i];
            m_items[first + i] = item;
            Q_EMIT itemInspected(static_cast<int>(first + i), pattern ? &*pattern : nullptr);
        }
        inspectFrom(first + batchSize);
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
