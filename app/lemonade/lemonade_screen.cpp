#include "app/lemonade/lemonade_screen.h"

#include "app/lemonade/coach.h"
#include "app/lemonade/panel/pages.h"
#include "app/lemonade/words.h"
#include "app/model/storage/campaign.h"
#include "app/ui/widgets.h"
#include "core/lemonade/apply.h"

namespace gridcade::app {

using namespace lemonade;

LemonadeScreen::LemonadeScreen(editor::TownDocument& document, const ScreenContext& context)
    : m_document(document), m_context(context), m_painter(document.town()), m_aids(document, context.editor)
{
    connect(&document, &editor::Document::changed, this, [this] { show(); });
    connect(&document, &editor::Document::shownChanged, this, [this] { show(); });
    connect(&m_aids, &TownAids::changed, this, [this] { show(); });
    m_painter.setOverlay([this](QPainter& painter, const Camera& camera) { paintOverlay(painter, camera); });
    if (context.savedGame) {
        m_game = *context.savedGame;
        m_atlas = isRetro() ? retro().sharedAtlas() : game().sharedAtlas();
        m_isTouched = true;
        m_pace = Pace::Paused;
    }
}

Phase LemonadeScreen::phase() const
{
    return !hasGame() ? Phase::Over : isRetro() ? retro().phase() : game().phase();
}

const Day* LemonadeScreen::day() const
{
    return !hasGame() ? nullptr : isRetro() ? retro().day() : game().day();
}

bool LemonadeScreen::hasBegun() const
{
    return phase() != Phase::Over && (isRetro() ? retro().hasBegun() : game().hasBegun());
}

bool LemonadeScreen::wouldLoseProgress() const
{
    return hasBegun() && m_atlas->town() != m_document.town() && dayNumber() > 1;
}

std::optional<GameInProgress> LemonadeScreen::gameInProgress() const
{
    if (!m_game)
        return std::nullopt;
    return GameInProgress{
        {m_atlas->town(), m_document.level().credits, m_document.level().extras}, *m_game, m_isTouched};
}

void LemonadeScreen::setEditing(bool editing)
{
    m_editing = editing;
    m_signCursor.reset();
    if (!editing && (!m_atlas || m_atlas->town() != m_document.town())) {
        m_atlas = std::make_shared<const Atlas>(m_document.town());
        m_recordKey.clear();
        m_game =
            isRetro()
                ? SavedGame(RetroGame(m_atlas, m_context.seed, static_cast<int>(retro().players().size())))
                : Game(m_atlas, m_context.seed);
        m_isTouched = false;
        Q_EMIT gameReplaced();
    }
    m_context.canvas.setLeftButtonPans(!editing);
    show();
}

bool LemonadeScreen::agreesToLoseGame() const
{
    if (phase() == Phase::Over && !isRetro())
        return askToStartAgain(&m_context.canvas,
                               tr("After a new game has begun, this one's mornings cannot be retried."));
    return !hasBegun() || askToStartAgain(&m_context.canvas, tr("A new game ends the one that you are in."));
}

void LemonadeScreen::start(SavedGame game)
{
    m_game = std::move(game);
    m_runningPace = Pace::Normal;
    Q_EMIT gameReplaced();
    beginPhase();
}

void LemonadeScreen::startBusiness(bool isEndless)
{
    if (agreesToLoseGame())
        start(Game(m_atlas, m_context.services.nextSeed(), isEndless));
}

void LemonadeScreen::startRetro(int players)
{
    if (agreesToLoseGame())
        start(RetroGame(m_atlas, m_context.services.nextSeed(), players));
}

void LemonadeScreen::retry(int morning)
{
    const int lastPlayed = business().day() - (day() ? 0 : 1);
    if (morning < lastPlayed &&
        !askToStartAgain(&m_context.canvas,
                         tr("Going back to day %1 undoes the days after it too.").arg(morning)))
        return;
    advance({Verb::Retry, morning});
}

void LemonadeScreen::playOn()
{
    advance({Verb::PlayOn});
}

const QString& LemonadeScreen::recordKey() const
{
    if (m_recordKey.isEmpty())
        m_recordKey = Records::keyOf({m_atlas->town()});
    return m_recordKey;
}

QString LemonadeScreen::nextTown() const
{
    return hasGame() ? levelAfter(GameId::Lemonade, recordKey()) : QString();
}

void LemonadeScreen::moveOn()
{
    if (phase() == Phase::Over) {
        if (isRetro())
            startRetro(static_cast<int>(retro().players().size()));
        else if (game().stars() > 0 && !nextTown().isEmpty())
            Q_EMIT levelWanted(nextTown());
        else
            startBusiness(game().isEndless());
    } else if (phase() == Phase::Day) {
        answer(fail(tr("The day is not over. Press 4 to skip to the evening.")));
    } else if (isRetro()) {
        editableRetro().moveOn();
        beginPhase();
    } else if (phase() == Phase::Evening) {
        advance({Verb::Next});
    } else {
        m_morningTab = MorningTab::Stock;
        m_signCursor.reset();
        advance({Verb::Open});
    }
}

void LemonadeScreen::advance(const lemonade::Action& action)
{
    if (const auto applied = apply(editableGame(), action))
        beginPhase();
    else
        answer(fail(applied.error()));
}

void LemonadeScreen::beginPhase()
{
    m_isTouched = true;
    m_painter.effects().clear();
    m_painter.follow(std::nullopt);
    m_signCursor.reset();
    m_morningTab = MorningTab::Stock;
    m_pace = m_runningPace;
    m_context.canvas.say({});
    const bool hasWon = phase() == Phase::Over && !isRetro() && game().stars() > 0;
    m_context.services.audio.play(hasWon                      ? "won"
                                  : phase() == Phase::Day     ? "open"
                                  : phase() == Phase::Evening ? "evening"
                                                              : "click");
    show();
    keep();
}

void LemonadeScreen::perform(const Result<lemonade::Action>& action)
{
    if (!action) {
        answer(fail(action.error()));
        return;
    }
    const auto doing = [this] {
        return day() ? std::tuple(day()->isCalling(), business().site(), business().cupsInPitcher(),
                                  day()->customersOf(Vendor::Player))
                     : std::tuple(false, std::size_t{0}, 0, 0);
    };
    const auto [wasCalling, oldSite, oldCups, oldCustomers] = doing();
    const auto applied = apply(editableGame(), *action);
    answer(applied ? Result<void>() : fail(applied.error()));
    // While the day is paused, nothing else would show that these took effect.
    if (const auto [isCalling, site, cups, customers] = doing(); isCalling && !wasCalling)
        m_context.canvas.say(tr("“Lemonade! Cold lemonade!” Coming over: %1.").arg(customers - oldCustomers));
    else if (site != oldSite)
        m_context.canvas.say(tr("Setting up at %1 takes ten seconds.").arg(nameOfSite(*m_atlas, site)));
    else if (cups < oldCups)
        m_context.canvas.say(tr("Samples go down the line, and the wait is forgotten."));
}

void LemonadeScreen::changeOrder(int RetroOrder::*number, int step)
{
    answer(app::changeOrder(editableRetro(), number, step));
}

void LemonadeScreen::answer(const Result<void>& result)
{
    m_isTouched = m_isTouched || result.has_value();
    // A running day is kept at a pace that suits the town's size.
    if (result && phase() != Phase::Day)
        keepSoon();
    m_context.canvas.say(result ? QString() : result.error().cause);
    m_context.services.audio.play(result ? "click" : "refuse");
    show();
}

void LemonadeScreen::setMorningTab(MorningTab tab)
{
    m_morningTab = tab;
    if (tab != MorningTab::Site)
        m_signCursor.reset();
    show();
}

void LemonadeScreen::showFootfall(bool shown)
{
    m_showsFootfall = shown;
    show();
}

void LemonadeScreen::show(double fraction)
{
    const bool showsMap = m_showsFootfall && phase() == Phase::Evening && !isRetro();
    m_painter.setFootfallShown(showsMap);
    m_painter.setReducedMotion(m_context.services.preferences[preference::reduceMotion]);
    if (m_editing || !hasGame())
        m_painter.showEdited(m_document.shownTown(), m_document.hiddenLayers(), m_aids.traffic());
    else if (const Dressing dressing = isRetro() ? dressingOf(retro()) : dressingOf(game()); day())
        m_painter.show(*day(), fraction, dressing);
    else
        m_painter.show(m_atlas->town(), dressing);
    m_context.canvas.setTip(m_editing    ? m_aids.tip()
                            : !hasGame() ? QString()
                            : showsMap   ? tr("The larger and redder the dot, the more people walked there.")
                                         : tipFor(*this));
    m_context.canvas.refresh();
    m_context.services.loop.wake();
    Q_EMIT changed();
}

QWidget* LemonadeScreen::makeBar()
{
    return makeLemonadeBar(*this);
}

QWidget* LemonadeScreen::makePanel()
{
    return makeLemonadePanel(*this);
}

QString LemonadeScreen::status() const
{
    return m_editing || phase() == Phase::Over ? QString() : tr("Day %1").arg(dayNumber());
}

} // namespace gridcade::app
