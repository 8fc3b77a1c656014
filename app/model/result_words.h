#pragma once

#include "core/level/results/shared_result.h"

#include <QDate>

namespace gridcade::app {

QString money(std::int64_t cents);

/// Returns the player's name, short and on one line, or a word that stands in for it.
QString playerOf(const SharedResult& result);
/// Returns a few words, such as "Won in 9 moves" or "1,240 points, board 6".
QString describeScore(const Score& score);
/// Returns a sentence without its full stop, such as "Ada won in 9 moves".
QString headlineOfResult(const SharedResult& result, bool isOwn = false);
/// Returns the result's stars as text, or nothing for a game that earns none.
QString starsAsText(const Score& score);
/// Returns words to put after a score, or nothing for a game without help.
QString helpInWords(const Performance& performance);
/// Returns what was played, if the level's title does not say it all: other rules, or the level of this day.
QString occasionOf(const SharedResult& result, QDate day);
/// Returns one short line about a level of the day, which gives no move away.
QString lineToPost(const SharedResult& result, QDate day);
bool isLineToPost(const QByteArray& text);

} // namespace gridcade::app
