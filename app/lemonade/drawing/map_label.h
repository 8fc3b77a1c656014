#pragma once

#include "app/ui/canvas/canvas_item.h"
#include "core/lemonade/town/town.h"

#include <QPixmap>

namespace gridcade::app {

/// One of a town's labels, ready to be written on the map.
struct Lettering {
    Cell cell;
    QString text;
    /// This is the step of the lattice that the text runs along. Without one, it stands level.
    std::optional<Cell> street;

    bool operator==(const Lettering&) const = default;
};

/// Returns the labels that are in view, without those that would crowd an earlier one.
std::vector<Lettering> letteringsInView(const lemonade::Town& town, const Camera& camera);

/// The name of a street or a place. Its size is the same at any zoom.
class MapLabel final : public CanvasItem {
public:
    MapLabel();

    const Lettering& lettering() const { return m_lettering; }
    void setLettering(const Lettering& lettering);

    QRectF boundingRect() const override { return {m_topLeft, m_picture.size()}; }
    void paint(QPainter* painter, const QStyleOptionGraphicsItem* option, QWidget* widget) override;

protected:
    void followCamera() override;

private:
    Lettering m_lettering;
    /// The picture is kept, since outlined text is slow to draw. It is made for this pixel ratio.
    QPixmap m_picture;
    double m_pixelRatio = 0;
    QPoint m_topLeft;
};

} // namespace gridcade::app
