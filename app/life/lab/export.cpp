#include "app/life/lab/export.h"

#include "app/life/lab/film.h"
#include "app/life/lab/lab_page.h"
#include "app/life/life_screen.h"
#include "app/model/life/cancellable.h"
#include "app/model/life/life_words.h"
#include "app/ui/file_dialogs.h"
#include "app/ui/widgets.h"
#include "core/base/files.h"

#include <QDialog>
#include <QDialogButtonBox>
#include <QFileInfo>
#include <QLineEdit>
#include <QProgressBar>
#include <QRadioButton>
#include <QSpinBox>

namespace gridcade::app {
namespace {

class ExportDialog final : public QDialog {
public:
    ExportDialog(LifeSession& session, QWidget* parent) : QDialog(parent), m_session(session)
    {
        setWindowTitle(session.document().selection().isEmpty() ? Lab::tr("Export the pattern")
                                                                : Lab::tr("Export the selection"));
        const std::int64_t now = session.snapshot().generation;
        m_from->setText(QString::number(now));
        m_to->setText(QString::number(std::min(now + 100, life::farthest)));
        m_from->setAccessibleName(Lab::tr("From generation"));
        m_to->setAccessibleName(Lab::tr("To generation"));
        m_pixels->setAccessibleName(Lab::tr("Longest side"));
        m_pixels->setRange(64, 4096);
        m_pixels->setSingleStep(64);
        m_pixels->setValue(Film().pixels);
        m_pixels->setSuffix(Lab::tr(" pixels"));
        m_still->setChecked(true);
        m_problem->hide();
        m_progress->hide();
        auto* buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
        m_export = buttons->addButton(Lab::tr("Export…"), QDialogButtonBox::AcceptRole);
        m_export->setProperty("role", "primary");
        QWidget* range = strip({plainLabel(Lab::tr("From")), m_from, plainLabel(Lab::tr("to")), m_to});
        range->setContentsMargins(22, 0, 0, 0);
        range->setEnabled(false);
        QVBoxLayout* column = columnOf({m_still, m_period, m_range, range,
                                        strip({plainLabel(Lab::tr("Longest side, at most")), m_pixels}),
                                        m_problem, m_progress, buttons},
                                       this);
        column->setContentsMargins(16, 16, 16, 12);
        column->setSpacing(10);
        column->setSizeConstraint(QLayout::SetFixedSize);
        connect(m_range, &QRadioButton::toggled, range, &QWidget::setEnabled);
        connect(buttons, &QDialogButtonBox::accepted, this, &ExportDialog::start);
        connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    }

    bool isStill() const { return m_still->isChecked(); }
    const QByteArray& bytes() const { return m_bytes; }

private:
    Result<Film> film() const
    {
        const life::Snapshot& now = m_session.snapshot();
        const life::Timeline& timeline = m_session.playhead().timeline();
        Film film{{now},
                  now.generation,
                  now.generation,
                  std::nullopt,
                  coloursOf(now.rule, m_session.colours()),
                  m_pixels->value()};
        if (const Region& selection = m_session.document().selection(); !selection.isEmpty())
            film.area = selection.bounds();
        if (!m_range->isChecked())
            return film;
        const auto first = parseGeneration(m_from->text(), now.generation, timeline.first());
        const auto last = first.and_then(
            [&](std::int64_t from) { return parseGeneration(m_to->text(), from, timeline.first()); });
        if (!last)
            return fail(last.error());
        if (*last < *first)
            return fail(Lab::tr("The range ends before it starts."));
        film.first = *first;
        film.last = *last;
        film.keys = {timeline.keyFor(*first)};
        while (const life::Snapshot* edit = timeline.editAfter(film.keys.back().generation))
            film.keys.push_back(*edit);
        // An edit may have changed the rule.
        film.colours = coloursOf(
            std::ranges::max(film.keys, {}, [](const life::Snapshot& key) { return key.rule.states; }).rule,
            m_session.colours());
        return film;
    }

    void showState(bool isBusy, const QString& problem = {})
    {
        m_progress->setVisible(isBusy);
        for (QWidget* widget : std::initializer_list<QWidget*>{m_export, m_still, m_period, m_range})
            widget->setEnabled(!isBusy);
        m_problem->setText(problem);
        m_problem->setVisible(!problem.isEmpty());
    }

    void start()
    {
        const auto wanted = film();
        showState(wanted.has_value(), wanted ? QString() : wanted.error().cause);
        if (!wanted)
            return;
        const auto draw = [film = *wanted, pattern = selectionOrPattern(m_session.document()),
                           isPng = isStill(),
                           isPeriod = m_period->isChecked()](const std::atomic<bool>& cancel) {
            if (isPng)
                return pngOf(film, cancel);
            return isPeriod ? gifOfOnePeriod(film, pattern, cancel) : gifOf(film, cancel);
        };
        m_job.start(cancellable(draw), [this](const Result<QByteArray>& bytes) {
            showState(false, bytes ? QString() : asSentence(bytes.error().cause));
            m_bytes = bytes.value_or(QByteArray());
            if (bytes)
                accept();
        });
    }

    LifeSession& m_session;
    QRadioButton* m_still = new QRadioButton(Lab::tr("A &picture of this generation (PNG)"));
    QRadioButton* m_period = new QRadioButton(Lab::tr("An animation of &one period (GIF)"));
    QRadioButton* m_range = new QRadioButton(Lab::tr("An animation of a &range of generations (GIF)"));
    QLineEdit* m_from = new QLineEdit;
    QLineEdit* m_to = new QLineEdit;
    QSpinBox* m_pixels = new QSpinBox;
    QLabel* m_problem = wrappedLabel({}, "warning");
    QProgressBar* m_progress = makeProgressBar();
    QPushButton* m_export;
    QByteArray m_bytes;
    Job m_job;
};

} // namespace

void askToExport(LifeScreen& screen)
{
    screen.stop();
    ExportDialog dialog(screen.session(), &screen.canvas());
    if (dialog.exec() != QDialog::Accepted)
        return;
    if (dialog.isStill())
        saveExport(screen, Lab::tr("Picture (*.png)"), ".png", dialog.bytes());
    else
        saveExport(screen, Lab::tr("Animation (*.gif)"), ".gif", dialog.bytes());
}

void saveExport(LifeScreen& screen, const QString& filter, const QString& suffix, const QByteArray& bytes)
{
    const QString title = screen.session().document().level().credits.title;
    const QString path = askWhereToSave(&screen.canvas(), {Lab::tr("Export"), filter, suffix}, {}, title,
                                        screen.preferences());
    if (path.isEmpty())
        return;
    const auto written = writeFile(path, bytes);
    if (written)
        screen.canvas().say(Lab::tr("Saved as %1.").arg(QFileInfo(path).fileName()));
    else
        Q_EMIT screen.session().fileErrorOccurred(written.error().message());
}

} // namespace gridcade::app
