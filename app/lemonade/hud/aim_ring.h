#pragma once

#include "app/lemonade/hud/call_aim.h"
#include "app/ui/canvas/canvas_item.h"

#include <QFont>

namespace gridcade::app {

/// The ground on which a call would be heard, with a mark under each listener and a few words.
class AimRing final : public CanvasItem {
public:
    explicit AimRing(const QFont& font);

    /// `fraction` is how far the picture is between its last two ticks.
    void showAim(Cell aim, const AimWords& words, const lemonade::Day& day, double fraction);
    /// Rings someone who has cut in, since a click on them is no call.
    void showCutter(const lemonade::Walker& cutter, double fraction);
    const AimWords& words() const { return m_words; }

    QRectF boundingRect() const override { return camera().view(); }
    void paint(QPainter* painter, const QStyleOptionGraphicsItem* option, QWidget* widget) override;

protected:
    void followCamera() override {}

private:
    void paintWords(QPainter& painter, const QRectF& ring, const QColor& colour) const;

    QFont m_font;
    /// These two are in tile widths.
    QPointF m_middle;
    double m_radius = 0;
    AimWords m_words;
    /// These are the feet, in tile widths, of those in the ring who would listen, and of those outside it.
    std::vector<QPointF> m_listeners;
    std::vector<QPointF> m_others;
};

} // namespace gridcade::app
