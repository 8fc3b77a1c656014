#include "app/shell/level_tab.h"

#include "app/model/result_words.h"
#include "app/shell/hint_line.h"
#include "app/ui/canvas/cards.h"
#include "app/ui/commands/command_controls.h"
#include "app/ui/icons.h"
#include "app/ui/theme.h"
#include "app/ui/widgets.h"

#include <QApplication>
#include <QKeyEvent>
#include <QStackedWidget>

namespace gridcade::app {
namespace {

/// What a level is open for, if that is a result or a pack, and the command that leads on from it.
struct Errand {
    QString text;
    QString command;
};

Errand errandOf(const OpenLevel& level)
{
    if (const std::optional<OpenLevel::Rival>& rival = level.rival()) {
        const QString headline = headlineOfResult(rival->result);
        if (rival->isWatched)
            return {LevelTab::tr("%1. Beat it!").arg(headline), "share.beat"};
        if (level.isAsRivalPlayedIt())
            return {
                (rival->isBeaten ? LevelTab::tr("Beaten: %1") : LevelTab::tr("To beat: %1")).arg(headline),
                "share.results"};
    }
    if (level.packSize() == 0)
        return {};
    if (!level.nextInPack())
        return {LevelTab::tr("This is the pack's last level. Back to the pack"), "share.showPack"};
    return {
        LevelTab::tr("Level %1 of %2 in the pack. Go on").arg(level.source().number).arg(level.packSize()),
        "share.nextOfPack"};
}

} // namespace

LevelTab::LevelTab(std::shared_ptr<OpenLevel> level, Services& services, QWidget* parent)
    : QWidget(parent), m_level(std::move(level)), m_services(services),
      m_canvas(new Canvas(services.commands)), m_controller(document(), *m_canvas),
      m_screen(services.infoOf(m_level->game())
                   .makeScreen(m_level->session(), {services, *m_canvas, m_controller})),
      m_bars(new QStackedWidget), m_panels(new QStackedWidget), m_switch(textButton("edit", {})),
      m_errand(textButton("flag", {})), m_hints(new HintLine), m_place(plainLabel({}, "caption")),
      m_toolBar(new QWidget), m_optionBar(new QWidget)
{
    m_canvas->setPainter(&m_screen->painter());
    m_editor = std::make_unique<EditorView>(m_controller, *m_canvas, services);
    layOut();
    connectBoard();

    connect(m_level.get(), &OpenLevel::editingChanged, this, &LevelTab::showMode);
    connect(m_level.get(), &OpenLevel::labelChanged, this, &LevelTab::showErrand);
    connect(m_level.get(), &OpenLevel::remarkMade, m_canvas, &Canvas::say);
    connect(m_screen.get(), &Screen::hintsChanged, this, &LevelTab::showHints);
    connect(m_screen.get(), &Screen::coverChanged, this, &LevelTab::showCover);
    connect(m_editor.get(), &EditorView::hintChanged, this, &LevelTab::showHints);
    connect(m_editor.get(), &EditorView::placeChanged, this, [this] { m_place->setText(m_editor->place()); });
    connect(m_screen.get(), &Screen::toolsWanted, m_level.get(), &OpenLevel::showTools);
    connect(m_editor.get(), &EditorView::toolsWanted, m_level.get(), &OpenLevel::showTools);
    connect(&services.commands, &CommandRegistry::keysChanged, this, &LevelTab::showHints);
    connect(&services.commands, &CommandRegistry::keysChanged, this, &LevelTab::showSwitch);

    showMode();
    showErrand();
    introduceLevel();
}

LevelTab::~LevelTab()
{
    // The widgets refer to the members, so they must go first, and without hearing of the teardown.
    m_screen->disconnect();
    m_editor->disconnect();
    m_controller.disconnect();
    for (QWidget* widget : std::initializer_list<QWidget*>{m_side, m_footer, m_bars, m_toolBar, m_optionBar})
        delete widget;
    while (m_pages->count() > 1)
        delete m_pages->widget(1);
    m_canvas->disconnect();
    m_introduction.reset();
    m_editor.reset();
    m_screen.reset();
    delete m_canvas;
}

void LevelTab::layOut()
{
    m_hints->setObjectName("hints");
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
    QHBoxLayout* bottom = rowOf({m_hints, m_place, m_errand});
    m_errand->setProperty("role", "errand");
    m_errand->hide();
    connect(m_errand, &QPushButton::clicked, this,
            [this] { m_services.commands.run(errandOf(*m_level).command); });
    bottom->setStretchFactor(m_hints, 1);
    bottom->setAlignment(m_hints, Qt::AlignVCenter);

    m_pages = new QStackedWidget(this);
    QVBoxLayout* column = columnOf({m_pages}, this);
    column->setSpacing(0);
    column->setStretchFactor(m_pages, 1);
    column->addLayout(bottom);

    auto* usualPage = new QWidget;
    m_pages->addWidget(usualPage);
    QVBoxLayout* page = columnOf({}, usualPage);
    page->setSpacing(0);
    page->addLayout(makeTopBar());
    page->addLayout(middle, 1);
    setFocusProxy(m_canvas);

    // The panel goes in last, since Qt styles a widget anew each time that one of its ancestors gets a
    // parent.
    m_gamePanel = m_screen->makePanel();
    if (m_gamePanel)
        m_panels->addWidget(m_gamePanel);
    m_editorPanel = m_screen->makeEditorPanel(*m_editor);
    if (m_editorPanel)
        m_panels->addWidget(m_editorPanel);
}

QLayout* LevelTab::makeTopBar()
{
    const auto buttonFor = [this](const QString& id) {
        const Command& command = m_services.commands[id];
        QToolButton* button = iconButton(command.icon, command.name());
        bindButton(*button, m_services.commands, id);
        return button;
    };

    m_gameBar = m_screen->makeBar();
    m_bars->addWidget(m_gameBar);
    if (QWidget* gamesPart = m_screen->makeEditorBar()) {
        m_editorBar = new QWidget;
        rowOf({plainLabel(tr("Editing"), "title"), new QLabel(" "), buttonFor("level.save"), gamesPart,
               nullptr},
              m_editorBar);
        m_bars->addWidget(m_editorBar);
    }
    bindButton(*m_switch, m_services.commands, "level.switchMode");

    QHBoxLayout* row =
        rowOf({m_bars, buttonFor("view.zoomOut"), buttonFor("view.zoomIn"), buttonFor("view.fit"), m_switch});
    row->setStretchFactor(m_bars, 1);
    row->setSpacing(3);
    row->setContentsMargins(10, 4, 10, 4);
    return row;
}

QWidget* LevelTab::makeSide()
{
    m_side = stack({m_panels});
    m_side->setFixedWidth(scaledToText(280));
    m_side->setContentsMargins(0, 6, 10, 0);
    return m_side;
}

void LevelTab::makeEditorWidgets()
{
    if (!m_editorPanel) {
        m_editorPanel = m_editor->makePanel();
        m_panels->addWidget(m_editorPanel);
    }
    columnOf({m_editor->makeToolBar()}, m_toolBar);
    columnOf({m_editor->makeOptionBar()}, m_optionBar);
}

void LevelTab::connectBoard()
{
    m_editor->setPressInterceptor([this] { return m_screen->interceptPress(); });
    connect(m_canvas, &Canvas::pressed, this, [this](QPointF point) {
        if (!m_level->takesEdits())
            m_screen->pressPointer(point);
    });
    connect(m_canvas, &Canvas::moved, this, [this](QPointF point) {
        if (!m_level->takesEdits())
            m_screen->movePointer(point);
    });

    connect(&document(), &editor::Document::changed, m_canvas, &Canvas::refresh);
    connect(&document(), &editor::Document::shownChanged, m_canvas, &Canvas::refresh);
    connect(&document().undoStack(), &QUndoStack::indexChanged, this, [this] {
        m_canvas->followExtent();
        // A pattern that gains a challenge has something to play.
        showSwitch();
    });

    const auto followPreferences = [this] {
        m_canvas->showFrameRate(m_services.preferences[preference::showFrameRate]);
    };
    connect(&m_services.preferences, &Preferences::changed, this, followPreferences);
    followPreferences();
}

void LevelTab::introduceLevel()
{
    constexpr int longestIntroduction = 160;
    const QString about = descriptionOf(document().level());
    if (about.size() <= longestIntroduction && !m_level->wasResumed() && !m_screen->showsDescription())
        m_canvas->say(about.simplified());
}

void LevelTab::introduceAsReceived(bool isOnShelf)
{
    const QString author = document().level().credits.author.left(100).simplified();
    QStringList lines;
    if (!author.isEmpty())
        lines << tr("By %1").arg(author);
    if (!m_screen->showsDescription())
        lines << descriptionOf(document().level()).left(600).simplified();
    m_canvas->say({});
    m_introduction = std::make_unique<Cards>(*m_canvas);
    m_introduction->toast(
        {.title = m_level->title(),
         .text = lines.join('\n').trimmed(),
         .makeDetails =
             [where = isOnShelf ? tr("It is kept under Received on the home screen.")
                                : m_services.commands.withKey(tr("To keep it, save it"), "level.saveAs")] {
                 return wrappedLabel(where, "quiet");
             }});
}

QString LevelTab::name() const
{
    const QString ofCover = m_pages->currentWidget()->windowTitle();
    if (!ofCover.isEmpty())
        return ofCover;
    const bool isBlank =
        m_level->source() == LevelSource() && document().level().credits.title.trimmed().isEmpty();
    return isBlank && !m_level->rival() ? tr("New %1").arg(m_services.infoOf(m_level->game()).levelWord)
                                        : m_level->tabName();
}

void LevelTab::showErrand()
{
    const Errand errand = errandOf(*m_level);
    m_errand->setText(plainMenuText(errand.text));
    m_errand->setVisible(!errand.text.isEmpty());
}

void LevelTab::showMode()
{
    const bool isEditing = m_level->isEditing();
    const bool editsWhilePlaying = m_level->session().editsWhilePlaying();
    if (isEditing && !m_toolBar->layout())
        makeEditorWidgets();
    if (isEditing) {
        m_editor->setMode(EditorView::Mode::ToolsShown);
    } else {
        m_controller.putAway();
        m_editor->setMode(editsWhilePlaying ? EditorView::Mode::ToolsHidden : EditorView::Mode::Off);
    }

    m_toolBar->setVisible(isEditing);
    m_optionBar->setVisible(isEditing);
    QWidget* panel = isEditing ? m_editorPanel : m_gamePanel;
    if (panel)
        m_panels->setCurrentWidget(panel);
    m_bars->setCurrentWidget(isEditing && m_editorBar ? m_editorBar : m_gameBar);
    // Until there is a game, its bar shows every figure, and must not widen the window from behind the
    // editor's.
    m_gameBar->setSizePolicy(m_bars->currentWidget() == m_gameBar ? QSizePolicy::Preferred
                                                                  : QSizePolicy::Ignored,
                             m_gameBar->sizePolicy().verticalPolicy());

    // Where only the tools come or go, what was said of the board still holds.
    if (!editsWhilePlaying)
        m_canvas->say({});
    m_screen->setEditing(isEditing);
    m_side->setVisible(panel != nullptr && m_screen->showsPanel());
    m_canvas->followExtent();
    showCover();
    m_place->setText(m_editor->place());
    showSwitch();
    showHints();
}

void LevelTab::showCover()
{
    QWidget* cover = m_screen->cover();
    if (cover && m_pages->indexOf(cover) < 0)
        m_pages->addWidget(cover);
    m_pages->setCurrentWidget(cover ? cover : m_pages->widget(0));
    setFocusProxy(cover ? cover : m_canvas);
    focusProxy()->setFocus();
}

void LevelTab::showSwitch()
{
    const bool editsWhilePlaying = m_level->session().editsWhilePlaying();
    const bool leadsToPlay = m_level->isEditing() && !editsWhilePlaying;
    QString text = leadsToPlay ? tr("Play") : tr("Edit");
    if (editsWhilePlaying)
        text = tr("Tools");
    m_switch->setText(buttonTextWithKey(m_services.commands, text, "level.switchMode"));
    m_switch->setIcon(themedIcon(leadsToPlay ? "play" : "edit"));
    m_switch->setCheckable(editsWhilePlaying);
    m_switch->setChecked(m_level->isEditing());
}

void LevelTab::showHints()
{
    const QString editorsHint = m_editor->hint();
    m_hints->setHints(editorsHint.isEmpty() ? m_screen->keyHints() : editorsHint);
}

QList<QObject*> LevelTab::commandTargets()
{
    QList<QObject*> targets = m_screen->commandTargets();
    // In Life, the game and the editor both want Enter, Space and Esc.
    if (m_level->takesEdits())
        targets.insert(m_controller.isBusy() ? 0 : targets.size(), m_editor.get());
    if (m_level->isEditing() && m_editorPanel)
        targets << m_editorPanel;
    return targets << this;
}

bool LevelTab::takesPictures() const
{
    return m_level->isEditing() && m_services.infoOf(m_level->game()).takePicture != nullptr;
}

void LevelTab::takePicture(const QByteArray& file, const QString& name)
{
    if (takesPictures())
        m_services.infoOf(m_level->game()).takePicture(*m_editor, file, name);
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

/// Gets the keys that a control of the bar or the panel had no use for. In play, they are the game's.
void LevelTab::keyPressEvent(QKeyEvent* event)
{
    const QWidget* focus = QApplication::focusWidget();
    if (focus == m_canvas || !isAncestorOf(focus)) {
        event->ignore();
        return;
    }
    const bool isEscape = event->key() == Qt::Key_Escape;
    if (isEscape)
        focusProxy()->setFocus();
    const bool isUsed = !m_level->takesEdits() && m_services.commands.pressKey(*event);
    event->setAccepted(isUsed || isEscape);
}

bool LevelTab::canUndo() const
{
    if (!m_level->takesEdits())
        return m_level->session().canUndoMove();
    return m_controller.isBusy() || document().undoStack().canUndo();
}

void LevelTab::undo()
{
    if (!m_level->takesEdits()) {
        m_level->session().undoMove();
    } else if (m_controller.isBusy()) {
        m_controller.cancel();
    } else {
        finishInput();
        document().undoStack().undo();
    }
}

bool LevelTab::canRedo() const
{
    return m_level->takesEdits() && document().undoStack().canRedo();
}

void LevelTab::redo()
{
    m_controller.cancel();
    finishInput();
    document().undoStack().redo();
}

} // namespace gridcade::app
