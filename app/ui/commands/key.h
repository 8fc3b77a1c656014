#pragma once

#include <QKeyCombination>
#include <QString>
#include <optional>

class QKeyEvent;

namespace gridcade::app {

/// A key that a command is bound to.
struct Key {
    enum class Match : std::uint8_t {
        /// The key that types this symbol, wherever the layout has it. That suits initials, as in T for
        /// teleport.
        Symbol,
        /// The key that is where an American keyboard has this symbol. That suits a pad of directions.
        Place,
        /// The key with this symbol on the numeric keypad, and not its twin on the main block.
        Keypad,
    };

    QKeyCombination combination;
    Match match = Match::Symbol;

    /// Reads Qt's portable spelling, as in "Ctrl+Shift+P", after "Place:" or "Keypad:" if there is one. A
    /// digit stands for its place on the top row, so that it needs no Shift under a French layout.
    static std::optional<Key> fromText(const QString& text);
    QString toText() const;

    bool operator==(const Key&) const = default;
};

/// One press of a key, under each name that a Key may know it by.
struct KeyPress {
    explicit KeyPress(const QKeyEvent& event);

    /// The keypad's Enter counts as Return, and Shift+Tab as Tab with Shift.
    Qt::Key symbol;
    /// The symbol that an American keyboard has there. For a key that is the same on all layouts, and for an
    /// event that came from no keyboard, it equals `symbol`.
    Qt::Key place;
    Qt::KeyboardModifiers modifiers;
    bool isOnKeypad;
    bool isRepeat;
};

/// Returns whether the key types a character. Space is left out, since buttons have a use for it.
bool isCharacter(Qt::Key key);

} // namespace gridcade::app
