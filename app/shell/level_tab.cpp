#include "app/shell/level_tab.h"

#include "app/ui/icons.h"
#include "app/ui/widgets.h"
#include "editor/panels/editor_panel.h"

#include <QApplication>
#include <QFileInfo>

#include <QStackedWidget>

namespace gridcade::app {

LevelTab::LevelTab(Level level, Services& services, std::uint64_t seed, bool isQuickPlay,
                   const SavedGame* savedGame)
    : m_document([&] {
          const GameInfo info = infoOf(level.game());
          return info.makeDocument(std::move(level));
      }()),
      m_canvas(new Canvas),
      m_screen(infoOf(m_document->level().game())
                   .makeScreen(*m_document, {services, *m_canvas, seed, isQuickPlay, savedGame})),
      m_controller(*m_document, *m_canvas), m_bars(new QStackedWidget), m_panels(new QStackedWidget),
      m_switch(textButton("edit", {})), m_hints(shrinkableLabel({}, "caption"))
{
    m_canvas->setPainter(&m_screen->painter());
    m_gamePanel = m_screen->makePanel();
    if (m_gamePanel)
        m_panels->addWidget(m_gamePanel);
    m_panels->setFixedWidth(std::max(280, fontMetrics().height() * 16));
    m_panels->setContentsMargins(0, 6, 10, 0);
    m_hints->setContentsMargins(10, 3, 10, 4);

    auto* middle = rowOf({m_canvas, m_panels});
    middle->setSpacing(10);
    auto* column = columnOf({}, this);
    column->setSpacing(0);
    column->addLayout(makeTopBar());
    column->addLayout(middle, 1);
    column->addWidget(m_hints);
    setFocusProxy(m_canvas);

    routeInput();
    connect(m_screen.get(), &Screen::gameReplaced, this, [this] { m_gamePath.clear(); });
    connect(m_screen.get(), &Screen::changed, this, &LevelTab::changed);
    connect(m_screen.get(), &Screen::changed, m_hints, [this] {
        m_hints->setText(
            m_editing ? tr("Drag to paint  ·  B brush, E eraser, F fill  ·  Right-drag to pan  ·  Wheel to "
                           "zoom  ·  Without a mouse: arrows move, Space paints, Delete erases")
                      : m_screen->keyHints());
    });
    connect(&m_document->undoStack(), &QUndoStack::cleanChanged, this, &LevelTab::changed);
    connect(&m_document->undoStack(), &QUndoStack::indexChanged, this, &LevelTab::changed);
    connect(m_document.get(), &editor::Document::changed, this, &LevelTab::changed);
    connect(m_document.get(), &editor::Document::changed, m_canvas, &Canvas::refresh);
    connect(&m_document->undoStack(), &QUndoStack::indexChanged, m_canvas, &Canvas::followExtent);

    const auto followPreferences = [this, &services] {
        m_canvas->showFrameRate(services.preferences[preference::showFrameRate]);
    };
    connect(&services.preferences, &Preferences::changed, this, followPreferences);
    followPreferences();
    showMode(!m_document->problems().empty());
    constexpr int longestIntroduction = 160;
    if (const QString& about = m_document->level().credits.description;
        about.size() <= longestIntroduction && !savedGame && !m_screen->showsDescription())
        m_canvas->say(about.simplified());
}

LevelTab::~LevelTab()
{
    // The widgets refer to the members, so they must go first, and without hearing of the teardown.
    m_document->undoStack().disconnect();
    m_document->disconnect();
    m_screen->disconnect();
    for (QWidget* widget : std::initializer_list<QWidget*>{m_panels, m_bars, m_canvas})
        delete widget;
}

QLayout* LevelTab::makeTopBar()
{
    m_gameBar = m_screen->makeBar();
    m_editorBar = new QWidget;
    QToolButton* undo = iconButton("undo", tr("Undo (Ctrl+Z)"));
    QToolButton* redo = iconButton("redo", tr("Redo (Ctrl+Shift+Z)"));
    QToolButton* save = iconButton("save", tr("Save (Ctrl+S)"));
    QUndoStack& history = m_document->undoStack();
    undo->setEnabled(false);
    redo->setEnabled(false);
    connect(&history, &QUndoStack::canUndoChanged, undo, &QWidget::setEnabled);
    connect(&history, &QUndoStack::canRedoChanged, redo, &QWidget::setEnabled);
    connect(undo, &QToolButton::clicked, &history, &QUndoStack::undo);
    connect(redo, &QToolButton::clicked, &history, &QUndoStack::redo);
    connect(save, &QToolButton::clicked, this, &LevelTab::saveWanted);
    rowOf({plainLabel(tr("Editing"), "title"), new QLabel(" "), save, undo, redo, m_screen->makeEditorBar(),
           nullptr},
          m_editorBar);
    m_bars->addWidget(m_gameBar);
    m_bars->addWidget(m_editorBar);

    QToolButton* zoomOut = iconButton("zoom-out", tr("Zoom out (Ctrl+−)"));
    QToolButton* zoomIn = iconButton("zoom-in", tr("Zoom in (Ctrl++)"));
    QToolButton* fit = iconButton("fit", tr("Fit to the window (Ctrl+0)"));
    connect(zoomOut, &QToolButton::clicked, m_canvas, &Canvas::zoomOut);
    connect(zoomIn, &QToolButton::clicked, m_canvas, &Canvas::zoomIn);
    connect(fit, &QToolButton::clicked, m_canvas, &Canvas::fit);
    connect(m_switch, &QPushButton::clicked, this, [this] { setEditing(!m_editing); });

    QHBoxLayout* row = rowOf({m_bars, zoomOut, zoomIn, fit, m_switch});
    row->setStretchFactor(m_bars, 1);
    row->setSpacing(3);
    row->setContentsMargins(10, 4, 10, 4);
    return row;
}

void LevelTab::routeInput()
{
    const auto route = [this](auto signal, auto edit, auto play) {
        connect(m_canvas, signal, this, [=, this](QPointF point) {
            if (m_editing)
                (m_controller.*edit)(m_canvas->cellAt(point));
            else
                (*m_screen.*play)(point);
        });
    };
    route(&Canvas::pressed, &editor::Controller::press, &Screen::pressPointer);
    route(&Canvas::moved, &editor::Controller::moveTo, &Screen::movePointer);
    connect(m_canvas, &Canvas::released, this, [this] {
        m_controller.release();
        m_screen->releasePointer();
    });
    connect(m_canvas, &Canvas::pointerLeft, &m_controller, &editor::Controller::hideCursor);
    m_canvas->setKeyHandler([this](const QKeyEvent& key) {
        return m_editing ? m_controller.pressKey(key) : m_screen->pressKey(key);
    });
    m_canvas->setOverlay([this](QPainter& painter) {
        if (m_editing)
            m_controller.paintOverlay(painter);
    });
}

void LevelTab::setPath(const QString& path)
{
    m_path = path;
    Q_EMIT changed();
}

QString LevelTab::title() const
{
    constexpr int longest = 60;
    if (const QString title = m_document->level().credits.title.left(longest).simplified(); !title.isEmpty())
        return title;
    return m_path.isEmpty() ? tr("Untitled") : QFileInfo(m_path).fileName();
}

void LevelTab::finishInput()
{
    m_controller.release();
    m_screen->releasePointer();
    if (QWidget* field = QApplication::focusWidget(); field != m_canvas && isAncestorOf(field)) {
        field->clearFocus();
        field->setFocus();
    }
}

void LevelTab::setEditing(bool editing)
{
    finishInput();
    const auto problems = editing ? std::vector<Problem>() : m_document->problems();
    if (!problems.empty())
        m_canvas->say(tr("Not playable yet. %1").arg(problems.front().text));
    else if (editing || !m_screen->wouldLoseProgress() ||
             askToStartAgain(this, tr("The level has changed, so playing it ends the game that you were "
                                      "in.\nUndo your changes to go on with that game.")))
        showMode(editing);
    m_canvas->setFocus();
}

void LevelTab::showMode(bool editing)
{
    m_editing = editing;
    if (editing && !m_editorPanel) {
        auto* panel = new editor::EditorPanel(*m_document, m_controller, *m_canvas);
        connect(panel, &editor::EditorPanel::picked, m_canvas, qOverload<>(&QWidget::setFocus));
        m_editorPanel = panel;
        m_panels->addWidget(panel);
    }
    QWidget* panel = editing ? m_editorPanel : m_gamePanel;
    m_panels->setVisible(panel != nullptr);
    if (panel)
        m_panels->setCurrentWidget(panel);
    m_bars->setCurrentWidget(editing ? m_editorBar : m_gameBar);
    m_switch->setText(editing ? tr("Play (F5)") : tr("Edit (F5)"));
    m_switch->setIcon(themedIcon(editing ? "play" : "edit"));
    m_screen->setEditing(editing);
    m_canvas->say({});
    m_canvas->followExtent();
    Q_EMIT m_screen->changed();
}

} // namespace gridcade::app
