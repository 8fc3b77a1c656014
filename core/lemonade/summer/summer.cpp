#include "core/lemonade/summer/summer.h"

#include "core/base/catalogue.h"
#include "core/lemonade/saving/ranges.h"

namespace gridcade::lemonade {
namespace {

constexpr std::string_view summerFormat = "gridcade-summer";

SummerTown readSummerTown(const JsonValue& row)
{
    const auto [x, y] = row.required("at").pair(0, 1000);
    return {.id = row.required("id").text().toStdString(),
            .starsNeeded = row["stars"].smallInteger(0, 100, 0),
            .townsNeeded = row["towns"].smallInteger(0, 100, 0),
            .at = {x, y},
            .twist = shownText(row.required("twist")),
            .symbol = row.required("symbol").text()};
}

const Catalogue<SummerTown>& summerCatalogue()
{
    static const Catalogue<SummerTown> catalogue("summer", readSummerTown);
    return catalogue;
}

} // namespace

std::span<const SummerTown> summerTowns()
{
    return summerCatalogue().rows();
}

QString levelPathOf(const SummerTown& town)
{
    return QString(":/levels/lemonade/%1.town.json").arg(QString::fromStdString(town.id));
}

int Summer::days() const
{
    int days = 0;
    for (const Stay& stay : m_stays)
        days += stay.days;
    return days;
}

int Summer::starsIn(std::size_t town) const
{
    int stars = 0;
    for (const Stay& stay : m_stays)
        stars = std::max(stars, stay.town == town ? stay.stars : 0);
    return stars;
}

int Summer::stars() const
{
    int stars = 0;
    for (std::size_t town = 0; town < summerTowns().size(); ++town)
        stars += starsIn(town);
    return stars;
}

bool Summer::hasVisited(std::size_t town) const
{
    return std::ranges::count(m_stays, town, &Stay::town) > 0;
}

int Summer::townsVisited() const
{
    int towns = 0;
    for (std::size_t town = 0; town < summerTowns().size(); ++town)
        towns += hasVisited(town) ? 1 : 0;
    return towns;
}

bool Summer::isOpen(std::size_t town) const
{
    const SummerTown& row = summerTowns()[town];
    return stars() >= row.starsNeeded && townsVisited() >= row.townsNeeded;
}

Result<void> Summer::travelTo(std::size_t town)
{
    if (!isOpen(town))
        return fail(Text::tr("That town is not open yet."));
    m_currentTown = town;
    return {};
}

std::uint64_t Summer::seedOfStay() const
{
    return Random(m_seed, {SummerStream, m_currentTown.value_or(0), m_stays.size()}).next();
}

Game Summer::gameIn(const SharedAtlas& atlas) const
{
    const Scenario& scenario = atlas->scenario();
    Company company = m_company.value_or(Company{.kit = scenario.programme.kit});
    // However badly the last town went, the company can afford to open in this one.
    company.cash = std::max<Cents>(company.cash, scenario.startCash);
    return {atlas, seedOfStay(), false, company};
}

bool Summer::owns(const Game& game) const
{
    return m_currentTown && game.company() && game.seed() == seedOfStay();
}

Result<void> Summer::leaveTown(const Game& game)
{
    if (!m_currentTown || !owns(game))
        return fail(Text::tr("That game is no part of this summer."));
    if (game.phase() != Phase::Over)
        return fail(Text::tr("The stay in this town is not over."));
    const Business& business = game.business();
    const Tally tally = business.tally();
    m_stays.push_back({*m_currentTown, business.day() - 1, game.stars(), tally.cups, tally.takings});
    // The morning after the last has paid its rent and wages already, and the company takes that back.
    Company company{business.books().openingCash, business.kit()};
    company.kit.notebook = business.notebook().forNextTown();
    // The next town's crowd is unknown, so the first morning there starts with a modest stock.
    for (Drink& drink : company.kit.menu)
        drink.wanted = std::min(drink.wanted, 3 * cupsPerPitcher);
    m_company = company;
    m_currentTown.reset();
    return {};
}

void Summer::archive(JsonArchive& archive)
{
    const std::span<const std::string_view> towns = summerCatalogue().ids();
    archive.seed("seed", m_seed);
    archive.optionalChoice("town", m_currentTown, towns);
    archive.list("stays", m_stays, mostDays, [&](JsonArchive& item, Stay& stay) {
        item.choice("town", stay.town, towns);
        item.number("days", stay.days, 0, mostDays);
        item.number("stars", stay.stars, 0, objectivesPerTown);
        item.number("cups", stay.cups, 0, mostCounted);
        item.number("takings", stay.takings, 0, mostMoney);
    });
    archive.optional("company", m_company, [&](std::string_view key, Company& company) {
        archive.object(key, [&](JsonArchive& inner) { archiveCompany(inner, company); });
    });
}

Result<Summer> readSummer(const QByteArray& bytes)
{
    JsonReader reader(bytes.toStdString());
    const JsonValue root = reader.root();
    if (root["format"].utf8() != summerFormat)
        root["format"].refuse(Text::tr("this is not a Gridcade summer"));
    if (root.required("version").integer(1, INT64_MAX, 1) > summerVersion)
        root["version"].refuseAsNewer(Text::tr("this summer was begun by a newer Gridcade"));
    Summer summer;
    JsonArchive archive(root);
    if (!root.hasFailed())
        summer.archive(archive);
    if (const auto& error = reader.error())
        return fail(*error);
    return summer;
}

QByteArray writeSummer(Summer summer)
{
    JsonArchive archive(JsonObject().add("format", summerFormat).add("version", summerVersion));
    summer.archive(archive);
    return QByteArray::fromStdString(archive.written().text() + '\n');
}

} // namespace gridcade::lemonade
