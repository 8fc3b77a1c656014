#include "editor/panels/level_form.h"

#include <QCheckBox>
#include <QComboBox>
#include <QFormLayout>
#include <QLabel>
#include <QLineEdit>
#include <QSpinBox>

namespace gridcade::editor {
namespace {

Setting creditSetting(const QString& label, QString Credits::*field)
{
    return fieldSetting({.label = label, .kind = Setting::Kind::Words},
                        [field](auto& level) -> auto& { return level.credits.*field; });
}

QLabel* makeNote(const QString& text, const char* role)
{
    auto* label = new QLabel(text);
    label->setTextFormat(Qt::PlainText);
    label->setWordWrap(true);
    label->setProperty("role", role);
    return label;
}

} // namespace

LevelForm::LevelForm(Document& document) : m_document(document), m_note(makeNote({}, "warning"))
{
    std::vector<Setting> settings{creditSetting(tr("Title"), &Credits::title),
                                  creditSetting(tr("Author"), &Credits::author),
                                  creditSetting(tr("About"), &Credits::description)};
    std::ranges::copy(document.settings(), std::back_inserter(settings));

    auto* form = new QFormLayout(this);
    form->setContentsMargins(0, 10, 0, 0);
    for (const Setting& setting : settings) {
        QWidget* field = makeField(setting);
        field->setAccessibleName(setting.label);
        form->addRow(setting.label, field);
        if (setting.kind == Setting::Kind::Code)
            form->addRow(makeNote(setting.names.value(0), "quiet"));
    }
    form->addRow(m_note);
    connect(&document, &Document::changed, m_note, &QLabel::clear);
}

void LevelForm::follow(const Setting& setting, QWidget* field,
                       const std::function<void(const QVariant&)>& show)
{
    const auto update = [this, get = setting.get, field, show] {
        const QSignalBlocker blocker(field);
        show(get(m_document.level()));
    };
    update();
    connect(&m_document, &Document::changed, field, update);
}

void LevelForm::apply(const Setting& setting, const QVariant& value)
{
    Level level = m_document.level();
    const auto note = setting.set(level, value);
    if (note)
        m_document.replace(std::move(level), tr("Change %1").arg(setting.label),
                           setting.kind == Setting::Kind::Words);
    m_note->setText(note ? *note : tr("Not applied: %1.").arg(note.error().cause));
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
    if (setting.kind == Setting::Kind::Words)
        connect(line, &QLineEdit::textEdited, this, applyText);
    else
        connect(line, &QLineEdit::editingFinished, this, applyText);
    return line;
}

QWidget* LevelForm::makeField(const Setting& setting)
{
    const auto applyValue = [this, setting](const QVariant& value) { apply(setting, value); };
    if (setting.kind == Setting::Kind::Flag) {
        auto* box = new QCheckBox;
        follow(setting, box, [box](const QVariant& value) { box->setChecked(value.toBool()); });
        connect(box, &QCheckBox::toggled, this, applyValue);
        return box;
    }
    if (setting.kind == Setting::Kind::Choice) {
        auto* list = new QComboBox;
        list->addItems(setting.names);
        follow(setting, list, [list](const QVariant& value) { list->setCurrentIndex(value.toInt()); });
        connect(list, &QComboBox::currentIndexChanged, this, applyValue);
        return list;
    }
    if (setting.kind != Setting::Kind::Number)
        return makeTextField(setting);

    auto* number = new QSpinBox;
    number->setRange(setting.least, setting.most);
    number->setSpecialValueText(setting.names.value(0));
    // Typing 40 must not crop the level to 4 on the way.
    number->setKeyboardTracking(false);
    follow(setting, number, [number](const QVariant& value) { number->setValue(value.toInt()); });
    connect(number, &QSpinBox::valueChanged, this, applyValue);
    return number;
}

} // namespace gridcade::editor
