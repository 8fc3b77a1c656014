#pragma once

#include "editor/documents/tile_document.h"

namespace gridcade::editor {

/// A Daleks board. A paint's value is that of a square's Contents.
class BoardDocument final : public TileDocument {
    Q_OBJECT
public:
    explicit BoardDocument(Level level) : TileDocument(std::move(level)) {}

    const daleks::Setup& setup() const { return std::get<daleks::Setup>(level().content); }
    const daleks::Board& shownBoard() const { return std::get<daleks::Setup>(shown().content).board; }

    std::vector<PaletteEntry> palette() const override;
    std::vector<Setting> settings() const override;
    bool contains(Cell cell) const override { return setup().board.contains(cell); }
    int kindAt(Cell cell, int layer) const override;
    Paint mapped(Paint paint, Symmetry symmetry) const override;
    bool isUnique(Paint paint) const override
    {
        return paint.value == static_cast<int>(daleks::Square::Doctor);
    }
    SharedPiece pieceOf(const Cutting& cutting) const override;
    QString lossAtEdges(const Piece& piece, Cell at) const override;
    Result<QString> resize(Level& level, const Rect& slots) const override;

private:
    Frame frameOf(const Level& level) const override;
    int valueIn(const Level& level, Cell cell, int layer) const override;
    void write(Level& level, const Patch& patch) const override;
    Patch patchToPaint(const Level& level, const Daub& daub, const Patch& soFar) const override;
    Result<Patch> patchToPaste(const Level& level, const Piece& piece, Cell at, Layers layers) const override;
    Patch patchToClear(const Level& level, const Region& region, Layers layers) const override;
};

} // namespace gridcade::editor
