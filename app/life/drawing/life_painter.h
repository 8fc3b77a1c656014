#pragma once

#include "app/life/drawing/cell_sprites.h"
#include "app/life/drawing/glow.h"
#include "app/model/life/life_colours.h"
#include "app/ui/canvas/board_painter.h"
#include "core/life/snapshot.h"
#include "core/life/traces.h"

namespace gridcade::app {

/// Returns a colour for each state. Fading ones cool through violet to a dim blue, unless the rule has
/// colours of its own.
QList<QRgb> coloursOf(const life::Rule& rule, LifeColours scheme = LifeColours::Classic);

/// Draws the whole pattern in a square.
QImage pictureOf(const life::Cells& cells, const life::Rule& rule, int side);

class LifePainter final : public BoardPainter {
public:
    /// Always draws what `snapshot` holds at the time.
    explicit LifePainter(std::function<const life::Snapshot&()> snapshot) : m_snapshot(std::move(snapshot)) {}

    LifeColours colours = LifeColours::Glow;
    /// This gives the specks of a sparse pattern a rim, and works only on a dark ground.
    bool isThumbnail = false;
    /// The colours Age and History need these.
    life::Traces traces;

    /// Makes fit() show these places. If there are none, it shows the pattern.
    void fitTo(const std::vector<Rect>& places);
    /// Unless fitTo() has places, fit() shows these as closely as it can. They are where a challenge is
    /// played.
    void setStage(const std::vector<Rect>& places);

    Camera::Limits limits() const override;
    void fit(Camera& camera) const override;
    void paint(QPainter& painter, const Camera& camera) override;
    QPixmap thumbnail(const editor::PaletteEntry& entry, int side) const override;
    void setGridShown(bool shown) override { m_showsLines = shown; }
    void paintOverview(QImage& picture, const Camera& camera) override;

private:
    void paintCells(QPainter& painter, const Camera& camera, bool mayGlow);

    std::function<const life::Snapshot&()> m_snapshot;
    std::optional<Rect> m_areaToFit;
    std::optional<Rect> m_stage;
    Glow m_glow;
    CellSprites m_sprites;
    bool m_showsLines = true;
};

} // namespace gridcade::app
