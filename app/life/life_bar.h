#pragma once

#include <QWidget>

namespace gridcade::app {

class LifeScreen;

/// The bar above Life's board, with its controls and figures.
class LifeBar : public QWidget {
    Q_OBJECT
public:
    explicit LifeBar(LifeScreen& screen);

private:
    QWidget* makeRunButton();
    QWidget* makeGeneration();
    QWidget* makePopulation();
    QWidget* makeSpeed();
    QWidget* makeDensity();

    LifeScreen& m_screen;
};

QWidget* makeWhyButton(LifeScreen& screen);

} // namespace gridcade::app
