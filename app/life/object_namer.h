#pragma once

#include "app/life/drawing/life_items.h"
#include "app/ui/canvas/canvas.h"
#include "core/life/snapshot.h"
#include "editor/controller.h"

#include <QTimer>

namespace gridcade::app {

/// Puts a name tag on the object that the editor's cursor rests on.
class ObjectNamer : public QObject {
public:
    /// `onBoard` returns the cells that the canvas shows.
    ObjectNamer(Canvas& canvas, const editor::Controller& editor,
                std::function<const life::Snapshot&()> onBoard);

    NameTagItem& tag() const { return *m_tag; }
    /// Is called when the cells have changed. A running pattern is looked at only now and then.
    void followPattern(bool isRunning);

private:
    void nameObject();

    const Canvas& m_canvas;
    const editor::Controller& m_editor;
    std::function<const life::Snapshot&()> m_onBoard;
    NameTagItem* m_tag;
    QTimer m_delay;
};

} // namespace gridcade::app
