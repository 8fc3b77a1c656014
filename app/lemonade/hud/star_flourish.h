#pragma once

#include "app/ui/canvas/canvas_item.h"

#include <QFont>
#include <QPixmap>
#include <QVariantAnimation>

namespace gridcade::app {

/// A large star that swells in the middle of the board and flies up to the bar. Play goes on under it.
class StarFlourish final : public CanvasItem {
public:
    explicit StarFlourish(const QFont& font);

    /// A star that is earned while another is shown follows it.
    void celebrate(const QString& achievement, bool isStill);
    QString text() const { return m_achievements.value(0); }

    QRectF boundingRect() const override { return camera().view(); }
    void paint(QPainter* painter, const QStyleOptionGraphicsItem* option, QWidget* widget) override;

protected:
    void followCamera() override {}

private:
    QFont m_font;
    QStringList m_achievements;
    QVariantAnimation m_progress;
    QPixmap m_star;
    bool m_isStill = false;
};

} // namespace gridcade::app
