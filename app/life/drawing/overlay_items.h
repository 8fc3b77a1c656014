#pragma once

#include "app/ui/canvas/canvas_item.h"
#include "core/life/analysis/object_spotter.h"

#include <QColor>

// Items that may reach anywhere in the view, and so place what they hold as they paint it.
namespace gridcade::app {

class OverlayItem : public CanvasItem {
public:
    using CanvasItem::CanvasItem;
    QRectF boundingRect() const final { return camera().view(); }
    void paint(QPainter* painter, const QStyleOptionGraphicsItem* option, QWidget* widget) final;

protected:
    void followCamera() final {}
    virtual void draw(QPainter& painter) = 0;
};

/// Cells that are not part of the pattern, such as a ghost.
class CellsItem final : public OverlayItem {
public:
    enum class Look : std::uint8_t { Wash, Tiles, Outlines };

    CellsItem(QColor colour, Look look) : OverlayItem(Depth::Markings), m_colour(colour), m_look(look) {}

    const life::Cells& cells() const { return m_cells; }
    void setCells(const life::Cells& cells);

private:
    void draw(QPainter& painter) override;

    life::Cells m_cells;
    QColor m_colour;
    Look m_look;
};

class LanesItem final : public OverlayItem {
public:
    /// A lane is drawn as an arrow this many cells long, or without end if that is 0.
    LanesItem(QColor colour, int length) : OverlayItem(Depth::Markings), m_colour(colour), m_length(length) {}

    const std::vector<life::Lane>& lanes() const { return m_lanes; }
    void setLanes(std::vector<life::Lane> lanes);

private:
    void draw(QPainter& painter) override;

    std::vector<life::Lane> m_lanes;
    QColor m_colour;
    int m_length;
};

/// Words that stand at places of the plane.
class LabelsItem final : public OverlayItem {
public:
    struct Label {
        Cell cell;
        QPointF offset;
        QString text;
    };

    LabelsItem() : OverlayItem(Depth::Labels) {}

    const std::vector<Label>& labels() const { return m_labels; }
    void setLabels(std::vector<Label> labels);

private:
    void draw(QPainter& painter) override;

    std::vector<Label> m_labels;
};

class RulerItem final : public OverlayItem {
public:
    RulerItem() : OverlayItem(Depth::Selection) { hide(); }

    void showBetween(Cell from, Cell to);

private:
    void draw(QPainter& painter) override;

    Cell m_from;
    Cell m_to;
};

/// Writes on each square how many neighbours it has, rings those that are about to be born, and crosses out
/// those that are about to die.
class FatesItem final : public OverlayItem {
public:
    /// The marks need cells of this many logical pixels.
    static constexpr int leastZoom = 16;

    explicit FatesItem(std::function<const life::Snapshot&()> onBoard)
        : OverlayItem(Depth::Pieces), m_onBoard(std::move(onBoard))
    {
        hide();
    }

private:
    void draw(QPainter& painter) override;

    std::function<const life::Snapshot&()> m_onBoard;
    /// Each kind of mark is drawn once for the present zoom.
    QHash<int, QImage> m_marks;
    int m_side = 0;
};

/// Draws a word or two on a rounded plate.
void paintTag(QPainter& painter, const Camera& camera, QPointF middle, const QString& text, QColor plate,
              QColor ink);
QSizeF sizeOfTag(const QString& text, const Camera& camera);

} // namespace gridcade::app
