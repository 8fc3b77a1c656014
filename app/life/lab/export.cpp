#include "app/life/lab/export.h"

#include "app/life/lab/film.h"
#include "app/life/lab/lab_page.h"
#include "app/life/life_screen.h"
#include "app/model/life/cancellable.h"
#include "app/model/life/life_words.h"
#include "app/ui/file_dialogs.h"
#include "app/ui/widgets.h"
#include "core/base/files.h"

#include <QBuffer>
#include <QComboBox>
#include <QDialog>
#include <QDialogButtonBox>
#include <QFileInfo>
#include <QFormLayout>
#include <QLineEdit>
#include <QMovie>
#include <QProgressBar>
#include <QRadioButton>
#include <QSpinBox>

namespace gridcade::app {
namespace {

/// Shows the very bytes that would be saved.
class ExportPreview final : public QLabel {
public:
    ExportPreview()
    {
        setObjectName("preview");
        setAccessibleName(Lab::tr("Preview"));
        setAlignment(Qt::AlignCenter);
        setFixedSize(340, 340);
        setFrameShape(QFrame::StyledPanel);
        connect(&m_movie, &QMovie::frameChanged, this, [this] { showPicture(m_movie.currentImage()); });
    }

    /// Returns the picture's size.
    QSize showFile(const QByteArray& bytes)
    {
        m_movie.stop();
        m_movie.setDevice(nullptr);
        m_buffer.close();
        m_buffer.setData(bytes);
        const QImage first = QImage::fromData(bytes);
        showPicture(first);
        if (bytes.startsWith("GIF") && m_buffer.open(QIODevice::ReadOnly)) {
            m_movie.setDevice(&m_buffer);
            m_movie.start();
        }
        return first.size();
    }

private:
    void showPicture(const QImage& image)
    {
        const QSize room = contentsRect().size() * devicePixelRatioF();
        QPixmap picture = QPixmap::fromImage(
            image.isNull() ? image : image.scaled(room, Qt::KeepAspectRatio, Qt::SmoothTransformation));
        picture.setDevicePixelRatio(devicePixelRatioF());
        setPixmap(picture);
    }

    QBuffer m_buffer;
    QMovie m_movie;
};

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
        m_export->setEnabled(false);
        QWidget* choices = stack({m_still, m_period, m_range, range, makeFormat(), nullptr}, 10);
        QVBoxLayout* column =
            columnOf({strip({choices, stack({m_preview, m_size})}), m_problem, m_progress, buttons}, this);
        column->setContentsMargins(16, 16, 16, 12);
        column->setSpacing(10);
        column->setSizeConstraint(QLayout::SetFixedSize);

        m_pause.setSingleShot(true);
        m_pause.setInterval(200);
        connect(&m_pause, &QTimer::timeout, this, &ExportDialog::draw);
        for (const QRadioButton* choice : {m_still, m_period, m_range})
            connect(choice, &QRadioButton::toggled, this, &ExportDialog::drawSoon);
        for (const QLineEdit* field : {m_from, m_to})
            connect(field, &QLineEdit::textChanged, this, &ExportDialog::drawSoon);
        for (const QSpinBox* field : findChildren<QSpinBox*>())
            connect(field, &QSpinBox::valueChanged, this, &ExportDialog::drawSoon);
        connect(m_rate, &QComboBox::currentIndexChanged, this, &ExportDialog::drawSoon);
        connect(m_range, &QRadioButton::toggled, range, &QWidget::setEnabled);
        connect(m_still, &QRadioButton::toggled, m_rate, &QWidget::setDisabled);
        connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
        connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
        draw();
    }

    bool isStill() const { return m_still->isChecked(); }
    const QByteArray& bytes() const { return m_bytes; }

private:
    QWidget* makeFormat()
    {
        auto* box = new QWidget;
        auto* form = new QFormLayout(box);
        form->setContentsMargins(0, 0, 0, 0);
        form->addRow(Lab::tr("Longest side, at most"), m_pixels);
        // A GIF counts time in hundredths of a second, so these are the rates that it can keep exactly.
        m_rate->setAccessibleName(Lab::tr("Frame rate"));
        m_rate->setEnabled(false);
        m_rate->addItem(Lab::tr("To suit its length"), 0);
        for (const int rate : {1, 2, 5, 10, 20, 25, 50})
            m_rate->addItem(Lab::tr("%1 a second").arg(rate), rate);
        form->addRow(m_rate->accessibleName(), m_rate);
        const QStringList sides{Lab::tr("Crop the left"), Lab::tr("Crop the top"), Lab::tr("Crop the right"),
                                Lab::tr("Crop the bottom")};
        for (int side = 0; side < sides.size(); ++side) {
            auto* field = m_crop[side] = new QSpinBox;
            field->setAccessibleName(sides[side]);
            field->setToolTip(Lab::tr("A negative number adds room"));
            field->setRange(-100'000, 100'000);
            field->setSuffix(Lab::tr(" cells"));
            form->addRow(sides[side], field);
        }
        return box;
    }

    Result<Film> film() const
    {
        const life::Snapshot& now = m_session.snapshot();
        const life::Timeline& timeline = m_session.playhead().timeline();
        Film film{{now},
                  now.generation,
                  now.generation,
                  std::nullopt,
                  coloursOf(now.rule, m_session.colours()),
                  m_pixels->value(),
                  {m_crop[0]->value(), m_crop[1]->value(), m_crop[2]->value(), m_crop[3]->value()},
                  m_rate->currentData().toInt()};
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

    void drawSoon()
    {
        m_job.cancel();
        m_export->setEnabled(false);
        m_pause.start();
    }

    void draw()
    {
        const auto wanted = film();
        if (!wanted) {
            showResult({}, wanted.error().cause);
            return;
        }
        const auto encode = [film = *wanted, pattern = selectionOrPattern(m_session.document()),
                             isPng = isStill(),
                             isPeriod = m_period->isChecked()](const std::atomic<bool>& cancel) {
            if (isPng)
                return pngOf(film, cancel);
            return isPeriod ? gifOfOnePeriod(film, pattern, cancel) : gifOf(film, cancel);
        };
        m_progress->show();
        m_job.start(cancellable(encode), [this](const Result<QByteArray>& bytes) {
            showResult(bytes.value_or(QByteArray()), bytes ? QString() : asSentence(bytes.error().cause));
        });
    }

    void showResult(const QByteArray& bytes, const QString& problem)
    {
        m_bytes = bytes;
        const QSize size = m_preview->showFile(bytes);
        m_size->setText(bytes.isEmpty() ? QString()
                                        : Lab::tr("%1 × %2 pixels, %3")
                                              .arg(size.width())
                                              .arg(size.height())
                                              .arg(QLocale().formattedDataSize(bytes.size(), 1,
                                                                               QLocale::DataSizeSIFormat)));
        m_progress->hide();
        m_export->setEnabled(!bytes.isEmpty());
        m_problem->setText(problem);
        m_problem->setVisible(!problem.isEmpty());
    }

    LifeSession& m_session;
    QRadioButton* m_still = new QRadioButton(Lab::tr("A &picture of this generation (PNG)"));
    QRadioButton* m_period = new QRadioButton(Lab::tr("An animation of &one period (GIF)"));
    QRadioButton* m_range = new QRadioButton(Lab::tr("An animation of a &range of generations (GIF)"));
    QLineEdit* m_from = new QLineEdit;
    QLineEdit* m_to = new QLineEdit;
    QSpinBox* m_pixels = new QSpinBox;
    QComboBox* m_rate = new QComboBox;
    /// These are for the left, the top, the right and the bottom.
    std::array<QSpinBox*, 4> m_crop{};
    ExportPreview* m_preview = new ExportPreview;
    QLabel* m_size = plainLabel({}, "caption");
    QLabel* m_problem = wrappedLabel({}, "warning");
    QProgressBar* m_progress = makeProgressBar();
    QPushButton* m_export;
    QByteArray m_bytes;
    QTimer m_pause;
    Job m_job;
};

} // namespace

void askToExport(LifeScreen& screen)
{
    screen.sandbox().stop();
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
