#pragma once

#include "app/life/drawing/life_items.h"
#include "app/life/drawing/life_painter.h"
#include "app/ui/canvas/canvas.h"

namespace gridcade::app {

/// A look at other cells than the document's, with rings round some places. Afterwards the view is as it was.
class Peek : public QObject {
    Q_OBJECT
public:
    Peek(Canvas& canvas, LifePainter& painter);

    bool isActive() const { return m_snapshot.has_value(); }
    /// The peek must be active.
    const life::Snapshot& snapshot() const { return *m_snapshot; }
    RingsItem& rings() const { return *m_rings; }

    void begin(const life::Snapshot& snapshot, std::vector<Rect> places);
    void end();

Q_SIGNALS:
    void begun();
    void ended();

private:
    Canvas& m_canvas;
    LifePainter& m_painter;
    RingsItem* m_rings;
    std::optional<life::Snapshot> m_snapshot;
    /// It is empty if the view was fitted to the pattern.
    std::optional<Camera> m_cameraBefore;
};

} // namespace gridcade::app
