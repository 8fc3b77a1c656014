#include "app/daleks/daleks_screen.h"

#include "app/daleks/access/narrator.h"
#include "app/daleks/access/review_controls.h"
#include "app/daleks/advice_marks.h"
#include "app/daleks/move_controls.h"
#include "app/daleks/moves.h"
#include "app/daleks/panel/panels.h"
#include "app/daleks/replay_controls.h"
#include "app/daleks/result_cards.h"
#include "app/daleks/solution_controls.h"
#include "core/daleks/floor_pieces.h"

#include <QPointer>

namespace gridcade::app {

DaleksScreen::DaleksScreen(DaleksSession& session, const ScreenContext& context)
    : m_session(session), m_services(context.services), m_canvas(context.canvas),
      m_scene(context.canvas, session.shownBoard()), m_moveControls(std::make_unique<MoveControls>(*this)),
      m_replayControls(std::make_unique<ReplayControls>(session)),
      m_solutionControls(std::make_unique<SolutionControls>(session, context.editor)),
      m_reviewControls(std::make_unique<ReviewControls>(*this)), m_narrator(std::make_unique<Narrator>(*this))
{
    followSession();
    connect(&m_canvas, &Canvas::pointerLeft, this, [this] { preview(std::nullopt); });
    connect(&commands(), &CommandRegistry::keysChanged, this, &DaleksScreen::showStanding);
    connect(&preferences(), &Preferences::changed, this, [this] {
        showMarkings();
        showStanding();
    });
}

DaleksScreen::~DaleksScreen() = default;

void DaleksScreen::followSession()
{
    const DaleksSession* session = &m_session;
    connect(session, &DaleksSession::turnPlayed, this, &DaleksScreen::showTurn);
    connect(session, &DaleksSession::positionJumped, this, &DaleksScreen::showPosition);
    connect(session, &DaleksSession::editedBoardChanged, this,
            [this] { m_scene.showBoard(m_session.shownBoard(), true); });
    connect(session, &DaleksSession::resultChanged, this, [this] {
        showStanding();
        // The par, and with it the stars, may come after the win.
        if (m_cards.isOpen()) {
            m_cards.clear();
            showResult();
        }
    });
    connect(session, &DaleksSession::rewound, this,
            [this](std::optional<std::size_t> moves) { m_canvas.say(describeRewind(moves)); });
    connect(session, &GameSession::nextLevelChanged, this, &DaleksScreen::showStanding);
    connect(session, &DaleksSession::adviceChanged, this, [this] {
        showMarkings();
        showStanding();
    });
    connect(session, &DaleksSession::replayRunningChanged, this, [this] {
        m_services.loop.wake();
        showStanding();
    });

    connect(session, &DaleksSession::hintGiven, this, [this] { audio().play(Sound("daleks/hint")); });
    connect(session, &DaleksSession::moveUndone, this, [this] { audio().play(Sound("daleks/undo")); });
    connect(session, &DaleksSession::rewound, this, [this](std::optional<std::size_t> moves) {
        audio().play(moves ? Sound("daleks/rewind") : Sound("common/refuse"));
    });

    connect(session, &DaleksSession::agreementWanted, this, &DaleksScreen::askToEndRun);
    connect(session, &DaleksSession::runReplaced, &m_canvas, &Canvas::fit);
    // This one is queued, since going from editing to playing clears the words over the board.
    connect(
        session, &DaleksSession::runSetAside, this,
        [this] {
            m_canvas.say(tr("This is your edited board. The run that you were in is kept for later."));
        },
        Qt::QueuedConnection);
}

QWidget* DaleksScreen::makeBar()
{
    return makeDaleksBar(*this);
}

QWidget* DaleksScreen::makePanel()
{
    return makeDaleksPanel(*this);
}

QWidget* DaleksScreen::makeFooter()
{
    return makeRulesFooter(*this);
}

QWidget* DaleksScreen::makeEditorBar()
{
    return makeSolutionBar(m_session, commands());
}

QString DaleksScreen::keyHints() const
{
    if (m_isAtDoor)
        return commands().hint(tr("%1 goes back"), {"daleks.door.back"});
    if (m_session.replay())
        return ReplayControls::keyHints(commands());
    return MoveControls::keyHints(commands(), shownOutcome(), m_aim);
}

QString DaleksScreen::status() const
{
    if (m_session.isEditing())
        return {};
    return tr("Score %1").arg(m_session.mode()->shown().position.score);
}

bool DaleksScreen::agreesToEdit()
{
    const LiveGame* live = m_session.live();
    if (!live || m_isAtDoor || live->game().isOver() || live->game().aids().any())
        return true;
    const DesignedGame* designed = m_session.designed();
    const bool isDaily = designed && designed->day().isValid() && designed->isFirstAttempt();
    if (!isDaily && live->allowsHelp())
        return true;
    return askToGoOn(m_canvas.window(), tr("Open the editor?"),
                     isDaily
                         ? tr("The editor shows how to win, so this day's first attempt would end.")
                         : tr("The editor shows how to win, so the rest of this run would be practice, and "
                              "would open no kit and no grade."),
                     tr("&Open it"));
}

void DaleksScreen::setEditing(bool /*editing*/)
{
    closeDoor();
    showPosition();
    // The board's new pieces were introduced when it was dealt.
    if (m_session.live() && !m_session.live()->isDecided())
        m_cards.clear();
}

void DaleksScreen::openDoor(FrontDoor::Page page)
{
    if (m_session.isEditing())
        return;
    if (!m_door)
        m_door = new FrontDoor(*this);
    m_isAtDoor = true;
    m_door->showPage(page);
    Q_EMIT coverChanged();
    showStanding();
}

void DaleksScreen::closeDoor()
{
    if (!std::exchange(m_isAtDoor, false))
        return;
    Q_EMIT coverChanged();
    showStanding();
}

QList<QObject*> DaleksScreen::commandTargets()
{
    if (m_session.isEditing())
        return {m_solutionControls.get()};
    if (m_isAtDoor)
        return {m_door, this};
    if (m_session.replay())
        return {m_replayControls.get(), m_reviewControls.get(), this};
    return {m_moveControls.get(), m_reviewControls.get(), this};
}

bool DaleksScreen::interceptPress()
{
    // A press would edit a board that is not the one in view.
    const bool wasShowingSolution = m_session.solutionWalk() != nullptr;
    m_session.endSolution();
    return wasShowingSolution;
}

daleks::Move DaleksScreen::stepToward(QPointF point) const
{
    return daleks::stepToward(nearestWay(m_canvas.cellAt(point) - m_session.game()->position().doctor()));
}

void DaleksScreen::pressPointer(QPointF point)
{
    if (!m_session.live())
        return;
    const daleks::Board& board = m_session.shownBoard();
    const Cell cell = m_canvas.cellAt(point);
    const bool isOnExit = board.contains(cell) && board.floorAt(cell) == daleks::Floor::Exit;
    const auto wayOut =
        isOnExit && !m_aim.gadget ? m_session.live()->freeWayOut() : std::vector<daleks::Move>();
    for (const daleks::Move step : wayOut)
        m_moveControls->play({step});
    if (wayOut.empty())
        m_moveControls->play({m_aim.moveAlong(stepToward(point))});
}

void DaleksScreen::movePointer(QPointF point)
{
    if (m_session.live() && m_session.shownBoard().contains(m_canvas.cellAt(point)))
        preview(m_aim.moveAlong(stepToward(point)));
    else
        preview(std::nullopt);

    const Cell cell = m_canvas.cellAt(point);
    const daleks::Board& board = m_session.shownBoard();
    const daleks::Floor floor = board.contains(cell) && board[cell] == daleks::Square::Floor
                                    ? board.floorAt(cell)
                                    : daleks::Floor::Plain;
    m_canvas.setToolTip(floor == daleks::Floor::Plain ? QString() : nameOf(floor) + '\n' + ruleOf(floor));
}

void DaleksScreen::setAim(const Aim& aim)
{
    m_aim = aim;
    m_previewed.reset();
    if (aim.gadget && !specOf(*aim.gadget).isAimed)
        m_previewed = useOf(*aim.gadget, {});
    showMarkings();
    showStanding();
}

void DaleksScreen::preview(std::optional<daleks::Move> step)
{
    if (step == m_previewed)
        return;
    m_previewed = step;
    showMarkings();
}

void DaleksScreen::review(Cell cell)
{
    m_reviewed = cell;
    m_canvas.reveal(cell);
    showMarkings();
}

void DaleksScreen::refuse(const QString& reason)
{
    m_canvas.say(reason);
    m_services.audio.play(Sound("common/refuse"));
}

void DaleksScreen::askToEndRun(NewRun wanted)
{
    const daleks::Game& game = *m_session.game();
    const QString question =
        tr("A new game ends your %1 game, which has %2 points on board %3. That score still counts.")
            .arg(titleOf(*game.ruleSet()), grouped(game.position().score))
            .arg(game.boardNumber());
    // The tab may be closed while the question waits for its answer.
    const QPointer<DaleksScreen> stillOpen(this);
    const bool agrees = askToStartAgain(m_canvas.window(), question);
    if (agrees && stillOpen)
        m_session.replaceRun(wanted);
}

daleks::Outcome DaleksScreen::shownOutcome() const
{
    if (!m_session.mode() || m_scene.animation().isPlaying())
        return daleks::Outcome::Playing;
    return m_session.mode()->shown().position.outcome();
}

void DaleksScreen::showPosition()
{
    m_reviewed.reset();
    m_previewed.reset();
    m_aim.gadget.reset();
    m_cards.clear();
    showLook();
    m_scene.showBoard(m_session.shownBoard(), m_session.isEditing());
    m_canvas.say({});
    m_canvas.followExtent();
    if (!m_session.isEditing() && m_canvas.isVisible())
        m_canvas.reveal(m_session.mode()->shown().position.doctor());
    m_services.loop.wake();
    showMarkings();
    showStanding();
    if (m_session.isEditing() || !m_session.run())
        return;
    if (m_session.sequel() == DaleksSession::Sequel::Prize)
        showResult();
    if (m_session.run()->rules().isExpedition() && m_session.game()->position().turns == 0) {
        if (auto card = cardOfNewPieces(*this))
            m_cards.show(std::move(*card));
    }
}

void DaleksScreen::showLook()
{
    const daleks::RuleSet* rules = m_session.isEditing() ? nullptr : m_session.game()->ruleSet();
    const int yard =
        rules && rules->isExpedition() ? 1 + daleks::yardOf(m_session.mode()->shown().boardNumber) : 0;
    m_scene.painter().setLook(static_cast<YardLook>(yard));
}

void DaleksScreen::showResult()
{
    if (m_session.live() && !m_session.isEditing() && shownOutcome() != daleks::Outcome::Playing &&
        !m_cards.isOpen())
        m_cards.show(resultCard(*this));
}

void DaleksScreen::showTurn(const std::vector<daleks::Beat>& beats)
{
    m_reviewed.reset();
    m_previewed.reset();
    m_aim.gadget.reset();
    m_cards.clear();
    showLook();
    m_canvas.say({});
    m_scene.startTurn(beats, m_session.shownBoard());
    if (preferences()[preference::reduceMotion]) {
        // The turn is still heard, but leaves no smoke.
        m_scene.finishTurn();
        frame(0);
        m_scene.showBoard(m_session.shownBoard(), m_session.isEditing());
    }
    m_services.loop.wake();

    if (const SolutionWalk* solution = m_session.solutionWalk()) {
        m_canvas.reveal(solution->position().doctor());
    } else if (m_scene.animation().isPlaying()) {
        showMarkings();
        showStanding();
    } else {
        showEndOfTurn();
    }
}

void DaleksScreen::finishTurn()
{
    if (!m_scene.animation().isPlaying())
        return;
    m_scene.finishTurn();
    showEndOfTurn();
}

void DaleksScreen::showEndOfTurn()
{
    const daleks::Position& position = m_session.mode()->shown().position;
    if (position.outcome() != daleks::Outcome::Playing)
        m_services.audio.play(position.outcome() == daleks::Outcome::Won ? Sound("daleks/won")
                                                                         : Sound("daleks/caught"));
    m_scene.keepInView(position.doctor());
    showMarkings();
    showStanding();
    // The card waits a moment, so that the last crash is seen.
    if (position.outcome() != daleks::Outcome::Playing)
        QTimer::singleShot(550, this, &DaleksScreen::showResult);
}

void DaleksScreen::showMarkings()
{
    const bool isAtRest = m_session.mode() && !m_session.isEditing() && !m_scene.animation().isPlaying();
    m_scene.setMarkings(isAtRest ? markingsOf(*this) : Markings());
}

void DaleksScreen::showStanding()
{
    if (m_session.mode())
        Q_EMIT standingChanged();
    if (const QString now = status(); now != m_announcedStatus) {
        m_announcedStatus = now;
        Q_EMIT statusChanged();
    }
    if (const QString now = keyHints(); now != m_announcedHints) {
        m_announcedHints = now;
        Q_EMIT hintsChanged();
    }
}

void DaleksScreen::tick()
{
    const bool wasPlaying = m_scene.animation().isPlaying();
    m_scene.tick();
    if (m_scene.animation().isPlaying())
        return;
    if (wasPlaying && !m_session.isEditing())
        showEndOfTurn();
    m_session.wait(Animation::tickMs);
}

void DaleksScreen::frame(double /*fraction*/)
{
    for (const Sound sound : m_scene.showFrame())
        m_services.audio.play(sound);
}

} // namespace gridcade::app
