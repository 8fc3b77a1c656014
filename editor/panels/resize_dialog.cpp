#include "editor/panels/resize_dialog.h"

#include "editor/panels/controls.h"

#include <QDialog>
#include <QDialogButtonBox>
#include <QGridLayout>
#include <QPushButton>
#include <QSpinBox>

namespace gridcade::editor {
namespace {

class ResizeDialog final : public QDialog {
    Q_DECLARE_TR_FUNCTIONS(ResizeDialog)
public:
    ResizeDialog(const Document& document, QWidget* parent) : QDialog(parent), m_document(document)
    {
        setWindowTitle(tr("Resize"));
        auto* grid = new QGridLayout(this);
        grid->addWidget(
            makeNote(tr("How many rows or columns to add on each side. A minus removes them."), "quiet"), 0,
            0, 1, 3);
        const std::array names{tr("Top"), tr("Right"), tr("Bottom"), tr("Left")};
        for (std::size_t side = 0; side < names.size(); ++side) {
            constexpr int most = 1'000'000;
            auto* field = m_sides[side] = new QSpinBox;
            field->setRange(-most, most);
            field->setAccessibleName(names[side]);
            connect(field, &QSpinBox::valueChanged, this, [this] { showOutcome(); });
            auto* column = new QVBoxLayout;
            column->addWidget(new QLabel(names[side]), 0, Qt::AlignHCenter);
            column->addWidget(field);
            grid->addLayout(column, 2 + static_cast<int>(fourWays[side].y),
                            1 + static_cast<int>(fourWays[side].x));
        }
        m_size->setAlignment(Qt::AlignCenter);
        m_warning->setMinimumHeight(2 * fontMetrics().lineSpacing());
        grid->addWidget(m_size, 2, 1);
        grid->addWidget(m_warning, 4, 0, 1, 3);
        grid->addWidget(m_buttons, 5, 0, 1, 3);
        m_resize->setProperty("role", "primary");
        connect(m_buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
        connect(m_buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
        showOutcome();
    }

    Rect slots() const
    {
        const Rect now = m_document.frame().value_or(Frame{}).slots;
        return {now.left - m_sides[3]->value(), now.top - m_sides[0]->value(),
                now.right + m_sides[1]->value(), now.bottom + m_sides[2]->value()};
    }

private:
    void showOutcome()
    {
        Level level = m_document.level();
        const auto loss = m_document.resize(level, slots());
        m_size->setText(slots().isEmpty() ? QString()
                                          : tr("%1 × %2").arg(slots().width()).arg(slots().height()));
        m_warning->setText(loss ? *loss : tr("Not possible: %1.").arg(loss.error().cause));
        m_resize->setEnabled(loss.has_value());
    }

    const Document& m_document;
    /// They are in the order of fourWays.
    std::array<QSpinBox*, 4> m_sides{};
    QLabel* m_size = makeNote({}, "figure");
    QLabel* m_warning = makeNote({}, "warning");
    QDialogButtonBox* m_buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
    QPushButton* m_resize = m_buttons->addButton(tr("Resize"), QDialogButtonBox::AcceptRole);
};

} // namespace

void askToResize(Document& document, QWidget* parent)
{
    ResizeDialog dialog(document, parent);
    const int answer = dialog.exec();
    if (answer != QDialog::Accepted)
        return;
    Level level = document.level();
    const auto resized = document.resize(level, dialog.slots());
    if (resized)
        document.replace(std::move(level), Document::tr("Resize"));
}

} // namespace gridcade::editor
