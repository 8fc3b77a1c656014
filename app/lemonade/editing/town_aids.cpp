#include "app/lemonade/editing/town_aids.h"

#include "app/lemonade/drawing/overlays.h"
#include "app/lemonade/drawing/projection.h"
#include "app/lemonade/editing/generator_dialog.h"
#include "app/ui/widgets.h"
#include "core/lemonade/town/atlas.h"
#include "editor/panels/shortcut.h"

#include <QLocale>
#include <QPainter>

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

QString describeLength(const Route& route)
{
    const auto steps = std::ssize(route.steps) - 1;
    const QString length = steps == 1 ? TownAids::tr("1 step") : TownAids::tr("%1 steps").arg(grouped(steps));
    if (route.cost == steps * edgeStepCost)
        return length;
    const double tiles = static_cast<double>(route.cost) / edgeStepCost;
    return TownAids::tr("%1, as tiring as %2 tiles of pavement")
        .arg(length, QLocale().toString(tiles, 'f', 1));
}

QString describe(const Route& route)
{
    switch (route.status) {
    case Route::Status::Found: return describeLength(route);
    case Route::Status::HitCap: return TownAids::tr("too far to search");
    case Route::Status::None: break;
    }
    return TownAids::tr("no way");
}

} // namespace

class TownAids::Measuring final : public editor::Gesture {
public:
    Measuring(TownAids& aids, Cell from) : m_aids(aids), m_from(from), m_to(from) {}

    void moveTo(Cell cell) override { m_aids.findRoutes(m_from, m_to = cell); }
    void finish() override { m_aids.m_routeStart = m_from == m_to ? std::optional(m_from) : std::nullopt; }

private:
    TownAids& m_aids;
    Cell m_from;
    Cell m_to;
};

TownAids::TownAids(editor::TownDocument& document, editor::Controller& controller)
    : m_document(document), m_controller(controller)
{
    controller.setExtraTool(
        [this](Cell cell) { return std::make_unique<Measuring>(*this, m_routeStart.value_or(cell)); });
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

void TownAids::forgetRoutes()
{
    m_routeStart.reset();
    if (!std::exchange(m_routes, {}).empty())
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
    Q_EMIT changed();
}

void TownAids::showTraffic(bool shown)
{
    m_showsTraffic = shown;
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
        return tr("On foot: %1  ·  By car: %2").arg(describe(m_routes.front()), describe(m_routes.back()));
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

void TownAids::paintRoutes(QPainter& painter, const Camera& camera) const
{
    const std::array colours{overlayYellow, QColor(0x6F, 0xD3, 0xCD)};
    for (std::size_t mover = m_routes.size(); mover-- > 0;) {
        QPolygonF way;
        for (const Cell cell : m_routes[mover].steps)
            way << camera.toView(projectCentre(cell));
        if (!way.isEmpty())
            paintWay(painter, camera, way, colours[mover], mover == 0 ? Qt::DashLine : Qt::SolidLine);
    }
}

QWidget* TownAids::makeBar()
{
    const auto button = [](const QString& icon, const QString& text, const QString& help,
                           const QKeySequence& key) {
        QPushButton* made = textButton(icon, text);
        made->setToolTip(QString("%1 (%2)").arg(help, key.toString(QKeySequence::NativeText)));
        editor::setInstantShortcut(made, key);
        return made;
    };
    QPushButton* generate =
        button("dice", tr("Generate a town…"), tr("Start from a town made at random"), Qt::Key_G);
    QPushButton* route =
        button("route", tr("Route"), tr("Show the way and its cost between two tiles"), Qt::Key_T);
    QPushButton* people =
        button("footsteps", tr("Foot traffic"), tr("Show where people will walk"), Qt::Key_K);
    route->setCheckable(true);
    people->setCheckable(true);
    connect(generate, &QPushButton::clicked, this, [this, generate] {
        m_controller.cancel();
        askToGenerateTown(m_document, generate);
    });
    connect(route, &QPushButton::clicked, this,
            [this](bool on) { m_controller.setTool(on ? editor::Tool::Extra : editor::Tool::Brush); });
    connect(&m_controller, &editor::Controller::toolChanged, route,
            [this, route] { route->setChecked(m_controller.tool() == editor::Tool::Extra); });
    connect(people, &QPushButton::toggled, this, &TownAids::showTraffic);
    return strip({generate, route, people});
}

} // namespace gridcade::app
