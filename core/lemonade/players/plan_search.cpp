#include "core/lemonade/players/plan_search.h"

#include "core/lemonade/players/outlook.h"
#include "core/lemonade/town/town_json.h"

#include <QCryptographicHash>

namespace gridcade::lemonade {
namespace {

using Plans = std::vector<Plan>;

Plan likeliestPlan(const Atlas& atlas, std::size_t site, bool hasRival)
{
    const Business business;
    Outlook outlook = outlookFor(atlas, business, site, {}, {}, usualDay(atlas.scenario(), 1));
    outlook.hasRival = hasRival;
    const Offer offer = bestOffer(outlook, business);
    return {site, offer.price, offer.recipe, static_cast<int>(offer.cups * 1.3 / cupsPerPitcher) + 1};
}

/// Returns every plan that differs a little from this one, in one choice.
Plans neighboursOf(const Plan& plan)
{
    Plans found;
    const auto vary = [&](auto field, std::initializer_list<int> steps, std::int64_t least,
                          std::int64_t most) {
        for (const int step : steps) {
            Plan other = plan;
            field(other) += step;
            if (field(other) >= least && field(other) <= most)
                found.push_back(other);
        }
    };
    vary([](Plan& it) -> auto& { return it.price; }, {10, -10, 5, -5, 25, -25}, priceStep, highestPrice);
    vary([](Plan& it) -> auto& { return it.pitchers; }, {1, -1}, 1, 100);
    vary([](Plan& it) -> auto& { return it.signs; }, {1, -1, 2}, 0, mostSigns);
    vary([](Plan& it) -> auto& { return it.recipe.sugar; }, {1, -1, 2, -2}, leastSugar, mostSugar);
    vary([](Plan& it) -> auto& { return it.recipe.ice; }, {1, -1}, 0, mostIce);
    for (const Upgrade upgrade : allUpgrades()) {
        Plan other = plan;
        if (std::ranges::count(other.upgrades, upgrade) > 0)
            std::erase(other.upgrades, upgrade);
        else
            other.upgrades.push_back(upgrade);
        if (other.upgrades.size() <= upgradeSlots)
            found.push_back(other);
    }
    return found;
}

class Search {
public:
    Search(SharedAtlas atlas, const SearchEffort& effort) : m_atlas(std::move(atlas)), m_effort(effort) {}

    /// Returns the profit of these plans over the tuning seeds. Once the effort is spent, untried plans get
    /// nothing.
    std::optional<Cents> profitOf(const Plans& plans)
    {
        if (const auto known = std::ranges::find(m_tried, plans, &Trial::first); known != m_tried.end())
            return known->second;
        if (std::ssize(m_tried) >= m_effort.mostTrials)
            return std::nullopt;
        constexpr int longestTrial = 14;
        const int days = std::min(usualLength(m_atlas->scenario()), longestTrial);
        Cents profit = 0;
        for (int seed = 0; seed < m_effort.seeds; ++seed)
            profit += simulate(m_atlas, firstTuningSeed + seed, days, blindPlayer(plans)).profit;
        return m_tried.emplace_back(plans, profit).second;
    }

    Plans climbFrom(Plans plans)
    {
        bool hasImproved = true;
        while (hasImproved) {
            hasImproved = false;
            for (std::size_t turn = 0; turn < plans.size(); ++turn) {
                for (std::size_t next = 0; next < neighboursOf(plans[turn]).size(); ++next) {
                    Plans other = plans;
                    other[turn] = neighboursOf(plans[turn])[next];
                    if (profitOf(other) > profitOf(plans)) {
                        plans = other;
                        hasImproved = true;
                    }
                }
            }
        }
        return plans;
    }

private:
    using Trial = std::pair<Plans, Cents>;

    SharedAtlas m_atlas;
    SearchEffort m_effort;
    std::vector<Trial> m_tried;
};

void archiveTowns(JsonArchive& archive, std::vector<StoredPlans>& towns)
{
    archive.list("towns", towns, 100, [](JsonArchive& item, StoredPlans& town) {
        item.text("title", town.title);
        item.text("key", town.townKey);
        item.object("fixed", [&](JsonArchive& fixed) { town.fixed.archive(fixed); });
        item.list("alternating", town.alternating, 2,
                  [](JsonArchive& turn, Plan& plan) { plan.archive(turn); });
    });
}

} // namespace

std::vector<Plan> searchPlans(const SharedAtlas& atlas, int count, const SearchEffort& effort)
{
    const std::size_t sites = atlas->sites().size();
    const bool hasRival = atlas->scenario().rivalAfter > 0;
    std::vector<Plans> starts;
    for (std::size_t site = 0; site < sites; ++site) {
        if (count == 1)
            starts.push_back({likeliestPlan(*atlas, site, hasRival)});
        for (std::size_t other = 0; count == 2 && other < sites; ++other)
            starts.push_back({likeliestPlan(*atlas, site, hasRival && site == other),
                              likeliestPlan(*atlas, other, hasRival && site == other)});
    }
    Search search(atlas, effort);
    const auto bestFirst = [&] {
        std::ranges::stable_sort(starts, std::greater(),
                                 [&](const Plans& plans) { return search.profitOf(plans); });
    };
    bestFirst();
    constexpr std::size_t mostClimbs = 4;
    for (std::size_t start = 0; start < std::min(starts.size(), mostClimbs); ++start)
        starts[start] = search.climbFrom(starts[start]);
    bestFirst();
    return starts.front();
}

Plan quickFixedPlan(const SharedAtlas& atlas)
{
    // Work is counted in people and tiles, not in time, so that every machine finds the same plan.
    constexpr std::int64_t work = 100'000;
    const Town& town = atlas->town();
    const std::int64_t aDay = 100 + town.scenario.walkers + std::ssize(town.ground.values()) / 50;
    const auto trials = static_cast<int>(work / (aDay * std::min(usualLength(town.scenario), 14)));
    return searchPlans(atlas, 1, {.seeds = 1, .mostTrials = trials}).front();
}

QString planKeyOf(Town town)
{
    town.scenario.goal = town.scenario.twoStars = town.scenario.threeStars = 0;
    JsonObject json;
    writeTown(town, json);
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

} // namespace gridcade::lemonade
