#pragma once

#include <QAccessible>

class QWidget;

// What the app tells a screen reader beyond what Qt's widgets tell it by themselves.
namespace gridcade::app {

/// Has a screen reader speak the text, unless the source is out of view by then. It comes after whatever is
/// said of a change of focus that is under way. With no screen reader, this does nothing.
void announce(QWidget& source, const QString& text);

/// Announces the text of every label within the widget, and the names of its pictures.
void announceContentsOf(QWidget& widget);

/// Makes this the interface of its widget, in place of the one that Qt has chosen. Qt then owns it.
QAccessible::Id replaceInterface(QAccessibleInterface* replacement);

} // namespace gridcade::app
