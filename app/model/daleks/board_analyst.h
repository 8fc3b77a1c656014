#pragma once

#include "app/model/job.h"
#include "core/daleks/suggestions.h"
#include "editor/daleks/board_document.h"

namespace gridcade::app {

/// Studies the board in the editor as it changes, in the background.
class BoardAnalyst final : public QObject {
    Q_OBJECT
public:
    explicit BoardAnalyst(editor::BoardDocument& document);

    /// It rests while the board is being played.
    void setActive(bool active);
    /// There is none while it is being worked out, and none for a board with problems.
    const std::optional<daleks::Analysis>& analysis() const { return m_analysis; }
    /// These come a little after the analysis.
    const std::vector<Cell>& idleSquares() const { return m_idleSquares; }
    bool isAnalysing() const { return !m_analysis && m_job.isRunning(); }

    void findSuggestions();
    bool isSuggesting() const { return m_suggestionJob.isRunning(); }
    /// Makes the change, as one undo step.
    void apply(const daleks::Suggestion& suggestion);

Q_SIGNALS:
    void changed();
    void suggested(const std::vector<gridcade::daleks::Suggestion>& suggestions);

private:
    void follow();
    daleks::Position start() const { return {m_document.setup().board, m_document.setup().rules}; }

    editor::BoardDocument& m_document;
    bool m_isActive = false;
    std::optional<daleks::Position> m_studied;
    std::optional<daleks::Analysis> m_analysis;
    std::vector<Cell> m_idleSquares;
    Job m_job;
    Job m_suggestionJob;
};

} // namespace gridcade::app
