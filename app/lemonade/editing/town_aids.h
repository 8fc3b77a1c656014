#pragma once

#include "app/ui/canvas/camera.h"
#include "app/model/job.h"
#include "core/lemonade/town/routes.h"
#include "editor/controller.h"
#include "editor/lemonade/town_document.h"

namespace gridcade::app {

/// What the editor can show about a town: the route between two tiles, and where people will walk.
class TownAids : public QObject {
    Q_OBJECT
public:
    TownAids(editor::TownDocument& document, editor::Controller& controller);

    /// The caller owns it.
    QWidget* makeBar();
    /// People a day, by column and row; null unless it was asked for and is known.
    const Grid<int>* traffic() const { return m_traffic ? &*m_traffic : nullptr; }
    /// One line on what is shown; empty if nothing is.
    QString tip() const;
    void paintRoutes(QPainter& painter, const Camera& camera) const;

Q_SIGNALS:
    void changed();

private:
    class Measuring;

    void showTraffic(bool shown);
    void estimateTraffic();
    void findRoutes(Cell from, Cell to);
    void forgetRoutes();

    editor::TownDocument& m_document;
    editor::Controller& m_controller;

    /// Both in Mover's order. Routers are made when first needed, and kept until the town changes.
    std::vector<lemonade::Router> m_routers;
    std::vector<lemonade::Route> m_routes;
    /// After a click, until the next one gives the other end.
    std::optional<Cell> m_routeStart;

    bool m_showsTraffic = false;
    std::optional<Grid<int>> m_traffic;
    Job m_trafficJob;
};

} // namespace gridcade::app
