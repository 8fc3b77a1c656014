#include "app/lemonade/summer/summer_controls.h"

#include "app/lemonade/summer/county_map.h"
#include "app/lemonade/summer/ending_page.h"
#include "app/lemonade/summer/map_page.h"
#include "app/lemonade/summer/summer_parts.h"
#include "app/model/lemonade/steps.h"
#include "app/ui/commands/command_group.h"
#include "app/ui/widgets.h"

#include <QMessageBox>

namespace gridcade::app {

using namespace lemonade;

namespace {

/// Returns the first open town that is new, or else the first that still has a star to give.
std::size_t townToSuggest(const Summer& summer)
{
    for (const bool wantsNew : {true, false}) {
        for (std::size_t town = 0; town < summerTowns().size(); ++town) {
            const bool isWorthIt =
                wantsNew ? !summer.hasVisited(town) : std::cmp_less(summer.starsIn(town), objectivesPerTown);
            if (summer.isOpen(town) && isWorthIt)
                return town;
        }
    }
    return whereaboutsOf(summer);
}

} // namespace

SummerControls::SummerControls(const ControlsContext& context)
    : m_session(context.session), m_canvas(context.canvas), m_services(context.services)
{
    connect(&m_session, &LemonadeSession::summerChanged, this, &SummerControls::followSummer);
    connect(&m_services.commands, &CommandRegistry::keysChanged, this, &SummerControls::refreshPages);
    if (m_session.isOnRoad())
        openMap();
}

void SummerControls::followSummer()
{
    if (!isInSummer()) {
        show(View::Town);
        m_canvas.say(tr("This town is now played by itself. Your summer is kept as it was."));
        return;
    }
    openMap();
    if (m_summer.stays().back().town == summerTowns().size() - 1)
        showEnding();
}

void SummerControls::show(View view)
{
    m_view = view;
    refreshPages();
    Q_EMIT coverChanged();
}

void SummerControls::refreshPages()
{
    if (m_view == View::Map && m_map)
        m_map->refresh();
    if (m_view == View::Ending && m_ending)
        replaceContent(*m_ending, makeEnding(m_summer, company(), m_services.commands));
}

QWidget* SummerControls::cover()
{
    if (!isCovering())
        return nullptr;
    if (m_view == View::Map && !m_map) {
        m_map = new MapPage(*this, m_services.commands);
        refreshPages();
    } else if (m_view == View::Ending && !m_ending) {
        m_ending = stack({});
        m_ending->setObjectName("ending");
        m_ending->setFocusPolicy(Qt::StrongFocus);
        refreshPages();
    }
    QWidget* page = m_view == View::Map ? m_map.data() : m_ending.data();
    page->setWindowTitle(tr("Your summer"));
    return page;
}

QString SummerControls::keyHints() const
{
    const CommandRegistry& commands = m_services.commands;
    if (m_view == View::Ending)
        return commands.hint(tr("%1 goes on to the map"), {"lemonade.travel"});
    return joinHints(
        {commands.hint(tr("%1 %2 %3 %4 choose a town"),
                       {"lemonade.townLeft", "lemonade.townUp", "lemonade.townDown", "lemonade.townRight"}),
         commands.hint(tr("%1 travels there"), {"lemonade.travel"}),
         canCloseMap() ? commands.hint(tr("%1 goes back to the stand"), {"lemonade.closeMap"}) : QString()});
}

Company SummerControls::company() const
{
    if (!m_summer.currentTown())
        return m_summer.company().value_or(Company());
    const Business& business = m_session.businessGame()->business();
    return {m_session.phase() == Phase::Over ? business.books().openingCash : business.cash(),
            business.kit()};
}

int SummerControls::daysPlayed() const
{
    return m_summer.days() + (m_summer.currentTown() ? m_session.dayNumber() - 1 : 0);
}

void SummerControls::goToSummer()
{
    Q_EMIT m_session.journeyWanted();
}

void SummerControls::openMap()
{
    if (!isInSummer())
        return;
    // A stay that has been played to its end is over, and its stars open the next towns.
    if (m_session.nextStep() == NextStep::ToMap && !m_session.isOnRoad()) {
        std::ignore = m_session.moveOn();
        return;
    }
    if (m_session.isStandOpen())
        m_session.setPace(Pace::Paused);
    m_summer = *m_session.summer();
    m_chosen = m_summer.currentTown().value_or(townToSuggest(m_summer));
    show(View::Map);
}

void SummerControls::closeMap()
{
    m_services.audio.play(Sound("lemonade/map"));
    show(m_view == View::Ending ? View::Map : View::Town);
}

void SummerControls::showEnding()
{
    m_services.audio.play(Sound("lemonade/ending"));
    show(View::Ending);
}

void SummerControls::choose(std::size_t town)
{
    if (town == m_chosen)
        return;
    m_chosen = town;
    m_services.audio.play(Sound("lemonade/choose-town"));
    refreshPages();
}

void SummerControls::chooseTowards(QPoint direction)
{
    choose(townTowards(m_chosen, direction));
}

bool SummerControls::agreesTo(const QString& title, const QString& question, const QString& answer)
{
    QMessageBox box(QMessageBox::NoIcon, title, question, QMessageBox::Cancel, m_canvas.window());
    box.setTextFormat(Qt::PlainText);
    const QPushButton* yes = box.addButton(answer, QMessageBox::DestructiveRole);
    box.setDefaultButton(QMessageBox::Cancel);
    box.exec();
    return box.clickedButton() == yes;
}

void SummerControls::travel()
{
    const std::optional<std::size_t> here = m_summer.currentTown();
    if (m_view == View::Ending || here == m_chosen) {
        closeMap();
        return;
    }
    if (here && m_summer.isOpen(m_chosen) && hasPlayerBegun(*m_session.businessGame())) {
        const QString question =
            tr("Leaving now gives up your stay in %1. Its stars will not count for the summer, "
               "and you will have only what you arrived with.")
                .arg(nameOfSummerTown(*here));
        if (!agreesTo(tr("Leave the town?"), question, tr("&Leave")))
            return;
    }
    // The map says already why a town is locked, and the session reports a fault in saving.
    m_services.audio.play(m_session.travelTo(m_chosen) ? Sound("lemonade/travel") : Sound("common/refuse"));
}

void SummerControls::startNewSummer()
{
    const QString question =
        tr("A new summer starts again in %1, without this one's cash, stand, recipes and friends. "
           "The stars in the list of levels stay.")
            .arg(nameOfSummerTown(0));
    if (agreesTo(tr("Start a new summer?"), question, tr("&Start a new summer")))
        m_services.audio.play(m_session.startNewSummer() ? Sound("lemonade/morning")
                                                         : Sound("common/refuse"));
}

void registerSummerCommands(CommandRegistry& registry)
{
    using Self = SummerControls;
    constexpr auto onTheMap = "map";
    constexpr int section = 20;
    CommandGroup<Self> summer(registry,
                              {Self::tr("Lemonade Stand"), GameId::Lemonade, CommandScope::Mode::Playing});

    summer.placeIn({Menu::Game, section});
    summer.add("lemonade.travel", Self::tr("&Travel to the chosen town"), {"Return"}, &Self::travel)
        .offeredWhen(&Self::isCovering)
        .inSituation(onTheMap)
        .withIcon("play")
        .oncePerPress();
    summer.add("lemonade.closeMap", Self::tr("Go &back"), {"Esc"}, &Self::closeMap)
        .offeredWhen(&Self::canCloseMap)
        .inSituation(onTheMap);
    summer.add("lemonade.showEnding", Self::tr("See the &ending"), {}, &Self::showEnding)
        .offeredWhen(&Self::canShowEnding)
        .withIcon("trophy");
    summer.add("lemonade.newSummer", Self::tr("Start a &new summer…"), {}, &Self::startNewSummer)
        .offeredWhen(&Self::showsMap)
        .withIcon("reset");
    summer.add("lemonade.showMap", Self::tr("The summer's ma&p"), {}, &Self::openMap)
        .offeredWhen([](Self& controls) { return controls.isInSummer() && !controls.isCovering(); })
        .withIcon("route");
    summer.add("lemonade.goToSummer", Self::tr("Go to &your summer"), {}, &Self::goToSummer)
        .offeredWhen([](Self& controls) { return !controls.isInSummer() && !controls.isCovering(); })
        .withIcon("route");

    summer.placeIn({Menu::Game, section, Self::tr("&Choose a town")});
    const auto addWay = [&](const QString& id, const QString& text, const QString& key, QPoint direction) {
        summer.add(id, text, {key}, [direction](Self& controls) { controls.chooseTowards(direction); })
            .offeredWhen(&Self::showsMap)
            .inSituation(onTheMap);
    };
    addWay("lemonade.townUp", Self::tr("Choose the town to the &north"), "Up", {0, -1});
    addWay("lemonade.townDown", Self::tr("Choose the town to the &south"), "Down", {0, 1});
    addWay("lemonade.townLeft", Self::tr("Choose the town to the &west"), "Left", {-1, 0});
    addWay("lemonade.townRight", Self::tr("Choose the town to the &east"), "Right", {1, 0});
}

} // namespace gridcade::app
