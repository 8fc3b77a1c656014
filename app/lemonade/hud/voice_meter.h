#pragma once

#include "app/ui/canvas/canvas_item.h"
#include "core/lemonade/day/day.h"

#include <QFont>
#include <QPixmap>

namespace gridcade::app {

/// Sits on the stand's price board, and shows how much voice is left.
class VoiceMeter final : public CanvasItem {
public:
    explicit VoiceMeter(const QFont& font);

    /// Call again when the camera has moved. Null hides the meter.
    void showVoiceIn(const lemonade::Day* day);

    QRectF boundingRect() const override { return m_box; }
    void paint(QPainter* painter, const QStyleOptionGraphicsItem* option, QWidget* widget) override;

protected:
    void followCamera() override {}

private:
    void paintParts(QPainter& painter, const QRectF& row) const;

    QFont m_font;
    QRectF m_box;
    int m_voice = 0;
    QPixmap m_picture;
};

} // namespace gridcade::app
