#pragma once

#include "editor/documents/document.h"

#include <span>

// Each tool turns a gesture into a Patch. None changes the document, or asks which game it holds.
namespace gridcade::editor {

/// Skips cells that are outside the document or already so.
Patch paintCells(const Document& document, std::span<const Cell> cells, Paint paint);

/// A stamp or a unique piece, put down at one cell.
Patch place(const Document& document, Cell cell, const PaletteEntry& entry);

/// The highest layer that has something at this cell, which is the one that an eraser starting there works
/// on.
int topLayerAt(const Document& document, Cell cell);

/// Paints all that is joined to `start` and like it, on the paint's layer and those below.
Result<Patch> fill(const Document& document, Cell start, Paint paint);

} // namespace gridcade::editor
