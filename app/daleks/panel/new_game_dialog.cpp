#include "app/daleks/panel/dialogs.h"

#include "app/daleks/words.h"
#include "app/model/storage/rule_codes.h"
#include "app/ui/widgets.h"
#include "core/base/text.h"

#include <QCheckBox>
#include <QComboBox>
#include <QDialog>
#include <QFormLayout>
#include <QLineEdit>
#include <QRegularExpression>
#include <QSpinBox>

namespace gridcade::app {
namespace {

using daleks::RuleSet;

/// Every set shows its numbers. Changing one makes the rules custom.
class NewGameDialog : public QDialog {
    Q_DECLARE_TR_FUNCTIONS(Scrapyard)
public:
    NewGameDialog(const NewRun& suggestion, Preferences& preferences, QWidget* parent);

    NewRun chosenRun() const { return {m_set, m_seed}; }
    void accept() override;

private:
    QWidget* makeField(const daleks::CustomNumber& number);
    void change(const daleks::CustomNumber& number, int value);
    void showRules(const RuleSet& set);
    /// Reads the seed field, in which the seed may follow the rules' code.
    Result<void> readSeed();

    Preferences& m_preferences;
    RuleSet m_set;
    RuleSet m_custom;
    std::uint64_t m_seed = 0;
    QComboBox* m_choice = new QComboBox;
    QLabel* m_about = wrappedLabel({}, "quiet");
    QLineEdit* m_seedField = new QLineEdit;
    QLabel* m_error = wrappedLabel({}, "warning");
    std::vector<QWidget*> m_fields;
    std::vector<std::function<void()>> m_showFields;
};

RuleSet asCustom(const RuleSet& set)
{
    RuleSet custom{.name = daleks::customName};
    for (const daleks::CustomNumber& number : daleks::customNumbers())
        number.set(custom, std::clamp(number.get(set), number.least, number.most));
    return custom;
}

NewGameDialog::NewGameDialog(const NewRun& suggestion, Preferences& preferences, QWidget* parent)
    : QDialog(parent), m_preferences(preferences),
      m_custom(
          ruleSetFromCode(m_preferences[preference::customRules]).value_or(asCustom(daleks::classicRules())))
{
    setWindowTitle(tr("New game"));
    auto* form = new QFormLayout(this);
    form->setContentsMargins(20, 16, 20, 16);
    for (const RuleSet& set : daleks::ruleSets())
        m_choice->addItem(titleOf(set));
    m_choice->addItem(titleOf(m_custom));
    connect(m_choice, &QComboBox::activated, this, [this](int index) {
        showRules(index < std::ssize(daleks::ruleSets()) ? daleks::ruleSets()[index] : m_custom);
    });
    m_about->setMinimumHeight(2 * fontMetrics().lineSpacing() + 4);
    m_about->setAlignment(Qt::AlignTop);
    form->addRow(tr("&Rules"), m_choice);
    form->addRow(m_about);

    const QStringList labels{tr("Columns"),
                             tr("Rows"),
                             tr("Extra Snappers, always"),
                             tr("Snappers × board number"),
                             tr("Darters × board number"),
                             tr("Blasts to begin with"),
                             tr("More blasts a board"),
                             tr("Teleports"),
                             tr("Safe teleports"),
                             tr("Last stands earn them, up to"),
                             tr("Scrap can be pushed"),
                             tr("Teleports miss robots")};
    const std::array columns{new QFormLayout, new QFormLayout};
    for (int index = 0; const daleks::CustomNumber& number : daleks::customNumbers()) {
        QWidget* field = m_fields.emplace_back(makeField(number));
        field->setAccessibleName(labels[index]);
        columns[2 * qsizetype{index} / labels.size()]->addRow(labels[index], field);
        ++index;
    }
    QHBoxLayout* numbers = rowOf({});
    numbers->addLayout(columns[0]);
    numbers->addSpacing(20);
    numbers->addLayout(columns[1]);
    form->addRow(numbers);

    m_seedField->setText(QString::number(suggestion.seed));
    m_seedField->setAccessibleName(tr("Seed"));
    connect(m_seedField, &QLineEdit::textEdited, this, [this] {
        m_error->clear();
        readSeed();
    });
    form->addRow(tr("S&eed"), m_seedField);
    form->addRow(wrappedLabel(tr("The same rules and seed deal the same boards. You can paste a friend's "
                                 "here. A game on a seed that you chose is marked as practice."),
                              "caption"));
    form->addRow(m_error);
    QPushButton* cancel = textButton({}, tr("Cancel"));
    QPushButton* start = primaryButton("play", tr("Start"));
    start->setDefault(true);
    connect(cancel, &QPushButton::clicked, this, &QDialog::reject);
    connect(start, &QPushButton::clicked, this, &QDialog::accept);
    form->addRow(rowOf({nullptr, cancel, start}));
    showRules(suggestion.rules);
}

QWidget* NewGameDialog::makeField(const daleks::CustomNumber& number)
{
    if (number.least == 0 && number.most == 1) {
        auto* box = new QCheckBox;
        box->setMinimumHeight(QSpinBox().sizeHint().height());
        connect(box, &QCheckBox::clicked, this, [this, &number](bool on) { change(number, on ? 1 : 0); });
        m_showFields.emplace_back([this, box, &number] { box->setChecked(number.get(m_set) != 0); });
        return box;
    }
    auto* box = new QSpinBox;
    box->setRange(number.least, number.most);
    box->setKeyboardTracking(false);
    box->setSpecialValueText(number.least == daleks::unlimited ? tr("Unlimited") : QString());
    connect(box, &QSpinBox::valueChanged, this, [this, &number](int value) { change(number, value); });
    m_showFields.emplace_back([this, box, &number] {
        const QSignalBlocker notByTheUser(box);
        box->setValue(number.get(m_set));
    });
    return box;
}

void NewGameDialog::change(const daleks::CustomNumber& number, int value)
{
    m_custom = asCustom(m_set);
    number.set(m_custom, value);
    showRules(m_custom);
}

void NewGameDialog::showRules(const RuleSet& set)
{
    m_set = set;
    // An expedition comes only from a friend's code or from the game in play, so it is not in the list.
    m_choice->setPlaceholderText(titleOf(set));
    m_choice->setCurrentIndex(m_choice->findText(titleOf(set)));
    for (QWidget* field : m_fields)
        field->setEnabled(!set.isExpedition());
    m_about->setText(describe(set));
    for (const auto& show : m_showFields)
        show();
}

Result<void> NewGameDialog::readSeed()
{
    static const QRegularExpression code(R"(^\W*(?:([a-z][\w:-]*(?: 2)?)\s+)?(\d+)\W*$)",
                                         QRegularExpression::CaseInsensitiveOption);
    const QRegularExpressionMatch match = code.match(m_seedField->text());
    const auto seed = parseSeed(match.captured(2));
    if (!seed || m_seedField->text().trimmed().startsWith('-'))
        return fail(
            tr("A seed is a whole number, which may follow the name of the rules, as in “fair 4821”."));
    m_seed = *seed;
    if (const auto set = ruleSetFromCode(match.captured(1).remove(' ')))
        showRules(*set);
    else if (!match.captured(1).isEmpty())
        return fail(tr("There are no rules called %1.").arg(quoted(match.captured(1))));
    return {};
}

void NewGameDialog::accept()
{
    const auto read = readSeed();
    if (!read) {
        m_error->setText(read.error().cause);
        return;
    }
    if (m_set.baseDaleks + m_set.daleksPerBoard + m_set.fastPerBoard == 0) {
        m_error->setText(tr("The first board would have no robots."));
        return;
    }
    if (m_set.name == daleks::customName)
        m_preferences.set(preference::customRules, codeOf(m_set));
    QDialog::accept();
}

} // namespace

std::optional<NewRun> askForNewRun(const NewRun& suggestion, Preferences& preferences, QWidget* parent)
{
    NewGameDialog dialog(suggestion, preferences, parent);
    const int answer = dialog.exec();
    if (answer != QDialog::Accepted)
        return std::nullopt;
    return dialog.chosenRun();
}

} // namespace gridcade::app
