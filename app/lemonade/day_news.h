#pragma once

#include "app/lemonade/play_controls.h"
#include "app/ui/canvas/cards.h"

namespace gridcade::app {

class StarFlourish;

/// Tells the player what happens in a day of the business rules, with cards, messages and sounds.
class DayNews final : public QObject {
    Q_OBJECT
public:
    DayNews(const ControlsContext& context, Cards& cards);

    void announceResultOf(const lemonade::Scene& scene);
    /// Says what the player's samples taught. The events are those that they made happen.
    void announceTastings(std::span<const lemonade::Event> events);

private:
    const lemonade::Game& game() const { return *m_context.session.businessGame(); }
    void beginPhase();
    void follow(const std::vector<lemonade::Event>& events);
    void announce(const lemonade::Event& event);
    void announceMeeting(lemonade::CastMember who, int walker);
    void announceGrant(lemonade::CastMember who, std::size_t request);
    void announceMarks(const lemonade::Event& event);
    void announceRequests();
    void announceStars();
    void warnOfEmptyShelves();
    void holdForCards();
    /// This shows and plays nothing while the day is being skipped.
    void toast(Card card, Sound sound);

    ControlsContext m_context;
    Cards& m_cards;
    StarFlourish* m_flourish;
    /// These are what the player has been told already.
    std::vector<bool> m_stars;
    std::vector<lemonade::Product> m_soldOut;
    std::vector<int> m_askers;
    const lemonade::Scene* m_announced = nullptr;
    bool m_hasPaused = false;
};

} // namespace gridcade::app
