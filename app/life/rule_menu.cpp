#include "app/life/rule_menu.h"

#include "app/life/life_screen.h"
#include "app/ui/theme.h"
#include "app/ui/widgets.h"
#include "core/life/analysis/library.h"

#include <QGridLayout>
#include <QListWidget>

namespace gridcade::app {
namespace {

/// Lists our named rules, and then the .rule files that are installed.
std::vector<life::NamedRule> rulesToOffer()
{
    std::vector<life::NamedRule> rules = life::builtInLibrary().rules;
    // Each row is a widget, so a vast collection is left to "Type another".
    constexpr qsizetype mostListed = 200;
    for (const QString& name : life::installedRuleNames().mid(0, mostListed)) {
        if (std::ranges::count(rules, name, &life::NamedRule::rule) == 0 &&
            !life::parseRule(name.toStdString()))
            rules.push_back({name, name, Text::tr("A rule from a .rule file on this computer.")});
    }
    return rules;
}

class RuleMenu final : public QFrame {
    Q_DECLARE_TR_FUNCTIONS(RuleMenu)
public:
    explicit RuleMenu(Sandbox& sandbox) : QFrame(&sandbox.screen().canvas(), Qt::Popup), m_sandbox(sandbox)
    {
        setObjectName("ruleMenu");
        setAttribute(Qt::WA_DeleteOnClose);
        setFrameShape(QFrame::StyledPanel);
        m_list->setAccessibleName(tr("Named rules"));
        m_list->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
        for (const life::NamedRule& named : rulesToOffer()) {
            const QString title = named.name == named.rule || named.rule.size() > 20
                                      ? named.name
                                      : QString("%1 (%2)").arg(named.name, named.rule);
            QWidget* words =
                stack({shrinkableLabel(title, "heading"), shrinkableLabel(named.description, "quiet")}, 0);
            words->setContentsMargins(6, 2, 6, 4);
            auto* item = new QListWidgetItem(m_list);
            item->setData(Qt::AccessibleTextRole, title + ". " + named.description);
            item->setSizeHint({0, 2 * fontMetrics().height() + 14});
            m_list->setItemWidget(item, words);
            item->setData(Qt::UserRole, named.rule);
        }
        QPushButton* other = textButton("edit", tr("Type another…"));
        QPushButton* done = primaryButton("check", tr("Done"));
        QVBoxLayout* column = columnOf({m_name, makeToggles(), m_list, strip({other, nullptr, done})}, this);
        column->setContentsMargins(12, 10, 12, 10);
        column->setSpacing(8);

        connect(m_list, &QListWidget::itemSelectionChanged, this, [this] {
            if (const QListWidgetItem* item = m_list->selectedItems().value(0))
                choose(item->data(Qt::UserRole).toString());
        });
        connect(m_list, &QListWidget::itemActivated, this, &QWidget::close);
        connect(done, &QPushButton::clicked, this, &QWidget::close);
        connect(other, &QPushButton::clicked, this, [this, &commands = sandbox.screen().commands()] {
            close();
            commands.run("life.typeRule");
        });
        showRule();
        m_list->setFocus();
    }

private:
    static constexpr int mostNeighbours = 8;

    life::Rule rule() const { return editor::withoutGrid(m_sandbox.screen().session().snapshot().rule); }

    QWidget* makeToggles()
    {
        auto* box = new QWidget;
        auto* grid = new QGridLayout(box);
        grid->setContentsMargins(0, 0, 0, 0);
        grid->setSpacing(3);
        grid->addWidget(plainLabel(tr("Live neighbours"), "caption"), 0, 1, 1, mostNeighbours + 1,
                        Qt::AlignHCenter);
        for (const auto set : {&life::Counts::birth, &life::Counts::survival}) {
            const bool isBirth = set == &life::Counts::birth;
            const int row = isBirth ? 1 : 2;
            grid->addWidget(plainLabel(isBirth ? tr("A cell is born with") : tr("A cell survives with")), row,
                            0);
            for (int count = 0; count <= mostNeighbours; ++count) {
                auto* toggle = new QToolButton;
                toggle->setText(QString::number(count));
                toggle->setAccessibleName((isBirth ? tr("Born with %1") : tr("Survives with %1")).arg(count));
                toggle->setProperty("role", "toggle");
                toggle->setCheckable(true);
                toggle->setFixedSize(scaledToText(30), scaledToText(30));
                connect(toggle, &QToolButton::clicked, this, [this, set, count] { flip(set, count); });
                grid->addWidget(toggle, row, count + 1);
                m_toggles.push_back({toggle, set, count});
            }
        }
        return box;
    }

    void flip(std::uint16_t life::Counts::*set, int count)
    {
        life::Rule changed = rule();
        life::Counts counts = life::countsOf(changed.transition).value_or(life::Counts());
        counts.*set ^= 1U << count;
        changed.transition = life::transitionOf(counts);
        choose(changed.text());
    }

    void choose(const QString& text)
    {
        if (const auto changed = m_sandbox.setRule(text); !changed)
            m_sandbox.screen().refuse(changed.error().cause);
        showRule();
    }

    void showRule()
    {
        const std::optional<life::Counts> counts =
            rule().file || rule().wide ? std::nullopt : life::countsOf(rule().transition);
        m_name->setText(tr("Rule: %1").arg(ruleName(rule())));
        for (const auto& [button, set, count] : m_toggles) {
            button->setEnabled(counts.has_value());
            button->setChecked(counts && ((*counts).*set >> count & 1) != 0);
            button->setToolTip(
                counts ? button->accessibleName()
                       : tr("In this rule, more decides than how many of the eight neighbours are alive."));
        }
        const QSignalBlocker blocker(m_list);
        m_list->clearSelection();
        for (int row = 0; row < m_list->count(); ++row) {
            if (m_list->item(row)->data(Qt::UserRole) == rule().text())
                m_list->setCurrentRow(row, QItemSelectionModel::ClearAndSelect);
        }
    }

    struct Toggle {
        QToolButton* button;
        std::uint16_t life::Counts::*set;
        int count;
    };

    Sandbox& m_sandbox;
    QLabel* m_name = shrinkableLabel({}, "title");
    QListWidget* m_list = new QListWidget;
    std::vector<Toggle> m_toggles;
};

} // namespace

void showRuleMenu(Sandbox& sandbox)
{
    const Canvas& canvas = sandbox.screen().canvas();
    auto* menu = new RuleMenu(sandbox);
    menu->resize(std::max(menu->sizeHint().width(), 460), std::min(canvas.height(), 470));
    menu->move(canvas.mapToGlobal(QPoint(canvas.width() - menu->width(), canvas.height() - menu->height())));
    menu->show();
}

QString ruleName(const life::Rule& rule)
{
    const QString text = editor::withoutGrid(rule).text();
    const auto& rules = life::builtInLibrary().rules;
    const auto named = std::ranges::find(rules, text, &life::NamedRule::rule);
    return named == rules.end() ? text : named->name;
}

} // namespace gridcade::app
