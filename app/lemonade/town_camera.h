#pragma once

#include "app/lemonade/drawing/town_scene.h"

namespace gridcade::app {

/// Decides where a town's canvas looks. A game starts close to the stand, and from then on the view moves
/// only when the player asks for it or moves the stand. The editor has a view of its own.
class TownCamera final : public QObject {
    Q_OBJECT
public:
    TownCamera(TownScene& scene, Canvas& canvas);

    /// Is called when the scene shows the new mode.
    void setEditing(bool editing);
    /// Is called when the scene may show the stand at another site.
    void followStand();

    bool showsWholeTown() const { return m_canvas.isFitted(); }
    /// Shows the whole town, or goes back to the view from before that.
    void toggleWholeTown();
    void goToStand();
    /// Opening the stand counts as asking to see it, if the morning has left it out of view.
    void bringStandIntoView();

private:
    void goTo(QPointF place);
    void startOnStand();

    TownScene& m_scene;
    Canvas& m_canvas;
    std::optional<bool> m_isEditing;
    /// It is empty if the editor showed the whole town.
    std::optional<Camera> m_editorView;
    /// This is the latest view in play that was not of the whole town.
    Camera m_closeView;
    /// It is empty until a game has been shown.
    std::optional<Cell> m_stand;
};

} // namespace gridcade::app
