#pragma once

#include "core/grid/shapes.h"
#include "editor/tools/tool.h"

namespace gridcade::editor {

/// Returns how the cells of a line must touch in this document.
Joints jointsOf(const Document& document);

/// Fails with words for the user if the cells are too small to aim at, or the layer is not open.
Result<void> checkCanPaint(const ToolContext& context, Cell cell, int layer);

/// Returns the side of the brush for this paint. A unique or large thing goes down one at a time.
int brushSizeFor(const ToolContext& context, Paint paint);

/// These two return the cells that the brush covers with the entry's paint, and what it would paint there.
Region brushFootprint(const ToolContext& context, Cell cell);
std::vector<Daub> brushGhost(const ToolContext& context, Cell cell);

/// Adds the daub to the document's gesture, scattered and mirrored as the options say.
void paintWithOptions(ToolContext& context, const Daub& daub, const Spread& spread);

/// Calls `draw` with the last cell and the next as the pointer moves, and makes one undo step of it all.
std::unique_ptr<Gesture> startDrawing(Document& document, Cell start, const QString& name,
                                      std::function<void(Cell from, Cell to)> draw);

/// Paints along the pointer's way, as wide as the brush.
std::unique_ptr<Gesture> startStroke(ToolContext& context, Cell start, Paint paint, const QString& name);

/// A tool that spreads the entry's paint over many cells at once, and so has no use for a stamp or a unique
/// thing.
class AreaTool : public Tool {
public:
    using Tool::Tool;

    StartedGesture start(ToolContext& context, const Aim& aim) const final;
    bool staysForEntry(const ToolContext& context) const final;

protected:
    /// Is called once it is known that the entry can be painted here.
    virtual StartedGesture startPainting(ToolContext& context, const Aim& aim) const = 0;
};

} // namespace gridcade::editor
