#pragma once

#include <QWidget>

namespace gridcade::app {

class LifeScreen;

/// The bar under Life's board, with the timeline and the ways of looking at the pattern.
class TimeBar : public QWidget {
    Q_OBJECT
public:
    explicit TimeBar(LifeScreen& screen);

private:
    static QWidget* makeColoursButton(LifeScreen& screen);
};

} // namespace gridcade::app
