#include "app/daleks/door/front_door.h"

#include "app/daleks/door/door_pages.h"

namespace gridcade::app {

void FrontDoor::showPage(Page page)
{
    // These are in Page's order.
    constexpr std::array makers{makeTilesPage, makeExpeditionPage, makeTodayPage};
    if (QWidget* old = currentWidget()) {
        removeWidget(old);
        old->hide();
        old->deleteLater();
    }
    m_page = page;
    QWidget* made = makers[static_cast<std::size_t>(page)](m_screen);
    addWidget(made);
    setCurrentWidget(made);
    setFocusProxy(made);
    setFocus();
}

void FrontDoor::goBack()
{
    if (m_page == Page::Tiles)
        m_screen.closeDoor();
    else
        showPage(Page::Tiles);
}

} // namespace gridcade::app
