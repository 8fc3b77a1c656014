#include "app/lemonade/editing/town_aids.h"

#include "app/lemonade/drawing/overlays.h"
#include "app/lemonade/drawing/projection.h"
#include "app/lemonade/editing/generator_dialog.h"
#include "app/lemonade/editing/town_tools.h"
#include "app/ui/commands/command_controls.h"
#include "app/ui/commands/command_group.h"
#include "app/ui/editing/editor_view.h"
#include "app/ui/widgets.h"
#include "core/lemonade/town/atlas.h"
#include "editor/tools/standard_tools.h"

#include <QLocale>
#include <QPainter>
#include <QPainterPath>

namespace gridcade::app {

using namespace lemonade;

namespace {

/// Follows a sample of a weekday's people. A town that cannot be played yet has them too, since that is when
/// the stand's place is chosen.
Grid<int> trafficIn(const Town& town, const std::stop_token& stop)
{
    constexpr int sample = 600;
    Grid<int> trips(town.ground.width(), town.ground.height());
    const std::vector<District> districts =
        problems(town).empty() ? Atlas(town).districtsFor(0) : std::vector<District>{placesIn(town)};
    if (districts.empty() || districts.front().empty())
        return trips;
    Router router(town, Mover::Person);
    const Crowd crowd(districts, town.scenario, false, {});
    for (std::uint64_t trip = 0; trip < sample && !stop.stop_requested(); ++trip) {
        const Walker walker = crowd.townsperson(Random(0, {trip})).walker;
        const Cell start = floorDivide(walker.motion.path.front(), unitsPerTile);
        for (const Cell tile : router.find(start, walker.destination.door, routeSearchCap).steps)
            trips[town.slotOf(tile)] += town.scenario.walkers;
    }
    trips.forEach([&](Cell slot, int people) { trips[slot] = (people + sample - 1) / sample; });
    return trips;
}

QString describeRouteLength(const Route& route)
{
    const auto steps = std::ssize(route.steps) - 1;
    const QString length = steps == 1 ? TownAids::tr("1 step") : TownAids::tr("%1 steps").arg(grouped(steps));
    if (route.cost == steps * edgeStepCost)
        return length;
    const double tiles = static_cast<double>(route.cost) / edgeStepCost;
    return TownAids::tr("%1, as tiring as %2 tiles of pavement")
        .arg(length, QLocale().toString(tiles, 'f', 1));
}

QString describeRoute(const Route& route)
{
    switch (route.status) {
    case Route::Status::Found: return describeRouteLength(route);
    case Route::Status::HitCap: return TownAids::tr("too far to search");
    case Route::Status::None: break;
    }
    return TownAids::tr("no way");
}

using MeasureRoute = std::function<void(Cell from, Cell to)>;

class RouteGesture final : public editor::Gesture {
public:
    RouteGesture(Cell from, MeasureRoute measure, std::optional<Cell>& clicked)
        : m_from(from), m_to(from), m_measure(std::move(measure)), m_clicked(clicked)
    {
    }

    void moveTo(Cell cell) override
    {
        m_to = cell;
        m_measure(m_from, m_to);
    }
    void finish() override { m_clicked = m_from == m_to ? std::optional(m_from) : std::nullopt; }

private:
    Cell m_from;
    Cell m_to;
    MeasureRoute m_measure;
    std::optional<Cell>& m_clicked;
};

editor::ToolInfo routeToolInfo()
{
    return {"editor.route", TownAids::tr("Route"), "route", {"T"}};
}

editor::ToolInfo footTrafficInfo()
{
    return {"editor.footTraffic", TownAids::tr("Foot traffic"), "footsteps", {"K"}};
}

editor::ToolInfo generatorInfo()
{
    return {"editor.generateTown", TownAids::tr("Generate a town…"), "dice", {"G"}};
}

} // namespace

/// Measures the way between two tiles, which are given by one drag or by two clicks.
class RouteTool final : public editor::Tool {
public:
    explicit RouteTool(MeasureRoute measure) : Tool(routeToolInfo()), m_measure(std::move(measure)) {}

    void forgetClick() { m_clicked.reset(); }

    editor::StartedGesture start(editor::ToolContext& /*context*/, const editor::Aim& aim) const override
    {
        return std::make_unique<RouteGesture>(m_clicked.value_or(aim.ground), m_measure, m_clicked);
    }
    QStringList pointerHints(const editor::ToolContext& /*context*/,
                             const editor::HintWriter& writer) const override
    {
        return {tr("Drag from one tile to another, or click one and then the other"), writer.pressTwice()};
    }

private:
    MeasureRoute m_measure;
    /// The tile of a click, until the next one gives the other end.
    mutable std::optional<Cell> m_clicked;
};

/// The way on foot and the way by car.
class RoutesItem final : public CanvasItem {
public:
    RoutesItem() : CanvasItem(Depth::Markings) { setObjectName("routes"); }

    /// The routes are in Mover's order.
    void setRoutes(std::vector<Route> routes)
    {
        prepareGeometryChange();
        m_routes = std::move(routes);
        followCamera();
    }

    QRectF boundingRect() const override { return m_bounds; }

    QPainterPath shape() const override
    {
        QPainterPath path;
        for (const QPolygonF& way : m_ways)
            path.addPolygon(way);
        return QPainterPathStroker(QPen(Qt::black, 5 * camera().pixelRatio())).createStroke(path);
    }

    void paint(QPainter* painter, const QStyleOptionGraphicsItem* /*option*/, QWidget* /*widget*/) override
    {
        // The dashed line goes on top, so that both show where they run together.
        const QPolygonF onFoot = m_ways.value(0);
        const QPolygonF byCar = m_ways.value(1);
        if (!byCar.isEmpty())
            paintWay(*painter, camera(), byCar, QColor(0x6F, 0xD3, 0xCD), Qt::SolidLine);
        if (!onFoot.isEmpty())
            paintWay(*painter, camera(), onFoot, overlayYellow, Qt::DashLine);
    }

protected:
    void followCamera() override
    {
        const double rim = camera().scale() / 7 + 3 * camera().pixelRatio();
        m_ways.clear();
        m_bounds = {};
        for (const Route& route : m_routes) {
            QPolygonF& way = m_ways.emplace_back();
            for (const Cell cell : route.steps)
                way << camera().toView(projectCentre(cell));
            if (!way.isEmpty())
                m_bounds |= way.boundingRect().adjusted(-rim, -rim, rim, rim);
        }
    }

private:
    std::vector<Route> m_routes;
    QList<QPolygonF> m_ways;
    QRectF m_bounds;
};

TownAids::TownAids(editor::TownDocument& document, editor::Controller& controller, Canvas& canvas)
    : m_document(document), m_controller(controller), m_canvas(canvas),
      m_routeTool(std::make_unique<RouteTool>([this](Cell from, Cell to) { findRoutes(from, to); })),
      m_routesItem(canvas.addItem<RoutesItem>())
{
    std::vector<const editor::Tool*> offered;
    for (const TownTool& tool : townTools()) {
        m_tools.push_back(tool.make({document, controller, canvas}));
        offered.push_back(m_tools.back().get());
    }
    controller.setOwnTools(std::move(offered));

    connect(&controller, &editor::Controller::toolChanged, this, &TownAids::forgetRoutes);
    connect(&controller, &editor::Controller::cursorChanged, this, [this] {
        if (m_traffic)
            Q_EMIT changed();
    });
    connect(&document, &editor::Document::changed, this, [this] {
        m_routers.clear();
        forgetRoutes();
        if (!m_document.isInGesture())
            estimateTraffic();
    });
}

TownAids::~TownAids()
{
    // The controller lives on, and must not keep the tool. Nobody should hear of that in the middle of a
    // teardown.
    const QSignalBlocker quiet(m_controller);
    if (hasRouteTool())
        toggleRouteTool();
    m_controller.setOwnTools({});
}

void TownAids::setActive(bool editing)
{
    m_isActive = editing;
    m_routesItem->setVisible(editing);
}

void TownAids::generateTown()
{
    m_controller.cancel();
    askToGenerateTown(m_document, &m_canvas);
}

bool TownAids::hasRouteTool() const
{
    return &m_controller.tool() == m_routeTool.get();
}

void TownAids::toggleRouteTool()
{
    if (hasRouteTool())
        m_controller.setTool(editor::standardTool<editor::BrushTool>());
    else
        m_controller.setTool(*m_routeTool);
}

void TownAids::forgetRoutes()
{
    m_routeTool->forgetClick();
    if (m_routes.empty())
        return;
    m_routes.clear();
    m_routesItem->setRoutes({});
    Q_EMIT changed();
}

void TownAids::findRoutes(Cell from, Cell to)
{
    constexpr int mostSearched = 500'000;
    const Town& town = m_document.town();
    m_routes.clear();
    if (m_routers.empty())
        m_routers = {Router(town, Mover::Person), Router(town, Mover::Car)};
    for (Router& router : m_routers) {
        if (town.contains(from) && town.contains(to))
            m_routes.push_back(router.find(from, to, mostSearched));
    }
    m_routesItem->setRoutes(m_routes);
    Q_EMIT changed();
}

void TownAids::toggleTraffic()
{
    m_showsTraffic = !m_showsTraffic;
    m_traffic.reset();
    m_trafficJob.cancel();
    estimateTraffic();
    Q_EMIT changed();
}

void TownAids::estimateTraffic()
{
    if (!m_showsTraffic)
        return;
    m_trafficJob.start(
        [town = m_document.town()](const std::stop_token& stop) { return trafficIn(town, stop); },
        [this](const Grid<int>& people) {
            m_traffic = people;
            Q_EMIT changed();
        });
}

QString TownAids::tip() const
{
    if (!m_routes.empty())
        return tr("On foot: %1  ·  By car: %2")
            .arg(describeRoute(m_routes.front()), describeRoute(m_routes.back()));
    if (!m_traffic)
        return m_showsTraffic ? tr("Following the townspeople…") : QString();
    if (const auto& cell = m_controller.cursor(); cell && m_document.contains(*cell)) {
        if (const int people = m_traffic->valueOr(m_document.town().slotOf(*cell), 0); people > 0)
            return tr("People who cross this tile on a weekday: about %1").arg(grouped(people));
    }
    return std::ranges::any_of(m_traffic->values(), [](int people) { return people > 0; })
               ? tr("The larger and redder the dot, the more people will walk there.")
               : tr("Nobody has anywhere to go yet. Add houses and shops.");
}

QWidget* TownAids::makeBar(const CommandRegistry& commands)
{
    const auto buttonFor = [this, &commands](const editor::ToolInfo& info, const QString& help,
                                             void (TownAids::*act)()) {
        QPushButton* button = textButton(info.icon, info.name);
        followKeys(commands, *button, [button, &commands, help, id = info.id] {
            button->setToolTip(commands.withKey(help, id));
        });
        connect(button, &QPushButton::clicked, this, act);
        return button;
    };
    QPushButton* generate =
        buttonFor(generatorInfo(), tr("Start from a town made at random"), &TownAids::generateTown);
    QPushButton* route = buttonFor(routeToolInfo(), tr("Show the way and its cost between two tiles"),
                                   &TownAids::toggleRouteTool);
    QPushButton* people =
        buttonFor(footTrafficInfo(), tr("Show where people will walk"), &TownAids::toggleTraffic);
    route->setCheckable(true);
    people->setCheckable(true);
    connect(&m_controller, &editor::Controller::toolChanged, route,
            [this, route] { route->setChecked(hasRouteTool()); });
    connect(this, &TownAids::changed, people, [this, people] { people->setChecked(m_showsTraffic); });
    return strip({generate, route, people});
}

void registerTownAidCommands(CommandRegistry& registry)
{
    const CommandScope scope{TownAids::tr("Town editor"), GameId::Lemonade, CommandScope::Mode::Editing};
    for (const TownTool& tool : townTools())
        registerOwnToolCommand(registry, scope, tool.info);

    CommandGroup<TownAids> commands(registry, scope);
    commands.placeIn({Menu::Tools, 5});
    const auto add = [&](const editor::ToolInfo& info, void (TownAids::*act)()) {
        return commands.add(info.id, info.name, info.defaultKeys, act)
            .withIcon(info.icon)
            .enabledWhen(&TownAids::isActive)
            .oncePerPress();
    };
    add(routeToolInfo(), &TownAids::toggleRouteTool).checkedWhen(&TownAids::hasRouteTool);
    add(footTrafficInfo(), &TownAids::toggleTraffic).checkedWhen(&TownAids::showsTraffic);
    add(generatorInfo(), &TownAids::generateTown);
}

} // namespace gridcade::app
