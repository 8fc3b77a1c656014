#include "app/life/challenge/challenge_controls.h"

#include "app/life/challenge/win_card.h"
#include "app/life/life_screen.h"
#include "app/model/life/life_words.h"
#include "app/ui/commands/command_group.h"
#include "core/life/analysis/settling.h"
#include "core/life/challenge/judge.h"
#include "core/life/formats/apgcode.h"
#include "editor/life/life_piece.h"

namespace gridcade::app {
namespace {

using Phase = Attempt::Phase;

life::Cells centredOnOrigin(const life::Cells& cells)
{
    return cells.moved(Cell{} - middleOf(cells.bounds().value_or(Rect{}))).value_or(cells);
}

} // namespace

ChallengeControls::ChallengeControls(LifeScreen& screen)
    : m_screen(screen), m_marks(screen.canvas().addItem<ChallengeItem>()),
      m_otherCases(
          screen.canvas().addItem<CellsItem>(QColor(0x5F, 0xE8, 0xD8, 110), CellsItem::Look::Outlines)),
      m_lanes(screen.canvas().addItem<LanesItem>(QColor(0x9A, 0xA8, 0xD0, 170), 0)),
      m_answer(screen.canvas().addItem<CellsItem>(QColor(0xFF, 0xD9, 0x3B), CellsItem::Look::Tiles)),
      m_solution(screen.canvas().addItem<CellsItem>(QColor(0xF0, 0x7C, 0xE8), CellsItem::Look::Outlines)),
      m_underCursor(
          screen.canvas().addItem<CellsItem>(QColor(0xFF, 0xE9, 0x8C, 130), CellsItem::Look::Tiles)),
      m_where(screen.canvas().addItem<RingsItem>())
{
    connect(&screen.canvas(), &Canvas::released, this, &ChallengeControls::release);
    connect(&screen.canvas(), &Canvas::rightClicked, this, [this] {
        if (holdsShape())
            turnShape(turnRight);
    });
    connect(&screen.canvas(), &Canvas::pointerLeft, this, [this] {
        // A shape stays in sight while the pointer goes to the buttons that turn it.
        m_cursor =
            holdsShape() ? std::optional(middleOf(m_attempt->challenge().zones.front())) : std::nullopt;
        showCursor();
    });
}

void ChallengeControls::setAttempt(Attempt* attempt)
{
    if (m_attempt)
        m_attempt->disconnect(this);
    m_attempt = attempt;
    m_stroke.reset();
    m_cursor.reset();
    m_shape.reset();
    for (QGraphicsItem* item : std::initializer_list<QGraphicsItem*>{m_marks, m_otherCases, m_lanes, m_answer,
                                                                     m_solution, m_underCursor, m_where})
        item->setVisible(attempt != nullptr);
    const Level level = m_screen.session().document().levelAsEdited();
    m_screen.painter().setStage(level.challenge
                                    ? placesOf(std::get<life::Snapshot>(level.content), *level.challenge)
                                    : std::vector<Rect>());
    if (!attempt)
        return;
    connect(attempt, &Attempt::changed, this, &ChallengeControls::showAttempt);
    connect(attempt, &Attempt::judged, this, &ChallengeControls::showResult);
    connect(attempt, &Attempt::shownChanged, this, [this] {
        m_screen.canvas().refresh();
        m_screen.showTip();
        Q_EMIT generationChanged();
    });
    m_screen.canvas().setGridShown(true);
    m_screen.canvas().fit();
    showAttempt();
}

void ChallengeControls::showAttempt()
{
    const life::Challenge& challenge = m_attempt->challenge();
    const std::size_t run = m_attempt->runOnShow();
    const bool isDrawing = m_attempt->phase() == Phase::Drawing;
    const life::Cells solution = isDrawing ? challenge.solution.value_or(life::Cells()) : life::Cells();
    const bool ringsSolution = m_attempt->showsWhere() && !m_attempt->showsSolution() && !solution.isEmpty();
    m_marks->setMarks(
        {challenge, m_attempt->runs()[run].goals, m_attempt->statesIn(run), true, m_attempt->takesDrawing()});
    life::Cells inAnyCase;
    for (const life::Case& each : isDrawing ? challenge.cases : std::vector<life::Case>())
        inAnyCase = inAnyCase.combined(each.cells, life::Combine::Or).value_or(inAnyCase);
    m_otherCases->setCells(
        inAnyCase.combined(m_attempt->shown().cells, life::Combine::Without).value_or(inAnyCase));
    // The yellow tiles would hide which state a cell of a table has.
    m_answer->setCells(isDrawing && !m_attempt->shown().rule.file ? m_attempt->answer() : life::Cells());
    m_solution->setCells(m_attempt->showsSolution() ? solution : life::Cells());
    m_where->setPlaces(ringsSolution ? std::vector{*solution.bounds()} : std::vector<Rect>());
    if (m_attempt->phase() != Phase::Won && m_screen.cards().isOpen())
        m_screen.cards().clear();
    showCursor();
    m_screen.showRunning();
    Q_EMIT changed();
    Q_EMIT m_screen.hintsChanged();
}

life::Cells ChallengeControls::handAtCursor() const
{
    const life::Cells hand = holdsShape() ? m_hand : life::Cells::filled({}, 1);
    return m_cursor ? hand.moved(*m_cursor).value_or(life::Cells()) : life::Cells();
}

void ChallengeControls::showCursor()
{
    const bool isDrawing = m_attempt && m_attempt->takesDrawing();
    const bool isShown =
        isDrawing && m_cursor && (holdsShape() || m_attempt->challenge().isInZone(*m_cursor));
    m_underCursor->setCells(isShown ? handAtCursor() : life::Cells());
    showLanes();
}

void ChallengeControls::showLanes()
{
    constexpr life::Population mostSearched = 2000;
    std::vector<life::Lane> lanes;
    if (m_attempt && m_attempt->phase() == Phase::Drawing) {
        life::Snapshot searched = m_attempt->shown();
        life::ObjectSpotter spotter(searched.rule);
        for (const life::Cells& cells :
             {m_attempt->shown().cells, m_otherCases->cells(), m_underCursor->cells()}) {
            searched.cells = cells.population() <= mostSearched ? cells : life::Cells();
            std::ranges::copy(life::lanesOf(spotter.spot(searched, false)), std::back_inserter(lanes));
        }
    }
    m_lanes->setLanes(std::move(lanes));
}

void ChallengeControls::showResult()
{
    const bool isWon = m_attempt->phase() == Phase::Won;
    m_screen.play(isWon ? Sound("life/won") : Sound("life/failed"));
    // The card waits a moment, so that the end of the run is seen.
    QTimer::singleShot(isWon ? 700 : 0, this, [this] {
        if (m_attempt && m_attempt->phase() == Phase::Won && !m_screen.cards().isOpen())
            m_screen.cards().show(winCard(m_screen));
    });
}

void ChallengeControls::press(Cell cell)
{
    if (!m_attempt)
        return;
    m_cursor = cell;
    if (m_attempt->phase() != Phase::Drawing) {
        reset();
    } else if (holdsShape()) {
        const auto added = m_attempt->add(handAtCursor());
        m_screen.acknowledge(added, Sound("life/place"));
        if (added)
            hold(std::nullopt, {});
    } else {
        m_stroke = Stroke{.state = m_attempt->stateAfterClickAt(cell)};
        strokeAt(cell);
    }
}

void ChallengeControls::strokeAt(Cell cell)
{
    const life::Cells before = m_attempt->answer();
    const auto drawn = m_attempt->setCell(cell, m_stroke->state, m_stroke->hasChangedAnswer);
    if (m_attempt->answer() != before) {
        m_stroke->hasChangedAnswer = true;
        m_screen.play(m_stroke->state == 0 ? Sound("life/rub-out") : Sound("life/cell"));
    }
    if (!drawn && !m_stroke->wasRefused) {
        m_stroke->wasRefused = true;
        m_screen.refuse(drawn.error().cause);
    }
}

void ChallengeControls::moveTo(Cell cell)
{
    constexpr std::int64_t longestJump = 1000;
    if (!m_attempt || cell == m_cursor)
        return;
    if (m_stroke && m_cursor && stepsBetween(*m_cursor, cell) <= longestJump) {
        for (Cell on = *m_cursor; on != cell;) {
            on = on + signs(cell - on);
            strokeAt(on);
        }
    }
    m_cursor = cell;
    showCursor();
}

void ChallengeControls::moveCursor(Cell way)
{
    const life::Challenge& challenge = m_attempt->challenge();
    if (!m_cursor || !challenge.isInZone(*m_cursor)) {
        m_cursor = middleOf(challenge.zones.front());
    } else if (challenge.isInZone(*m_cursor + way)) {
        m_cursor = *m_cursor + way;
    } else {
        // At a zone's edge the cursor goes on to the nearest other zone that lies that way.
        std::vector<Cell> ahead;
        for (const Rect& zone : challenge.zones) {
            const Cell nearest{std::clamp(m_cursor->x, zone.left, zone.right),
                               std::clamp(m_cursor->y, zone.top, zone.bottom)};
            if (const Cell toward = signs(nearest - *m_cursor); toward.x * way.x + toward.y * way.y > 0)
                ahead.push_back(nearest);
        }
        if (!ahead.empty())
            m_cursor = std::ranges::min(ahead, {}, [&](Cell cell) { return stepsBetween(cell, *m_cursor); });
    }
    m_screen.canvas().reveal(*m_cursor);
    m_screen.explainer().pointAt(m_cursor);
    showCursor();
}

void ChallengeControls::pressAtCursor()
{
    press(m_cursor.value_or(middleOf(m_attempt->challenge().zones.front())));
    release();
}

void ChallengeControls::nudge(Cell way)
{
    m_screen.acknowledge(m_attempt->moveAnswer(way), Sound("life/nudge"));
}

void ChallengeControls::hold(std::optional<std::size_t> shape, const life::Cells& cells)
{
    m_shape = shape;
    m_hand = centredOnOrigin(cells);
    if (shape && !m_cursor)
        m_cursor = middleOf(m_attempt->challenge().zones.front());
    m_attempt->backToDrawing();
}

void ChallengeControls::takeShape(std::size_t index)
{
    const std::vector<std::string>& shapes = m_attempt->challenge().shapes;
    m_screen.play(Sound("life/take"));
    if (index == m_shape || index >= shapes.size())
        hold(std::nullopt, {});
    else
        hold(index, life::cellsOfApgcode(shapes[index]).value_or(life::Cells()));
}

void ChallengeControls::takeNextShape()
{
    takeShape(m_shape ? *m_shape + 1 : 0);
}

void ChallengeControls::turnShape(Symmetry symmetry)
{
    m_screen.play(symmetry == turnRight ? Sound("life/turn") : Sound("life/flip"));
    if (m_attempt->shown().rule.isHexagonal())
        hold(m_shape, editor::mappedHexagonCells(m_hand, symmetry));
    else
        hold(m_shape, editor::mappedCells(m_hand, symmetry).value_or(m_hand));
}

void ChallengeControls::advanceShape()
{
    const life::Cells next =
        life::advanced({m_hand, editor::withoutGrid(m_attempt->shown().rule)}, 1, false).cells;
    m_screen.play(Sound("life/advance"));
    if (next == m_hand)
        m_screen.canvas().say(tr("This shape never changes."));
    else if (!next.isEmpty())
        hold(m_shape, next);
}

void ChallengeControls::takeHint()
{
    m_screen.play(Sound("life/hint"));
    m_attempt->takeHint();
}

bool ChallengeControls::hasNextChallenge() const
{
    return m_screen.session().nextChallenge().has_value();
}

void ChallengeControls::goToNextChallenge()
{
    if (const auto next = m_screen.session().nextChallenge())
        Q_EMIT m_screen.session().replacementWanted(*next);
}

void ChallengeControls::toggleRunning()
{
    m_screen.play(m_attempt->phase() == Phase::Running ? Sound("life/pause") : Sound("life/run"));
    m_screen.canvas().say({});
    m_stroke.reset();
    m_shape.reset();
    if (m_attempt->phase() == Phase::Drawing || m_attempt->phase() == Phase::Paused)
        m_attempt->run();
    else if (m_attempt->phase() == Phase::Won && !m_screen.cards().isOpen())
        m_screen.cards().show(winCard(m_screen));
    else
        m_attempt->backToDrawing();
}

void ChallengeControls::stop()
{
    hold(std::nullopt, {});
}

void ChallengeControls::step()
{
    m_screen.play(Sound("life/step"));
    m_stroke.reset();
    m_attempt->step();
}

void ChallengeControls::stepBack()
{
    m_screen.play(Sound("life/step-back"));
    m_attempt->stepBack();
}

void ChallengeControls::reset()
{
    m_screen.play(Sound("life/reset"));
    m_attempt->backToDrawing();
}

void ChallengeControls::clear()
{
    m_screen.acknowledge(m_attempt->clear(), Sound("life/clear"));
}

void ChallengeControls::changeSpeed(int by)
{
    m_attempt->changeSpeed(by);
}

void ChallengeControls::tick()
{
    if (m_attempt)
        m_attempt->tick();
}

QString ChallengeControls::keyHints() const
{
    const CommandRegistry& keys = m_screen.commands();
    if (holdsShape())
        return joinHints({tr("Click to put it down"),
                          keys.hint(tr("%1 or a right click turns it"), {"life.turnShape"}),
                          keys.hint(tr("%1 flips it"), {"life.flipShape"}),
                          keys.hint(tr("%1 steps it on to its next phase"), {"life.advanceShape"}),
                          keys.hint(tr("%1 puts it away"), {"life.stop"})});
    if (m_attempt && !m_attempt->takesDrawing())
        return joinHints(
            {m_attempt->isWatched() ? keys.hint(tr("%1 runs or pauses"), {"life.run"})
                                    : keys.hint(tr("%1 goes back to your drawing"), {"life.stop"}),
             keys.hint(tr("%1 steps"), {"life.step"}), keys.hint(tr("%1 steps back"), {"life.stepBack"}),
             keys.hint(tr("%1 and %2 change speed"), {"life.faster", "life.slower"})});
    return joinHints({keys.hint(tr("Click to draw, or use the arrows and %1"), {"life.drawAtCursor"}),
                      keys.hint(tr("%1 runs"), {"life.run"}), keys.hint(tr("%1 steps"), {"life.step"}),
                      keys.hint(tr("%1 and the like move your cells"), {"life.moveAnswerLeft"}),
                      keys.hint(tr("%1 undoes"), {"level.undo"})});
}

QString ChallengeControls::tip() const
{
    if (!m_attempt)
        return {};
    const CommandRegistry& keys = m_screen.commands();
    if (m_attempt->phase() == Phase::Lost)
        return twoSentences(m_attempt->why(),
                            keys.sentence(tr("Click or press %1 to try again."), {"life.run"}));
    if (const QString& player = m_attempt->watchedPlayer(); !player.isEmpty())
        return m_attempt->phase() == Phase::Drawing
                   ? tr("%1 drew the yellow cells. Press Run to see what they do.").arg(player)
                   : QString();
    const bool isUntouched =
        m_attempt->phase() == Phase::Drawing && m_attempt->answer().isEmpty() && !m_attempt->canUndo();
    if (isUntouched && life::statesToDraw(m_attempt->challenge()).size() > 1)
        return tr("Click in the yellow zone to draw, and click again for another state. Then press Run.");
    return isUntouched && !holdsShape() ? tr("Click in the yellow zone to draw cells, and then press Run.")
                                        : QString();
}

void registerChallengeCommands(CommandRegistry& registry)
{
    using Controls = ChallengeControls;
    CommandGroup<Controls> commands(registry,
                                    {Controls::tr("Life"), GameId::Life, CommandScope::Mode::Playing});
    commands.placeIn({Menu::Game, 1});
    commands.add("life.hint", Controls::tr("Take a &hint"), {"H"}, &Controls::takeHint)
        .withIcon("hint")
        .enabledWhen([](Controls& controls) { return controls.attempt()->hasHintLeft(); })
        .oncePerPress();
    commands.add("life.nextChallenge", Controls::tr("&Next challenge"), {"N"}, &Controls::goToNextChallenge)
        .enabledWhen(&Controls::hasNextChallenge)
        .oncePerPress();
    commands
        .add("life.nextCase", Controls::tr("Show the next c&ase"), {"C"},
             [](Controls& controls) {
                 Attempt& attempt = *controls.attempt();
                 attempt.showRun((attempt.runOnShow() + 1) % attempt.runs().size());
             })
        .enabledWhen([](Controls& controls) { return controls.attempt()->runs().size() > 1; });

    commands.placeIn({Menu::Game, 1, Controls::tr("&Drawing")});
    commands
        .add("life.drawAtCursor", Controls::tr("Draw or erase at the cursor"), {"D"},
             &Controls::pressAtCursor)
        .oncePerPress();
    // These are in the order of fourWays.
    const std::array<QString, 4> arrows{"Up", "Right", "Down", "Left"};
    const std::array ways{Controls::tr("up"), Controls::tr("right"), Controls::tr("down"),
                          Controls::tr("left")};
    for (std::size_t way = 0; way < fourWays.size(); ++way)
        commands.add("life.cursor" + arrows[way], Controls::tr("Move the cursor %1").arg(ways[way]),
                     {arrows[way]}, [way](Controls& controls) { controls.moveCursor(fourWays[way]); });
    for (std::size_t way = 0; way < fourWays.size(); ++way)
        commands.add("life.moveAnswer" + arrows[way], Controls::tr("Move all your cells %1").arg(ways[way]),
                     {"Shift+" + arrows[way]}, [way](Controls& controls) { controls.nudge(fourWays[way]); });

    commands.add("life.nextShape", Controls::tr("Take the next shape"), {"S"}, &Controls::takeNextShape)
        .enabledWhen([](Controls& controls) { return !controls.attempt()->challenge().shapes.empty(); });
    const QString noShape = Controls::tr("Take a shape from the panel first.");
    commands
        .add("life.turnShape", Controls::tr("Turn the shape"), {"Z"},
             [](Controls& controls) { controls.turnShape(turnRight); })
        .withIcon("rotate")
        .enabledWhen(&Controls::holdsShape, noShape);
    commands
        .add("life.flipShape", Controls::tr("Flip the shape"), {"X"},
             [](Controls& controls) { controls.turnShape(flipAcross(false)); })
        .withIcon("flip")
        .enabledWhen(&Controls::holdsShape, noShape);
    commands
        .add("life.advanceShape", Controls::tr("Step the shape on a generation"), {"A"},
             &Controls::advanceShape)
        .withIcon("step")
        .enabledWhen(&Controls::holdsShape, noShape);
}

} // namespace gridcade::app
