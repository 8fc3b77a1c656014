#pragma once

#include "app/life/drawing/overlay_items.h"
#include "app/ui/canvas/canvas.h"

namespace gridcade::app {

/// Answers "Why?". It marks what the next generation will do, and puts that in words for one square.
class Explainer : public QObject {
    Q_OBJECT
public:
    /// `onBoard` returns the cells that the canvas shows.
    Explainer(Canvas& canvas, std::function<const life::Snapshot&()> onBoard);

    bool isShown() const { return m_item->isVisible(); }
    /// Showing it also zooms in, if the marks would be too small to read.
    void setShown(bool shown);
    void pointAt(std::optional<Cell> cell);
    /// Returns nothing while it is hidden.
    QString tip() const;

Q_SIGNALS:
    void shownChanged(bool isShown);
    void tipChanged();

private:
    Canvas& m_canvas;
    std::function<const life::Snapshot&()> m_onBoard;
    FatesItem* m_item;
    std::optional<Cell> m_cell;
    bool m_isReadable = true;
};

} // namespace gridcade::app
