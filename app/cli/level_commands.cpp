#include "app/cli/command.h"

namespace gridcade::cli {
namespace {

Result<Answer> check(const Arguments& arguments)
{
    return arguments.level().map([](const Level& level) {
        std::vector<Json> texts;
        for (const Problem& problem : problems(level))
            texts.emplace_back(problem.text);
        return Answer{JsonObject().add("game", nameOf(level.game())).add("problems", Json::list(texts)),
                      texts.empty() ? Done : FoundProblems};
    });
}

Result<Answer> convert(const Arguments& arguments)
{
    return arguments.load().and_then([&](const LoadedLevel& loaded) {
        return saveLevel(loaded.level, arguments.file(1), loaded.savedGame).map([&] {
            return Answer{JsonObject().add("game", nameOf(loaded.level.game()))};
        });
    });
}

} // namespace

std::vector<Command> levelCommands()
{
    return {
        {"check", Text::tr("List what keeps a level from being played."), {"FILE"}, {}, check},
        {"convert", Text::tr("Save a level as .json, or a Life level as .rle."), {"IN", "OUT"}, {}, convert}};
}

} // namespace gridcade::cli
