#include "app/life/lab/lab_page.h"

#include "app/life/drawing/life_painter.h"
#include "app/ui/icons.h"

#include <QListWidget>
#include <QProgressBar>

namespace gridcade::app {
namespace {

constexpr int thumbnailSide = 44;

} // namespace

void LabPage::enter()
{
    Q_EMIT frontWanted();
    setFocus(Qt::ShortcutFocusReason);
}

QListWidget* LabPage::makePatternList(const QString& name)
{
    auto* list = new QListWidget;
    list->setAccessibleName(name);
    list->setIconSize({thumbnailSide, thumbnailSide});
    list->setUniformItemSizes(true);
    list->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    list->setVerticalScrollMode(QAbstractItemView::ScrollPerPixel);
    list->setFocusPolicy(Qt::TabFocus);
    list->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    return list;
}

QIcon LabPage::thumbnailOf(const life::Cells& cells, const life::Rule& rule) const
{
    return untinted(QPixmap::fromImage(pictureOf(cells, rule, qRound(thumbnailSide * devicePixelRatioF()))));
}

QProgressBar* makeProgressBar(int maximum)
{
    auto* bar = new QProgressBar;
    bar->setRange(0, maximum);
    bar->setTextVisible(false);
    bar->setFixedHeight(10);
    return bar;
}

} // namespace gridcade::app
