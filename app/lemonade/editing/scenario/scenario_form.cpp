#include "app/lemonade/editing/scenario/scenario_form.h"

#include "app/ui/icons.h"
#include "app/ui/widgets.h"
#include "editor/panels/number_field.h"

#include <QEvent>
#include <QLineEdit>
#include <QPlainTextEdit>

namespace gridcade::app {

using namespace lemonade;

QIcon scenarioSymbol(const QString& name)
{
    return name.isEmpty() ? QIcon() : artIcon("town/symbols/" + name);
}

ScenarioForm::ScenarioForm(editor::TownDocument& document) : m_document(document)
{
    connect(&document, &editor::Document::changed, this, &ScenarioForm::refresh);
}

void ScenarioForm::change(const QString& step, const std::function<void(Scenario&)>& apply, bool merges)
{
    Scenario edited = scenario();
    apply(edited);
    if (edited.programme.kit.products.empty() || edited.programme.rival.products.empty()) {
        refresh();
        Q_EMIT refused(tr("a stand needs at least one drink"));
        return;
    }
    Level level = m_document.level();
    editor::townOf(level).scenario = std::move(edited);
    m_document.replace(std::move(level), step, merges);
}

void ScenarioForm::follow(QWidget* widget, const std::function<void()>& update)
{
    const auto quietly = [widget, update] {
        const QSignalBlocker blocker(widget);
        update();
    };
    connect(this, &ScenarioForm::refreshed, widget, quietly);
    quietly();
}

void ScenarioForm::showWhen(QWidget* widget, const std::function<bool(const Scenario&)>& condition)
{
    follow(widget, [this, widget, condition] {
        // Showing a widget that has no parent yet would open it as a window.
        if (const bool isShown = condition(scenario()); !isShown || widget->parentWidget())
            widget->setVisible(isShown);
    });
}

bool ScenarioForm::eventFilter(QObject* field, QEvent* event)
{
    // The wheel scrolls the page, and does not change whichever field passes under the pointer.
    if (event->type() != QEvent::Wheel || static_cast<QWidget*>(field)->hasFocus())
        return false;
    event->ignore();
    return true;
}

void ScenarioForm::prepare(QWidget* field, const QString& name)
{
    field->setAccessibleName(name);
    field->setToolTip(name);
    field->setFocusPolicy(Qt::StrongFocus);
    field->installEventFilter(this);
}

QDoubleSpinBox* ScenarioForm::number(const QString& name, const ScenarioPart<int>& part,
                                     const std::function<Range()>& range)
{
    auto* field = new editor::NumberField;
    prepare(field, name);
    field->setKeyboardTracking(false);
    follow(field, [this, field, part, range] {
        const Range now = range();
        const double unit = now.isMoney ? 100 : 1;
        field->setDecimals(now.isMoney ? 2 : 0);
        field->setPrefix(now.isMoney ? tr("$") : QString());
        field->setSuffix(now.suffix);
        field->setSpecialValueText(now.leastName);
        const int value = part.get(scenario());
        field->setRange(std::min(now.least, value) / unit, std::max(now.most, value) / unit);
        field->setSingleStep(now.isMoney && now.most <= highestPrice ? priceStep / unit : 1);
        field->setValue(value / unit);
    });
    connect(field, &QDoubleSpinBox::valueChanged, this, [this, name, part, range](double value) {
        write(name, part, qRound(range().isMoney ? value * 100 : value));
    });
    connect(field, &editor::NumberField::refused, this, &ScenarioForm::refused);
    return field;
}

QDoubleSpinBox* ScenarioForm::number(const QString& name, const ScenarioPart<int>& part, const Range& range)
{
    return number(name, part, std::function<Range()>([range] { return range; }));
}

QDoubleSpinBox* ScenarioForm::number(const QString& name, int Scenario::*field, Range looks)
{
    looks.least = std::max(looks.least, keyOf(field).least);
    looks.most = keyOf(field).most;
    return number(name, partOf(field), looks);
}

QDoubleSpinBox* ScenarioForm::hour(const QString& name, const ScenarioPart<int>& part)
{
    return number(name, part, Range{.least = earliestHour, .most = latestHour, .suffix = tr(":00")});
}

QComboBox* ScenarioForm::choice(const QString& name, const ScenarioPart<int>& part,
                                const std::vector<Option>& options)
{
    auto* field = new QComboBox;
    prepare(field, name);
    for (const Option& option : options)
        field->addItem(scenarioSymbol(option.symbol), option.text);
    follow(field, [this, field, part] { field->setCurrentIndex(part.get(scenario())); });
    connect(field, &QComboBox::currentIndexChanged, this,
            [this, name, part](int row) { write(name, part, row); });
    return field;
}

QCheckBox* ScenarioForm::flag(const QString& name, const Option& label, const ScenarioPart<bool>& part)
{
    auto* box = new QCheckBox(plainMenuText(label.text));
    box->setAccessibleName(name);
    box->setIcon(scenarioSymbol(label.symbol));
    box->setIconSize({22, 22});
    follow(box, [this, box, part] { box->setChecked(part.get(scenario())); });
    connect(box, &QCheckBox::toggled, this, [this, name, part](bool isOn) { write(name, part, isOn); });
    return box;
}

QWidget* ScenarioForm::words(const QString& name, const ScenarioPart<QString>& part)
{
    constexpr int longestName = 60;
    auto* line = new QLineEdit;
    prepare(line, name);
    line->setMaxLength(longestName);
    line->setPlaceholderText(name);
    follow(line, [this, line, part] {
        if (const QString text = part.get(scenario()); text != line->text()) {
            line->setText(text);
            line->setCursorPosition(0);
        }
    });
    connect(line, &QLineEdit::textEdited, this,
            [this, name, part](const QString& text) { write(name, part, text, true); });
    return line;
}

QWidget* ScenarioForm::paragraph(const QString& name, const ScenarioPart<QString>& part)
{
    auto* box = new QPlainTextEdit;
    box->setAccessibleName(name);
    box->setTabChangesFocus(true);
    box->setUndoRedoEnabled(false);
    box->setFixedHeight(box->fontMetrics().lineSpacing() * 3 + 12);
    follow(box, [this, box, part] {
        if (const QString text = part.get(scenario()); text != box->toPlainText())
            box->setPlainText(text);
    });
    connect(box, &QPlainTextEdit::textChanged, this,
            [this, name, part, box] { write(name, part, box->toPlainText(), true); });
    return box;
}

QWidget* ScenarioForm::makeList(const List& list)
{
    QWidget* rows = stack({});
    QPushButton* add = textButton("plus", list.addText);
    std::vector<QWidget*> lines;
    for (std::size_t index = 0; index < list.most; ++index) {
        QToolButton* remove = iconButton("clear", list.removeText);
        connect(remove, &QToolButton::clicked, this, [this, list, index, add] {
            change(list.removeText, [&](Scenario& edited) { list.remove(edited, index); });
            add->setFocus();
        });
        QWidget* line = strip({list.makeRow(index), remove});
        rows->layout()->addWidget(line);
        showWhen(line, [count = list.count, index](const Scenario& shown) { return index < count(shown); });
        lines.push_back(line);
    }
    QWidget* foot = strip({add, nullptr});
    rows->layout()->addWidget(foot);
    showWhen(foot, [list](const Scenario& shown) { return list.count(shown) < list.most; });
    connect(add, &QPushButton::clicked, this, [this, list, lines] {
        const std::size_t index = list.count(scenario());
        change(list.addText, list.add);
        if (auto* first = lines[index]->findChild<QComboBox*>())
            first->setFocus();
    });
    return rows;
}

} // namespace gridcade::app
