#include "app/daleks/panel/panels.h"

#include <QDialog>
#include <QGridLayout>

namespace gridcade::app {
namespace {

class KeysDialog : public QDialog {
    Q_DECLARE_TR_FUNCTIONS(Scrapyard)
public:
    KeysDialog(Preferences& preferences, QWidget* parent);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void listenFor(std::optional<Action> action, const QString& note = {});

    Keys m_keys;
    std::optional<Action> m_listening;
    std::vector<QPushButton*> m_buttons;
    QLabel* m_note = wrappedLabel({}, "quiet");
};

KeysDialog::KeysDialog(Preferences& preferences, QWidget* parent) : QDialog(parent), m_keys(preferences)
{
    setWindowTitle(tr("Scrapyard's keys"));
    constexpr int rows = 9;
    auto* grid = new QGridLayout;
    grid->setHorizontalSpacing(14);
    for (int index = 0; index < actionCount; ++index) {
        const auto action = static_cast<Action>(index);
        QPushButton* button = m_buttons.emplace_back(textButton({}, {}));
        button->setAccessibleName(nameOf(action));
        button->setCheckable(true);
        button->setMinimumWidth(120);
        button->setFocusPolicy(Qt::StrongFocus);
        button->installEventFilter(this);
        connect(button, &QPushButton::clicked, this,
                [this, action] { listenFor(m_listening == action ? std::nullopt : std::optional(action)); });
        grid->addWidget(plainLabel(nameOf(action)), index % rows, index / rows * 2);
        grid->addWidget(button, index % rows, index / rows * 2 + 1);
    }
    QPushButton* reset = textButton("reset", tr("The usual keys"));
    QPushButton* done = primaryButton("check", tr("Done"));
    connect(reset, &QPushButton::clicked, this, [this] {
        m_keys.reset();
        listenFor(std::nullopt);
    });
    connect(done, &QPushButton::clicked, this, &QDialog::accept);
    QVBoxLayout* column = columnOf({m_note, strip({reset, nullptr, done})}, this);
    column->insertLayout(0, grid);
    column->setContentsMargins(20, 16, 20, 16);
    m_note->setMinimumHeight(2 * fontMetrics().lineSpacing() + 8);
    m_buttons.front()->setFocus();
    listenFor(std::nullopt);
}

void KeysDialog::listenFor(std::optional<Action> action, const QString& note)
{
    m_listening = action;
    for (int index = 0; QPushButton * button : m_buttons) {
        const auto own = static_cast<Action>(index++);
        button->setChecked(own == action);
        button->setText(own == action ? tr("Press a key") : plainMenuText(m_keys.labelOf(own)));
    }
    m_note->setText(!note.isEmpty() ? note
                                    : tr("Choose an action, and press its new key. The arrows, the keypad "
                                         "and the digits go on stepping unless you give them away."));
}

bool KeysDialog::eventFilter(QObject* /*watched*/, QEvent* event)
{
    if (!m_listening || event->type() != QEvent::KeyPress)
        return false;
    const QKeyCombination key = static_cast<QKeyEvent*>(event)->keyCombination();
    if (key.key() == Qt::Key_Escape) {
        listenFor(std::nullopt);
    } else if ((key.key() < Qt::Key_Shift || key.key() > Qt::Key_ScrollLock) && key.key() != Qt::Key_AltGr) {
        const auto bound = m_keys.bind(*m_listening, key);
        const auto swapped = bound.value_or(std::nullopt);
        const QString note =
            !bound    ? bound.error().cause
            : swapped ? tr("%1 had that key, and now has %2.").arg(nameOf(*swapped), m_keys.labelOf(*swapped))
                      : QString();
        listenFor(bound ? std::nullopt : m_listening, note);
    }
    return true;
}

} // namespace

void showKeysDialog(Preferences& preferences, QWidget* parent)
{
    KeysDialog(preferences, parent).exec();
}

} // namespace gridcade::app
