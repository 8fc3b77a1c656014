#include "app/ui/commands/key.h"

#include "app/ui/commands/keyboard_layout.h"

#include <QKeyEvent>

namespace gridcade::app {
namespace {

constexpr QLatin1String placePrefix("Place:");
constexpr QLatin1String keypadPrefix("Keypad:");

Qt::Key symbolOf(const QKeyEvent& event)
{
    switch (event.key()) {
    case Qt::Key_Enter: return Qt::Key_Return;
    case Qt::Key_Backtab: return Qt::Key_Tab;
    default: return static_cast<Qt::Key>(event.key());
    }
}

} // namespace

std::optional<Key> Key::fromText(const QString& text)
{
    Match match = Match::Symbol;
    QString spelling = text;
    if (text.startsWith(placePrefix)) {
        match = Match::Place;
        spelling = text.mid(placePrefix.size());
    } else if (text.startsWith(keypadPrefix)) {
        match = Match::Keypad;
        spelling = text.mid(keypadPrefix.size());
    }
    const QKeySequence sequence(spelling, QKeySequence::PortableText);
    if (sequence.count() != 1 || sequence[0].key() == Qt::Key_unknown)
        return std::nullopt;
    if (match == Match::Symbol && sequence[0].key() >= Qt::Key_0 && sequence[0].key() <= Qt::Key_9)
        match = Match::Place;
    return Key{sequence[0], match};
}

QString Key::toText() const
{
    const QString spelling = QKeySequence(combination).toString(QKeySequence::PortableText);
    switch (match) {
    case Match::Place: return placePrefix + spelling;
    case Match::Keypad: return keypadPrefix + spelling;
    default: return spelling;
    }
}

KeyPress::KeyPress(const QKeyEvent& event)
    : symbol(symbolOf(event)),
      place(KeyboardLayout::placeOfScanCode(event.nativeScanCode()).value_or(symbol)),
      modifiers(event.modifiers() &
                (Qt::ShiftModifier | Qt::ControlModifier | Qt::AltModifier | Qt::MetaModifier)),
      isOnKeypad(event.modifiers().testFlag(Qt::KeypadModifier)), isRepeat(event.isAutoRepeat())
{
    if (event.key() == Qt::Key_Backtab)
        modifiers |= Qt::ShiftModifier;
    // Whoever holds AltGr means the symbol, as with [ on the 5 of a French keyboard.
    if (event.modifiers().testFlag(Qt::GroupSwitchModifier))
        place = Qt::Key_unknown;
}

bool isCharacter(Qt::Key key)
{
    // Qt numbers the keys that type a character by its code point, and all others from Escape upwards.
    return key > Qt::Key_Space && key < Qt::Key_Escape;
}

} // namespace gridcade::app
