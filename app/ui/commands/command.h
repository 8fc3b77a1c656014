#pragma once

#include "app/ui/commands/key.h"
#include "core/level/level.h"

#include <QObject>
#include <functional>

namespace gridcade::app {

/// The menus of the menu bar, in order. Game takes the name of the game in front.
enum class Menu : std::uint8_t { File, Edit, View, Tools, Game, Share, Help };

/// Says when a group's commands can be in force. Two commands may share a key if theirs never overlap.
struct CommandScope {
    enum class Mode : std::uint8_t {
        Always,
        Playing,
        Editing,
        Last, ///< The commands get only the keys that nothing else wants, as panning gets the arrows.
    };

    /// The group's heading in lists of commands, such as "Scrapyard" or "Editor".
    QString title;
    std::optional<GameId> game;
    /// Life is edited while it runs, so its commands have the mode Always.
    Mode mode = Mode::Always;
};

/// Where a command stands in the menus. A line is drawn between sections, which are sorted by number.
struct MenuPlace {
    Menu menu = Menu::Game;
    int section = 0;
    /// If there is a title here, the command is in a submenu of that name.
    QString submenu;
};

/// Something that the user can do, by a key, a menu, a button or the command search. It acts on a target of
/// one class, and is in force while an object of that class is among the registry's targets.
struct Command {
    /// Such as "life.run". It names the user's keys in the settings, so it never changes.
    QString id;
    /// What the menu says, with & before its mnemonic.
    QString text;
    /// The search also finds the command by these words.
    QString keywords;
    /// The name of one of the app's icons, or nothing.
    QString icon;
    /// The first is the one that hints and buttons show.
    QList<Key> defaultKeys;
    CommandScope scope;
    MenuPlace place;
    /// Commands of one scope may also share a key if they have no situation in common, such as "morning" or
    /// "day". A command without any is in them all.
    QStringList situations;
    /// The setting in which the first release stored the user's choice of the first key.
    QString formerSetting;
    /// What the user is told on pressing its key while it is disabled. If that is nothing, the key passes on.
    QString refusal;
    /// Whether a key that is held down runs it again.
    bool repeats = true;

    std::function<bool(QObject&)> accepts;
    std::function<void(QObject&, bool isRepeat)> run;
    /// If these two are empty, the command is always enabled and has no tick.
    std::function<bool(QObject&)> isEnabled;
    std::function<bool(QObject&)> isChecked;

    /// Returns the text without its mnemonic and without an ellipsis.
    QString name() const;
};

/// Adds the optional parts to a command that acts on a Target.
template <typename Target>
class CommandBuilder {
public:
    using Test = std::function<bool(Target&)>;

    explicit CommandBuilder(Command& command) : m_command(command) {}

    CommandBuilder& enabledWhen(Test test, const QString& refusal = {})
    {
        m_command.isEnabled = onObject(std::move(test));
        m_command.refusal = refusal;
        return *this;
    }
    /// While the test fails, the command is not in force: no menu lists it, and its key passes on.
    CommandBuilder& offeredWhen(Test test)
    {
        m_command.accepts = [accepts = m_command.accepts, isOffered = onObject(std::move(test))](
                                QObject& object) { return accepts(object) && isOffered(object); };
        return *this;
    }
    CommandBuilder& checkedWhen(Test test)
    {
        m_command.isChecked = onObject(std::move(test));
        return *this;
    }
    CommandBuilder& withIcon(const QString& icon)
    {
        m_command.icon = icon;
        return *this;
    }
    CommandBuilder& withKeywords(const QString& keywords)
    {
        m_command.keywords = keywords;
        return *this;
    }
    CommandBuilder& inSituation(const QString& situation)
    {
        m_command.situations << situation;
        return *this;
    }
    CommandBuilder& formerlyStoredAs(const QString& setting)
    {
        m_command.formerSetting = setting;
        return *this;
    }
    CommandBuilder& oncePerPress()
    {
        m_command.repeats = false;
        return *this;
    }

private:
    static std::function<bool(QObject&)> onObject(Test test)
    {
        return [test = std::move(test)](QObject& target) { return test(static_cast<Target&>(target)); };
    }

    Command& m_command;
};

} // namespace gridcade::app
