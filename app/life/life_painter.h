#pragma once

#include "app/canvas/board_painter.h"
#include "core/life/snapshot.h"

namespace gridcade::app {

/// Red cells on black.
class LifePainter final : public BoardPainter {
public:
    /// Always draws what `snapshot` holds at the time.
    explicit LifePainter(std::function<const life::Snapshot&()> snapshot) : m_snapshot(std::move(snapshot)) {}

    Camera::Limits limits() const override;
    void fit(Camera& camera) const override;
    void paint(QPainter& painter, const Camera& camera) override;
    QPixmap thumbnail(const editor::PaletteEntry& entry, int side) const override;

private:
    std::function<const life::Snapshot&()> m_snapshot;
};

} // namespace gridcade::app
