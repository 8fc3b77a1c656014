#include "core/level/results/play.h"

#include "core/life/formats/life_json.h"

namespace gridcade {
namespace {

Play readPlayOf(const Level& level, const JsonValue& value)
{
    if (level.game() == GameId::Life)
        return ChallengeAnswer{life::readPlacedCells(value), value["sawSolution"].flag(false)};
    if (const auto* setup = std::get_if<daleks::Setup>(&level.content))
        return daleks::readGame(value, *setup);
    lemonade::Recording recording;
    JsonArchive archive(value, savedGameVersion);
    recording.archive(archive);
    return recording;
}

} // namespace

Result<Play> readPlay(const Level& level, const Performance& performance)
{
    if (const std::vector<Problem> found = problems(level); !found.empty())
        return fail(Text::tr("its level cannot be played. %1").arg(found.front().text));
    if (level.game() == GameId::Life && !level.challenge)
        return fail(Text::tr("its pattern has no challenge"));
    JsonReader reader(performance.play);
    Play play = readPlayOf(level, reader.root());
    // The error's line and column would count from the start of the play, and so mislead.
    if (const auto& error = reader.error())
        return fail(error->cause);
    return play;
}

Performance performanceOf(const ChallengeAnswer& answer, const life::Challenge& challenge)
{
    JsonObject play;
    life::writePlacedCells(answer.cells, play);
    if (answer.sawSolution)
        play.add("sawSolution", true);
    const auto cells = static_cast<int>(answer.cells.population());
    return {.score = {.kind = Score::Kind::Challenge,
                      .amount = cells,
                      .stars = answer.sawSolution ? 1 : challenge.starsFor(cells),
                      .isWon = true},
            .rulesVersion = rulesVersionOf(GameId::Life),
            .hadHelp = answer.sawSolution,
            .play = play.line().text()};
}

Performance performanceOf(const daleks::Game& game, std::optional<int> par)
{
    JsonObject play;
    daleks::writeGame(game, play);
    const bool isRun = game.ruleSet() != nullptr;
    const bool isWon = game.isOver() && game.position().outcome() == daleks::Outcome::Won;
    return {
        .score = {.kind = isRun ? Score::Kind::Run : Score::Kind::Board,
                  .amount = game.position().score,
                  .length = isRun ? game.boardNumber() : game.turnsTaken(),
                  .stars = isWon && par ? daleks::starsFor(game.turnsTaken(), *par, game.aids().hints) : 0,
                  .isWon = isWon},
        .rulesVersion = rulesVersionOf(GameId::Daleks),
        .hadHelp = game.aids().undo || game.aids().hints,
        .play = play.line().text()};
}

Result<Performance> performanceOf(const lemonade::Game& game)
{
    return lemonade::recordingOf(game).map([&](lemonade::Recording recording) {
        JsonArchive archive(JsonObject(), savedGameVersion);
        recording.archive(archive);
        const lemonade::Business& business = game.business();
        const bool isOver = game.phase() == lemonade::Phase::Over;
        return Performance{.score = {.kind = Score::Kind::Business,
                                     .amount = isOver ? business.books().openingCash : business.cash(),
                                     .length = business.day() - (isOver ? 1 : 0),
                                     .stars = game.stars(),
                                     .isWon = isOver && game.stars() > 0},
                           .rulesVersion = rulesVersionOf(GameId::Lemonade),
                           .hadHelp = lemonade::hasRetried(game),
                           .play = archive.written().text()};
    });
}

} // namespace gridcade
