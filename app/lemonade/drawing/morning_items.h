#pragma once

#include "app/ui/canvas/canvas_item.h"
#include "core/lemonade/game.h"

// The scene's items for the morning, and other labels under tiles. Each copies what it shows, so none holds
// on to a game.
namespace gridcade::app {

/// A label under a tile, where it hides nothing that stands there.
class TileLabel : public CanvasItem {
public:
    explicit TileLabel(Depth depth) : CanvasItem(depth) {}

    const QString& text() const { return m_text; }
    const QRectF& box() const { return m_box; }
    QRectF boundingRect() const override;

protected:
    /// The symbols are drawings in town/symbols, and come before the text.
    void setLabel(Cell tile, const QString& text, const QStringList& symbols = {});
    Cell tile() const { return m_tile; }
    void paintLabel(QPainter& painter, const QColor& colour) const;
    void followCamera() override;

private:
    Cell m_tile;
    QString m_text;
    QStringList m_symbols;
    QRectF m_box;
};

/// A site's name, today's rent and its marks. The site's drawing answers the pointer too.
class SiteTag final : public TileLabel {
    Q_OBJECT
public:
    explicit SiteTag(std::size_t site);

    void showSiteIn(const lemonade::Game& game);
    bool isHovered() const { return m_isHovered; }

    QRectF boundingRect() const override;
    QPainterPath shape() const override;
    void paint(QPainter* painter, const QStyleOptionGraphicsItem* option, QWidget* widget) override;

Q_SIGNALS:
    void chosen(std::size_t site);

protected:
    void hoverEnterEvent(QGraphicsSceneHoverEvent* event) override;
    void hoverLeaveEvent(QGraphicsSceneHoverEvent* event) override;
    void mousePressEvent(QGraphicsSceneMouseEvent* event) override;

private:
    QRectF drawingArea() const;

    std::size_t m_site;
    bool m_isRented = false;
    bool m_isHovered = false;
};

/// The name of the building that is under the pointer.
class NameTag final : public TileLabel {
public:
    NameTag();

    /// `tile` is the building's nearest.
    void showName(Cell tile, const QString& name);

    void paint(QPainter* painter, const QStyleOptionGraphicsItem* option, QWidget* widget) override;
};

/// A dot on each tile where a sign would reach more people. The more it would reach, the larger the dot.
class SignHints final : public CanvasItem {
public:
    SignHints() : CanvasItem(Depth::Markings) {}

    void setGains(std::map<Cell, int> peopleByTile);

    QRectF boundingRect() const override { return camera().view(); }
    void paint(QPainter* painter, const QStyleOptionGraphicsItem* option, QWidget* widget) override;

protected:
    void followCamera() override {}

private:
    std::map<Cell, int> m_gains;
};

/// The tile that is chosen for a sign, with what a sign would do there.
class SignCursor final : public TileLabel {
public:
    SignCursor();

    void pointAt(Cell tile, const lemonade::Game& game, const std::map<Cell, int>& gains);

    QRectF boundingRect() const override;
    void paint(QPainter* painter, const QStyleOptionGraphicsItem* option, QWidget* widget) override;
};

} // namespace gridcade::app
