#include "app/life/lab/lab.h"

#include "app/life/life_screen.h"
#include "app/shell/file_dialogs.h"
#include "app/ui/icons.h"
#include "app/ui/widgets.h"
#include "core/base/files.h"
#include "editor/panels/focus.h"

#include <QFileInfo>
#include <QProgressBar>

namespace gridcade::app {

QWidget* makeLab(LifeScreen& screen)
{
    QTabWidget* pages = tabsOf({{Lab::tr("&What is it?"), makeIdentifyPage(screen)},
                                {Lab::tr("&Library"), makeLibraryPage(screen)},
                                {Lab::tr("&Search"), makeSearchPage(screen)}});
    pages->setObjectName("labPages");
    editor::enterPagesByKey(*pages);
    QWidget* lab = stack({makeRuleMenu(screen), pages});
    screen.takeBackFocusFrom(*lab);
    return lab;
}

QListWidget* makePatternList(const QString& name)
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

QIcon thumbnailOf(const QWidget& list, const life::Cells& cells, const life::Rule& rule)
{
    return untinted(
        QPixmap::fromImage(pictureOf(cells, rule, qRound(thumbnailSide * list.devicePixelRatioF()))));
}

QProgressBar* makeProgressBar(int most)
{
    auto* bar = new QProgressBar;
    bar->setRange(0, most);
    bar->setTextVisible(false);
    bar->setFixedHeight(10);
    return bar;
}

void saveBytes(LifeScreen& screen, const QString& filter, const QString& suffix, const QByteArray& bytes)
{
    const QString title = screen.document().level().credits.title;
    const QString path = askWhereToSave(&screen.canvas(), {Lab::tr("Export"), filter, suffix}, {}, title,
                                        screen.preferences());
    if (path.isEmpty())
        return;
    if (const auto written = writeFile(path, bytes))
        screen.canvas().say(Lab::tr("Saved as %1.").arg(QFileInfo(path).fileName()));
    else
        Q_EMIT screen.troubled(written.error().message());
}

} // namespace gridcade::app
