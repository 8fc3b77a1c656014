#pragma once

#include "editor/documents/document.h"

namespace gridcade::editor {

/// What boards and towns share. They have edges, and are small enough to edit and undo cell by cell.
class TileDocument : public Document {
    Q_OBJECT
public:
    Traits traits() const override { return {.turnsWithEdges = true, .canHaveProblems = true}; }
    std::optional<Frame> frame() const final { return frameOf(level()); }
    Region area() const final;
    QString describePlace(Cell cell) const final;
    int at(Cell cell, int layer) const final { return valueIn(level(), cell, layer); }

    Region contentOf(const Level& level) const final { return frameOf(level).cells(); }
    CuttingWriter writerOf(const Cutting& cutting) const final;
    Result<QString> crop(Level& level, const Region& region) const final;
    Result<Level> levelAround(const Piece& piece) const final;
    Result<Region> allLike(Cell cell, int layer) const final;
    void paint(const Region& region, Paint paint) final;
    Result<void> paste(const Piece& piece, Cell at, PasteMode mode) final;
    void clear(const Region& region) final;
    void adopt(Level level) final;

protected:
    using Document::Document;

    virtual Frame frameOf(const Level& level) const = 0;
    virtual int valueIn(const Level& level, Cell cell, int layer) const = 0;
    /// Gives each cell of the patch its `after`.
    virtual void write(Level& level, const Patch& patch) const = 0;
    /// Returns the fields Columns and Rows, which add and cut on the right and at the bottom.
    std::vector<Setting> sizeSettings(int largestSide) const;

    /// These three return the changes that an edit makes to a level of this game. `soFar` is what the same
    /// gesture has done already.
    virtual Patch patchToPaint(const Level& level, const Daub& daub, const Patch& soFar) const = 0;
    virtual Result<Patch> patchToPaste(const Level& level, const Piece& piece, Cell at,
                                       Layers layers) const = 0;
    virtual Patch patchToClear(const Level& level, const Region& region, Layers layers) const = 0;
    /// Takes out of a cutting's level all that its shape and layers leave behind.
    virtual void trim(Cutting& cutting) const;
    const Patch& changesOfGesture() const { return m_gesture; }

private:
    void putOnPreview(Level& preview, const Floating& floating) final;
    void revertGesture() final;
    std::optional<Edit> takeGesture() final;
    Edit editFrom(Level before) final;

    void extendGesture(Patch patch);
    void change(const Patch& patch);
    void blank(Level& level, const Region& region, Layers layers) const;

    /// The changes that make the preview equal to the level again, which is far quicker than a new copy of a
    /// large town. It is empty when only a copy will do.
    std::optional<Patch> m_previewLag;
    /// What the gesture in progress has done so far.
    Patch m_gesture;
    /// Every stroke asks for the area, which takes milliseconds to work out for a large zig-zag.
    mutable std::optional<Frame> m_frameOfArea;
    mutable Region m_area;
};

} // namespace gridcade::editor
