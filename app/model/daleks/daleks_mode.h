#pragma once

#include "core/daleks/game.h"

#include <QObject>

namespace gridcade::app {

/// One of the things that a DaleksSession can be doing outside the editor: a designed board, an endless run
/// or a replay.
class DaleksMode : public QObject {
    Q_OBJECT
public:
    /// In a replay this is the whole game, however much of it has been watched.
    virtual const daleks::Game& game() const = 0;
    /// Returns the moment of the game that is on the board.
    virtual const daleks::Moment& shown() const = 0;
    /// Drops any work whose answer would arrive behind the editor.
    virtual void interrupt() = 0;

Q_SIGNALS:
    /// The beats lead from the last position to the one now shown.
    void turnPlayed(const std::vector<gridcade::daleks::Beat>& beats);
    /// Another position is shown, and no turn leads to it.
    void positionJumped();
};

} // namespace gridcade::app
