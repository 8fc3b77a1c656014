#pragma once

#include "app/model/storage/records.h"
#include "core/daleks/expedition/expedition.h"

namespace gridcade::app {

/// How far the player's expeditions have got, and what their wins have opened.
class ExpeditionLog {
public:
    explicit ExpeditionLog(Records& records) : m_file(records.file()) {}

    int furthestBoard() const { return m_file.value("expedition/furthest").toInt(); }
    int wins() const { return static_cast<int>(wonSeeds().size()); }
    /// Each win opens another kit, and the grade after its own.
    int openKits() const { return std::min<int>(1 + wins(), daleks::startingKits.size()); }
    int openGrades() const;

    /// Enters an expedition as it stands. One on a known seed, or with hints, counts for nothing.
    void enter(const daleks::Game& game);

private:
    QStringList wonSeeds() const { return m_file.value("expedition/wonSeeds").toStringList(); }

    IniFile& m_file;
};

} // namespace gridcade::app
