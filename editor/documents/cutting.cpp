#include "editor/documents/cutting.h"

#include "core/level/level_file.h"

#include <QJsonArray>
#include <QJsonDocument>

namespace gridcade::editor {
namespace {

constexpr std::string_view shapeKey = "stampShape";
constexpr std::string_view layersKey = "stampLayers";

Region readShape(const std::string& json)
{
    std::vector<Rect> rects;
    for (const QJsonValue sides : QJsonDocument::fromJson(QByteArray::fromStdString(json)).array())
        rects.push_back({sides[0].toInt(), sides[1].toInt(), sides[2].toInt(), sides[3].toInt()});
    return Region::of(rects);
}

} // namespace

std::optional<Cutting> cutFrom(const Document& document, const Region& region)
{
    Region shape = document.withWholeThings(region) & document.area();
    if (shape.isEmpty())
        return std::nullopt;
    return Cutting{document.level(), std::move(shape), document.openLayers()};
}

QByteArray cuttingToJson(const Cutting& cutting)
{
    std::vector<Json> rects;
    for (const Rect& rect : cutting.shape.rects())
        rects.push_back(Json::list({rect.left, rect.top, rect.right, rect.bottom}));
    Level level{cutting.level.content};
    addExtra(level.extras, shapeKey, Json::list(rects));
    addExtra(level.extras, layersKey, cutting.layers & 0xFF);
    return levelToJson(level);
}

Result<Cutting> readCutting(const Document& document, const QByteArray& text)
{
    auto loaded = parseLevel(text);
    if (!loaded)
        return fail(loaded.error());
    if (loaded->level.game() != document.level().game())
        return fail(Document::tr("it comes from another game"));
    Cutting cutting{.level = std::move(loaded->level), .warnings = loaded->warnings};
    cutting.shape = document.contentOf(cutting.level);
    if (const std::string* shape = findExtra(cutting.level.extras, shapeKey))
        cutting.shape = cutting.shape & readShape(*shape);
    if (const std::string* layers = findExtra(cutting.level.extras, layersKey))
        cutting.layers = QByteArray::fromStdString(*layers).toUInt();
    if (cutting.shape.isEmpty())
        return fail(Document::tr("there is nothing in it"));
    return cutting;
}

} // namespace gridcade::editor
