#include "app/model/daleks/board_analyst.h"

namespace gridcade::app {

BoardAnalyst::BoardAnalyst(editor::BoardDocument& document) : m_document(document)
{
    connect(&document, &editor::Document::changed, this, &BoardAnalyst::follow);
}

void BoardAnalyst::setActive(bool active)
{
    m_isActive = active;
    follow();
}

void BoardAnalyst::follow()
{
    const bool isStudied =
        m_isActive && !m_document.isInGesture() && problems(m_document.setup().board).empty();
    const auto wanted = isStudied ? std::optional(start()) : std::nullopt;
    if (std::exchange(m_studied, wanted) == wanted)
        return;
    m_analysis.reset();
    m_idleSquares.clear();
    m_job.cancel();
    m_suggestionJob.cancel();
    if (wanted) {
        const auto analyse = [position = *wanted](const std::stop_token& stop) {
            return daleks::analyse(position, daleks::usualSolverLimit / 4, stop);
        };
        m_job.start(analyse, [this](const daleks::Analysis& found) {
            m_analysis = found;
            const auto findIdle = [position = *m_studied,
                                   solution = found.solution](const std::stop_token& stop) {
                return solution.moves.empty() ? std::vector<Cell>()
                                              : daleks::idleSquares(position, solution, stop);
            };
            m_job.start(findIdle, [this](const std::vector<Cell>& idle) {
                m_idleSquares = idle;
                Q_EMIT changed();
            });
            Q_EMIT changed();
        });
    }
    Q_EMIT changed();
}

void BoardAnalyst::findSuggestions()
{
    if (!m_studied)
        return;
    m_suggestionJob.start([position = *m_studied](
                              const std::stop_token& stop) { return daleks::suggestChanges(position, stop); },
                          [this](const std::vector<daleks::Suggestion>& found) {
                              Q_EMIT changed();
                              Q_EMIT suggested(found);
                          });
    Q_EMIT changed();
}

void BoardAnalyst::apply(const daleks::Suggestion& suggestion)
{
    Level level = m_document.level();
    suggestion.applyTo(std::get<daleks::Setup>(level.content).board);
    m_document.replace(std::move(level), tr("Take a suggestion"));
}

} // namespace gridcade::app
