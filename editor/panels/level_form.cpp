#include "editor/panels/level_form.h"

#include "editor/panels/controls.h"
#include "editor/panels/number_field.h"

#include <QAction>
#include <QCheckBox>
#include <QComboBox>
#include <QEvent>
#include <QFormLayout>
#include <QLineEdit>
#include <QScrollArea>
#include <QScrollBar>

namespace gridcade::editor {
namespace {

using Kind = Setting::Kind;

Setting creditSetting(const QString& label, QString Credits::*field)
{
    return fieldSetting({.label = label, .kind = Kind::Words},
                        [field](auto& level) -> auto& { return level.credits.*field; });
}

QPushButton* buttonFor(QAction* action)
{
    QPushButton* button = makeButton(action->iconText());
    const auto follow = [action, button] {
        button->setToolTip(action->toolTip());
        button->setEnabled(action->isEnabled());
    };
    follow();
    QObject::connect(action, &QAction::changed, button, follow);
    QObject::connect(button, &QPushButton::clicked, action, &QAction::trigger);
    return button;
}

} // namespace

LevelForm::LevelForm(Document& document, const QList<QAction*>& commands)
    : m_document(document), m_fields(new QScrollArea), m_note(makeNote({}, "warning")),
      m_question(new QWidget), m_agree(makeButton({}))
{
    m_fields->setWidgetResizable(true);
    m_fields->setFrameShape(QFrame::NoFrame);
    m_fields->setFocusPolicy(Qt::NoFocus);
    m_fields->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    m_note->setObjectName("formNote");

    QPushButton* keep = makeButton(tr("Leave it"));
    connect(m_agree, &QPushButton::clicked, this, [this] {
        const auto confirm = std::exchange(m_confirm, [] {});
        confirm();
    });
    connect(keep, &QPushButton::clicked, this, &LevelForm::refresh);
    auto* answers = new QHBoxLayout(m_question);
    answers->setContentsMargins(0, 0, 0, 0);
    answers->addWidget(m_agree);
    answers->addWidget(keep);

    auto* buttons = new QHBoxLayout;
    for (QAction* command : commands)
        buttons->addWidget(buttonFor(command));
    auto* column = new QVBoxLayout(this);
    column->addWidget(m_fields, 1);
    column->addWidget(m_note);
    column->addWidget(m_question);
    column->addLayout(buttons);
    connect(&document, &Document::changed, this, [this] {
        if (isVisible() && !m_document.isInGesture())
            refresh();
    });
}

void LevelForm::showEvent(QShowEvent* /*event*/)
{
    refresh();
}

bool LevelForm::eventFilter(QObject* field, QEvent* event)
{
    // The wheel scrolls the form, and does not change whichever field passes under the pointer.
    if (event->type() != QEvent::Wheel || static_cast<QWidget*>(field)->hasFocus())
        return false;
    event->ignore();
    return true;
}

void LevelForm::refresh()
{
    std::vector<Setting> settings{creditSetting(tr("Title"), &Credits::title),
                                  creditSetting(tr("Author"), &Credits::author)};
    if (!m_document.traits().hasNotes)
        settings.push_back(creditSetting(tr("About"), &Credits::description));
    std::ranges::copy(m_document.settings(), std::back_inserter(settings));
    QStringList labels;
    for (const Setting& setting : settings)
        labels << setting.label;
    if (labels != m_labels) {
        m_labels = labels;
        rebuild(settings);
    }
    for (const auto& update : m_updates)
        update();
    m_note->hide();
    m_question->hide();
}

void LevelForm::rebuild(const std::vector<Setting>& settings)
{
    const int scrolled = m_fields->verticalScrollBar()->value();
    QString focused;
    // One of the old fields may be what is calling.
    if (QWidget* old = m_fields->widget()) {
        if (const QWidget* field = old->focusWidget(); field && field->hasFocus())
            focused = field->accessibleName();
        for (QWidget* field : old->findChildren<QWidget*>())
            field->disconnect(this);
        m_fields->takeWidget()->deleteLater();
    }
    m_updates.clear();

    auto* page = new QWidget;
    auto* form = new QFormLayout(page);
    form->setContentsMargins(0, 0, 4, 0);
    form->setRowWrapPolicy(QFormLayout::WrapLongRows);
    QWidget* toFocus = nullptr;
    std::vector<QWidget*> tabStops{m_fields};
    for (const Setting& setting : settings) {
        if (setting.kind == Kind::Heading) {
            QLabel* label = makeNote(setting.label, "heading");
            label->setContentsMargins(0, 8, 0, 0);
            form->addRow(label);
            continue;
        }
        QWidget* field = makeField(setting);
        field->setAccessibleName(setting.label);
        field->setFocusPolicy(Qt::StrongFocus);
        field->installEventFilter(this);
        form->addRow(setting.label, field);
        tabStops.push_back(field);
        if (setting.kind == Kind::Code && !setting.names.isEmpty())
            form->addRow(makeNote(setting.names.front(), "quiet"));
        if (!toFocus && setting.label == focused)
            toFocus = field;
    }
    m_fields->setWidget(page);
    m_fields->verticalScrollBar()->setValue(scrolled);
    // New widgets would otherwise come last in the whole window. Only one that takes the focus has a place.
    m_fields->setFocusPolicy(Qt::TabFocus);
    for (std::size_t stop = 1; stop < tabStops.size(); ++stop)
        setTabOrder(tabStops[stop - 1], tabStops[stop]);
    m_fields->setFocusPolicy(Qt::NoFocus);
    setFocusProxy(tabStops[1]);
    if (toFocus)
        toFocus->setFocus();
}

void LevelForm::follow(const Setting& setting, QWidget* field,
                       const std::function<void(const QVariant&)>& show)
{
    m_updates.emplace_back([this, get = setting.get, field, show] {
        const QSignalBlocker blocker(field);
        show(get(m_document.level()));
    });
}

void LevelForm::apply(const Setting& setting, const QVariant& value, bool isConfirmed)
{
    Level level = m_document.level();
    const auto loss = setting.set(level, value);
    if (!loss) {
        showRefusal(loss.error().cause);
    } else if (loss->isEmpty() || isConfirmed) {
        m_document.replace(std::move(level), tr("Change %1").arg(setting.label), setting.kind == Kind::Words);
        refresh();
    } else {
        m_note->setText(*loss);
        m_note->show();
        m_agree->setText(setting.agreement.isEmpty() ? tr("Cut them off") : setting.agreement);
        m_question->show();
        m_confirm = [this, setting, value] { apply(setting, value, true); };
    }
}

void LevelForm::showRefusal(const QString& cause)
{
    m_note->setText(tr("Not applied: %1.").arg(cause));
    m_note->show();
    m_question->hide();
}

QWidget* LevelForm::makeTextField(const Setting& setting)
{
    auto* line = new QLineEdit;
    line->setMaxLength(INT32_MAX);
    follow(setting, line, [line](const QVariant& value) {
        if (line->text() != value.toString()) {
            line->setText(value.toString());
            line->setCursorPosition(0);
        }
    });
    const auto applyText = [this, setting, line] { apply(setting, line->text()); };
    if (setting.kind == Kind::Words)
        connect(line, &QLineEdit::textEdited, this, applyText);
    else
        connect(line, &QLineEdit::editingFinished, this, applyText);
    return line;
}

QWidget* LevelForm::makeNumberField(const Setting& setting)
{
    const int unit = setting.kind == Kind::Cents ? 100 : 1;
    auto* number = new NumberField;
    number->setDecimals(unit == 1 ? 0 : 2);
    number->setPrefix(unit == 1 ? QString() : tr("$"));
    number->setRange(static_cast<double>(setting.least) / unit, static_cast<double>(setting.most) / unit);
    number->setSpecialValueText(setting.names.value(0));
    number->setMinimumWidth(100);
    // Typing 40 must not crop the level to 4 on the way.
    number->setKeyboardTracking(false);
    follow(setting, number,
           [number, unit](const QVariant& value) { number->setValue(value.toDouble() / unit); });
    connect(number, &QDoubleSpinBox::valueChanged, this,
            [this, setting, unit](double value) { apply(setting, qRound(value * unit)); });
    connect(number, &NumberField::refused, this, &LevelForm::showRefusal);
    return number;
}

QWidget* LevelForm::makeField(const Setting& setting)
{
    const auto applyValue = [this, setting](const QVariant& value) { apply(setting, value); };
    if (setting.kind == Kind::Flag) {
        auto* box = new QCheckBox;
        follow(setting, box, [box](const QVariant& value) { box->setChecked(value.toBool()); });
        connect(box, &QCheckBox::toggled, this, applyValue);
        return box;
    }
    if (setting.kind == Kind::Choice) {
        auto* list = new QComboBox;
        list->addItems(setting.names);
        // A long choice in a large font must not make the whole form wider than the panel.
        list->setMinimumWidth(std::min(list->sizeHint().width(), 240));
        follow(setting, list, [list](const QVariant& value) { list->setCurrentIndex(value.toInt()); });
        connect(list, &QComboBox::currentIndexChanged, this, applyValue);
        return list;
    }
    return setting.kind == Kind::Number || setting.kind == Kind::Cents ? makeNumberField(setting)
                                                                       : makeTextField(setting);
}

} // namespace gridcade::editor
