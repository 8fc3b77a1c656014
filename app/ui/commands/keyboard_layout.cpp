#include "app/ui/commands/keyboard_layout.h"

#include <QGuiApplication>
#include <xkbcommon/xkbcommon-x11.h>

namespace gridcade::app {
namespace {

struct KeyRow {
    /// X11 and Wayland both give a key the kernel's number for it, plus eight.
    quint32 firstScanCode;
    std::string_view plain;
    std::string_view shifted;
};

constexpr std::array<KeyRow, 4> americanRows{{{10, "1234567890-=", "!@#$%^&*()_+"},
                                              {24, "QWERTYUIOP[]", "QWERTYUIOP{}"},
                                              {38, "ASDFGHJKL;'`", "ASDFGHJKL:\"~"},
                                              {51, "\\ZXCVBNM,./", "|ZXCVBNM<>?"}}};

template <typename T>
using XkbPointer = std::unique_ptr<T, void (*)(T*)>;

/// Returns null unless the app is running under X11.
XkbPointer<xkb_state> readKeyboardState()
{
    XkbPointer<xkb_state> state(nullptr, xkb_state_unref);
    const auto* x11 = qGuiApp ? qGuiApp->nativeInterface<QNativeInterface::QX11Application>() : nullptr;
    if (!x11 || !x11->connection())
        return state;
    const XkbPointer<xkb_context> context(xkb_context_new(XKB_CONTEXT_NO_DEFAULT_INCLUDES),
                                          xkb_context_unref);
    const std::int32_t device = xkb_x11_get_core_keyboard_device_id(x11->connection());
    if (!context || device < 0)
        return state;
    const XkbPointer<xkb_keymap> keymap(
        xkb_x11_keymap_new_from_device(context.get(), x11->connection(), device, XKB_KEYMAP_COMPILE_NO_FLAGS),
        xkb_keymap_unref);
    if (keymap)
        state.reset(xkb_x11_state_new_from_device(keymap.get(), x11->connection(), device));
    return state;
}

Qt::Key readSymbol(xkb_state* state, quint32 scanCode, xkb_level_index_t level)
{
    const xkb_keysym_t* symbols = nullptr;
    const int count = xkb_keymap_key_get_syms_by_level(
        xkb_state_get_keymap(state), scanCode, xkb_state_key_get_layout(state, scanCode), level, &symbols);
    const char32_t character = count > 0 ? xkb_keysym_to_utf32(symbols[0]) : 0;
    return character == 0 ? Qt::Key_unknown : static_cast<Qt::Key>(QChar::toUpper(character));
}

} // namespace

KeyboardLayout::KeyboardLayout()
{
    for (const KeyRow& row : americanRows) {
        for (std::size_t index = 0; index < row.plain.size(); ++index) {
            const auto place = static_cast<Qt::Key>(row.plain[index]);
            m_symbols[place] = {place, static_cast<Qt::Key>(row.shifted[index]), Qt::Key_unknown};
        }
    }
}

std::optional<Qt::Key> KeyboardLayout::placeOfScanCode(quint32 scanCode)
{
    for (const KeyRow& row : americanRows) {
        if (scanCode >= row.firstScanCode && scanCode < row.firstScanCode + row.plain.size())
            return static_cast<Qt::Key>(row.plain[scanCode - row.firstScanCode]);
    }
    return std::nullopt;
}

void KeyboardLayout::reload()
{
    const XkbPointer<xkb_state> state = readKeyboardState();
    if (!state)
        return;
    for (const KeyRow& row : americanRows) {
        for (quint32 index = 0; index < row.plain.size(); ++index) {
            auto& symbols = m_symbols[static_cast<Qt::Key>(row.plain[index])];
            for (xkb_level_index_t level = 0; level < symbols.size(); ++level)
                symbols[level] = readSymbol(state.get(), row.firstScanCode + index, level);
        }
    }
}

void KeyboardLayout::learn(const KeyPress& press)
{
    const auto known = m_symbols.find(press.place);
    if (known == m_symbols.end() || press.isOnKeypad || !isCharacter(press.symbol))
        return;
    // With Ctrl held, Qt reports a Latin letter if any of the user's layouts has one on that key.
    const bool isLatin = press.symbol <= Qt::Key_AsciiTilde;
    if (press.modifiers.testFlag(Qt::ControlModifier) && isLatin)
        return;
    auto& symbols = known->second;
    const std::size_t level = press.modifiers.testFlag(Qt::ShiftModifier) ? 1 : 0;
    if (symbols[level] == press.symbol || (level == 1 && symbols[0] == press.symbol))
        return;
    if (QChar::isLetter(static_cast<char32_t>(press.symbol)))
        symbols = {press.symbol, press.symbol, Qt::Key_unknown};
    else
        symbols[level] = press.symbol;
    reload();
}

Qt::Key KeyboardLayout::symbolAt(Qt::Key place) const
{
    const auto known = m_symbols.find(place);
    return known == m_symbols.end() || known->second[0] == Qt::Key_unknown ? place : known->second[0];
}

std::optional<QKeyCombination> KeyboardLayout::placeOf(Qt::Key symbol) const
{
    if (!isCharacter(symbol))
        return QKeyCombination(symbol);
    constexpr std::array levels{Qt::NoModifier, Qt::ShiftModifier, Qt::GroupSwitchModifier};
    for (std::size_t level = 0; level < levels.size(); ++level) {
        for (const auto& [place, symbols] : m_symbols) {
            if (symbols[level] == symbol)
                return QKeyCombination(levels[level], place);
        }
    }
    return std::nullopt;
}

} // namespace gridcade::app
