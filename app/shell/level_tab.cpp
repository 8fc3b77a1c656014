#include "app/shell/level_tab.h"

#include "app/model/packs.h"
#include "app/ui/icons.h"
#include "app/ui/widgets.h"

#include <QApplication>
#include <QFileInfo>
#include <QStackedWidget>
#include <QTabBar>

namespace gridcade::app {

LevelTab::LevelTab(Level level, Services& services, std::uint64_t seed, bool isQuickPlay,
                   const SavedGame* savedGame, QWidget* parent)
    : QWidget(parent), m_document([&] {
          const GameInfo info = infoOf(level.game());
          return info.makeDocument(std::move(level));
      }()),
      m_canvas(new Canvas), m_controller(*m_document, *m_canvas),
      m_screen(
          infoOf(m_document->level().game())
              .makeScreen(*m_document, {services, *m_canvas, m_controller, seed, isQuickPlay, savedGame})),
      m_keeper(services.preferences), m_bars(new QStackedWidget), m_panels(new QStackedWidget),
      m_switch(textButton("edit", {})), m_hints(shrinkableLabel({}, "caption")),
      m_place(plainLabel({}, "caption")), m_toolBar(new QWidget), m_optionBar(new QWidget)
{
    m_canvas->setPainter(&m_screen->painter());
    m_actions = new editor::Actions(m_controller, *m_canvas);

    m_hints->setContentsMargins(10, 3, 10, 4);
    m_place->setContentsMargins(0, 3, 10, 4);
    m_place->setObjectName("place");

    QVBoxLayout* board = columnOf({m_optionBar});
    QHBoxLayout* besideTools = rowOf({m_toolBar, m_canvas});
    besideTools->setSpacing(0);
    board->setSpacing(0);
    board->addLayout(besideTools, 1);
    m_footer = m_screen->makeFooter();
    board->addWidget(m_footer);
    QHBoxLayout* middle = rowOf({makeSide()});
    middle->insertLayout(0, board, 1);
    middle->setSpacing(10);
    auto* column = columnOf({}, this);
    column->setSpacing(0);
    column->addLayout(makeTopBar());
    column->addLayout(middle, 1);
    QHBoxLayout* bottom = rowOf({m_hints, m_place});
    bottom->setStretchFactor(m_hints, 1);
    column->addLayout(bottom);
    setFocusProxy(m_canvas);
    // It goes in last, since Qt styles a widget anew each time that one of its ancestors gets a parent.
    m_gamePanel = m_screen->makePanel();
    if (m_gamePanel)
        m_panels->addWidget(m_gamePanel);

    routeInput();
    connect(m_screen.get(), &Screen::gameReplaced, this, [this] { m_gamePath.clear(); });
    connect(m_screen.get(), &Screen::changed, this, &LevelTab::changed);
    connect(m_screen.get(), &Screen::changed, this, &LevelTab::showHints);
    connect(&m_document->undoStack(), &QUndoStack::cleanChanged, this, &LevelTab::changed);
    connect(&m_document->undoStack(), &QUndoStack::indexChanged, this, &LevelTab::changed);
    connect(m_document.get(), &editor::Document::changed, this, &LevelTab::changed);
    connect(m_document.get(), &editor::Document::changed, m_canvas, &Canvas::refresh);
    connect(m_document.get(), &editor::Document::shownChanged, m_canvas, &Canvas::refresh);
    connect(&m_document->undoStack(), &QUndoStack::indexChanged, m_canvas, &Canvas::followExtent);

    connect(&m_document->undoStack(), &QUndoStack::indexChanged, this, [this, &services] {
        // Typing in a field makes a step for each letter.
        if (m_editing && m_canvas->hasFocus())
            services.audio.play("click");
    });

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
    m_controller.disconnect();
    for (QWidget* widget :
         std::initializer_list<QWidget*>{m_side, m_footer, m_bars, m_toolBar, m_optionBar, m_canvas})
        delete widget;
}

QLayout* LevelTab::makeTopBar()
{
    m_gameBar = m_screen->makeBar();
    m_editorBar = new QWidget;
    QToolButton* save = iconButton("save", tr("Save (Ctrl+S)"));
    connect(save, &QToolButton::clicked, this, &LevelTab::saveWanted);
    rowOf({plainLabel(tr("Editing"), "title"), new QLabel(" "), save, m_screen->makeEditorBar(), nullptr},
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

QWidget* LevelTab::makeSide()
{
    m_panelChoice = new QTabBar;
    m_panelChoice->addTab(tr("Editor"));
    m_panelChoice->addTab(tr("Laboratory"));
    m_panelChoice->setDrawBase(false);
    m_panelChoice->setFocusPolicy(Qt::TabFocus);
    connect(m_panelChoice, &QTabBar::currentChanged, this, [this](int index) {
        if (m_editing)
            m_panels->setCurrentWidget(index == 0 ? m_editorPanel : m_gamePanel);
    });
    connect(m_screen.get(), &Screen::panelWanted, this, [this] { m_panelChoice->setCurrentIndex(1); });
    m_side = stack({m_panelChoice, m_panels}, 4);
    m_side->setFixedWidth(std::max(280, fontMetrics().height() * 16));
    m_side->setContentsMargins(0, 6, 10, 0);
    return m_side;
}

void LevelTab::setPath(const QString& path)
{
    m_path = path;
    m_screen->setNextOfPack(packOfLevel(path).isEmpty() ? std::nullopt
                                                        : std::optional(nextLevelOfPack(path)));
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
    m_controller.cancel();
    if (QWidget* field = QApplication::focusWidget(); field != m_canvas && isAncestorOf(field)) {
        field->clearFocus();
        field->setFocus();
    }
}

bool LevelTab::finishWork()
{
    const bool hasPutBack = m_controller.takeBackUnfinishedMove();
    finishInput();
    return hasPutBack;
}

void LevelTab::setEditing(bool editing)
{
    finishInput();
    // An edit may end the game, which should then be found as it was left.
    Q_EMIT m_screen->progressed();
    const auto problems = editing ? std::vector<Problem>() : m_document->problems();
    if (!problems.empty())
        m_canvas->say(tr("Not playable yet. %1").arg(problems.front().text));
    else if (editing || !m_screen->wouldLoseProgress() || m_keeper.outlivesEdits() ||
             askToStartAgain(this, tr("The level has changed, so playing it ends the game that you were "
                                      "in.\nUndo your changes to go on with that game.")))
        showMode(editing);
    m_canvas->setFocus();
}

void LevelTab::showMode(bool editing)
{
    m_editing = editing;
    if (editing && !m_editorPanel)
        makeEditor();
    if (!editing)
        m_controller.putAway();
    m_actions->setKeysActive(takesEdits());
    m_toolBar->setVisible(editing);
    m_optionBar->setVisible(editing);
    QWidget* panel = editing ? m_editorPanel : m_gamePanel;
    m_side->setVisible(panel != nullptr);
    m_panelChoice->setVisible(editing && m_gamePanel && m_screen->editsWhilePlaying());
    m_panelChoice->setCurrentIndex(0);
    if (panel)
        m_panels->setCurrentWidget(panel);
    const bool rests = editing && !m_screen->editsWhilePlaying();
    m_bars->setCurrentWidget(rests ? m_editorBar : m_gameBar);
    m_switch->setText(m_screen->editsWhilePlaying() ? tr("Tools (F5)")
                      : editing                     ? tr("Play (F5)")
                                                    : tr("Edit (F5)"));
    m_switch->setIcon(themedIcon(rests ? "play" : "edit"));
    m_switch->setCheckable(m_screen->editsWhilePlaying());
    m_switch->setChecked(editing);
    m_screen->setEditing(editing);
    followEditor();
    m_canvas->say({});
    m_canvas->followExtent();
    Q_EMIT m_screen->changed();
}

} // namespace gridcade::app
