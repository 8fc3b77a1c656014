#pragma once

#include "app/model/life/life_colours.h"
#include "app/ui/canvas/canvas_item.h"

#include <QFont>

// What the scene shows over Life's cells.
namespace gridcade::app {

/// Rings round some places. They are one item, since a census may count a million objects.
class RingsItem final : public CanvasItem {
public:
    RingsItem() : CanvasItem(Depth::Markings) {}

    const std::vector<Rect>& places() const { return m_places; }
    void setPlaces(std::vector<Rect> places);
    void setColours(LifeColours colours);

    QRectF boundingRect() const override { return camera().view(); }
    void paint(QPainter* painter, const QStyleOptionGraphicsItem* option, QWidget* widget) override;

protected:
    void followCamera() override {}

private:
    std::vector<Rect> m_places;
    LifeColours m_colours = LifeColours::Classic;
};

/// A ring round one object, with its name above it. It is hidden until it has one.
class NameTagItem final : public CanvasItem {
public:
    NameTagItem();

    const QString& name() const { return m_name; }
    void showFor(const Rect& place, const QString& name, const QFont& font);
    void setColours(LifeColours colours);

    QRectF boundingRect() const override;
    void paint(QPainter* painter, const QStyleOptionGraphicsItem* option, QWidget* widget) override;

protected:
    void followCamera() override;

private:
    Rect m_place;
    QString m_name;
    QFont m_font;
    LifeColours m_colours = LifeColours::Classic;
    /// Both are empty while the object is out of view.
    QRectF m_ring;
    QRectF m_label;
};

} // namespace gridcade::app
