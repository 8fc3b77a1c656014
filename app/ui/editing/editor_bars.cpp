#include "app/ui/editing/editor_bars.h"

#include "app/ui/commands/command_controls.h"
#include "app/ui/icons.h"
#include "editor/command_ids.h"
#include "editor/tools/standard_tools.h"

#include <QComboBox>
#include <QMenu>
#include <QSpinBox>
#include <QToolBar>
#include <QToolButton>

namespace gridcade::app {
namespace {

using editor::Controller;
using editor::Options;
namespace ids = editor::ids;

QToolBar* makeEmptyBar(const QString& name, Qt::Orientation orientation)
{
    auto* bar = new QToolBar;
    bar->setAccessibleName(name);
    bar->setOrientation(orientation);
    bar->setIconSize({20, 20});
    return bar;
}

void addCommandsTo(QWidget& widget, EditorView& view, const QStringList& commandIds)
{
    for (const QString& id : commandIds)
        widget.addAction(makeEditorAction(view, id, &widget));
}

/// Gives the field its name, and a tooltip that also has the keys of these commands.
void describeField(QWidget* field, const EditorView& view, const QString& name,
                   const QStringList& commandIds = {})
{
    field->setAccessibleName(name);
    field->setFocusPolicy(Qt::TabFocus);
    followKeys(view.commands(), *field, [field, &commands = view.commands(), name, commandIds] {
        QStringList keys;
        for (const QString& id : commandIds)
            keys << commands.keyLabel(id);
        keys.removeAll(QString());
        field->setToolTip(
            keys.isEmpty() ? name : EditorView::tr("%1 (%2)").arg(name, keys.join(EditorView::tr(" and "))));
    });
}

/// Calls `update` now, and whenever the tool or its options change for as long as `context` lives.
void followOptions(const Controller& controller, QObject* context, const std::function<void()>& update)
{
    QObject::connect(&controller, &Controller::toolChanged, context, update);
    update();
}

QSpinBox* makeOptionNumber(Controller& controller, int Options::*number, int most)
{
    auto* field = new QSpinBox;
    field->setRange(1, most);
    followOptions(controller, field,
                  [&controller, field, number] { field->setValue(controller.options().*number); });
    QObject::connect(field, &QSpinBox::valueChanged, &controller, [&controller, number](int value) {
        Options options = controller.options();
        options.*number = value;
        controller.setOptions(options);
    });
    return field;
}

/// Each choice is a name and its meaning, in the order of the mode's values.
template <typename Mode>
QWidget* makeOptionChoice(Controller& controller, Mode Options::*mode,
                          std::initializer_list<std::pair<QString, QString>> choices)
{
    auto* list = new QComboBox;
    for (const auto& [choice, meaning] : choices) {
        list->addItem(choice);
        list->setItemData(list->count() - 1, meaning, Qt::ToolTipRole);
    }
    followOptions(controller, list, [&controller, list, mode] {
        list->setCurrentIndex(static_cast<int>(controller.options().*mode));
    });
    QObject::connect(list, &QComboBox::currentIndexChanged, &controller, [&controller, mode](int index) {
        Options options = controller.options();
        options.*mode = static_cast<Mode>(index);
        controller.setOptions(options);
    });
    return list;
}

QWidget* makePasteModes(const EditorView& view)
{
    QWidget* list = makeOptionChoice(
        view.controller(), &Options::pasteMode,
        {{EditorView::tr("Paste: Or"), EditorView::tr("Adds its live cells")},
         {EditorView::tr("Paste: Copy"), EditorView::tr("Replaces all under it")},
         {EditorView::tr("Paste: Xor"), EditorView::tr("Where both are alive, neither stays")},
         {EditorView::tr("Paste: And"), EditorView::tr("Only cells alive in both stay")}});
    describeField(list, view, EditorView::tr("How a paste meets the cells under it"), {ids::nextPasteMode});
    return list;
}

QWidget* makeSelectModes(const EditorView& view)
{
    QWidget* list = makeOptionChoice(
        view.controller(), &Options::selectMode,
        {{EditorView::tr("Select: New"), EditorView::tr("Replaces the selection, or moves it")},
         {EditorView::tr("Select: Add"), EditorView::tr("Adds to it, as with Shift")},
         {EditorView::tr("Select: Remove"), EditorView::tr("Takes from it, as with Ctrl")}});
    describeField(list, view, EditorView::tr("What selecting does"), {ids::nextSelectMode});
    return list;
}

QWidget* makeLayerMenu(EditorView& view)
{
    auto* button = new QToolButton;
    describeField(button, view, EditorView::tr("Show, hide and lock the layers"));
    button->setIcon(themedIcon("layers"));
    button->setPopupMode(QToolButton::InstantPopup);
    button->setMenu(new QMenu(button));
    for (std::size_t layer = 0; layer < ids::showLayer.size(); ++layer)
        addCommandsTo(*button->menu(), view, {ids::showLayer[layer], ids::lockLayer[layer]});
    // It stays lit while a layer is out of reach, which is otherwise easy to forget.
    button->setCheckable(true);
    const editor::Document& document = view.controller().document();
    QObject::connect(&document, &editor::Document::shownChanged, button,
                     [&document, button] { button->setChecked(document.openLayers() != editor::allLayers); });
    return button;
}

/// These are the history's own actions and not the shell's commands, because they name the step.
void addUndoAndRedo(QToolBar& bar, const EditorView& view)
{
    QUndoStack& history = view.controller().document().undoStack();
    const auto add = [&](QAction* action, const QString& icon, const QString& id,
                         void (QUndoStack::*textChanged)(const QString&)) {
        const auto showToolTip = [action, &commands = view.commands(), id] {
            action->setToolTip(commands.withKey(action->iconText(), id));
        };
        action->setIcon(themedIcon(icon));
        followKeys(view.commands(), *action, showToolTip);
        QObject::connect(&history, textChanged, action, showToolTip);
        bar.addAction(action);
    };
    add(history.createUndoAction(&bar), "undo", "level.undo", &QUndoStack::undoTextChanged);
    add(history.createRedoAction(&bar), "redo", "level.redo", &QUndoStack::redoTextChanged);
}

/// A selection has no size, so the two share a place.
void addSizeOrSelectModes(QToolBar& bar, const EditorView& view)
{
    Controller& controller = view.controller();
    QSpinBox* size = makeOptionNumber(controller, &Options::size, editor::largestBrush);
    describeField(size, view, EditorView::tr("Size of the brush"), {ids::smallerBrush, ids::largerBrush});
    size->setPrefix(EditorView::tr("Size "));
    QAction* sizeShown = bar.addWidget(size);
    QAction* modesShown = bar.addWidget(makeSelectModes(view));
    followOptions(controller, &bar, [&controller, sizeShown, modesShown] {
        sizeShown->setVisible(!controller.tool().selects());
        modesShown->setVisible(controller.tool().selects());
    });
}

void addScatterDensity(QToolBar& bar, const EditorView& view)
{
    Controller& controller = view.controller();
    QSpinBox* density = makeOptionNumber(controller, &Options::scatterPercent, 99);
    describeField(density, view, EditorView::tr("How thickly to scatter"));
    density->setSuffix(EditorView::tr("%"));
    density->setSingleStep(5);
    QAction* shown = bar.addWidget(density);
    followOptions(controller, &bar,
                  [&controller, shown] { shown->setVisible(controller.options().scatters); });
}

} // namespace

QAction* makeEditorAction(EditorView& view, const QString& id, QObject* parent)
{
    auto* action = new CommandAction(view.commands(), id, view, parent);
    QObject::connect(&view, &EditorView::commandsChanged, action, &CommandAction::refresh);
    followKeys(view.commands(), *action, [action, &view, id] {
        const QString name = view.commands()[id].name();
        const QString key = view.keysLeftFor(id).value(0);
        action->setToolTip(key.isEmpty() ? name : EditorView::tr("%1 (%2)").arg(name, key));
    });
    return action;
}

QWidget* makeEditorToolBar(EditorView& view)
{
    QToolBar* bar = makeEmptyBar(EditorView::tr("Tools"), Qt::Vertical);
    for (const editor::Tool* tool : view.controller().ownTools())
        addCommandsTo(*bar, view, {tool->info().id});
    if (!view.controller().ownTools().empty())
        bar->addSeparator();
    for (const editor::Tool* tool : editor::standardTools())
        addCommandsTo(*bar, view, {tool->info().id});
    if (view.controller().ownTools().empty()) {
        bar->addSeparator();
        addCommandsTo(*bar, view, {ids::grid, ids::minimap});
    }
    return bar;
}

QWidget* makeEditorOptionBar(EditorView& view)
{
    QToolBar* bar = makeEmptyBar(EditorView::tr("Tool options"), Qt::Horizontal);
    addUndoAndRedo(*bar, view);
    bar->addSeparator();
    addCommandsTo(*bar, view, {ids::cut, ids::copy, ids::paste});
    bar->addSeparator();
    addCommandsTo(*bar, view, {ids::turnRight, ids::flipAcross, ids::flipDown});
    bar->addSeparator();
    addSizeOrSelectModes(*bar, view);
    addCommandsTo(*bar, view, {ids::solidShapes, ids::mirrorAcross, ids::mirrorDown, ids::scatter});
    addScatterDensity(*bar, view);

    const editor::Document& document = view.controller().document();
    if (document.traits().hasPasteModes) {
        bar->addSeparator();
        bar->addWidget(makePasteModes(view));
    }
    if (document.layerCount() > 1) {
        bar->addSeparator();
        bar->addWidget(makeLayerMenu(view));
    }
    // A game's own tools take the place of these in the other bar, which must fit a small window.
    if (!view.controller().ownTools().empty())
        addCommandsTo(*bar, view, {ids::grid, ids::minimap});
    return bar;
}

} // namespace gridcade::app
