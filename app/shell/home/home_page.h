#pragma once

#include "app/model/open_level.h"
#include "app/ui/services.h"

#include <QPointer>

class QLabel;
class QLineEdit;
class QPushButton;
class QStackedWidget;
class QTabBar;

namespace gridcade::app {

class Gallery;
class LevelTab;
class ResultsPage;

/// The first tab: a card for each game and the gallery, or in their place one level's results.
class HomePage : public QWidget {
    Q_OBJECT
public:
    explicit HomePage(Services& services);

    /// Shows each game's progress, and names what Continue goes back to: this tab, or if it is null,
    /// what was last played.
    void showContinuation(const LevelTab* tab);

    /// Gives the whole page to one game's levels. With no game, it brings back the cards.
    void showLevelsOf(std::optional<GameId> game);
    /// Gives the pack a place beside the games, and the whole page.
    void showPack(const QString& path);
    /// Gives the whole page to the level's results. `chosen` may be null.
    void showResults(const Level& level, const SharedResult* chosen);
    void closeResults();

Q_SIGNALS:
    void playWanted(gridcade::GameId game);
    void newLevelWanted(gridcade::GameId game);
    void levelChosen(const gridcade::app::LevelSource& source);
    void continueWanted();
    /// The player has gone to another shelf of the gallery.
    void shelfChanged();
    void watchWanted(const gridcade::SharedResult& result);
    void beatWanted(const gridcade::SharedResult& result);
    /// A shared line was pasted into the search box.
    void linePasted(const QString& line);
    /// `from` is a pack to start from, or empty.
    void packWanted(const QString& from);

private:
    QLayout* makeHeader();
    QLineEdit* makeSearch();
    QWidget* makePackBar();
    void showContinueButton();
    /// Any shelf but the overview takes the whole page, and so does a search.
    void showCardsIfWanted();
    void showShelf();
    void showPackProgress();

    Services& m_services;
    QStackedWidget* m_pages;
    /// It is made when it is first needed.
    ResultsPage* m_results = nullptr;
    QPushButton* m_continue;
    QPointer<const LevelTab> m_lastInFront;
    QWidget* m_cards;
    QTabBar* m_filter;
    Gallery* m_gallery;
    QWidget* m_packBar = nullptr;
    QLabel* m_aboutPack;
    QLabel* m_packRosette;
    QLabel* m_packProgress;
    QPushButton* m_playPack;
    QPushButton* m_makePack;
    QString m_pack;
    bool m_isSearching = false;
};

} // namespace gridcade::app
