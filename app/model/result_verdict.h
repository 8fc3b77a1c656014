#pragma once

#include <QString>
#include <optional>

namespace gridcade::app {

class GameSession;

/// How a game that has just ended stands against another player's.
struct ResultVerdict {
    enum class Outcome : std::uint8_t { Ahead, Level, Behind, NotCounted };

    Outcome outcome = Outcome::NotCounted;
    QString text;
};

/// Compares the session's result with the one that it is to beat, or else with the best of the others in its
/// level's table. Returns nothing if there is no result, or nobody to compare it with.
std::optional<ResultVerdict> verdictOnResult(const GameSession& session);

} // namespace gridcade::app
