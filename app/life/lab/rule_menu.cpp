#include "app/life/lab/lab.h"
#include "app/life/life_screen.h"
#include "app/life/prompt.h"
#include "app/life/words.h"
#include "app/ui/widgets.h"
#include "core/life/analysis/library.h"

#include <QComboBox>

namespace gridcade::app {
namespace {

/// The named rules, then any other that the pattern has had, and last an entry that asks for one.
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
        connect(&screen, &Screen::changed, this, [this] {
            if (m_shown != m_screen.snapshot().rule)
                showRule();
        });
    }

private:
    void showRule()
    {
        m_shown = m_screen.snapshot().rule;
        const QString text = editor::withoutGrid(*m_shown).text();
        if (findData(text) < 0)
            insertItem(count() - 1, text, text);
        setCurrentIndex(findData(text));
        setToolTip(plainToolTip(m_shown->text()));
    }

    /// The grid stays unless the text names one.
    Result<void> apply(QString text)
    {
        if (!text.contains(':'))
            text = text.trimmed() + m_screen.snapshot().rule.topology.text();
        const auto rule = life::parseRule(text.toStdString());
        if (!rule)
            return fail(asSentence(rule.error().cause));
        m_screen.setRule(*rule);
        return {};
    }

    void choose(int index)
    {
        const QString text = itemData(index).toString();
        if (text.isEmpty()) {
            showRule();
            askForText(this, Lab::tr("Another rule"),
                       Lab::tr("How many neighbours give a birth, and how many let a cell survive?\n"
                               "For example B36/S23. F1 lists the other kinds of rule."),
                       currentData().toString(), [this](const QString& typed) { return apply(typed); });
        } else if (const auto applied = apply(text); !applied) {
            m_screen.refuse(applied.error().cause);
        }
        showRule();
    }

    LifeScreen& m_screen;
    std::optional<life::Rule> m_shown;
};

} // namespace

QWidget* makeRuleMenu(LifeScreen& screen)
{
    auto* menu = new RuleMenu(screen);
    QLabel* label = plainLabel(Lab::tr("&Rule"));
    label->setBuddy(menu);
    return strip({label, menu});
}

} // namespace gridcade::app
