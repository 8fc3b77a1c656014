#include "app/lemonade/words.h"

#include "app/ui/widgets.h"
#include "core/base/text.h"

namespace gridcade::app {
namespace {

constexpr int hotDay = 29;

} // namespace

QString clockTime(int tick, const lemonade::Scenario& scenario)
{
    // The clock stops at closing time, although people take a while longer to get home.
    tick = std::min(tick, lemonade::duskTick);
    const int minutes = (lemonade::openingHour(scenario) * 60 + tick * 60 / lemonade::ticksPerHour) / 10 * 10;
    return QString("%1:%2").arg(minutes / 60 % 24).arg(minutes % 60, 2, 10, QChar('0'));
}

QString describe(const lemonade::Weather& weather)
{
    return (weather.rain ? Lemonade::tr("Rain, %1 °C") : Lemonade::tr("Sunny, %1 °C"))
        .arg(weather.temperature);
}

QString outlook(const lemonade::Weather& weather)
{
    if (weather.rain)
        return Lemonade::tr("Few people will be out.");
    if (weather.temperature >= hotDay)
        return Lemonade::tr("People will be thirsty, and pay more.");
    return weather.temperature <= 20 ? Lemonade::tr("Few will be thirsty.")
                                     : Lemonade::tr("A fair day for lemonade.");
}

QString pluralOf(lemonade::WalkerKind kind)
{
    return QStringList{Lemonade::tr("Children"), Lemonade::tr("Commuters"), Lemonade::tr("Joggers"),
                       Lemonade::tr("Retirees")}[static_cast<int>(kind)];
}

QString oneOf(lemonade::WalkerKind kind)
{
    return QStringList{Lemonade::tr("a child"), Lemonade::tr("a commuter"), Lemonade::tr("a jogger"),
                       Lemonade::tr("a retiree")}[static_cast<int>(kind)];
}

int heartsFor(lemonade::Product product, lemonade::WalkerKind kind)
{
    const int appeal = specOf(product).appeal[rowOf(kind)];
    const int usual = specOf(lemonade::Product::Lemonade).appeal[rowOf(kind)];
    const std::array<int, mostHearts> steps{usual * 6 / 10, usual * 95 / 100, lemonade::favouriteAppeal};
    return static_cast<int>(std::ranges::count_if(steps, [appeal](int step) { return appeal >= step; }));
}

QString likingOf(lemonade::Product product, lemonade::WalkerKind kind)
{
    return QStringList{Lemonade::tr("%1 dislike it."), Lemonade::tr("%1 are not keen."),
                       Lemonade::tr("%1 like it."), Lemonade::tr("%1 love it.")}[heartsFor(product, kind)]
        .arg(pluralOf(kind));
}

QString roundMoney(lemonade::Cents cents)
{
    return cents % 100 == 0 ? '$' + grouped(cents / 100) : money(cents);
}

QString weekdayName(int day, const lemonade::Scenario& scenario, QLocale::FormatType format)
{
    // The rest of the screen is in English until it is translated.
    return QLocale(Lemonade::tr("en", "the language of the names of days"))
        .dayName(weekdayOf(day, scenario) + 1, format);
}

QString symbolOf(const lemonade::Weather& weather)
{
    if (weather.rain)
        return "rain";
    return weather.temperature >= hotDay ? "hot" : "sun";
}

QString symbolOf(lemonade::Product product)
{
    return "drink-" + toQString(idOf(product));
}

QString symbolOf(lemonade::WalkerKind kind)
{
    return toQString(lemonade::kindNames[rowOf(kind)]);
}

QString portraitPathOf(lemonade::CastMember who)
{
    return "portraits/" + toQString(idOf(who));
}

QString nameOfSite(const lemonade::Atlas& atlas, std::size_t site)
{
    constexpr int longest = 24;
    if (const QString name = atlas.sites()[site].name.simplified(); !name.isEmpty())
        return name.size() > longest ? name.left(longest) + "…" : name;
    return site == 0 ? Lemonade::tr("Home") : Lemonade::tr("Pitch %1").arg(site);
}

QString rentText(lemonade::Cents rent)
{
    return rent == 0 ? Lemonade::tr("free") : money(rent);
}

QString nameOf(lemonade::Upgrade upgrade)
{
    return specOf(upgrade).name;
}

QString effectOf(lemonade::Upgrade upgrade)
{
    const lemonade::UpgradeSpec& spec = specOf(upgrade);
    if (spec.wage == 0)
        return spec.description;
    return Lemonade::tr("%1 %2 a day.").arg(spec.description, roundMoney(spec.wage));
}

QString nameOfStep(NextStep step, bool isInPack)
{
    switch (step) {
    case NextStep::OpenStand: return Lemonade::tr("Open the stand");
    case NextStep::NextPlayer: return Lemonade::tr("Next player");
    case NextStep::StartDay: return Lemonade::tr("Start the day");
    case NextStep::NextDay: return Lemonade::tr("Next day");
    case NextStep::SeeResult: return Lemonade::tr("See how you did");
    case NextStep::NextTown: return isInPack ? Lemonade::tr("Next level") : Lemonade::tr("Next town");
    case NextStep::ToMap: return Lemonade::tr("On to the map");
    case NextStep::ToPack: return Lemonade::tr("Back to the pack");
    case NextStep::BeatIt: return Lemonade::tr("Beat it");
    case NextStep::StartAgain: return Lemonade::tr("Start a new game");
    case NextStep::None: break;
    }
    return {};
}

} // namespace gridcade::app
