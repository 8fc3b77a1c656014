#include "app/life/life_screen.h"

#include "app/life/lab/laboratory.h"
#include "app/life/life_bar.h"
#include "app/life/time_bar.h"
#include "app/model/life/life_words.h"
#include "app/ui/widgets.h"
#include "editor/panels/focus.h"

namespace gridcade::app {
namespace {

/// The second sentence may be a hint that is empty, because its command has no key.
QString twoSentences(const QString& first, const QString& second)
{
    return second.isEmpty() ? first : first + ' ' + second;
}

} // namespace

LifeScreen::LifeScreen(LifeSession& session, const ScreenContext& context)
    : m_session(session), m_context(context), m_painter([this]() -> const auto& { return onBoard(); }),
      m_peek(context.canvas, m_painter), m_follower(context.canvas, session),
      m_namer(context.canvas, context.editor, [this]() -> const auto& { return onBoard(); })
{
    connect(&session, &LifeSession::patternChanged, this, &LifeScreen::showPattern);
    connect(&session, &LifeSession::generationChanged, this, &Screen::statusChanged);
    connect(&session, &LifeSession::runningChanged, this, &LifeScreen::showRunning);
    connect(&session, &LifeSession::coloursChanged, this, &LifeScreen::showColours);
    connect(&session, &LifeSession::runFailed, this,
            [this](const QString& cause) { refuse(tr("Stopped: %1.").arg(cause)); });
    connect(&commands(), &CommandRegistry::keysChanged, this, &LifeScreen::showTip);

    connect(&m_peek, &Peek::begun, this, [this] {
        m_session.setRunning(false);
        showPattern();
    });
    connect(&m_peek, &Peek::ended, this, &LifeScreen::showPattern);
    connect(&session.document(), &editor::Document::changed, &m_peek, &Peek::end);
    connect(&session.document(), &editor::Document::shownChanged, this, [this] {
        if (editor().isPasting())
            m_peek.end();
    });
    showColours();
}

const life::Snapshot& LifeScreen::onBoard() const
{
    return m_peek.isActive() ? m_peek.snapshot() : m_session.document().shownSnapshot();
}

void LifeScreen::showPattern()
{
    m_painter.traces = m_peek.isActive() ? life::Traces() : m_session.playhead().traces();
    m_namer.followPattern(m_session.isRunning());
    showTip();
    canvas().refresh();
}

void LifeScreen::showRunning()
{
    showTip();
    m_context.services.loop.wake();
}

void LifeScreen::showColours()
{
    m_painter.colours = m_session.colours();
    m_peek.rings().setColours(m_session.colours());
    m_namer.tag().setColours(m_session.colours());
    canvas().refresh();
}

void LifeScreen::showTip()
{
    const Playhead& playhead = m_session.playhead();
    QString tip;
    if (m_peek.isActive()) {
        const QString byKey = commands().sentence(tr("Click or press %1 to return."), {"life.stop"});
        tip = twoSentences(tr("A look at generation %1.").arg(grouped(m_peek.snapshot().generation)),
                           byKey.isEmpty() ? tr("Click to return.") : byKey);
    } else if (playhead.isSlowToArrive()) {
        tip = twoSentences(tr("On the way to generation %1.").arg(grouped(playhead.destination())),
                           commands().sentence(tr("%1 stops."), {"life.stop"}));
    }
    canvas().setTip(tip);
}

void LifeScreen::click()
{
    m_context.services.audio.play("click");
}

void LifeScreen::refuse(const QString& reason)
{
    m_context.services.audio.play("refuse");
    canvas().say(reason);
}

void LifeScreen::acknowledge(const Result<void>& outcome)
{
    if (outcome)
        click();
    else
        refuse(outcome.error().cause);
}

void LifeScreen::toggleRunning()
{
    click();
    m_peek.end();
    m_session.setRunning(!m_session.isRunning());
}

void LifeScreen::stop()
{
    m_peek.end();
    m_session.setRunning(false);
}

void LifeScreen::step(std::int64_t generations)
{
    click();
    m_peek.end();
    m_session.step(generations);
}

void LifeScreen::stepBack()
{
    m_peek.end();
    acknowledge(m_session.stepBack());
}

void LifeScreen::goTo(std::int64_t generation)
{
    m_peek.end();
    m_session.goTo(generation);
}

void LifeScreen::reset()
{
    click();
    editor().release();
    m_peek.end();
    m_session.reset();
}

void LifeScreen::fillAtRandom()
{
    editor().release();
    auto filled = m_session.fillAtRandom(canvas().camera().visibleCells(), canvas().middleCell());
    // Without a selection, a fill is refused only if the grid is out of view.
    if (!filled && m_session.document().selection().isEmpty())
        filled = fail(
            twoSentences(filled.error().cause, commands().sentence(tr("Press %1 to see it."), {"life.fit"})));
    acknowledge(filled);
}

void LifeScreen::clear()
{
    editor().release();
    m_peek.end();
    acknowledge(m_session.clear());
}

Result<void> LifeScreen::setRule(const QString& text)
{
    const auto rule = m_session.readRule(text);
    if (!rule)
        return fail(asSentence(rule.error().cause));
    editor().cancel();
    const QString loss = m_session.setRule(*rule);
    canvas().say(loss.isEmpty() ? QString() : tr("%1 Undo brings them back.").arg(loss));
    return {};
}

void LifeScreen::toggleFollowing()
{
    m_follower.setFollowing(!m_follower.isFollowing());
    if (m_follower.isFollowing())
        canvas().say(
            twoSentences(tr("Following the pattern."),
                         commands().sentence(tr("%1 or a move of the view stops that."), {"life.follow"})));
    else
        canvas().say({});
}

bool LifeScreen::pickUp(const Level& level)
{
    const auto cutting = m_session.cuttingOf(level);
    if (cutting)
        editor().paste(*cutting);
    else
        refuse(cutting.error().cause);
    return cutting.has_value();
}

void LifeScreen::takeBackFocusFrom(QWidget& panel)
{
    editor::leaveByEscape(panel, [this] {
        m_peek.end();
        focusBoard();
    });
}

QWidget* LifeScreen::makeBar()
{
    return new LifeBar(*this);
}

QWidget* LifeScreen::makePanel()
{
    m_laboratory = new Laboratory(*this);
    return m_laboratory;
}

QWidget* LifeScreen::makeFooter()
{
    return new TimeBar(*this);
}

QString LifeScreen::keyHints() const
{
    const CommandRegistry& keys = commands();
    return joinHints(
        {keys.hint(tr("%1 runs"), {"life.run"}), keys.hint(tr("%1 steps"), {"life.step"}),
         keys.hint(tr("%1 steps back"), {"life.stepBack"}),
         keys.hint(tr("%1 and %2 change speed"), {"life.faster", "life.slower"}), tr("Drag to draw"),
         tr("Right-drag pans"), tr("Wheel zooms"), keys.hint(tr("%1 fits"), {"life.fit"}),
         keys.hint(tr("%1 brings out the tools"), {"level.switchMode"}), tr("Shift+Tab leaves the board")});
}

QString LifeScreen::status() const
{
    return tr("Generation %1").arg(m_session.snapshot().generation);
}

QList<QObject*> LifeScreen::commandTargets()
{
    QList<QObject*> targets{this};
    if (m_laboratory)
        targets << m_laboratory->commandTargets();
    return targets;
}

bool LifeScreen::interceptPress()
{
    const bool wasPeeking = m_peek.isActive();
    m_peek.end();
    return wasPeeking;
}

} // namespace gridcade::app
