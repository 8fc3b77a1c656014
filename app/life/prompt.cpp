#include "app/life/prompt.h"

#include "app/ui/widgets.h"

#include <QDialog>
#include <QDialogButtonBox>
#include <QLineEdit>

namespace gridcade::app {

void askForText(QWidget* parent, const QString& title, const QString& question, const QString& text,
                const std::function<Result<void>(const QString&)>& take)
{
    QDialog dialog(parent);
    dialog.setWindowTitle(title);
    auto* line = new QLineEdit(text);
    line->setAccessibleName(title);
    line->selectAll();
    QLabel* problem = wrappedLabel({}, "warning");
    problem->setObjectName("problem");
    problem->hide();
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
    buttons->addButton(QDialog::tr("OK"), QDialogButtonBox::AcceptRole)->setProperty("role", "primary");
    QVBoxLayout* column = columnOf({plainLabel(question), line, problem, buttons}, &dialog);
    column->setContentsMargins(16, 16, 16, 12);
    column->setSpacing(10);
    column->setSizeConstraint(QLayout::SetFixedSize);

    QObject::connect(buttons, &QDialogButtonBox::rejected, &dialog, &QDialog::reject);
    QObject::connect(buttons, &QDialogButtonBox::accepted, &dialog, [&] {
        if (const auto taken = take(line->text())) {
            dialog.accept();
        } else {
            problem->setText(taken.error().cause);
            problem->show();
            line->setFocus();
        }
    });
    dialog.exec();
}

} // namespace gridcade::app
