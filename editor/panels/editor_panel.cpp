#include "editor/panels/editor_panel.h"

#include "editor/panels/focus.h"
#include "editor/panels/history_page.h"
#include "editor/panels/level_form.h"
#include "editor/panels/palette_page.h"
#include "editor/panels/problem_list.h"

#include <QBoxLayout>
#include <QScrollArea>
#include <QTabBar>
#include <QTabWidget>

namespace gridcade::editor {

EditorPanel::EditorPanel(Controller& controller, const QList<QAction*>& sizing, StampShelf shelf,
                         const PanelAdditions& additions)
    : m_controller(controller), m_pages(new QTabWidget),
      m_palette(new PalettePage(controller, additions.entryPicture, additions.paletteButtons))
{
    connect(m_palette, &PalettePage::picked, this, &EditorPanel::picked);
    shelf.largePicture = additions.stampPicture;
    auto* stamps = new StampPage(controller, std::move(shelf));
    connect(stamps, &StampPage::picked, this, &EditorPanel::picked);
    m_pages->setObjectName("editorPages");
    m_pages->setFocusPolicy(Qt::NoFocus);
    m_pages->tabBar()->setFocusPolicy(Qt::TabFocus);
    for (const auto& [page, name] :
         {std::pair<QWidget*, QString>{m_palette, tr("&Paint")},
          {stamps, tr("&Stamps")},
          {new LevelForm(controller.document(), sizing), tr("&Level")},
          {makeHistoryPage(controller, [this] { Q_EMIT picked(); }), tr("Histor&y")}}) {
        page->layout()->setContentsMargins(0, 6, 0, 0);
        m_pages->addTab(page, name);
    }
    if (additions.page)
        addToolPage(additions);
    // Otherwise the keys would go to whichever field follows the page that was left.
    connect(m_pages, &QTabWidget::tabBarClicked, this, &EditorPanel::picked);
    enterPagesByKey(*m_pages);
    leaveByEscape(*this, [this] { Q_EMIT picked(); });

    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(0, 0, 0, 0);
    column->addWidget(m_pages, 1);
    if (controller.document().traits().canHaveProblems) {
        m_problems = new ProblemList(controller);
        connect(m_problems, &ProblemList::picked, this, &EditorPanel::picked);
        column->addWidget(m_problems);
    }
    if (additions.makeFooter)
        column->addWidget(additions.makeFooter(*this));
}

void EditorPanel::setCaveat(const QString& text)
{
    if (m_problems)
        m_problems->setCaveat(text);
}

void EditorPanel::setReadyText(const QString& text)
{
    if (m_problems)
        m_problems->setReadyText(text);
}

void EditorPanel::searchPalette()
{
    m_pages->setCurrentWidget(m_palette);
    m_palette->startSearch();
}

void EditorPanel::addToolPage(const PanelAdditions& additions)
{
    constexpr int afterStamps = 2;
    // The page scrolls rather than make the smallest window taller.
    auto* page = new QScrollArea;
    page->setWidget(additions.page);
    page->setWidgetResizable(true);
    page->setFrameShape(QFrame::NoFrame);
    page->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    page->setFocusProxy(additions.page);
    m_pages->insertTab(afterStamps, page, additions.pageName);
    // Five names only fit the panel when they stand close.
    m_pages->tabBar()->setStyleSheet("QTabBar::tab { padding: 4px 6px; }");
    m_pages->setUsesScrollButtons(false);
    m_pages->setElideMode(Qt::ElideRight);

    const Tool* tool = additions.pageTool;
    connect(m_pages, &QTabWidget::currentChanged, this, [this, page, tool] {
        if (m_pages->currentWidget() == page && &m_controller.tool() != tool)
            m_controller.setTool(*tool);
    });
    const auto followTool = [this, page, tool] {
        if (&m_controller.tool() == tool)
            m_pages->setCurrentWidget(page);
        else if (m_pages->currentWidget() == page)
            m_pages->setCurrentWidget(m_palette);
    };
    connect(&m_controller, &Controller::toolChanged, this, followTool);
    // The tool may be used while another page is in front.
    connect(&m_controller, &Controller::cursorChanged, this, [this, followTool] {
        if (m_controller.gesture())
            followTool();
    });
}

} // namespace gridcade::editor
