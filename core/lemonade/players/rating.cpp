#include "core/lemonade/players/rating.h"

namespace gridcade::lemonade {
namespace {

/// The players on whom the verdict rests come first, so that an estimate comes soon.
constexpr std::array ratingOrder{BuiltIn::Adaptive, BuiltIn::Active, BuiltIn::Blind, BuiltIn::Masher,
                                 BuiltIn::Fixed};
constexpr int firstSeeds = 3;

void scaleUp(Trial& trial, int played, const Scenario& scenario)
{
    const auto scale = [&](auto& sum) {
        using Sum = std::remove_reference_t<decltype(sum)>;
        sum = static_cast<Sum>(std::int64_t{sum} * scenario.days / played);
    };
    Tally& tally = trial.tally;
    for (int* sum :
         {&tally.cups, &tally.loved, &tally.wonByCalls, &tally.ordersFilled, &tally.daysOutsoldRival})
        scale(*sum);
    std::ranges::for_each(tally.cupsOf, scale);
    std::ranges::for_each(tally.cupsTo, scale);
    scale(tally.takings);
    trial.cash = scenario.startCash + (trial.cash - scenario.startCash) * scenario.days / played;
}

std::optional<Trial> playTrial(const SharedAtlas& atlas, int seed, const Player& player,
                               const std::stop_token& stop)
{
    const Scenario& scenario = atlas->scenario();
    const int days = std::min(usualLength(scenario), longestRatedDays);
    Game game(atlas, seed, true);
    Seat seat(game);
    Trial trial{.cash = scenario.startCash};
    for (int day = 1; day <= days && game.phase() == Phase::Morning; ++day) {
        if (stop.stop_requested())
            return std::nullopt;
        playDay(seat, player, {.lastDay = usualLength(scenario)});
        trial = {game.business().tally(), game.business().cash()};
        seat.act({Verb::Next});
    }
    if (scenario.days > days)
        scaleUp(trial, days, scenario);
    return trial;
}

/// Returns who plays on which seed, in order. The two who need no search finish the first few seeds before
/// any search begins.
std::vector<std::pair<BuiltIn, int>> turnsFor(int seeds)
{
    std::vector<std::pair<BuiltIn, int>> turns;
    for (int seed = 1; seed <= seeds; ++seed) {
        for (const BuiltIn which : ratingOrder)
            turns.emplace_back(which, seed);
    }
    std::ranges::stable_partition(turns, [](const auto& turn) {
        return turn.second <= firstSeeds &&
               (turn.first == BuiltIn::Adaptive || turn.first == BuiltIn::Active);
    });
    return turns;
}

/// Returns the result that this share of a player's trials fall short of.
std::int64_t quantile(const std::vector<Trial>& trials, const Objective& objective, double share)
{
    if (trials.empty())
        return 0;
    std::vector<std::int64_t> results;
    results.reserve(trials.size());
    for (const Trial& trial : trials)
        results.push_back(progressOf(objective, trial.tally));
    std::ranges::sort(results);
    return results[static_cast<std::size_t>(share * static_cast<double>(results.size() - 1))];
}

/// Rounds down to a figure that a person would choose.
int tidy(std::int64_t target)
{
    std::int64_t step = 1;
    while (target / step >= 200)
        step *= 10;
    if (target / step >= 100)
        step *= 5;
    return static_cast<int>(std::clamp<std::int64_t>(target / step * step, 1, mostCents));
}

} // namespace

bool Rating::hasEstimate() const
{
    return !of(BuiltIn::Adaptive).empty() && !of(BuiltIn::Active).empty();
}

Rating rateTown(const Town& town, int seeds, const std::function<void(const Rating&)>& progress,
                const std::stop_token& stop)
{
    const auto atlas = std::make_shared<const Atlas>(town);
    std::array<std::optional<Player>, builtInNames.size()> players;
    Rating rating;
    for (const auto& [which, seed] : turnsFor(seeds)) {
        std::optional<Player>& player = players[rowOf(which)];
        if (!player)
            player = builtInPlayer(which, atlas, stop);
        const std::optional<Trial> trial = playTrial(atlas, seed, *player, stop);
        if (!trial)
            break;
        rating.trials[rowOf(which)].push_back(*trial);
        if (progress)
            progress(rating);
    }
    return rating;
}

Rating rateQuickly(const Town& town, const std::stop_token& stop)
{
    constexpr int mostRoutines = 8;
    const auto atlas = std::make_shared<const Atlas>(town);
    SearchEffort effort = effortFor(*atlas, 3, stop);
    effort.seeds = 1;
    effort.mostTrials = std::min(effort.mostTrials, mostRoutines);
    // Where there is no time to try even one routine, there is none for several seeds either.
    const int seeds = effort.mostTrials > 0 ? firstSeeds : 1;
    Rating rating;
    for (const BuiltIn which : {BuiltIn::Adaptive, BuiltIn::Active, BuiltIn::Blind}) {
        if (which == BuiltIn::Blind && effort.mostTrials == 0)
            break;
        const Player player = which == BuiltIn::Blind ? routinePlayer(searchRoutine(atlas, effort))
                                                      : builtInPlayer(which, atlas);
        for (int seed = 1; seed <= seeds; ++seed) {
            if (const std::optional<Trial> trial = playTrial(atlas, seed, player, stop))
                rating.trials[rowOf(which)].push_back(*trial);
        }
    }
    return rating;
}

std::vector<std::int64_t> targetsOf(const Scenario& scenario)
{
    std::vector<std::int64_t> targets;
    targets.reserve(objectivesPerTown);
    for (const Objective& objective : scenario.programme.objectives)
        targets.push_back(objective.target);
    if (targets.empty() && scenario.days > 0)
        std::ranges::copy(starTargets(scenario), std::back_inserter(targets));
    return targets;
}

std::vector<std::int64_t> resultsOf(const Trial& trial, const Scenario& scenario)
{
    std::vector<std::int64_t> results;
    results.reserve(objectivesPerTown);
    for (const Objective& objective : scenario.programme.objectives)
        results.push_back(progressOf(objective, trial.tally));
    results.resize(targetsOf(scenario).size(), trial.cash);
    return results;
}

int starsOf(const Trial& trial, const Scenario& scenario)
{
    const std::vector<std::int64_t> targets = targetsOf(scenario);
    const std::vector<std::int64_t> results = resultsOf(trial, scenario);
    int stars = 0;
    for (std::size_t index = 0; index < targets.size(); ++index)
        stars += results[index] >= targets[index] ? 1 : 0;
    return stars;
}

double meanStars(const Rating& rating, BuiltIn player, const Scenario& scenario)
{
    double stars = 0;
    for (const Trial& trial : rating.of(player))
        stars += starsOf(trial, scenario);
    return stars / std::max(1.0, static_cast<double>(rating.of(player).size()));
}

Difficulty difficultyOf(const Rating& rating, const Scenario& scenario)
{
    // A town with fewer than three objectives is held to the same shares of what it has.
    const double share = static_cast<double>(targetsOf(scenario).size()) / objectivesPerTown;
    const auto stars = [&](BuiltIn player) { return meanStars(rating, player, scenario); };
    if (std::max(stars(BuiltIn::Active), stars(BuiltIn::Adaptive)) < 2 * share)
        return Difficulty::TooHard;
    const double lazy = std::max(stars(BuiltIn::Blind), stars(BuiltIn::Fixed));
    return lazy > 1.5 * share || stars(BuiltIn::Adaptive) > 2.5 * share ? Difficulty::TooEasy
                                                                        : Difficulty::Fair;
}

std::vector<Objective> fairObjectives(const Rating& rating, const Scenario& scenario)
{
    std::vector<Objective> objectives = scenario.programme.objectives;
    for (const auto kind : {Objective::Kind::Cups, Objective::Kind::Loved, Objective::Kind::Takings}) {
        if (objectives.size() < objectivesPerTown &&
            std::ranges::count(objectives, kind, &Objective::kind) == 0)
            objectives.push_back({kind});
    }
    // With few trials the worst of them is not yet a bad one, so the target allows for that.
    const auto seeds = static_cast<double>(rating.of(BuiltIn::Active).size());
    const double allowance = 1 - 0.1 / seeds;
    const auto reach = [&](BuiltIn player, const Objective& objective, double share) {
        return std::llround(static_cast<double>(quantile(rating.of(player), objective, share)) * allowance);
    };
    for (std::size_t index = 0; index < objectives.size(); ++index) {
        Objective& objective = objectives[index];
        const std::int64_t attentive = reach(BuiltIn::Active, objective, 0.12);
        const std::int64_t planned = reach(BuiltIn::Adaptive, objective, index == 0 ? 0.06 : 0.25);
        // An objective that good mornings do nothing for is set by the attentive player, whatever its place.
        const bool takesAttention = index + 1 == objectives.size() || planned == 0;
        const std::int64_t aboveLazy =
            index == 0 ? 0 : quantile(rating.of(BuiltIn::Blind), objective, 0.8) + 1;
        objective.target =
            tidy(takesAttention ? attentive : std::min(std::max(planned, aboveLazy), attentive));
    }
    return objectives;
}

void makeFair(Scenario& scenario, const Rating& rating)
{
    setField(scenario, &Scenario::days, usualLength(scenario));
    scenario.programme.objectives = fairObjectives(rating, scenario);
    for (const auto goal : {&Scenario::goal, &Scenario::twoStars, &Scenario::threeStars})
        setField(scenario, goal, 0);
}

void setFairObjectives(Town& town, const std::stop_token& stop)
{
    const Rating rating = rateQuickly(town, stop);
    if (rating.hasEstimate() && !stop.stop_requested())
        makeFair(town.scenario, rating);
}

} // namespace gridcade::lemonade
