#pragma once

#include <QWidget>

namespace gridcade::app {

class LifeScreen;

/// Life's controls and figures.
class LifeBar : public QWidget {
    Q_OBJECT
public:
    explicit LifeBar(LifeScreen& screen);

private:
    static QWidget* makeSpeed(LifeScreen& screen);
};

} // namespace gridcade::app
