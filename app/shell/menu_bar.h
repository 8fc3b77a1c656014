#pragma once

#include "app/model/workspace.h"
#include "app/ui/services.h"

#include <QMenuBar>

namespace gridcade::app {

/// The menus, which are made from the command registry. Each is filled only as it opens, so none has to be
/// told when a command becomes enabled or gets another key.
class MenuBar : public QMenuBar {
    Q_OBJECT
public:
    MenuBar(Workspace& workspace, Services& services);

    /// Shows the menus of the game and the editor while they have commands in force, and hides them
    /// otherwise.
    void followTargets();

private:
    std::vector<const Command*> commandsIn(Menu which) const;
    void fill(QMenu& menu, Menu which);
    void addCommand(QMenu& menu, const Command& command);
    void addRecentFiles(QMenu& menu);

    Workspace& m_workspace;
    Services& m_services;
    std::map<Menu, QMenu*> m_menus;
};

} // namespace gridcade::app
