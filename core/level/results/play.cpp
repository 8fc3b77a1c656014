#include "core/level/results/play.h"

#include "core/life/formats/life_json.h"

namespace gridcade {
namespace {

template <typename Recording>
Recording readRecording(const JsonValue& value)
{
    Recording recording;
    JsonArchive archive(value, savedGameVersion);
    recording.archive(archive);
    return recording;
}

template <typename Recording>
std::string textOfRecording(Recording recording)
{
    JsonArchive archive(JsonObject(), savedGameVersion);
    recording.archive(archive);
    return archive.written().text();
}

Play readPlayOf(const Level& level, Score::Kind kind, const JsonValue& value)
{
    if (level.game() == GameId::Life)
        return ChallengeAnswer{life::readPlacedCells(value), value["sawSolution"].flag(false)};
    if (const auto* setup = std::get_if<daleks::Setup>(&level.content))
        return daleks::readGame(value, *setup);
    if (kind == Score::Kind::Retro)
        return readRecording<lemonade::RetroRecording>(value);
    return readRecording<lemonade::Recording>(value);
}

} // namespace

Result<Play> readPlay(const Level& level, const Performance& performance)
{
    if (const std::vector<Problem> found = problems(level); !found.empty())
        return fail(Text::tr("its level cannot be played. %1").arg(found.front().text));
    if (level.game() == GameId::Life && !level.challenge)
        return fail(Text::tr("its pattern has no challenge"));
    JsonReader reader(performance.play);
    Play play = readPlayOf(level, performance.score.kind, reader.root());
    // The error's line and column would count from the start of the play, and so mislead.
    if (const auto& error = reader.error())
        return fail(error->cause);
    return play;
}

std::uint64_t seedOf(const Play& play)
{
    if (const auto* chase = std::get_if<daleks::Game>(&play))
        return chase->seed();
    if (const auto* business = std::get_if<lemonade::Recording>(&play))
        return business->seed;
    const auto* retro = std::get_if<lemonade::RetroRecording>(&play);
    return retro ? retro->seed : 0;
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
        const lemonade::Business& business = game.business();
        const bool isOver = game.phase() == lemonade::Phase::Over;
        return Performance{.score = {.kind = Score::Kind::Business,
                                     .amount = isOver ? business.books().openingCash : business.cash(),
                                     .length = business.day() - (isOver ? 1 : 0),
                                     .stars = game.stars(),
                                     .isWon = isOver && game.stars() > 0},
                           .rulesVersion = rulesVersionOf(GameId::Lemonade),
                           .hadHelp = lemonade::hasRetried(game),
                           .play = textOfRecording(std::move(recording))};
    });
}

Result<Performance> performanceOf(const lemonade::RetroGame& game)
{
    return lemonade::recordingOf(game).map([&](const lemonade::RetroRecording& recording) {
        return Performance{.score = {.kind = Score::Kind::Retro,
                                     .amount = lemonade::winnerOf(game).cash,
                                     .length = recording.days()},
                           .rulesVersion = rulesVersionOf(GameId::Lemonade),
                           .play = textOfRecording(recording)};
    });
}

std::optional<lemonade::Recording> businessOf(const SharedResult& result)
{
    if (result.score().kind != Score::Kind::Business)
        return std::nullopt;
    const Result<Play> play = readPlay(result.level, result.performance);
    return play ? std::optional(std::get<lemonade::Recording>(*play)) : std::nullopt;
}

} // namespace gridcade
