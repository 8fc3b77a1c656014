#include "app/cli/command.h"
#include "core/level/import.h"
#include "core/level/results/authors_clear.h"
#include "core/level/results/play.h"
#include "core/level/results/verification.h"

namespace gridcade::cli {
namespace {

Result<Verification> verificationOf(const Imported& imported)
{
    const Level& level = imported.loaded.level;
    if (imported.result)
        return verify(level, imported.result->performance);
    if (imported.loaded.savedGame)
        return verify(level, *imported.loaded.savedGame);
    if (const auto clear = authorsClearOf(level))
        return verify(level, *clear);
    if (level.challenge && level.challenge->solution)
        return verify(level, performanceOf({*level.challenge->solution}, *level.challenge));
    return fail(
        Text::tr("it holds no result, no replay and no author's clear, so there is nothing to verify"));
}

Answer answerAbout(const Verification& verification, const Imported& imported)
{
    JsonObject json;
    const Score score = verification.score.value_or(Score());
    json.add("valid", verification.isValid())
        .add("game", nameOf(imported.loaded.level.game()))
        .add("score", score.amount)
        .add("stars", score.stars)
        .add("won", score.isWon)
        .add("length", score.length);
    if (imported.result)
        json.addUnlessEmpty("player", imported.result->player).addUnlessEmpty("date", imported.result->date);
    if (verification.standing == Verification::Standing::RulesChanged)
        json.add("rulesChanged", true);
    return {json.addUnlessEmpty("why", verification.why), verification.isValid() ? Done : FoundProblems};
}

Result<Answer> verifyFile(const Arguments& arguments)
{
    const auto imported = arguments.importOptions().and_then(
        [&](const ImportOptions& options) { return importFile(arguments.file(), options); });
    if (!imported)
        return fail(imported.error());
    printWarnings(arguments.file(), imported->loaded.warnings);
    const Result<Verification> verification = verificationOf(*imported);
    if (!verification)
        return fail(verification.error(), arguments.file());
    return answerAbout(*verification, *imported);
}

} // namespace

Command verifyCommand()
{
    return {"verify",
            Text::tr("Play a result, a replay or an author's clear again, and say what it earns."),
            {"FILE"},
            {},
            verifyFile};
}

} // namespace gridcade::cli
