#pragma once

#include "app/ui/canvas/canvas_item.h"
#include "core/lemonade/day/day.h"

#include <QFont>
#include <QPixmap>

namespace gridcade::app {

/// Floats over the stand, and shows what the seller is doing and how much voice is left.
class SellerTag final : public CanvasItem {
public:
    explicit SellerTag(const QFont& font);

    void showSeller(const lemonade::Day& day, bool showsVoice);
    const QString& doing() const { return m_doing; }

    QRectF boundingRect() const override;
    void paint(QPainter* painter, const QStyleOptionGraphicsItem* option, QWidget* widget) override;

protected:
    void followCamera() override {}

private:
    QFont fontOfSize(int size) const;
    void paintVoice(QPainter& painter, const QRectF& row, int voice);

    QFont m_font;
    /// This is the point over the stand, in tile widths.
    QPointF m_place;
    QString m_doing;
    std::optional<int> m_voice;
    QPixmap m_voicePicture;
};

} // namespace gridcade::app
