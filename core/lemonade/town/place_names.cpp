#include "core/lemonade/town/place_names.h"

namespace gridcade::lemonade {
namespace {

QString fitForASentence(const QString& text)
{
    constexpr int longest = 40;
    const QString line = text.simplified();
    if (line.size() <= longest)
        return line;
    return line.left(line[longest].isLowSurrogate() ? longest - 1 : longest) + QChar(0x2026);
}

} // namespace

std::optional<NearbyLabel> labelNear(const Town& town, Cell cell)
{
    std::optional<NearbyLabel> nearest;
    std::int64_t least = labelReach * labelReach + 1;
    const auto last = town.labels.upper_bound(cell + Cell{0, labelReach});
    for (auto label = town.labels.lower_bound(cell - Cell{0, labelReach}); label != last; ++label) {
        const Cell at = label->first;
        if (squaredLength(at - cell) >= least || label->second.text.trimmed().isEmpty())
            continue;
        least = squaredLength(at - cell);
        nearest = {fitForASentence(label->second.text),
                   town.contains(at) && (isPaved(town.groundAt(at)) || carriesCars(town.groundAt(at)))};
    }
    return nearest;
}

QString givenNameAt(const Town& town, Cell cell)
{
    const TownObject* object = town.objectAt(cell);
    return object ? fitForASentence(object->name) : QString();
}

QString placeNameAt(const Town& town, Cell cell)
{
    if (QString given = givenNameAt(town, cell); !given.isEmpty())
        return given;
    if (const TownObject* object = town.objectAt(cell))
        return fitForASentence(town.typeNameOf(*object));
    return labelNear(town, cell).value_or(NearbyLabel()).text;
}

} // namespace gridcade::lemonade
