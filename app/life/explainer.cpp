#include "app/life/explainer.h"

#include "core/grid/region.h"
#include "core/life/analysis/fates.h"

namespace gridcade::app {

Explainer::Explainer(Canvas& canvas, std::function<const life::Snapshot&()> onBoard)
    : m_canvas(canvas), m_onBoard(std::move(onBoard)), m_item(canvas.addItem<FatesItem>(m_onBoard))
{
    connect(&canvas, &Canvas::moved, this, [this](QPointF point) { pointAt(m_canvas.cellAt(point)); });
    connect(&canvas, &Canvas::pointerLeft, this, [this] { pointAt(std::nullopt); });
    connect(&canvas, &Canvas::viewChanged, this, [this] {
        const bool wasReadable = m_isReadable;
        m_isReadable = m_canvas.camera().scale() >= FatesItem::leastZoom * m_canvas.camera().pixelRatio();
        if (isShown() && m_isReadable != wasReadable)
            Q_EMIT tipChanged();
    });
}

void Explainer::setShown(bool shown)
{
    constexpr double comfortableZoom = 26;
    m_item->setVisible(shown);
    if (const Camera& camera = m_canvas.camera(); shown && !m_isReadable)
        m_canvas.zoomBy(comfortableZoom * camera.pixelRatio() / camera.scale());
    Q_EMIT shownChanged(shown);
    Q_EMIT tipChanged();
}

void Explainer::pointAt(std::optional<Cell> cell)
{
    const bool hasMoved = cell != m_cell;
    m_cell = cell;
    if (hasMoved && isShown())
        Q_EMIT tipChanged();
}

QString Explainer::tip() const
{
    if (!isShown())
        return {};
    if (!life::isExplainedByCounts(m_onBoard().rule))
        return tr("In this rule, more decides than how many of the nearest cells are alive.");
    if (!m_isReadable)
        return tr("Zoom in to see why.");
    const life::Snapshot& pattern = m_onBoard();
    const std::vector<life::Fate> fates =
        m_cell ? life::fatesIn(pattern, rectBetween(*m_cell, *m_cell)) : std::vector<life::Fate>();
    if (!fates.empty())
        return life::explain(fates.front(), pattern.rule);
    return tr("Each number counts live neighbours. A ring is about to be born, and a crossed cell is about "
              "to die.");
}

} // namespace gridcade::app
