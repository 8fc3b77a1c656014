#include "app/model/level_reading.h"

#include "app/model/packs.h"
#include "core/base/files.h"

#include <QFileInfo>

namespace gridcade::app {

LevelReading LevelReading::of(const LevelSource& source)
{
    if (source.kind == LevelSource::Kind::PackEntry)
        return {importSource(source), stampOfEntryAt(source)};
    const auto bytes = readFile(source.path);
    if (!bytes)
        return {fail(bytes.error())};
    return of(*bytes, QFileInfo(source.path).absolutePath());
}

LevelReading LevelReading::of(const QByteArray& bytes, const QString& folder,
                              const std::map<QString, tiled::Kind>& chosenTiles)
{
    tiled::TileMapping mapping{.folder = folder, .chosen = chosenTiles};
    LevelReading reading{importBytes(bytes, mapping), stampOf(bytes)};
    if (reading.imported && !mapping.unknown.empty())
        reading.bytes = bytes;
    reading.mapping = std::move(mapping);
    return reading;
}

void LevelReading::askAboutTiles(WorkspaceUi& ui)
{
    if (bytes.isEmpty())
        return;
    if (const auto chosen = ui.askAboutTiles(mapping.unknown)) {
        mapping.chosen.insert(chosen->begin(), chosen->end());
        imported = importBytes(bytes, mapping);
    } else {
        imported = fail(Text::tr("the map was not opened, because it has unknown tiles such as %1")
                            .arg(mapping.unknown.front().label));
    }
}

} // namespace gridcade::app
