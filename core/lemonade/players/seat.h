#pragma once

#include "core/lemonade/apply.h"
#include "core/lemonade/view.h"

namespace gridcade::lemonade {

/// A player's whole access to a game that nobody watches: what can be seen, and what can be done.
class Seat {
public:
    explicit Seat(Game& game) : m_game(game) {}

    View view() const { return viewOf(m_game); }
    /// These two are parts of the view that cost nothing to ask for.
    const Business& business() const { return m_game.business(); }
    Phase phase() const { return m_game.phase(); }

    Result<void> act(const Action& action)
    {
        const auto applied = apply(m_game, action, false);
        if (!applied)
            return fail(applied.error());
        m_actions.push_back(action);
        return {};
    }

    /// Returns the actions that were not refused. From the same start, they play the same game again.
    const std::vector<Action>& actions() const { return m_actions; }

private:
    Game& m_game;
    std::vector<Action> m_actions;
};

} // namespace gridcade::lemonade
