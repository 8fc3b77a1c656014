#include "app/ui/commands/keys_dialog.h"

#include "app/ui/commands/command_list.h"
#include "app/ui/commands/key_bindings.h"
#include "app/ui/theme.h"
#include "app/ui/widgets.h"

#include <QDialog>
#include <QKeyEvent>
#include <QLineEdit>
#include <QMessageBox>

namespace gridcade::app {
namespace {

bool isModifierKey(int key)
{
    return (key >= Qt::Key_Shift && key <= Qt::Key_ScrollLock) || key == Qt::Key_AltGr ||
           key == Qt::Key_Super_L || key == Qt::Key_Super_R;
}

class KeysDialog : public QDialog {
    Q_DECLARE_TR_FUNCTIONS(KeysDialog)
public:
    KeysDialog(CommandRegistry& registry, QWidget* parent, std::optional<GameId> game);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void listenFor(std::optional<qsizetype> index);
    void showKeys();
    void bind(const QKeyEvent& event);
    void removeKey();
    void restoreDefaults();

    KeyBindings& m_bindings;
    CommandList* m_list;
    QHBoxLayout* m_keyRow = rowOf({});
    /// There is a button for each key of the selected command, and one more that adds a key.
    std::vector<QPushButton*> m_keyButtons;
    QPushButton* m_remove = textButton("clear", tr("Remove this key"));
    QPushButton* m_usual = textButton("reset", tr("Its usual keys"));
    QLabel* m_note = wrappedLabel({}, "quiet");
    /// The index of the key that the next press will replace.
    std::optional<qsizetype> m_listening;
};

KeysDialog::KeysDialog(CommandRegistry& registry, QWidget* parent, std::optional<GameId> game)
    : QDialog(parent), m_bindings(registry.bindings()), m_list(new CommandList(registry))
{
    setWindowTitle(tr("Keys"));
    auto* search = new QLineEdit;
    search->setObjectName("search");
    search->setPlaceholderText(tr("Search for a command or a key"));
    search->setAccessibleName(search->placeholderText());
    QPushButton* reset = textButton({}, tr("Reset all…"));
    QPushButton* done = primaryButton("check", tr("Done"));
    for (QPushButton* button : {m_remove, m_usual, reset, done})
        button->setAutoDefault(false);
    m_note->setObjectName("note");
    m_note->setMinimumHeight(2 * fontMetrics().lineSpacing() + 8);

    QVBoxLayout* column = columnOf({search, m_list}, this);
    column->setContentsMargins(20, 16, 20, 16);
    column->addLayout(m_keyRow);
    column->addWidget(m_note);
    column->addLayout(rowOf({m_remove, m_usual, nullptr, reset, done}));
    m_keyRow->addStretch(1);
    resize(QSize(scaledToText(680), scaledToText(620)).boundedTo(screen()->availableSize() - QSize(40, 60)));

    std::vector<const Command*> commands;
    for (const Command& command : registry.all())
        commands.push_back(&command);
    std::ranges::stable_partition(commands,
                                  [&](const Command* command) { return command->scope.game == game; });
    m_list->setCommands(commands);

    connect(search, &QLineEdit::textChanged, m_list, &CommandList::search);
    connect(search, &QLineEdit::returnPressed, this, [this] { listenFor(0); });
    connect(m_list, &CommandList::currentItemChanged, this, [this] { listenFor(std::nullopt); });
    connect(m_list, &CommandList::itemActivated, this, [this] { listenFor(0); });
    connect(m_remove, &QPushButton::clicked, this, &KeysDialog::removeKey);
    connect(m_usual, &QPushButton::clicked, this, [this] {
        m_bindings.restoreDefaults(*m_list->current());
        listenFor(std::nullopt);
    });
    connect(reset, &QPushButton::clicked, this, &KeysDialog::restoreDefaults);
    connect(done, &QPushButton::clicked, this, &QDialog::accept);
    listenFor(std::nullopt);
}

void KeysDialog::listenFor(std::optional<qsizetype> index)
{
    const Command* command = m_list->current();
    m_listening = command ? index : std::nullopt;
    showKeys();
    if (m_listening) {
        m_keyButtons[*m_listening]->setFocus();
        m_note->setText(
            tr("Press the new key for “%1”, or Esc to leave it as it is.").arg(fullNameOf(*command)));
    } else {
        m_note->setText(tr("Choose a command, and then the key of it that you want to change."));
    }
}

void KeysDialog::showKeys()
{
    const Command* command = m_list->current();
    const QStringList labels = command ? m_bindings.labelsOf(*command) << tr("Add a key") : QStringList();
    while (std::ssize(m_keyButtons) < labels.size()) {
        const qsizetype index = std::ssize(m_keyButtons);
        QPushButton* button = textButton({}, {});
        button->setCheckable(true);
        button->setAutoDefault(false);
        button->installEventFilter(this);
        connect(button, &QPushButton::clicked, this,
                [this, index] { listenFor(m_listening == index ? std::nullopt : std::optional(index)); });
        m_keyRow->insertWidget(static_cast<int>(index), button);
        setTabOrder(m_keyButtons.empty() ? static_cast<QWidget*>(m_list) : m_keyButtons.back(), button);
        m_keyButtons.push_back(button);
    }
    for (qsizetype index = 0; index < std::ssize(m_keyButtons); ++index) {
        QPushButton* button = m_keyButtons[index];
        button->setVisible(index < labels.size());
        button->setChecked(m_listening == index);
        button->setText(m_listening == index ? tr("Press a key") : plainMenuText(labels.value(index)));
    }
    m_usual->setEnabled(command != nullptr);
    m_remove->setEnabled(labels.size() > 1 && m_listening.value_or(0) < labels.size() - 1);
    if (m_remove->isEnabled())
        m_remove->setText(tr("Remove %1").arg(plainMenuText(labels[m_listening.value_or(0)])));
    else
        m_remove->setText(tr("Remove"));
}

void KeysDialog::bind(const QKeyEvent& event)
{
    const auto losers = m_bindings.bind(*m_list->current(), *m_listening, KeyPress(event));
    if (!losers) {
        m_note->setText(losers.error().cause);
        return;
    }
    listenFor(std::nullopt);
    m_list->setFocus();
    QStringList sentences;
    for (const Command* loser : *losers) {
        const QString name = tr("“%1” (%2)").arg(fullNameOf(*loser), loser->scope.title);
        const QString key = m_bindings.labelsOf(*loser).value(0);
        sentences << (key.isEmpty() ? tr("%1 had that key, and now has none.").arg(name)
                                    : tr("%1 had that key, and now has %2.").arg(name, key));
    }
    if (event.key() == Qt::Key_Tab)
        sentences << tr("Shift+Tab still leads from the board to the buttons.");
    if (!sentences.isEmpty())
        m_note->setText(sentences.join(' '));
}

void KeysDialog::removeKey()
{
    m_bindings.unbind(*m_list->current(), m_listening.value_or(0));
    listenFor(std::nullopt);
}

void KeysDialog::restoreDefaults()
{
    QMessageBox box(QMessageBox::NoIcon, tr("Reset all keys?"),
                    tr("Give every command its usual keys again? The keys that you chose are forgotten."),
                    QMessageBox::Cancel, this);
    const QPushButton* yes = box.addButton(tr("&Restore them"), QMessageBox::DestructiveRole);
    box.exec();
    if (box.clickedButton() == yes)
        m_bindings.restoreDefaults();
    listenFor(std::nullopt);
}

bool KeysDialog::eventFilter(QObject* /*watched*/, QEvent* event)
{
    if (!m_listening || event->type() != QEvent::KeyPress)
        return false;
    const auto& key = static_cast<const QKeyEvent&>(*event);
    if (key.key() == Qt::Key_Escape)
        listenFor(std::nullopt);
    else if (!isModifierKey(key.key()) && !key.isAutoRepeat())
        bind(key);
    return true;
}

} // namespace

void showKeysDialog(CommandRegistry& registry, QWidget* parent, std::optional<GameId> game)
{
    KeysDialog(registry, parent, game).exec();
}

} // namespace gridcade::app
