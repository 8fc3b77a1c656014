#include "app/lemonade/panel/pages.h"

#include <QApplication>
#include <QStackedLayout>
#include <QTimer>

namespace gridcade::app {

QWidget* makeLemonadePanel(LemonadeScreen& screen)
{
    auto* panel = new QWidget;
    auto* pages = new QStackedLayout(panel);
    const auto addPage = [&](void (*fill)(Page&)) {
        auto* page = new Page(screen);
        fill(*page);
        // A page that has yet to be refreshed shows all its parts, and must not make the window grow.
        page->setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Ignored);
        pages->addWidget(page);
        return page;
    };
    // Both are in Phase's order.
    const std::array business{addPage(fillMorningPage), addPage(fillDayPage), addPage(fillEveningPage),
                              addPage(fillEndPage)};
    Page* report = addPage(fillRetroReportPage);
    const std::array retro{addPage(fillRetroOrderPage), addPage(fillRetroDayPage), report, report};

    const auto pageInPlay = [=, &screen] {
        const auto phase = static_cast<std::size_t>(screen.session().phase());
        return screen.session().retroGame() ? retro[phase] : business[phase];
    };
    QObject::connect(&screen, &LemonadeScreen::gameChanged, panel, [=, &screen] {
        Page* page = pageInPlay();
        if (page != pages->currentWidget() && panel->isAncestorOf(QApplication::focusWidget()))
            screen.focusBoard();
        page->refresh();
        pages->setCurrentWidget(page);
        // The page knows its true height only once it has been laid out.
        if (page->sizePolicy().verticalPolicy() == QSizePolicy::Ignored)
            QTimer::singleShot(
                200, page, [page] { page->setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Preferred); });
    });
    QObject::connect(&screen, &LemonadeScreen::figuresChanged, panel,
                     [=] { pageInPlay()->refreshRunningParts(); });
    return panel;
}

} // namespace gridcade::app
