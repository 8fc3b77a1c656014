#include "app/lemonade/editing/own_art_dialog.h"

#include "app/lemonade/editing/town_picture.h"
#include "app/ui/widgets.h"
#include "core/base/files.h"
#include "core/lemonade/town/own_picture.h"
#include "editor/lemonade/town_palette.h"

#include <QComboBox>
#include <QDialogButtonBox>
#include <QFileDialog>
#include <QFormLayout>
#include <QLineEdit>
#include <QSpinBox>

namespace gridcade::app {

using namespace lemonade;

namespace {

constexpr int noRoleChosen = -1;

/// Stands the type on a patch of sand, which shows its footprint, with a house and a street for scale.
QPixmap streetWith(const OwnType& type, QSize size, double pixelRatio)
{
    constexpr int side = 60;
    constexpr Cell anchor{26, 26};
    const TownObject object{.type = ObjectType::Own, .size = type.size, .ownType = type.id};
    const Rect plot = object.cellsFrom(anchor);
    Town town{.layout = Layout::Diamond, .ground = {side, side}, .ownTypes = {type}};
    const auto lay = [&](const Rect& cells, Ground ground) {
        Region(cells).forEach([&](Cell cell) { town.ground[town.slotOf(cell)] = ground; });
    };
    lay(plot, Ground::Sand);
    lay({0, plot.bottom + 1, side - 1, plot.bottom + 3}, Ground::Pavement);
    lay({0, plot.bottom + 2, side - 1, plot.bottom + 2}, Ground::Road);
    town.objects.put(anchor, object);
    town.objects.put({plot.left - 2, plot.bottom}, {.type = ObjectType::House, .variant = 1});
    const Region shown(Rect{plot.left - 2, plot.top - 1, plot.right + 1, plot.bottom + 1});
    // A picture may be twice as tall as it is wide, so the view reaches up behind it.
    const Cell above = anchor - Cell{1, 1} * std::min(type.size.x + type.size.y, 6);
    return townPicture(town, shown | Region(rectBetween(above, above)), size, pixelRatio);
}

} // namespace

QString OwnArtDialog::askForFile(QWidget* parent)
{
    return QFileDialog::getOpenFileName(parent, tr("Choose a picture"), QDir::homePath(),
                                        tr("Pictures (*.png *.svg);;All files (*)"));
}

OwnArtDialog::OwnArtDialog(OwnType type, Task task, QWidget* parent)
    : QDialog(parent), m_type(std::move(type)), m_preview(new QLabel), m_name(new QLineEdit),
      m_width(new QSpinBox), m_depth(new QSpinBox), m_role(new QComboBox),
      m_roleNote(wrappedLabel({}, "quiet")), m_warning(wrappedLabel({}, "warning"))
{
    setWindowTitle(task == Task::Add ? tr("Add a picture of your own") : tr("Change your picture"));
    m_preview->setFixedSize(380, 300);
    m_preview->setAccessibleName(tr("Preview"));
    auto* row = new QHBoxLayout;
    row->setSpacing(14);
    row->addWidget(m_preview);
    row->addLayout(makeForm());
    auto* column = new QVBoxLayout(this);
    column->addLayout(row);
    column->addWidget(makeButtons(task));

    if (const auto checked = checkPicture(m_type); !checked)
        m_warning->setText(checked.error().cause);
    showType();
    m_name->setFocus();
    m_name->selectAll();
}

QLayout* OwnArtDialog::makeForm()
{
    m_name->setMaxLength(std::max<int>(longestOwnTypeName, static_cast<int>(m_type.name.size())));
    m_name->setText(m_type.name);
    m_name->setMinimumWidth(190);
    connect(m_name, &QLineEdit::textChanged, this, [this, first = m_type.name](const QString& text) {
        m_type.name = text.simplified().isEmpty() ? first : text.simplified();
    });
    for (const auto& [field, length] : {std::pair{m_width, m_type.size.x}, {m_depth, m_type.size.y}}) {
        field->setRange(1, largestFootprintSide);
        field->setValue(length);
        connect(field, &QSpinBox::valueChanged, this, &OwnArtDialog::showType);
    }
    m_role->addItem(tr("None"), noRoleChosen);
    m_role->addItem(tr("Home"), static_cast<int>(Purpose::Home));
    m_role->addItem(tr("Work"), static_cast<int>(Purpose::Work));
    m_role->addItem(tr("Sight"), static_cast<int>(Purpose::Leisure));
    const int role = m_type.role ? static_cast<int>(*m_type.role) : noRoleChosen;
    if (m_role->findData(role) < 0)
        m_role->addItem(tr("As in the file"), role);
    m_role->setCurrentIndex(m_role->findData(role));
    connect(m_role, &QComboBox::currentIndexChanged, this, &OwnArtDialog::showType);

    auto* form = new QFormLayout;
    const auto add = [form](const QString& label, const QString& name, QWidget* field) {
        field->setAccessibleName(name);
        form->addRow(label, field);
    };
    add(tr("&Name"), tr("Name"), m_name);
    add(tr("&Width in tiles"), tr("Width"), m_width);
    add(tr("&Depth in tiles"), tr("Depth"), m_depth);
    add(tr("&Role"), tr("Role"), m_role);
    form->addRow(m_roleNote);
    form->addRow(
        wrappedLabel(tr("The picture is kept inside the town, and goes wherever that goes."), "quiet"));
    form->addRow(m_warning);
    return form;
}

QWidget* OwnArtDialog::makeButtons(Task task)
{
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Cancel, this);
    QPushButton* use = primaryButton("check", task == Task::Add ? tr("Add it") : tr("Change it"));
    buttons->addButton(use, QDialogButtonBox::AcceptRole);
    use->setDefault(true);
    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    if (task == Task::Change) {
        QPushButton* another = textButton("open", tr("Another picture…"));
        QPushButton* remove = textButton("clear", tr("Remove"));
        remove->setToolTip(tr("Takes it from the palette, and its objects from the town"));
        buttons->addButton(another, QDialogButtonBox::ResetRole);
        buttons->addButton(remove, QDialogButtonBox::ResetRole);
        connect(another, &QPushButton::clicked, this, &OwnArtDialog::replacePicture);
        connect(remove, &QPushButton::clicked, this, [this] { done(removed); });
    }
    return buttons;
}

void OwnArtDialog::replacePicture()
{
    const QString path = askForFile(this);
    if (path.isEmpty())
        return;
    const auto made = readFile(path).and_then([](const QByteArray& file) { return ownTypeFrom(file, {}); });
    m_warning->setText(made ? QString() : made.error().message());
    if (made) {
        m_type.format = made->format;
        m_type.picture = made->picture;
        showType();
    }
}

void OwnArtDialog::showType()
{
    const int role = m_role->currentData().toInt();
    m_type.role = role == noRoleChosen ? std::nullopt : std::optional(static_cast<Purpose>(role));
    m_type.size = {static_cast<std::uint8_t>(m_width->value()), static_cast<std::uint8_t>(m_depth->value())};
    m_roleNote->setText(editor::describeRole(m_type.role));
    m_preview->setPixmap(streetWith(m_type, m_preview->size(), devicePixelRatioF()));
}

} // namespace gridcade::app
