#pragma once

#include "app/ui/commands/command.h"

#include <deque>

namespace gridcade::app {

class KeyBindings;
class Preferences;

/// Holds every command of the app, and is the one place where a key becomes one of them. Menus, buttons,
/// hints, help, rebinding and the command search all read it. Commands are added through a CommandGroup.
class CommandRegistry : public QObject {
    Q_OBJECT
public:
    explicit CommandRegistry(Preferences& preferences);
    ~CommandRegistry() override;

    Command& add(const QString& id, const QString& text, const QStringList& keys);
    const std::deque<Command>& all() const { return m_commands; }
    /// The id must have been registered.
    const Command& operator[](const QString& id) const;

    /// The function returns the objects whose commands are in force, in the order in which they are offered
    /// a key. Among one object's commands, the first that was registered and is enabled gets the key.
    void setTargets(std::function<QList<QObject*>()> targets) { m_targets = std::move(targets); }
    /// The function returns the game in front, or nothing on the home screen.
    void setGameInFront(std::function<std::optional<GameId>()> game) { m_gameInFront = std::move(game); }
    /// Such a command is never in force, even if it acts on a class that all games share, such as the editor.
    bool belongsToAnotherGame(const Command& command) const;
    /// Returns null if the command is not in force.
    QObject* targetOf(const Command& command) const;
    /// A command that is not in force is neither enabled nor checked.
    bool isEnabled(const Command& command) const;
    bool isChecked(const Command& command) const;

    /// Runs the command if it is in force and enabled, and returns whether it did.
    bool run(const QString& id);
    /// Runs or refuses the command that the key stands for, and returns whether there was one.
    bool pressKey(const QKeyEvent& event);

    KeyBindings& bindings() const { return *m_bindings; }
    /// Returns the command's first key as the user's keyboard shows it, such as "Ctrl+S" or "Ш". It is
    /// empty if the command has no key.
    QString keyLabel(const QString& id) const;
    /// Returns the label of the command's first key that no other command would get just now. The editor's
    /// Fill has two keys for that reason, since a town takes one of them and Life the other.
    QString freeKeyLabel(const Command& command) const;
    /// Returns "text (key)", or only the text if the command has no key.
    QString withKey(const QString& text, const QString& id) const;
    /// Puts the commands' keys in place of %1, %2 and so on, as in hint(tr("%1 steps"), {"life.step"}). It
    /// returns nothing if one of them has no key, and joinHints() leaves such a hint out. The keys are marked
    /// as key caps, for the line under the board.
    QString hint(const QString& pattern, const QStringList& ids) const;
    /// Is like hint(), but returns plain text, for a message or a label.
    QString sentence(const QString& pattern, const QStringList& ids) const;

Q_SIGNALS:
    /// A key was rebound, or the keyboard's layout has changed.
    void keysChanged();
    /// The key of a disabled command was pressed.
    void refused(const QString& reason);

private:
    /// Returns the first enabled command in force that has this key, or null.
    const Command* ownerOf(const Key& key) const;

    std::deque<Command> m_commands;
    QHash<QString, const Command*> m_commandsById;
    std::function<QList<QObject*>()> m_targets;
    std::function<std::optional<GameId>()> m_gameInFront;
    std::unique_ptr<KeyBindings> m_bindings;
};

constexpr QStringView hintSeparator = u"  ·  ";

/// Makes the line under the board from short hints.
QString joinHints(QStringList hints);

} // namespace gridcade::app
