#pragma once

#include "core/lemonade/business/notebook.h"

namespace gridcade::lemonade {

/// Each member of the cast makes this many requests, one after another.
constexpr int requestsPerStory = 3;

/// Someone of the cast whom the seller has met.
struct Friendship {
    CastMember who{};
    int requestsMet = 0;

    bool isComplete() const { return requestsMet == requestsPerStory; }
    bool operator==(const Friendship&) const = default;
};

/// All that a company owns and takes from town to town, apart from its cash. The default is that of a town
/// which says nothing of it.
struct Kit {
    StandType stand = StandType::Kiosk;
    std::vector<Upgrade> upgrades;
    /// The drinks that the seller can make. There is always at least one.
    std::vector<Product> products{Product::Lemonade};
    /// If this is empty, the menu starts with the first product.
    std::vector<Drink> menu;
    std::vector<Friendship> friends;
    bool ownsRival = false;
    Notebook notebook;

    bool operator==(const Kit&) const = default;
};

} // namespace gridcade::lemonade
