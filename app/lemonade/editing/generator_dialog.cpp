#include "app/lemonade/editing/generator_dialog.h"

#include "app/lemonade/drawing/town_painter.h"
#include "app/model/job.h"
#include "app/ui/widgets.h"
#include "core/lemonade/players/rating.h"
#include "core/lemonade/town/generator/names.h"
#include "core/lemonade/town/town_generator.h"

#include <QCheckBox>
#include <QComboBox>
#include <QDialog>
#include <QDialogButtonBox>
#include <QFormLayout>
#include <QProgressBar>
#include <QRandomGenerator>
#include <QSpinBox>

namespace gridcade::app {
namespace {

using namespace lemonade;

struct GeneratedTown {
    Town town;
    /// This is the town itself, or as much of a large one as a small picture can show.
    Town shown;
};

Town partToPreview(const Town& town, Cell middle)
{
    constexpr int mostColumns = 48;
    const int columns = std::min(town.ground.width(), mostColumns);
    const int rows =
        std::min(town.ground.height(), town.layout == Layout::Diamond ? mostColumns : 3 * mostColumns);
    const Cell slot = town.slotOf(middle);
    // An even first row keeps a zig-zag's layout.
    const Cell first{std::clamp<std::int64_t>(slot.x - columns / 2, 0, town.ground.width() - columns),
                     std::clamp<std::int64_t>(slot.y - rows / 2, 0, town.ground.height() - rows) / 2 * 2};
    Town part{.layout = town.layout,
              .ground = town.ground.cut({first.x, first.y, first.x + columns - 1, first.y + rows - 1},
                                        Ground::Grass),
              .ownTypes = town.ownTypes};
    const Cell origin = town.cellOf(first);
    for (const auto& [anchor, object] : town.objects) {
        if (part.containsAll(object.cellsFrom(anchor - origin)))
            part.objects.put(anchor - origin, object);
    }
    for (const auto& [cell, label] : town.labels) {
        if (part.contains(cell - origin))
            part.labels[cell - origin] = label;
    }
    return part;
}

std::shared_ptr<GeneratedTown> generatedWhole(const TownPlan& plan)
{
    auto made = std::make_shared<GeneratedTown>();
    made->town = generateTown(plan);
    made->shown = partToPreview(made->town, made->town.cellOf(middleOf(made->town.ground.bounds())));
    return made;
}

std::shared_ptr<GeneratedTown> generatedPart(const Town& town, const Region& selection, const TownPlan& plan)
{
    std::vector<Cell> cells;
    for (const Rect& rect : selection.rects())
        gridcade::forEachCell(rect, [&](Cell cell) { cells.push_back(cell); });
    auto made = std::make_shared<GeneratedTown>();
    made->town = generatePart(town, cells, plan.style, plan.seed);
    made->shown = partToPreview(made->town, middleOf(selection.bounds()));
    return made;
}

class GeneratorDialog final : public QDialog {
    Q_DECLARE_TR_FUNCTIONS(GeneratorDialog)
public:
    GeneratorDialog(const Town& start, Region selection, QWidget* parent)
        : QDialog(parent), m_start(std::make_shared<const Town>(start)), m_selection(std::move(selection))
    {
        setWindowTitle(tr("Generate a town"));
        auto* buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
        QPushButton* use = primaryButton("check", tr("Use this town"));
        buttons->addButton(use, QDialogButtonBox::AcceptRole);
        connect(buttons, &QDialogButtonBox::accepted, this, &GeneratorDialog::accept);
        connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);

        m_picture->setFixedSize(620, 420);
        m_picture->setAccessibleName(tr("The town"));
        m_progress->setRange(0, 0);
        m_progress->setAccessibleName(tr("Building the town"));
        m_progress->setFixedWidth(120);
        auto* row = new QHBoxLayout;
        row->addWidget(m_picture);
        row->addLayout(makeForm());
        auto* foot = new QHBoxLayout;
        foot->addWidget(m_progress);
        foot->addWidget(m_caption, 1);
        foot->addWidget(buttons);
        auto* column = new QVBoxLayout(this);
        column->addLayout(row);
        column->addLayout(foot);
        use->setDefault(true);
        generate();
    }

    QString townName() const { return townNameOf(plan()); }
    bool fillsSelection() const { return m_onlySelection->isChecked(); }
    /// The dialog must have been accepted.
    Town takeTown() { return std::move(m_made->town); }

    /// It waits for the town that the fields describe, and for its objectives.
    void accept() override
    {
        m_acceptsWhenMade = m_job.isRunning() || m_objectivesJob.isRunning();
        if (!m_acceptsWhenMade)
            QDialog::accept();
        else if (m_objectivesJob.isRunning())
            showWaitForObjectives();
    }

private:
    static int freshSeed() { return QRandomGenerator::global()->bounded(1'000'000); }

    QFormLayout* makeForm()
    {
        auto* form = new QFormLayout;
        const auto addChoice = [&](const QString& name, const QStringList& items, int index) {
            auto* field = new QComboBox;
            field->addItems(items);
            field->setCurrentIndex(index);
            field->setAccessibleName(name);
            connect(field, &QComboBox::currentIndexChanged, this, [this] { generate(); });
            form->addRow(name, field);
            return field;
        };
        const auto addNumber = [&](const QString& name, int least, int most, int value) {
            auto* field = new QSpinBox;
            field->setRange(least, most);
            field->setValue(value);
            field->setAccessibleName(name);
            field->setKeyboardTracking(false);
            connect(field, &QSpinBox::valueChanged, this, [this] { generate(); });
            form->addRow(name, field);
            return field;
        };
        const bool isDiamond = m_start->layout == Layout::Diamond;
        constexpr int usualDiamondSide = 30;
        m_style = addChoice(tr("Style"), {tr("Village"), tr("River town"), tr("Seaside"), tr("Downtown")},
                            static_cast<int>(TownStyle::River));
        m_seed = addNumber(tr("Seed"), 0, INT32_MAX, freshSeed());
        QPushButton* another = textButton("dice", tr("&Another"));
        connect(another, &QPushButton::clicked, this, [this] { m_seed->setValue(freshSeed()); });
        form->addRow(another);
        m_columns = addNumber(
            tr("Columns"), smallestGeneratedSide, largestTownSide,
            std::max(m_start->ground.width(), isDiamond ? usualDiamondSide : usualGeneratedColumns));
        m_rows =
            addNumber(tr("Rows"), smallestGeneratedSide, largestTownSide,
                      std::max(m_start->ground.height(), isDiamond ? usualDiamondSide : usualGeneratedRows));
        m_layout = addChoice(tr("Layout"), {tr("Zig-zag"), tr("Diamond")}, isDiamond ? 1 : 0);
        m_onlySelection->setEnabled(!m_selection.isEmpty());
        m_onlySelection->setChecked(!m_selection.isEmpty());
        if (m_selection.isEmpty())
            m_onlySelection->setToolTip(tr("Select a part of the town first."));
        connect(m_onlySelection, &QCheckBox::toggled, this, [this] { generate(); });
        form->addRow(m_onlySelection);
        form->addRow(m_note);
        return form;
    }

    TownPlan plan() const
    {
        return {static_cast<std::uint64_t>(m_seed->value()), m_columns->value(), m_rows->value(),
                m_layout->currentIndex() == 1 ? Layout::Diamond : Layout::ZigzagOdd,
                static_cast<TownStyle>(m_style->currentIndex())};
    }

    void generate()
    {
        for (QWidget* field : std::array<QWidget*, 3>{m_columns, m_rows, m_layout})
            field->setEnabled(!fillsSelection());
        m_note->setText(fillsSelection()
                            ? tr("The selection is built afresh and joined to the streets round it. Its "
                                 "water, railway, stand and pitches stay.")
                            : tr("It takes the place of the town and its scenario. Undo brings them back."));
        m_acceptsWhenMade = false;
        m_objectivesJob.cancel();
        // One town is made at a time, so that quick changes to a large one do not pile up.
        m_isStale = m_job.isRunning();
        if (!m_isStale)
            startJob();
    }

    void startJob()
    {
        m_progress->show();
        m_caption->setText(tr("Building the town…"));
        m_job.start(
            [start = m_start, selection = fillsSelection() ? m_selection : Region(),
             plan = plan()](const std::stop_token&) {
                return selection.isEmpty() ? generatedWhole(plan) : generatedPart(*start, selection, plan);
            },
            [this](std::shared_ptr<GeneratedTown> made) { receive(std::move(made)); });
    }

    void receive(std::shared_ptr<GeneratedTown> made)
    {
        if (m_isStale) {
            m_isStale = false;
            startJob();
            return;
        }
        m_made = std::move(made);
        if (!fillsSelection())
            findObjectives();
        showPreview();
        if (m_acceptsWhenMade)
            accept();
    }

    void findObjectives()
    {
        m_objectivesJob.start(
            [made = m_made](const std::stop_token& stop) {
                Town rated = made->town;
                setFairObjectives(rated, stop);
                return rated.scenario;
            },
            [this](Scenario scenario) {
                m_made->town.scenario = std::move(scenario);
                if (m_acceptsWhenMade)
                    accept();
            });
    }

    void showWaitForObjectives()
    {
        m_progress->show();
        m_caption->setText(tr("The built-in players are finding fair objectives…"));
    }

    void showPreview()
    {
        QImage picture(m_picture->size() * devicePixelRatioF(), QImage::Format_RGB32);
        TownPainter(m_made->shown).paintWhole(picture);
        picture.setDevicePixelRatio(devicePixelRatioF());
        m_picture->setPixmap(QPixmap::fromImage(picture));
        m_progress->hide();
        const bool isWhole = m_made->shown.ground.bounds() == m_made->town.ground.bounds();
        const QString name = fillsSelection() ? QString() : tr("Welcome to %1.").arg(townName());
        m_caption->setText(isWhole ? name
                                   : tr("%1 The picture shows only a part of the town.").arg(name).trimmed());
    }

    std::shared_ptr<const Town> m_start;
    Region m_selection;
    std::shared_ptr<GeneratedTown> m_made;
    /// The fields have changed since the running job began.
    bool m_isStale = false;
    bool m_acceptsWhenMade = false;

    QComboBox* m_style = nullptr;
    QSpinBox* m_seed = nullptr;
    QSpinBox* m_columns = nullptr;
    QSpinBox* m_rows = nullptr;
    QComboBox* m_layout = nullptr;
    QCheckBox* m_onlySelection = new QCheckBox(tr("Only the &selection"));
    QLabel* m_note = wrappedLabel({}, "quiet");
    QLabel* m_picture = new QLabel;
    QProgressBar* m_progress = new QProgressBar;
    QLabel* m_caption = plainLabel({}, "quiet");
    Job m_job;
    Job m_objectivesJob;
};

} // namespace

void askToGenerateTown(editor::TownDocument& document, QWidget* parent)
{
    GeneratorDialog dialog(document.town(), document.selection(), parent);
    if (dialog.exec() != QDialog::Accepted)
        return;
    Town town = dialog.takeTown();
    // The user's own pictures stay in the palette.
    town.ownTypes = document.town().ownTypes;
    Credits credits = document.level().credits;
    if (!dialog.fillsSelection() && (credits.title.isEmpty() || isMadeUpTownName(credits.title)))
        credits.title = dialog.townName();
    document.replace({std::move(town), credits, document.level().extras},
                     dialog.fillsSelection() ? GeneratorDialog::tr("Generate a part of the town")
                                             : GeneratorDialog::tr("Generate a town"));
}

} // namespace gridcade::app
