#include "core/level/import.h"

#include "core/base/deflate.h"
#include "core/base/files.h"
#include "core/base/png.h"
#include "core/base/text.h"
#include "core/base/zip.h"
#include "core/level/archive.h"
#include "core/level/level_json.h"
#include "core/level/sharing/export.h"
#include "core/level/sharing/share_line.h"
#include "core/level/tiled/tiled_reader.h"
#include "core/life/formats/pattern_file.h"

#include <QFileInfo>

namespace gridcade {
namespace {

/// Blanks the backticks round a level copied from a chat, so that lines and columns stay as they were.
void removeCodeFence(std::string& text)
{
    constexpr std::string_view fence = "```";
    if (!trimmed(text).starts_with(fence) || !trimmed(text).ends_with(fence))
        return;
    const std::size_t opening = text.find(fence);
    const std::size_t closing = text.rfind(fence);
    const std::size_t firstLineEnd = std::min(text.find_first_of("{\n", opening), closing);
    text.replace(closing, fence.size(), fence.size(), ' ');
    text.replace(opening, firstLineEnd - opening, firstLineEnd - opening, ' ');
}

bool looksLikeJson(std::string_view text)
{
    text = trimmed(text);
    const bool isList =
        text.starts_with('[') && text.find_first_of("[{\"]", 1) == text.find_first_not_of(" \t\n", 1);
    return text.starts_with('{') || isList || text.starts_with("//") || text.starts_with("/*");
}

Result<Imported> importedMap(Result<LoadedLevel> town, const tiled::TileMapping& mapping)
{
    if (!town)
        return fail(town.error());
    return Imported{
        .loaded = std::move(*town), .isTiledMap = true, .holdsUsersChoices = !mapping.chosen.empty()};
}

bool looksLikeXml(std::string_view text)
{
    return std::ranges::any_of(std::array{"<?xml", "<!--", "<!DOCTYPE map", "<map", "<tileset", "<template"},
                               [&](const char* start) { return trimmed(text).starts_with(start); });
}

Result<Imported> importJson(std::string text, tiled::TileMapping& mapping, const life::RuleShelf& rules)
{
    JsonReader reader(std::move(text));
    const JsonValue root = reader.root();
    if (!root["format"].exists() && tiled::isMap(root)) {
        auto town = tiled::townFromJson(root, mapping);
        if (const auto& error = reader.error())
            return fail(*error);
        return importedMap(std::move(town), mapping);
    }
    Imported imported;
    if (hasFormat(root, packFormat)) {
        imported.pack = readPack(root);
    } else if (hasFormat(root, resultFormat)) {
        imported.result = readResult(root);
        imported.loaded.level = imported.result->level;
    } else {
        imported.loaded = readLevel(root, rules);
    }
    if (const auto& error = reader.error())
        return fail(*error);
    imported.loaded.warnings = reader.warnings();
    return imported;
}

Result<Imported> importLine(std::string_view text, const QString& whenDamaged = {})
{
    tiled::TileMapping none;
    return fromShareLine(text, whenDamaged).and_then([&](const QByteArray& json) {
        return importJson(json.toStdString(), none, {});
    });
}

Result<Imported> importPicture(const QByteArray& png)
{
    const auto line = pngText(png, pictureKeyword, 2 * largestSharedLevel);
    if (!line)
        return fail(line.error());
    if (line->isEmpty())
        return fail(Text::tr("the picture holds no level. Some chats and sites strip it out, so ask for the "
                             "picture as a file"));
    return importLine(line->toStdString(),
                      Text::tr("what the picture holds is damaged; ask for the picture again, as a file"));
}

Result<Imported> importText(std::string text, tiled::TileMapping& mapping, const life::RuleShelf& rules)
{
    if (trimmed(text).empty())
        return fail(Text::tr("the file is empty"), 1);
    std::optional<Result<Imported>> fromLine;
    if (holdsShareLine(text))
        fromLine = importLine(text);
    removeCodeFence(text);
    // A level may quote a shared line in its description, and the words round a shared line may look like a
    // level.
    if (looksLikeJson(text) || looksLikeXml(text)) {
        auto imported = looksLikeXml(text) ? importedMap(tiled::townFromXml(text, mapping), mapping)
                                           : importJson(std::move(text), mapping, rules);
        return !imported && fromLine && *fromLine ? std::move(*fromLine) : std::move(imported);
    }
    if (fromLine && *fromLine)
        return std::move(*fromLine);

    QStringList warnings;
    const bool startsAsPattern = text.starts_with('#') || text.starts_with("[M2]") || text.starts_with('!');
    const auto pattern = life::readPattern(std::move(text), warnings, rules);
    // "Gridcade v1" at the end of a comment, and the "x =" below it, read like the start of a shared line.
    if (fromLine && (!pattern || (pattern->snapshot.cells.isEmpty() && !startsAsPattern)))
        return std::move(*fromLine);
    if (!pattern)
        return fail(pattern.error());
    return Imported{{{pattern->snapshot, pattern->credits}, warnings}};
}

Result<Imported> importAnything(const QByteArray& bytes, tiled::TileMapping& mapping,
                                const ImportOptions& options)
{
    if (isZip(bytes))
        return importArchive(bytes, options);
    if (!options.entry.isEmpty())
        return fail(Text::tr("only a zip archive has entries to pick from"));
    const auto unpacked = isGzipped(bytes) ? gunzip(bytes) : bytes;
    if (!unpacked)
        return fail(unpacked.error());
    if (isZip(*unpacked) || isGzipped(*unpacked))
        return fail(Text::tr("the file is compressed twice; unpack it once first"));
    if (isPng(*unpacked))
        return importPicture(*unpacked);
    if (unpacked->startsWith("\xFF\xD8\xFF") ||
        (unpacked->startsWith("RIFF") && unpacked->mid(8, 4) == "WEBP"))
        return fail(Text::tr("only a PNG picture can hold a level, and this one has been converted; ask for "
                             "the picture as a file"));
    auto text = decodeText(*unpacked);
    if (!text)
        return fail(text.error());
    return importText(std::move(*text), mapping, options.rules);
}

/// A file within our limits may still pass the machine's.
Result<Imported> unlessOutOfMemory(const std::function<Result<Imported>()>& read)
{
    try {
        return read();
    } catch (const std::bad_alloc&) {
        return fail(Text::tr("there is not enough memory to read it"));
    }
}

} // namespace

Result<Imported> importBytes(const QByteArray& bytes, tiled::TileMapping& mapping, ImportOptions options)
{
    options.rules.folder = mapping.folder;
    return unlessOutOfMemory([&] { return importAnything(bytes, mapping, options); });
}

QByteArray importedToJson(const Imported& imported)
{
    if (imported.pack)
        return packToJson(*imported.pack);
    if (imported.result)
        return resultToJson(*imported.result);
    return levelToJson(imported.loaded.level, imported.loaded.savedGame);
}

Result<Imported> importFile(const QString& path, const ImportOptions& options)
{
    tiled::TileMapping mapping{.folder = QFileInfo(path).absolutePath()};
    auto imported = unlessOutOfMemory([&] {
        return readFile(path).and_then(
            [&](const QByteArray& bytes) { return importBytes(bytes, mapping, options); });
    });
    if (!imported)
        return fail(imported.error(), path);
    return imported;
}

} // namespace gridcade
