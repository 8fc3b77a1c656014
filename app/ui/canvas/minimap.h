#pragma once

#include "app/ui/canvas/board_painter.h"
#include "app/ui/canvas/canvas_item.h"

#include <QDeadlineTimer>
#include <QTimer>

namespace gridcade::app {

/// The whole level in a corner of the view, with a frame round the part that the view shows.
class Minimap final : public CanvasItem {
    Q_OBJECT
public:
    explicit Minimap(BoardPainter& board);

    QRectF boundingRect() const override;
    void paint(QPainter* painter, const QStyleOptionGraphicsItem* option, QWidget* widget) override;

Q_SIGNALS:
    /// The user has pointed at a place that should be in the middle of the view.
    void placeChosen(gridcade::Cell cell, QPointF fraction);

protected:
    void followCamera() override;
    void mousePressEvent(QGraphicsSceneMouseEvent* event) override;
    void mouseMoveEvent(QGraphicsSceneMouseEvent* event) override { mousePressEvent(event); }

private:
    void refreshPicture();

    BoardPainter& m_board;
    /// This is the camera of the small picture.
    Camera m_overview;
    QImage m_picture;
    /// The picture is kept until then.
    QDeadlineTimer m_rest;
    QTimer m_catchUp;
};

} // namespace gridcade::app
