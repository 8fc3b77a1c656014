#include "app/life/prompt.h"

#include "app/life/life_screen.h"
#include "app/model/life/life_words.h"
#include "app/ui/widgets.h"
#include "editor/life/life_edits.h"

#include <QDialog>
#include <QDialogButtonBox>
#include <QFormLayout>
#include <QLineEdit>
#include <QSpinBox>

namespace gridcade::app {
namespace {

struct Prompt {
    Q_DECLARE_TR_FUNCTIONS(Prompt)
};

/// The dialog takes over `fields`.
void ask(QWidget* parent, const QString& title, QWidget* fields, const std::function<Result<void>()>& take)
{
    QDialog dialog(parent);
    dialog.setWindowTitle(title);
    QLabel* problem = wrappedLabel({}, "warning");
    problem->setObjectName("problem");
    problem->hide();
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
    buttons->addButton(QDialog::tr("OK"), QDialogButtonBox::AcceptRole)->setProperty("role", "primary");
    QVBoxLayout* column = columnOf({fields, problem, buttons}, &dialog);
    column->setContentsMargins(16, 16, 16, 12);
    column->setSpacing(10);
    column->setSizeConstraint(QLayout::SetFixedSize);
    fields->setFocus();

    QObject::connect(buttons, &QDialogButtonBox::rejected, &dialog, &QDialog::reject);
    QObject::connect(buttons, &QDialogButtonBox::accepted, &dialog, [&] {
        const auto taken = take();
        if (taken) {
            dialog.accept();
        } else {
            problem->setText(taken.error().cause);
            problem->show();
            fields->setFocus();
        }
    });
    dialog.exec();
}

struct NumberQuestion {
    QString label;
    int least;
    int most;
    int usual;
};

void askForNumbers(QWidget* parent, const QString& title, const std::vector<NumberQuestion>& questions,
                   const std::function<Result<void>(const std::vector<int>&)>& take)
{
    auto* fields = new QWidget;
    auto* form = new QFormLayout(fields);
    form->setContentsMargins(0, 0, 0, 0);
    std::vector<QSpinBox*> boxes;
    for (const NumberQuestion& question : questions) {
        QSpinBox* box = boxes.emplace_back(new QSpinBox);
        box->setAccessibleName(question.label);
        box->setRange(question.least, question.most);
        box->setValue(question.usual);
        form->addRow(question.label, box);
    }
    fields->setFocusProxy(boxes.front());
    boxes.front()->selectAll();
    ask(parent, title, fields, [&] {
        std::vector<int> numbers(boxes.size());
        std::ranges::transform(boxes, numbers.begin(), &QSpinBox::value);
        return take(numbers);
    });
}

/// Draws the text in the window's own type, so that it can be in any script.
life::Cells cellsOfText(const QString& text, QFont font)
{
    constexpr int height = 13;
    constexpr int margin = 8;
    font.setPixelSize(height);
    font.setStyleStrategy(QFont::NoAntialias);
    font.setHintingPreference(QFont::PreferFullHinting);
    font.setLetterSpacing(QFont::AbsoluteSpacing, 1);
    QImage image(QFontMetrics(font).size(Qt::TextSingleLine, text) + QSize(margin, margin),
                 QImage::Format_RGB32);
    image.fill(Qt::white);
    QPainter painter(&image);
    painter.setFont(font);
    painter.setPen(Qt::black);
    painter.drawText(image.rect(), Qt::AlignCenter | Qt::TextSingleLine, text);
    painter.end();
    life::Shape cells;
    forEachCell({0, 0, image.width() - 1, image.height() - 1}, [&](Cell cell) {
        if (qGray(image.pixel(static_cast<int>(cell.x), static_cast<int>(cell.y))) < 128)
            cells.push_back({cell, 1});
    });
    return life::Cells().with(cells);
}

} // namespace

void askForText(QWidget* parent, const QString& title, const QString& question, const QString& text,
                const std::function<Result<void>(const QString&)>& take)
{
    auto* line = new QLineEdit(text);
    line->setAccessibleName(title);
    line->selectAll();
    QWidget* fields = stack({plainLabel(question), line}, 10);
    fields->setFocusProxy(line);
    ask(parent, title, fields, [&] { return take(line->text()); });
}

void askForGeneration(Sandbox& sandbox)
{
    LifeScreen& screen = sandbox.screen();
    const std::int64_t now = screen.session().snapshot().generation;
    const auto go = [&](const QString& text) {
        return parseGeneration(text, now, screen.session().playhead().timeline().first())
            .map([&sandbox](std::int64_t generation) { sandbox.goTo(generation); });
    };
    askForText(&screen.canvas(), Prompt::tr("Go to a generation"),
               Prompt::tr("Go to which generation?\nFor example 1103, +100, -10, 2^20 or 1e9."),
               QString::number(now), go);
    screen.focusBoard();
}

void askForCell(Sandbox& sandbox)
{
    Canvas& canvas = sandbox.screen().canvas();
    const auto go = [&canvas](const QString& text) {
        return parseCell(text).map([&canvas](Cell cell) {
            Camera camera = canvas.camera();
            camera.centreOn(cell, {0.5, 0.5});
            canvas.lookAs(camera);
        });
    };
    const Cell middle = canvas.middleCell();
    askForText(&canvas, Prompt::tr("Go to a cell"),
               Prompt::tr("Which cell should be in the middle?\nGive x and y, such as 120, -45."),
               QString("%1, %2").arg(middle.x).arg(middle.y), go);
    canvas.setFocus();
}

void askForRule(Sandbox& sandbox)
{
    LifeScreen& screen = sandbox.screen();
    const QString question =
        Prompt::tr(
            "How many neighbours give a birth, and how many let a cell survive?\nFor example B36/S23. ") +
        screen.commands().sentence(Prompt::tr("The manual (%1) has the other kinds of rule."),
                                   {"help.manual"});
    askForText(&screen.canvas(), Prompt::tr("Another rule"), question,
               editor::withoutGrid(screen.session().snapshot().rule).text(),
               [&sandbox](const QString& text) { return sandbox.setRule(text); });
}

void askForLettering(Sandbox& sandbox)
{
    constexpr int longest = 500;
    LifeScreen& screen = sandbox.screen();
    life::Cells cells;
    askForText(&screen.canvas(), Prompt::tr("Write in cells"), Prompt::tr("What should the cells say?"), {},
               [&](const QString& text) -> Result<void> {
                   if (text.size() > longest)
                       return fail(Prompt::tr("Type at most %1 letters at a time.").arg(longest));
                   cells = cellsOfText(text, screen.canvas().font());
                   return cells.isEmpty() ? fail(Prompt::tr("Type a word or two first.")) : Result<void>();
               });
    if (!cells.isEmpty())
        sandbox.pickUp({life::Snapshot{cells, editor::withoutGrid(screen.session().snapshot().rule)}});
    screen.focusBoard();
}

void askToTile(Sandbox& sandbox)
{
    constexpr int most = 1000;
    LifeScreen& screen = sandbox.screen();
    sandbox.stop();
    askForNumbers(&screen.canvas(), Prompt::tr("Tile the selection"),
                  {{Prompt::tr("Copies across"), 1, most, 3},
                   {Prompt::tr("Copies down"), 1, most, 3},
                   {Prompt::tr("Empty columns between"), 0, most, 2},
                   {Prompt::tr("Empty rows between"), 0, most, 2}},
                  [&screen](const std::vector<int>& numbers) {
                      return editor::tileSelection(screen.session().document(), {numbers[0], numbers[1]},
                                                   {numbers[2], numbers[3]});
                  });
    screen.focusBoard();
}

void askToShift(Sandbox& sandbox)
{
    constexpr int most = 1'000'000'000;
    LifeScreen& screen = sandbox.screen();
    sandbox.stop();
    askForNumbers(
        &screen.canvas(), Prompt::tr("Shift the selection"),
        {{Prompt::tr("Cells to the right"), -most, most, 0}, {Prompt::tr("Cells down"), -most, most, 0}},
        [&screen](const std::vector<int>& numbers) {
            screen.editor().moveSelection({numbers[0], numbers[1]});
            return Result<void>();
        });
    screen.focusBoard();
}

} // namespace gridcade::app
