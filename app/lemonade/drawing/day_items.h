#pragma once

#include "app/lemonade/drawing/effects.h"
#include "app/ui/canvas/canvas_item.h"

#include <QFont>
#include <QPolygonF>

// The scene's items for a day.
namespace gridcade::app {

/// The speech bubble or badge over one walker. A click on it counts as a click on the walker.
class BubbleItem final : public CanvasItem {
    Q_OBJECT
public:
    BubbleItem();

    void setBubble(Bubble bubble);

    QRectF boundingRect() const override { return {m_bubble.topLeft, m_bubble.picture.size()}; }
    void paint(QPainter* painter, const QStyleOptionGraphicsItem* option, QWidget* widget) override;

Q_SIGNALS:
    void chosen(int walker);

protected:
    void followCamera() override {}
    void mousePressEvent(QGraphicsSceneMouseEvent* event) override;

private:
    Bubble m_bubble;
};

/// The call, word of mouth, the gulls and the coins. It also tells its owner when the camera has moved, since
/// only the owner knows which bubbles are then in view.
class StandEffectsItem final : public CanvasItem {
    Q_OBJECT
public:
    explicit StandEffectsItem(Effects& effects);

    /// The day is drawn until the next call, and must live as long. Null hides the item.
    void setDay(const lemonade::Day* day, double fraction);

    QRectF boundingRect() const override { return camera().view(); }
    void paint(QPainter* painter, const QStyleOptionGraphicsItem* option, QWidget* widget) override;

Q_SIGNALS:
    void cameraMoved();

protected:
    void followCamera() override { Q_EMIT cameraMoved(); }

private:
    Effects& m_effects;
    const lemonade::Day* m_day = nullptr;
    double m_fraction = 0;
};

/// The price boards, which lie under the bubbles.
class StandBoardsItem final : public CanvasItem {
public:
    /// The dressing is drawn while there is no day. Both must outlive the item's last painting.
    StandBoardsItem(StandBoards& boards, const Dressing& dressing);

    void setDay(const lemonade::Day* day) { m_day = day; }

    QRectF boundingRect() const override { return camera().view(); }
    void paint(QPainter* painter, const QStyleOptionGraphicsItem* option, QWidget* widget) override;

protected:
    void followCamera() override {}

private:
    StandBoards& m_boards;
    const Dressing& m_dressing;
    const lemonade::Day* m_day = nullptr;
};

/// The rest of the followed walker's way, with a ring at their feet.
class WalkerRoute final : public CanvasItem {
public:
    WalkerRoute();

    void showWalker(const lemonade::Walker& walker, const lemonade::Day& day, double fraction);

    QRectF boundingRect() const override { return camera().view(); }
    void paint(QPainter* painter, const QStyleOptionGraphicsItem* option, QWidget* widget) override;

protected:
    void followCamera() override {}

private:
    /// The points are in tile widths, and end at the walker.
    QPolygonF m_way;
};

/// The followed walker's name, errand and thoughts.
class WalkerCard final : public CanvasItem {
public:
    explicit WalkerCard(const QFont& font);

    void showWalker(const lemonade::Walker& walker, const lemonade::Day& day, double fraction);

    QRectF boundingRect() const override;
    void paint(QPainter* painter, const QStyleOptionGraphicsItem* option, QWidget* widget) override;

protected:
    void followCamera() override;

private:
    QFont boldFont() const;
    QPointF head() const;

    QFont m_font;
    QString m_name;
    QString m_errand;
    QString m_thoughts;
    /// These two are in tile widths.
    QPointF m_feet;
    QPointF m_stand;
    QRectF m_box;
};

} // namespace gridcade::app
