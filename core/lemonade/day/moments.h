#pragma once

#include "core/lemonade/day/motion.h"
#include "core/lemonade/town/scenario.h"

// Moments are the rows of resources/catalogues/moments.json: small scenes that people act out by the stand,
// each of which asks the seller a question.
namespace gridcade::lemonade {

/// A question that is open for this long takes its last answer.
constexpr int ticksToAnswer = 13 * ticksPerSecond;

/// A change in how the stand does, for a while.
struct Spell {
    int seconds = 0;
    /// The percentages of passers-by who stop although they are not thirsty, and who keep away though they
    /// are.
    int luresPercent = 0;
    int repelsPercent = 0;
    /// These two scale the time that a cup takes to serve, and what people pay.
    int servingPercent = 100;
    int paysPercent = 100;
};

/// One way to answer, and all that follows from it. Money is for a town of ordinary wealth.
struct Answer {
    QString label;
    QString result;
    /// What the seller gets, or pays if it is negative.
    Cents cash = 0;
    /// This many cups of the menu's first drink are handed over.
    int cups = 0;
    /// The seller is away from the counter for this long.
    int seconds = 0;
    /// The percentage of a full voice that is regained, or spent if it is negative.
    int voice = 0;
    /// Each actor joins the line for this many cups, and pays `eachPays` for each, or else looks at the menu
    /// as anyone would if `browse` is set.
    int eachBuys = 0;
    Cents eachPays = 0;
    bool browse = false;
    /// Everyone in line will wait this many seconds longer, or less long if it is negative.
    int patience = 0;
    /// This percentage of those within earshot come over.
    int draws = 0;
    /// The reputation with the actors' kind changes by this many thousandths.
    int goodwill = 0;
    /// The stand gains the ingredients for this many pitchers of its first drink.
    int pitchers = 0;
    /// The pitcher of the first drink is lost.
    bool spills = false;
    /// The notebook gains the very sugar that the actors' kind likes.
    bool teaches = false;
    Spell spell;
};

struct MomentSpec {
    std::string id;
    QString name;
    QString text;
    WalkerKind kind = WalkerKind::Child;
    int actors = 1;
    /// The name of a drawing in resources/art/town/props, which goes with the first actor.
    QString prop;
    /// Left to chance, it happens only on a day that is at least this warm, and only in rain or only when
    /// dry.
    int leastTemperature = coldest;
    std::optional<bool> rain;
    /// There are two or three. The last is what happens if the seller does nothing, so it costs nothing that
    /// they could lack.
    std::vector<Answer> answers;
};

const MomentSpec& specOf(Moment moment);

/// Returns what a sum in the catalogue comes to in this town.
Cents localMoney(Cents usual, const Scenario& scenario);

struct PlannedMoment {
    Moment moment{};
    /// The actors set out at this tick.
    int tick = 0;
};

/// Returns a day's moments, in order of time. A town goes through all that suit it before any comes again.
std::vector<PlannedMoment> momentsOn(int day, const Weather& weather, const Scenario& scenario,
                                     std::uint64_t seed);

} // namespace gridcade::lemonade
