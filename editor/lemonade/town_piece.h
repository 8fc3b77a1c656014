#pragma once

#include "editor/documents/piece.h"
#include "editor/lemonade/town_values.h"

namespace gridcade::editor {

/// Returns the object turned or flipped, with its footprint and any facing that it has.
lemonade::TownObject mappedObject(lemonade::TownObject object, Symmetry symmetry);

/// Returns the object as it must be to show this look at this anchor. It names its look only if it has to.
lemonade::TownObject withLook(lemonade::TownObject object, int look, Cell anchor);

/// Part of a town in hand. It has every object that stands on it, whole, and the labels and own types that go
/// with the layer of objects.
class TownPiece final : public Piece {
    Q_DECLARE_TR_FUNCTIONS(TownPiece)
public:
    struct Thing {
        Cell anchor;
        lemonade::TownObject object;
        /// These two are what it showed where it stood, whether or not the object says so itself.
        int look = 1;
        std::optional<lemonade::Facing> facing;
    };
    struct Contents {
        Layers layers = allLayers;
        std::vector<std::pair<Cell, lemonade::Ground>> ground;
        std::vector<Thing> things;
        std::vector<std::pair<Cell, lemonade::TownLabel>> labels;
        std::vector<lemonade::OwnType> ownTypes;
    };

    TownPiece(Region shape, Contents contents) : Piece(std::move(shape)), m_contents(std::move(contents)) {}
    static SharedPiece liftedFrom(const lemonade::Town& town, const Region& shape, Layers layers);

    SharedPiece mapped(Symmetry symmetry) const override;

    /// Returns the changes to these layers that put the piece down, without what would be over the edge.
    Result<Patch> patchOnto(const lemonade::Town& town, Cell at, Layers layers, TownValues& values) const;
    /// Puts in words what patchOnto() leaves out at the edges, or returns nothing.
    QString lossAtEdges(const lemonade::Town& town, Cell at) const;

private:
    Result<void> addObjects(const lemonade::Town& town, Cell at, TownValues& values, Patch& patch) const;
    void addLabels(const lemonade::Town& town, Cell at, TownValues& values, Patch& patch) const;

    Contents m_contents;
};

} // namespace gridcade::editor
