#include "app/model/life/foresight.h"

#include "app/model/life/cancellable.h"
#include "app/model/life/life_words.h"
#include "core/life/analysis/settling.h"
#include "editor/life/life_piece.h"

namespace gridcade::app {
namespace {

constexpr life::Population largestForeseenPattern = 200'000;
constexpr life::Population largestForeseenPiece = 20'000;

} // namespace

Foresight::Foresight(editor::Controller& controller)
    : m_controller(controller), m_document(static_cast<editor::LifeDocument&>(controller.document()))
{
    // The verdict waits for the pointer to rest, so that it takes no time from the ghost.
    m_rest.setSingleShot(true);
    m_rest.setInterval(80);
    connect(&m_rest, &QTimer::timeout, this, &Foresight::computeVerdict);
    connect(&m_document, &editor::Document::shownChanged, this, &Foresight::follow);
    connect(&m_document, &editor::Document::changed, this, &Foresight::follow);
}

void Foresight::setRunning(bool running)
{
    m_isRunning = running;
    follow();
}

void Foresight::follow()
{
    const editor::Document::Floating& floating = m_document.floating();
    const auto* piece = static_cast<const editor::LifePiece*>(floating.piece.get());
    const bool isForeseen = piece && !m_isRunning && floating.mode == editor::PasteMode::Or &&
                            piece->population() <= largestForeseenPiece &&
                            m_document.snapshot().cells.population() <= largestForeseenPattern;
    const life::Cells cells =
        isForeseen ? piece->cellsAt(floating.at).clipped(m_document.snapshot().rule.grid()) : life::Cells();
    if (cells == m_piece && (cells.isEmpty() || m_document.snapshot() == m_pattern))
        return;

    m_piece = cells;
    m_search.cancel();
    m_verdictJob.cancel();
    if (offersPlace() && (m_places[m_offered].cells != cells || m_document.snapshot() != m_pattern))
        m_places.clear();
    setVerdict({});
    followPattern();
    m_marks = cells.isEmpty() ? life::Cells() : piece->marksAt(floating.at);
    m_markedLanes = life::lanesOf(life::ObjectSpotter({}).spot({m_marks}, false));
    if (cells.isEmpty()) {
        m_rest.stop();
        m_ghostJob.cancel();
        m_ghost = {};
    } else {
        m_rest.start();
        computeGhost();
    }
    Q_EMIT ghostChanged();
}

void Foresight::followPattern()
{
    const life::Snapshot pattern = m_piece.isEmpty() ? life::Snapshot() : m_document.snapshot();
    if (pattern == m_pattern)
        return;
    m_pattern = pattern;
    m_lanes.clear();
    m_lanesJob.cancel();
    if (pattern.cells.isEmpty())
        return;
    const auto findLanes = [pattern](const std::atomic<bool>& cancel) {
        // A gun that has yet to fire shows its lane only a little later.
        constexpr life::Population largestRunAhead = 10'000;
        life::ObjectSpotter spotter(pattern.rule);
        life::Sighting ships = spotter.spot(pattern, cancel);
        if (pattern.cells.population() <= largestRunAhead) {
            const life::Sighting later =
                spotter.spot(life::advanced(pattern, life::Ghost::generations, cancel), cancel);
            ships.objects.insert(ships.objects.end(), later.objects.begin(), later.objects.end());
        }
        return life::lanesOf(ships);
    };
    m_lanesJob.start(cancellable(findLanes), [this](const std::vector<life::Lane>& lanes) {
        m_lanes = lanes;
        Q_EMIT ghostChanged();
    });
}

void Foresight::computeGhost()
{
    // If each move cancelled the work, a pointer that kept moving would never see a ghost.
    m_isGhostStale = m_ghostJob.isRunning();
    if (m_isGhostStale)
        return;
    const auto work = [pattern = m_pattern, piece = m_piece](const std::atomic<bool>& cancel) {
        return life::ghostOf(pattern, piece, cancel);
    };
    m_ghostJob.start(cancellable(work), [this](const life::Ghost& ghost) {
        m_ghost = ghost;
        if (m_isGhostStale)
            computeGhost();
        Q_EMIT ghostChanged();
    });
}

void Foresight::computeVerdict()
{
    const auto work = [pattern = m_pattern, piece = m_piece](const std::atomic<bool>& cancel) {
        constexpr int generations = 2048;
        const life::Outcome outcome = life::outcomeOf(pattern, piece, generations, cancel);
        const life::Identity alone =
            life::identify({piece, pattern.rule, pattern.generation}, generations, cancel);
        return tr("%1 (looked as far as generation %2).")
            .arg(life::describe(outcome, alone), shortened(static_cast<double>(outcome.lookedTo)));
    };
    m_verdictJob.start(cancellable(work), [this](const QString& verdict) {
        setVerdict(offersPlace()
                       ? tr("Place %1 of %2: %3").arg(m_offered + 1).arg(m_places.size()).arg(verdict)
                       : verdict);
    });
}

void Foresight::setVerdict(const QString& verdict)
{
    m_verdict = verdict;
    Q_EMIT verdictChanged();
}

bool Foresight::canFindPlace() const
{
    constexpr life::Population largestSearched = 500;
    return !m_piece.isEmpty() && m_piece.population() <= largestSearched && !m_controller.gesture();
}

void Foresight::findPlace(int step)
{
    if (offersPlace()) {
        offer((m_offered + m_places.size() + step) % m_places.size());
        return;
    }
    m_rest.stop();
    m_verdictJob.cancel();
    const auto work = [pattern = m_pattern, piece = m_piece](const std::atomic<bool>& cancel) {
        return life::findPlaces(pattern, piece, cancel);
    };
    // The piece waits where it is, or the least move of the pointer would end the search.
    m_controller.pin(m_controller.pieceInHand(), m_document.floating().at);
    m_search.start(cancellable(work), [this](const std::vector<life::Placement>& places) {
        m_places = places;
        if (offersPlace()) {
            offer(0);
            return;
        }
        m_controller.unpin();
        setVerdict(tr("No place near here has a clean outcome."));
    });
    setVerdict(tr("Looking for a place…"));
}

void Foresight::offer(std::size_t place)
{
    m_offered = place;
    const life::Cells cells = m_places[place].cells;
    const Rect bounds = *cells.bounds();
    const Cell middle = middleOf(bounds);
    const bool isHexagonal = m_controller.document().traits().isHexagonal;
    m_controller.pin(std::make_shared<editor::LifePiece>(Region(bounds).moved(Cell{} - middle), cells, middle,
                                                         life::Cells(), isHexagonal),
                     middle);
    m_rest.stop();
    computeVerdict();
}

} // namespace gridcade::app
