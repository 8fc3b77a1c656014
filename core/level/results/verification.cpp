#include "core/level/results/verification.h"

#include "core/base/text.h"
#include "core/daleks/expedition/expedition.h"
#include "core/daleks/solver.h"
#include "core/lemonade/apply.h"
#include "core/level/results/play.h"
#include "core/life/challenge/judge.h"

namespace gridcade {
namespace {

Result<Score> earnedBy(const ChallengeAnswer& answer, const Level& level, const std::stop_token& /*stop*/)
{
    const life::Judgement judgement =
        life::judge(std::get<life::Snapshot>(level.content), *level.challenge, answer.cells);
    if (!judgement.isWon)
        return fail(Text::tr("its cells do not win the challenge. %1").arg(judgement.why));
    return performanceOf(answer, *level.challenge).score;
}

std::optional<int> parOfBoard(const daleks::Game& game, const std::stop_token& stop)
{
    if (game.ruleSet() || game.position().outcome() != daleks::Outcome::Won)
        return std::nullopt;
    const daleks::Solution solution =
        daleks::solve({game.start().board, game.start().rules}, daleks::usualSolverLimit, stop);
    if (solution.verdict != daleks::Solution::Verdict::Winnable)
        return std::nullopt;
    return static_cast<int>(solution.moves.size());
}

/// A run carries its rules, its boards and its prizes, any of which could have been made easier.
Result<void> checkDealing(const daleks::Game& game, const std::stop_token& stop)
{
    using namespace daleks;
    const RuleSet& set = *game.ruleSet();
    const RuleSet* named = ruleSetNamed(toQString(set.name));
    if (named && set != (set.isExpedition() ? expeditionRules(set.grade, set.kit) : *named))
        return fail(Text::tr("its rules are not those called %1").arg(toQString(set.name)));
    for (int number = 1; number <= game.boardNumber() && !stop.stop_requested(); ++number) {
        const Board& board = number == 1 ? game.start().board : game.laterBoards()[number - 2];
        if (board != dealtBoard(set, number, game.seed()))
            return fail(Text::tr("its seed does not deal board %1").arg(number));
    }
    for (std::size_t done = 0; done < game.history().size(); ++done) {
        const std::optional<Gadget> prize = prizeTakenBy(game.history()[done]);
        if (!prize)
            continue;
        const Moment before = game.after(done);
        if (std::ranges::count(prizesOffered(game.seed(), before.boardNumber, before.position.gear),
                               *prize) == 0)
            return fail(Text::tr("the prize after board %1 was not on offer").arg(before.boardNumber));
    }
    return {};
}

Result<Score> earnedBy(const daleks::Game& game, const Level& /*level*/, const std::stop_token& stop)
{
    if (const Result<void> dealt = game.ruleSet() ? checkDealing(game, stop) : Result<void>(); !dealt)
        return fail(dealt.error());
    return performanceOf(game, parOfBoard(game, stop)).score;
}

Result<Score> earnedBy(const lemonade::Recording& recording, const Level& level, const std::stop_token& stop)
{
    using namespace lemonade;
    Game game = recording.start(std::make_shared<const Atlas>(std::get<Town>(level.content)));
    for (std::size_t done = 0; done < recording.actions.size() && !stop.stop_requested(); ++done) {
        const Action& action = recording.actions[done];
        if (const auto applied = apply(game, action, false); !applied)
            return fail(Text::tr("action %1 (%2) is refused: %3")
                            .arg(QString::number(done + 1), quoted(textOf(action)), applied.error().cause));
    }
    return performanceOf(game).map(&Performance::score);
}

Result<Score> earnedBy(const lemonade::RetroRecording& recording, const Level& /*level*/,
                       const std::stop_token& /*stop*/)
{
    return recording.cashAtEnd().map([&](lemonade::Cents cash) {
        return Score{.kind = Score::Kind::Retro, .amount = cash, .length = recording.days()};
    });
}

QString describeDifference(const Score& earned, const Score& claimed)
{
    const auto differs = [](const QString& what, std::int64_t real, std::int64_t said) {
        return Text::tr("its moves give %1 %2, but it says %3").arg(what).arg(real).arg(said);
    };
    if (earned.amount != claimed.amount)
        return differs(Text::tr("a score of"), earned.amount, claimed.amount);
    if (earned.length != claimed.length)
        return differs(Text::tr("a length of"), earned.length, claimed.length);
    if (earned.stars != claimed.stars)
        return differs(Text::tr("a star count of"), earned.stars, claimed.stars);
    return earned.isWon ? Text::tr("its moves win, but it says that they lose")
                        : Text::tr("its moves do not win, but it says that they do");
}

} // namespace

Verification verify(const Level& level, const Performance& performance, const std::stop_token& stop)
{
    const Result<Score> earned = readPlay(level, performance).and_then([&](const Play& play) {
        return std::visit([&](const auto& moves) { return earnedBy(moves, level, stop); }, play);
    });
    if (earned == performance.score)
        return {Verification::Standing::Valid, *earned};

    const std::optional<Score> score = earned ? std::optional(*earned) : std::nullopt;
    const int rulesNow = rulesVersionOf(level.game());
    if (performance.rulesVersion == rulesNow)
        return {Verification::Standing::Refused, score,
                earned ? describeDifference(*earned, performance.score) : earned.error().cause};
    return {Verification::Standing::RulesChanged, score,
            performance.rulesVersion < rulesNow
                ? Text::tr("the game's rules have changed since it was played")
                : Text::tr("it was played under the rules of a newer Gridcade")};
}

Verification verify(const Level& level, const SavedGame& game)
{
    const auto* replay = std::get_if<daleks::Replay>(&game);
    if (const auto* chase = replay ? &replay->game : std::get_if<daleks::Game>(&game))
        return {Verification::Standing::Valid, performanceOf(*chase, parOfBoard(*chase, {})).score};
    const auto* business = std::get_if<lemonade::Game>(&game);
    const Result<Performance> performance =
        business ? performanceOf(*business) : performanceOf(std::get<lemonade::RetroGame>(game));
    return performance ? verify(level, *performance) : Verification{.why = performance.error().cause};
}

} // namespace gridcade
