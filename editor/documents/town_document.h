#pragma once

#include "editor/documents/document.h"

namespace gridcade::editor {

/// A town, on the lattice. A ground value is a Ground, and an object value is its ObjectType plus one;
/// an object with a name, facing or other detail gets a higher value, so that undo brings all of it back.
class TownDocument final : public Document {
    Q_OBJECT
public:
    enum Layer : std::uint8_t { GroundLayer, ObjectLayer };

    explicit TownDocument(Level level);

    const lemonade::Town& town() const { return std::get<lemonade::Town>(level().content); }

    std::vector<PaletteEntry> palette() const override;
    std::vector<Setting> settings() const override;
    int layers() const override { return 2; }
    bool contains(Cell cell) const override { return town().contains(cell); }
    int at(Cell cell, int layer) const override;
    Patch moveUnique(Paint paint, Cell to) const override;

private:
    void write(const Patch& patch) override;

    /// By value minus one; grows as detailed objects are met.
    mutable std::vector<lemonade::TownObject> m_objects;
};

} // namespace gridcade::editor
