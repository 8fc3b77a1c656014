#include "app/model/daleks/board_verdict.h"

namespace gridcade::app {

void BoardVerdict::ask(const daleks::Setup& setup)
{
    if (isAbout(setup))
        return;
    m_setup = setup;
    m_solution.reset();
    m_job.cancel();
    if (daleks::problems(setup.board).empty()) {
        const auto search = [start =
                                 daleks::Position{setup.board, setup.rules}](const std::stop_token& stop) {
            return daleks::solve(start, daleks::usualSolverLimit, stop);
        };
        m_job.start(search, [this](const daleks::Solution& found) {
            m_solution = found;
            Q_EMIT changed();
        });
    }
    Q_EMIT changed();
}

void BoardVerdict::clear()
{
    if (!m_setup)
        return;
    m_setup.reset();
    m_solution.reset();
    m_job.cancel();
    Q_EMIT changed();
}

} // namespace gridcade::app
