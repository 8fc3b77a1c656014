#include "app/shell/sharing/crop_view.h"

#include "app/shell/sharing/level_picture.h"
#include "app/ui/widgets.h"

#include <QButtonGroup>
#include <QMouseEvent>
#include <QPainter>
#include <cmath>

namespace gridcade::app {

CropView::CropView(Level level, QString title, const GameInfo& game, const Camera& currentView)
    : m_level(std::move(level)), m_title(std::move(title)), m_game(game),
      m_preview(game.makePreview(m_level)), m_currentView(currentView)
{
    setFocusPolicy(Qt::StrongFocus);
    setCursor(Qt::OpenHandCursor);
    setPictureSize(usualPictureSize);
}

QImage CropView::picture()
{
    if (m_drawn.isNull()) {
        QImage view(m_camera.view().size(), QImage::Format_RGB32);
        QPainter painter(&view);
        m_preview->paintThrough(painter, m_camera);
        painter.end();
        m_drawn = captionedPicture(view, m_level, m_title, m_game);
    }
    return m_drawn;
}

void CropView::setFraming(Framing framing)
{
    m_framing = framing;
    if (framing != Framing::Free)
        m_preview->aimAtWhole(m_camera);
    if (framing == Framing::CurrentView)
        aimAtCurrentView();
    m_drawn = {};
    update();
    Q_EMIT framingChanged();
}

void CropView::aimAtCurrentView()
{
    const QRectF seen = m_currentView.view();
    const Cell middle = m_currentView.cellAt(seen.center());
    const double scale = m_currentView.scale();
    const double enlargement =
        std::min(m_camera.view().width() / seen.width(), m_camera.view().height() / seen.height());
    constexpr double speck = 1e-6;
    m_camera.fit(middle, {0, 0, speck, speck}, scale * enlargement);
    m_camera.centreOn(middle, (seen.center() - m_currentView.toView(middle)) * (1 / scale));
}

void CropView::setPictureSize(QSize size)
{
    m_camera.setView(size - frameOfPicture, 1);
    setFraming(m_framing);
}

void CropView::pan(QPointF distance)
{
    m_camera.pan(distance);
    setFraming(Framing::Free);
}

void CropView::zoom(double factor, QPointF around)
{
    m_camera.zoom(factor, around);
    setFraming(Framing::Free);
}

QPointF CropView::inView(QPointF point) const
{
    constexpr int border = frameOfPicture.width() / 2;
    const QSize whole = m_camera.view().size() + frameOfPicture;
    const QRectF place = placeOf(whole);
    return (point - place.topLeft()) * (whole.width() / place.width()) - QPointF(border, border);
}

void CropView::mousePressEvent(QMouseEvent* event)
{
    m_draggedFrom = event->position();
}

void CropView::mouseMoveEvent(QMouseEvent* event)
{
    pan(inView(event->position()) - inView(m_draggedFrom));
    m_draggedFrom = event->position();
}

void CropView::wheelEvent(QWheelEvent* event)
{
    constexpr double notch = 120;
    zoom(std::pow(zoomStep, event->angleDelta().y() / notch), inView(event->position()));
}

void CropView::keyPressEvent(QKeyEvent* event)
{
    const double step = event->modifiers().testFlag(Qt::ShiftModifier) ? 4 : 40;
    switch (event->key()) {
    case Qt::Key_Left: pan({step, 0}); break;
    case Qt::Key_Right: pan({-step, 0}); break;
    case Qt::Key_Up: pan({0, step}); break;
    case Qt::Key_Down: pan({0, -step}); break;
    case Qt::Key_Plus:
    case Qt::Key_Equal:
    case Qt::Key_PageUp: zoomIn(); break;
    case Qt::Key_Minus:
    case Qt::Key_PageDown: zoomOut(); break;
    default: PictureView::keyPressEvent(event);
    }
}

QWidget* makeCropControls(CropView& view)
{
    auto* controls = new QWidget;
    QHBoxLayout* row = rowOf({}, controls);
    const auto addSwitch = [row](const QString& icon, const QString& text) {
        QPushButton* button = textButton(icon, text);
        button->setCheckable(true);
        button->setAutoDefault(false);
        row->addWidget(button);
        return button;
    };
    const auto addFraming = [&](const QString& icon, const QString& text, CropView::Framing framing) {
        QPushButton* button = addSwitch(icon, text);
        const auto follow = [button, &view, framing] { button->setChecked(view.framing() == framing); };
        QObject::connect(button, &QPushButton::clicked, &view,
                         [&view, framing] { view.setFraming(framing); });
        QObject::connect(&view, &CropView::framingChanged, button, follow);
        follow();
    };
    addFraming("fit", CropView::tr("Whole &level"), CropView::Framing::Whole);
    addFraming("target", CropView::tr("Current &view"), CropView::Framing::CurrentView);

    QToolButton* closer = stepper("zoom-in", CropView::tr("Zoom in"));
    QToolButton* further = stepper("zoom-out", CropView::tr("Zoom out"));
    QObject::connect(closer, &QToolButton::clicked, &view, &CropView::zoomIn);
    QObject::connect(further, &QToolButton::clicked, &view, &CropView::zoomOut);
    row->addWidget(closer);
    row->addWidget(further);
    row->addStretch();

    auto* shapes = new QButtonGroup(controls);
    const auto addShape = [&](const QString& text, QSize size) {
        QPushButton* button = addSwitch({}, text);
        button->setToolTip(CropView::tr("%1 by %2 pixels").arg(size.width()).arg(size.height()));
        button->setChecked(size == usualPictureSize);
        shapes->addButton(button);
        QObject::connect(button, &QPushButton::clicked, &view, [&view, size] { view.setPictureSize(size); });
    };
    addShape(CropView::tr("&Postcard"), usualPictureSize);
    addShape(CropView::tr("S&quare"), {1080, 1080});
    addShape(CropView::tr("&Wide"), {1600, 800});
    return controls;
}

} // namespace gridcade::app
