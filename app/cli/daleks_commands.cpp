#include "app/cli/command.h"
#include "core/base/text.h"
#include "core/daleks/game.h"
#include "core/grid/letter_rows.h"

namespace gridcade::cli {
namespace {

Result<void> playMoves(daleks::Game& game, const QString& moves)
{
    int number = 0;
    for (const QChar letter : moves) {
        if (letter.isSpace())
            continue;
        const QString which = Text::tr("move %1 (%2)").arg(++number).arg(quoted(letter));
        const auto move = daleks::moveFromLetter(letter.toLatin1());
        if (!move)
            return fail(Text::tr("%1 is not one of 1-9, s, t, f and w").arg(which));
        if (const auto played = game.play(*move); !played)
            return fail(Text::tr("%1 is refused: %2").arg(which, played.error().cause));
    }
    return {};
}

Result<Answer> play(const Arguments& arguments)
{
    const auto moves = arguments.text("moves");
    if (!moves)
        return fail(moves.error());
    const auto seed = arguments.text("seed").and_then(parseSeed);
    if (!seed)
        return fail(seed.error());
    const auto level = arguments.level(GameId::Daleks);
    if (!level)
        return fail(level.error());
    const auto& setup = std::get<daleks::Setup>(level->content);
    if (const auto found = daleks::doctorProblems(setup.board); !found.empty())
        return fail(Error{.cause = found.front().text}, arguments.file());

    daleks::Game game(setup, *seed);
    if (const auto played = playMoves(game, *moves); !played)
        return fail(played.error(), arguments.file());
    constexpr std::array<std::string_view, 3> states{"playing", "won", "lost"};
    const daleks::Position& position = game.position();
    return Answer{JsonObject()
                      .add("state", states[static_cast<std::size_t>(position.outcome())])
                      .add("score", position.score)
                      .add("board", Json::list(writeLetterRows(position.board, daleks::squareLetters)))};
}

} // namespace

std::vector<Command> daleksCommands()
{
    return {{"daleks play",
             Text::tr("Play moves on a Scrapyard board."),
             {"FILE"},
             {{"moves",
               Text::tr("Keypad digits to step (8 is up, 5 stays), s to blast, t to teleport, f to teleport "
                        "safely, w for a last stand."),
               "TEXT"},
              {"seed", Text::tr("Decides where teleports land; 0 if left out."), "N", "0"}},
             play}};
}

} // namespace gridcade::cli
