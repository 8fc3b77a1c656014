#pragma once

#include "app/lemonade/advice.h"

namespace gridcade::app {

struct Headline {
    enum class Topic : std::uint8_t {
        ContestWon,
        FirstDay,
        Record,
        OrderMissed,
        SoldOut,
        TooDear,
        Washout,
        Leftovers,
        RivalWon,
        RivalBeaten,
        LongLines,
        OrderFilled,
        Loved,
        Grimaces,
        Calls,
        Word,
        Heat,
        Ordinary
    };

    Topic topic = Topic::Ordinary;
    QString text;
    /// The name of a drawing in resources/art/town/symbols.
    QString symbol;
};

/// Picks what stood out most. Something that was just as true yesterday gives way to anything new.
Headline headlineOf(const DayReport& report);

} // namespace gridcade::app
