#pragma once

#include "editor/documents/document.h"
#include "editor/surface.h"

namespace gridcade::editor {

/// What a new selection does to the old one. Only Shift and Ctrl together choose Intersect.
enum class SelectMode : std::uint8_t { Replace, Add, Remove, Intersect };

constexpr int largestBrush = 32;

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
struct ToolContext {
    Document& document;
    Surface& surface;
    PaletteEntry entry;
    /// If there is a stamp, the brush puts that down in place of the entry's paint.
    SharedPiece stamp;
    /// It is empty for a stamp that is an entry of the palette.
    std::optional<Cutting> stampSource;
    Options options;
    /// This is where the mirrors cross in a level without edges.
    Cell mirrorCentre;
    /// Each gesture gets another, which its ghost already knows.
    std::uint64_t scatterSeed = 1;
    /// Why the gesture last found no room. The user hears of it only if the gesture ends with nothing done.
    QString refusal;
    /// Takes what is at a cell to paint with, which may also change the tool.
    std::function<void(Cell)> pick;
};

} // namespace gridcade::editor
