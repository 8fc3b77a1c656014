#pragma once

#include "app/model/job.h"
#include "app/model/proofs.h"
#include "app/shell/sharing/thumbnail_delegate.h"
#include "app/ui/services.h"

#include <QListWidget>

namespace gridcade::app {

/// Shows levels as thumbnails, which are drawn in the background as they come into view. It only tells what
/// the user asks for, and never changes its own items.
class ThumbnailList : public QListWidget {
    Q_OBJECT
public:
    struct Thumbnail {
        std::shared_ptr<const Level> level;
        QString title;
        QString note;
    };

    /// Cards can be renamed and take drops. Rows can only be chosen and dragged away.
    ThumbnailList(ThumbnailDelegate::Shape shape, const Services& services);

    void setThumbnails(std::vector<Thumbnail> thumbnails);
    void setTextWhenEmpty(const QString& text) { m_textWhenEmpty = text; }
    /// Returns them in order.
    QList<int> selectedRows() const;
    void selectRows(int first, int count);
    /// Applies a half-typed title.
    void finishRenaming();

Q_SIGNALS:
    /// Enter or a double click has chosen the selection.
    void chosen();
    void renamed(int row, const QString& title);
    void moveWanted(int step);
    /// The place is the row before which it was dropped.
    void dropped(const QDropEvent& event, int place);

protected:
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void startDrag(Qt::DropActions actions) override;
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dragMoveEvent(QDragMoveEvent* event) override;
    void dragLeaveEvent(QDragLeaveEvent* event) override;
    void dropEvent(QDropEvent* event) override;

private:
    /// What takes time to find out about a level.
    struct Look {
        QPixmap picture;
        /// It is empty for a level that earns no stars.
        QString recordKey;
        QString warning;
        Proofs::Claim claim;
    };

    void fillItem(int row);
    void fillItems();
    void drawNextInView();
    /// Returns the place nearest to a point, and the line that marks it.
    std::pair<int, QLine> placeAt(QPoint point) const;

    const Services& m_services;
    ThumbnailDelegate* m_delegate;
    bool m_hasCards;
    int m_columns = 1;
    std::vector<Thumbnail> m_thumbnails;
    std::map<std::shared_ptr<const Level>, Look> m_looks;
    Job m_drawing;
    Proofs m_proofs;
    QString m_textWhenEmpty;
    QLine m_dropMark;
};

} // namespace gridcade::app
