#pragma once

#include "core/level/level.h"

namespace gridcade::app {

/// A soup that Play or Classic has dealt, and how far it has run. That is enough to make it again.
struct DealtSoup {
    bool isClassic = false;
    std::uint64_t seed = 0;
    std::int64_t generation = 0;

    /// Returns the soup as it starts.
    Level level() const;

    /// The text is stored in users' settings.
    QString toText() const;
    static std::optional<DealtSoup> fromText(const QString& text);
};

} // namespace gridcade::app
