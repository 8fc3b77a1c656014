#include "app/life/lab/lab.h"

#include "app/life/life_screen.h"
#include "app/shell/file_dialogs.h"
#include "app/ui/icons.h"
#include "app/ui/widgets.h"
#include "core/base/files.h"
#include "core/life/analysis/library.h"

#include <QComboBox>
#include <QFileInfo>
#include <QProgressBar>

namespace gridcade::app {
namespace {

QWidget* makeRuleMenu(LifeScreen& screen)
{
    auto* menu = new QComboBox;
    menu->setAccessibleName(Lab::tr("Rule"));
    menu->setFocusPolicy(Qt::TabFocus);
    menu->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    menu->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
    for (const life::NamedRule& named : life::builtInLibrary().rules) {
        const QString text = life::parseRule(named.rule.toStdString()).value_or(life::Rule()).text();
        menu->addItem(named.name == text ? text : QString("%1 (%2)").arg(named.name, text), text);
        menu->setItemData(menu->count() - 1, plainToolTip(named.description), Qt::ToolTipRole);
    }
    menu->view()->setMinimumWidth(menu->view()->sizeHintForColumn(0));
    QObject::connect(
        &screen, &Screen::changed, menu, [menu, &screen, shown = std::optional<life::Rule>()]() mutable {
            if (std::exchange(shown, screen.snapshot().rule) == screen.snapshot().rule)
                return;
            life::Rule rule = *shown;
            rule.topology = {};
            if (menu->findData(rule.text()) < 0)
                menu->addItem(rule.text(), rule.text());
            menu->setCurrentIndex(menu->findData(rule.text()));
            menu->setToolTip(
                plainToolTip(Lab::tr("%1. To type any rule or choose a grid, see the Level page of Tools.")
                                 .arg(shown->text())));
        });
    QObject::connect(menu, &QComboBox::activated, &screen, [menu, &screen] {
        screen.setRule(menu->currentData().toString() + screen.snapshot().rule.topology.text());
    });
    return strip({plainLabel(Lab::tr("Rule")), menu});
}

} // namespace

QWidget* makeLab(LifeScreen& screen)
{
    return stack({makeRuleMenu(screen), tabsOf({{Lab::tr("What is it?"), makeIdentifyPage(screen)},
                                                {Lab::tr("Library"), makeLibraryPage(screen)},
                                                {Lab::tr("Search"), makeSearchPage(screen)}})});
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
