#pragma once

#include "app/ui/commands/command_registry.h"

namespace gridcade::app {

/// Registers commands that act on a Target, which is any class derived from QObject:
///
///     CommandGroup<LifeScreen> life(registry, {tr("Life"), GameId::Life});
///     life.placeIn({Menu::Game, 1});
///     life.add("life.step", tr("&Step"), {"Space"}, &LifeScreen::step).withIcon("step");
template <typename Target>
class CommandGroup {
public:
    CommandGroup(CommandRegistry& registry, CommandScope scope)
        : m_registry(registry), m_scope(std::move(scope))
    {
    }

    /// Applies to the commands that are added from now on.
    void placeIn(MenuPlace place) { m_place = std::move(place); }

    /// The keys are spelt as Key::fromText reads them.
    CommandBuilder<Target> add(const QString& id, const QString& text, const QStringList& keys,
                               std::function<void(Target&)> run)
    {
        return addHeld(id, text, keys, [run = std::move(run)](Target& target, bool) { run(target); });
    }

    /// Adds a command that needs to know whether its key is being held down.
    CommandBuilder<Target> addHeld(const QString& id, const QString& text, const QStringList& keys,
                                   std::function<void(Target&, bool isRepeat)> run)
    {
        Command& command = m_registry.add(id, text, keys);
        command.scope = m_scope;
        command.place = m_place;
        command.accepts = [](QObject& object) { return dynamic_cast<Target*>(&object) != nullptr; };
        command.run = [run = std::move(run)](QObject& target, bool isRepeat) {
            run(static_cast<Target&>(target), isRepeat);
        };
        return CommandBuilder<Target>(command);
    }

private:
    CommandRegistry& m_registry;
    CommandScope m_scope;
    MenuPlace m_place;
};

} // namespace gridcade::app
