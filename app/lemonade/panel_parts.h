#pragma once

#include "app/lemonade/lemonade_screen.h"
#include "app/ui/widgets.h"

namespace gridcade::app {

/// A page each for the morning's choices, the running day and the evening's books.
QWidget* makeLemonadePanel(LemonadeScreen& screen);

/// Builds the panel's widgets, each of which then follows the game. Every page has a source file of its own.
class PanelParts : public QObject {
    Q_DECLARE_TR_FUNCTIONS(LemonadePanel)
public:
    PanelParts(LemonadeScreen& screen, QObject* parent) : QObject(parent), m_screen(screen) {}

    QWidget* makeMorning();
    QWidget* makeDay();
    QWidget* makeEvening();

private:
    QWidget* makeForecast();
    QWidget* makeSupply(lemonade::Supply supply, const char* symbol, const QString& name,
                        const QString& keeps);
    QWidget* makeActions();
    QWidget* makePace();
    QWidget* makeBooks();
    QWidget* makeTrends();

    /// Price and recipe.
    QWidget* makeOffer();
    QWidget* makeTally();
    QWidget* makeDial(const QString& name, QWidget* caption, const std::function<QString()>& value,
                      const std::function<void(int)>& turn);
    /// An optional symbol, a name and a value.
    QWidget* makeLine(const QString& symbol, const QString& name, const std::function<QString()>& value,
                      const char* role = "");
    QLabel* following(QLabel* label, const std::function<QString()>& text);
    const lemonade::Books& books() const;

    static QIcon symbolIcon(const QString& name);
    static QWidget* stack(std::initializer_list<QWidget*> widgets, int spacing = 6);
    static QWidget* strip(std::initializer_list<QWidget*> widgets);
    static QWidget* card(std::initializer_list<QWidget*> widgets);
    static QToolButton* stepper(const char* icon, const QString& name);

    LemonadeScreen& m_screen;
};

} // namespace gridcade::app
