// The editor's part of a tab: its input, its bars and its panel.
#include "app/shell/level_tab.h"

#include "app/ui/icons.h"
#include "app/ui/widgets.h"
#include "core/base/text.h"
#include "editor/panels/editor_panel.h"

#include "editor/panels/tool_bars.h"

#include <QApplication>
#include <QKeyEvent>
#include <QStackedWidget>

namespace gridcade::app {
namespace {

editor::StampShelf shelfFor(GameId game, double pixelRatio)
{
    const auto picture = [game, side = qRound(52 * pixelRatio)](const Level& level) {
        // Drawn large and made small, since a painter has a least scale.
        QImage large(5 * side, 5 * side, QImage::Format_RGB32);
        Camera camera;
        camera.setView(large.size(), 1);
        QPainter painter(&large);
        infoOf(game).makePreview(level)->paint(painter, camera);
        painter.end();
        return untinted(
            QPixmap::fromImage(large.scaled(side, side, Qt::KeepAspectRatio, Qt::SmoothTransformation)));
    };
    return {dataFolder() + "/stamps/" + toQString(nameOf(game)), picture};
}

} // namespace

void LevelTab::routeInput()
{
    connect(m_canvas, &Canvas::pressed, this, [this](QPointF point) {
        if (!takesEdits())
            m_screen->pressPointer(point);
        else if (!m_screen->interceptPress())
            m_controller.press(m_canvas->aimAt(point));
    });
    connect(m_canvas, &Canvas::moved, this, [this](QPointF point) {
        if (takesEdits())
            m_controller.moveTo(m_canvas->aimAt(point));
        else
            m_screen->movePointer(point);
    });
    connect(m_canvas, &Canvas::rightPressed, this,
            [this](QPointF point) { m_controller.pressToCapture(m_canvas->aimAt(point)); });
    connect(m_canvas, &Canvas::released, &m_controller, &editor::Controller::release);
    connect(m_canvas, &Canvas::pointerLeft, &m_controller, &editor::Controller::hideCursor);
    m_canvas->setKeyHandler([this](const QKeyEvent& key) { return pressKey(key); });
    m_canvas->setOverlay([this](QPainter& painter) {
        if (m_editing || m_controller.isPasting() || !m_document->selection().isEmpty())
            m_controller.paintOverlay(painter);
    });

    // Without the tools, a selection that a paste leaves behind would only be in the way.
    const auto dropSelection = [this] {
        if (!m_editing && !m_document->selection().isEmpty())
            m_document->select({});
    };
    connect(m_document.get(), &editor::Document::selectionChanged, this, dropSelection, Qt::QueuedConnection);
    connect(m_actions, &editor::Actions::used, this, [this] {
        if (!m_editing)
            showMode(true);
    });
    for (const QAction* view : {m_actions->grid, m_actions->minimap})
        connect(view, &QAction::toggled, this, &LevelTab::followEditor);
    connect(&m_controller, &editor::Controller::toolChanged, this, &LevelTab::followEditor);
    connect(&m_controller, &editor::Controller::cursorChanged, this, &LevelTab::showPlace);
}

bool LevelTab::pressKey(const QKeyEvent& key)
{
    if (!m_screen->editsWhilePlaying())
        return m_editing ? m_controller.pressKey(key) : m_screen->pressKey(key);
    // The game and the editor both want Enter and Space.
    if (m_controller.isPasting() ||
        (m_editing && (m_controller.isBusy() || key.modifiers().testFlag(Qt::ShiftModifier))))
        return m_controller.pressKey(key) || m_screen->pressKey(key);
    return m_screen->pressKey(key) || (m_editing && m_controller.pressKey(key));
}

/// A key that a control of the bar or the panel has no use for is the game's.
void LevelTab::keyPressEvent(QKeyEvent* event)
{
    const QWidget* focus = QApplication::focusWidget();
    if (focus == m_canvas || !isAncestorOf(focus) || !isPlain(*event)) {
        event->ignore();
        return;
    }
    const bool isEscape = event->key() == Qt::Key_Escape;
    if (isEscape)
        m_canvas->setFocus();
    event->setAccepted((!takesEdits() && m_screen->pressKey(*event)) || isEscape);
}

bool LevelTab::canUndo() const
{
    return takesEdits() ? m_controller.isBusy() || m_document->undoStack().canUndo()
                        : m_screen->canUndoMove();
}

void LevelTab::undo()
{
    if (!takesEdits()) {
        m_screen->undoMove();
    } else if (m_controller.isBusy()) {
        m_controller.cancel();
    } else {
        finishInput();
        m_document->undoStack().undo();
    }
}

void LevelTab::redo()
{
    m_controller.cancel();
    finishInput();
    m_document->undoStack().redo();
}

void LevelTab::makeEditor()
{
    auto* panel = new editor::EditorPanel(m_controller, *m_actions,
                                          shelfFor(m_document->level().game(), devicePixelRatioF()));
    connect(panel, &editor::EditorPanel::picked, m_canvas, qOverload<>(&QWidget::setFocus));
    m_editorPanel = panel;
    m_panels->addWidget(panel);
    columnOf({editor::makeToolBar(*m_actions)}, m_toolBar);
    columnOf({editor::makeOptionBar(*m_actions, m_controller)}, m_optionBar);
}

void LevelTab::followEditor()
{
    m_screen->painter().setGridShown(takesEdits() && m_actions->grid->isChecked());
    m_canvas->showMinimap(m_editing && m_actions->minimap->isChecked());
    m_canvas->setRightButtonPans(!m_editing);
    if (takesEdits())
        m_canvas->setLeftButtonPans(m_controller.tool() == editor::Tool::Pan && !m_controller.isPasting());
    showHints();
    Q_EMIT changed();
}

void LevelTab::showHints()
{
    m_hints->setText(m_editing || m_controller.isPasting() ? m_actions->hint() : m_screen->keyHints());
}

void LevelTab::showPlace()
{
    QStringList parts;
    if (const Region marked = m_controller.marked(); m_editing && !marked.isEmpty())
        parts << tr("%1 × %2").arg(marked.bounds().width()).arg(marked.bounds().height());
    if (const auto& cell = m_controller.cursor(); m_editing && cell && m_document->contains(*cell)) {
        const auto frame = m_document->frame();
        const Cell slot = frame ? toTile(frame->layout, *cell).slot() : *cell;
        parts << (m_document->runs() ? tr("x %1, y %2") : tr("Column %1, row %2")).arg(slot.x).arg(slot.y);
    }
    m_place->setText(parts.join("  ·  "));
}

} // namespace gridcade::app
