#include "core/level/tiled/object_details.h"

#include "core/base/json_reader.h"
#include "core/base/text.h"
#include "core/lemonade/town/scenario.h"
#include "core/level/tiled/tiled_writer.h"

#include <QRegularExpression>
#include <cmath>

namespace gridcade::tiled {
namespace {

using namespace lemonade;

Result<Facing> facingFrom(const QString& text)
{
    const auto* const found = std::ranges::find(facingNames, text.trimmed().toLower().toStdString());
    if (found == facingNames.end())
        return fail(Text::tr("it must be ne, se, sw or nw"));
    return static_cast<Facing>(found - facingNames.begin());
}

Result<int> wholeNumberFrom(const QString& text, int most)
{
    bool isNumber = false;
    const double number = text.toDouble(&isNumber);
    if (!isNumber || number != std::floor(number) || number < 0 || number > most)
        return fail(Text::tr("it must be a whole number from 0 to %1").arg(most));
    return static_cast<int>(number);
}

Result<Footprint> footprintFrom(const QString& text)
{
    static const QRegularExpression pair(R"(^\[?([1-9]) *[xX×,] *([1-9])\]?$)");
    const QRegularExpressionMatch match = pair.match(text.trimmed());
    const int x = match.captured(1).toInt();
    const int y = match.captured(2).toInt();
    if (!match.hasMatch() || std::max(x, y) > largestFootprintSide)
        return fail(Text::tr("it must be two numbers up to %1, such as 3x2").arg(largestFootprintSide));
    return Footprint{static_cast<std::uint8_t>(x), static_cast<std::uint8_t>(y)};
}

Result<std::shared_ptr<const Extras>> extrasFrom(const QString& text)
{
    JsonReader reader(text.toStdString());
    auto extras = std::make_shared<const Extras>(reader.root().extras());
    if (reader.error())
        return fail(Text::tr("it must be a JSON object"));
    return extras;
}

} // namespace

ObjectDetails ObjectDetails::over(const ObjectDetails& base) const
{
    return {facing ? facing : base.facing, variant ? variant : base.variant,
            rent ? rent : base.rent,       size ? size : base.size,
            extras ? extras : base.extras, extras ? extrasSize : base.extrasSize};
}

ObjectDetails readDetails(const Properties& properties, MapNotes& notes)
{
    ObjectDetails details;
    for (const auto& property : properties) {
        const auto& [name, text] = property;
        const auto set = [&](auto& detail, const auto& value) {
            if (value)
                detail = *value;
            else
                notes.add(MapNotes::Reason::BadValue,
                          Text::tr("%1 holds %2 (%3)")
                              .arg(quoted(property.first), quoted(property.second), value.error().cause));
        };
        // A tile or a template may declare a property and leave it for each object to fill in.
        if (text.isEmpty() || name == toQString(ownTypeProperty))
            continue;
        if (name == "facing")
            set(details.facing, facingFrom(text));
        else if (name == "variant")
            set(details.variant, wholeNumberFrom(text, INT32_MAX));
        else if (name == "rent")
            set(details.rent, wholeNumberFrom(text, mostCents));
        else if (name == "size")
            set(details.size, footprintFrom(text));
        else if (name == "extras")
            set(details.extras, extrasFrom(text));
        else
            details.unused << name;
    }
    if (details.extras) {
        constexpr std::int64_t leastSize = 16;
        for (const auto& [key, value] : *details.extras)
            details.extrasSize += std::max(leastSize, std::ssize(key) + std::ssize(value));
    }
    return details;
}

} // namespace gridcade::tiled
