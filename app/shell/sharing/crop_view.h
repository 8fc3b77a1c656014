#pragma once

#include "app/shell/sharing/picture_view.h"
#include "app/ui/game_info.h"

namespace gridcade::app {

/// Shows a level's picture as it will be saved. The user pans and zooms the level inside the picture's frame.
class CropView : public PictureView {
    Q_OBJECT
public:
    enum class Framing : std::uint8_t { Whole, CurrentView, Free };

    /// `currentView` is the camera of the level's tab. The game must outlive the view.
    CropView(Level level, QString title, const GameInfo& game, const Camera& currentView);

    QImage picture() override;

    Framing framing() const { return m_framing; }
    void setFraming(Framing framing);
    /// A framing other than Free is applied again in the new shape.
    void setPictureSize(QSize size);
    void zoomIn() { zoom(zoomStep, m_camera.view().center()); }
    void zoomOut() { zoom(1 / zoomStep, m_camera.view().center()); }

Q_SIGNALS:
    void framingChanged();

protected:
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    static constexpr double zoomStep = 1.25;

    /// Maps a point of the widget to one of the camera's view.
    QPointF inView(QPointF point) const;
    void aimAtCurrentView();
    void pan(QPointF distance);
    void zoom(double factor, QPointF around);

    Level m_level;
    QString m_title;
    const GameInfo& m_game;
    std::unique_ptr<Preview> m_preview;
    Camera m_currentView;
    Camera m_camera;
    Framing m_framing = Framing::Whole;
    /// It is null until it is drawn again after a change.
    QImage m_drawn;
    QPointF m_draggedFrom;
};

/// Makes the row of buttons that choose the view's framing, shape and zoom.
QWidget* makeCropControls(CropView& view);

} // namespace gridcade::app
