#pragma once

#include "app/model/daleks/daleks_session.h"
#include "app/ui/commands/command_registry.h"

namespace gridcade::app {

/// The target of the commands that work a replay. It is in force only while the session has one.
class ReplayControls final : public QObject {
    Q_OBJECT
public:
    explicit ReplayControls(DaleksSession& session) : m_session(session) {}

    static void registerCommands(CommandRegistry& registry);
    static QString keyHints(const CommandRegistry& registry);

private:
    DaleksSession& m_session;
};

} // namespace gridcade::app
