#include "app/shell/sharing/thumbnail_delegate.h"

#include "app/shell/home/card_marks.h"
#include "app/ui/icons.h"
#include "app/ui/theme.h"

#include <QGuiApplication>
#include <QLineEdit>
#include <QListView>
#include <QPainter>

namespace gridcade::app {
namespace {

constexpr int thumbnailGap = 4;
constexpr int thumbnailPadding = 6;
constexpr int thumbnailInset = thumbnailGap + thumbnailPadding;

void paintNumberBadge(QPainter& painter, const QRect& picture, int number)
{
    const QString text = QString::number(number);
    const int height = painter.fontMetrics().height() + 6;
    const int width = std::max(height, painter.fontMetrics().horizontalAdvance(text) + 12);
    const QRect badge(picture.topLeft() + QPoint(5, 5), QSize(width, height));
    painter.setPen(inkOnAccent);
    painter.setBrush(QColor(0xFF, 0xD9, 0x3B));
    painter.drawRoundedRect(badge, height / 2.0, height / 2.0);
    painter.drawText(badge, Qt::AlignCenter, text);
}

void paintThumbnailLine(QPainter& painter, const QRect& room, const QString& text)
{
    painter.drawText(room, Qt::AlignVCenter,
                     painter.fontMetrics().elidedText(text, Qt::ElideRight, room.width()));
}

} // namespace

QSize ThumbnailDelegate::sizeFor(int width, const QFontMetrics& metrics) const
{
    const int words = 2 * metrics.height() + thumbnailPadding;
    const int picture = (width - 2 * thumbnailInset) * pictureSize.height() / pictureSize.width();
    return {width, 2 * thumbnailInset + words + (m_shape == Shape::Card ? picture : 0)};
}

QSize ThumbnailDelegate::sizeHint(const QStyleOptionViewItem& /*option*/, const QModelIndex& /*index*/) const
{
    return static_cast<const QListView*>(parent())->gridSize();
}

ThumbnailDelegate::Places ThumbnailDelegate::placesIn(const QStyleOptionViewItem& option) const
{
    const QRect card = option.rect.marginsRemoved(QMargins() + thumbnailGap);
    const QRect inside = card.marginsRemoved(QMargins() + thumbnailPadding);
    const QRect picture(inside.topLeft(), pictureSize.scaled(inside.size(), Qt::KeepAspectRatio));
    const int line = option.fontMetrics.height();
    QRect title(inside.left() + 2, picture.bottom() + thumbnailPadding, inside.width() - 4, line);
    if (m_shape == Shape::Row) {
        title.moveTop(inside.center().y() - line + 1);
        title.setLeft(picture.right() + thumbnailInset);
    }
    return {card, picture, title, title.translated(0, line)};
}

void ThumbnailDelegate::paint(QPainter* painter, const QStyleOptionViewItem& option,
                              const QModelIndex& index) const
{
    const Places places = placesIn(option);
    // The style sheet gives a list colours of its own.
    const QPalette palette = QGuiApplication::palette();
    const bool isSelected = option.state.testFlag(QStyle::State_Selected);
    painter->save();
    painter->setRenderHints(QPainter::Antialiasing | QPainter::SmoothPixmapTransform);
    if (option.state.testFlag(QStyle::State_HasFocus))
        painter->setPen({palette.link(), 2});
    else if (isSelected || option.state.testFlag(QStyle::State_MouseOver))
        painter->setPen({palette.placeholderText(), isSelected ? 2.0 : 1.0});
    else
        painter->setPen(Qt::NoPen);
    painter->setBrush(isSelected ? palette.highlight() : palette.window());
    painter->drawRoundedRect(places.card, 10, 10);

    if (const auto picture = index.data(PictureRole).value<QPixmap>(); !picture.isNull()) {
        painter->drawPixmap(places.picture, picture.scaled(places.picture.size() * picture.devicePixelRatio(),
                                                           Qt::IgnoreAspectRatio, Qt::SmoothTransformation));
    } else {
        painter->setPen(Qt::NoPen);
        painter->setBrush(palette.button());
        painter->drawRoundedRect(places.picture, 6, 6);
    }

    QRect note = places.note;
    const bool isWarning = index.data(IsWarningRole).toBool();
    if (isWarning) {
        themedIcon("warning").paint(painter, QRect(note.topLeft(), QSize(note.height(), note.height())));
        note.setLeft(note.left() + note.height() + 4);
    }
    painter->setFont(option.font);
    painter->setPen(isWarning || isSelected ? palette.text().color() : palette.placeholderText().color());
    paintThumbnailLine(*painter, note, index.data(NoteRole).toString());

    QFont bold = option.font;
    bold.setBold(true);
    painter->setFont(bold);
    painter->setPen(palette.text().color());
    paintThumbnailLine(*painter, places.title, index.data().toString());
    if (m_shape == Shape::Card) {
        paintNumberBadge(*painter, places.picture, index.row() + 1);
        if (const QVariant stars = index.data(StarsRole); stars.isValid())
            paintStarPlate(*painter, places.picture, stars.toInt());
    }
    if (index.data(IsProvedRole).toBool())
        paintProvedPlate(*painter, places.picture);
    painter->restore();
}

void ThumbnailDelegate::setEditorData(QWidget* editor, const QModelIndex& index) const
{
    // A picture that arrives during renaming must not put the old title back into the field.
    if (!static_cast<QLineEdit*>(editor)->isModified())
        QStyledItemDelegate::setEditorData(editor, index);
}

void ThumbnailDelegate::updateEditorGeometry(QWidget* editor, const QStyleOptionViewItem& option,
                                             const QModelIndex& /*index*/) const
{
    editor->setGeometry(placesIn(option).title.adjusted(-3, -3, 3, 3));
}

} // namespace gridcade::app
