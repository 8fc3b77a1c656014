#pragma once

#include <QStackedWidget>

namespace gridcade::app {

class DaleksScreen;

/// Scrapyard's ways to play, with the player's progress in each. It is shown in place of the board.
class FrontDoor final : public QStackedWidget {
    Q_OBJECT
public:
    enum class Page : std::uint8_t { Tiles, Expedition, Today };

    explicit FrontDoor(DaleksScreen& screen) : m_screen(screen) { setWindowTitle(tr("Scrapyard")); }

    /// Each page is made afresh, so that it shows the progress as it is now.
    void showPage(Page page);
    /// Goes back to the tiles, or from there to the board.
    void goBack();

private:
    DaleksScreen& m_screen;
    Page m_page = Page::Tiles;
};

} // namespace gridcade::app
