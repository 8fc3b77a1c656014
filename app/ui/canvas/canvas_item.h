#pragma once

#include "app/ui/canvas/camera.h"

#include <QGraphicsObject>

namespace gridcade::app {

/// The order in which the scene's items are stacked, from the back.
enum class Depth : std::uint8_t { Board, Markings, Pieces, Effects, Labels, Selection, Cursor, Minimap };

/// An item of a Canvas's scene. The scene is the size of the view and counts in device pixels, because Qt's
/// coordinates cannot address Life's plane. So an item that stands at a place in the level asks the camera
/// where that is, each time that the camera moves.
///
/// An item takes no mouse buttons until it calls setAcceptedMouseButtons(). A press that no item accepts
/// goes to the game or the editor.
class CanvasItem : public QGraphicsObject {
public:
    explicit CanvasItem(Depth depth);

    /// Is called by the canvas when the item is added and whenever the camera has changed.
    void setCamera(const Camera& camera);

protected:
    const Camera& camera() const { return m_camera; }
    /// Works out the item's position and size from camera().
    virtual void followCamera() = 0;

private:
    Camera m_camera;
};

} // namespace gridcade::app
