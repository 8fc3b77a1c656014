#pragma once

#include "editor/documents/document.h"
#include "editor/surface.h"

namespace gridcade::editor {

enum class Tool : std::uint8_t {
    Brush,
    Eraser,
    Line,
    Rectangle,
    Ellipse,
    Fill,
    Picker,
    Select,
    Wand,
    Same,
    Pan,
    Extra, ///< The game's own.
};

/// What a new selection does to the old one, unless Shift or Ctrl is held.
enum class SelectMode : std::uint8_t { Replace, Add, Remove };

constexpr bool selects(Tool tool)
{
    return tool == Tool::Select || tool == Tool::Wand || tool == Tool::Same;
}

struct Options {
    int size = 1;
    bool fillsShapes = false;
    bool scatters = false;
    int scatterPercent = 25;
    bool mirrorsAcross = false;
    bool mirrorsDown = false;
    PasteMode pasteMode = PasteMode::Or;
    SelectMode selectMode = SelectMode::Replace;
};

/// What the tools work on and with. None of them asks which game the document holds.
struct Kit {
    Document& document;
    Surface& surface;
    PaletteEntry entry;
    Options options;
    /// Where the mirrors cross in a level without edges.
    Cell mirrorCentre;
    /// Differs for each gesture.
    std::uint64_t scatterSeed = 0;

    /// The last turn or flip of the selection.
    struct Turning {
        SharedPiece piece;
        QString name;
        int undoIndex = 0;
        Region selection;
        /// Life's, which changes without an undo step.
        std::int64_t generation = 0;
    };
    std::optional<Turning> turning;
};

/// One use of a tool, from press to release. What it does to the document is a gesture there, which the
/// controller can cancel.
class Gesture {
public:
    Gesture() = default;
    virtual ~Gesture() = default;
    Q_DISABLE_COPY_MOVE(Gesture)

    /// Also called for the cell where it starts.
    virtual void moveTo(Cell cell) = 0;
    virtual void finish() = 0;
    /// Drawn over the level meanwhile.
    virtual Region marquee() const { return {}; }
};

} // namespace gridcade::editor
