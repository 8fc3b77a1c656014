#pragma once

#include "app/ui/canvas/canvas.h"

namespace gridcade::app {

/// Tells a click on the board from a drag, which pans it. Points are in device pixels.
class BoardPointer final : public QObject {
    Q_OBJECT
public:
    explicit BoardPointer(Canvas& canvas);

    /// Returns nothing while the pointer is off the board or is dragging it.
    std::optional<QPointF> position() const { return m_position; }

Q_SIGNALS:
    /// What position() returns has changed.
    void moved();
    /// This is not sent for a click that an item of the scene has taken.
    void clicked(QPointF point);
    void rightClicked(QPointF point);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void follow(const QMouseEvent& event);
    void setPosition(std::optional<QPointF> position);

    Canvas& m_canvas;
    std::optional<QPointF> m_position;
    /// This is dropped as soon as the press has become a drag.
    std::optional<QPointF> m_pressedAt;
};

} // namespace gridcade::app
