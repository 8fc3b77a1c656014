#include "app/lemonade/summer/town_cards.h"

#include "app/lemonade/lemonade_screen.h"
#include "app/lemonade/summer/summer_parts.h"
#include "app/model/lemonade/steps.h"
#include "app/model/lemonade/stored_summer.h"
#include "app/ui/icons.h"
#include "app/ui/result_button.h"
#include "app/ui/stars.h"
#include "app/ui/widgets.h"

namespace gridcade::app {

using namespace lemonade;

namespace {

/// Returns null for a town that is none of the summer's.
const SummerTown* summerRowOf(const LemonadeSession& session)
{
    const Credits& credits = session.document().level().credits;
    for (std::size_t town = 0; town < summerTowns().size(); ++town) {
        const Level& level = levelOfSummerTown(town);
        if (level.credits.title == credits.title && std::get<Town>(level.content) == session.atlas().town())
            return &summerTowns()[town];
    }
    return nullptr;
}

QString nameOfStepAfterTown(NextStep step)
{
    if (step == NextStep::ToMap)
        return TownCards::tr("On to the map");
    return step == NextStep::NextTown ? TownCards::tr("Next town") : TownCards::tr("Start a new game");
}

} // namespace

TownCards::Occasion TownCards::occasion() const
{
    const LemonadeSession& session = m_screen.session();
    const Game* game = session.businessGame();
    if (!game || session.isEditing() || session.isOnRoad())
        return Occasion::None;
    if (game->phase() == Phase::Over)
        return Occasion::Result;
    const bool hasObjectives = !game->isEndless() && !game->atlas().scenario().programme.objectives.empty();
    return (hasObjectives || session.isTownOfTheDay()) && !hasPlayerBegun(*game) && !m_hasArrived
               ? Occasion::Arrival
               : Occasion::None;
}

void TownCards::follow()
{
    const Occasion now = occasion();
    // A designer who tries out edit after edit is not greeted each time.
    if (now != Occasion::Arrival)
        m_hasArrived = true;
    if (now == m_shown)
        return;
    m_shown = now;
    if (m_details && !m_details->parentWidget()->isHidden())
        m_screen.cards().clear();
    if (now != Occasion::None)
        m_screen.cards().show(now == Occasion::Arrival ? arrivalCard() : resultCard());
}

Card TownCards::arrivalCard()
{
    const LemonadeSession& session = m_screen.session();
    const Credits& credits = session.document().level().credits;
    const SummerTown* row = summerRowOf(session);
    const QString name = credits.title.left(60).simplified();
    const auto makeDetails = [this, goals = goalsOf(session.atlas().scenario()),
                              days = session.atlas().scenario().days] {
        const QString heading = days == 1
                                    ? tr("You have one day, and each of these earns a star.")
                                    : tr("You have %n days, and each of these earns a star.", nullptr, days);
        m_details = stack({wrappedLabel(heading, "heading"), makeGoalList(goals)});
        m_details->setContentsMargins(0, 8, 0, 0);
        return m_details.data();
    };
    return {.picture = artIcon("town/symbols/" + (row ? row->symbol : "lemon")),
            .title = name.isEmpty() ? tr("Welcome") : tr("Welcome to %1").arg(name),
            .text = row ? row->twist : credits.description.left(240).simplified(),
            .makeDetails = makeDetails,
            .buttons = {{tr("Set up the stand"), {}}}};
}

Card TownCards::resultCard()
{
    const LemonadeSession& session = m_screen.session();
    const Game& game = *session.businessGame();
    BusinessControls& controls = m_screen.businessControls();
    const Card::Button moveOn{nameOfStepAfterTown(session.nextStep()), [&controls] { controls.moveOn(); }};
    const Card::Button again{tr("Try this town again"), [&controls] { controls.retry(1); }};
    const bool leadsOn = session.nextStep() != NextStep::StartAgain;
    std::vector buttons{moveOn, again};
    if (game.stars() == 0 && (!leadsOn || game.business().isBankrupt()))
        std::swap(buttons[0], buttons[1]);
    if (session.canPlayOn())
        buttons.push_back({tr("Play on"), [&controls] { controls.playOn(); }});

    const auto makeDetails = [this, goals = resultsOf(game), stars = game.stars()] {
        m_details = goals.empty() ? stack({}) : stack({makeStarRow(stars, 64), makeGoalList(goals)}, 10);
        if (m_screen.session().hasResult())
            m_details->layout()->addWidget(
                strip({nullptr, makeSendResultButton(m_screen.commands()), nullptr}));
        return m_details.data();
    };
    if (const QString player = session.watchedPlayer(); !player.isEmpty())
        return {.title = tr("That is how %1 did it").arg(player),
                .makeDetails = makeDetails,
                .buttons = {buttonToBeatResult(m_screen.commands()), {tr("Close"), {}}}};
    return {
        .title = verdictOn(game), .text = summaryOf(game), .makeDetails = makeDetails, .buttons = buttons};
}

} // namespace gridcade::app
