#include "app/cli/command.h"
#include "core/level/import.h"
#include "core/level/results/authors_clear.h"
#include "core/level/results/play.h"
#include "core/level/results/verification.h"

namespace gridcade::cli {
namespace {

/// Returns nothing for a level without an author's clear or a solution.
std::optional<Verification> verificationOfClear(const Level& level)
{
    if (const auto clear = authorsClearOf(level))
        return verify(level, *clear);
    if (level.challenge && level.challenge->solution)
        return verify(level, performanceOf({*level.challenge->solution}, *level.challenge));
    return std::nullopt;
}

std::optional<Verification> verificationOf(const Imported& imported)
{
    const Level& level = imported.loaded.level;
    if (imported.result)
        return verify(level, imported.result->performance);
    if (imported.loaded.savedGame)
        return verify(level, *imported.loaded.savedGame);
    return verificationOfClear(level);
}

void addEarnings(JsonObject& json, const Verification& verification, GameId game)
{
    const Score score = verification.score.value_or(Score());
    json.add("valid", verification.isValid())
        .add("game", nameOf(game))
        .add("score", score.amount)
        .add("stars", score.stars)
        .add("won", score.isWon)
        .add("length", score.length);
}

void addObjection(JsonObject& json, const Verification& verification)
{
    if (verification.standing == Verification::Standing::RulesChanged)
        json.add("rulesChanged", true);
    json.addUnlessEmpty("why", verification.why);
}

Answer answerAbout(const Verification& verification, const Imported& imported)
{
    JsonObject json;
    addEarnings(json, verification, imported.loaded.level.game());
    if (imported.result)
        json.addUnlessEmpty("player", imported.result->player).addUnlessEmpty("date", imported.result->date);
    addObjection(json, verification);
    return {json, verification.isValid() ? Done : FoundProblems};
}

/// A level without a clear claims nothing, so it is passed over.
Result<Answer> verifyPack(const LevelPack& pack, const QString& file)
{
    std::vector<Json> clears;
    bool isValid = true;
    for (std::size_t index = 0; index < pack.levels.size(); ++index) {
        const Level& level = pack.levels[index];
        const std::optional<Verification> verification = verificationOfClear(level);
        if (!verification)
            continue;
        JsonObject json;
        json.add("level", index + 1).addUnlessEmpty("title", level.credits.title);
        addEarnings(json, *verification, level.game());
        addObjection(json, *verification);
        clears.push_back(json.line());
        isValid = isValid && verification->isValid();
    }
    if (clears.empty())
        return fail(
            Error{Text::tr("no level of this pack has an author's clear, so there is nothing to verify")},
            file);
    JsonObject json;
    json.add("valid", isValid)
        .add("game", "pack")
        .add("levels", pack.levels.size())
        .add("clears", Json::list(clears));
    return Answer{json, isValid ? Done : FoundProblems};
}

Result<Answer> verifyFile(const Arguments& arguments)
{
    const auto imported = arguments.importOptions().and_then(
        [&](const ImportOptions& options) { return importFile(arguments.file(), options); });
    if (!imported)
        return fail(imported.error());
    printWarnings(arguments.file(), imported->loaded.warnings);
    if (imported->pack)
        return verifyPack(*imported->pack, arguments.file());
    const std::optional<Verification> verification = verificationOf(*imported);
    if (!verification)
        return fail(
            Error{Text::tr(
                "it holds no result, no replay and no author's clear, so there is nothing to verify")},
            arguments.file());
    return answerAbout(*verification, *imported);
}

} // namespace

Command verifyCommand()
{
    return {"verify",
            Text::tr("Play a result, a replay, or the author's clears of a level or a pack again, and say "
                     "what they earn."),
            {"FILE"},
            {},
            verifyFile};
}

} // namespace gridcade::cli
