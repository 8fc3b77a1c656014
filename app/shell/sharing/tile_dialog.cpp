#include "app/shell/sharing/tile_dialog.h"

#include "app/ui/icons.h"
#include "app/ui/theme.h"
#include "app/ui/widgets.h"
#include "core/base/text.h"
#include "core/level/tiled/tileset_pictures.h"

#include <QBitmap>
#include <QFileInfo>
#include <QHeaderView>
#include <QListWidget>
#include <QPainter>
#include <QTreeWidget>

namespace gridcade::app {
namespace {

enum Column : std::uint8_t { TileColumn, UsesColumn, AnswerColumn };
constexpr QSize iconSize(44, 44);

QIcon iconOf(const QPixmap& picture, const QRect& area)
{
    if (picture.isNull() || (!area.isNull() && !area.intersects(picture.rect())))
        return {};
    QPixmap part = picture.copy(area);
    if (const QRect drawn = QRegion(part.mask()).boundingRect(); !drawn.isEmpty())
        part = part.copy(drawn);
    QPixmap icon(2 * iconSize);
    icon.fill(Qt::transparent);
    QRect place({}, part.size().scaled(icon.size(), Qt::KeepAspectRatio));
    place.moveCenter(icon.rect().center());
    QPainter painter(&icon);
    painter.setRenderHint(QPainter::SmoothPixmapTransform);
    painter.drawPixmap(place, part);
    painter.end();
    return untinted(icon);
}

} // namespace

TileDialog::TileDialog(const std::vector<tiled::UnknownTile>& unknown, QWidget* parent)
    : QDialog(parent), m_tiles(new QTreeWidget), m_kinds(new QListWidget),
      m_open(primaryButton("check", tr("Open the town")))
{
    setWindowTitle(tr("Tiles from Tiled"));
    listKinds();
    listTiles(unknown);
    QPushButton* cancel = textButton("close", tr("Cancel"));
    cancel->setAutoDefault(false);
    m_open->setAutoDefault(false);
    connect(m_open, &QPushButton::clicked, this, &QDialog::accept);
    connect(cancel, &QPushButton::clicked, this, &QDialog::reject);

    QVBoxLayout* column = columnOf(
        {wrappedLabel(tr(
            "This map has tiles that Gridcade does not know. Select one or more on the "
            "left, and click what they are on the right. Where a tile's name tells, a guess is filled in."))},
        this);
    column->setContentsMargins(20, 16, 20, 16);
    column->setSpacing(10);
    column->addLayout(rowOf({m_tiles, m_kinds}), 1);
    column->addLayout(rowOf({nullptr, cancel, m_open}));
    resize(scaledToText(960), scaledToText(560));
}

void TileDialog::listTiles(const std::vector<tiled::UnknownTile>& unknown)
{
    m_tiles->setAccessibleName(tr("Unknown tiles"));
    m_tiles->setHeaderLabels({tr("Tile"), tr("Uses"), tr("Becomes")});
    m_tiles->setRootIsDecorated(false);
    m_tiles->setSelectionMode(QAbstractItemView::ExtendedSelection);
    m_tiles->setIconSize(iconSize);
    m_tiles->header()->setStretchLastSection(false);
    m_tiles->header()->setSectionResizeMode(TileColumn, QHeaderView::Stretch);
    m_tiles->setColumnWidth(UsesColumn, fontMetrics().horizontalAdvance(grouped(1'000'000)) + 12);
    m_tiles->setColumnWidth(AnswerColumn, fontMetrics().horizontalAdvance("Rails over pavement?") + 12);
    for (const tiled::UnknownTile& tile : unknown) {
        const QString guess = m_kinds->item(tile.guess - tiled::leftOut)->text();
        auto* item =
            new QTreeWidgetItem(m_tiles, {tile.label, grouped(tile.uses),
                                          tile.guess == tiled::leftOut ? guess : tr("%1?").arg(guess)});
        m_chosen[tile.label] = tile.guess;
        item->setToolTip(TileColumn, plainToolTip(tile.label));
        item->setSizeHint(TileColumn, iconSize + QSize(0, 4));
    }
    // A tileset's picture is decoded once for all its tiles.
    std::map<QString, std::vector<int>> rowsByPicture;
    for (int row = 0; row < std::ssize(unknown); ++row)
        rowsByPicture[unknown[row].picture].push_back(row);
    for (const auto& [path, rows] : rowsByPicture) {
        const QPixmap picture = QFileInfo(path).isFile() ? QPixmap(path) : QPixmap();
        for (const int row : rows)
            m_tiles->topLevelItem(row)->setIcon(TileColumn, iconOf(picture, unknown[row].area));
    }
    m_tiles->setCurrentItem(m_tiles->topLevelItem(0));
}

void TileDialog::listKinds()
{
    using namespace tiled;
    m_kinds->setAccessibleName(tr("What they are"));
    m_kinds->setViewMode(QListView::IconMode);
    m_kinds->setMovement(QListView::Static);
    m_kinds->setResizeMode(QListView::Adjust);
    m_kinds->setWordWrap(true);
    m_kinds->setIconSize(iconSize);
    const QSize cell(fontMetrics().horizontalAdvance("Playground") + 14,
                     iconSize.height() + 2 * fontMetrics().height() + 6);
    m_kinds->setFixedWidth(5 * cell.width() + 30);
    const QPixmap tileset(QString(":/tiled/") + smallPicture.file);
    // In Kind's order, from leftOut.
    new QListWidgetItem(themedIcon("eraser"), tr("Leave out"), m_kinds);
    for (Kind kind = 0; kind < kindCount(); ++kind) {
        const QString name = toQString(tiled::nameOf(kind)).replace('-', ' ');
        new QListWidgetItem(iconOf(tileset, smallPicture.areaOf(tileOf(kind))),
                            name.left(1).toUpper() + name.mid(1), m_kinds);
    }
    for (int row = 0; row < m_kinds->count(); ++row)
        m_kinds->item(row)->setSizeHint(cell);
    connect(m_kinds, &QListWidget::itemClicked, this, &TileDialog::answerSelected);
    m_kinds->addAction(QString(), QKeySequence(Qt::Key_Return), this, &TileDialog::answerSelected)
        ->setShortcutContext(Qt::WidgetShortcut);
}

void TileDialog::answerSelected()
{
    const QListWidgetItem* kind = m_kinds->currentItem();
    if (!kind)
        return;
    int lastRow = 0;
    for (QTreeWidgetItem* tile : m_tiles->selectedItems()) {
        m_chosen[tile->text(TileColumn)] = tiled::leftOut + m_kinds->currentRow();
        tile->setText(AnswerColumn, kind->text());
        lastRow = std::max(lastRow, m_tiles->indexOfTopLevelItem(tile));
    }
    if (QTreeWidgetItem* next = m_tiles->topLevelItem(lastRow + 1)) {
        m_tiles->setCurrentItem(next, TileColumn,
                                QItemSelectionModel::ClearAndSelect | QItemSelectionModel::Rows);
        return;
    }
    m_open->setDefault(true);
    m_open->setFocus();
}

} // namespace gridcade::app
