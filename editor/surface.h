#pragma once

#include "editor/documents/patch.h"

#include <QIcon>
#include <QPolygonF>

namespace gridcade::editor {

/// What the pointer is on.
struct Aim {
    Cell ground;
    /// The cell of whatever is drawn there, which for a roof is nearer than the ground behind it.
    Cell top = ground;
    Qt::KeyboardModifiers modifiers;
};

/// All that the editor knows of the canvas that shows the level. Points are the canvas's own.
class Surface {
public:
    Surface() = default;
    virtual ~Surface() = default;
    Q_DISABLE_COPY_MOVE(Surface)

    virtual Cell middleCell() const = 0;
    /// The rectangle holds every cell in view, and some more.
    virtual Rect cellsInView() const = 0;
    /// Returns the cell's corners, clockwise from the one with the least x and y.
    virtual QPolygonF outline(Cell cell) const = 0;
    /// Scrolls, if need be, until the cell is in view.
    virtual void reveal(Cell cell) = 0;
    virtual void refresh() = 0;
    virtual void say(const QString& message) = 0;
    /// Says why something that the user has asked for cannot be done.
    virtual void refuse(const QString& reason) = 0;
    virtual QIcon thumbnail(const PaletteEntry& entry) const = 0;
    /// Returns one of the app's icons, in the colour of the theme.
    virtual QIcon icon(const QString& name) const = 0;
    /// Returns the key now bound to a command as the keyboard shows it, or nothing if it has no key.
    virtual QString keyLabel(const QString& commandId) const = 0;
};

} // namespace gridcade::editor
