#include "core/lemonade/players/plan_search.h"

#include "core/base/files.h"
#include "core/lemonade/people/cast.h"
#include "core/lemonade/town/town_json.h"

#include <QCryptographicHash>

namespace gridcade::lemonade {
namespace {

constexpr int longestTrial = 14;

/// Returns every habit worth trying. Some rest between calls, as a lazy player soon would.
std::vector<Habit> habitsToTry()
{
    const int ticksPerCall = voicePerCall / voicePerTick;
    return {{{Verb::Call}},
            {{Verb::Call}, ticksPerCall},
            {{Verb::Call}, ticksPerCall * 3 / 5},
            {{Verb::Samples}},
            {{Verb::Samples}, 20 * ticksPerSecond},
            {{Verb::Answer, 1}},
            {{Verb::Answer, 2}},
            {{Verb::Mix}},
            {{Verb::SendBack}}};
}

/// A small change to a plan. It returns whether it could be made.
using Tweak = std::function<bool(Plan&)>;

template <typename Number>
bool nudge(Number& number, int step, std::int64_t least, std::int64_t most)
{
    number += step;
    return number >= least && number <= most;
}

void addDrinkTweaks(std::vector<Tweak>& tweaks, std::size_t line, const Kit& kit)
{
    const auto add = [&](std::initializer_list<int> steps, bool (*change)(Drink&, int)) {
        for (const int step : steps)
            tweaks.emplace_back(
                [=](Plan& plan) { return line < plan.menu.size() && change(plan.menu[line], step); });
    };
    add({15, -15}, [](Drink& drink, int step) { return nudge(drink.price, step, priceStep, highestPrice); });
    add({1, -1}, [](Drink& drink, int step) {
        return nudge(drink.wanted, step * cupsPerPitcher, cupsPerPitcher, 240);
    });
    add({1, -1},
        [](Drink& drink, int step) { return nudge(drink.recipe.sugar, step, leastSugar, mostSugar); });
    for (const Product product : kit.products) {
        tweaks.emplace_back([=](Plan& plan) {
            if (std::ranges::count(plan.menu, product, &Drink::product) > 0 ||
                line >= specOf(plan.stand).drinks || line > plan.menu.size())
                return false;
            Drink drink = usualDrink(product);
            const auto fans =
                std::ranges::max_element(specOf(product).appeal) - specOf(product).appeal.begin();
            drink.recipe.sugar = usualSugar[fans];
            drink.price = std::min(highestPrice, drink.price * 5 / 4 / priceStep * priceStep);
            drink.wanted = 3 * cupsPerPitcher;
            plan.menu.resize(std::max(plan.menu.size(), line + 1));
            plan.menu[line] = drink;
            return true;
        });
    }
}

/// Returns the changes that are likeliest to matter, which are made to every drink and plan at once.
std::vector<Tweak> broadTweaks()
{
    std::vector<Tweak> tweaks{[](Plan& plan) { return !std::exchange(plan.acceptsOrder, true); },
                              [](Plan& plan) { return !std::exchange(plan.branches, {}).empty(); }};
    for (const int percent : {110, 90, 70}) {
        tweaks.emplace_back([=](Plan& plan) {
            for (Drink& drink : plan.menu)
                drink.price = std::clamp((drink.price * percent / 100 + 2) / priceStep * priceStep, priceStep,
                                         highestPrice);
            return true;
        });
    }
    for (const int step : {1, -1}) {
        tweaks.emplace_back([=](Plan& plan) { return nudge(plan.signs, step, 0, mostSigns); });
        tweaks.emplace_back([=](Plan& plan) {
            for (Drink& drink : plan.menu)
                drink.wanted =
                    std::clamp(drink.wanted + step * cupsPerPitcher, cupsPerPitcher, mostCupsStocked);
            return true;
        });
        tweaks.emplace_back([=](Plan& plan) {
            for (Drink& drink : plan.menu)
                drink.recipe.ice =
                    specOf(drink.product).isWarm ? 0 : std::clamp(drink.recipe.ice + step, 0, mostIce);
            return true;
        });
    }
    return tweaks;
}

/// Returns the changes that concern the whole company, and so are made to every plan of a routine at once.
std::vector<Tweak> companyTweaks(const Programme& programme)
{
    std::vector<Tweak> tweaks{[largest = programme.largestStand](Plan& plan) {
        plan.stand = static_cast<StandType>(rowOf(plan.stand) + 1);
        return plan.stand <= largest;
    }};
    for (const Upgrade upgrade : programme.shop) {
        for (std::size_t slot = 0; slot < mostUpgrades; ++slot) {
            tweaks.emplace_back([=](Plan& plan) {
                const std::size_t room = specOf(plan.stand).upgrades;
                const bool isFull = plan.upgrades.size() >= room;
                if (isAmong(upgrade, plan.upgrades) || (isFull ? slot >= room : slot > 0))
                    return false;
                (isFull ? plan.upgrades[slot] : plan.upgrades.emplace_back()) = upgrade;
                return true;
            });
        }
    }
    return tweaks;
}

std::vector<Tweak> dayTweaks(const Atlas& atlas)
{
    const Kit& kit = atlas.scenario().programme.kit;
    std::vector<Tweak> tweaks;
    for (const CastMember keeper : staffOf(kit)) {
        for (std::size_t site = 0; site < atlas.sites().size(); ++site) {
            tweaks.emplace_back([=](Plan& plan) {
                std::erase_if(plan.branches, [&](const Branch& branch) { return branch.keeper == keeper; });
                const bool isTaken =
                    site == plan.site || std::ranges::count(plan.branches, site, &Branch::site) > 0;
                plan.branches.push_back({keeper, site});
                return !isTaken && plan.branches.size() <= specOf(plan.stand).branches;
            });
        }
    }
    for (std::size_t line = 0; line < mostDrinks; ++line)
        addDrinkTweaks(tweaks, line, kit);
    return tweaks;
}

class Search {
public:
    Search(SharedAtlas atlas, const SearchEffort& effort) : m_atlas(std::move(atlas)), m_effort(effort) {}

    /// Takes a routine in place of the best so far if it makes more. Once the effort is spent, none does.
    bool offer(const Routine& routine)
    {
        if (!m_best.plans.empty() && (m_trials >= m_effort.mostTrials || routine == m_best))
            return false;
        const Cents profit = profitOf(routine);
        if (!m_best.plans.empty() && profit <= m_bestProfit)
            return false;
        m_best = routine;
        m_bestProfit = profit;
        return true;
    }

    Cents profitOf(const Routine& routine)
    {
        ++m_trials;
        const int days = std::min(usualLength(m_atlas->scenario()), longestTrial);
        Cents profit = 0;
        for (int seed = 0; seed < m_effort.seeds && !m_effort.stop.stop_requested(); ++seed)
            profit += simulate(m_atlas, firstTuningSeed + seed, days, routinePlayer(routine)).profit;
        return profit;
    }

    bool tryHabits()
    {
        bool hasImproved = false;
        for (const Habit& habit : habitsToTry())
            hasImproved = offer({m_best.plans, habit}) || hasImproved;
        return hasImproved;
    }

    /// Makes a change to one plan, or to all, for as long as that helps.
    bool repeat(const Tweak& tweak, std::optional<std::size_t> only)
    {
        bool hasImproved = false;
        while (true) {
            Routine other = m_best;
            bool isPossible = true;
            for (std::size_t turn = 0; turn < other.plans.size(); ++turn)
                isPossible = isPossible && (only.value_or(turn) != turn || tweak(other.plans[turn]));
            if (!isPossible || !offer(other))
                return hasImproved;
            hasImproved = true;
        }
    }

    void climb(bool hasHabit)
    {
        bool hasImproved = true;
        while (hasImproved) {
            hasImproved = hasHabit && tryHabits();
            for (const Tweak& tweak : broadTweaks())
                hasImproved = repeat(tweak, std::nullopt) || hasImproved;
            for (const Tweak& tweak : dayTweaks(*m_atlas)) {
                for (std::size_t turn = 0; turn < m_best.plans.size(); ++turn)
                    hasImproved = repeat(tweak, turn) || hasImproved;
            }
            for (const Tweak& tweak : companyTweaks(m_atlas->scenario().programme))
                hasImproved = repeat(tweak, std::nullopt) || hasImproved;
        }
    }

    const Routine& best() const { return m_best; }

private:
    SharedAtlas m_atlas;
    SearchEffort m_effort;
    int m_trials = 0;
    Routine m_best;
    Cents m_bestProfit = 0;
};

/// Returns the likeliest plan for each site. It knows the town's tastes, as a guide would, and has the
/// equipment and the staff that the adaptive player ends up with.
std::vector<Plan> likeliestPlans(const SharedAtlas& atlas, bool hasRival)
{
    const Scenario& scenario = atlas->scenario();
    const Simulation trial =
        simulate(atlas, firstTuningSeed, std::min(usualLength(scenario), longestTrial), {});
    Kit kit = scenario.programme.kit;
    if (!trial.evenings.empty()) {
        kit.stand = trial.evenings.back().stand();
        kit.upgrades = trial.evenings.back().upgrades();
    }
    Business business(mostCents, kit);
    for (const WalkerKind kind : allKinds) {
        const int sugar = usualSugar[rowOf(kind)] + scenario.programme.sweetTooth[rowOf(kind)];
        business.notebook().noteIdeal(kind, std::clamp(sugar, leastSugar, mostSugar));
        business.reputation(kind).shift(170);
    }
    std::vector<Plan> plans;
    for (std::size_t site = 0; site < atlas->sites().size(); ++site)
        plans.push_back(usualPlan(*atlas, business, site, hasRival));
    return plans;
}

void archiveTowns(JsonArchive& archive, std::vector<StoredPlans>& towns)
{
    archive.list("towns", towns, 100, [](JsonArchive& item, StoredPlans& town) {
        item.text("title", town.title);
        item.text("key", town.townKey);
        item.object("fixed", [&](JsonArchive& fixed) { town.fixed.archive(fixed); });
        item.object("blind", [&](JsonArchive& blind) { town.blind.archive(blind); });
        item.object("masher", [&](JsonArchive& masher) { town.masher.archive(masher); });
    });
}

std::optional<StoredPlans> storedPlansFor(const Town& town)
{
    const auto stored = readFile(":/campaigns/lemonade-plans.json").and_then(readStoredPlans);
    if (!stored)
        return std::nullopt;
    const auto found = std::ranges::find(*stored, planKeyOf(town), &StoredPlans::townKey);
    return found == stored->end() ? std::nullopt : std::optional(*found);
}

} // namespace

Plan searchFixedPlan(const SharedAtlas& atlas, const SearchEffort& effort)
{
    Search search(atlas, effort);
    for (const Plan& plan : likeliestPlans(atlas, false))
        search.offer({{plan}});
    // A rival who follows the stand is sure to come to one that never moves.
    if (const Scenario& scenario = atlas->scenario();
        scenario.rivalAfter > 0 && !scenario.programme.rival.roams) {
        for (const Plan& plan : likeliestPlans(atlas, true))
            search.offer({{plan}});
    }
    search.climb(false);
    return search.best().plans.front();
}

Routine searchRoutine(const SharedAtlas& atlas, const SearchEffort& effort)
{
    const Habit habit = habitsToTry()[1];
    const std::vector<Plan> plans = likeliestPlans(atlas, false);
    Search search(atlas, effort);
    // Each site is tried alone, and then the best three in every pair and together.
    std::vector<std::pair<Cents, std::size_t>> ranked;
    for (std::size_t site = 0; site < plans.size() && std::ssize(ranked) < std::max(1, effort.mostTrials / 2);
         ++site)
        ranked.emplace_back(search.profitOf({{plans[site]}, habit}), site);
    std::ranges::sort(ranked, std::greater());
    std::vector<Plan> best;
    for (std::size_t rank = 0; rank < std::min<std::size_t>(ranked.size(), 3); ++rank)
        best.push_back(plans[ranked[rank].second]);
    for (const Plan& first : best) {
        for (const Plan& second : best)
            search.offer({first == second ? std::vector{first} : std::vector{first, second}, habit});
    }
    search.offer({best, habit});
    search.climb(true);
    return search.best();
}

Habit searchHabit(const SharedAtlas& atlas, int seeds, int days, const std::stop_token& stop)
{
    const std::vector<Habit> habits = habitsToTry();
    std::vector<Cents> margins(habits.size());
    for (std::size_t index = 0; index < habits.size(); ++index) {
        for (int seed = 0; seed < seeds && !stop.stop_requested(); ++seed)
            margins[index] += simulate(atlas, firstTuningSeed + seed, days, {.habit = habits[index]}).margin;
    }
    return habits[std::ranges::max_element(margins) - margins.begin()];
}

SearchEffort effortFor(const Atlas& atlas, int seconds, const std::stop_token& stop)
{
    constexpr std::int64_t workPerSecond = 20'000;
    const Town& town = atlas.town();
    const std::int64_t aDay = 100 + town.scenario.walkers + std::ssize(town.ground.values()) / 50;
    const std::int64_t aTrial = aDay * std::min(usualLength(town.scenario), longestTrial);
    const auto games = static_cast<int>(seconds * workPerSecond / aTrial);
    // A plan that is tried on one seed only comes to suit that seed's weather.
    const int seeds = std::clamp(games / 12, 1, 3);
    return {.seeds = seeds, .mostTrials = games / seeds, .stop = stop};
}

QString planKeyOf(Town town)
{
    town.scenario.goal = town.scenario.twoStars = town.scenario.threeStars = 0;
    town.scenario.programme.objectives.clear();
    for (CalendarDay& day : town.scenario.programme.calendar)
        day.message.clear();
    JsonObject json;
    writeTown(town, {}, json);
    return QCryptographicHash::hash(json.document(), QCryptographicHash::Sha256).toHex().left(24);
}

Result<std::vector<StoredPlans>> readStoredPlans(const QByteArray& bytes)
{
    JsonReader reader(bytes.toStdString());
    JsonArchive archive(reader.root());
    std::vector<StoredPlans> towns;
    archiveTowns(archive, towns);
    if (const auto& error = reader.error())
        return fail(*error);
    return towns;
}

QByteArray writeStoredPlans(std::vector<StoredPlans> towns)
{
    JsonArchive archive;
    archiveTowns(archive, towns);
    return QByteArray::fromStdString(archive.written().text() + '\n');
}

Player builtInPlayer(BuiltIn which, const SharedAtlas& atlas, const std::stop_token& stop)
{
    if (which == BuiltIn::Adaptive)
        return {};
    if (which == BuiltIn::Active)
        return activePlayer();
    const std::optional<StoredPlans> stored = storedPlansFor(atlas->town());
    if (which == BuiltIn::Fixed)
        return routinePlayer({{stored ? stored->fixed : searchFixedPlan(atlas, effortFor(*atlas, 3, stop))}});
    if (which == BuiltIn::Blind)
        return routinePlayer(stored ? stored->blind : searchRoutine(atlas, effortFor(*atlas, 6, stop)));
    return {.habit = stored ? stored->masher
                            : searchHabit(atlas, 1, std::min(usualLength(atlas->scenario()), 4), stop)};
}

} // namespace gridcade::lemonade
