#include "core/life/analysis/library.h"

#include "core/base/files.h"
#include "core/base/json_reader.h"
#include "core/base/text.h"
#include "core/life/analysis/separator.h"
#include "core/life/formats/life_json.h"
#include "core/life/formats/rle_body.h"

#include <QRegularExpression>

namespace gridcade::life {
namespace {

LibraryPattern patternOf(const JsonValue& value)
{
    const auto cells = readRleBody(value.required("rle").utf8(), 0, {});
    if (!cells)
        value["rle"].refuse(cells.error().cause);
    return {.name = value.required("name").text(),
            .kind = value.required("kind").choice<PatternKind>(patternKindNames),
            .period = value["period"].integer(1, farthest, 0),
            .lifespan = value["lifespan"].integer(0, farthest, 0),
            .population = value.required("population").integer(1, farthest, 0),
            .cells = cells.value_or(Cells()),
            .apgcode = std::string(value["apgcode"].utf8()),
            .discoverer = value["discoverer"].text(),
            .year = value["year"].smallInteger(1, 9999, 0),
            .description = value.required("description").text()};
}

CircuitPart partOf(const JsonValue& value)
{
    constexpr std::array<std::string_view, 4> kindNames{"eater", "reflector", "gun", "conduit"};
    const auto cellsIn = [&](const char* key) {
        return value[key].exists() ? readPlacedCells(value[key]) : Cells();
    };
    return {.name = value.required("name").text(),
            .kind = value.required("kind").choice<CircuitPart::Kind>(kindNames),
            .cells = readPlacedCells(value),
            .signal = cellsIn("signal"),
            .product = cellsIn("product"),
            .generations = value.required("generations").smallInteger(1, 9999, 1),
            .discoverer = value.required("discoverer").text(),
            .year = value["year"].smallInteger(1, 9999, 0),
            .description = value.required("description").text()};
}

} // namespace

Result<Library> readLibrary(std::string json)
{
    JsonReader reader(std::move(json));
    Library library;
    for (const JsonValue& value : reader.root().required("patterns").items())
        library.patterns.push_back(patternOf(value));
    for (const JsonValue& value : reader.root()["parts"].items())
        library.parts.push_back(partOf(value));
    for (const JsonValue& value : reader.root()["rules"].items())
        library.rules.push_back(
            {value.required("name").text(), value.required("rule").text(), value["description"].text()});
    return reader.error() ? fail(*reader.error()) : Result<Library>(std::move(library));
}

const Library& builtInLibrary()
{
    static const Library library =
        readFile(":/life/library.json")
            .and_then([](const QByteArray& json) { return readLibrary(json.toStdString()); })
            .value();
    return library;
}

Cells marksOf(const Cells& cells)
{
    const auto& parts = builtInLibrary().parts;
    const auto part = std::ranges::find(parts, cells, &CircuitPart::cells);
    return part == parts.end() ? Cells()
                               : part->signal.combined(part->product, Combine::Or).value_or(Cells());
}

QString commonName(std::string_view apgcode)
{
    const auto& patterns = builtInLibrary().patterns;
    const auto found = std::ranges::find(patterns, apgcode, &LibraryPattern::apgcode);
    return found == patterns.end() || apgcode.empty() ? QString() : found->name;
}

QString describeApgcode(std::string_view apgcode)
{
    if (const QString name = commonName(apgcode); !name.isEmpty())
        return name;
    if (apgcode == edgeBoundApgcode)
        return Text::tr("held by the grid's edge");
    static const QRegularExpression start(R"(^(?:x|ov_)([spq])(\d+))");
    const auto match = start.match(toQString(apgcode));
    if (!match.hasMatch())
        return toQString(apgcode);
    const QString kind = match.captured(1);
    const QString number = match.captured(2);
    if (kind == "s")
        return Text::tr("%1-cell still life").arg(number);
    if (kind == "p")
        return Text::tr("period %1 oscillator").arg(number);
    return Text::tr("period %1 spaceship").arg(number);
}

QString counted(std::string_view apgcode, std::int64_t count)
{
    static const QRegularExpression vowelSound("^([aeio]|8|1[18]-)",
                                               QRegularExpression::CaseInsensitiveOption);
    static const QRegularExpression irregular(R"( with | on |[\dA-Zsx]$)");
    const QString name = describeApgcode(apgcode);
    if (count == 1)
        return (name.contains(vowelSound) ? Text::tr("an %1") : Text::tr("a %1")).arg(name);
    if (name.endsWith("loaf"))
        return Text::tr("%1 %2ves").arg(count).arg(name.chopped(1));
    return (name.contains(irregular) ? Text::tr("%1 × %2") : Text::tr("%1 %2s")).arg(count).arg(name);
}

} // namespace gridcade::life
