// Looks for false choices among the moments. Wherever the active player meets one, the day is played to its
// end once for each answer, and the results are averaged over states of the day that a player can see.
//   bench_moments [--tuning] [--seeds N] [--all]     --all also lists the answers that are best somewhere
#include "core/lemonade/players/day_sense.h"
#include "tests/bench/summer_towns.h"

using namespace gridcade;
using namespace gridcade::lemonade;
using namespace gridcade::test;

namespace {

/// A state counts as common if at least this share of a moment's cases, and this many, are in it.
constexpr double commonShare = 0.15;
constexpr int fewestCases = 15;

constexpr std::array<const char*, 16> stateNames{
    "no line",      "a long line", "few cups left", "many cups left", "early",       "late",
    "little voice", "full voice",  "few about",     "many about",     "a low price", "a high price",
    "rain",         "a hot day",   "the last days", "the first days"};
using States = std::array<bool, stateNames.size()>;

struct Case {
    Moment moment{};
    States states{};
    /// For each answer, the margin of the day and what its change in reputation is worth.
    std::vector<double> results;
};

States statesOf(const View& view, const DayView& day)
{
    const auto about = std::ranges::count_if(day.people, [](const Person& person) {
        return person.wouldListen && person.isPassingWithin(9 * spotsPerTile);
    });
    const double share = view.business.cupsLeft() / (view.business.books().stocked * (1.1 - day.timeOfDay));
    const Cents price = view.business.price() * 100 / view.scenario().programme.wealth;
    return {day.customers <= 1,
            day.customers >= 5,
            share<1.05, share> 1.3,
            day.timeOfDay<0.35, day.timeOfDay> 0.65,
            day.voice<clearVoice, day.voice> 8500,
            about <= 4,
            about >= 10,
            price <= 90,
            price >= 130,
            day.weather.rain,
            day.weather.temperature >= 28,
            view.business.day() >= view.scenario().days - 1,
            view.business.day() <= 3};
}

double resultOf(Game game, std::size_t answer, const ByKind<double>& laterTrade)
{
    Seat seat(game);
    seat.act({Verb::Answer, static_cast<std::int64_t>(answer) + 1});
    seat.act({Verb::Wait, ticksBetweenActions});
    playDayActively(seat, game.atlas().scenario().days);
    const Business& evening = game.business();
    auto result = static_cast<double>(evening.books().margin());
    // Reputation fades as new customers are heard, so it counts for about a day of the three ahead.
    for (const WalkerKind kind : allKinds)
        result += laterTrade[rowOf(kind)] / 3 * 8 * evening.reputation(kind).value() / 10'000;
    // What keeps saves buying it tomorrow.
    for (const Supply supply : every<Supply>())
        result += static_cast<double>(evening.stock().amountOf(supply) * specOf(supply).price) /
                  specOf(supply).units;
    return result * 100 / game.atlas().scenario().programme.wealth;
}

std::optional<Case> tryEachAnswer(const Game& game, const View& view, const DayView& day, Moment moment)
{
    Case found{moment, statesOf(view, day)};
    const std::vector<Answer>& answers = specOf(moment).answers;
    for (const Answer& answer : answers) {
        if (!checkAnswer(answer, view.business, day.voice, view.scenario()))
            return std::nullopt;
    }
    for (std::size_t answer = 0; answer < answers.size(); ++answer)
        found.results.push_back(resultOf(game, answer, futureTrade(view, view.scenario().days)));
    return found;
}

std::vector<Case> casesIn(std::size_t town, std::uint64_t seed)
{
    Game game(atlasOf(summerTown(town)), seed);
    Seat seat(game);
    const int lastDay = game.atlas().scenario().days;
    std::vector<Case> cases;
    while (game.phase() == Phase::Morning) {
        carryOut(planMorning(seat.view(), {.lastDay = lastDay, .callsWell = true}), seat);
        must(seat.act({Verb::Open}));
        std::optional<Moment> tried;
        while (game.phase() == Phase::Day) {
            const View view = seat.view();
            if (view.day && view.day->question && view.day->question->moment != tried) {
                tried = view.day->question->moment;
                if (const auto found = tryEachAnswer(game, view, *view.day, view.day->question->moment))
                    cases.push_back(*found);
            }
            const std::optional<Action> move = activeMove(view, lastDay);
            const bool hasActed = move && seat.act(*move);
            seat.act({Verb::Wait, hasActed ? ticksBetweenActions : ticksPerSecond});
        }
        seat.act({Verb::Next});
    }
    return cases;
}

/// How much better an answer is than the next best, over the cases in one state.
struct Lead {
    double cents = -1e9;
    double standardError = 0;
    const char* state = "no common state";
};

Lead leadOf(std::size_t answer, const std::vector<Case>& cases, std::size_t state)
{
    Lead lead{.cents = 1e9, .state = stateNames[state]};
    for (std::size_t other = 0; other < cases.front().results.size(); ++other) {
        double count = 0;
        double sum = 0;
        double squares = 0;
        for (const Case& each : cases) {
            const double difference = each.states[state] ? each.results[answer] - each.results[other] : 0;
            count += each.states[state] ? 1 : 0;
            sum += difference;
            squares += difference * difference;
        }
        if (count < fewestCases || count < commonShare * static_cast<double>(cases.size()))
            return {};
        if (other != answer && sum / count < lead.cents) {
            lead.cents = sum / count;
            lead.standardError = std::sqrt((squares / count - lead.cents * lead.cents) / count);
        }
    }
    return lead;
}

} // namespace

int main(int argc, char** argv)
try {
    const QStringList arguments(argv + 1, argv + argc);
    const auto seeds = static_cast<std::size_t>(numberAfter("--seeds", arguments, balanceSeeds));
    constexpr std::size_t firstTown = 2;
    std::map<Moment, std::vector<Case>> byMoment;
    const auto work = [&](std::size_t job) {
        return casesIn(firstTown + job / seeds, firstSeedFor(arguments) + job % seeds);
    };
    for (const std::vector<Case>& cases : inParallel((summerTowns().size() - firstTown) * seeds, work)) {
        for (const Case& each : cases)
            byMoment[each.moment].push_back(each);
    }

    std::puts("Lemonade Stand: each answer's lead in cents over the next best, in the common state that "
              "suits it most");
    int answers = 0;
    int best = 0;
    int clearlyBest = 0;
    for (const auto& [moment, cases] : byMoment) {
        for (std::size_t answer = 0; answer < specOf(moment).answers.size(); ++answer) {
            Lead lead;
            for (std::size_t state = 0; state < stateNames.size(); ++state)
                lead = std::ranges::max(lead, leadOf(answer, cases, state), {}, &Lead::cents);
            ++answers;
            best += lead.cents > 0 ? 1 : 0;
            clearlyBest += lead.cents > lead.standardError ? 1 : 0;
            double mean = 0;
            for (const Case& each : cases)
                mean += (each.results[answer] - each.results.back()) / static_cast<double>(cases.size());
            if (lead.cents <= 0 || arguments.contains("--all"))
                std::printf("%-16s %zu  %3zu cases  %+5.0f on ignoring  lead %+5.0f +- %3.0f with %s\n",
                            specOf(moment).id.c_str(), answer + 1, cases.size(), mean,
                            std::max(lead.cents, -9999.0), lead.standardError, lead.state);
        }
    }
    std::printf("Of %d answers to %zu moments, %d are best in a common state, %d of them by more than a "
                "standard error.\n",
                answers, byMoment.size(), best, clearlyBest);
    return 0;
} catch (const std::exception& error) {
    std::fprintf(stderr, "%s\n", error.what());
    return 1;
}
