#include "app/life/lab/lab.h"
#include "app/life/life_screen.h"
#include "app/life/words.h"
#include "app/ui/widgets.h"
#include "core/life/analysis/census.h"
#include "core/life/analysis/library.h"

#include <QLineEdit>
#include <QProgressBar>
#include <QShortcut>

namespace gridcade::app {
namespace {

class IdentifyPage final : public QWidget {
public:
    explicit IdentifyPage(LifeScreen& screen) : m_screen(screen)
    {
        QPushButton* identifyButton = textButton("search", Lab::tr("Identify"));
        identifyButton->setToolTip(
            Lab::tr("Find out what the selection is, or else the whole pattern (Ctrl+I)"));
        QPushButton* censusButton = textButton("census", Lab::tr("Census"));
        censusButton->setToolTip(Lab::tr("Run it until it settles, and count what is left (Ctrl+Shift+I)"));
        QPushButton* cancel = textButton("close", Lab::tr("Cancel"));
        m_busy = strip({makeProgressBar(), cancel});
        m_headline->setObjectName("identity");
        m_details->setObjectName("details");
        m_apgcode->setAccessibleName(Lab::tr("apgcode"));
        m_apgcode->setToolTip(Lab::tr("Its apgcode, which can be pasted as a pattern"));
        m_apgcode->setReadOnly(true);
        m_apgcode->setFrame(false);
        QVBoxLayout* column =
            columnOf({strip({identifyButton, censusButton}),
                      card({m_subject, m_headline, m_details, m_apgcode, m_busy}), m_list, nullptr, m_export},
                     this);
        setFocusProxy(identifyButton);
        column->setStretchFactor(m_list, 1000);
        column->setContentsMargins(0, 6, 0, 0);

        const auto offer = [&](QPushButton* button, const QKeySequence& keys,
                               const std::function<void()>& act) {
            connect(button, &QPushButton::clicked, this, act);
            connect(new QShortcut(keys, &screen.canvas()), &QShortcut::activated, this, [this, act] {
                m_screen.showLab(this);
                act();
            });
        };
        offer(identifyButton, Qt::CTRL | Qt::Key_I, [this] { identify(m_screen.subject(), true); });
        offer(censusButton, Qt::CTRL | Qt::SHIFT | Qt::Key_I, [this] { takeCensus(); });
        connect(cancel, &QPushButton::clicked, this, &IdentifyPage::clear);
        connect(m_list, &QListWidget::currentRowChanged, this, &IdentifyPage::showEntry);
        connect(m_export, &QPushButton::clicked, this,
                [this] { saveBytes(m_screen, Lab::tr("Table (*.csv)"), ".csv", life::censusCsv(m_census)); });
        connect(&screen, &LifeScreen::peekEnded, m_list, [this] { m_list->setCurrentRow(-1); });

        m_afterEdit.setSingleShot(true);
        m_afterEdit.setInterval(250);
        connect(&m_afterEdit, &QTimer::timeout, this, &IdentifyPage::glance);
        connect(&screen.document(), &editor::Document::changed, &m_afterEdit, qOverload<>(&QTimer::start));
        connect(&screen.document(), &editor::Document::selectionChanged, &m_afterEdit,
                qOverload<>(&QTimer::start));
        glance();
    }

private:
    void setWords(const QString& headline, const QString& details, bool isBusy = false,
                  const std::string& apgcode = {})
    {
        m_headline->setText(headline);
        m_details->setText(details);
        m_details->setVisible(!details.isEmpty());
        m_apgcode->setText(QString::fromStdString(apgcode));
        m_apgcode->setCursorPosition(0);
        m_apgcode->setVisible(!apgcode.empty());
        m_busy->setVisible(isBusy);
    }

    void clear()
    {
        m_job.cancel();
        m_afterEdit.stop();
        m_screen.endPeek();
        m_list->clear();
        for (QWidget* widget : std::initializer_list<QWidget*>{m_list, m_export, m_subject})
            widget->hide();
        setWords(Lab::tr("What is it?"),
                 Lab::tr("Identify tells what a pattern or a selection does. Census counts what it settles "
                         "into. Point at any object for its name."));
    }

    void nameSubject(const life::Snapshot& subject)
    {
        m_subject->setText((m_screen.document().selection().isEmpty()
                                ? Lab::tr("The pattern at generation %1")
                                : Lab::tr("The selection at generation %1"))
                               .arg(shortened(static_cast<double>(subject.generation))));
        m_subject->show();
    }

    /// A small pattern is identified unasked, since that takes a moment only.
    void glance()
    {
        constexpr life::Population mostCells = 1000;
        clear();
        const life::Snapshot subject =
            m_screen.document().selection().isEmpty() ? m_screen.document().lastEdit() : m_screen.subject();
        if (!subject.cells.isEmpty() && subject.cells.population() <= mostCells &&
            !m_screen.document().isInGesture())
            identify(subject, false);
    }

    void identify(const life::Snapshot& subject, bool wasAsked)
    {
        constexpr std::int64_t shortLook = 2000;
        if (wasAsked) {
            clear();
            nameSubject(subject);
            setWords(Lab::tr("Looking…"), {}, true);
        }
        m_job.start(cancellable([=](const std::atomic<bool>& cancel) {
                        return life::identify(subject, wasAsked ? life::usualGenerations : shortLook, cancel);
                    }),
                    [=, this](const life::Identity& identity) {
                        if (!wasAsked && identity.kind == life::PatternKind::Unknown)
                            return;
                        nameSubject(subject);
                        setWords(headlineOf(identity), detailsOf(identity, subject.generation), false,
                                 identity.apgcode);
                    });
    }

    void takeCensus()
    {
        const life::Snapshot subject = m_screen.subject();
        clear();
        nameSubject(subject);
        setWords(Lab::tr("Waiting for it to settle…"), {}, true);
        m_job.start(cancellable([=](const std::atomic<bool>& cancel) {
                        return life::takeCensus(subject, life::usualGenerations, cancel);
                    }),
                    [this](const life::Census& census) { showCensus(census); });
    }

    void showCensus(const life::Census& census)
    {
        constexpr std::size_t mostRows = 500;
        m_census = census;
        if (!census.isSettled()) {
            setWords(kindName(life::PatternKind::Unknown), asSentence(census.limit));
            return;
        }
        qint64 total = 0;
        for (const life::CensusEntry& entry : census.entries) {
            total += entry.count();
            if (std::cmp_greater_equal(m_list->count(), mostRows))
                continue;
            const QString code = QString::fromStdString(entry.apgcode).left(200);
            auto* item = new QListWidgetItem(
                thumbnailOf(*m_list, entry.picture, census.settled.rule),
                QString("%1 × %2\n%3")
                    .arg(grouped(entry.count()),
                         entry.name.isEmpty() ? life::describeApgcode(entry.apgcode) : entry.name, code),
                m_list);
            item->setToolTip(plainToolTip(item->text()));
        }
        setWords(total == 1 ? Lab::tr("1 object") : Lab::tr("%1 objects").arg(grouped(total)),
                 Lab::tr("Settled from generation %1 on.").arg(grouped(census.settled.generation)) +
                     (total > 0 ? Lab::tr(" Click a kind to see where.") : QString()));
        m_list->setVisible(total > 0);
        m_export->setVisible(total > 0);
    }

    void showEntry(int row)
    {
        if (row >= 0)
            m_screen.peek(m_census.settled, m_census.entries[row].places);
    }

    LifeScreen& m_screen;
    QLabel* m_subject = wrappedLabel({}, "caption");
    QLabel* m_headline = wrappedLabel({}, "figure");
    QLabel* m_details = wrappedLabel();
    QLineEdit* m_apgcode = new QLineEdit;
    QWidget* m_busy;
    QListWidget* m_list = makePatternList(Lab::tr("Objects"));
    QPushButton* m_export = textButton("save", Lab::tr("Export as CSV…"));
    QTimer m_afterEdit;
    life::Census m_census;
    Job m_job;
};

} // namespace

QWidget* makeIdentifyPage(LifeScreen& screen)
{
    return new IdentifyPage(screen);
}

} // namespace gridcade::app
