#pragma once

#include "app/lemonade/drawing/bubbles.h"
#include "app/lemonade/drawing/gull_flock.h"
#include "app/lemonade/drawing/stand_boards.h"

namespace gridcade::app {

/// A caption at its place in the view. One that is over the seller has Event::nobody for its walker.
struct Bubble {
    int walker = 0;
    QPoint topLeft;
    QPixmap picture;
    Caption caption;
};

/// Remembers the day's recent events, and turns them into what floats over the street. Once a day is over, it
/// shows nothing.
class Effects {
public:
    /// Is called after every tick of the day.
    void tick(const std::vector<lemonade::Event>& events);
    void clear();
    void setReducedMotion(bool reduced);

    StandBoards& boards() { return m_boards; }
    /// Returns the bubbles that are in view. `fraction` is how far the picture is between the last two ticks.
    std::vector<Bubble> bubbles(const Camera& camera, const lemonade::Day& day, double fraction);
    /// Paints the call, word of mouth, the gulls and the coins of recent sales.
    void paintOverStreet(QPainter& painter, const Camera& camera, const lemonade::Day& day, double fraction);
    /// Paints all of it, for a picture that has no scene.
    void paint(QPainter& painter, const Camera& camera, const lemonade::Day& day, double fraction);

private:
    struct Recent {
        lemonade::Event event;
        int age = 0;
    };
    void addCoin(const lemonade::Event& sale);
    void setScale(const Camera& camera);
    std::map<int, Caption> speechIn(const lemonade::Day& day) const;
    void paintCall(QPainter& painter, const Camera& camera, const lemonade::Stall& stall,
                   double fraction) const;
    void paintHearts(QPainter& painter, const Camera& camera, const lemonade::Day& day, double fraction);
    void paintEvent(QPainter& painter, const Camera& camera, const lemonade::Day& day, const Recent& recent,
                    double fraction);
    void paintCoin(QPainter& painter, QPointF stand, const Recent& sale, double fraction);
    QPixmap symbolPicture(const char* symbol, int percent);

    std::vector<Recent> m_recent;
    /// Each of these stands for all the sales that one stall made in a short while.
    std::vector<Recent> m_coins;
    bool m_reducedMotion = false;
    CaptionPictures m_captions;
    std::map<std::pair<std::string_view, int>, QPixmap> m_symbols;
    StandBoards m_boards;
    GullFlock m_gulls;
};

} // namespace gridcade::app
