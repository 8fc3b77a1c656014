#include "editor/panels/actions.h"

#include "editor/documents/cutting.h"
#include "editor/panels/resize_dialog.h"
#include "editor/tools/selecting.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QMimeData>
#include <QWidget>

namespace gridcade::editor {
namespace {

/// Other programs get the text. Between tabs the cutting itself goes, with its exact shape.
struct CuttingData final : QMimeData {
    Cutting cutting;
};

} // namespace

Actions::Actions(Controller& controller, QWidget& board)
    : QObject(&board), m_controller(controller), m_document(controller.document()), m_board(board)
{
    addTools();
    addEdits();
    addOptions();
    addViews();
}

void Actions::setKeysActive(bool active)
{
    for (QAction* action : findChildren<QAction*>()) {
        if (active)
            m_board.addAction(action);
        else
            m_board.removeAction(action);
    }
}

QAction* Actions::add(const QString& icon, const QString& text, const Keys& keys,
                      const std::function<void()>& act)
{
    auto* action = new QAction(icon.isEmpty() ? QIcon() : m_controller.surface().icon(icon), text, this);
    action->setShortcuts(keys);
    if (!keys.isEmpty())
        action->setToolTip(
            QString("%1 (%2)").arg(action->iconText(), keys.front().toString(QKeySequence::NativeText)));
    connect(action, &QAction::triggered, this, &Actions::used);
    if (act)
        connect(action, &QAction::triggered, this, act);
    return action;
}

Actions::Keys Actions::withGollys(Keys keys, const QKeySequence& golly) const
{
    if (m_document.runs())
        keys << golly;
    return keys;
}

QAction* Actions::needingSelection(QAction* action) const
{
    action->setEnabled(false);
    connect(&m_document, &Document::selectionChanged, action,
            [this, action] { action->setEnabled(!m_document.selection().isEmpty()); });
    return action;
}

void Actions::addTools()
{
    const auto addTool = [this](Tool tool, const QString& icon, const QString& text, const Keys& keys) {
        QAction* action = add(icon, text, keys, [this, tool] { m_controller.setTool(tool); });
        action->setCheckable(true);
        const auto follow = [this, tool, action] { action->setChecked(m_controller.tool() == tool); };
        connect(&m_controller, &Controller::toolChanged, action, follow);
        follow();
        tools << action;
    };
    addTool(Tool::Brush, "brush", tr("Brush"), withGollys({Qt::Key_B}, Qt::Key_F2));
    addTool(Tool::Eraser, "eraser", tr("Eraser"), {Qt::Key_E});
    addTool(Tool::Line, "line", tr("Line"), {Qt::Key_L});
    addTool(Tool::Rectangle, "rectangle", tr("Rectangle"), {Qt::Key_P});
    addTool(Tool::Ellipse, "ellipse", tr("Ellipse"), {Qt::Key_O});
    // In Golly, F fits the view.
    addTool(Tool::Fill, "fill", tr("Fill"), {m_document.runs() ? Qt::Key_G : Qt::Key_F});
    addTool(Tool::Picker, "picker", tr("Picker"), {Qt::Key_I});
    addTool(Tool::Select, "select", tr("Select a rectangle"), withGollys({Qt::Key_R}, Qt::Key_F4));
    addTool(Tool::Wand, "wand", tr("Select a patch of one kind"), {Qt::Key_W});
    addTool(Tool::Same, "same", tr("Select all of one kind"), {Qt::Key_S});
    addTool(Tool::Pan, "pan", tr("Move the view"), {Qt::Key_H});
}

void Actions::addEdits()
{
    const auto cut = [this] {
        copy();
        m_controller.cut();
    };
    clipboard = {needingSelection(add("cut", tr("Cu&t"), {Qt::CTRL | Qt::Key_X}, cut)),
                 needingSelection(add("copy", tr("&Copy"), {Qt::CTRL | Qt::Key_C}, [this] { copy(); })),
                 add("paste", tr("P&aste"), {Qt::CTRL | Qt::Key_V}, [this] { paste(); }),
                 add("clear", tr("&Delete"), {Qt::Key_Delete}, [this] { m_controller.erase(); })};

    const auto transform = [this](Symmetry symmetry) {
        return [this, symmetry] { m_controller.transform(symmetry); };
    };
    const bool isIsometric = m_document.isIsometric();
    transforms = {
        add("rotate", tr("Turn right"), withGollys({Qt::Key_Z}, Qt::Key_Greater), transform(turnRight)),
        add("flip", tr("Flip left and right"), {Qt::Key_X}, transform(flipAcross(isIsometric))),
        add("flip-down", tr("Flip top and bottom"), {Qt::Key_Y}, transform(flipDown(isIsometric))),
        add({}, tr("Turn left"), withGollys({Qt::SHIFT | Qt::Key_Z}, Qt::Key_Less), transform(turnLeft))};

    const auto selectAll = [this] {
        m_controller.setTool(Tool::Select);
        m_document.select(m_document.contentOf(m_document.level()));
        if (m_document.selection().isEmpty())
            m_controller.surface().say(tr("There are no cells to select."));
    };
    selecting = {add({}, tr("Select a&ll"), {Qt::CTRL | Qt::Key_A}, selectAll),
                 needingSelection(add({}, tr("Select &none"),
                                      withGollys({Qt::CTRL | Qt::SHIFT | Qt::Key_A}, Qt::CTRL | Qt::Key_K),
                                      [this] { m_document.select({}); }))};

    const auto resize = [this] {
        m_controller.cancel();
        askToResize(m_document, &m_board);
    };
    const auto crop = [this] {
        m_controller.cancel();
        if (const auto cropped = cropToSelection(m_document); !cropped)
            m_controller.surface().say(tr("It cannot be cropped: %1.").arg(cropped.error().cause));
    };
    sizing = {add({}, tr("Resi&ze…"), {}, resize),
              needingSelection(
                  add({}, tr("Crop to the selection"), withGollys({}, Qt::SHIFT | Qt::Key_Delete), crop))};
    sizing.back()->setToolTip(sizing.back()->text());
    sizing.back()->setIconText(tr("Crop"));
    sizing.front()->setIconText(tr("Resize…"));
    const auto followFrame = [this] { sizing.front()->setEnabled(m_document.frame().has_value()); };
    connect(&m_document, &Document::changed, this, followFrame);
    followFrame();
}

QAction* Actions::addOption(const QString& icon, const QString& text, const Keys& keys, bool Options::*flag)
{
    QAction* action = add(icon, text, keys, [this, flag] {
        Options options = m_controller.options();
        options.*flag = !(options.*flag);
        m_controller.setOptions(options);
    });
    action->setCheckable(true);
    connect(&m_controller, &Controller::toolChanged, action,
            [this, action, flag] { action->setChecked(m_controller.options().*flag); });
    return action;
}

void Actions::addOptions()
{
    fillShapes = addOption("solid", tr("Solid rectangles and ellipses"), {Qt::Key_U}, &Options::fillsShapes);
    scatter = addOption("dice", tr("Scatter at random"), {Qt::Key_D}, &Options::scatters);
    mirrors = {addOption("mirror", tr("Mirror left and right"), {Qt::Key_M}, &Options::mirrorsAcross),
               addOption("mirror-down", tr("Mirror top and bottom"), {Qt::Key_N}, &Options::mirrorsDown)};
    const auto addChange = [this](const QKeySequence& key, void (*change)(Options&)) {
        add({}, {}, {key}, [this, change] {
            Options options = m_controller.options();
            change(options);
            m_controller.setOptions(options);
        });
    };
    addChange(Qt::Key_Comma, [](Options& options) { options.size = std::max(options.size - 1, 1); });
    addChange(Qt::Key_Period,
              [](Options& options) { options.size = std::min(options.size + 1, largestBrush); });
    addChange(Qt::SHIFT | Qt::Key_R, [](Options& options) {
        options.selectMode = static_cast<SelectMode>((static_cast<int>(options.selectMode) + 1) % 3);
    });
    if (m_document.runs())
        addChange(Qt::SHIFT | Qt::Key_M, [](Options& options) {
            options.pasteMode = static_cast<PasteMode>((static_cast<int>(options.pasteMode) + 1) % 4);
        });
}

void Actions::addViews()
{
    const auto checkable = [](QAction* action, bool isChecked) {
        action->setCheckable(true);
        action->setChecked(isChecked);
        return action;
    };
    grid = checkable(add("grid", tr("&Grid"), {Qt::CTRL | Qt::Key_G}, {}),
                     m_document.isIsometric() || m_document.runs());
    constexpr std::uint64_t widestSeenWhole = 64;
    const auto frame = m_document.frame();
    minimap = checkable(add("minimap", tr("Minima&p"), {Qt::Key_V}, {}),
                        frame && frame->slots.width() > widestSeenWhole);

    const QStringList names = m_document.layerNames();
    for (int layer = 0; names.size() > 1 && layer < names.size(); ++layer) {
        const Layers bit = 1U << layer;
        const auto toggle = [this](Layers hidden, Layers locked) {
            return [=, this] {
                m_document.setLayers(m_document.hiddenLayers() ^ hidden, m_document.lockedLayers() ^ locked);
            };
        };
        layers << checkable(add({}, tr("%1: show").arg(names[layer]), {}, toggle(bit, 0)), true)
               << checkable(add({}, tr("%1: lock").arg(names[layer]), {}, toggle(0, bit)), false);
    }
}

void Actions::copy()
{
    m_controller.cancel();
    if (auto cutting = cutFrom(m_document, m_document.selection())) {
        auto* data = new CuttingData;
        data->setText(QString::fromUtf8(m_document.textOf(*cutting)));
        data->cutting = std::move(*cutting);
        QGuiApplication::clipboard()->setMimeData(data);
        m_controller.surface().say(tr("On the clipboard. Ctrl+V pastes it."));
    }
}

void Actions::paste()
{
    const QClipboard* source = QGuiApplication::clipboard();
    if (const auto* own = dynamic_cast<const CuttingData*>(source->mimeData());
        own && own->cutting.level.game() == m_document.level().game())
        m_controller.paste(own->cutting);
    else if (const QString text = source->text(); text.isEmpty())
        m_controller.surface().say(tr("There is nothing to paste. Select something and copy it first."));
    else if (const auto cutting = readCutting(m_document, text.toUtf8()))
        m_controller.paste(*cutting);
    else
        m_controller.surface().say(
            tr("The clipboard cannot be pasted here: %1.").arg(cutting.error().message()));
}

} // namespace gridcade::editor
