#include "editor/panels/editor_panel.h"

#include "editor/panels/level_form.h"
#include "editor/shortcut.h"

#include <QBoxLayout>
#include <QLabel>
#include <QListWidget>
#include <QScrollArea>
#include <QTabWidget>
#include <QToolButton>

namespace gridcade::editor {

EditorPanel::EditorPanel(Document& document, Controller& controller, Surface& surface)
    : m_document(document), m_controller(controller), m_surface(surface), m_verdict(new QLabel),
      m_problemList(new QListWidget)
{
    auto* form = new QScrollArea;
    form->setWidgetResizable(true);
    form->setFrameShape(QFrame::NoFrame);
    form->setWidget(new LevelForm(document));
    auto* pages = new QTabWidget;
    pages->addTab(makePalette(), tr("&Paint"));
    pages->addTab(form, tr("&Level"));

    m_problemList->setObjectName("problems");
    m_problemList->setAccessibleName(tr("Problems"));
    m_problemList->setWordWrap(true);
    m_problemList->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    m_problemList->setFixedHeight(fontMetrics().lineSpacing() * 9 / 2);
    connect(m_problemList, &QListWidget::currentRowChanged, this, [this](int row) {
        if (const auto cell = row >= 0 ? m_problems[row].at : std::nullopt) {
            m_surface.reveal(*cell);
            m_controller.moveTo(*cell);
        }
    });
    m_verdict->setProperty("role", "heading");

    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(0, 0, 0, 0);
    column->addLayout(makeToolRow());
    column->addWidget(pages, 1);
    column->addWidget(m_verdict);
    column->addWidget(m_problemList);

    // Checking a large town takes a while, so it waits for the end of a gesture.
    connect(&document.undoStack(), &QUndoStack::indexChanged, this, &EditorPanel::listProblems);
    listProblems();
}

QLayout* EditorPanel::makeToolRow()
{
    auto* row = new QHBoxLayout;
    row->setSpacing(2);
    const auto add = [&](const char* icon, const QString& name, Qt::Key key) {
        auto* button = new QToolButton;
        button->setIcon(m_surface.icon(icon));
        button->setIconSize({20, 20});
        button->setText(name);
        button->setToolButtonStyle(Qt::ToolButtonTextUnderIcon);
        button->setSizePolicy(QSizePolicy::MinimumExpanding, QSizePolicy::Fixed);
        button->setStyleSheet("padding: 3px 0");
        setInstantShortcut(button, key);
        button->setToolTip(QString("%1 (%2)").arg(name, QKeySequence(key).toString()));
        button->setFocusPolicy(Qt::TabFocus);
        row->addWidget(button);
        return button;
    };
    const auto addTool = [&](Tool tool, QToolButton* button) {
        button->setCheckable(true);
        button->setChecked(m_controller.tool() == tool);
        connect(button, &QToolButton::clicked, this, [this, tool] { m_controller.setTool(tool); });
        connect(&m_controller, &Controller::toolChanged, button,
                [this, tool, button] { button->setChecked(m_controller.tool() == tool); });
    };
    addTool(Tool::Brush, add("brush", tr("Brush"), Qt::Key_B));
    addTool(Tool::Eraser, add("eraser", tr("Eraser"), Qt::Key_E));
    addTool(Tool::Fill, add("fill", tr("Fill"), Qt::Key_F));

    if (std::ranges::all_of(m_document.palette(), &std::vector<Cell>::empty, &PaletteEntry::stamp))
        return row;
    const auto addStampAction = [&](void (Controller::*action)(), QToolButton* button) {
        button->setEnabled(false);
        connect(button, &QToolButton::clicked, &m_controller, action);
        connect(&m_controller, &Controller::toolChanged, button,
                [this, button] { button->setEnabled(!m_controller.entry().stamp.empty()); });
    };
    addStampAction(&Controller::rotateStamp, add("rotate", tr("Turn"), Qt::Key_Z));
    addStampAction(&Controller::flipStamp, add("flip", tr("Flip"), Qt::Key_X));
    return row;
}

QWidget* EditorPanel::makePalette()
{
    auto* list = new QListWidget;
    list->setObjectName("palette");
    list->setAccessibleName(tr("Palette"));
    list->setViewMode(QListView::IconMode);
    list->setMovement(QListView::Static);
    list->setResizeMode(QListView::Adjust);
    list->setIconSize({52, 52});
    list->setVerticalScrollMode(QListView::ScrollPerPixel);
    list->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    const auto entries = m_document.palette();
    for (const PaletteEntry& entry : entries) {
        auto* item = new QListWidgetItem(m_surface.thumbnail(entry), entry.name, list);
        item->setSizeHint({78, 63 + fontMetrics().height()});
        item->setToolTip(entry.note);
    }

    auto* note = new QLabel;
    note->setProperty("role", "quiet");
    note->setWordWrap(true);
    note->setAlignment(Qt::AlignTop);
    note->setFixedHeight(fontMetrics().lineSpacing() * 2 + 4);
    const auto choose = [this, entries, note](int row) {
        m_controller.setEntry(entries[row]);
        note->setText(entries[row].note);
    };
    connect(list, &QListWidget::currentRowChanged, this, choose);
    connect(list, &QListWidget::itemActivated, this, &EditorPanel::picked);
    connect(list, &QListWidget::itemClicked, this, [this, choose, list] {
        choose(list->currentRow());
        Q_EMIT picked();
    });
    list->setCurrentRow(0);

    auto* page = new QWidget;
    auto* column = new QVBoxLayout(page);
    column->setContentsMargins(0, 6, 0, 0);
    column->addWidget(list);
    column->addWidget(note);
    return page;
}

void EditorPanel::listProblems()
{
    m_problemList->clear();
    m_problems = m_document.problems();
    for (const Problem& problem : m_problems)
        new QListWidgetItem(m_surface.icon("warning"), problem.text, m_problemList);
    m_problemList->setVisible(!m_problems.empty());
    m_verdict->setText(m_problems.empty() ? tr("Ready to play (F5)") : tr("Before it can be played"));
}

} // namespace gridcade::editor
