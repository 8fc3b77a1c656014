#include "app/life/lab/laboratory.h"
#include "app/life/life_screen.h"
#include "app/ui/widgets.h"
#include "core/life/analysis/library.h"

#include <QAbstractItemView>
#include <QComboBox>

namespace gridcade::app {
namespace {

/// Lists the named rules, then any other that the pattern has had, and last an entry that asks for one.
class RuleMenu final : public QComboBox {
public:
    explicit RuleMenu(LifeScreen& screen) : m_screen(screen)
    {
        setAccessibleName(Lab::tr("Rule"));
        setFocusPolicy(Qt::TabFocus);
        setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
        setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
        for (const life::NamedRule& named : life::builtInLibrary().rules) {
            const QString text = life::parseRule(named.rule.toStdString()).value_or(life::Rule()).text();
            addItem(named.name == text ? text : QString("%1 (%2)").arg(named.name, text), text);
            setItemData(count() - 1, plainToolTip(named.description), Qt::ToolTipRole);
        }
        addItem(Lab::tr("Other…"));
        view()->setMinimumWidth(view()->sizeHintForColumn(0));

        connect(this, &QComboBox::activated, this, &RuleMenu::choose);
        connect(&screen.session(), &LifeSession::ruleChanged, this, &RuleMenu::showRule);
        showRule();
    }

private:
    void showRule()
    {
        const life::Rule& rule = m_screen.session().snapshot().rule;
        const QString text = editor::withoutGrid(rule).text();
        if (findData(text) < 0)
            insertItem(count() - 1, text, text);
        setCurrentIndex(findData(text));
        setToolTip(plainToolTip(rule.text()));
    }

    void choose(int index)
    {
        const QString text = itemData(index).toString();
        // The list goes on showing the rule in force until the session has taken another.
        showRule();
        if (text.isEmpty()) {
            m_screen.commands().run("life.typeRule");
            return;
        }
        const auto changed = m_screen.setRule(text);
        if (!changed)
            m_screen.refuse(changed.error().cause);
    }

    LifeScreen& m_screen;
};

} // namespace

QWidget* makeRuleMenu(LifeScreen& screen)
{
    return new RuleMenu(screen);
}

} // namespace gridcade::app
