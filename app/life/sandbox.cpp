#include "app/life/sandbox.h"

#include "app/life/life_screen.h"
#include "app/model/life/life_words.h"
#include "app/ui/widgets.h"
#include "core/life/formats/rle_file.h"

#include <QClipboard>
#include <QGuiApplication>

namespace gridcade::app {

Sandbox::Sandbox(LifeScreen& screen)
    : m_screen(screen), m_session(screen.session()), m_peek(screen.canvas(), screen.painter()),
      m_follower(screen.canvas(), m_session),
      m_namer(screen.canvas(), screen.editor(), [this]() -> const auto& { return onBoard(); }),
      m_tour(screen.canvas(), m_session), m_aids(screen)
{
    connect(&m_session, &LifeSession::patternChanged, this, &Sandbox::showPattern);
    connect(&m_session, &LifeSession::runningChanged, &screen, &LifeScreen::showRunning);
    connect(&m_session, &LifeSession::coloursChanged, this, &Sandbox::showColours);
    connect(&m_session, &LifeSession::runFailed, this,
            [this](const QString& cause) { m_screen.refuse(tr("Stopped: %1.").arg(cause)); });
    connect(&m_aids, &WorkbenchAids::tipChanged, &screen, &LifeScreen::showTip);

    connect(&m_peek, &Peek::begun, this, [this] {
        m_session.setRunning(false);
        showPattern();
    });
    connect(&m_peek, &Peek::ended, this, &Sandbox::showPattern);
    connect(&m_session.document(), &editor::Document::changed, &m_peek, &Peek::end);
    connect(&m_session.document(), &editor::Document::shownChanged, this, [this] {
        if (m_screen.editor().isPasting())
            m_peek.end();
    });
    showColours();
}

const life::Snapshot& Sandbox::onBoard() const
{
    return m_peek.isActive() ? m_peek.snapshot() : m_session.document().shownSnapshot();
}

void Sandbox::showPattern()
{
    m_screen.painter().traces = m_peek.isActive() ? life::Traces() : m_session.playhead().traces();
    m_namer.followPattern(m_session.isRunning());
    m_tour.followPattern();
    m_screen.showTip();
    m_screen.canvas().refresh();
}

void Sandbox::showColours()
{
    m_screen.painter().colours = m_session.colours();
    m_peek.rings().setColours(m_session.colours());
    m_namer.tag().setColours(m_session.colours());
    m_screen.canvas().refresh();
}

QString Sandbox::tip() const
{
    const CommandRegistry& keys = m_screen.commands();
    const Playhead& playhead = m_session.playhead();
    if (m_peek.isActive()) {
        const QString byKey = keys.sentence(tr("Click or press %1 to return."), {"life.stop"});
        return twoSentences(tr("A look at generation %1.").arg(grouped(m_peek.snapshot().generation)),
                            byKey.isEmpty() ? tr("Click to return.") : byKey);
    }
    if (playhead.isSlowToArrive())
        return twoSentences(tr("On the way to generation %1.").arg(grouped(playhead.destination())),
                            keys.sentence(tr("%1 stops."), {"life.stop"}));
    const QString aid = m_aids.tip();
    return aid.isEmpty() ? m_tour.caption() : aid;
}

QString Sandbox::keyHints() const
{
    const CommandRegistry& keys = m_screen.commands();
    return joinHints({keys.hint(tr("%1 runs"), {"life.run"}), keys.hint(tr("%1 steps"), {"life.step"}),
                      keys.hint(tr("%1 steps back"), {"life.stepBack"}), tr("Drag to draw"),
                      tr("Right-drag pans"), tr("Wheel zooms"),
                      keys.hint(tr("%1 brings out the tools"), {"level.switchMode"}),
                      tr("Shift+Tab leaves the board")});
}

void Sandbox::toggleRunning()
{
    m_screen.play(m_session.isRunning() ? Sound("life/pause") : Sound("life/run"));
    m_peek.end();
    m_session.setRunning(!m_session.isRunning());
}

void Sandbox::stop()
{
    m_peek.end();
    m_session.setRunning(false);
}

void Sandbox::step(std::int64_t generations)
{
    m_screen.play(Sound("life/step"));
    m_peek.end();
    m_session.step(generations);
}

void Sandbox::stepBack()
{
    m_peek.end();
    m_screen.acknowledge(m_session.stepBack(), Sound("life/step-back"));
}

void Sandbox::goTo(std::int64_t generation)
{
    m_peek.end();
    m_session.goTo(generation);
}

void Sandbox::reset()
{
    m_screen.play(Sound("life/reset"));
    m_screen.editor().release();
    m_peek.end();
    m_session.reset();
}

void Sandbox::changeSpeed(int by)
{
    m_screen.play(by > 0 ? Sound("life/faster") : Sound("life/slower"));
    m_session.playhead().setSpeed(m_session.playhead().speed() + by);
}

void Sandbox::fillAtRandom()
{
    m_screen.editor().release();
    const Canvas& canvas = m_screen.canvas();
    auto filled = m_session.fillAtRandom(canvas.camera().visibleCells(), canvas.middleCell());
    // Without a selection, a fill is refused only if the grid is out of view.
    if (!filled && m_session.document().selection().isEmpty())
        filled = fail(twoSentences(filled.error().cause,
                                   m_screen.commands().sentence(tr("Press %1 to see it."), {"life.fit"})));
    m_screen.acknowledge(filled, Sound("life/soup"));
}

void Sandbox::clear()
{
    m_screen.editor().release();
    m_peek.end();
    m_screen.acknowledge(m_session.clear(), Sound("life/clear"));
}

Result<void> Sandbox::setRule(const QString& text)
{
    const auto rule = m_session.readRule(text);
    if (!rule)
        return fail(asSentence(rule.error().cause));
    m_screen.editor().cancel();
    const QString loss = m_session.setRule(*rule);
    m_screen.canvas().say(loss.isEmpty() ? QString() : tr("%1 Undo brings them back.").arg(loss));
    return {};
}

void Sandbox::toggleFollowing()
{
    m_follower.setFollowing(!m_follower.isFollowing());
    const QString howToStop =
        m_screen.commands().sentence(tr("%1 or a move of the view stops that."), {"life.follow"});
    m_screen.canvas().say(m_follower.isFollowing() ? twoSentences(tr("Following the pattern."), howToStop)
                                                   : QString());
}

bool Sandbox::pickUp(const Level& level)
{
    const auto cutting = m_session.cuttingOf(level);
    if (cutting)
        m_screen.editor().paste(*cutting);
    else
        m_screen.refuse(cutting.error().cause);
    return cutting.has_value();
}

void Sandbox::copyForForum()
{
    constexpr life::Population mostPosted = 1'000'000;
    const editor::LifeDocument& document = m_session.document();
    const bool isWhole = document.selection().isEmpty();
    const life::Snapshot pattern = isWhole ? document.lastEdit() : selectionOrPattern(document);
    if (pattern.cells.isEmpty() || pattern.cells.population() > mostPosted) {
        m_screen.refuse(pattern.cells.isEmpty()
                            ? tr("There are no cells to copy.")
                            : tr("That is too large for a post. Save it, and attach the file."));
        return;
    }
    QGuiApplication::clipboard()->setText(
        life::writeForumPost({pattern, document.level().credits}).value_or(QByteArray()));
    m_screen.canvas().say(isWhole
                              ? tr("Your drawing and its notes are on the clipboard, ready for a post.")
                              : tr("The selection and the notes are on the clipboard, ready for a post."));
}

} // namespace gridcade::app
