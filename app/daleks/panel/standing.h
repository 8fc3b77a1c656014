#pragma once

#include "app/daleks/daleks_screen.h"

// How a game that is being played stands, in a few words and in a sentence or two.
namespace gridcade::app {

QString headlineOf(const DaleksScreen& screen);
QString detailOf(const DaleksScreen& screen);

} // namespace gridcade::app
