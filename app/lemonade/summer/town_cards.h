#pragma once

#include "app/ui/canvas/cards.h"

namespace gridcade::app {

class LemonadeScreen;

/// Shows the cards with which a town begins and ends.
class TownCards final : public QObject {
    Q_OBJECT
public:
    explicit TownCards(LemonadeScreen& screen) : m_screen(screen) {}

    /// Shows the card that the game now calls for, once, and takes back one that is out of date.
    void follow();

private:
    enum class Occasion : std::uint8_t { None, Arrival, Result };

    Occasion occasion() const;
    Card arrivalCard();
    Card resultCard();
    Card businessEndCard();
    Card retroEndCard();

    LemonadeScreen& m_screen;
    Occasion m_shown = Occasion::None;
    bool m_hasArrived = false;
    /// This is a part of the card that was shown last, and tells whether that is still up.
    QPointer<QWidget> m_details;
};

} // namespace gridcade::app
