#pragma once

#include <QAbstractButton>
#include <QShortcut>

namespace gridcade::editor {

/// Clicks the button while it is shown. QAbstractButton::setShortcut would click 100 ms late,
/// after whatever the user does next.
inline void setInstantShortcut(QAbstractButton* button, const QKeySequence& keys)
{
    QObject::connect(new QShortcut(keys, button), &QShortcut::activated, button, &QAbstractButton::click);
}

} // namespace gridcade::editor
