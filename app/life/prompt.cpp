#include "app/life/prompt.h"

#include "app/life/life_screen.h"
#include "app/model/life/life_words.h"
#include "app/ui/widgets.h"

#include <QDialog>
#include <QDialogButtonBox>
#include <QLineEdit>

namespace gridcade::app {
namespace {

struct Prompt {
    Q_DECLARE_TR_FUNCTIONS(Prompt)
};

/// The dialog shows the cause of each refusal by `take`.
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
        const auto taken = take(line->text());
        if (taken) {
            dialog.accept();
        } else {
            problem->setText(taken.error().cause);
            problem->show();
            line->setFocus();
        }
    });
    dialog.exec();
}

} // namespace

void askForGeneration(LifeScreen& screen)
{
    const std::int64_t now = screen.session().snapshot().generation;
    const auto go = [&screen, now](const QString& text) {
        return parseGeneration(text, now, screen.session().playhead().timeline().first())
            .map([&screen](std::int64_t generation) { screen.goTo(generation); });
    };
    askForText(&screen.canvas(), Prompt::tr("Go to a generation"),
               Prompt::tr("Go to which generation?\nFor example 1103, +100, -10, 2^20 or 1e9."),
               QString::number(now), go);
    screen.focusBoard();
}

void askForRule(LifeScreen& screen)
{
    const QString question =
        Prompt::tr(
            "How many neighbours give a birth, and how many let a cell survive?\nFor example B36/S23. ") +
        screen.commands().sentence(Prompt::tr("%1 lists the other kinds of rule."), {"help.manual"});
    askForText(&screen.canvas(), Prompt::tr("Another rule"), question,
               editor::withoutGrid(screen.session().snapshot().rule).text(),
               [&screen](const QString& text) { return screen.setRule(text); });
}

} // namespace gridcade::app
