#pragma once

#include "core/lemonade/business/business.h"

namespace gridcade::lemonade {

enum class Verb : std::uint8_t {
    Price,
    Sugar,
    Ice,
    Buy,
    Return,
    Pitcher,
    Site,
    Sign,
    Unsign,
    ClearSigns,
    Upgrade,
    Sell,
    Open,
    Wait,
    Call,
    Samples,
    SendBack,
    Next,
    Retry,
    PlayOn,
};

/// One thing that a player does. A key, a button, a built-in player and a line of text all make the same
/// value, and `apply` is the one place where it is checked and carried out.
struct Action {
    Verb verb = Verb::Wait;
    /// Cents, a count, a site, a day or ticks; or the place of a Supply or an Upgrade in its enum.
    std::int64_t number = 0;
    /// A sign's column and row.
    Cell slot;

    bool operator==(const Action&) const = default;
};

/// In ticks. A wait ends with the day, so any longer one means the same.
constexpr std::int64_t longerThanAnyDay = std::int64_t{100'000} * ticksPerSecond;

/// For a verb that names a Supply, an Upgrade or a site.
template <typename Thing>
Action actionOn(Verb verb, Thing thing)
{
    return {verb, static_cast<std::int64_t>(thing)};
}

/// Such as "price 80", "buy lemons" or "wait 2.5".
QString textOf(const Action& action);
/// Takes any case and spacing. Whether the game allows the action is not looked at.
Result<Action> parseAction(const QString& text);

} // namespace gridcade::lemonade
