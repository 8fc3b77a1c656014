#include "app/lemonade/summer/town_cards.h"

#include "app/lemonade/lemonade_screen.h"
#include "app/lemonade/summer/summer_parts.h"
#include "app/lemonade/words.h"
#include "app/model/lemonade/steps.h"
#include "app/model/lemonade/stored_summer.h"
#include "app/ui/icons.h"
#include "app/ui/pack_ending.h"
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

QString summaryOfRetro(const RetroGame& game)
{
    const RetroGame::Player& winner = winnerOf(game);
    const int days = game.dayNumber() - 1;
    const QString span = days == 1 ? TownCards::tr("one day") : TownCards::tr("%1 days").arg(grouped(days));
    if (game.players().size() == 1)
        return TownCards::tr("You have %1 after %2.").arg(money(winner.cash), span);
    return TownCards::tr("After %1, the best stand has %2.").arg(span, money(winner.cash));
}

} // namespace

TownCards::Occasion TownCards::occasion() const
{
    const LemonadeSession& session = m_screen.session();
    if (!session.hasGame() || session.isEditing() || session.isOnRoad())
        return Occasion::None;
    if (session.phase() == Phase::Over)
        return Occasion::Result;
    const Game* game = session.businessGame();
    if (!game)
        return Occasion::None;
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
    if (m_details && m_details->isVisibleTo(&m_screen.board()))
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
    Card card = session.retroGame() ? retroEndCard() : businessEndCard();
    if (session.isWatched())
        return {.title = tr("That is how %1 did it").arg(session.watchedPlayer()),
                .makeDetails = card.makeDetails,
                .buttons = {buttonToBeatResult(m_screen.commands()), {tr("Close"), {}}}};
    if (session.nextStep() == NextStep::ToPack)
        announceEndOfPack(card, session);
    if (session.canPlayOn())
        card.buttons.push_back({tr("Play on"), [this] { m_screen.controls()->playOn(); }});
    announceVerdict(card, verdictOnResult(session));
    if (session.hasResult())
        offerToSendResult(card, m_screen.commands());
    return card;
}

Card TownCards::businessEndCard()
{
    const LemonadeSession& session = m_screen.session();
    const Game& game = *session.businessGame();
    BusinessControls& controls = m_screen.businessControls();
    const Card::Button moveOn{nameOfStep(session.nextStep(), session.placeInPack().has_value()),
                              [&controls] { controls.moveOn(); }};
    const Card::Button again{tr("Try this town again"), [&controls] { controls.retry(1); }};
    const bool leadsOn = session.nextStep() != NextStep::StartAgain;
    std::vector buttons{moveOn, again};
    if (game.stars() == 0 && (!leadsOn || game.business().isBankrupt()))
        std::swap(buttons[0], buttons[1]);

    const auto makeDetails = [this, goals = resultsOf(game), stars = game.stars()] {
        m_details = goals.empty() ? stack({}) : stack({makeStarRow(stars, 64), makeGoalList(goals)}, 10);
        return m_details.data();
    };
    return {
        .title = verdictOn(game), .text = summaryOf(game), .makeDetails = makeDetails, .buttons = buttons};
}

Card TownCards::retroEndCard()
{
    const RetroGame& game = *m_screen.session().retroGame();
    RetroControls& controls = m_screen.retroControls();
    const auto makeDetails = [this] {
        m_details = stack({});
        return m_details.data();
    };
    return {.picture = artIcon("town/symbols/coin"),
            .title = game.isOut(winnerOf(game)) ? tr("Out of business") : tr("The stand is closed"),
            .text = summaryOfRetro(game),
            .makeDetails = makeDetails,
            .buttons = {{nameOfStep(NextStep::StartAgain), [&controls] { controls.moveOn(); }}}};
}

} // namespace gridcade::app
