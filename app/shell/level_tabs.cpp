#include "app/shell/level_tabs.h"

#include "app/ui/icons.h"
#include "app/ui/widgets.h"

#include <QTabBar>

namespace gridcade::app {
namespace {

/// A hidden tab could not be the current one, so the first has no width instead.
class BarWithoutFirstTab final : public QTabBar {
protected:
    QSize tabSizeHint(int index) const override
    {
        const QSize usual = QTabBar::tabSizeHint(index);
        return index == 0 ? QSize(0, usual.height()) : usual;
    }
    QSize minimumTabSizeHint(int index) const override { return tabSizeHint(index); }
};

} // namespace

LevelTabs::LevelTabs(QWidget* home)
{
    setObjectName("levels");
    setTabBar(new BarWithoutFirstTab);
    tabBar()->setFocusPolicy(Qt::NoFocus);
    tabBar()->setDrawBase(false);
    setElideMode(Qt::ElideNone);
    addTab(home, {});
    tabBar()->setAccessibleTabName(0, tr("Home"));

    QPushButton* corner = textButton("home", tr("Home"));
    corner->setProperty("role", "homeTab");
    corner->setFocusPolicy(Qt::NoFocus);
    corner->setCheckable(true);
    setCornerWidget(corner, Qt::TopLeftCorner);
    const auto showWhetherCurrent = [this, corner] { corner->setChecked(currentIndex() == 0); };
    connect(corner, &QPushButton::clicked, this, &LevelTabs::homeClicked);
    connect(corner, &QPushButton::clicked, this, showWhetherCurrent);
    connect(this, &QTabWidget::currentChanged, this, showWhetherCurrent);
    showWhetherCurrent();
}

} // namespace gridcade::app
