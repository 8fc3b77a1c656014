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
    /// Depending on the verb, this is cents, a count, a site, a day, ticks, or the number of a Supply or an
    /// Upgrade.
    std::int64_t number = 0;
    /// A sign's column and row.
    Cell slot;

    bool operator==(const Action&) const = default;
};

/// A wait ends with the day, so any wait of more ticks than this means the same.
constexpr std::int64_t longerThanAnyDay = std::int64_t{100'000} * ticksPerSecond;

/// Makes an action whose verb takes a Supply, an Upgrade or a site.
template <typename Thing>
Action actionOn(Verb verb, Thing thing)
{
    return {verb, static_cast<std::int64_t>(thing)};
}

/// Returns text such as "price 80", "buy lemons" or "wait 2.5".
QString textOf(const Action& action);
/// Accepts any case and spacing. It does not check whether the game allows the action.
Result<Action> parseAction(const QString& text);

} // namespace gridcade::lemonade
