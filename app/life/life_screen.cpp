#include "app/life/life_screen.h"

#include "app/life/life_bar.h"
#include "core/life/soup.h"

#include <QKeyEvent>

namespace gridcade::app {
namespace {

constexpr int classicSpeed = 6;
constexpr int patternSpeed = 4;
constexpr std::int64_t mostTicksPerSecond = 100;
static_assert(LifeScreen::speeds[classicSpeed] == 100, "Classic takes 10 ms a generation");

} // namespace

LifeScreen::LifeScreen(editor::LifeDocument& document, const ScreenContext& context)
    : m_document(document), m_context(context),
      m_painter([&document]() -> const auto& { return document.shownSnapshot(); }),
      m_random(context.seed, {1}), m_running(context.isQuickPlay),
      m_speed(context.isQuickPlay ? classicSpeed : patternSpeed)
{
    m_runner.load(snapshot());
    connect(&document, &editor::Document::changed, this, &LifeScreen::reload);
    connect(&m_runner, &Runner::advanced, this, [this](const life::Snapshot& next) {
        m_document.showGeneration(next);
        show();
    });
    connect(&m_runner, &Runner::failed, this, [this](const QString& cause) {
        setRunning(false);
        m_context.canvas.say(tr("Stopped: %1.").arg(cause));
    });
}

void LifeScreen::reload()
{
    m_runner.load(snapshot());
    show();
}

void LifeScreen::show()
{
    m_context.canvas.refresh();
    Q_EMIT changed();
}

void LifeScreen::setRunning(bool running)
{
    m_running = running;
    m_due = 0;
    m_runner.halt();
    m_context.services.loop.wake();
    Q_EMIT changed();
}

void LifeScreen::step()
{
    if (m_running)
        setRunning(false);
    else if (!m_document.isInGesture())
        m_runner.advance(1, mostTicksPerSecond);
}

void LifeScreen::reset()
{
    m_context.editor.release();
    setRunning(false);
    m_document.showGeneration(m_document.lastEdit());
    reload();
}

void LifeScreen::setSpeed(int speed)
{
    m_speed = std::clamp(speed, 0, static_cast<int>(speeds.size()) - 1);
    m_runner.halt();
    Q_EMIT changed();
}

void LifeScreen::replaceCells(const life::Cells& cells, const QString& name)
{
    m_context.editor.release();
    Level level = m_document.level();
    level.content = life::Snapshot{cells, snapshot().rule};
    m_document.replace(std::move(level), name);
}

void LifeScreen::fillAtRandom()
{
    constexpr std::int64_t reach = 1024;
    if (const Region& selection = m_document.selection(); !selection.isEmpty()) {
        fillWithSoup(selection);
        return;
    }
    const Rect grid = snapshot().rule.grid();
    const bool coversGrid = Rect::around({}, reach).contains(grid);
    const Rect inView = m_context.canvas.camera().visibleCells().intersected(
        Rect::around(m_context.canvas.middleCell(), reach));
    const Rect area = coversGrid ? grid : grid.intersected(inView);
    if (area.isEmpty())
        m_context.canvas.say(tr("None of the grid is in view. Press F to see it."));
    else
        replaceCells(life::withSoup({}, area, m_density, 100, m_random), tr("Random fill"));
}

void LifeScreen::fillWithSoup(const Region& region)
{
    constexpr double mostCells = 1 << 24;
    if (region.area() > mostCells) {
        m_context.canvas.say(tr("The selection is too large to fill at random."));
        return;
    }
    life::Cells cells = snapshot().cells;
    for (const Rect& rect : region.rects())
        cells = life::withSoup(cells, rect, m_density, 100, m_random);
    replaceCells(cells, tr("Random fill"));
}

void LifeScreen::clear()
{
    setRunning(false);
    replaceCells({}, tr("Clear"));
}

QWidget* LifeScreen::makeBar()
{
    return new LifeBar(*this);
}

QString LifeScreen::keyHints() const
{
    return tr("Enter runs and pauses  ·  Space steps  ·  + and − change speed  ·  Drag to draw  ·  "
              "Right-drag or arrows to pan  ·  Wheel to zoom  ·  F fits  ·  F5 brings out the tools");
}

QString LifeScreen::status() const
{
    return tr("Generation %1").arg(snapshot().generation);
}

bool LifeScreen::pressKey(const QKeyEvent& key)
{
    switch (key.key()) {
    case Qt::Key_Return:
    case Qt::Key_Enter: setRunning(!m_running); break;
    case Qt::Key_Space: step(); break;
    case Qt::Key_Plus:
    case Qt::Key_Equal: setSpeed(m_speed + 1); break;
    case Qt::Key_Minus: setSpeed(m_speed - 1); break;
    case Qt::Key_F: m_context.canvas.fit(); break;
    case Qt::Key_BracketLeft: m_context.canvas.zoomBy(0.5); break;
    case Qt::Key_BracketRight: m_context.canvas.zoomBy(2); break;
    default: return false;
    }
    return true;
}

double LifeScreen::ticksPerSecond() const
{
    return static_cast<double>(std::min(speeds[m_speed], mostTicksPerSecond));
}

void LifeScreen::tick()
{
    // The pattern holds still under the brush.
    if (!m_document.isInGesture())
        m_due += std::max<std::int64_t>(speeds[m_speed] / mostTicksPerSecond, 1);
}

void LifeScreen::frame(double /*fraction*/)
{
    if (const std::int64_t due = std::exchange(m_due, 0); due > 0)
        m_runner.advance(due, due + speeds[m_speed] / 10);
}

} // namespace gridcade::app
