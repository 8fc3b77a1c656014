#pragma once

#include "app/shell/games.h"

class QPushButton;

namespace gridcade::app {

/// The first tab: a card for each game, and the gallery.
class HomePage : public QWidget {
    Q_OBJECT
public:
    explicit HomePage(Services& services);

    /// What Continue goes back to; empty hides it.
    void setContinuation(const QString& name);

Q_SIGNALS:
    void playWanted(gridcade::GameId game);
    void newLevelWanted(gridcade::GameId game);
    void levelChosen(const QString& path);
    void continueWanted();
    void openWanted();
    void settingsWanted();

private:
    QLayout* makeHeader();

    QPushButton* m_continue;
};

} // namespace gridcade::app
