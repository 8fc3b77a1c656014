#include "core/level/results/shared_result.h"

#include "core/level/level_json.h"
#include "core/level/results/ranking.h"

namespace gridcade {
namespace {

Score::Kind kindOfScore(GameId game, const JsonValue& play)
{
    switch (game) {
    case GameId::Life: return Score::Kind::Challenge;
    case GameId::Daleks: return play["ruleSet"].exists() ? Score::Kind::Run : Score::Kind::Board;
    case GameId::Lemonade: break;
    }
    return play["orders"].exists() ? Score::Kind::Retro : Score::Kind::Business;
}

/// Among scores with the same stars, the one with the higher merit is the better.
std::int64_t meritOf(const Score& score)
{
    if (score.kind == Score::Kind::Challenge)
        return -score.amount;
    // A win is better for being quick, and a loss for being slow.
    if (score.kind == Score::Kind::Board)
        return score.isWon ? -score.length : score.length;
    // Any cash is better than going out of business, and that is better for coming late.
    if (wentOutOfBusiness(score))
        return std::int64_t{score.length} - INT32_MAX;
    return score.amount;
}

} // namespace

bool Score::beats(const Score& other) const
{
    return areComparable(*this, other) &&
           std::tuple(isWon, stars, meritOf(*this)) > std::tuple(other.isWon, other.stars, meritOf(other));
}

int rulesVersionOf(GameId game)
{
    // These are in GameId's order.
    constexpr std::array versions{1, 1, 1};
    return versions[static_cast<std::size_t>(game)];
}

Performance readPerformance(const JsonValue& object, GameId game)
{
    const JsonValue play = object.required("play");
    constexpr std::int64_t largestAmount = std::int64_t{1} << 53;
    return {.score = {.kind = kindOfScore(game, play),
                      .amount = object.required("score").integer(-largestAmount, largestAmount, 0),
                      .length = object.required("length").smallInteger(0, INT32_MAX, 0),
                      .stars = object.required("stars").smallInteger(0, 3, 0),
                      .isWon = object.required("won").flag(false)},
            .rulesVersion = object.required("rulesVersion").smallInteger(0, INT32_MAX, 0),
            .hadHelp = object["help"].flag(false),
            .play = play.anyAsText().toStdString()};
}

void writePerformance(const Performance& performance, JsonObject& object)
{
    const Score& score = performance.score;
    object.add("rulesVersion", performance.rulesVersion)
        .add("won", score.isWon)
        .add("score", score.amount)
        .add("length", score.length)
        .add("stars", score.stars);
    if (performance.hadHelp)
        object.add("help", true);
    object.add(Extras{{"play", performance.play}});
}

SharedResult readResult(const JsonValue& root)
{
    checkVersion(root, Text::tr("result"), resultVersion);
    if (root.hasFailed())
        return {};
    SharedResult result{.level = readLevel(root.required("level")).level};
    result.performance = readPerformance(root, result.level.game());
    result.player = root["player"].text();
    result.date = root["date"].text();
    root.warnOfMisspellings();
    return result;
}

QByteArray resultToJson(const SharedResult& result)
{
    JsonObject root;
    root.add("format", resultFormat)
        .add("version", resultVersion)
        .addUnlessEmpty("player", result.player)
        .addUnlessEmpty("date", result.date);
    writePerformance(result.performance, root);
    return root.add(Extras{{"level", nestedLevel(result.level, 1)}}).document();
}

} // namespace gridcade
