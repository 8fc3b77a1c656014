#pragma once

#include <QColor>

namespace gridcade::app {

/// The settings store these by number, so the order never changes.
enum class Theme : std::uint8_t { System, Light, Dark, DarkHighContrast, LightHighContrast };

/// This is the colour of text and icons on a primary button, in every theme.
constexpr QColor inkOnAccent(0x2B, 0x25, 0x10);

/// Widgets pick their look with a "role" property; theme.cpp lists the roles. System goes on following
/// the desktop.
void applyTheme(Theme theme);
/// A board asks this as it paints, since a change of theme repaints everything.
bool isHighContrast();

/// Takes a length that suits text of the usual size, and returns one that suits the user's font.
int scaledToText(int pixels);
/// Does the same to each size in points in a style sheet.
QString scaledToText(const QString& sheet);

} // namespace gridcade::app
