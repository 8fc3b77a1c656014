#pragma once

#include "app/ui/canvas/board_painter.h"
#include "core/life/snapshot.h"
#include "core/life/traces.h"

namespace gridcade::app {

/// Stored in the settings by number.
enum class LifeColours : std::uint8_t { Classic, Paper, Age, History };

/// By state. Live cells have one colour under every rule, and fading ones cool through violet to a dim blue.
QList<QRgb> coloursOf(const life::Rule& rule, LifeColours scheme = LifeColours::Classic);

/// The whole pattern in a square. Any thread may call it.
QImage pictureOf(const life::Cells& cells, const life::Rule& rule, int side);

class LifePainter final : public BoardPainter {
public:
    /// Always draws what `snapshot` holds at the time.
    explicit LifePainter(std::function<const life::Snapshot&()> snapshot) : m_snapshot(std::move(snapshot)) {}

    LifeColours colours = LifeColours::Classic;
    /// Makes a sparse pattern glow. Only for the classic colours.
    bool isThumbnail = false;
    /// For Age and History.
    life::Traces traces;
    /// Ringed, and what fit() shows if there are any.
    std::vector<Rect> marks;
    struct Tag {
        Rect area;
        QString name;
    };
    std::optional<Tag> tag;

    Camera::Limits limits() const override;
    void fit(Camera& camera) const override;
    void paint(QPainter& painter, const Camera& camera) override;
    QPixmap thumbnail(const editor::PaletteEntry& entry, int side) const override;
    void setGridShown(bool shown) override { m_showsLines = shown; }
    void paintOverview(QImage& picture, const Camera& camera) override;

private:
    void paintBoard(QPainter& painter, const Camera& camera) const;

    std::function<const life::Snapshot&()> m_snapshot;
    bool m_showsLines = true;
};

} // namespace gridcade::app
