#include "core/life/analysis/rarity.h"

#include "core/base/catalogue.h"

#include <QLocale>

#include <cmath>

namespace gridcade::life {
namespace {

QString withTwoDigits(double number)
{
    return QLocale().toString(std::llround(QString::number(number, 'g', 2).toDouble()));
}

} // namespace

std::span<const Rarity> naturalObjects()
{
    static const std::vector<Rarity> objects = [] {
        constexpr double soups = 100'000;
        std::vector<Rarity> read;
        forEachCatalogueRow("rarity", [&](const JsonValue& row) {
            read.push_back({std::string(row.required("id").utf8()),
                            row.required("in100000Soups").smallInteger(1, INT32_MAX, 1) / soups});
        });
        return read;
    }();
    return objects;
}

double timesPerSoup(std::string_view apgcode)
{
    const auto found = std::ranges::find(naturalObjects(), apgcode, &Rarity::apgcode);
    return found == naturalObjects().end() ? 0 : found->perSoup;
}

QString rarityWord(std::string_view apgcode)
{
    const double times = timesPerSoup(apgcode);
    if (times >= 0.5)
        return Text::tr("Common");
    if (times >= 0.01)
        return Text::tr("Uncommon");
    return times >= 0.001 ? Text::tr("Rare") : Text::tr("Very rare");
}

QString describeRarity(std::string_view apgcode)
{
    const double times = timesPerSoup(apgcode);
    if (times == 0)
        return Text::tr("Fewer than one small random soup in %1 leaves it.")
            .arg(withTwoDigits(1 / naturalObjects().back().perSoup));
    if (times >= 0.67)
        return Text::tr("A small random soup leaves about %1 of them.").arg(std::llround(times));
    return Text::tr("About one small random soup in %1 leaves it.").arg(withTwoDigits(1 / times));
}

} // namespace gridcade::life
