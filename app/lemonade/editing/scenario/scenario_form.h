#pragma once

#include "app/lemonade/editing/scenario/scenario_part.h"
#include "editor/lemonade/town_document.h"

#include <QCheckBox>
#include <QComboBox>
#include <QDoubleSpinBox>
#include <QPushButton>

namespace gridcade::app {

/// Makes the fields of the scenario form. Each follows the document, and each change in one is an undo step.
/// A field's `name` is its accessible name, and names that step.
class ScenarioForm : public QObject {
    Q_OBJECT
public:
    struct Range {
        int least = 0;
        int most = 0;
        bool isMoney = false;
        QString suffix;
        /// This stands for the least value.
        QString leastName;
    };
    struct Option {
        QString text;
        QString symbol;
    };

    explicit ScenarioForm(editor::TownDocument& document);

    const lemonade::Town& town() const { return m_document.town(); }
    const lemonade::Scenario& scenario() const { return town().scenario; }
    void change(const QString& step, const std::function<void(lemonade::Scenario&)>& apply,
                bool merges = false);
    /// Calls `update` now, and at each refresh for as long as the widget lives. The widget sends no signals
    /// meanwhile.
    void follow(QWidget* widget, const std::function<void()>& update);
    void showWhen(QWidget* widget, const std::function<bool(const lemonade::Scenario&)>& condition);
    /// Each change of the document does this.
    void refresh() { Q_EMIT refreshed(); }

    QDoubleSpinBox* number(const QString& name, const ScenarioPart<int>& part, const Range& range);
    /// The range of this one depends on the rest of the scenario.
    QDoubleSpinBox* number(const QString& name, const ScenarioPart<int>& part,
                           const std::function<Range()>& range);
    QDoubleSpinBox* number(const QString& name, int lemonade::Scenario::*field, Range looks);
    QDoubleSpinBox* hour(const QString& name, const ScenarioPart<int>& part);
    QComboBox* choice(const QString& name, const ScenarioPart<int>& part, const std::vector<Option>& options);
    QCheckBox* flag(const QString& name, const Option& label, const ScenarioPart<bool>& part);
    QWidget* words(const QString& name, const ScenarioPart<QString>& part);
    QWidget* paragraph(const QString& name, const ScenarioPart<QString>& part);

    /// Returns a row for each of up to `most` items, with a button to remove it, and then a button to add
    /// one.
    template <typename Item>
    QWidget* list(const QString& addText, const QString& removeText,
                  const ScenarioPart<std::vector<Item>>& part, std::size_t most,
                  const std::function<QWidget*(std::size_t)>& makeRow,
                  const std::function<Item(const lemonade::Scenario&)>& makeItem)
    {
        const auto count = [part](const lemonade::Scenario& edited) { return part.get(edited).size(); };
        const auto add = [part, makeItem](lemonade::Scenario& edited) {
            std::vector<Item> items = part.get(edited);
            items.push_back(makeItem(edited));
            part.set(edited, std::move(items));
        };
        const auto remove = [part](lemonade::Scenario& edited, std::size_t index) {
            std::vector<Item> items = part.get(edited);
            items.erase(items.begin() + static_cast<std::ptrdiff_t>(index));
            part.set(edited, std::move(items));
        };
        return makeList({addText, removeText, most, count, add, remove, makeRow});
    }

Q_SIGNALS:
    void refreshed();
    /// What was typed or ticked cannot be used, for this reason.
    void refused(const QString& cause);

private:
    struct List {
        QString addText;
        QString removeText;
        std::size_t most = 0;
        std::function<std::size_t(const lemonade::Scenario&)> count;
        std::function<void(lemonade::Scenario&)> add;
        std::function<void(lemonade::Scenario&, std::size_t)> remove;
        std::function<QWidget*(std::size_t)> makeRow;
    };

    bool eventFilter(QObject* field, QEvent* event) override;
    void prepare(QWidget* field, const QString& name);
    QWidget* makeList(const List& list);

    template <typename Value>
    void write(const QString& name, const ScenarioPart<Value>& part, const Value& value, bool merges = false)
    {
        change(
            part.stepName ? part.stepName(name) : tr("Change %1").arg(name),
            [&](lemonade::Scenario& edited) { part.set(edited, value); }, merges);
    }

    editor::TownDocument& m_document;
};

QIcon scenarioSymbol(const QString& name);

} // namespace gridcade::app
