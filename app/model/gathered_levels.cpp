#include "app/model/gathered_levels.h"

#include "app/model/packs.h"
#include "app/model/workspace.h"

#include <QFileInfo>

namespace gridcade::app {
namespace {

/// A file's name does not travel with its level, so it becomes the title of one that has none.
Level namedAfterFile(Level level, const QString& path)
{
    if (level.credits.title.trimmed().isEmpty())
        level.credits.title = QFileInfo(path).baseName();
    return level;
}

void gatherFrom(Imported imported, const QString& path, GatheredLevels& gathered)
{
    if (imported.pack)
        std::ranges::move(imported.pack->levels, std::back_inserter(gathered.levels));
    else
        gathered.levels.push_back(namedAfterFile(std::move(imported.loaded.level), path));
    for (const QString& warning : imported.loaded.warnings)
        gathered.remarks << Error{.cause = warning, .file = path}.message();
}

} // namespace

GatheredLevels GatheredLevels::ofFiles(const QList<LevelSource>& files)
{
    GatheredLevels gathered;
    for (const LevelSource& file : files) {
        if (auto imported = importSource(file))
            gatherFrom(std::move(*imported), file.path, gathered);
        else
            gathered.remarks << imported.error().message();
    }
    return gathered;
}

GatheredLevels GatheredLevels::ofContents(const QByteArrayList& contents)
{
    std::optional<Error> firstError;
    for (const QByteArray& bytes : contents) {
        tiled::TileMapping mapping;
        auto imported = importBytes(bytes, mapping);
        if (imported) {
            GatheredLevels gathered;
            gatherFrom(std::move(*imported), {}, gathered);
            return gathered;
        }
        firstError = firstError.value_or(imported.error());
    }
    if (!firstError)
        return {
            .remarks = {Text::tr("There is nothing to add. Copy a level's line, file or picture first.")}};
    return {
        .remarks = {Text::tr("That is not a level that Gridcade can open: %1").arg(firstError->message())}};
}

std::vector<Level> ownLevelsAmong(const QStringList& files)
{
    std::vector<Level> levels;
    for (const QString& path : files) {
        const QFileInfo file(path);
        if (!file.isFile() || file.size() > largestQuickFile)
            continue;
        if (auto loaded = loadLevel(path); loaded && !loaded->savedGame)
            levels.push_back(namedAfterFile(std::move(loaded->level), path));
    }
    return levels;
}

OfferedLevels OfferedLevels::in(Workspace& workspace)
{
    OfferedLevels offered{.otherFiles = workspace.storage().preferences.ownFiles()};
    for (const auto& level : workspace.levels()) {
        level->finishWork();
        const QString file = level->source().usersFile();
        offered.inTabs.push_back(
            namedAfterFile(level->authorship().toSave(level->document().levelAsEdited()), file));
        offered.otherFiles.removeAll(file);
    }
    return offered;
}

} // namespace gridcade::app
