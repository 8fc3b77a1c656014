#include "app/life/tour.h"

namespace gridcade::app {

Tour::Tour(Canvas& canvas, const LifeSession& session)
    : m_canvas(canvas), m_session(session), m_labels(canvas.addItem<LabelsItem>())
{
    connect(&session, &LifeSession::scriptChanged, this, &Tour::begin);
    connect(&canvas, &Canvas::viewChanged, this, &Tour::noticeUsersMove);
}

void Tour::setActive(bool active)
{
    if (active == m_isActive)
        return;
    m_isActive = active;
    m_labels->setVisible(active);
    begin();
}

void Tour::begin()
{
    m_bounds.reset();
    m_ledTo.reset();
    m_leadsView = true;
    m_caption.clear();
    m_labels->setLabels({});
    followPattern();
}

void Tour::followPattern()
{
    // A pattern that is pasted with its notes has no cells until it is put down.
    if (!m_bounds)
        m_bounds = m_session.document().lastEdit().cells.bounds();
    if (!m_isActive || !m_bounds)
        return;
    const life::ViewerScript& script = m_session.script();
    const std::int64_t generation = m_session.snapshot().generation;
    const life::ViewerScript::Waypoint view = script.viewAt(generation);
    // The words are about the pattern as its author drew it.
    const bool isAsDrawn =
        m_session.document().lastEdit().generation == m_session.playhead().timeline().first() &&
        !m_session.snapshot().cells.isEmpty();
    const bool hasEnded =
        m_session.snapshot().cells.isEmpty() && !m_session.document().lastEdit().cells.isEmpty();
    m_caption = isAsDrawn || hasEnded ? view.caption.value_or(QString()) : QString();

    std::vector<LabelsItem::Label> labels;
    for (const life::ViewerScript::Label& label : script.labels) {
        if (!isAsDrawn || generation < label.from || generation > label.until)
            continue;
        const QPointF travelled = label.velocity * static_cast<double>(generation - label.from);
        labels.push_back({m_bounds->topLeft(), label.place + travelled + QPointF(0.5, 0.5), label.text});
    }
    m_labels->setLabels(std::move(labels));
    if (m_leadsView && isAsDrawn && (view.zoom || view.x || view.y) && !m_session.document().isInGesture())
        leadView(view);
}

void Tour::leadView(const life::ViewerScript::Waypoint& view)
{
    constexpr double speck = 1e-6;
    const QPointF middle(static_cast<double>(m_bounds->width()) / 2 + view.x.value_or(0),
                         static_cast<double>(m_bounds->height()) / 2 + view.y.value_or(0));
    Camera camera = m_canvas.camera();
    // A zoom of 12 must not come out a hair under it, and be rounded down to 11.
    if (view.zoom)
        camera.fit({}, QRectF(0, 0, speck, speck), *view.zoom * (1 + speck));
    // A row of hexagons is seen further to the left than the one above it.
    camera.centreOn(m_bounds->topLeft(), middle - QPointF(camera.limits().slant * middle.y(), 0));
    m_ledTo.reset();
    m_canvas.lookAs(camera);
    m_ledTo = m_canvas.camera();
}

void Tour::noticeUsersMove()
{
    if (!m_ledTo || !m_bounds)
        return;
    Camera led = *m_ledTo;
    const Camera& now = m_canvas.camera();
    led.setView(now.view().size(), now.pixelRatio());
    if (led.scale() != now.scale() ||
        (led.toView(m_bounds->topLeft()) - now.toView(m_bounds->topLeft())).manhattanLength() > 2)
        m_leadsView = false;
}

} // namespace gridcade::app
