#include "app/lemonade/panel/pages.h"

#include <QApplication>
#include <QStackedLayout>

namespace gridcade::app {

QWidget* makeLemonadePanel(LemonadeScreen& screen)
{
    auto* panel = new QWidget;
    auto* pages = new QStackedLayout(panel);
    // In Phase's order, for each kind of game.
    for (const auto fill : {fillMorningPage, fillDayPage, fillEveningPage, fillEndPage, fillRetroOrderPage,
                            fillRetroDayPage, fillRetroReportPage}) {
        auto* page = new Page(screen);
        fill(*page);
        pages->addWidget(page);
    }
    QObject::connect(&screen, &Screen::changed, panel, [panel, pages, &screen] {
        if (!screen.hasGame())
            return;
        constexpr int businessPages = 4;
        const auto phase = static_cast<int>(screen.phase());
        auto* page = static_cast<Page*>(
            pages->widget(std::min(phase + (screen.isRetro() ? businessPages : 0), pages->count() - 1)));
        if (page != pages->currentWidget() && panel->isAncestorOf(QApplication::focusWidget()))
            screen.focusBoard();
        page->refresh();
        pages->setCurrentWidget(page);
    });
    return panel;
}

} // namespace gridcade::app
