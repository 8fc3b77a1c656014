#include "app/lemonade/editing/inspector_page.h"

#include "app/lemonade/drawing/object_sprites.h"
#include "app/lemonade/editing/inspector_choice.h"
#include "app/lemonade/editing/own_art.h"
#include "app/ui/commands/command_controls.h"
#include "app/ui/editing/editor_view.h"
#include "app/ui/icons.h"
#include "app/ui/widgets.h"
#include "core/lemonade/town/places.h"
#include "core/lemonade/town/sites.h"
#include "editor/lemonade/town_palette.h"
#include "editor/panels/number_field.h"

#include <QKeyEvent>
#include <QLineEdit>
#include <QScrollArea>
#include <QSpinBox>
#include <utility>

namespace gridcade::app {

using namespace lemonade;

namespace {

constexpr int portraitSide = 52;
constexpr int longestTypedName = 60;

QWidget* underHeading(const QString& heading, QWidget* field)
{
    return stack({plainLabel(heading, "heading"), field}, 2);
}

/// Undoes the steps after this index, and leaves nothing to redo.
void discardStepsAfter(QUndoStack& stack, int index)
{
    stack.setIndex(index);
    // A new step replaces those that were undone, and an obsolete step is deleted when it is undone.
    auto* blank = new QUndoCommand;
    stack.push(blank);
    blank->setObsolete(true);
    stack.undo();
}

} // namespace

InspectorPage::InspectorPage(EditorView& view, const editor::InspectTool& tool)
    : m_view(view), m_tool(tool), m_inspection(tool.inspection()),
      m_mark(view.canvas().addItem<RegionItem>("inspected", Depth::Selection, view.canvas(),
                                               RegionItem::Look{QColor(255, 217, 59, 70), Qt::SolidLine})),
      m_help(wrappedLabel(tr("Click anything in the town to change its name, its look or its size.\n\n"
                             "To name a street or a place, click it and type."),
                          "quiet")),
      m_picture(new QLabel), m_title(shrinkableLabel({}, "figure")), m_place(shrinkableLabel({}, "caption")),
      m_name(new QLineEdit), m_note(wrappedLabel({}, "quiet")), m_refusal(wrappedLabel({}, "warning")),
      m_width(new QSpinBox), m_depth(new QSpinBox), m_rent(new editor::NumberField),
      m_changeType(textButton("edit", tr("Picture…"))), m_delete(textButton("clear", {}))
{
    setObjectName("inspector");
    m_title->setObjectName("inspectorTitle");
    m_refusal->setObjectName("inspectorRefusal");
    auto* scroller = new QScrollArea;
    scroller->setWidgetResizable(true);
    scroller->setFrameShape(QFrame::NoFrame);
    scroller->setFocusPolicy(Qt::NoFocus);
    scroller->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    m_fields = makeFields();
    scroller->setWidget(stack({m_help, m_fields, nullptr}));
    columnOf({scroller}, this)->setContentsMargins(0, 6, 0, 0);

    for (QWidget* field : std::initializer_list<QWidget*>{m_name, m_width, m_depth, m_rent}) {
        field->setFocusPolicy(Qt::StrongFocus);
        field->setAcceptDrops(false);
        field->installEventFilter(this);
    }
    connect(&m_inspection, &editor::Inspection::changed, this, &InspectorPage::refresh);
    connect(&m_inspection, &editor::Inspection::opened, this, &InspectorPage::startTyping);
    connect(&view.controller(), &editor::Controller::toolChanged, this, &InspectorPage::followTool);
    connect(&view.controller().document(), &editor::Document::paletteChanged, this, [this] {
        m_drawn.reset();
        refresh();
    });
    refresh();
}

QWidget* InspectorPage::makeFields()
{
    m_name->setObjectName("inspectorName");
    m_name->setAccessibleName(tr("Name"));
    connect(m_name, &QLineEdit::textEdited, this, &InspectorPage::typeName);
    connect(m_name, &QLineEdit::returnPressed, &m_view.canvas(), qOverload<>(&QWidget::setFocus));

    m_look = new InspectorChoice(tr("Look"), [this](int index) { report(m_inspection.setLook(index + 1)); });
    m_facing = new InspectorChoice(tr("Facing"), [this](int index) {
        const auto facing = index == 0 ? std::nullopt : std::optional(static_cast<Facing>(index - 1));
        report(m_inspection.setFacing(facing));
    });
    m_lookRow = underHeading(tr("Look"), m_look);
    m_facingRow = underHeading(tr("Facing"), m_facing);
    m_sizeRow = makeSizeRow();
    m_rentRow = makeRentRow();

    m_picture->setFixedSize(portraitSide, portraitSide);
    QWidget* words = stack({nullptr, m_title, m_place, nullptr}, 0);
    auto* header = new QWidget;
    header->setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Fixed);
    rowOf({m_picture, words}, header)->setStretchFactor(words, 1);
    return stack(
        {header, m_name, m_sizeRow, m_rentRow, m_refusal, m_lookRow, m_facingRow, m_note, makeButtons()});
}

QWidget* InspectorPage::makeSizeRow()
{
    m_width->setAccessibleName(tr("Width"));
    m_width->setToolTip(tr("Width, in tiles down to the right"));
    m_depth->setAccessibleName(tr("Depth"));
    m_depth->setToolTip(tr("Depth, in tiles down to the left"));
    for (QSpinBox* field : {m_width, m_depth}) {
        field->setRange(1, largestFootprintSide);
        connect(field, &QSpinBox::valueChanged, this, [this] {
            report(m_inspection.setSize(
                {static_cast<std::uint8_t>(m_width->value()), static_cast<std::uint8_t>(m_depth->value())}));
        });
    }
    return strip({plainLabel(tr("Size"), "heading"), nullptr, m_width, plainLabel(tr("by")), m_depth,
                  plainLabel(tr("tiles"))});
}

QWidget* InspectorPage::makeRentRow()
{
    m_rent->setAccessibleName(tr("Rent a day"));
    m_rent->setPrefix(tr("$"));
    m_rent->setRange(0, mostCents / 100.0);
    m_rent->setSingleStep(0.25);
    m_rent->setKeyboardTracking(false);
    const auto apply = [this] { report(m_inspection.setRent(qRound(m_rent->value() * 100))); };
    connect(m_rent, &QDoubleSpinBox::valueChanged, this, apply);
    // The usual rent stands in for one that a file had wrong, and accepting it mends that.
    connect(m_rent, &QDoubleSpinBox::editingFinished, this, [this, apply] {
        if (const TownObject* pitch = m_inspection.object(); pitch && findExtra(pitch->extras, "rent"))
            apply();
    });
    connect(m_rent, &editor::NumberField::refused, this, [this](const QString& cause) {
        m_refusal->setText(tr("Not applied: %1.").arg(cause));
        m_refusal->show();
    });
    return strip({plainLabel(tr("Rent a day"), "heading"), nullptr, m_rent});
}

QWidget* InspectorPage::makeButtons()
{
    bindButton(*m_changeType, m_view.commands(), changeOwnTypeId);
    m_delete->setObjectName("inspectorDelete");
    connect(m_delete, &QPushButton::clicked, this, [this] {
        m_view.canvas().setFocus();
        report(m_inspection.remove());
    });
    return strip({m_changeType, nullptr, m_delete});
}

void InspectorPage::focusInEvent(QFocusEvent* /*event*/)
{
    if (m_inspection.subject())
        startTyping();
    else
        m_view.canvas().setFocus();
}

bool InspectorPage::eventFilter(QObject* field, QEvent* event)
{
    if (field == m_name && filterNameEvent(*event))
        return true;
    // The wheel scrolls the page, and does not change whichever field passes under the pointer.
    const bool isPassingWheel = event->type() == QEvent::Wheel && !static_cast<QWidget*>(field)->hasFocus();
    // Every change is in the town's history at once, so a field must not keep the keys for a history of its
    // own.
    const auto* key = event->type() == QEvent::ShortcutOverride ? static_cast<QKeyEvent*>(event) : nullptr;
    const bool isForHistory = key && (key->matches(QKeySequence::Undo) || key->matches(QKeySequence::Redo));
    if (!isPassingWheel && !isForHistory)
        return false;
    event->ignore();
    return true;
}

bool InspectorPage::filterNameEvent(const QEvent& event)
{
    if (event.type() == QEvent::MouseButtonPress)
        m_isNameUntouched = false;
    // The user is still in the field after a look at a menu or another window.
    if (event.type() == QEvent::FocusOut && window()->focusWidget() != m_name) {
        m_isNameUntouched = false;
        m_beforeTyping.reset();
    }
    if (event.type() != QEvent::KeyPress)
        return false;

    const int key = static_cast<const QKeyEvent&>(event).key();
    const bool deletesSubject = key == Qt::Key_Delete && m_isNameUntouched && m_delete->isVisible();
    m_isNameUntouched = false;
    if (deletesSubject)
        m_delete->click();
    // Esc then passes on to the panel, which gives the keys back to the town.
    if (key == Qt::Key_Escape)
        cancelTyping();
    return deletesSubject;
}

void InspectorPage::followTool()
{
    if (&m_view.controller().tool() != &m_tool && m_inspection.subject())
        m_inspection.inspect(std::nullopt);
}

void InspectorPage::startTyping()
{
    m_name->setFocus();
    m_name->selectAll();
    m_isNameUntouched = true;
    m_beforeTyping.reset();
}

void InspectorPage::typeName(const QString& text)
{
    m_isNameUntouched = false;
    if (!m_beforeTyping)
        m_beforeTyping =
            BeforeTyping{m_inspection.name(), m_view.controller().document().undoStack().index()};
    report(m_inspection.setName(text));
}

void InspectorPage::cancelTyping()
{
    const std::optional<BeforeTyping> before = std::exchange(m_beforeTyping, std::nullopt);
    if (!before)
        return;
    QUndoStack& stack = m_view.controller().document().undoStack();
    if (stack.index() > before->undoIndex)
        discardStepsAfter(stack, before->undoIndex);
    // Typing joins the last step if that named the same thing, and that step must stay.
    if (m_inspection.name() != before->name)
        report(m_inspection.setName(before->name));
}

void InspectorPage::report(const Result<void>& outcome)
{
    if (outcome)
        return;
    refresh();
    m_refusal->setText(outcome.error().cause);
    m_refusal->show();
}

void InspectorPage::refresh()
{
    const auto& subject = m_inspection.subject();
    const TownObject* object = m_inspection.object();
    // A field that is hidden would pass the keys on to whatever comes next in the window.
    if (const QWidget* field = focusWidget();
        !object && field && field->hasFocus() && (!subject || field != m_name))
        m_view.canvas().setFocus();
    m_mark->setRegion(subject ? m_inspection.cellsOf(*subject) : Region());
    m_help->setVisible(!subject);
    m_fields->setVisible(subject.has_value());
    m_refusal->hide();
    if (!subject)
        return;

    // A space that has just been typed is not yet part of the name.
    if (const QString name = m_inspection.name();
        m_name->text().simplified() != name || !m_name->hasFocus()) {
        m_name->setMaxLength(std::max(longestTypedName, static_cast<int>(name.size())));
        m_name->setText(name);
    }
    m_place->setText(
        m_view.controller().document().describePlace(object ? m_inspection.anchor() : subject->cell));
    m_sizeRow->setVisible(object && (!isSite(object->type) || object->size != Footprint()));
    m_rentRow->setVisible(object && object->type == ObjectType::Pitch);
    m_lookRow->setVisible(object && specOf(object->type).looks > 1);
    m_facingRow->setVisible(object && (specOf(object->type).hasFront || m_inspection.town().roleOf(*object)));
    m_changeType->setVisible(object && m_inspection.town().ownTypeOf(*object));
    m_delete->setVisible(object || m_inspection.label());
    if (object)
        showObject(*object);
    else
        showGround();
}

void InspectorPage::showGround()
{
    const Ground ground =
        m_inspection.town().groundAt(m_inspection.subject().value_or(editor::Inspection::Subject()).cell);
    const bool isStreet = isPaved(ground) || carriesCars(ground);
    m_drawn.reset();
    const editor::PaletteEntry entry{.paint = {editor::TownDocument::GroundLayer, static_cast<int>(ground)}};
    showIcon(m_picture, m_view.canvas().thumbnail(entry), portraitSide);
    m_title->setText(editor::groundName(ground));
    m_name->setPlaceholderText(isStreet ? tr("Type a name for this street")
                                        : tr("Type a name for this place"));
    m_note->setText(m_inspection.label() ? tr("Drag the label to move it.")
                                         : tr("The name is written on the map, and people use it."));
    m_note->show();
    m_delete->setText(tr("Remove the label"));
}

void InspectorPage::showObject(const TownObject& object)
{
    const Town& town = m_inspection.town();
    m_title->setText(town.typeNameOf(object));
    m_name->setPlaceholderText(tr("Type a name for it"));
    const bool isUnknown = object.type == ObjectType::Own && !town.ownTypeOf(object);
    m_note->setText(tr("This type is unknown here. It is kept as it is."));
    m_note->setVisible(isUnknown);
    m_delete->setText(tr("Delete"));

    const std::array quiet{QSignalBlocker(m_width), QSignalBlocker(m_depth), QSignalBlocker(m_rent)};
    m_width->setValue(object.size.x);
    m_depth->setValue(object.size.y);
    m_rent->setValue(object.rent.value_or(usualRent) / 100.0);
    showThumbnails(object);
    m_look->setChosen(lookOf(m_inspection.anchor(), object) - 1);
    m_facing->setChosen(object.facing ? static_cast<int>(*object.facing) + 1 : 0);
}

void InspectorPage::showThumbnails(const TownObject& object)
{
    const Town& town = m_inspection.town();
    const Cell anchor = m_inspection.anchor();
    const Facing door = doorSide(town, anchor).value_or(Facing::SouthEast);
    const TownObject shown{.type = object.type,
                           .facing = object.facing.value_or(door),
                           .variant = lookOf(anchor, object),
                           .size = object.size,
                           .ownType = object.ownType};
    if (shown == m_drawn)
        return;
    m_drawn = shown;
    const auto pictureOf = [&](int look, std::optional<Facing> facing,
                               int side = InspectorChoice::pictureSide) {
        TownObject changed = shown;
        changed.variant = look;
        changed.facing = facing;
        return ObjectSprites::thumbnail(town, changed, qRound(side * devicePixelRatioF()));
    };
    showIcon(m_picture, untinted(pictureOf(shown.variant, shown.facing, portraitSide)), portraitSide);

    std::vector<InspectorChoice::Option> looks;
    for (int look = 1; look <= specOf(object.type).looks; ++look)
        looks.push_back({pictureOf(look, shown.facing), tr("Look %1").arg(look)});
    m_look->setOptions(looks);
    m_facing->setOptions(
        {{pictureOf(shown.variant, door), tr("It turns to the pavement by itself"), tr("Auto")},
         {pictureOf(shown.variant, Facing::NorthEast), tr("North-east"), tr("NE")},
         {pictureOf(shown.variant, Facing::SouthEast), tr("South-east"), tr("SE")},
         {pictureOf(shown.variant, Facing::SouthWest), tr("South-west"), tr("SW")},
         {pictureOf(shown.variant, Facing::NorthWest), tr("North-west"), tr("NW")}});
}

} // namespace gridcade::app
