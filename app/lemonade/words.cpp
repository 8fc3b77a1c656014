#include "app/lemonade/words.h"

#include "app/ui/widgets.h"
#include "core/lemonade/players/outlook.h"

namespace gridcade::app {
namespace {

constexpr int hotDay = 29;

} // namespace

QString money(lemonade::Cents cents)
{
    const lemonade::Cents size = std::abs(cents);
    return QString("%1$%2%3%4")
        .arg(cents < 0 ? "−" : "", grouped(size / 100), QLocale().decimalPoint())
        .arg(size % 100, 2, 10, QChar('0'));
}

QString clockTime(int tick, const lemonade::Scenario& scenario)
{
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

QString whoLikes(int sugar)
{
    using enum lemonade::WalkerKind;
    const auto keenest = std::ranges::min({Commuter, Retiree, Child, Jogger}, {},
                                          [sugar](auto kind) { return std::abs(lemonade::usualSugar[rowOf(kind)] - sugar); });
    return Lemonade::tr("Best for %1").arg(pluralOf(keenest).toLower());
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

QString newsOf(const lemonade::Game& game)
{
    const auto occasion = game.occasion();
    if (!occasion)
        return {};
    const QStringList forms{Lemonade::tr("A puppet show at %1 draws children."),
                            Lemonade::tr("A job fair at %1 draws commuters."),
                            Lemonade::tr("A fun run past %1 draws joggers."),
                            Lemonade::tr("A flower market at %1 draws retirees.")};
    return forms[static_cast<int>(occasion->draws)].arg(nameOfSite(game.atlas(), occasion->site));
}

int thirstyExpected(const lemonade::Game& game)
{
    const lemonade::Business& business = game.business();
    lemonade::DayAhead ahead = dayAhead(viewOf(game));
    ahead.rainChance = game.forecast().rain ? 1 : 0;
    const auto expected =
        outlookFor(game.atlas(), business, business.site(), business.signs(), business.service(), ahead);
    double people = 0;
    for (const lemonade::Segment& segment : expected.segments)
        people += segment.isChilly || segment.needsFavourite ? 0 : segment.people;
    return 5 * qRound(people / 5);
}

QString nameOfSite(const lemonade::Atlas& atlas, std::size_t site)
{
    constexpr int longest = 24;
    if (const QString name = atlas.sites()[site].name.simplified(); !name.isEmpty())
        return name.size() > longest ? name.left(longest) + "…" : name;
    return site == 0 ? Lemonade::tr("Home") : Lemonade::tr("Pitch %1").arg(site);
}

QString rentOf(const lemonade::Site& site)
{
    return site.rent == 0 ? Lemonade::tr("free") : money(site.rent);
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

} // namespace gridcade::app
