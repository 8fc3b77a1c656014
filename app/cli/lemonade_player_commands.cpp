#include "app/cli/command.h"
#include "core/base/text.h"
#include "core/lemonade/players/career.h"
#include "core/lemonade/players/rating.h"

// These commands have the built-in players play.
namespace gridcade::cli {
namespace {

Json describeDay(const lemonade::Business& evening, const lemonade::Town& town, const lemonade::Site& site,
                 std::uint64_t seed)
{
    using namespace lemonade;
    const Books& books = evening.books();
    JsonObject lost;
    for (std::size_t loss = 0; loss < lossNames.size(); ++loss)
        lost.add(lossNames[loss], books.lost[loss]);
    std::vector<Json> upgrades;
    for (const Upgrade upgrade : evening.upgrades())
        upgrades.emplace_back(idOf(upgrade));
    const Weather weather = weatherOn(evening.day(), town.scenario, seed);
    return JsonObject()
        .add("day", evening.day())
        .add("temperature", weather.temperature)
        .add("rain", weather.rain)
        .add("site", Json::list({town.slotOf(site.at).x, town.slotOf(site.at).y}))
        .add("price", evening.price())
        .add("signs", evening.signs().size())
        .add("upgrades", Json::list(upgrades))
        .add("walkers", books.walkers)
        .add("sold", books.sold)
        .add("lost", lost.line())
        .add("revenue", books.revenue)
        .add("costs", books.costs())
        .add("cash", evening.cash())
        .add("margin", books.margin())
        .line();
}

Result<lemonade::BuiltIn> builtInNamed(const Arguments& arguments)
{
    QStringList names;
    std::ranges::transform(lemonade::builtInNames, std::back_inserter(names), toQString);
    return arguments.choice("player", names).map([](qsizetype index) {
        return static_cast<lemonade::BuiltIn>(index);
    });
}

Result<lemonade::Player> playerFor(const Arguments& arguments, const lemonade::SharedAtlas& atlas)
{
    using namespace lemonade;
    Result<BuiltIn> which = arguments.has("price") ? BuiltIn::Fixed : BuiltIn::Adaptive;
    if (arguments.has("player"))
        which = builtInNamed(arguments);
    if (!which)
        return fail(which.error());
    const auto price = arguments.has("price") ? arguments.integer("price", 0, highestPrice) : 0;
    if (!price)
        return fail(price.error());
    Player player = builtInPlayer(*which, atlas);
    if (!arguments.has("price"))
        return player;
    if (*which != BuiltIn::Fixed) {
        printToStandardError(Text::tr("warning: --price is for the fixed player; the %1 one sets its own")
                                 .arg(toQString(builtInNames[rowOf(*which)])));
        return player;
    }
    player.plan = [usual = player.plan, price = *price](const View& view, const Planning& planning) {
        Plan plan = usual(view, planning);
        for (Drink& drink : plan.menu)
            drink.price = price;
        return plan;
    };
    return player;
}

Result<Answer> simulate(const Arguments& arguments)
{
    const auto seed = arguments.text("seed").and_then(parseSeed);
    if (!seed)
        return fail(seed.error());
    const auto town = arguments.playableTown();
    if (!town)
        return fail(town.error());
    const lemonade::SharedAtlas& atlas = *town;
    const lemonade::Scenario& scenario = atlas->scenario();
    const auto days =
        arguments.has("days") ? arguments.integer("days", 1, lemonade::mostDays) : usualLength(scenario);
    if (!days)
        return fail(days.error());
    const auto player = playerFor(arguments, atlas);
    if (!player)
        return fail(player.error());

    const auto played = lemonade::simulate(atlas, *seed, static_cast<int>(*days), *player);
    std::vector<Json> described;
    described.reserve(played.evenings.size());
    for (const lemonade::Business& evening : played.evenings)
        described.push_back(describeDay(evening, atlas->town(), atlas->sites()[evening.site()], *seed));
    return Answer{JsonObject()
                      .add("startCash", scenario.startCash)
                      .add("goalMet", played.stars > 0)
                      .add("stars", played.stars)
                      .add("profit", played.profit)
                      .add("margin", played.margin)
                      .add("bankrupt", std::ssize(played.evenings) < *days)
                      .add("days", Json::list(described))};
}

Json describeTrials(const std::vector<lemonade::Trial>& trials, const lemonade::Scenario& scenario)
{
    std::vector<Json> stars;
    std::vector<Json> results;
    for (const lemonade::Trial& trial : trials) {
        const std::vector<std::int64_t> reached = resultsOf(trial, scenario);
        stars.emplace_back(starsOf(trial, scenario));
        results.push_back(Json::list({reached.begin(), reached.end()}));
    }
    return JsonObject().add("stars", Json::list(stars)).add("results", Json::list(results)).line();
}

Result<Answer> rate(const Arguments& arguments)
{
    using namespace lemonade;
    const auto seeds = arguments.integer("seeds", 1, 1000);
    if (!seeds)
        return fail(seeds.error());
    const auto atlas = arguments.playableTown();
    if (!atlas)
        return fail(atlas.error());
    const Scenario& scenario = (*atlas)->scenario();
    const Rating rating = rateTown((*atlas)->town(), static_cast<int>(*seeds));

    JsonObject players;
    for (std::size_t player = 0; player < builtInNames.size(); ++player)
        players.add(builtInNames[player], describeTrials(rating.trials[player], scenario));
    std::vector<Json> fair;
    for (const Objective& objective : fairObjectives(rating, scenario))
        fair.push_back(objectiveJson(objective).line());
    const std::vector<std::int64_t> targets = targetsOf(scenario);
    const std::string_view verdict =
        targets.empty() ? "no goals" : difficultyNames[rowOf(difficultyOf(rating, scenario))];
    return Answer{JsonObject()
                      .add("verdict", verdict)
                      .add("targets", Json::list({targets.begin(), targets.end()}))
                      .add("fairObjectives", Json::list(fair))
                      .add("players", players.line())};
}

Result<std::vector<lemonade::SharedAtlas>> summerAtlases()
{
    std::vector<lemonade::SharedAtlas> atlases;
    for (const lemonade::SummerTown& town : lemonade::summerTowns()) {
        const auto loaded = loadLevel(levelPathOf(town));
        if (!loaded)
            return fail(loaded.error());
        atlases.push_back(
            std::make_shared<const lemonade::Atlas>(std::get<lemonade::Town>(loaded->level.content)));
    }
    return atlases;
}

Result<Answer> career(const Arguments& arguments)
{
    using namespace lemonade;
    const auto seed = arguments.text("seed").and_then(parseSeed);
    if (!seed)
        return fail(seed.error());
    const auto player = builtInNamed(arguments);
    if (!player)
        return fail(player.error());
    const auto atlases = summerAtlases();
    if (!atlases)
        return fail(atlases.error());

    const Career played = playCareer(*seed, *player, *atlases);
    const Summer& summer = played.summer;
    std::vector<Json> towns;
    for (const Summer::Stay& stay : summer.stays())
        towns.push_back(JsonObject()
                            .add("id", summerTowns()[stay.town].id)
                            .add("days", stay.days)
                            .add("stars", stay.stars)
                            .add("cups", stay.cups)
                            .add("takings", stay.takings)
                            .line());
    std::vector<Json> firsts;
    firsts.reserve(played.firsts.size());
    for (const First& first : played.firsts)
        firsts.push_back(JsonObject().add("day", first.day).add("what", first.what).line());
    return Answer{JsonObject()
                      .add("finished", summer.isFinished())
                      .add("days", summer.days())
                      .add("stars", summer.stars())
                      .add("cash", summer.company().value_or(Company()).cash)
                      .add("towns", Json::list(towns))
                      .add("firsts", Json::list(firsts))};
}

} // namespace

std::vector<Command> lemonadePlayerCommands()
{
    const QCommandLineOption seed{
        "seed", Text::tr("Required. The same number gives the same weather and people."), "N"};
    return {
        {"lemonade simulate",
         Text::tr("Have a built-in player run the stand, and print each day's books in cents."),
         {"FILE"},
         {seed,
          {"days", Text::tr("How many; by default the town's own, or 7."), "N"},
          {"player",
           Text::tr("fixed (one plan for every day), adaptive (plans each morning; the default), "
                    "active (also acts during the day), blind (a routine and a habit) or masher (adaptive's "
                    "mornings and a habit)."),
           "WHO"},
          {"price", Text::tr("The fixed player's price. It makes that player the default."), "CENTS"}},
         simulate},
        {"lemonade rate",
         Text::tr("Have every built-in player play a town, and judge its stars."),
         {"FILE"},
         {{"seeds", Text::tr("How many games each plays; by default 20."), "N",
           QString::number(lemonade::usualRatingSeeds)}},
         rate},
        {"lemonade career",
         Text::tr("Have a built-in player go through the whole summer."),
         {},
         {seed, {"player", Text::tr("One of simulate's players; by default active."), "WHO", "active"}},
         career}};
}

} // namespace gridcade::cli
