#include "app/ui/editing/editor_view.h"

#include "app/model/storage/records.h"
#include "app/ui/commands/command_controls.h"
#include "app/ui/commands/key_bindings.h"
#include "app/ui/editing/editor_bars.h"
#include "app/ui/editing/editor_items.h"
#include "app/ui/icons.h"
#include "core/base/text.h"
#include "editor/command_ids.h"
#include "editor/feedback.h"
#include "editor/key_caps.h"
#include "editor/panels/editor_panel.h"

#include <QPainter>

namespace gridcade::app {
namespace {

editor::StampShelf stampShelfFor(const GameInfo& game, double pixelRatio)
{
    const auto picture = [makePreview = game.makePreview,
                          side = qRound(52 * pixelRatio)](const Level& level) {
        // It is drawn large and then made small, since a painter has a least scale.
        QImage large(5 * side, 5 * side, QImage::Format_RGB32);
        Camera camera;
        camera.setView(large.size(), 1);
        QPainter painter(&large);
        makePreview(level)->paint(painter, camera);
        painter.end();
        return untinted(
            QPixmap::fromImage(large.scaled(side, side, Qt::KeepAspectRatio, Qt::SmoothTransformation)));
    };
    return {editor::StampFolder(dataFolder() + "/stamps/" + toQString(nameOf(game.id))), picture};
}

bool isTooWideToSeeWhole(const editor::Document& document)
{
    constexpr std::uint64_t widestSeenWhole = 64;
    const auto frame = document.frame();
    return frame && frame->slots.width() > widestSeenWhole;
}

} // namespace

EditorView::EditorView(editor::Controller& controller, Canvas& canvas, Services& services)
    : m_controller(controller), m_canvas(canvas), m_services(services),
      m_showsGrid(controller.document().traits().startsWithGrid),
      m_showsMinimap(isTooWideToSeeWhole(controller.document())),
      m_items(std::make_unique<EditorItems>(controller, canvas))
{
    using editor::Controller;
    using editor::Document;
    takePointer();
    connect(&controller, &Controller::toolChanged, this, &EditorView::followTool);
    connect(&controller, &Controller::ledByKeysChanged, this, &EditorView::hintChanged);
    connect(&controller, &Controller::cursorChanged, this, &EditorView::placeChanged);
    const Document* document = &controller.document();
    for (const auto signal : {&Document::changed, &Document::shownChanged, &Document::selectionChanged})
        connect(document, signal, this, &EditorView::commandsChanged);
    connect(document, &Document::selectionChanged, this, &EditorView::dropStraySelection,
            Qt::QueuedConnection);
}

EditorView::~EditorView() = default;

void EditorView::takePointer()
{
    connect(&m_canvas, &Canvas::pressed, this, [this](QPointF point) {
        if (m_mode == Mode::Off)
            return;
        const bool isUsedByGame = m_intercept();
        if (!isUsedByGame)
            m_sounds.useTool([&] { m_controller.press(m_canvas.aimAt(point)); });
    });
    connect(&m_canvas, &Canvas::moved, this, [this](QPointF point) {
        if (m_mode != Mode::Off)
            m_controller.moveTo(m_canvas.aimAt(point));
    });
    connect(&m_canvas, &Canvas::rightPressed, this, [this](QPointF point) {
        if (m_mode != Mode::ToolsShown)
            return;
        // What floats under the pointer must not hide what is to be picked.
        m_controller.hideCursor();
        m_controller.pressToCapture(m_canvas.aimAt(point));
    });
    connect(&m_canvas, &Canvas::released, this,
            [this] { m_sounds.useTool([this] { m_controller.release(); }); });
    connect(&m_canvas, &Canvas::pointerLeft, this, [this] { m_controller.hideCursor(); });
}

void EditorView::setMode(Mode mode)
{
    m_mode = mode;
    m_sounds.setToolsShown(mode == Mode::ToolsShown);
    // The level goes on being drawn in, and an option that cannot be seen must not act.
    if (mode == Mode::ToolsHidden)
        m_controller.setOptions({.pasteMode = m_controller.options().pasteMode});
    m_items->setToolsShown(mode == Mode::ToolsShown);
    m_canvas.setGridShown(mode != Mode::Off && m_showsGrid);
    m_canvas.showMinimap(mode == Mode::ToolsShown && m_showsMinimap);
    m_canvas.setRightButtonPans(mode != Mode::ToolsShown || m_controller.document().traits().rightButtonPans);
    followTool();
    Q_EMIT placeChanged();
}

void EditorView::setPressInterceptor(std::function<bool()> intercept)
{
    m_intercept = std::move(intercept);
}

void EditorView::followTool()
{
    if (m_mode != Mode::Off)
        m_canvas.setLeftButtonPans(m_controller.tool().pansView() && !m_controller.isPasting());
    Q_EMIT hintChanged();
    Q_EMIT commandsChanged();
}

void EditorView::dropStraySelection()
{
    // Without the tools, a selection that a paste leaves behind would only be in the way.
    if (m_mode != Mode::ToolsShown)
        m_controller.document().select({});
}

void EditorView::bringOutTools()
{
    if (m_mode == Mode::ToolsHidden)
        Q_EMIT toolsWanted();
}

void EditorView::toggleGrid()
{
    m_showsGrid = !m_showsGrid;
    m_canvas.setGridShown(m_mode != Mode::Off && m_showsGrid);
    Q_EMIT commandsChanged();
}

void EditorView::toggleMinimap()
{
    m_showsMinimap = !m_showsMinimap;
    m_canvas.showMinimap(m_mode == Mode::ToolsShown && m_showsMinimap);
    Q_EMIT commandsChanged();
}

QWidget* EditorView::makeToolBar()
{
    return makeEditorToolBar(*this);
}

QWidget* EditorView::makeOptionBar()
{
    return makeEditorOptionBar(*this);
}

QList<QAction*> EditorView::makeSizingActions()
{
    QAction* resize = makeEditorAction(*this, editor::ids::resize, this);
    QAction* crop = makeEditorAction(*this, editor::ids::crop, this);
    resize->setIconText(tr("Resize…"));
    crop->setIconText(tr("Crop"));
    return {resize, crop};
}

QWidget* EditorView::makePanel()
{
    const GameInfo& game = m_services.infoOf(m_controller.document().level().game());
    auto* panel = new editor::EditorPanel(
        m_controller, makeSizingActions(), stampShelfFor(game, m_canvas.devicePixelRatioF()),
        game.addToEditorPanel ? game.addToEditorPanel(*this) : editor::PanelAdditions());
    connect(panel, &editor::EditorPanel::picked, &m_canvas, qOverload<>(&QWidget::setFocus));
    followKeys(commands(), *panel, [this, panel] {
        panel->setReadyText(commands().withKey(tr("Ready to play"), "level.switchMode"));
    });
    return panel;
}

QStringList EditorView::keysLeftFor(const QString& id) const
{
    const KeyBindings& bindings = commands().bindings();
    const GameId game = m_controller.document().level().game();
    QList<Key> taken;
    for (const Command& command : commands().all()) {
        const CommandScope::Mode mode = command.scope.mode;
        // A command with a situation, such as the end of a solution, has its keys only now and then.
        if (command.scope.game == game && command.situations.isEmpty() &&
            (mode == CommandScope::Mode::Always || mode == CommandScope::Mode::Editing))
            taken << bindings.keysOf(command);
    }
    QStringList labels;
    for (const Key& key : bindings.keysOf(commands()[id])) {
        if (!taken.contains(key))
            labels << bindings.labelOf(key);
    }
    return labels;
}

QString EditorView::panningHint() const
{
    QStringList labels;
    for (const char* id : {"view.panUp", "view.panRight", "view.panDown", "view.panLeft"})
        labels << commands().keyLabel(id);
    labels.removeAll(QString());
    return labels.isEmpty() ? QString()
                            : tr("%1 pan with any tool").arg(editor::asKeyCap(editor::joinKeyLabels(labels)));
}

QString EditorView::hint() const
{
    if (m_mode == Mode::Off || !takesCursorKeys())
        return {};
    const QStringList useKeys = keysLeftFor(editor::ids::use) + keysLeftFor(editor::ids::useWithShift);
    QStringList hints = editor::hintsFor(m_controller, {m_canvas, useKeys.value(0)});
    if (m_controller.tool().pansView() && !m_controller.isPasting())
        hints << panningHint();
    return joinHints(hints);
}

QString EditorView::place() const
{
    return m_mode == Mode::ToolsShown ? joinHints(editor::describeCursor(m_controller)) : QString();
}

} // namespace gridcade::app
