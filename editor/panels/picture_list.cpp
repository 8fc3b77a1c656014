#include "editor/panels/picture_list.h"

#include <QApplication>
#include <QPainter>
#include <QStyledItemDelegate>

namespace gridcade::editor {
namespace {

class HeadingDelegate final : public QStyledItemDelegate {
public:
    explicit HeadingDelegate(QListView& list) : QStyledItemDelegate(&list), m_list(list) {}

    QSize sizeHint(const QStyleOptionViewItem& option, const QModelIndex& index) const override
    {
        if (!isHeading(index))
            return QStyledItemDelegate::sizeHint(option, index);
        // It leaves no room for a picture beside it, whether or not there is a scroll bar.
        return {m_list.width() - 30, option.fontMetrics.height() + 10};
    }

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override
    {
        if (!isHeading(index)) {
            QStyledItemDelegate::paint(painter, option, index);
            return;
        }
        QFont font = option.font;
        font.setBold(true);
        const QString text = index.data().toString();
        const QRect area = option.rect.adjusted(8, 6, 0, 0);
        const int end = area.left() + QFontMetrics(font).horizontalAdvance(text) + 8;
        painter->save();
        painter->setFont(font);
        painter->setPen(m_list.palette().color(QPalette::Active, QPalette::Text));
        painter->drawText(area, Qt::AlignLeft | Qt::AlignVCenter, text);
        painter->setPen(m_list.palette().color(QPalette::Mid));
        painter->drawLine(end, area.center().y() + 1, area.right(), area.center().y() + 1);
        painter->restore();
    }

private:
    static bool isHeading(const QModelIndex& index) { return !index.flags().testFlag(Qt::ItemIsEnabled); }

    QListView& m_list;
};

/// Draws its picture when that is first shown, since most of a long list is out of view.
class LatePictureItem final : public QListWidgetItem {
public:
    LatePictureItem(std::function<QIcon()> draw, const QString& name)
        : QListWidgetItem(name), m_draw(std::move(draw))
    {
    }

    QVariant data(int role) const override
    {
        if (role != Qt::DecorationRole)
            return QListWidgetItem::data(role);
        if (!m_picture)
            m_picture = m_draw();
        return *m_picture;
    }

private:
    std::function<QIcon()> m_draw;
    mutable std::optional<QIcon> m_picture;
};

} // namespace

PictureList::PictureList(const QString& name)
{
    setAccessibleName(name);
    setViewMode(IconMode);
    setMovement(Static);
    setResizeMode(Adjust);
    setIconSize({52, 52});
    setWordWrap(true);
    setVerticalScrollMode(ScrollPerPixel);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setItemDelegate(new HeadingDelegate(*this));
}

void PictureList::makeRoomForLongNames()
{
    m_itemWidth = 82;
    QFont smaller = font();
    smaller.setPointSizeF(smaller.pointSizeF() * 0.86);
    setFont(smaller);
}

void PictureList::showLargePictures()
{
    m_itemWidth = 123;
    setIconSize({114, 76});
}

QListWidgetItem* PictureList::add(const QIcon& picture, const QString& name)
{
    return append(new QListWidgetItem(picture, name));
}

QListWidgetItem* PictureList::addDrawnLater(std::function<QIcon()> draw, const QString& name)
{
    return append(new LatePictureItem(std::move(draw), name));
}

QListWidgetItem* PictureList::append(QListWidgetItem* item)
{
    // The widths suit the usual font, and a larger one needs more room for the same name.
    constexpr double usualPoints = 10.5;
    const int width = qRound(m_itemWidth * std::max(1.0, QApplication::font().pointSizeF() / usualPoints));
    constexpr int padding = 10;
    const int lines = fontMetrics().horizontalAdvance(item->text()) > width - padding ? 2 : 1;
    item->setSizeHint({width, iconSize().height() + 11 + lines * fontMetrics().height()});
    addItem(item);
    return item;
}

void PictureList::addHeading(const QString& text)
{
    auto* heading = new QListWidgetItem(text, this);
    heading->setFlags(Qt::NoItemFlags);
}

} // namespace gridcade::editor
