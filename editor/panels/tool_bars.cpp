#include "editor/panels/tool_bars.h"

#include <QComboBox>
#include <QLayout>
#include <QMenu>
#include <QSpinBox>
#include <QToolBar>
#include <QToolButton>

namespace gridcade::editor {
namespace {

QToolBar* makeBar(const QString& name, Qt::Orientation orientation)
{
    auto* bar = new QToolBar;
    bar->setAccessibleName(name);
    bar->setOrientation(orientation);
    bar->setIconSize({20, 20});
    return bar;
}

void describe(QWidget* field, const QString& name)
{
    field->setAccessibleName(name);
    field->setToolTip(name);
    field->setFocusPolicy(Qt::TabFocus);
}

QSpinBox* makeNumber(Controller& controller, const QString& name, int Options::*number, int most)
{
    auto* field = new QSpinBox;
    describe(field, name);
    field->setRange(1, most);
    const auto follow = [&controller, field, number] { field->setValue(controller.options().*number); };
    follow();
    QObject::connect(&controller, &Controller::toolChanged, field, follow);
    QObject::connect(field, &QSpinBox::valueChanged, &controller, [&controller, number](int value) {
        Options options = controller.options();
        options.*number = value;
        controller.setOptions(options);
    });
    return field;
}

/// Each choice is a name and its meaning, in the order of the mode's values.
template <typename Mode>
QWidget* makeModes(Controller& controller, const QString& name, Mode Options::*mode,
                   std::initializer_list<std::pair<QString, QString>> choices)
{
    auto* list = new QComboBox;
    describe(list, name);
    for (const auto& [choice, meaning] : choices) {
        list->addItem(choice);
        list->setItemData(list->count() - 1, meaning, Qt::ToolTipRole);
    }
    QObject::connect(&controller, &Controller::toolChanged, list, [&controller, list, mode] {
        list->setCurrentIndex(static_cast<int>(controller.options().*mode));
    });
    QObject::connect(list, &QComboBox::currentIndexChanged, &controller, [&controller, mode](int index) {
        Options options = controller.options();
        options.*mode = static_cast<Mode>(index);
        controller.setOptions(options);
    });
    return list;
}

QWidget* makePasteModes(Controller& controller)
{
    return makeModes(controller, Actions::tr("How a paste meets the cells under it (Shift+M)"),
                     &Options::pasteMode,
                     {{Actions::tr("Paste: Or"), Actions::tr("Adds its live cells")},
                      {Actions::tr("Paste: Copy"), Actions::tr("Replaces all under it")},
                      {Actions::tr("Paste: Xor"), Actions::tr("Where both are alive, neither stays")},
                      {Actions::tr("Paste: And"), Actions::tr("Only cells alive in both stay")}});
}

QWidget* makeSelectModes(Controller& controller)
{
    return makeModes(controller, Actions::tr("What selecting does (Shift+R)"), &Options::selectMode,
                     {{Actions::tr("Select: New"), Actions::tr("Replaces the selection, or moves it")},
                      {Actions::tr("Select: Add"), Actions::tr("Adds to it, as with Shift")},
                      {Actions::tr("Select: Remove"), Actions::tr("Takes from it, as with Ctrl")}});
}

QWidget* makeLayerMenu(const Actions& actions, Controller& controller)
{
    auto* button = new QToolButton;
    describe(button, Actions::tr("Show, hide and lock the layers"));
    button->setIcon(controller.surface().icon("layers"));
    button->setPopupMode(QToolButton::InstantPopup);
    button->setMenu(new QMenu(button));
    button->menu()->addActions(actions.layers);
    // It stays lit while a layer is out of reach, which is otherwise easy to forget.
    button->setCheckable(true);
    QObject::connect(&controller.document(), &Document::shownChanged, button, [&controller, button] {
        button->setChecked(controller.document().openLayers() != allLayers);
    });
    return button;
}

} // namespace

QWidget* makeToolBar(const Actions& actions)
{
    QToolBar* bar = makeBar(Actions::tr("Tools"), Qt::Vertical);
    bar->addActions(actions.tools);
    bar->addSeparator();
    bar->addActions({actions.grid, actions.minimap});
    return bar;
}

QWidget* makeOptionBar(const Actions& actions, Controller& controller)
{
    QToolBar* bar = makeBar(Actions::tr("Tool options"), Qt::Horizontal);
    QUndoStack& history = controller.document().undoStack();
    for (const auto& [action, icon] :
         {std::pair{history.createUndoAction(bar), "undo"}, {history.createRedoAction(bar), "redo"}}) {
        action->setIcon(controller.surface().icon(icon));
        bar->addAction(action);
    }
    bar->addSeparator();
    bar->addActions(actions.clipboard.first(3));
    bar->addSeparator();
    bar->addActions(actions.transforms.first(3));
    bar->addSeparator();

    QSpinBox* size = makeNumber(controller, Actions::tr("Size of the brush (comma and full stop)"),
                                &Options::size, Actions::largestBrush);
    size->setPrefix(Actions::tr("Size "));
    // A selection has no size, so the two share a place.
    QAction* sizeShown = bar->addWidget(size);
    QAction* modesShown = bar->addWidget(makeSelectModes(controller));
    const auto followTool = [&controller, sizeShown, modesShown] {
        sizeShown->setVisible(!selects(controller.tool()));
        modesShown->setVisible(selects(controller.tool()));
    };
    QObject::connect(&controller, &Controller::toolChanged, bar, followTool);
    followTool();
    bar->addAction(actions.fillShapes);
    bar->addActions(actions.mirrors);
    bar->addAction(actions.scatter);
    QSpinBox* density =
        makeNumber(controller, Actions::tr("How thickly to scatter"), &Options::scatterPercent, 99);
    density->setSuffix(Actions::tr("%"));
    density->setSingleStep(5);
    QAction* densityShown = bar->addWidget(density);
    densityShown->setVisible(false);
    QObject::connect(actions.scatter, &QAction::toggled, densityShown, &QAction::setVisible);

    if (!actions.layers.isEmpty() || controller.document().runs()) {
        bar->addSeparator();
        bar->addWidget(controller.document().runs() ? makePasteModes(controller)
                                                    : makeLayerMenu(actions, controller));
    }
    return bar;
}

} // namespace gridcade::editor
