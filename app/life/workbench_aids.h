#pragma once

#include "app/life/drawing/overlay_items.h"
#include "app/model/life/foresight.h"
#include "editor/life/life_tools.h"

namespace gridcade::app {

class LifeScreen;

/// What the board shows a builder: the future of a floating piece, and the ruler.
class WorkbenchAids : public QObject {
    Q_OBJECT
public:
    explicit WorkbenchAids(LifeScreen& screen);

    const Foresight& foresight() const { return m_foresight; }
    editor::ZoneTool& zoneTool() { return m_zoneTool; }
    /// Stops the pattern, and offers the first place for the floating piece, or the one `step` further on.
    void findPlace(int step);
    QString tip() const;

Q_SIGNALS:
    void tipChanged();

private:
    void showGhost();
    void measure(Cell from, Cell to);

    LifeScreen& m_screen;
    Foresight m_foresight;
    editor::ZoneTool m_zoneTool;
    editor::RulerTool m_rulerTool;
    QString m_distance;

    CellsItem* m_path;
    CellsItem* m_end;
    CellsItem* m_marks;
    LanesItem* m_lanes;
    LanesItem* m_ghostLanes;
    LanesItem* m_markedLanes;
    RulerItem* m_ruler;
};

} // namespace gridcade::app
