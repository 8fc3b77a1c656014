#include "app/model/life/pattern_analysis.h"

#include "app/model/life/cancellable.h"

namespace gridcade::app {
namespace {

auto identifying(const life::Snapshot& pattern, std::int64_t generations)
{
    return cancellable(
        [=](const std::atomic<bool>& cancel) { return life::identify(pattern, generations, cancel); });
}

} // namespace

life::Snapshot selectionOrPattern(const editor::LifeDocument& document)
{
    life::Snapshot pattern = document.snapshot();
    if (!document.selection().isEmpty())
        pattern.cells = document.selectedCells();
    return pattern;
}

PatternAnalysis::PatternAnalysis(const editor::LifeDocument& document) : m_document(document)
{
    m_afterEdit.setSingleShot(true);
    m_afterEdit.setInterval(250);
    connect(&m_afterEdit, &QTimer::timeout, this, &PatternAnalysis::identifyIfSmall);
    connect(&document, &editor::Document::changed, &m_afterEdit, qOverload<>(&QTimer::start));
    connect(&document, &editor::Document::selectionChanged, &m_afterEdit, qOverload<>(&QTimer::start));
    identifyIfSmall();
}

void PatternAnalysis::setState(State state)
{
    if (state == m_state)
        return;
    m_state = state;
    Q_EMIT stateChanged();
}

void PatternAnalysis::clear()
{
    m_job.cancel();
    m_afterEdit.stop();
    setState(State::Idle);
}

void PatternAnalysis::begin(State state, const life::Snapshot& pattern)
{
    clear();
    m_subject = {pattern.generation, !m_document.selection().isEmpty()};
    setState(state);
}

void PatternAnalysis::identifyIfSmall()
{
    constexpr life::Population mostCells = 1000;
    constexpr std::int64_t mostGenerations = 2000;
    const life::Snapshot pattern =
        m_document.selection().isEmpty() ? m_document.lastEdit() : selectionOrPattern(m_document);
    // Nobody has asked, so the state stays Idle unless something is found.
    begin(State::Idle, pattern);
    if (pattern.cells.isEmpty() || pattern.cells.population() > mostCells || m_document.isInGesture())
        return;
    m_job.start(identifying(pattern, mostGenerations), [this](const life::Identity& identity) {
        m_identity = identity;
        if (identity.kind != life::PatternKind::Unknown)
            setState(State::Identified);
    });
}

void PatternAnalysis::identify()
{
    const life::Snapshot pattern = selectionOrPattern(m_document);
    begin(State::Identifying, pattern);
    m_job.start(identifying(pattern, life::usualGenerations), [this](const life::Identity& identity) {
        m_identity = identity;
        setState(State::Identified);
    });
}

void PatternAnalysis::takeCensus()
{
    const life::Snapshot pattern = selectionOrPattern(m_document);
    begin(State::Counting, pattern);
    const auto count = [pattern](const std::atomic<bool>& cancel) {
        return life::takeCensus(pattern, life::usualGenerations, cancel);
    };
    m_job.start(cancellable(count), [this](const life::Census& census) {
        m_census = census;
        setState(State::Counted);
    });
}

} // namespace gridcade::app
