#pragma once

#include "core/daleks/board.h"

#include <QIcon>

namespace gridcade::app {

/// One kind of piece, with its rule.
struct LegendEntry {
    QString name;
    QString rule;
    std::function<QIcon()> icon;
};

/// Returns each kind on the board that needs explaining, which Pip, scrap, walls and Snappers do not.
std::vector<LegendEntry> legendOf(const daleks::Board& board);

} // namespace gridcade::app
