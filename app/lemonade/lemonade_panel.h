#pragma once

#include "app/ui/widgets.h"
#include "core/lemonade/business.h"

namespace gridcade::app {

class LemonadeScreen;

/// A page each for the morning's choices, the running day and the evening's books.
class LemonadePanel : public QWidget {
    Q_OBJECT
public:
    explicit LemonadePanel(LemonadeScreen& screen);

private:
    QWidget* makeMorning();
    QWidget* makeDay();
    QWidget* makeEvening();
    QWidget* makeForecast();
    QWidget* makeSupply(lemonade::Supply supply, const char* symbol, const QString& name,
                        const QString& keeps);
    QWidget* makePrice();
    QWidget* makePace();
    QWidget* makeTally();
    /// A line of figures: an optional symbol, a name, and a value that follows the game.
    QWidget* makeLine(const QString& symbol, const QString& name, const std::function<QString()>& value,
                      const char* role = "");
    QLabel* following(QLabel* label, const std::function<QString()>& text);
    const lemonade::Books& books() const;

    LemonadeScreen& m_screen;
};

} // namespace gridcade::app
