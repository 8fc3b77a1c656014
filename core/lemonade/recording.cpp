#include "core/lemonade/recording.h"

namespace gridcade::lemonade {

void Recording::archive(JsonArchive& archive)
{
    archive.seed("seed", seed);
    archive.flag("endless", isEndless);
    archive.optional("company", company, [&](std::string_view key, Company& brought) {
        archive.object(key, [&](JsonArchive& inner) { archiveCompany(inner, brought); });
    });
    archiveActions(archive, "actions", actions);
    archive.require(actions.size() <= mostRecordedActions,
                    Text::tr("there are more actions than the limit of %1").arg(mostRecordedActions));
}

Result<Recording> recordingOf(const Game& game)
{
    const std::optional<std::vector<Action>>& actions = game.actions();
    if (!actions)
        return fail(Text::tr("This game was begun in an older Gridcade, which did not record it."));
    Recording recording{game.seed(), game.isEndless(), game.company()};
    // This holds how many actions had been taken at each dawn.
    std::vector<std::size_t> dawns{0};
    for (const Action& action : *actions) {
        if (action.verb == Verb::PlayOn)
            return fail(Text::tr("A town that was played on after its last day has no result."));
        if (action.verb == Verb::Retry) {
            dawns.resize(std::clamp<std::size_t>(action.number, 1, dawns.size()));
            recording.actions.resize(dawns.back());
            continue;
        }
        recording.actions.push_back(action);
        if (action.verb == Verb::Next)
            dawns.push_back(recording.actions.size());
    }
    return recording;
}

bool hasRetried(const Game& game)
{
    const std::optional<std::vector<Action>>& actions = game.actions();
    return actions && std::ranges::count(*actions, Verb::Retry, &Action::verb) > 0;
}

void archiveActions(JsonArchive& archive, std::string_view key, std::vector<Action>& actions)
{
    QStringList lines;
    std::ranges::transform(actions, std::back_inserter(lines), textOf);
    archive.texts(key, lines);
    if (!archive.isReading())
        return;
    actions.clear();
    for (const QString& line : std::as_const(lines)) {
        if (const auto action = parseAction(line))
            actions.push_back(*action);
        else
            archive.require(false, action.error().cause);
    }
}

} // namespace gridcade::lemonade
