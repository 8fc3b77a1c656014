#include "app/model/daleks/playback.h"

namespace gridcade::app {

void Playback::seek(int place)
{
    m_place = std::clamp(place, 0, length());
    m_shown = m_replay.game.after(m_place);
}

std::vector<daleks::Beat> Playback::step()
{
    const auto move =
        m_place < length() ? daleks::moveFromLetter(m_replay.game.moves()[m_place]) : std::nullopt;
    if (!move) {
        seek(m_place + 1);
        return {};
    }
    daleks::Turn turn = daleks::play(m_shown.position, *move).value();
    m_shown.position = std::move(turn.after);
    ++m_place;
    return std::move(turn.beats);
}

} // namespace gridcade::app
