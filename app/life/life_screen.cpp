#include "app/life/life_screen.h"

#include "app/life/lab/lab.h"
#include "app/life/life_bar.h"
#include "app/life/time_bar.h"
#include "core/life/soup.h"
#include "editor/panels/focus.h"

#include <QKeyEvent>
#include <QTabWidget>

namespace gridcade::app {
namespace {

constexpr int classicSpeed = 6;
constexpr int patternSpeed = 4;

static_assert(Playhead::rates[classicSpeed] == 100, "Classic takes 10 ms a generation");

} // namespace

LifeScreen::LifeScreen(editor::LifeDocument& document, const ScreenContext& context)
    : m_document(document), m_context(context), m_painter([this]() -> const auto& { return onBoard(); }),
      m_playhead(document), m_random(context.seed, {1})
{
    m_playhead.setSpeed(context.isQuickPlay ? classicSpeed : patternSpeed);
    m_playhead.setRunning(context.isQuickPlay);
    connect(&m_playhead, &Playhead::changed, this, &LifeScreen::show);
    connect(&m_playhead, &Playhead::stopped, this,
            [this](const QString& cause) { refuse(tr("Stopped: %1.").arg(cause)); });
    connect(&document, &editor::Document::changed, this, &LifeScreen::endPeek);
    connect(&document, &editor::Document::changed, this, [this] {
        // A fitted view fits again at any change of size, and would slide from under the stroke.
        if (!m_isFollowing && !snapshot().rule.isFinite())
            canvas().holdStill();
    });
    connect(&document, &editor::Document::shownChanged, this, [this] {
        if (editor().isPasting())
            endPeek();
    });
    connect(&preferences(), &Preferences::changed, this, &LifeScreen::followPreferences);
    followPreferences();

    // A name waits for the pointer to rest, so that drawing and sweeping over the board show none.
    m_naming.setSingleShot(true);
    m_naming.setInterval(150);
    connect(&m_naming, &QTimer::timeout, this, &LifeScreen::nameWhatIsPointedAt);
    connect(&editor(), &editor::Controller::cursorChanged, &m_naming, qOverload<>(&QTimer::start));
}

life::Snapshot LifeScreen::subject() const
{
    life::Snapshot subject = snapshot();
    if (!m_document.selection().isEmpty())
        subject.cells = m_document.selectedCells();
    return subject;
}

void LifeScreen::setRunning(bool running)
{
    endPeek();
    m_playhead.setRunning(running);
}

void LifeScreen::toggleRunning()
{
    click();
    setRunning(!isRunning());
}

void LifeScreen::goTo(std::int64_t generation)
{
    endPeek();
    m_playhead.goTo(generation);
}

void LifeScreen::step(std::int64_t generations)
{
    click();
    endPeek();
    if (m_playhead.isRunning())
        m_playhead.setRunning(false);
    else
        m_playhead.goBy(generations);
}

void LifeScreen::stepBack()
{
    if (m_playhead.goal().value_or(snapshot().generation) == m_playhead.timeline().first())
        refuse(tr("Nothing is known before this generation."));
    else
        click();
    endPeek();
    m_playhead.goBy(-1);
}

void LifeScreen::reset()
{
    click();
    editor().release();
    endPeek();
    m_playhead.returnTo(m_document.lastEdit());
}

void LifeScreen::setRule(const life::Rule& rule)
{
    editor().cancel();
    Level level = m_document.level();
    const QString loss = editor::LifeDocument::setRule(level, rule);
    m_document.replace(std::move(level), tr("Rule"));
    canvas().say(loss.isEmpty() ? loss : tr("%1 Undo brings them back.").arg(loss));
}

void LifeScreen::click()
{
    m_context.services.audio.play("click");
}

void LifeScreen::refuse(const QString& why)
{
    m_context.services.audio.play("refuse");
    canvas().say(why);
}

void LifeScreen::takeBackFocusFrom(QWidget& panel)
{
    editor::leaveByEscape(panel, [this] {
        endPeek();
        focusBoard();
    });
}

bool LifeScreen::pickUp(const Level& level)
{
    const Region shape = level.game() == GameId::Life ? m_document.contentOf(level) : Region();
    if (shape.isEmpty())
        refuse(tr("There are no cells in it to place."));
    else
        editor().paste({level, shape});
    return !shape.isEmpty();
}

void LifeScreen::showLab(QWidget* page)
{
    for (QWidget* widget = page; widget; widget = widget->parentWidget()) {
        if (auto* tabs = qobject_cast<QTabWidget*>(widget); tabs && tabs->indexOf(page) >= 0)
            tabs->setCurrentWidget(page);
    }
    Q_EMIT panelWanted();
}

void LifeScreen::replaceCells(const life::Cells& cells, const QString& name)
{
    click();
    editor().release();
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
    const Rect inView =
        canvas().camera().visibleCells().intersected(Rect::around(canvas().middleCell(), reach));
    const Rect area = coversGrid ? grid : grid.intersected(inView);
    if (area.isEmpty())
        refuse(tr("None of the grid is in view. Press F to see it."));
    else
        replaceCells(life::withSoup({}, area, m_density, 100, m_random), tr("Random fill"));
}

void LifeScreen::fillWithSoup(const Region& region)
{
    constexpr double mostCells = 1 << 24;
    if (region.area() > mostCells) {
        refuse(tr("The selection is too large to fill at random."));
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
    if (snapshot().cells.isEmpty() && snapshot().generation == 0)
        refuse(tr("It is clear already."));
    else
        replaceCells({}, tr("Clear"));
}

QWidget* LifeScreen::makeBar()
{
    return new LifeBar(*this);
}

QWidget* LifeScreen::makePanel()
{
    return makeLab(*this);
}

QWidget* LifeScreen::makeFooter()
{
    return new TimeBar(*this);
}

QString LifeScreen::keyHints() const
{
    return tr(
        "Enter runs  ·  Space steps  ·  Backspace steps back  ·  + and − change speed  ·  Drag to draw  ·  "
        "Right-drag pans  ·  Wheel zooms  ·  F fits  ·  F5 brings out the tools  ·  Shift+Tab leaves the "
        "board");
}

QString LifeScreen::status() const
{
    return tr("Generation %1").arg(snapshot().generation);
}

bool LifeScreen::pressKey(const QKeyEvent& key)
{
    switch (key.key()) {
    case Qt::Key_Return:
    case Qt::Key_Enter: toggleRunning(); break;
    case Qt::Key_Space: step(); break;
    case Qt::Key_Tab: step(m_playhead.stride()); break;
    case Qt::Key_Backspace: stepBack(); break;
    case Qt::Key_Plus:
    case Qt::Key_Equal: m_playhead.setSpeed(m_playhead.speed() + 1); break;
    case Qt::Key_Minus: m_playhead.setSpeed(m_playhead.speed() - 1); break;
    case Qt::Key_T: setFollowing(!m_isFollowing); break;
    case Qt::Key_Escape:
        if (!isRunning())
            return endPeek();
        setRunning(false);
        break;
    case Qt::Key_F: canvas().fit(); break;
    case Qt::Key_BracketLeft: canvas().zoomBy(0.5); break;
    case Qt::Key_BracketRight: canvas().zoomBy(2); break;
    default: return false;
    }
    return true;
}

} // namespace gridcade::app
