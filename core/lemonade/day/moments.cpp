#include "core/lemonade/day/moments.h"

#include "core/base/catalogue.h"
#include "core/base/random.h"
#include "core/lemonade/day/clock.h"

namespace gridcade::lemonade {
namespace {

Spell readSpell(const JsonValue& value)
{
    const Spell spell{.seconds = value["seconds"].smallInteger(1, 200, 0),
                      .luresPercent = value["luresPercent"].smallInteger(0, 100, 0),
                      .repelsPercent = value["repelsPercent"].smallInteger(0, 100, 0),
                      .servingPercent = value["servingPercent"].smallInteger(20, 400, 100),
                      .paysPercent = value["paysPercent"].smallInteger(50, 200, 100)};
    if (!value.extras().empty())
        value.refuse(Text::tr("this spell has a key that means nothing"));
    return spell;
}

Answer readAnswer(const JsonValue& value)
{
    Answer answer{.label = shownText(value.required("label")),
                  .result = shownText(value.required("result")),
                  .cash = value["cash"].integer(-10'000, 10'000, 0),
                  .cups = value["cups"].smallInteger(0, 2 * cupsPerPitcher, 0),
                  .seconds = value["seconds"].smallInteger(0, 30, 0),
                  .voice = value["voice"].smallInteger(-100, 100, 0),
                  .eachBuys = value["eachBuys"].smallInteger(0, cupsPerPitcher, 0),
                  .eachPays = value["eachPays"].integer(0, highestPrice / 2, 0),
                  .browse = value["browse"].flag(false),
                  .patience = value["patience"].smallInteger(-60, 60, 0),
                  .draws = value["draws"].smallInteger(0, 100, 0),
                  .goodwill = value["goodwill"].smallInteger(-200, 200, 0),
                  .pitchers = value["pitchers"].smallInteger(0, 4, 0),
                  .spills = value["spills"].flag(false),
                  .teaches = value["teaches"].flag(false),
                  .spell = readSpell(value["spell"])};
    if (!value.extras().empty())
        value.refuse(Text::tr("this answer has a key that means nothing"));
    return answer;
}

MomentSpec readMomentSpec(const JsonValue& row)
{
    MomentSpec spec{.id = row.required("id").text().toStdString(),
                    .name = shownText(row.required("name")),
                    .text = shownText(row.required("text")),
                    .kind = row.required("kind").choice<WalkerKind>(kindNames),
                    .actors = row["actors"].smallInteger(1, 12, 1),
                    .prop = row.required("prop").text(),
                    .leastTemperature = row["leastTemperature"].smallInteger(coldest, hottest, coldest)};
    if (row["rain"].exists())
        spec.rain = row["rain"].flag(false);
    std::ranges::transform(row.required("answers").items(), std::back_inserter(spec.answers), readAnswer);
    if (spec.answers.size() < 2 || spec.answers.size() > 3)
        row.refuse(Text::tr("a moment has two or three answers"));
    return spec;
}

const Catalogue<MomentSpec>& momentCatalogue()
{
    static const Catalogue<MomentSpec> catalogue("moments", readMomentSpec);
    return catalogue;
}

std::vector<Moment> shuffledMoments(std::uint64_t seed)
{
    std::vector<Moment> deck = every<Moment>();
    Random random(seed, {MomentStream});
    for (int last = static_cast<int>(deck.size()) - 1; last > 0; --last)
        std::swap(deck[last], deck[random.below(last + 1)]);
    return deck;
}

bool suitsWeather(const MomentSpec& spec, const Weather& weather)
{
    return weather.temperature >= spec.leastTemperature && spec.rain.value_or(weather.rain) == weather.rain;
}

} // namespace

template <>
std::span<const std::string_view> idsOf<Moment>()
{
    return momentCatalogue().ids();
}

const MomentSpec& specOf(Moment moment)
{
    return momentCatalogue().rows()[rowOf(moment)];
}

Cents localMoney(Cents usual, const Scenario& scenario)
{
    return usual * scenario.programme.wealth / 100 / priceStep * priceStep;
}

std::vector<PlannedMoment> momentsOn(int day, const Weather& weather, const Scenario& scenario,
                                     std::uint64_t seed)
{
    const Programme& programme = scenario.programme;
    std::vector<PlannedMoment> planned;
    for (const PinnedMoment& pinned : programme.pinnedTo(day).moments)
        planned.push_back({pinned.moment, tickAtHour(pinned.hour, scenario)});

    if (programme.moments > 0 && programme.hasTaught(Lesson::Moments, day)) {
        Random random(seed, {MomentStream, static_cast<std::uint64_t>(day)});
        const int count = programme.moments + random.below(2);
        const int span = duskTick * 9 / 10 / count;
        const std::vector<Moment> deck = shuffledMoments(seed);
        // Each day starts further into the deck than any day before it can usually have got.
        std::size_t next = static_cast<std::size_t>(day - 1) * (programme.moments + 2);
        const std::size_t end = next + deck.size();
        for (int slot = 0; slot < count && std::ssize(planned) < count; ++slot) {
            const auto isInSlot = [&](const PlannedMoment& other) { return other.tick / span == slot; };
            const auto isWanted = [&](Moment moment) {
                return suitsWeather(specOf(moment), weather) &&
                       std::ranges::count(planned, moment, &PlannedMoment::moment) == 0;
            };
            while (next < end && !isWanted(deck[next % deck.size()]))
                ++next;
            const int tick = slot * span + random.between(span / 5, span * 7 / 10);
            if (next < end && std::ranges::none_of(planned, isInSlot))
                planned.push_back({deck[next % deck.size()], tick});
        }
    }
    std::ranges::stable_sort(planned, {}, &PlannedMoment::tick);
    return planned;
}

} // namespace gridcade::lemonade
