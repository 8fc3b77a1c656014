#pragma once

#include "editor/documents/tile_document.h"
#include "editor/lemonade/town_values.h"

namespace gridcade::editor {

/// Takes a Level, const or not, that holds a town.
constexpr auto townOf = [](auto& level) -> auto& { return std::get<lemonade::Town>(level.content); };

/// A town, on the lattice. A ground value is a Ground, and an object value is its ObjectType plus one;
/// an object with a name, facing or other detail gets a higher value, so that undo brings all of it back.
class TownDocument final : public TileDocument {
    Q_OBJECT
public:
    enum Layer : std::uint8_t {
        GroundLayer = TownValues::GroundLayer,
        ObjectLayer = TownValues::ObjectLayer
    };

    explicit TownDocument(Level level);

    const lemonade::Town& town() const { return std::get<lemonade::Town>(level().content); }
    const lemonade::Town& shownTown() const { return std::get<lemonade::Town>(shown().content); }

    /// Returns the paint that places this object, with all its details. The footprint is the one that it has
    /// when it faces south-west, unless it has a facing.
    Paint paintOf(const lemonade::TownObject& object) const
    {
        return {ObjectLayer, m_values.valueOf(object)};
    }
    /// Returns null for ground and for no object.
    const lemonade::TownObject* objectOf(Paint paint) const;

    Adviser adviser() const override;
    Traits traits() const override;
    std::vector<PaletteEntry> palette() const override;
    std::vector<Setting> settings() const override;
    QStringList layerNames() const override { return {tr("Ground"), tr("Objects")}; }
    bool contains(Cell cell) const override { return town().contains(cell); }
    int kindAt(Cell cell, int layer) const override;
    bool isUnique(Paint paint) const override;
    Paint mapped(Paint paint, Symmetry symmetry) const override;
    Paint faced(Paint paint, std::optional<Cell> cursor) const override;
    QString facingOf(Paint paint) const override;
    std::optional<PaletteEntry> entryAt(Cell cell, int layer) const override;
    Paint eraserAt(Cell cell, int layer) const override;
    bool isLarge(Paint paint) const override;
    Straightener straightenerOf(Paint paint) const override;
    Result<std::vector<Daub>> layOut(const Daub& daub, const Spread& spread) const override;
    Region withWholeThings(const Region& region) const override;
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
    void trim(Cutting& cutting) const override;

    Patch patchToMoveStand(const lemonade::Town& town, Cell to, Paint paint) const;
    Patch patchToBuild(const lemonade::Town& town, const Daub& daub, const Region& taken) const;
    Region cellsBuiltOnBy(const Patch& patch) const;

    /// It grows as objects with details are met.
    mutable TownValues m_values;
};

} // namespace gridcade::editor
