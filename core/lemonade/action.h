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
    Stock,
    Repeat,
    Add,
    Drop,
    Site,
    Sign,
    Unsign,
    ClearSigns,
    Upgrade,
    Sell,
    Stand,
    Accept,
    Decline,
    Post,
    Unpost,
    BuyOut,
    Open,
    Wait,
    Call,
    CallAt,
    Mix,
    Samples,
    SendBack,
    SendBackOne,
    Answer,
    Scout,
    Next,
    Retry,
    PlayOn,
};

/// One thing that a player does. A key, a button, a built-in player, the rival and a line of text all make
/// the same value, and `apply` is the one place where it is checked and carried out.
struct Action {
    Verb verb = Verb::Wait;
    /// Depending on the verb, this is cents, a count, a site, a day, ticks, a walker's id, an answer from 1,
    /// or the row of a Supply, a Product, an Upgrade or a StandType.
    std::int64_t number = 0;
    /// The column and row of a sign, or of where a call is aimed.
    Cell slot;
    /// The drink whose price, recipe or stock is meant. Without one it is the first on the menu.
    std::optional<Product> drink;
    /// The member of staff who is posted.
    CastMember who{};

    bool operator==(const Action&) const = default;
};

/// A wait ends with the day, so any wait of more ticks than this means the same.
constexpr std::int64_t longerThanAnyDay = std::int64_t{100'000} * ticksPerSecond;

/// Makes an action whose verb takes a row of a catalogue, or a site.
template <typename Thing>
Action actionOn(Verb verb, Thing thing)
{
    return {verb, static_cast<std::int64_t>(thing)};
}

/// Makes an action whose verb is about one drink on the menu.
inline Action actionFor(Product drink, Verb verb, std::int64_t number = 0)
{
    return {.verb = verb, .number = number, .drink = drink};
}

/// Returns text such as "price 80", "price 120 tea", "buy lemons" or "wait 2.5".
QString textOf(const Action& action);
/// Accepts any case and spacing. It does not check whether the game allows the action.
Result<Action> parseAction(const QString& text);

} // namespace gridcade::lemonade
