#pragma once

#include <QWidget>

namespace gridcade::app {

class LifeScreen;

/// Under Life's board: the timeline, and the ways of looking at the pattern.
class TimeBar : public QWidget {
    Q_OBJECT
public:
    explicit TimeBar(LifeScreen& screen);

private:
    void askForGeneration();
    QWidget* makeColours();

    LifeScreen& m_screen;
};

} // namespace gridcade::app
