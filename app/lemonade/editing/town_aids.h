#pragma once

#include "app/model/job.h"
#include "app/ui/canvas/canvas.h"
#include "core/lemonade/town/routes.h"
#include "editor/controller.h"
#include "editor/lemonade/town_document.h"

namespace gridcade::app {

class CommandRegistry;
class RouteTool;
class RoutesItem;

/// What the editor can show about a town: the route between two tiles, and where people will walk. It is the
/// target of the commands on its bar.
class TownAids : public QObject {
    Q_OBJECT
public:
    /// All three outlive it.
    TownAids(editor::TownDocument& document, editor::Controller& controller, Canvas& canvas);
    ~TownAids() override;

    /// The routes show only while the town is being edited.
    void setActive(bool editing);
    bool isActive() const { return m_isActive; }

    /// The caller owns the bar.
    QWidget* makeBar(const CommandRegistry& commands);
    /// Returns the people a day by column and row. It is null unless that was asked for and is known.
    const Grid<int>* traffic() const { return m_traffic ? &*m_traffic : nullptr; }
    /// Returns one line on what is shown, if anything is.
    QString tip() const;

    void generateTown();
    bool hasRouteTool() const;
    void toggleRouteTool();
    bool showsTraffic() const { return m_showsTraffic; }
    void toggleTraffic();

Q_SIGNALS:
    void changed();

private:
    void estimateTraffic();
    void findRoutes(Cell from, Cell to);
    void forgetRoutes();

    editor::TownDocument& m_document;
    editor::Controller& m_controller;
    Canvas& m_canvas;
    bool m_isActive = false;

    std::vector<std::unique_ptr<editor::Tool>> m_tools;
    std::unique_ptr<RouteTool> m_routeTool;
    std::unique_ptr<RoutesItem> m_routesItem;
    /// Both are in Mover's order. The routers are made when first needed, and kept until the town changes.
    std::vector<lemonade::Router> m_routers;
    std::vector<lemonade::Route> m_routes;

    bool m_showsTraffic = false;
    std::optional<Grid<int>> m_traffic;
    Job m_trafficJob;
};

/// Registers the commands whose target is a TownAids.
void registerTownAidCommands(CommandRegistry& registry);

} // namespace gridcade::app
