#pragma once

#include "core/grid/region.h"
#include "core/level/level.h"

#include <memory>

namespace gridcade::editor {

/// Bit n stands for layer n.
using Layers = unsigned;
constexpr Layers allLayers = ~0U;

constexpr bool hasLayer(Layers layers, int layer)
{
    return (layers >> layer & 1) != 0;
}

/// Part of a level as it travels to the clipboard, the stamp library or another tab.
struct Cutting {
    Level level;
    /// It is never empty.
    Region shape;
    Layers layers = allLayers;
    /// What was in doubt when it was read from a text.
    QStringList warnings;
};

/// How a piece meets the cells under it, in a document that has paste modes.
enum class PasteMode : std::uint8_t { Or, Copy, Xor, And };

/// A cutting in hand, ready to be put down, with its middle at the origin. Each document has a kind of its
/// own, so that a pattern of any size need never become a list of cells.
class Piece {
public:
    explicit Piece(Region shape) : m_shape(std::move(shape)) {}
    virtual ~Piece() = default;
    Q_DISABLE_COPY_MOVE(Piece)

    const Region& shape() const { return m_shape; }
    virtual std::shared_ptr<const Piece> mapped(Symmetry symmetry) const = 0;

private:
    Region m_shape;
};

using SharedPiece = std::shared_ptr<const Piece>;

} // namespace gridcade::editor
