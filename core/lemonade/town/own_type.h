#pragma once

#include "core/base/json_writer.h"
#include "core/lemonade/town/object_types.h"

namespace gridcade::lemonade {

/// The id of every type that a user makes begins with this, so that no later row of the catalogue can have
/// it.
constexpr std::string_view ownTypePrefix = "own:";

constexpr std::size_t mostOwnTypes = 64;

/// A type of object that a user has made from a picture. It travels inside the level.
struct OwnType {
    enum class Format : std::uint8_t { Png, Svg };

    QString id;
    QString name;
    /// This is the footprint that the palette gives a new object of the type.
    Footprint size;
    std::optional<Purpose> role;
    Format format = Format::Png;
    /// The picture is kept as the file has it, even if it is broken: a PNG in base 64, or the text of an SVG.
    QByteArray picture;
    Extras extras;

    bool operator==(const OwnType&) const = default;
};

} // namespace gridcade::lemonade
