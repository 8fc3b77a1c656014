#include "app/life/life_screen.h"

#include "app/life/words.h"
#include "app/ui/widgets.h"
#include "core/life/analysis/object_at.h"

namespace gridcade::app {

void LifeScreen::show()
{
    m_painter.traces = m_peek ? life::Traces() : m_playhead.traces();
    // Moving the view by hand ends following.
    m_isFollowing = m_isFollowing && canvas().isFitted();
    if (m_isFollowing && !m_document.isInGesture())
        canvas().fit();
    if (m_painter.tag && !isRunning())
        nameWhatIsPointedAt();
    else if (editor().cursor() && !m_naming.isActive())
        m_naming.start();
    if (const auto& goal = m_playhead.goal(); !m_peek)
        canvas().setTip(goal && m_playhead.isSlowToArrive()
                            ? tr("On the way to generation %1. Esc stops.").arg(grouped(*goal))
                            : QString());
    canvas().refresh();
    m_context.services.loop.wake();
    Q_EMIT changed();
}

void LifeScreen::followPreferences()
{
    const auto colours = static_cast<LifeColours>(
        std::clamp(preferences()[preference::lifeColours], 0, static_cast<int>(LifeColours::History)));
    m_painter.colours = colours;
    m_playhead.setTracing(colours == LifeColours::Age || colours == LifeColours::History);
    canvas().refresh();
}

void LifeScreen::setFollowing(bool following)
{
    m_isFollowing = following;
    if (following)
        canvas().fit();
    canvas().say(following ? tr("Following the pattern. T or a move of the view stops that.") : QString());
    Q_EMIT changed();
}

void LifeScreen::nameWhatIsPointedAt()
{
    const auto& cell = editor().cursor();
    const auto object = cell && !editor().isBusy() ? life::objectAt(onBoard(), *cell) : std::nullopt;
    if (!object && !m_painter.tag)
        return;
    m_painter.tag =
        object ? std::optional(LifePainter::Tag{object->bounds, capitalised(object->name)}) : std::nullopt;
    canvas().refresh();
}

void LifeScreen::peek(const life::Snapshot& snapshot, std::vector<Rect> marks)
{
    m_playhead.setRunning(false);
    if (!m_peek)
        m_cameraBefore = canvas().isFitted() ? std::nullopt : std::optional(canvas().camera());
    m_peek = snapshot;
    m_painter.marks = std::move(marks);
    canvas().setTip(
        tr("A look at generation %1. Click or press Esc to return.").arg(grouped(snapshot.generation)));
    canvas().fit();
    show();
}

bool LifeScreen::endPeek()
{
    if (!std::exchange(m_peek, std::nullopt))
        return false;
    m_painter.marks.clear();
    canvas().setTip({});
    if (m_cameraBefore)
        canvas().lookAs(*m_cameraBefore);
    else
        canvas().fit();
    Q_EMIT peekEnded();
    show();
    return true;
}

} // namespace gridcade::app
