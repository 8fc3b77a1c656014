#include "app/ui/commands/key_bindings.h"

#include "app/model/storage/preferences.h"

#include <QKeySequence>

namespace gridcade::app {
namespace {

/// The settings cannot tell an empty list from no list, so this stands for a command without any key.
constexpr auto noKey = "none";
constexpr Qt::KeyboardModifiers commandModifiers = Qt::ControlModifier | Qt::AltModifier | Qt::MetaModifier;

QByteArray settingOf(const Command& command)
{
    return "keys/" + command.id.toUtf8();
}

bool isLatinLetter(Qt::Key key)
{
    return key >= Qt::Key_A && key <= Qt::Key_Z;
}

bool isDigit(Qt::Key key)
{
    return key >= Qt::Key_0 && key <= Qt::Key_9;
}

/// Returns whether two different commands can want a key at the same moment.
bool canClash(const Command& one, const Command& other)
{
    using Mode = CommandScope::Mode;
    if (&one == &other)
        return false;
    if (one.scope.game && other.scope.game && one.scope.game != other.scope.game)
        return false;
    const auto isShared = [&](const QString& situation) { return other.situations.contains(situation); };
    if (!one.situations.isEmpty() && !other.situations.isEmpty() &&
        std::ranges::none_of(one.situations, isShared))
        return false;
    if (one.scope.mode == other.scope.mode)
        return true;
    if (one.scope.mode == Mode::Last || other.scope.mode == Mode::Last)
        return false;
    return one.scope.mode == Mode::Always || other.scope.mode == Mode::Always;
}

/// Returns whether a key that is free for one of these commands is sure to be free for the other.
bool areNeighbours(const Command& one, const Command& other)
{
    return one.scope.game == other.scope.game && one.scope.mode == other.scope.mode &&
           one.situations == other.situations;
}

/// Returns the key that is where an American keyboard has this one's symbol.
Key atAmericanPlace(const Key& key)
{
    static const KeyboardLayout american;
    const auto place = american.placeOf(key.combination.key());
    if (!place)
        return key;
    return {QKeyCombination(key.combination.keyboardModifiers() | place->keyboardModifiers(), place->key()),
            Key::Match::Place};
}

} // namespace

KeyBindings::KeyBindings(const std::deque<Command>& commands, Preferences& preferences)
    : m_commands(commands), m_preferences(preferences)
{
    m_layout.reload();
    connect(&preferences, &Preferences::changed, this, &KeyBindings::followChoices);
}

QList<Key> KeyBindings::keysOf(const Command& command) const
{
    if (!m_keys.contains(command.id)) {
        m_choices = readChoices();
        m_keys = resolve();
    }
    return m_keys.value(command.id);
}

std::optional<QList<Key>> KeyBindings::chosenKeysOf(const Command& command) const
{
    const QByteArray setting = settingOf(command);
    const QStringList stored = m_preferences[Preference<QStringList>{setting.constData(), {}}];
    QList<Key> keys;
    for (const QString& text : stored) {
        if (const auto key = Key::fromText(text))
            keys << *key;
    }
    if (!keys.isEmpty() || stored.contains(noKey))
        return keys;
    return std::nullopt;
}

KeyBindings::Table KeyBindings::readChoices() const
{
    Table choices;
    for (const Command& command : m_commands) {
        if (const auto keys = chosenKeysOf(command))
            choices[command.id] = *keys;
        if (command.formerSetting.isEmpty() || choices.contains(command.id))
            continue;
        const QByteArray setting = command.formerSetting.toUtf8();
        if (const auto key = Key::fromText(m_preferences[Preference<QString>{setting.constData(), {}}]))
            choices[command.id] = {*key};
    }
    return choices;
}

KeyBindings::Table KeyBindings::resolve() const
{
    // Returns whether a command that can clash with this one has the key in the table.
    const auto isTaken = [this](const Command& command, const Key& key, const Table& table) {
        for (const Command& other : m_commands) {
            if (!canClash(command, other))
                continue;
            for (const Key& taken : table.value(other.id)) {
                if (isSamePress(taken, key))
                    return true;
            }
        }
        return false;
    };

    // A pad of directions comes before initials. Under Dvorak it lies over G, H, R and T.
    Table pads;
    for (const Command& command : m_commands) {
        const QList<Key>& keys = command.defaultKeys;
        const bool isPad =
            !keys.isEmpty() && keys[0].match == Key::Match::Place && !isDigit(keys[0].combination.key());
        if (isPad && !m_choices.contains(command.id))
            pads[command.id] = {keys[0]};
    }

    Table table;
    for (const Command& command : m_commands) {
        QList<Key>& keys = table[command.id];
        for (const Key& chosen : m_choices.value(command.id))
            keys << typeable(chosen);
        if (chosenKeysOf(command))
            continue;
        // The first release let the user replace only the first key.
        for (const Key& usual : command.defaultKeys.mid(keys.size())) {
            Key key = typeable(usual);
            if (command.scope.game && key.match == Key::Match::Symbol && isTaken(command, key, pads))
                key = atAmericanPlace(key);
            if (m_choices.isEmpty() || !isTaken(command, key, m_choices))
                keys << key;
        }
    }
    return table;
}

Key KeyBindings::typeable(const Key& key) const
{
    const bool isMissing = key.match == Key::Match::Symbol && !m_layout.placeOf(key.combination.key());
    return isMissing ? atAmericanPlace(key) : key;
}

bool KeyBindings::isSamePress(const Key& one, const Key& other) const
{
    const auto asPlace = [this](const Key& given) -> Key {
        const Key key = typeable(given);
        const auto place = m_layout.placeOf(key.combination.key());
        if (key.match != Key::Match::Symbol || !place)
            return key;
        return {
            QKeyCombination(key.combination.keyboardModifiers() | place->keyboardModifiers(), place->key()),
            Key::Match::Place};
    };
    return one.match == other.match ? one == other : asPlace(one) == asPlace(other);
}

QString KeyBindings::labelOf(const Key& key) const
{
    const Qt::KeyboardModifiers modifiers = key.combination.keyboardModifiers();
    Qt::Key symbol = key.combination.key();
    // Every keyboard has digits printed on its top row, and Ctrl+S goes by that name in any alphabet.
    const bool keepsName =
        isDigit(symbol) || (isLatinLetter(symbol) && modifiers.testAnyFlags(commandModifiers));
    if (key.match == Key::Match::Place && !keepsName)
        symbol = m_layout.symbolAt(symbol);

    // The large key is called Enter on today's keyboards.
    if (symbol == Qt::Key_Return)
        symbol = Qt::Key_Enter;
    const QString label = QKeySequence(QKeyCombination(modifiers, symbol)).toString(QKeySequence::NativeText);
    return key.match == Key::Match::Keypad ? tr("Keypad %1").arg(label) : label;
}

QStringList KeyBindings::labelsOf(const Command& command) const
{
    QStringList labels;
    for (const Key& key : keysOf(command))
        labels << labelOf(key);
    return labels;
}

QList<Key> KeyBindings::readingsOf(const KeyPress& press)
{
    QList<Key> readings;
    if (press.isOnKeypad)
        readings << Key{QKeyCombination(press.modifiers, press.symbol), Key::Match::Keypad};
    readings << Key{QKeyCombination(press.modifiers, press.place), Key::Match::Place}
             << Key{QKeyCombination(press.modifiers, press.symbol), Key::Match::Symbol};

    // Shift may only be what it takes to type the symbol, or be held by mistake. But Shift+Tab always leaves
    // the board, and a slip must not turn Ctrl+Shift+W into Ctrl+W.
    if (!press.modifiers.testFlag(Qt::ShiftModifier) || press.symbol == Qt::Key_Tab)
        return readings;
    const Qt::KeyboardModifiers unshifted = press.modifiers & ~Qt::ShiftModifier;
    const bool isLetter = isCharacter(press.symbol) && QChar::isLetter(static_cast<char32_t>(press.symbol));
    if (!unshifted || (isCharacter(press.symbol) && !isLetter))
        readings << Key{QKeyCombination(unshifted, press.symbol), Key::Match::Symbol};
    if (!unshifted || isDigit(press.symbol))
        readings << Key{QKeyCombination(unshifted, press.place), Key::Match::Place};
    return readings;
}

Key KeyBindings::keyFor(const Command& command, const KeyPress& press) const
{
    if (!isCharacter(press.place) && !isCharacter(press.symbol))
        return {QKeyCombination(press.modifiers, press.symbol)};
    if (press.isOnKeypad)
        return {QKeyCombination(press.modifiers, press.symbol), Key::Match::Keypad};
    // A place stays the same key for someone who switches between two alphabets.
    const bool goesByPlace = command.defaultKeys.value(0).match == Key::Match::Place ||
                             press.symbol > Qt::Key_AsciiTilde || isDigit(press.place);
    if (goesByPlace && press.place != Qt::Key_unknown)
        return {QKeyCombination(press.modifiers, press.place), Key::Match::Place};
    if (isLatinLetter(press.symbol))
        return {QKeyCombination(press.modifiers, press.symbol)};
    return {QKeyCombination(press.modifiers & ~Qt::ShiftModifier, press.symbol)};
}

Result<std::vector<const Command*>> KeyBindings::bind(const Command& command, qsizetype index,
                                                      const KeyPress& press)
{
    learnLayoutFrom(press);
    if (press.symbol == Qt::Key_unknown)
        return fail(tr("That key cannot be used."));
    if (press.symbol == Qt::Key_Tab && press.modifiers == Qt::ShiftModifier)
        return fail(tr("Shift+Tab is needed to leave the board."));
    if (press.modifiers == Qt::AltModifier && isLatinLetter(press.symbol) &&
        m_menuLetters.contains(QChar(press.symbol)))
        return fail(tr("That key opens a menu."));

    const Key key = keyFor(command, press);
    const auto isNewKey = [&](const Key& other) { return isSamePress(other, key); };
    QList<Key> keys = keysOf(command);
    const QList<Key> replaced = keys.mid(index, 1);
    QList<Key> after = keys.mid(index + 1);
    keys = keys.mid(0, index);
    keys.removeIf(isNewKey);
    after.removeIf(isNewKey);

    std::vector<const Command*> losers;
    for (const Command& other : m_commands) {
        if (canClash(command, other) && std::ranges::any_of(keysOf(other), isNewKey))
            losers.push_back(&other);
    }
    for (const Command* loser : losers) {
        QList<Key> theirs = keysOf(*loser);
        theirs.removeIf(isNewKey);
        const bool swaps = theirs.isEmpty() && losers.size() == 1 && areNeighbours(command, *loser);
        store(*loser, swaps ? replaced : theirs);
    }
    store(command, keys + QList{key} + after);
    return losers;
}

void KeyBindings::unbind(const Command& command, qsizetype index)
{
    const QList<Key> keys = keysOf(command);
    store(command, keys.mid(0, index) + keys.mid(index + 1));
}

void KeyBindings::store(const Command& command, const QList<Key>& keys)
{
    QStringList texts;
    for (const Key& key : keys)
        texts << key.toText();
    if (texts.isEmpty())
        texts << noKey;
    m_preferences.set(Preference<QStringList>{settingOf(command).constData(), {}}, texts);
}

void KeyBindings::restoreDefaults(const Command& command)
{
    m_preferences.set(Preference<QStringList>{settingOf(command).constData(), {}}, {});
    if (!command.formerSetting.isEmpty())
        m_preferences.set(Preference<QString>{command.formerSetting.toUtf8().constData(), {}}, {});
}

void KeyBindings::restoreDefaults()
{
    for (const Command& command : m_commands)
        restoreDefaults(command);
}

void KeyBindings::followChoices()
{
    if (readChoices() == m_choices)
        return;
    m_keys.clear();
    m_choices = readChoices();
    Q_EMIT changed();
}

void KeyBindings::reloadLayout()
{
    KeyboardLayout layout = m_layout;
    layout.reload();
    adoptLayout(layout);
}

void KeyBindings::learnLayoutFrom(const KeyPress& press)
{
    KeyboardLayout layout = m_layout;
    layout.learn(press);
    adoptLayout(layout);
}

void KeyBindings::adoptLayout(const KeyboardLayout& layout)
{
    if (layout == m_layout)
        return;
    m_layout = layout;
    m_keys.clear();
    Q_EMIT changed();
}

} // namespace gridcade::app
