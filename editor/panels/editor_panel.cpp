#include "editor/panels/editor_panel.h"

#include "editor/panels/focus.h"
#include "editor/panels/level_form.h"
#include "editor/panels/problem_list.h"

#include <QBoxLayout>
#include <QTabBar>
#include <QTabWidget>
#include <QUndoView>

namespace gridcade::editor {

EditorPanel::EditorPanel(Controller& controller, const QList<QAction*>& sizing, StampShelf shelf)
    : m_controller(controller), m_palette(new PictureList(tr("Palette"))), m_note(makeNote({}, "quiet"))
{
    auto* stamps = new StampPage(controller, std::move(shelf));
    connect(stamps, &StampPage::picked, this, &EditorPanel::picked);
    auto* pages = new QTabWidget;
    pages->setObjectName("editorPages");
    pages->setFocusPolicy(Qt::NoFocus);
    pages->tabBar()->setFocusPolicy(Qt::TabFocus);
    for (const auto& [page, name] : {std::pair{makePalettePage(), tr("&Paint")},
                                     {stamps, tr("&Stamps")},
                                     {new LevelForm(controller.document(), sizing), tr("&Level")},
                                     {makeHistory(), tr("Histor&y")}}) {
        page->layout()->setContentsMargins(0, 6, 0, 0);
        pages->addTab(page, name);
    }
    // Otherwise the keys would go to whichever field follows the page that was left.
    connect(pages, &QTabWidget::tabBarClicked, this, &EditorPanel::picked);
    enterPagesByKey(*pages);
    leaveByEscape(*this, [this] { Q_EMIT picked(); });

    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(0, 0, 0, 0);
    column->addWidget(pages, 1);
    if (controller.document().traits().canHaveProblems) {
        m_problems = new ProblemList(controller);
        connect(m_problems, &ProblemList::picked, this, &EditorPanel::picked);
        column->addWidget(m_problems);
    }
}

void EditorPanel::setReadyText(const QString& text)
{
    if (m_problems)
        m_problems->setReadyText(text);
}

QWidget* EditorPanel::makePalettePage()
{
    m_palette->setObjectName("palette");
    m_note->setAlignment(Qt::AlignTop);
    // The note gives up a line where the list of problems needs the room.
    const int noteLines = m_controller.document().traits().canHaveProblems ? 2 : 3;
    m_note->setFixedHeight(fontMetrics().lineSpacing() * noteLines + 4);
    // The selected row counts and not the current one, which the focus sets by only passing through.
    const auto choose = [this] {
        if (const auto chosen = m_palette->selectedItems(); !chosen.isEmpty())
            m_controller.setEntry(m_entries[m_palette->row(chosen.front())]);
    };
    connect(m_palette, &QListWidget::itemSelectionChanged, this, choose);
    connect(m_palette, &QListWidget::itemActivated, this, &EditorPanel::picked);
    connect(m_palette, &QListWidget::itemClicked, this, [this, choose] {
        choose();
        Q_EMIT picked();
    });
    connect(&m_controller.document(), &Document::paletteChanged, this, &EditorPanel::listPalette);
    connect(&m_controller, &Controller::toolChanged, this, &EditorPanel::showEntry);
    listPalette();

    auto* page = new QWidget;
    auto* column = new QVBoxLayout(page);
    page->setFocusProxy(m_palette);
    column->addWidget(m_palette);
    column->addWidget(m_note);
    return page;
}

void EditorPanel::listPalette()
{
    const QSignalBlocker blocker(m_palette);
    m_palette->clear();
    m_entries = m_controller.document().palette();
    for (const PaletteEntry& entry : m_entries)
        m_palette->add(m_controller.surface().thumbnail(entry), entry.name)->setToolTip(entry.note);
    showEntry();
}

void EditorPanel::showEntry()
{
    const auto entry = std::ranges::find(m_entries, m_controller.entry().name, &PaletteEntry::name);
    const QSignalBlocker blocker(m_palette);
    m_palette->setCurrentRow(entry == m_entries.end() ? -1 : static_cast<int>(entry - m_entries.begin()),
                             QItemSelectionModel::ClearAndSelect);
    m_note->setText(m_controller.entry().note);
}

QWidget* EditorPanel::makeHistory()
{
    auto* list = new QUndoView(&m_controller.document().undoStack());
    list->setObjectName("history");
    list->setAccessibleName(tr("History"));
    list->setEmptyLabel(tr("As it was opened"));
    list->setCleanIcon(m_controller.surface().icon("save"));
    connect(&m_controller.document().history(), &History::shortened, list,
            [list] { list->setEmptyLabel(tr("The earliest that is kept")); });
    connect(list, &QUndoView::clicked, this, &EditorPanel::picked);
    auto* page = new QWidget;
    auto* column = new QVBoxLayout(page);
    page->setFocusProxy(list);
    column->addWidget(list);
    column->addWidget(makeNote(tr("Click a step to go back, or forward, to it."), "quiet"));
    return page;
}

} // namespace gridcade::editor
