#include "app/model/result_verdict.h"

#include "app/model/game_session.h"
#include "app/model/result_words.h"
#include "app/model/storage/result_tables.h"

namespace gridcade::app {
namespace {

struct VerdictWords {
    Q_DECLARE_TR_FUNCTIONS(ResultVerdict)
};

/// Returns nothing if the two can be compared.
QString whyNotCounted(const SharedResult& own, const SharedResult& theirs)
{
    const QString name = playerOf(theirs);
    if (!playsTheSame(own.level, theirs.level))
        return VerdictWords::tr("The level has been changed, so this does not count against %1.").arg(name);
    if (own.score().kind != theirs.score().kind)
        return VerdictWords::tr("You played by other rules, so this does not count against %1.").arg(name);
    if (areComparable(own.score(), theirs.score()))
        return {};
    return VerdictWords::tr("%1. Only a game of that length counts against it.")
        .arg(headlineOfResult(theirs));
}

ResultVerdict verdictAgainst(const SharedResult& own, const SharedResult& theirs)
{
    using Outcome = ResultVerdict::Outcome;
    if (const QString why = whyNotCounted(own, theirs); !why.isEmpty())
        return {Outcome::NotCounted, why};
    if (own.score().beats(theirs.score()))
        return {Outcome::Ahead, VerdictWords::tr("You beat %1!").arg(playerOf(theirs))};
    if (theirs.score().beats(own.score()))
        return {Outcome::Behind, VerdictWords::tr("%1, and is still ahead.").arg(headlineOfResult(theirs))};
    return {Outcome::Level, VerdictWords::tr("You are level with %1.").arg(playerOf(theirs))};
}

} // namespace

std::optional<ResultVerdict> verdictOnResult(const GameSession& session)
{
    if (!session.hasResult())
        return std::nullopt;
    const SharedResult own = session.result();
    if (const std::optional<SharedResult>& theirs = session.resultToBeat())
        return verdictAgainst(own, *theirs);

    const std::vector<TableEntry> table = resultsFor(own.level);
    const SharedResult* best = nullptr;
    for (const TableEntry& entry : table) {
        const Score& score = entry.result.score();
        if (!entry.isOwn && areComparable(own.score(), score) && (!best || score.beats(best->score())))
            best = &entry.result;
    }
    return best ? std::optional(verdictAgainst(own, *best)) : std::nullopt;
}

} // namespace gridcade::app
