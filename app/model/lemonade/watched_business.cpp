#include "app/model/lemonade/watched_business.h"

namespace gridcade::app {

using namespace lemonade;

WatchedBusiness::WatchedBusiness(SharedAtlas atlas, Recording recording, QString player)
    : BusinessRules(recording.start(std::move(atlas))), m_actions(std::move(recording.actions)),
      m_player(std::move(player))
{
    actUntilWait();
}

bool WatchedBusiness::isNext(Verb verb) const
{
    return m_next < m_actions.size() && m_actions[m_next].verb == verb;
}

void WatchedBusiness::actUntilWait()
{
    for (; m_next < m_actions.size() && !isNext(Verb::Open) && !isNext(Verb::Next); ++m_next) {
        const Action& action = m_actions[m_next];
        if (action.verb != Verb::Wait)
            std::ignore = perform(action);
        else if (action.number > 0 && phase() == Phase::Day)
            return;
    }
}

std::vector<Event> WatchedBusiness::tick()
{
    std::vector<Event> events = BusinessRules::tick();
    if (isNext(Verb::Wait))
        --m_actions[m_next].number;
    actUntilWait();
    return events;
}

Result<void> WatchedBusiness::moveOn()
{
    if (!isNext(phase() == Phase::Evening ? Verb::Next : Verb::Open))
        return fail(tr("The recording ends here."));
    return BusinessRules::moveOn().map([this] {
        ++m_next;
        actUntilWait();
    });
}

} // namespace gridcade::app
