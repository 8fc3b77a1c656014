#pragma once

#include "app/ui/commands/command.h"
#include "app/ui/commands/keyboard_layout.h"
#include "core/base/error.h"

#include <deque>

namespace gridcade::app {

class Preferences;

/// Says which keys each command has now. It combines the defaults, the user's choices and the keyboard's
/// layout.
class KeyBindings : public QObject {
    Q_OBJECT
public:
    KeyBindings(const std::deque<Command>& commands, Preferences& preferences);

    /// Returns the keys as they work on this keyboard. A symbol that cannot be typed on it has become a
    /// place.
    QList<Key> keysOf(const Command& command) const;
    QString labelOf(const Key& key) const;
    QStringList labelsOf(const Command& command) const;
    /// Returns the keys that a press may stand for, with the closest match first.
    static QList<Key> readingsOf(const KeyPress& press);

    /// Alt with one of these letters opens a menu, and so is refused as a command's key.
    void setMenuLetters(const QString& letters) { m_menuLetters = letters; }

    /// Puts the pressed key in place of the command's key with this index, or after its last key. Commands
    /// that would clash lose the key, and are returned. If that is one close neighbour, which has no other
    /// key, the two swap.
    Result<std::vector<const Command*>> bind(const Command& command, qsizetype index, const KeyPress& press);
    void unbind(const Command& command, qsizetype index);
    /// A usual key that the user has since given to another command stays with that one.
    void restoreDefaults(const Command& command);
    void restoreDefaults();

    void reloadLayout();
    void learnLayoutFrom(const KeyPress& press);

Q_SIGNALS:
    void changed();

private:
    using Table = QHash<QString, QList<Key>>;

    /// Returns nothing if the user has made no choice for the command.
    std::optional<QList<Key>> chosenKeysOf(const Command& command) const;
    void store(const Command& command, const QList<Key>& keys);
    Table readChoices() const;
    Table resolve() const;
    Key typeable(const Key& key) const;
    bool isSamePress(const Key& one, const Key& other) const;
    Key keyFor(const Command& command, const KeyPress& press) const;
    void adoptLayout(const KeyboardLayout& layout);
    void followChoices();

    const std::deque<Command>& m_commands;
    Preferences& m_preferences;
    KeyboardLayout m_layout;
    QString m_menuLetters;
    /// These two are filled when first needed, which is after the commands have been registered.
    mutable Table m_choices;
    mutable Table m_keys;
};

} // namespace gridcade::app
