#pragma once

#include <QStyledItemDelegate>

namespace gridcade::app {

/// Paints a level of a ThumbnailList as a card. The item's text is its title.
class ThumbnailDelegate : public QStyledItemDelegate {
public:
    enum class Shape : std::uint8_t {
        Card, ///< The picture is above the words, with the level's number and stars on it.
        Row,  ///< A small picture is beside the words.
    };
    enum Role { PictureRole = Qt::UserRole, NoteRole, IsWarningRole, StarsRole, IsProvedRole };
    static constexpr QSize pictureSize{256, 148};

    ThumbnailDelegate(Shape shape, QObject* parent) : QStyledItemDelegate(parent), m_shape(shape) {}

    /// Returns the size of an item that is this wide.
    QSize sizeFor(int width, const QFontMetrics& metrics) const;

    void paint(QPainter* painter, const QStyleOptionViewItem& option,
               const QModelIndex& index) const override;
    QSize sizeHint(const QStyleOptionViewItem& option, const QModelIndex& index) const override;
    void setEditorData(QWidget* editor, const QModelIndex& index) const override;
    void updateEditorGeometry(QWidget* editor, const QStyleOptionViewItem& option,
                              const QModelIndex& index) const override;

private:
    struct Places {
        QRect card;
        QRect picture;
        QRect title;
        QRect note;
    };

    Places placesIn(const QStyleOptionViewItem& option) const;

    Shape m_shape;
};

} // namespace gridcade::app
