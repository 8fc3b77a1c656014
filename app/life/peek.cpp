#include "app/life/peek.h"

namespace gridcade::app {

Peek::Peek(Canvas& canvas, LifePainter& painter)
    : m_canvas(canvas), m_painter(painter), m_rings(canvas.addItem<RingsItem>())
{
    m_rings->hide();
}

void Peek::begin(const life::Snapshot& snapshot, std::vector<Rect> places)
{
    if (!isActive())
        m_cameraBefore = m_canvas.isFitted() ? std::nullopt : std::optional(m_canvas.camera());
    m_snapshot = snapshot;
    m_painter.fitTo(places);
    m_rings->setPlaces(std::move(places));
    m_rings->show();
    m_canvas.fit();
    Q_EMIT begun();
}

void Peek::end()
{
    if (!isActive())
        return;
    m_snapshot.reset();
    m_painter.fitTo({});
    m_rings->setPlaces({});
    m_rings->hide();
    if (m_cameraBefore)
        m_canvas.lookAs(*m_cameraBefore);
    else
        m_canvas.fit();
    Q_EMIT ended();
}

} // namespace gridcade::app
