#pragma once

#include <QIcon>

namespace gridcade::app {

/// Returns one of resources/art/icons, sharp at any size. Without a colour it follows the theme's text.
QIcon themedIcon(const QString& name, const QColor& colour = {});

/// Returns any drawing in resources/art, in its own colours.
QIcon artIcon(const QString& name, const QStringList& tags = {});

/// Returns an icon that stays the same picture when it is selected, without the style's tint.
QIcon untinted(const QPixmap& picture);

} // namespace gridcade::app
