#pragma once

#include "core/base/error.h"

#include <array>

namespace gridcade::tiled {

/// Counts all that a map and the files it names unpack to, since a few bytes can stand for a whole layer and
/// one template for a million objects.
class Allowance {
public:
    enum class Of : std::uint8_t {
        Cells,
        Objects,
        /// Layers, chunks, properties, points, terrains and the tiles of tilesets.
        Parts,
        Tilesets,
        Files,
        FileBytes,
        ShapeCells,
        CoveredCells,
        TextBytes,
    };

    /// Fails, and takes nothing, if that would pass the limit.
    Result<void> take(Of what, std::int64_t amount = 1);

private:
    std::array<std::int64_t, static_cast<std::size_t>(Of::TextBytes) + 1> m_taken{};
};

} // namespace gridcade::tiled
