#include "app/cli/command.h"
#include "core/level/advice.h"
#include "core/level/import.h"
#include "core/level/results/result_export.h"
#include "core/level/sharing/export.h"
#include "core/level/sharing/pack_export.h"

namespace gridcade::cli {
namespace {

std::vector<Json> warningsOf(const Level& level)
{
    std::vector<Json> texts;
    for (const Problem& advice : adviceOn(level))
        texts.emplace_back(advice.text);
    return texts;
}

Answer checkLevel(const LoadedLevel& loaded)
{
    const Level& level = loaded.level;
    std::vector<Json> texts;
    for (const Problem& problem : problems(level))
        texts.emplace_back(problem.text);
    JsonObject json;
    json.add("game", nameOf(level.game())).add("problems", Json::list(texts));
    const auto warnings = loaded.savedGame ? std::vector<Json>() : warningsOf(level);
    if (!warnings.empty())
        json.add("warnings", Json::list(warnings));
    return {json, texts.empty() ? Done : FoundProblems};
}

Answer checkPack(const LevelPack& pack)
{
    const QStringList texts = problems(pack);
    JsonObject json;
    json.add("game", "pack").add("levels", pack.levels.size());
    return {json.add("problems", Json::list({texts.begin(), texts.end()})),
            texts.empty() ? Done : FoundProblems};
}

Result<Answer> check(const Arguments& arguments)
{
    const auto read = [&](const ImportOptions& options) { return importFile(arguments.file(), options); };
    return arguments.importOptions().and_then(read).map([&](const Imported& imported) {
        printWarnings(arguments.file(), imported.loaded.warnings);
        return imported.pack ? checkPack(*imported.pack) : checkLevel(imported.loaded);
    });
}

Result<Answer> convertLevel(const LoadedLevel& loaded, const QString& path)
{
    return exportLevel(loaded.level, path, loaded.savedGame).map([&](const QStringList& warnings) {
        printWarnings(path, warnings);
        return Answer{JsonObject().add("game", nameOf(loaded.level.game()))};
    });
}

Result<Answer> convertPack(const LevelPack& pack, const QString& path)
{
    return exportPack(pack, path).map([&](const QStringList& warnings) {
        printWarnings(path, warnings);
        return Answer{JsonObject().add("game", "pack").add("levels", pack.levels.size())};
    });
}

Result<Answer> convertResult(const SharedResult& result, const QString& path)
{
    return exportResult(result, path).map([&](const QStringList& warnings) {
        printWarnings(path, warnings);
        return Answer{JsonObject().add("game", nameOf(result.level.game()))};
    });
}

Result<Answer> convert(const Arguments& arguments)
{
    const auto read = [&](const ImportOptions& options) { return importFile(arguments.file(), options); };
    auto imported = arguments.importOptions().and_then(read);
    if (!imported)
        return fail(imported.error());
    const QString path = arguments.file(1);
    if (imported->result && canHoldResult(path)) {
        printWarnings(arguments.file(), imported->loaded.warnings);
        return convertResult(*imported->result, path);
    }
    if (imported->result)
        imported->loaded.warnings << Text::tr(
            "only the level is converted, since that format holds no result");
    // The patterns of a zip archive are converted one at a time, with --entry.
    if (imported->pack && imported->entries.isEmpty()) {
        printWarnings(arguments.file(), imported->loaded.warnings);
        return convertPack(*imported->pack, path);
    }
    const auto loaded = onlyLevel(std::move(*imported));
    if (!loaded)
        return fail(loaded.error(), arguments.file());
    printWarnings(arguments.file(), loaded->warnings);
    return convertLevel(*loaded, path);
}

} // namespace

std::vector<Command> levelCommands()
{
    return {
        {"check",
         Text::tr("List what keeps a level or a pack from being played, and give advice."),
         {"FILE"},
         {},
         check},
        {"convert",
         Text::tr(
             "Save a level, a pack or a result as .json, .txt (one line to share) or .png; a town as .tmj "
             "(Tiled); a Life level as .rle, .mc or .cells, with or without .gz."),
         {"IN", "OUT"},
         {},
         convert}};
}

} // namespace gridcade::cli
