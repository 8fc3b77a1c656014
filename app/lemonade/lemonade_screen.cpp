#include "app/lemonade/lemonade_screen.h"

#include "app/lemonade/panel/pages.h"

namespace gridcade::app {

using namespace lemonade;

namespace {

Sound soundOfPhase(const LemonadeSession& session)
{
    switch (session.phase()) {
    case Phase::Morning: return Sound("lemonade/morning");
    case Phase::Day: return Sound("lemonade/open");
    case Phase::Evening: return Sound("lemonade/evening");
    default: return session.isWon() ? Sound("lemonade/won") : Sound("lemonade/over");
    }
}

} // namespace

LemonadeScreen::LemonadeScreen(LemonadeSession& session, const ScreenContext& context)
    : m_session(session), m_services(context.services), m_canvas(context.canvas),
      m_scene(session.document().town(), m_canvas), m_business({session, m_scene, m_canvas, m_services}),
      m_retro({session, m_scene, m_canvas, m_services}), m_aids(session.document(), context.editor, m_canvas)
{
    const editor::Document* document = &session.document();
    connect(document, &editor::Document::changed, this, &LemonadeScreen::showEverything);
    connect(document, &editor::Document::shownChanged, this, &LemonadeScreen::showEverything);
    connect(&m_aids, &TownAids::changed, this, &LemonadeScreen::showEverything);

    connect(&session, &LemonadeSession::phaseBegan, this, &LemonadeScreen::beginPhase);
    connect(&session, &LemonadeSession::ticked, this, &LemonadeScreen::followEvents);
    connect(&session, &LemonadeSession::choicesChanged, this, &LemonadeScreen::showEverything);
    connect(&session, &LemonadeSession::paceChanged, this, &LemonadeScreen::showEverything);
    connect(&session, &LemonadeSession::preparationBegan, this, &LemonadeScreen::showTip);
    connect(
        &session, &LemonadeSession::beatWanted, this, [this] { commands().run("share.beat"); },
        Qt::QueuedConnection);
    connect(&session, &GameSession::nextLevelChanged, this, &LemonadeScreen::showEverything);

    connect(&m_business, &PlayControls::viewChanged, this, &LemonadeScreen::showEverything);
    connect(&m_business, &PlayControls::gameMenuWanted, this, &LemonadeScreen::gameMenuWanted);
    connect(&m_retro, &PlayControls::gameMenuWanted, this, &LemonadeScreen::gameMenuWanted);
    connect(&m_summer, &SummerControls::coverChanged, this, &LemonadeScreen::showEverything);
    connect(&m_summer, &SummerControls::coverChanged, this, &Screen::coverChanged);
    connect(&commands(), &CommandRegistry::keysChanged, this, &LemonadeScreen::showEverything);

    const auto followPreferences = [this] {
        m_scene.setReducedMotion(m_services.preferences[preference::reduceMotion]);
    };
    connect(&m_services.preferences, &Preferences::changed, this, followPreferences);
    followPreferences();
}

PlayControls* LemonadeScreen::controls()
{
    if (m_session.isEditing() || !m_session.hasGame())
        return nullptr;
    if (m_session.retroGame())
        return &m_retro;
    return &m_business;
}

QList<QObject*> LemonadeScreen::commandTargets()
{
    if (m_summer.isCovering())
        return {&m_summer};
    if (controls() == &m_business)
        return {&m_day, &m_business, &m_camera, &m_summer};
    if (PlayControls* playing = controls())
        return {playing, &m_camera, &m_summer};
    return {&m_aids};
}

QWidget* LemonadeScreen::makeBar()
{
    return makeLemonadeBar(*this);
}

QWidget* LemonadeScreen::makeFooter()
{
    return makeLemonadeFooter(*this);
}

QWidget* LemonadeScreen::makePanel()
{
    return makeLemonadePanel(*this);
}

void LemonadeScreen::setEditing(bool editing)
{
    if (editing)
        m_cards.clear();
    m_aids.setActive(editing);
    m_canvas.setLeftButtonPans(!editing);
    m_business.setPlacingSigns(false);
    // A company may arrive with a menu, and a new game's first dawn is not announced.
    if (const Game* game = m_session.businessGame(); game && !editing && !game->hasBegun())
        m_business.morning().beginMorning();
    showEverything();
    m_camera.setEditing(editing);
    if (controls())
        m_camera.followStand();
}

void LemonadeScreen::pressPointer(QPointF point)
{
    if (PlayControls* playing = controls(); playing && !m_day.isAiming())
        playing->pressPointer(point);
}

void LemonadeScreen::movePointer(QPointF point)
{
    if (PlayControls* playing = controls())
        playing->movePointer(point);
}

void LemonadeScreen::beginPhase()
{
    m_business.resetView();
    m_scene.forgetDay();
    m_canvas.say({});
    m_services.audio.play(soundOfPhase(m_session));
    m_business.morning().beginMorning();
    // The paper has the day's news, and what is left of it would lie over that.
    m_cards.clearToasts();
    showEverything();
    if (m_session.isStandOpen() && m_session.businessGame())
        m_camera.bringStandIntoView();
}

void LemonadeScreen::followEvents(const std::vector<Event>& events)
{
    m_hasTickedSinceFrame = true;
    m_scene.effects().tick(events);
    if (m_session.pace() == Pace::Skipping)
        return;
    for (const Event& event : events) {
        if (event.kind == Event::Kind::Sold)
            m_services.audio.play(Sound("lemonade/sale"));
        else if (event.kind == Event::Kind::Overtaken || event.kind == Event::Kind::TiredOfWaiting)
            m_services.audio.play(Sound("lemonade/grumble"));
    }
}

void LemonadeScreen::frame(double fraction)
{
    m_day.showFrame(isMoving() ? fraction : 1);
    m_scene.showFrame(isMoving() ? fraction : 1);
    if (!m_hasTickedSinceFrame)
        return;
    m_hasTickedSinceFrame = false;
    showTip();
    Q_EMIT figuresChanged();
}

void LemonadeScreen::showEverything()
{
    m_day.showFrame(1);
    if (PlayControls* playing = controls()) {
        playing->updateScene();
        m_camera.followStand();
        Q_EMIT gameChanged();
    } else if (!m_session.isEditing()) {
        m_scene.showTown(m_session.document().town(), {});
        m_scene.hideMorningItems();
    } else {
        const editor::TownDocument& document = m_session.document();
        m_scene.showEdited(document.shownTown(), document.hiddenLayers(), m_aids.traffic());
    }
    m_townCards.follow();
    m_sound.follow();
    showTip();
    m_scene.placeMarkers();
    updateHints();
    updateStatus();
    m_services.loop.wake();
}

void LemonadeScreen::showTip()
{
    const PlayControls* playing = controls();
    if (!playing)
        m_canvas.setTip(m_aids.tip());
    else if (m_session.isPreparingDay())
        m_canvas.setTip(tr("The town is waking up…"));
    else if (const QString player = m_session.watchedPlayer(); !player.isEmpty())
        m_canvas.setTip(m_session.canShop()
                            ? tr("%1 has set up the stand like this. Open it to watch the day.").arg(player)
                            : QString());
    else
        m_canvas.setTip(m_day.day() ? m_day.tip().text : playing->tip());
}

void LemonadeScreen::updateHints()
{
    const PlayControls* playing = controls();
    QString hints = playing
                        ? joinHints({commands().hint(tr("%1 shows the whole town"), {"lemonade.wholeTown"}),
                                     m_day.day() ? m_day.keyHints() : playing->keyHints()})
                        : QString();
    if (m_summer.isCovering())
        hints = m_summer.keyHints();
    if (hints == m_hints)
        return;
    m_hints = hints;
    Q_EMIT hintsChanged();
}

void LemonadeScreen::updateStatus()
{
    const bool isPlaying = controls() && m_session.phase() != Phase::Over;
    QString status = isPlaying ? tr("Day %1").arg(m_session.dayNumber()) : QString();
    if (m_summer.isCovering())
        status = tr("The summer");
    if (status == m_status)
        return;
    m_status = status;
    Q_EMIT statusChanged();
}

} // namespace gridcade::app
