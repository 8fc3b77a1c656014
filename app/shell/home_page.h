#pragma once

#include "app/shell/games.h"

class QPushButton;
class QTabBar;

namespace gridcade::app {

/// The first tab: a card for each game, and the gallery.
class HomePage : public QWidget {
    Q_OBJECT
public:
    explicit HomePage(Services& services);

    /// What Continue goes back to; empty hides it.
    void setContinuation(const QString& name);

    /// Gives the whole page to one game's levels; nothing brings back the cards and all the games.
    void showLevelsOf(std::optional<GameId> game);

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
    QTabBar* m_filter;
};

} // namespace gridcade::app
