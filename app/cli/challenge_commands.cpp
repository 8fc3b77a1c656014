#include "app/cli/command.h"
#include "core/life/challenge/judge.h"

namespace gridcade::cli {
namespace {

Result<life::Cells> answerToJudge(const Arguments& arguments, const life::Challenge& challenge,
                                  const life::Rule& rule)
{
    const auto path = arguments.text("answer");
    if (!path) {
        if (challenge.solution)
            return *challenge.solution;
        return fail(Error{.cause = Text::tr("the challenge has no solution; give one with --answer")},
                    arguments.file());
    }
    const ImportOptions options{arguments.importOptions().value_or(ImportOptions()).rules};
    return loadLevel(*path, options).and_then([&](const LoadedLevel& loaded) -> Result<life::Cells> {
        printWarnings(*path, loaded.warnings);
        const auto* pattern = std::get_if<life::Snapshot>(&loaded.level.content);
        if (!pattern)
            return fail(Error{.cause = Text::tr("an answer must be a Life pattern")}, *path);
        // Under a rule file no state counts as alive, so the answer keeps its states.
        return rule.file ? pattern->cells : life::restated(pattern->cells, pattern->rule, {});
    });
}

Result<Answer> judgeAnswer(const Arguments& arguments)
{
    const auto level = arguments.level(GameId::Life);
    if (!level)
        return fail(level.error());
    if (!level->challenge)
        return fail(Error{.cause = Text::tr("this pattern has no challenge")}, arguments.file());
    const auto& pattern = std::get<life::Snapshot>(level->content);
    const life::Challenge& challenge = *level->challenge;
    if (const std::vector<Problem> flaws = life::flawsOf(pattern, challenge); !flaws.empty())
        return fail(Error{.cause = flaws.front().text}, arguments.file());

    return answerToJudge(arguments, challenge, pattern.rule).map([&](const life::Cells& answer) {
        const life::Judgement judgement = life::judge(pattern, challenge, answer);
        return Answer{JsonObject()
                          .add("won", judgement.isWon)
                          .add({{"cells", life::toDecimal(judgement.cells).toStdString()}})
                          .add("stars", judgement.stars)
                          .add("par", challenge.par())
                          .addUnlessEmpty("why", judgement.why)};
    });
}

} // namespace

std::vector<Command> challengeCommands()
{
    return {{"life judge",
             Text::tr("Judge an answer to a Life challenge, or else its own solution."),
             {"FILE"},
             {{"answer", Text::tr("A pattern, which lies where its #CXRLE Pos or its origin puts it."),
               "PATTERN"}},
             judgeAnswer}};
}

} // namespace gridcade::cli
