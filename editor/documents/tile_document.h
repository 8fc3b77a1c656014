#pragma once

#include "editor/documents/document.h"

namespace gridcade::editor {

/// What boards and towns share. They have edges, and are small enough to edit and undo cell by cell.
class TileDocument : public Document {
    Q_OBJECT
public:
    Traits traits() const override { return {.turnsWithEdges = true, .canHaveProblems = true}; }
    std::optional<Frame> frame() const final { return frameOf(level()); }
    Region area() const final { return contentOf(level()); }
    QString describePlace(Cell cell) const final;
    int at(Cell cell, int layer) const final { return valueIn(level(), cell, layer); }

    Region contentOf(const Level& level) const final { return frameOf(level).cells(); }
    SharedPiece pieceOf(const Cutting& cutting) const final;
    CuttingWriter writerOf(const Cutting& cutting) const final;
    Result<QString> crop(Level& level, const Region& region) const final;
    Result<Level> levelAround(const Piece& piece) const final;
    Result<Region> allLike(Cell cell, int layer) const final;
    void paint(const Region& region, Paint paint) final;
    Result<void> paste(const Piece& piece, Cell at, PasteMode mode) final;
    QString lossAtEdges(const Piece& piece, Cell at) const final;

protected:
    using Document::Document;

    virtual Frame frameOf(const Level& level) const = 0;
    virtual int valueIn(const Level& level, Cell cell, int layer) const = 0;
    /// Returns what valueIn() does, with the facing that it shows there made its own, so that it can be
    /// turned.
    virtual int facedValueIn(const Level& level, Cell cell, int layer) const
    {
        return valueIn(level, cell, layer);
    }
    /// Returns the places where the level has things of a unique paint's kind.
    virtual std::vector<Cell> find(Paint paint) const = 0;
    /// Gives each cell of the patch its `after`.
    virtual void write(Level& level, const Patch& patch) const = 0;
    /// Returns the fields Columns and Rows, which add and cut on the right and at the bottom.
    std::vector<Setting> sizeSettings(int largestSide) const;

private:
    class Tiles;

    Level pasted(const Piece& piece, Cell at, PasteMode mode) const final;
    void revertGesture() final;
    std::optional<Edit> takeGesture() final;
    Edit editFrom(Level before) final;

    void extendGesture(Patch patch);
    void blank(Level& level, const Region& region, int layer) const;
    Patch patchFor(const Piece& piece, Cell place) const;
    Patch moveUnique(Paint paint, Cell to) const;

    /// What the gesture in progress has done so far.
    Patch m_gesture;
};

} // namespace gridcade::editor
