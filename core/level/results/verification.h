#pragma once

#include "core/level/results/shared_result.h"

#include <stop_token>

// Works a result out again from its moves. That can take seconds, so a window asks in the background.
namespace gridcade {

struct Verification {
    enum class Standing : std::uint8_t {
        Valid,
        /// The moves do not give the result now, but they were made under other rules.
        RulesChanged,
        Refused,
    };

    Standing standing = Standing::Refused;
    /// This is what the moves earn, if they can be played at all.
    std::optional<Score> score;
    /// Unless the result is valid, this says why not, in words that can follow a colon.
    QString why;

    bool isValid() const { return standing == Standing::Valid; }
};

Verification verify(const Level& level, const Performance& performance, const std::stop_token& stop = {});
/// A replay claims nothing, so it is valid with whatever it earns. A saved game of Lemonade Stand must be
/// where its actions or its orders lead.
Verification verify(const Level& level, const SavedGame& game);

} // namespace gridcade
