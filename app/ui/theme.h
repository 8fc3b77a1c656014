#pragma once

#include <QColor>

namespace gridcade::app {

enum class Theme : std::uint8_t { System, Light, Dark };

/// This is the colour of text and icons on a primary button, in either theme.
constexpr QColor inkOnAccent(0x2B, 0x25, 0x10);

/// Widgets pick their look with a "role" property; theme.cpp lists the roles.
void applyTheme(Theme theme);

} // namespace gridcade::app
