#include "app/life/lab/library_tree.h"

#include "app/life/drawing/life_painter.h"
#include "app/ui/icons.h"
#include "app/ui/widgets.h"

#include <QDir>

namespace gridcade::app {
namespace {

constexpr int itemRole = Qt::UserRole;
constexpr int brushRole = Qt::UserRole + 1;
constexpr int shelfRole = Qt::UserRole + 2;
constexpr int ownFolderRole = Qt::UserRole + 3;
constexpr int rowPictureSide = 40;

} // namespace

LibraryTree::LibraryTree(PatternLibrary& library) : m_library(library)
{
    setObjectName("library");
    setAccessibleName(tr("Patterns"));
    setHeaderHidden(true);
    setIndentation(12);
    setIconSize({rowPictureSide, rowPictureSide});
    setExpandsOnDoubleClick(false);
    setVerticalScrollMode(ScrollPerPixel);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setFocusPolicy(Qt::TabFocus);
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);

    const auto toggle = [](QTreeWidgetItem* row) { row->setExpanded(!row->isExpanded()); };
    connect(this, &QTreeWidget::itemClicked, this, toggle);
    connect(this, &QTreeWidget::itemExpanded, this, [this](const QTreeWidgetItem* shelf) {
        m_openShelves << shelf->data(0, shelfRole).toString();
        drawPicturesOn(*shelf);
    });
    connect(this, &QTreeWidget::itemCollapsed, this, [this](const QTreeWidgetItem* shelf) {
        m_openShelves.remove(shelf->data(0, shelfRole).toString());
    });
    connect(&library, &PatternLibrary::itemInspected, this, &LibraryTree::showPicture);
    connect(&library, &PatternLibrary::itemsReplaced, this, [this] {
        m_pictures.clear();
        refill();
    });
}

void LibraryTree::setBrushes(std::vector<editor::PaletteEntry> brushes, QList<QIcon> pictures)
{
    m_brushes = std::move(brushes);
    m_brushPictures = std::move(pictures);
    refill();
}

void LibraryTree::search(const QString& words)
{
    m_words = words.simplified();
    refill();
}

void LibraryTree::refill()
{
    constexpr std::size_t mostFound = 100;
    m_shelves.clear();
    m_rows.clear();
    clear();
    setRootIsDecorated(m_words.isEmpty());
    if (!m_words.isEmpty()) {
        const std::vector<int> found = searchAmong(m_library.items(), m_words);
        for (const int index : std::span(found).first(std::min(found.size(), mostFound)))
            addRow(index, invisibleRootItem());
        drawPicturesOn(*invisibleRootItem());
        setCurrentItem(topLevelItem(0));
        return;
    }

    constexpr std::size_t mostInSight = 4;
    for (int brush = 0; brush < std::ssize(m_brushes); ++brush) {
        const bool isInSight = brush == 0 || m_brushes.size() <= mostInSight;
        auto* row = new QTreeWidgetItem(isInSight ? invisibleRootItem() : shelfAt({}, {tr("Other states")}),
                                        {m_brushes[brush].name});
        row->setIcon(0, m_brushPictures[brush]);
        row->setData(0, brushRole, brush);
    }
    for (int index = 0; index < std::ssize(m_library.items()); ++index) {
        const LibraryItem& item = m_library.items()[index];
        addRow(index, shelfAt(item.folder, item.shelf));
    }
    for (const QString& folder : m_library.ownFolders()) {
        QTreeWidgetItem* shelf = shelfAt(folder, {QDir(folder).dirName()});
        shelf->setData(0, ownFolderRole, folder);
        shelf->setToolTip(0, plainToolTip(folder));
    }
    for (const QString& key : m_openShelves.values()) {
        if (QTreeWidgetItem* shelf = m_shelves.value(key))
            shelf->setExpanded(true);
    }
}

QTreeWidgetItem* LibraryTree::shelfAt(const QString& folder, const QStringList& names)
{
    if (names.isEmpty())
        return invisibleRootItem();
    const QString key = folder + '\n' + names.join('/');
    if (!m_shelves.contains(key)) {
        auto* shelf = new QTreeWidgetItem(shelfAt(folder, names.first(names.size() - 1)), {names.back()});
        QFont bold = font();
        bold.setBold(true);
        shelf->setFont(0, bold);
        shelf->setData(0, shelfRole, key);
        m_shelves[key] = shelf;
    }
    return m_shelves[key];
}

void LibraryTree::addRow(int index, QTreeWidgetItem* shelf)
{
    const LibraryItem& item = m_library.items()[index];
    auto* row =
        new QTreeWidgetItem(shelf, {item.caption.isEmpty() ? item.name : item.name + '\n' + item.caption});
    row->setData(0, itemRole, index);
    row->setSizeHint(0, {0, std::max(rowPictureSide, 2 * fontMetrics().height()) + 6});
    m_rows[index] = row;
}

void LibraryTree::drawPicturesOn(const QTreeWidgetItem& shelf)
{
    for (int child = 0; child < shelf.childCount(); ++child) {
        QTreeWidgetItem* row = shelf.child(child);
        if (!row->data(0, itemRole).isValid())
            continue;
        const int index = row->data(0, itemRole).toInt();
        const LibraryItem& item = m_library.items()[index];
        if (!m_pictures.contains(index) && item.level) {
            showPicture(index, &std::get<life::Snapshot>(item.level->content));
        } else if (!m_pictures.contains(index)) {
            m_pictures[index] = themedIcon("open");
            m_library.inspectSoon(index);
        }
        row->setIcon(0, m_pictures[index]);
    }
}

void LibraryTree::showPicture(int index, const life::Snapshot* pattern)
{
    const LibraryItem& item = m_library.items()[index];
    if (pattern)
        m_pictures[index] = untinted(QPixmap::fromImage(
            pictureOf(pattern->cells, pattern->rule, qRound(rowPictureSide * devicePixelRatioF()))));
    else if (!item.isReadable)
        m_pictures[index] = themedIcon("warning");
    if (QTreeWidgetItem* row = m_rows.value(index)) {
        row->setIcon(0, m_pictures[index]);
        row->setToolTip(0, plainToolTip((item.name + '\n' + item.about).trimmed()));
    }
}

void LibraryTree::chooseItemAt(const QString& path)
{
    const auto item = std::ranges::find(m_library.items(), path, &LibraryItem::path);
    if (QTreeWidgetItem* row = m_rows.value(static_cast<int>(item - m_library.items().begin()))) {
        scrollToItem(row);
        setCurrentItem(row);
    }
}

std::optional<int> LibraryTree::chosenItem() const
{
    // The tree sends signals while it is cleared, when the library already has other items.
    const QVariant index = currentItem() && !m_rows.isEmpty() ? currentItem()->data(0, itemRole) : QVariant();
    return index.isValid() ? std::optional(index.toInt()) : std::nullopt;
}

const editor::PaletteEntry* LibraryTree::chosenBrush() const
{
    const QVariant index = currentItem() ? currentItem()->data(0, brushRole) : QVariant();
    return index.isValid() && index.toInt() < std::ssize(m_brushes) ? &m_brushes[index.toInt()] : nullptr;
}

QString LibraryTree::chosenOwnFolder() const
{
    return currentItem() ? currentItem()->data(0, ownFolderRole).toString() : QString();
}

} // namespace gridcade::app
