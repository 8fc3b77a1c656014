#pragma once

#include "core/lemonade/business.h"
#include "core/lemonade/walker.h"
#include "core/lemonade/weather.h"

// How the business reads on screen.
namespace gridcade::app {

QString money(lemonade::Cents cents);
QString clockTime(int tick);
QString describe(const lemonade::Weather& weather);
/// What the weather means for sales.
QString outlook(const lemonade::Weather& weather);
QString pluralOf(lemonade::WalkerKind kind);
QString whoLikes(int sugar);
/// Such as "Mina, a jogger".
QString introduce(const lemonade::Walker& walker);
QString thoughtsOf(const lemonade::Walker& walker);
/// The one thing most worth changing after this day.
QString advice(const lemonade::Books& books);

} // namespace gridcade::app
