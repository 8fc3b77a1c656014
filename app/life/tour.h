#pragma once

#include "app/life/drawing/overlay_items.h"
#include "app/model/life/life_session.h"
#include "app/ui/canvas/canvas.h"

namespace gridcade::app {

/// Shows what a pattern's viewer commands ask for: its view, its labels and its captions. The view is led
/// only until the user moves it.
class Tour : public QObject {
public:
    Tour(Canvas& canvas, const LifeSession& session);

    /// Is called once the canvas has its painter, and each time that a challenge begins or ends.
    void setActive(bool active);
    void followPattern();
    const QString& caption() const { return m_caption; }
    const LabelsItem& labels() const { return *m_labels; }

private:
    void begin();
    void leadView(const life::ViewerScript::Waypoint& view);
    void noticeUsersMove();

    Canvas& m_canvas;
    const LifeSession& m_session;
    LabelsItem* m_labels;
    bool m_isActive = false;
    /// The commands count from these bounds, which are the pattern's when they were first read.
    std::optional<Rect> m_bounds;
    QString m_caption;
    bool m_leadsView = true;
    /// This is where the tour last put the view. It is empty while the tour is moving it.
    std::optional<Camera> m_ledTo;
};

} // namespace gridcade::app
