#pragma once

#include "app/ui/widgets.h"
#include "core/daleks/turn.h"

namespace gridcade::app {

class DaleksScreen;

/// How the board stands, and every move as a button that shows its key.
class DaleksPanel : public QWidget {
    Q_OBJECT
public:
    explicit DaleksPanel(DaleksScreen& screen);

private:
    QWidget* makeStepPad();
    QWidget* makeAid(daleks::Move move, const char* icon, const QString& name, const QString& key,
                     const QString& help, int daleks::Rules::*charges);
    void showOutcome();

    DaleksScreen& m_screen;
    QLabel* m_headline;
    QLabel* m_detail;
    QPushButton* m_moveOn;
    QPushButton* m_restart;
    QWidget* m_moves;
};

} // namespace gridcade::app
