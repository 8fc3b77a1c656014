#include "app/shell/sharing/thumbnail_list.h"

#include "app/model/packs.h"
#include "app/shell/home/game_card.h"
#include "app/shell/sharing/sharing.h"
#include "app/ui/widgets.h"
#include "core/level/advice.h"

#include <QDrag>
#include <QDropEvent>
#include <QGuiApplication>
#include <QMimeData>
#include <QPainter>
#include <QScrollBar>

namespace gridcade::app {
namespace {

/// A town nearly always has some advice, but a board gets it only if it cannot be won.
QString warningForThumbnail(const Level& level)
{
    std::vector<Problem> found = problems(level);
    if (found.empty() && level.game() == GameId::Daleks)
        found = adviceOn(level);
    return found.empty() ? QString() : found.front().text;
}

} // namespace

ThumbnailList::ThumbnailList(ThumbnailDelegate::Shape shape, const Services& services)
    : m_services(services), m_delegate(new ThumbnailDelegate(shape, this)),
      m_hasCards(shape == ThumbnailDelegate::Shape::Card)
{
    setItemDelegate(m_delegate);
    setFlow(m_hasCards ? LeftToRight : TopToBottom);
    setWrapping(m_hasCards);
    setResizeMode(Adjust);
    setVerticalScrollMode(ScrollPerPixel);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setSelectionMode(ExtendedSelection);
    setEditTriggers(NoEditTriggers);
    setDragDropMode(m_hasCards ? DragDrop : DragOnly);
    viewport()->setAcceptDrops(m_hasCards);
    viewport()->setAttribute(Qt::WA_Hover);
    connect(this, &QListWidget::itemDoubleClicked, this, &ThumbnailList::chosen);
    connect(this, &QListWidget::itemChanged, this, [this](QListWidgetItem* changed) {
        const int index = row(changed);
        Q_EMIT renamed(index, changed->text());
        fillItem(index);
    });
    connect(&m_proofs, &Proofs::proved, this, &ThumbnailList::fillItems);
}

void ThumbnailList::setThumbnails(std::vector<Thumbnail> thumbnails)
{
    m_thumbnails = std::move(thumbnails);
    // The items are used again, since one of them may be in the middle of being renamed.
    while (count() > std::ssize(m_thumbnails))
        delete takeItem(count() - 1);
    while (count() < std::ssize(m_thumbnails)) {
        auto* added = new QListWidgetItem;
        added->setFlags(added->flags() | Qt::ItemIsEditable);
        addItem(added);
    }
    fillItems();
}

void ThumbnailList::fillItems()
{
    for (int index = 0; index < count(); ++index)
        fillItem(index);
    viewport()->update();
}

void ThumbnailList::fillItem(int row)
{
    const QSignalBlocker quiet(this);
    const Thumbnail& thumbnail = m_thumbnails[row];
    const auto found = m_looks.find(thumbnail.level);
    const Look look = found == m_looks.end() ? Look() : found->second;
    const QString note = look.warning.isEmpty() ? thumbnail.note : look.warning;
    QListWidgetItem& shown = *item(row);
    shown.setText(thumbnail.title);
    const bool isProved = m_proofs.holds(look.claim);
    const QString about = isProved ? note + '\n' + tr("Its author has proved that it can be won.") : note;
    shown.setToolTip(plainToolTip(thumbnail.title + '\n' + about));
    shown.setData(Qt::AccessibleDescriptionRole, about);
    shown.setData(ThumbnailDelegate::IsProvedRole, isProved);
    shown.setData(ThumbnailDelegate::PictureRole, look.picture);
    shown.setData(ThumbnailDelegate::NoteRole, note);
    shown.setData(ThumbnailDelegate::IsWarningRole, !look.warning.isEmpty());
    shown.setData(ThumbnailDelegate::StarsRole,
                  look.recordKey.isEmpty() ? QVariant() : m_services.records.stars(look.recordKey));
}

void ThumbnailList::drawNextInView()
{
    for (int index = 0; index < count() && !m_drawing.isRunning(); ++index) {
        const std::shared_ptr<const Level> level = m_thumbnails[index].level;
        if (m_looks.contains(level) || !visualItemRect(item(index)).intersects(viewport()->rect()))
            continue;
        const auto draw = [level, makePreview = m_services.infoOf(level->game()).makePreview,
                           ratio = devicePixelRatioF()](const std::stop_token&) {
            return Look{pictureOf(*makePreview(*level), ThumbnailDelegate::pictureSize, ratio),
                        earnsStars(*level) ? Records::keyOf(*level) : QString(), warningForThumbnail(*level),
                        Proofs::claimOf(*level)};
        };
        m_drawing.start(draw, [this, level](const Look& look) {
            m_looks[level] = look;
            const auto drawn = std::ranges::find(m_thumbnails, level, &Thumbnail::level);
            if (drawn != m_thumbnails.end())
                fillItem(static_cast<int>(drawn - m_thumbnails.begin()));
            viewport()->update();
        });
    }
}

QList<int> ThumbnailList::selectedRows() const
{
    QList<int> rows;
    for (const QModelIndex& index : selectedIndexes())
        rows << index.row();
    std::ranges::sort(rows);
    return rows;
}

void ThumbnailList::selectRows(int first, int count)
{
    setCurrentRow(first, QItemSelectionModel::NoUpdate);
    selectionModel()->select({model()->index(first, 0), model()->index(first + count - 1, 0)},
                             QItemSelectionModel::ClearAndSelect);
    scrollTo(currentIndex());
}

void ThumbnailList::finishRenaming()
{
    if (state() == EditingState)
        setFocus();
}

void ThumbnailList::paintEvent(QPaintEvent* event)
{
    QListWidget::paintEvent(event);
    QPainter painter(viewport());
    if (count() == 0) {
        painter.setPen(QGuiApplication::palette().placeholderText().color());
        painter.drawText(viewport()->rect().marginsRemoved(QMargins() + 20),
                         Qt::AlignCenter | Qt::TextWordWrap, m_textWhenEmpty);
    }
    if (!m_dropMark.isNull()) {
        painter.setRenderHint(QPainter::Antialiasing);
        painter.setPen({QGuiApplication::palette().link(), 5, Qt::SolidLine, Qt::RoundCap});
        painter.drawLine(m_dropMark);
    }
    drawNextInView();
}

void ThumbnailList::resizeEvent(QResizeEvent* event)
{
    constexpr int narrowestCard = 180;
    // Cards always leave room for the scroll bar, or its coming and going would rearrange them for ever.
    const int room = m_hasCards ? width() - 2 * frameWidth() - verticalScrollBar()->sizeHint().width() - 8
                                : viewport()->width();
    m_columns = m_hasCards ? std::max(room / narrowestCard, 1) : 1;
    setGridSize(m_delegate->sizeFor(room / m_columns, fontMetrics()));
    QListWidget::resizeEvent(event);
}

void ThumbnailList::keyPressEvent(QKeyEvent* event)
{
    // The field in which a level is renamed passes Enter on.
    if (state() == EditingState)
        return;
    const QHash<int, int> steps{
        {Qt::Key_Left, -1}, {Qt::Key_Right, 1}, {Qt::Key_Up, -m_columns}, {Qt::Key_Down, m_columns}};
    if (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter)
        Q_EMIT chosen();
    else if (m_hasCards && event->modifiers().testFlag(Qt::ControlModifier) && steps.contains(event->key()))
        Q_EMIT moveWanted(steps[event->key()]);
    else
        QListWidget::keyPressEvent(event);
}

void ThumbnailList::startDrag(Qt::DropActions /*actions*/)
{
    // The receiver asks this list for its selection, so the data is only a token.
    auto* token = new QMimeData;
    token->setData("application/x-gridcade-thumbnails", "selection");
    auto* drag = new QDrag(this);
    drag->setMimeData(token);
    const auto picture = currentIndex().data(ThumbnailDelegate::PictureRole).value<QPixmap>();
    if (!picture.isNull()) {
        drag->setPixmap(picture.scaledToWidth(picture.width() / 2, Qt::SmoothTransformation));
        drag->setHotSpot({-8, -8});
    }
    drag->exec(Qt::CopyAction);
}

std::pair<int, QLine> ThumbnailList::placeAt(QPoint point) const
{
    if (count() == 0)
        return {};
    int nearest = 0;
    for (int index = 1; index < count(); ++index) {
        const QRect card = visualItemRect(item(index));
        const bool startsRow = index % m_columns == 0;
        if (point.y() > card.bottom() || (point.y() >= card.top() && (startsRow || point.x() >= card.left())))
            nearest = index;
    }
    const QRect card = visualItemRect(item(nearest)).adjusted(2, 10, 0, -10);
    if (point.x() > card.center().x() || point.y() > visualItemRect(item(nearest)).bottom())
        return {nearest + 1, {card.topRight(), card.bottomRight()}};
    return {nearest, {card.topLeft(), card.bottomLeft()}};
}

void ThumbnailList::dragEnterEvent(QDragEnterEvent* event)
{
    event->setAccepted(qobject_cast<ThumbnailList*>(event->source()) || mayHoldLevel(*event->mimeData()));
}

void ThumbnailList::dragMoveEvent(QDragMoveEvent* event)
{
    m_dropMark = placeAt(event->position().toPoint()).second;
    viewport()->update();
    startAutoScroll();
    // It is always a copy, since accepting a move would let a file manager delete the original.
    event->setDropAction(Qt::CopyAction);
    event->accept();
}

void ThumbnailList::dragLeaveEvent(QDragLeaveEvent* /*event*/)
{
    m_dropMark = {};
    viewport()->update();
    stopAutoScroll();
}

void ThumbnailList::dropEvent(QDropEvent* event)
{
    dragLeaveEvent(nullptr);
    event->setDropAction(Qt::CopyAction);
    event->accept();
    Q_EMIT dropped(*event, placeAt(event->position().toPoint()).first);
}

} // namespace gridcade::app
