// One libFuzzer program for every reader; GRIDCADE_FUZZ names the way in, and run.sh pairs that with each
// format's seeds.

#include "core/base/png.h"
#include "core/base/text.h"
#include "core/lemonade/summer/summer.h"
#include "core/level/import.h"
#include "core/level/recovery_copy.h"
#include "core/level/results/verification.h"
#include "core/level/sharing/export.h"
#include "core/level/sharing/share_line.h"
#include "core/life/analysis/search_results.h"
#include "core/life/engines/engine.h"
#include "core/life/formats/pattern_file.h"

#include <QFile>
#include <QTemporaryDir>
#include <future>
#include <map>

namespace gridcade {
namespace {

void require(bool holds, const char* rule, const QByteArray& written)
{
    if (!holds)
        qFatal("%s:\n%s", rule, written.left(2000).constData());
}

Imported readBack(const QByteArray& written)
{
    tiled::TileMapping mapping;
    auto back = importBytes(written, mapping);
    if (!back)
        qFatal("What was written is refused (%s):\n%s", qPrintable(back.error().message()),
               written.left(2000).constData());
    return std::move(*back);
}

/// A saved day that was accepted must also run.
void playOn(SavedGame saved)
{
    constexpr int ticks = 20;
    std::visit(
        [](auto& game) {
            if constexpr (requires { game.day(); }) {
                for (int tick = 0; tick < ticks && game.day() && !game.day()->isOver(); ++tick)
                    game.day()->tick();
            }
        },
        saved);
}

/// A result that was accepted must be verified or refused with a cause. A few bytes can ask for years of
/// play, which the window lets the user cancel, so the same is done here.
void verifyBriefly(const SharedResult& result)
{
    std::stop_source stop;
    auto verifying = std::async(std::launch::async,
                                [&] { return verify(result.level, result.performance, stop.get_token()); });
    if (verifying.wait_for(std::chrono::seconds(2)) == std::future_status::timeout)
        stop.request_stop();
    const Verification verification = verifying.get();
    require(verification.isValid() == verification.why.isEmpty(), "A verdict has no cause",
            resultToJson(result));
}

/// Opens any bytes as the app opens them.
void fuzzFile(const QByteArray& bytes)
{
    tiled::TileMapping mapping;
    const auto imported = importBytes(bytes, mapping);
    if (!imported) {
        require(!imported.error().cause.isEmpty(), "A refusal has no cause", bytes);
        return;
    }
    const QByteArray written = importedToJson(*imported);
    const Imported back = readBack(written);
    // A user's own key is renamed on purpose once a later version has a use for its name.
    const bool hasRenamedKey = written.contains("\"my-");
    require(hasRenamedKey || (back.pack == imported->pack && back.loaded.level == imported->loaded.level),
            "A save changes the level", written);
    require(importedToJson(back) == written, "A second save changes the file", written);
    if (imported->loaded.savedGame)
        playOn(*imported->loaded.savedGame);
    if (imported->result)
        verifyBriefly(*imported->result);
}

/// Packs the input into a line and a picture first, since random changes never get past a line's checksum.
void fuzzLine(const QByteArray& bytes)
{
    fuzzFile(bytes);
    if (const auto line = toShareLine(bytes); line && !bytes.isEmpty()) {
        require(fromShareLine(line->toStdString()) == bytes, "A line changes its content", *line);
        fuzzFile(*line);
        static const QByteArray dot = encodePng(Grid<std::uint8_t>(1, 1), std::array{0U});
        fuzzFile(withPngText(dot, pictureKeyword, *line));
    }
}

void fuzzPattern(const QByteArray& bytes)
{
    QStringList warnings;
    const auto pattern = decodeText(bytes).and_then(
        [&](std::string text) { return life::readPattern(std::move(text), warnings); });
    if (!pattern)
        return;
    const life::Snapshot& snapshot = pattern->snapshot;
    const auto check = [&](const QString& name) {
        if (const auto written = life::writePattern(*pattern, name))
            require(readBack(*written).loaded.level.content == Level{snapshot}.content,
                    "A save changes the pattern", *written);
    };
    check(".mc");
    // A few bytes can stand for a pattern whose list of cells takes minutes to write.
    constexpr std::int64_t reach = 500;
    if (Rect::around({}, reach).contains(snapshot.cells.bounds().value_or(Rect{}))) {
        check(".rle");
        // Plaintext keeps neither place nor generation.
        if (const auto written = life::writePattern(*pattern, ".cells"))
            readBack(*written);
        fuzzFile(bytes);
    }
}

void fuzzRule(const QByteArray& bytes)
{
    if (const auto rule = life::parseRule(bytes.toStdString())) {
        const QByteArray text = rule->text().toUtf8();
        require(life::parseRule(text.toStdString()) == *rule, "A rule's spelling means another rule", text);
    }
}

/// A table that was accepted must also run, and travel with a level.
void fuzzRuleFile(const QByteArray& bytes)
{
    const std::string text = decodeText(bytes).value_or("");
    const auto rule = life::parseRule(life::nameInRuleFile(text), {.carried = {{text}}});
    if (!rule)
        return;
    const auto engine = life::makeEngine(
        {life::Cells::filled({0, 0, 2, 1}, static_cast<life::State>(rule->states - 1)), *rule});
    require(engine->advance(3, false).has_value(), "The rule does not run", bytes);
    const Level level{engine->snapshot()};
    require(readBack(levelToJson(level)).loaded.level == level, "A save changes the rule", bytes);
}

/// The input is the file, JSON or XML, that a Tiled map names both for its tiles and as a template.
void fuzzTileset(const QByteArray& bytes)
{
    static const QTemporaryDir folder;
    QFile file(folder.filePath("tiles"));
    require(file.open(QIODevice::WriteOnly) && file.write(bytes) == bytes.size() && file.flush(),
            "The tileset cannot be written", {});
    tiled::TileMapping mapping{.folder = folder.path()};
    const auto imported = importBytes(R"({"type": "map", "orientation": "isometric", "width": 3, "height": 1,
        "tilewidth": 64, "tileheight": 32, "tilesets": [{"firstgid": 1, "source": "tiles"}],
        "layers": [{"type": "tilelayer", "width": 3, "height": 1, "data": [1, 2, 70000]},
                   {"type": "objectgroup", "objects": [{"template": "tiles", "x": 48, "y": 16}]}]})",
                                      mapping);
    require(imported.has_value(), "A file that the map names gets it refused", bytes);
    const QByteArray written = importedToJson(*imported);
    require(readBack(written).loaded.level == imported->loaded.level, "A save changes the level", written);
}

void fuzzRecoveryCopy(const QByteArray& bytes)
{
    if (const auto copy = readRecoveryCopy(bytes)) {
        const QByteArray written = writeRecoveryCopy(*copy);
        require(readRecoveryCopy(written) == *copy, "A save changes the copy", written);
    }
}

void fuzzSearchResults(const QByteArray& bytes)
{
    if (const auto results = decodeText(bytes).and_then(
            [](const std::string& text) { return life::readSearchResults(text); })) {
        const QByteArray written = life::writeSearchResults(*results).document();
        require(life::readSearchResults(written.toStdString()) == *results, "A save changes the results",
                written);
    }
}

void fuzzSummer(const QByteArray& bytes)
{
    if (const auto summer = lemonade::readSummer(bytes)) {
        const QByteArray written = lemonade::writeSummer(*summer);
        require(lemonade::readSummer(written) == *summer, "A save changes the summer", written);
    }
}

using Target = void (*)(const QByteArray&);

Target chosenTarget()
{
    const std::map<QByteArray, Target> targets{{"file", fuzzFile},       {"line", fuzzLine},
                                               {"pattern", fuzzPattern}, {"recovery", fuzzRecoveryCopy},
                                               {"rule", fuzzRule},       {"search", fuzzSearchResults},
                                               {"summer", fuzzSummer},   {"table", fuzzRuleFile},
                                               {"tileset", fuzzTileset}};
    const auto found = targets.find(qgetenv("GRIDCADE_FUZZ"));
    if (found == targets.end())
        qFatal(
            "GRIDCADE_FUZZ must be file, line, pattern, recovery, rule, search, summer, table or tileset.");
    return found->second;
}

} // namespace
} // namespace gridcade

// NOLINTNEXTLINE(readability-identifier-naming): libFuzzer's name
extern "C" int LLVMFuzzerTestOneInput(const char* data, std::size_t size)
{
    static const gridcade::Target target = gridcade::chosenTarget();
    target(QByteArray(data, static_cast<qsizetype>(size)));
    return 0;
}
