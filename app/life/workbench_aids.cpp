#include "app/life/workbench_aids.h"

#include "app/life/life_screen.h"
#include "app/model/life/life_words.h"

namespace gridcade::app {
namespace {

constexpr QColor ghostColour(0xF0, 0x7C, 0xE8);
constexpr QColor ghostWash(0xF0, 0x7C, 0xE8, 44);
constexpr QColor markColour(0xFF, 0xB0, 0x2E);
constexpr QColor laneColour(0x9A, 0xA8, 0xD0, 150);
constexpr int markedLaneLength = 12;

} // namespace

WorkbenchAids::WorkbenchAids(LifeScreen& screen)
    : m_screen(screen), m_foresight(screen.editor()),
      m_rulerTool([this](Cell from, Cell to) { measure(from, to); }),
      m_path(screen.canvas().addItem<CellsItem>(ghostWash, CellsItem::Look::Wash)),
      m_end(screen.canvas().addItem<CellsItem>(ghostColour, CellsItem::Look::Outlines)),
      m_marks(screen.canvas().addItem<CellsItem>(markColour, CellsItem::Look::Outlines)),
      m_lanes(screen.canvas().addItem<LanesItem>(laneColour, 0)),
      m_ghostLanes(screen.canvas().addItem<LanesItem>(ghostColour, 0)),
      m_markedLanes(screen.canvas().addItem<LanesItem>(markColour, markedLaneLength)),
      m_ruler(screen.canvas().addItem<RulerItem>())
{
    editor::Controller& editor = screen.editor();
    editor.setOwnTools({&m_rulerTool});
    connect(&editor, &editor::Controller::toolChanged, this, [this, &editor] {
        if (&editor.tool() == &m_rulerTool)
            return;
        m_ruler->hide();
        m_distance.clear();
        Q_EMIT tipChanged();
    });

    const LifeSession& session = screen.session();
    m_foresight.setRunning(session.isRunning());
    connect(&session, &LifeSession::runningChanged, this,
            [this, &session] { m_foresight.setRunning(session.isRunning()); });
    // The last frames of a run arrive after it has been stopped.
    connect(&session, &LifeSession::generationChanged, this,
            [this, &session] { m_foresight.setRunning(session.isRunning()); });
    connect(&m_foresight, &Foresight::ghostChanged, this, &WorkbenchAids::showGhost);
    connect(&m_foresight, &Foresight::verdictChanged, this, &WorkbenchAids::tipChanged);
    connect(&screen.canvas(), &Canvas::rightClicked, this, [this, &editor] {
        if (editor.pieceInHand())
            findPlace(1);
    });
}

void WorkbenchAids::findPlace(int step)
{
    m_screen.session().setRunning(false);
    if (!m_foresight.canFindPlace())
        m_screen.refuse(tr("A place is found only for a small piece that is pasted with Or."));
    else if (!m_foresight.isSearching())
        m_foresight.findPlace(step);
}

void WorkbenchAids::showGhost()
{
    m_path->setCells(m_foresight.ghost().path);
    m_end->setCells(m_foresight.ghost().end);
    m_marks->setCells(m_foresight.marks());
    m_lanes->setLanes(m_foresight.lanes());
    m_ghostLanes->setLanes(m_foresight.ghost().lanes);
    m_markedLanes->setLanes(m_foresight.markedLanes());
}

void WorkbenchAids::measure(Cell from, Cell to)
{
    m_ruler->showBetween(from, to);
    m_distance = editor::describeDistance(from, to);
    Q_EMIT tipChanged();
}

QString WorkbenchAids::tip() const
{
    const QString& verdict = m_foresight.verdict();
    if (verdict.isEmpty())
        return m_distance;
    if (m_foresight.isSearching() || !m_foresight.canFindPlace())
        return verdict;
    const QString advice = m_foresight.offersPlace()
                               ? tr("Click to take it. Right-click or %1 shows the next.")
                               : tr("Right-click or %1 finds a place nearby.");
    return (verdict + '\n' + m_screen.commands().sentence(advice, {"life.findPlace"})).trimmed();
}

} // namespace gridcade::app
