#include "app/lemonade/editing/generator_dialog.h"

#include "app/lemonade/drawing/town_painter.h"
#include "app/ui/widgets.h"
#include "core/lemonade/town/town_generator.h"

#include <QComboBox>
#include <QDialog>
#include <QDialogButtonBox>
#include <QFormLayout>
#include <QRandomGenerator>
#include <QSpinBox>

namespace gridcade::app {
namespace {

using namespace lemonade;

class GeneratorDialog final : public QDialog {
    Q_DECLARE_TR_FUNCTIONS(GeneratorDialog)
public:
    GeneratorDialog(const Town& start, QWidget* parent) : QDialog(parent)
    {
        setWindowTitle(tr("Generate a town"));
        auto* form = new QFormLayout;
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
        m_seed = addNumber(tr("Seed"), 0, INT32_MAX, freshSeed());
        m_columns = addNumber(tr("Columns"), smallestGeneratedSide, largestTownSide,
                              std::max(start.ground.width(), 12));
        m_rows = addNumber(tr("Rows"), smallestGeneratedSide, largestTownSide,
                           std::max(start.ground.height(), start.layout == Layout::Diamond ? 12 : 34));
        m_layout->addItems({tr("Zig-zag"), tr("Diamond")});
        m_layout->setCurrentIndex(start.layout == Layout::Diamond ? 1 : 0);
        connect(m_layout, &QComboBox::currentIndexChanged, this, [this] { generate(); });
        form->addRow(tr("Layout"), m_layout);
        QPushButton* another = textButton("dice", tr("&Another"));
        connect(another, &QPushButton::clicked, this, [this] { m_seed->setValue(freshSeed()); });
        form->addRow(another);
        form->addRow(wrappedLabel(
            tr("It takes the place of the town and its scenario. Undo brings them back."), "quiet"));

        auto* buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
        QPushButton* use = primaryButton("check", tr("Use this town"));
        buttons->addButton(use, QDialogButtonBox::AcceptRole);
        connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
        connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);

        m_picture->setFixedSize(540, 400);
        m_picture->setAccessibleName(tr("The town"));
        auto* row = new QHBoxLayout;
        row->addWidget(m_picture);
        row->addLayout(form);
        auto* column = new QVBoxLayout(this);
        column->addLayout(row);
        column->addWidget(buttons);
        use->setDefault(true);
        generate();
    }

    const Town& town() const { return m_town; }

private:
    static int freshSeed() { return QRandomGenerator::global()->bounded(1'000'000); }

    void generate()
    {
        m_town =
            generateTown({static_cast<std::uint64_t>(m_seed->value()), m_columns->value(), m_rows->value(),
                          m_layout->currentIndex() == 1 ? Layout::Diamond : Layout::ZigzagOdd});
        QImage picture(m_picture->size() * devicePixelRatioF(), QImage::Format_RGB32);
        TownPainter(m_town).paintWhole(picture);
        picture.setDevicePixelRatio(devicePixelRatioF());
        m_picture->setPixmap(QPixmap::fromImage(picture));
    }

    Town m_town;
    QSpinBox* m_seed = nullptr;
    QSpinBox* m_columns = nullptr;
    QSpinBox* m_rows = nullptr;
    QComboBox* m_layout = new QComboBox;
    QLabel* m_picture = new QLabel;
};

} // namespace

void askToGenerateTown(editor::TownDocument& document, QWidget* parent)
{
    GeneratorDialog dialog(document.town(), parent);
    if (dialog.exec() == QDialog::Accepted)
        document.replace({dialog.town(), document.level().credits, document.level().extras},
                         GeneratorDialog::tr("Generate a town"));
}

} // namespace gridcade::app
