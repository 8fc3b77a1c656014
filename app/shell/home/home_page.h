#pragma once

#include "app/shell/games.h"

class QLabel;
class QLineEdit;
class QPushButton;
class QTabBar;

namespace gridcade::app {

class Gallery;

/// The first tab: a card for each game, and the gallery.
class HomePage : public QWidget {
    Q_OBJECT
public:
    explicit HomePage(Services& services);

    /// What Continue goes back to; empty hides it.
    void setContinuation(const QString& name);

    /// Gives the whole page to one game's levels; nothing brings back the cards and all the games.
    void showLevelsOf(std::optional<GameId> game);
    /// Gives the pack a place beside the games, and the whole page.
    void showPack(const QString& path);

Q_SIGNALS:
    void playWanted(gridcade::GameId game);
    void newLevelWanted(gridcade::GameId game);
    void levelChosen(const QString& path);
    void continueWanted();
    void openWanted();
    void settingsWanted();
    void pasteWanted();
    /// Into the search box.
    void linePasted(const QString& line);
    /// `from` is a pack to start from, or empty.
    void packWanted(const QString& from);

protected:
    void keyPressEvent(QKeyEvent* event) override;

private:
    QLayout* makeHeader();
    QLineEdit* makeSearch();
    QWidget* makePackBar();
    void showShelf();

    Services& m_services;
    QPushButton* m_continue;
    QWidget* m_cards;
    QTabBar* m_filter;
    Gallery* m_gallery;
    QWidget* m_packBar = nullptr;
    QLabel* m_aboutPack;
    QPushButton* m_playPack;
    QPushButton* m_makePack;
    QString m_pack;
};

} // namespace gridcade::app
