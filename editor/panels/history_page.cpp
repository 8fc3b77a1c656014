#include "editor/panels/history_page.h"

#include "editor/panels/controls.h"

#include <QBoxLayout>
#include <QUndoView>

namespace gridcade::editor {

QWidget* makeHistoryPage(Controller& controller, const std::function<void()>& picked)
{
    auto* list = new QUndoView(&controller.document().undoStack());
    list->setObjectName("history");
    list->setAccessibleName(Controller::tr("History"));
    list->setEmptyLabel(Controller::tr("As it was opened"));
    list->setCleanIcon(controller.surface().icon("save"));
    QObject::connect(&controller.document().history(), &History::shortened, list,
                     [list] { list->setEmptyLabel(Controller::tr("The earliest that is kept")); });
    QObject::connect(list, &QUndoView::clicked, list, picked);
    auto* page = new QWidget;
    auto* column = new QVBoxLayout(page);
    page->setFocusProxy(list);
    column->addWidget(list);
    column->addWidget(makeNote(Controller::tr("Click a step to go back, or forward, to it."), "quiet"));
    return page;
}

} // namespace gridcade::editor
