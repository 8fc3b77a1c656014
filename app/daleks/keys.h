#pragma once

#include "app/model/storage/preferences.h"
#include "core/daleks/turn.h"

#include <QKeyEvent>

namespace gridcade::app {

/// The steps come first, in reading order.
enum class Action : std::uint8_t {
    NorthWest,
    North,
    NorthEast,
    West,
    Stay,
    East,
    SouthWest,
    South,
    SouthEast,
    Blast,
    Teleport,
    SafeTeleport,
    LastStand,
    Undo,
    Hint,
    Restart,
    Menu
};
constexpr int actionCount = static_cast<int>(Action::Menu) + 1;

QString nameOf(Action action);
/// Nothing for an action that is no move.
std::optional<daleks::Move> moveOf(Action action);
Action actionOf(daleks::Move move);
/// Where a step leads; nowhere for any other action.
Cell wayOf(Action action);

/// Each action has one key that the user can change. The arrows, the keypad and their like also work, unless
/// they have been given to something else.
class Keys {
public:
    explicit Keys(Preferences& preferences) : m_preferences(preferences) {}

    QKeyCombination keyOf(Action action) const;
    QString labelOf(Action action) const;
    std::optional<Action> actionFor(const QKeyEvent& key) const;
    /// An action that had this key gets the other's old one, and is returned.
    Result<std::optional<Action>> bind(Action action, QKeyCombination key);
    void reset();

private:
    void store(Action action, QKeyCombination key);

    Preferences& m_preferences;
};

/// The one of the eight ways nearest to an offset; none for no offset.
Cell nearestWay(Cell offset);

} // namespace gridcade::app
