#include "core/daleks/game.h"

namespace gridcade::daleks {

Game::Game(const Setup& setup, std::uint64_t seed)
    : m_seed(seed), m_position{setup.board, setup.rules, Random(seed)}
{
}

Game::Game(const RuleSet& set, std::uint64_t seed) : m_set(&set), m_seed(seed), m_position{.rules = set.rules}
{
    deal();
}

Result<std::vector<Beat>> Game::play(Move move)
{
    auto turn = daleks::play(m_position, move);
    if (!turn)
        return fail(turn.error());
    m_position = std::move(turn->after);
    return std::move(turn->beats);
}

void Game::startNextBoard()
{
    if (!hasNextBoard())
        return;
    ++m_boardNumber;
    if (m_position.rules.blasts != unlimited)
        m_position.rules.blasts += m_set->blastsPerBoard;
    deal();
}

void Game::deal()
{
    // A stream for each board, so that a seed deals the same boards however they are played.
    m_position.random = Random(m_seed, {static_cast<std::uint64_t>(m_boardNumber)});
    m_position.board = scatterBoard(*m_set, m_boardNumber, m_position.random);
}

} // namespace gridcade::daleks
