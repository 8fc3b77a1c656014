#include "app/cli/batch.h"
#include "app/cli/command.h"
#include "core/base/files.h"
#include "core/base/text.h"
#include "core/life/analysis/census.h"
#include "core/life/analysis/identify.h"
#include "core/life/analysis/search.h"

#include <csignal>

namespace gridcade::cli {
namespace {

/// Nothing ever sets this flag, because the user stops a command with a signal.
const std::atomic<bool> neverCancelled = false;

std::atomic<bool> isSearchInterrupted = false;

/// The first Ctrl+C ends a search with what it has, and a second one ends the program.
void interruptSearch(int number)
{
    isSearchInterrupted = true;
    std::signal(number, SIG_DFL);
}

template <typename Word>
Json textOrNull(const Word& text)
{
    return text == Word() ? Json() : Json(text);
}

std::string decimalOrNull(std::optional<double> number)
{
    return number ? QByteArray::number(*number, 'f', 2).toStdString() : "null";
}

/// Returns the pattern, and how many generations to look at.
Result<std::pair<life::Snapshot, std::int64_t>> patternAndGenerations(const Arguments& arguments)
{
    return arguments.integer("generations", 1, life::farthest).and_then([&](std::int64_t generations) {
        return arguments.level(GameId::Life).map([&](const Level& level) {
            return std::pair(std::get<life::Snapshot>(level.content), generations);
        });
    });
}

Result<Answer> identify(const Arguments& arguments)
{
    using life::PatternKind;
    const auto input = patternAndGenerations(arguments);
    if (!input)
        return fail(input.error());
    const auto& [start, generations] = *input;
    const life::Identity found = life::identify(start, generations, neverCancelled);
    const bool ends = found.kind == PatternKind::Settles || found.kind == PatternKind::Dies;
    const life::Measures measures =
        found.measures.value_or(life::Measures{.size = life::sizeOf(start.cells)});
    const Json shift = Json::list({Json::wideInteger(found.shift.x), Json::wideInteger(found.shift.y)});
    return Answer{
        JsonObject()
            .add("kind", life::patternKindNames[static_cast<std::size_t>(found.kind)])
            .add("period", found.period > 0 ? Json::wideInteger(found.period) : Json())
            .add("shift", ends || found.period == 0 ? Json() : shift)
            .add("speed", textOrNull(life::speedText(found.shift, found.period)))
            .add({{"heat", decimalOrNull(found.measures ? std::optional(measures.heat) : std::nullopt)}})
            .add("box", Json::list({Json::wideInteger(measures.size.x), Json::wideInteger(measures.size.y)}))
            .add("mod", measures.mod > 0 ? Json::wideInteger(measures.mod) : Json())
            .add({{"volatility", decimalOrNull(measures.volatility)}})
            .add("lifespan", ends ? Json::wideInteger(found.lifespan) : Json())
            .add("apgcode", textOrNull(found.apgcode))
            .add("name", textOrNull(found.name))
            .add("rule", start.rule.text())
            .addUnlessEmpty("limit", found.limit)};
}

Result<Answer> census(const Arguments& arguments)
{
    if (const auto writable = arguments.checkOutput("csv"); !writable)
        return fail(writable.error());
    const auto input = patternAndGenerations(arguments);
    if (!input)
        return fail(input.error());
    const life::Census found = life::takeCensus(input->first, input->second, neverCancelled);
    const auto csv = arguments.text("csv");
    if (csv && !found.isSettled()) {
        printWarnings(*csv, {Text::tr("not written, since the result is unknown")});
    } else if (csv) {
        const auto saved = writeFile(*csv, life::censusCsv(found));
        if (!saved)
            return fail(saved.error(), *csv);
    }
    JsonObject counts;
    JsonObject names;
    for (const life::CensusEntry& entry : found.entries) {
        counts.add(entry.apgcode, entry.count());
        names.addUnlessEmpty(entry.apgcode, entry.name);
    }
    return Answer{JsonObject()
                      .add("state", found.isSettled() ? "settled" : "unknown")
                      .add("generation", std::to_string(found.settled.generation))
                      .add("population", life::toDecimal(found.settled.cells.population()))
                      .add("objects", counts.line())
                      .add("names", names.line())
                      .add("rule", found.settled.rule.text())
                      .addUnlessEmpty("limit", found.limit)};
}

Result<life::SeedRange> parseSeeds(const QString& text)
{
    const QStringList ends = text.split("..");
    const auto first = parseInteger(ends.first().toStdString());
    const auto last = parseInteger(ends.last().toStdString());
    if (ends.size() > 2 || !first || !last || *first < 0 || *first > *last || *last > life::lastSeed)
        return fail(Text::tr("--seeds takes a range such as 1..1000, rising within 0..%1, not %2")
                        .arg(life::lastSeed)
                        .arg(quoted(text)));
    return life::SeedRange{*first, *last};
}

Result<Answer> search(const Arguments& arguments)
{
    const auto seeds = arguments.text("seeds").and_then(parseSeeds);
    if (!seeds)
        return fail(seeds.error());
    const auto rule = arguments.importOptions().and_then([&](const ImportOptions& options) {
        return life::parseRule(arguments.text("rule").value_or("").toStdString(), options.rules);
    });
    if (!rule)
        return fail(rule.error());
    const auto symmetry = life::findSoupSymmetry(arguments.text("symmetry").value_or("").toStdString());
    if (!symmetry)
        return fail(symmetry.error());
    const auto threads = arguments.threads();
    if (!threads)
        return fail(threads.error());

    Progress progress(Text::tr("soups"), seeds->count());
    QElapsedTimer timer;
    timer.start();
    bool hasWarned = false;
    const auto show = [&](const life::SearchResults& soFar) {
        progress.setCount(soFar.soups());
        if (soFar.explodes() && !std::exchange(hasWarned, true))
            printToStandardError(
                Text::tr("warning: %1 explodes: most soups pass %L2 cells, and add no objects")
                    .arg(rule->text())
                    .arg(life::soupLimits.population));
    };
    std::signal(SIGINT, interruptSearch);
    return life::searchSoups({*rule, *seeds, static_cast<int>(*threads), show, *symmetry},
                             isSearchInterrupted)
        .map([&](const life::SearchResults& results) {
            const double seconds = static_cast<double>(timer.nsecsElapsed() + 1) / 1e9;
            return Answer{life::writeSearchResults(results).add(
                              "soupsPerSecond", qRound64(static_cast<double>(results.soups()) / seconds)),
                          isSearchInterrupted ? Interrupted : Done};
        });
}

Result<Answer> merge(const Arguments& arguments)
{
    const auto options = arguments.importOptions();
    if (!options)
        return fail(options.error());
    const auto read = [&](const std::string& text) { return life::readSearchResults(text, options->rules); };
    std::optional<life::SearchResults> all;
    for (const QString& path : arguments.files()) {
        const auto part = readFile(path).and_then(decodeText).and_then(read);
        if (!part)
            return fail(part.error(), path);
        if (!all) {
            all = *part;
            continue;
        }
        const auto merged = all->merge(*part);
        if (!merged)
            return fail(merged.error(), path);
    }
    return Answer{life::writeSearchResults(*all)};
}

} // namespace

std::vector<Command> labCommands()
{
    const QCommandLineOption generations("generations", Text::tr("Give up after this many generations."),
                                         "MOST", QString::number(life::usualGenerations));
    return {{"life identify", Text::tr("Say what a Life pattern is."), {"FILE"}, {generations}, identify},
            {"life census",
             Text::tr("Run a Life pattern until it settles, and count its objects."),
             {"FILE"},
             {generations, {"csv", Text::tr("Also save the counts as a table."), "OUT"}},
             census},
            {"life search",
             Text::tr("Count the objects that random 16 x 16 soups leave."),
             {},
             {{"seeds", Text::tr("The first and last seed; each makes one soup."), "A..B"},
              {"rule", Text::tr("The rule to run them in."), "RULE", "B3/S23"},
              {"symmetry", Text::tr("The soups' symmetry, by Catagolue's name, such as C2_4 or D8_1."),
               "NAME", "C1"},
              rulesOption(),
              {"threads", Text::tr("How many threads to use; by default one for each core."), "N"}},
             search},
            {"life merge",
             Text::tr("Add up the saved output of searches."),
             {"FILE..."},
             {rulesOption()},
             merge}};
}

} // namespace gridcade::cli
