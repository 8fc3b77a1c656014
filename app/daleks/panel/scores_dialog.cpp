#include "app/daleks/panel/dialogs.h"

#include "app/daleks/words.h"
#include "app/model/storage/rule_codes.h"
#include "app/ui/theme.h"
#include "app/ui/widgets.h"

#include <QDialog>
#include <QHeaderView>
#include <QTabBar>
#include <QTreeWidget>

namespace gridcade::app {
namespace {

constexpr int pathRole = Qt::UserRole;

void fill(QTreeWidget& list, const ScoreTable& table)
{
    list.clear();
    for (const HighScore& score : table.scores) {
        auto* row =
            new QTreeWidgetItem(&list, {QString::number(list.topLevelItemCount() + 1), grouped(score.score),
                                        score.player.simplified().left(40), QString::number(score.board),
                                        localDate(score.date), describe(score.aids)});
        row->setData(0, pathRole, score.path);
        row->setSizeHint(0, {0, list.fontMetrics().height() + 8});
    }
    list.setCurrentItem(list.topLevelItem(0));
}

QString noteOn(const ScoreTable& table)
{
    QStringList lines = table.warnings;
    if (table.fromNewerVersions > 0)
        lines << Scrapyard::tr(
            "Some scores were made by a newer Gridcade. They are safe, but not shown here.");
    if (lines.isEmpty() && table.scores.empty())
        return Scrapyard::tr("Nobody has scored by these rules yet.");
    return lines.join('\n');
}

} // namespace

QString showHighScores(const daleks::RuleSet* played, int rank, const Preferences& preferences,
                       QWidget* parent)
{
    std::vector<daleks::RuleSet> sets(daleks::ruleSets().begin(), daleks::ruleSets().end());
    for (int grade = 1; grade <= daleks::hardestGrade; ++grade)
        sets.push_back(daleks::expeditionRules(grade, 0));
    if (played && played->name == daleks::customName)
        sets.push_back(*played);
    else if (const auto custom = ruleSetFromCode(preferences[preference::customRules]))
        sets.push_back(*custom);

    QDialog dialog(parent);
    dialog.setWindowTitle(Scrapyard::tr("High scores"));
    auto* tabs = new QTabBar;
    tabs->setAccessibleName(Scrapyard::tr("Rules"));
    tabs->setDrawBase(false);
    auto* list = new QTreeWidget;
    list->setAccessibleName(dialog.windowTitle());
    list->setHeaderLabels({{},
                           Scrapyard::tr("Score"),
                           Scrapyard::tr("Name"),
                           Scrapyard::tr("Board"),
                           Scrapyard::tr("Date"),
                           Scrapyard::tr("Helped by")});
    list->setRootIsDecorated(false);
    list->setAllColumnsShowFocus(true);
    list->header()->setStretchLastSection(false);
    list->header()->setMinimumSectionSize(56);
    list->header()->setSectionResizeMode(QHeaderView::ResizeToContents);
    list->header()->setSectionResizeMode(2, QHeaderView::Stretch);
    list->setMinimumSize(scaledToText(680),
                         static_cast<int>(scoresShown + 2) * (list->fontMetrics().height() + 8));
    QLabel* note = wrappedLabel({}, "quiet");
    QPushButton* close = textButton({}, Scrapyard::tr("Close"));
    QPushButton* watch = primaryButton("film", Scrapyard::tr("Watch the replay"));
    columnOf({tabs, list, note, strip({nullptr, close, watch})}, &dialog)->setContentsMargins(16, 10, 16, 14);
    watch->setDefault(true);

    const auto chosen = [list] {
        return list->currentItem() ? list->currentItem()->data(0, pathRole).toString() : QString();
    };
    const auto showTable = [&](int index) {
        const ScoreTable table = readScores(sets[index]);
        fill(*list, table);
        note->setText(noteOn(table));
        watch->setEnabled(!chosen().isEmpty());
    };
    for (const daleks::RuleSet& set : sets) {
        const int index =
            tabs->addTab(set.grade > 1 ? Scrapyard::tr("Grade %1").arg(set.grade) : titleOf(set));
        if (played && set.name == played->name && set.grade == played->grade)
            tabs->setCurrentIndex(index);
    }
    showTable(tabs->currentIndex());
    if (QTreeWidgetItem* own = list->topLevelItem(rank - 1))
        list->setCurrentItem(own);
    QObject::connect(tabs, &QTabBar::currentChanged, &dialog, showTable);
    QObject::connect(list, &QTreeWidget::currentItemChanged, watch,
                     [=] { watch->setEnabled(!chosen().isEmpty()); });
    QObject::connect(list, &QTreeWidget::itemDoubleClicked, watch, &QPushButton::click);
    QObject::connect(close, &QPushButton::clicked, &dialog, &QDialog::reject);
    QObject::connect(watch, &QPushButton::clicked, &dialog, &QDialog::accept);
    list->setFocus();
    const int answer = dialog.exec();
    return answer == QDialog::Accepted ? chosen() : QString();
}

} // namespace gridcade::app
