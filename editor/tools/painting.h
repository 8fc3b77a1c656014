#pragma once

#include "editor/tools/gesture.h"

namespace gridcade::editor {

struct Reflection {
    Symmetry symmetry;
    Cell shift;

    Cell operator()(Cell cell) const { return symmetry(cell) + shift; }
};
/// The mirrors that are switched on, unless they are too far from `near` to matter.
std::vector<Reflection> mirrorsOf(const Kit& kit, Cell near);

/// The highest of these layers that has something at this cell, or else the lowest.
int topLayerAt(const Document& document, Cell cell, Layers layers);

/// All that is joined to `start` and like it, on layers `lowest` to `highest`.
Result<Region> patchAround(const Document& document, Cell start, int lowest, int highest);

/// For the brush, the eraser, the shapes and the fill. An error says why the tool cannot be used here.
Result<std::unique_ptr<Gesture>> startPainting(Kit& kit, Tool tool, const Aim& aim);

/// Call it once the piece has been put there.
void sayWhatIsLostAtEdges(Kit& kit, const Piece& piece, Cell at);

/// Carries a piece until it is put down, and then calls `done` with the cell.
std::unique_ptr<Gesture> startPlacing(Kit& kit, SharedPiece piece, const QString& name,
                                      std::function<void(Cell)> done = {});

} // namespace gridcade::editor
