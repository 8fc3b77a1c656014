#include "core/level/tiled/export_tiles.h"

#include "core/base/files.h"
#include "core/lemonade/town/own_picture.h"
#include "core/level/tiled/map_model.h"

#include <QCryptographicHash>
#include <QDir>
#include <QRegularExpression>
#include <QXmlStreamReader>
#include <QtEndian>
#include <cmath>

namespace gridcade::tiled {
namespace {

using namespace lemonade;

constexpr std::uint32_t firstSmallGid = 1;
constexpr std::uint32_t firstLargeGid = firstSmallGid + smallPicture.columns * smallPicture.rows;
constexpr std::uint32_t firstOwnGid = firstLargeGid + largePicture.columns * largePicture.rows;

/// The offset centres a tile over its cell when it is painted on a tile layer.
int offsetOf(const TilesetPicture& picture)
{
    return (cellWidth - picture.tileSize.width()) / 2;
}

Json tilesetOf(const TilesetPicture& picture, std::uint32_t firstGid, const char* name,
               const std::vector<Json>& tiles)
{
    const QSize tile = picture.tileSize;
    JsonObject json;
    json.add("firstgid", firstGid).add("name", name).add("image", picture.file);
    json.add("imagewidth", picture.columns * tile.width()).add("imageheight", picture.rows * tile.height());
    json.add("tilewidth", tile.width()).add("tileheight", tile.height()).add("margin", 0).add("spacing", 0);
    json.add("tilecount", picture.rows * picture.columns).add("columns", picture.columns);
    json.add("tileoffset", JsonObject().add("x", offsetOf(picture)).add("y", 0).line());
    return json.add("objectalignment", "bottomleft").add("tiles", Json::list(tiles)).line();
}

/// Stretches a tile that was drawn for one footprint to the width of another.
ShownTile stretched(const TilesetPicture& picture, std::uint32_t gid, Footprint drawn, Footprint wanted)
{
    const double scale = static_cast<double>(wanted.x + wanted.y) / (drawn.x + drawn.y);
    return {gid, picture.tileSize * scale, qRound(offsetOf(picture) * scale)};
}

/// The picture must have passed checkPicture().
double heightPerWidthOf(OwnType::Format format, const QByteArray& file)
{
    QSizeF size;
    if (format == OwnType::Format::Png) {
        constexpr qsizetype widthAt = 16;
        size = QSize(qFromBigEndian<qint32>(file.constData() + widthAt),
                     qFromBigEndian<qint32>(file.constData() + widthAt + sizeof(qint32)));
    } else {
        static const QRegularExpression gap("[ ,]+");
        static const QRegularExpression unit("[a-z%]+$");
        QXmlStreamReader xml(file);
        xml.readNextStartElement();
        const auto text = [&](const char* name) { return xml.attributes().value(name).toString().trimmed(); };
        const QStringList box = text("viewBox").split(gap);
        size = {box.value(2, text("width").remove(unit)).toDouble(),
                box.value(3, text("height").remove(unit)).toDouble()};
    }
    const double ratio = size.height() / size.width();
    return std::isfinite(ratio) && ratio > 0 ? std::clamp(ratio, 0.1, 4.0) : 1;
}

int widthOf(Footprint size)
{
    return (size.x + size.y) * cellWidth / 2;
}

} // namespace

Json propertyOf(std::string_view name, std::string_view type, const Json& value)
{
    return JsonObject().add("name", name).add("type", type).add("value", value).line();
}

Json sizeProperty(Footprint size)
{
    return propertyOf("size", "string", QString("%1x%2").arg(size.x).arg(size.y));
}

ExportTiles::ExportTiles(const Town& town)
{
    for (const OwnType& type : town.ownTypes) {
        // Tiled would load whatever a picture refers to.
        if (!checkPicture(type))
            continue;
        const QByteArray bytes = pictureFileOf(type);
        const QString hash = QCryptographicHash::hash(bytes, QCryptographicHash::Sha256).toHex().left(12);
        const int width = widthOf(type.size);
        m_own.push_back(
            {type.id, type.size,
             QString("gridcade-own-%1.%2").arg(hash, type.format == OwnType::Format::Png ? "png" : "svg"),
             bytes, QSize(width, qRound(width * heightPerWidthOf(type.format, bytes)))});
    }
}

std::uint32_t ExportTiles::gidOf(Ground ground)
{
    return firstSmallGid + static_cast<int>(ground);
}

ShownTile ExportTiles::tileFor(const TownObject& object) const
{
    const auto own = std::ranges::find(m_own, object.ownType, &OwnPicture::type);
    if (object.type == ObjectType::Own && own != m_own.end()) {
        const double scale = static_cast<double>(widthOf(object.size)) / own->size.width();
        return {.gid = firstOwnGid + static_cast<std::uint32_t>(own - m_own.begin()),
                .size = own->size * scale,
                .hasFootprint = true};
    }
    // The pictures face south-west, and a mirror turns them toward the other axis.
    bool isMirrored = object.facing == Facing::SouthEast || object.facing == Facing::NorthWest;
    const int small = tileOf(kindOf(object.type));
    ShownTile shown = stretched(smallPicture, firstSmallGid + small, {}, object.size);
    shown.isPlaceholder = small == placeholderTile;
    const auto* const large = std::ranges::find(largeTiles, object.type, &LargeTile::type);
    if (large != largeTiles.end() && object.size != Footprint()) {
        shown =
            stretched(largePicture, firstLargeGid + (large - largeTiles.begin()), large->size, object.size);
        shown.hasFootprint = true;
        if (object.size.x != object.size.y && large->size.x != large->size.y)
            isMirrored = object.size.x < object.size.y;
    }
    if (isMirrored)
        shown.gid |= mirroredFlag;
    return shown;
}

Json ExportTiles::tilesets() const
{
    std::vector<Json> small;
    small.reserve(kindsInPicture);
    for (Kind kind = 0; kind < kindsInPicture; ++kind)
        small.push_back(JsonObject().add("id", kind).add("type", nameOf(kind)).line());
    std::vector<Json> large;
    for (const LargeTile& tile : largeTiles) {
        JsonObject json;
        json.add("id", large.size()).add("type", specOf(tile.type).id);
        large.push_back(json.add("properties", Json::list({sizeProperty(tile.size)})).line());
    }
    std::vector sets{tilesetOf(smallPicture, firstSmallGid, "Gridcade", small),
                     tilesetOf(largePicture, firstLargeGid, "Gridcade buildings", large)};
    std::vector<Json> own;
    for (const OwnPicture& picture : m_own) {
        JsonObject json;
        json.add("id", own.size()).add("type", picture.type).add("image", picture.file);
        own.push_back(json.add("properties", Json::list({sizeProperty(picture.footprint)})).line());
    }
    if (!own.empty()) {
        JsonObject json;
        json.add("firstgid", firstOwnGid)
            .add("name", "Own types")
            .add("columns", 0)
            .add("tilecount", own.size());
        json.add("tilewidth", cellWidth).add("tileheight", cellHeight).add("margin", 0).add("spacing", 0);
        sets.push_back(json.add("objectalignment", "bottomleft").add("tiles", Json::list(own)).line());
    }
    return Json::rows(sets);
}

Result<void> ExportTiles::savePictures(const QString& folder) const
{
    const auto save = [&](const QString& file, const QByteArray& bytes) {
        const QString path = QDir(folder).filePath(file);
        return QFile::exists(path) ? Result<void>() : writeFile(path, bytes);
    };
    for (const char* file : {smallPicture.file, largePicture.file}) {
        auto saved = readFile(QString(":/tiled/") + file).and_then([&](const QByteArray& png) {
            return save(file, png);
        });
        if (!saved)
            return saved;
    }
    for (const OwnPicture& picture : m_own) {
        if (auto saved = save(picture.file, picture.bytes); !saved)
            return saved;
    }
    return {};
}

} // namespace gridcade::tiled
