#include "app/lemonade/town_camera.h"

#include "app/lemonade/drawing/projection.h"

namespace gridcade::app {
namespace {

/// With tiles of this many logical pixels, a grown-up is at least 48 pixels tall.
constexpr double closeTileWidth = 136;
/// The view is centred this far above a place, on the things that stand there.
constexpr QPointF eyeLevel(0, -0.3);

} // namespace

TownCamera::TownCamera(TownScene& scene, Canvas& canvas) : m_scene(scene), m_canvas(canvas)
{
    connect(&scene, &TownScene::placeChosen, this, &TownCamera::goTo);
    connect(&canvas, &Canvas::viewChanged, this, [this] {
        if (!showsWholeTown())
            m_closeView = m_canvas.camera();
    });
}

void TownCamera::setEditing(bool editing)
{
    if (editing == m_isEditing)
        return;
    if (m_isEditing == true)
        m_editorView = m_canvas.isFitted() ? std::nullopt : std::optional(m_canvas.camera());
    m_isEditing = editing;
    m_stand.reset();
    if (!editing)
        startOnStand();
    else if (m_editorView)
        m_canvas.lookAs(*m_editorView);
    else
        m_canvas.fit();
}

void TownCamera::startOnStand()
{
    const auto stand = m_scene.painter().stand();
    const QPointF middle =
        stand ? projectCentre(*stand) + eyeLevel : m_scene.painter().limits().area.center();
    m_canvas.lookAt(middle, closeTileWidth);
}

void TownCamera::followStand()
{
    if (m_isEditing != false)
        return;
    const auto stand = m_scene.painter().stand();
    const auto before = std::exchange(m_stand, stand);
    if (!stand || stand == before || showsWholeTown())
        return;
    // A kept game may have its stand elsewhere than the town has.
    if (!before)
        startOnStand();
    else if (!m_scene.isInView(projectCentre(*stand)))
        goToStand();
}

void TownCamera::toggleWholeTown()
{
    if (showsWholeTown())
        m_canvas.lookAs(m_closeView);
    else
        m_canvas.fit();
}

void TownCamera::bringStandIntoView()
{
    const auto stand = m_scene.painter().stand();
    if (stand && !showsWholeTown() && !m_scene.isInView(projectCentre(*stand)))
        goToStand();
}

void TownCamera::goToStand()
{
    const auto stand = m_scene.painter().stand();
    if (!stand || showsWholeTown())
        startOnStand();
    else
        goTo(projectCentre(*stand));
}

void TownCamera::goTo(QPointF place)
{
    m_canvas.glideTo(place + eyeLevel, m_scene.hasReducedMotion());
}

} // namespace gridcade::app
