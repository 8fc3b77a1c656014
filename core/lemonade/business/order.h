#pragma once

#include "core/lemonade/rows.h"

namespace gridcade::lemonade {

constexpr int mostCupsOrdered = 60;
/// An order that was accepted and not filled costs this much reputation with the kind who placed it.
constexpr int missedOrderSlight = 80;

/// Many cups at an agreed price, which someone will come to fetch. A day has at most one.
struct Order {
    int day = 1;
    int hour = 13;
    WalkerKind who = WalkerKind::Commuter;
    Product product = Product::Lemonade;
    int cups = 12;
    /// For each cup.
    Cents price = 80;

    bool operator==(const Order&) const = default;
};

/// An order is accepted or declined before its day, while the weather is still only a forecast. One for the
/// first day is the exception.
constexpr bool canStillAnswer(const Order& order, int today)
{
    return order.day > today || today == 1;
}

} // namespace gridcade::lemonade
