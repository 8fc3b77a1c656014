#pragma once

#include "core/lemonade/business/business.h"
#include "core/lemonade/town/scenario.h"

namespace gridcade::app {

/// All that the evening paper's headline and advice go by. The player has seen every bit of it.
struct DayReport {
    lemonade::Business business;
    lemonade::Programme programme;
    lemonade::Weather weather;
    /// The most cups that were sold on any earlier day in this town.
    int bestBefore = 0;
    bool hasOtherSites = false;

    const lemonade::Books& books() const { return business.books(); }
    bool hasTaught(lemonade::Lesson lesson) const { return programme.hasTaught(lesson, business.day()); }
    /// Picks one of several wordings, and another tomorrow.
    QString vary(const QStringList& wordings) const { return wordings[business.day() % wordings.size()]; }
};

/// These two leave out the stands that staff run.
int soldAtOwnStand(const lemonade::Books& books);
int cupsUnsold(const lemonade::Books& books);

struct Advice {
    enum class Topic : std::uint8_t {
        MissedOrder,
        NoCustomers,
        SoldOut,
        TooDear,
        Overstocked,
        Rival,
        Waiting,
        Taste,
        TooCheap,
        Calls,
        Moments,
        WellJudged
    };

    Topic topic = Topic::WellJudged;
    QString text;
};

/// Returns the one thing that is most worth changing after this day. It speaks of nothing yet to be taught.
Advice adviceAfter(const DayReport& report);

} // namespace gridcade::app
