#include "app/life/life_screen.h"

#include "app/life/life_bar.h"
#include "app/ui/widgets.h"
#include "core/life/soup.h"
#include "editor/shortcut.h"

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
      m_painter([&document]() -> const auto& { return document.snapshot(); }),
      m_pencil(document, context.canvas), m_random(context.seed, {1}), m_running(context.isQuickPlay),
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
    m_pencil.release();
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
    m_pencil.release();
    Level level = m_document.level();
    level.content = life::Snapshot{cells, snapshot().rule};
    m_document.replace(std::move(level), name);
}

void LifeScreen::fillAtRandom()
{
    constexpr std::int64_t reach = 1024;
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

void LifeScreen::clear()
{
    setRunning(false);
    replaceCells({}, tr("Clear"));
}

QWidget* LifeScreen::makeBar()
{
    return new LifeBar(*this);
}

QWidget* LifeScreen::makeEditorBar()
{
    QLabel* note = plainLabel({}, "quiet");
    QPushButton* back = textButton("reset", tr("Back to the last edit (Ctrl+R)"));
    editor::setInstantShortcut(back, Qt::CTRL | Qt::Key_R);
    connect(back, &QPushButton::clicked, this, &LifeScreen::reset);
    auto* bar = new QWidget;
    rowOf({note, back}, bar);
    connect(this, &Screen::changed, bar, [this, bar, note] {
        note->setText(tr("The pattern has run to generation %1.").arg(grouped(snapshot().generation)));
        bar->setVisible(snapshot().generation != m_document.lastEdit().generation);
    });
    return bar;
}

QString LifeScreen::keyHints() const
{
    return tr("Enter runs and pauses  ·  Space steps  ·  + and − change speed  ·  Drag to draw  ·  "
              "Right-drag or arrows to pan  ·  Wheel to zoom  ·  F fits");
}

QString LifeScreen::status() const
{
    return tr("Generation %1").arg(snapshot().generation);
}

void LifeScreen::setEditing(bool editing)
{
    m_pencil.release();
    if (editing)
        setRunning(false);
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

void LifeScreen::pressPointer(QPointF point)
{
    const Cell cell = m_context.canvas.cellAt(point);
    m_pencil.setTool(snapshot().cells.isAlive(cell) ? editor::Tool::Eraser : editor::Tool::Brush);
    m_pencil.press(cell);
}

double LifeScreen::ticksPerSecond() const
{
    return static_cast<double>(std::min(speeds[m_speed], mostTicksPerSecond));
}

void LifeScreen::tick()
{
    // The pattern holds still under the pencil.
    if (!m_document.isInGesture())
        m_due += std::max<std::int64_t>(speeds[m_speed] / mostTicksPerSecond, 1);
}

void LifeScreen::frame(double /*fraction*/)
{
    if (const std::int64_t due = std::exchange(m_due, 0); due > 0)
        m_runner.advance(due, due + speeds[m_speed] / 10);
}

} // namespace gridcade::app
