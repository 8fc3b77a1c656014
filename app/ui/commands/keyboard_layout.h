#pragma once

#include "app/ui/commands/key.h"

#include <map>

namespace gridcade::app {

/// Knows which symbols the user's keyboard has on which keys. A key's place is named by the symbol that an
/// American keyboard has there. Only the keys that type characters differ between layouts.
class KeyboardLayout {
public:
    /// It is American until reload() or learn() finds otherwise.
    KeyboardLayout();

    static std::optional<Qt::Key> placeOfScanCode(quint32 scanCode);

    /// Asks the X server. Elsewhere Qt offers no way to ask, and learn() has to do.
    void reload();
    /// Corrects the layout if this press disagrees with it, as after the user has switched layouts.
    void learn(const KeyPress& press);

    /// Returns what the key types without Shift.
    Qt::Key symbolAt(Qt::Key place) const;
    /// Returns the place that types the symbol, with Shift or AltGr (as GroupSwitchModifier) if it needs
    /// them.
    std::optional<QKeyCombination> placeOf(Qt::Key symbol) const;

    bool operator==(const KeyboardLayout&) const = default;

private:
    /// Holds what each key types by itself, with Shift, and with AltGr. A missing symbol is Key_unknown.
    std::map<Qt::Key, std::array<Qt::Key, 3>> m_symbols;
};

} // namespace gridcade::app
