#pragma once

#include "core/lemonade/business/books.h"

namespace gridcade::lemonade {

constexpr std::size_t objectivesPerTown = 3;

/// Something to achieve in a town, for a star. None counts cash in hand, so investing never costs a star.
struct Objective {
    enum class Kind : std::uint8_t {
        Cups,     ///< Cups sold in all, or only of `drink`, or else only to `who`.
        Takings,  ///< In cents.
        BestDay,  ///< Cups sold in one day.
        Favour,   ///< The reputation in percent, with `who` or else with the kind that thinks least.
        Loved,    ///< Customers who loved their cup.
        Called,   ///< Customers won by calling.
        Orders,   ///< Orders filled.
        Contest,  ///< The judges' marks, out of 30.
        Outsell,  ///< Days on which the rival sold fewer cups.
        Regulars, ///< Regulars at one time.
    };

    Kind kind = Kind::Cups;
    int target = 100;
    std::optional<WalkerKind> who;
    std::optional<Product> drink;

    bool operator==(const Objective&) const = default;
};
constexpr std::array<std::string_view, 10> objectiveNames{
    "cups", "takings", "bestDay", "favour", "loved", "called", "orders", "contest", "outsell", "regulars"};

/// Returns how far the objective has got, in the units of its target.
std::int64_t progressOf(const Objective& objective, const Tally& tally);

JsonObject objectiveJson(const Objective& objective);

inline bool isMet(const Objective& objective, const Tally& tally)
{
    return progressOf(objective, tally) >= objective.target;
}

} // namespace gridcade::lemonade
