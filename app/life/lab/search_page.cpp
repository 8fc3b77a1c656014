#include "app/life/lab/lab.h"
#include "app/life/life_screen.h"
#include "app/life/words.h"
#include "app/ui/icons.h"
#include "app/ui/widgets.h"
#include "core/life/analysis/library.h"
#include "core/life/analysis/search.h"
#include "core/life/formats/apgcode.h"

#include <QFormLayout>
#include <QProgressBar>
#include <QScrollBar>
#include <QSpinBox>
#include <QThread>

namespace gridcade::app {
namespace {

constexpr int progressSteps = 1000;

class SearchPage final : public QWidget {
public:
    explicit SearchPage(LifeScreen& screen) : m_screen(screen)
    {
        auto* form = new QFormLayout;
        const auto addNumber = [&](QSpinBox* box, const QString& name, int least, int value) {
            box->setRange(least, 1'000'000'000);
            box->setGroupSeparatorShown(true);
            box->setValue(value);
            box->setAccessibleName(name);
            form->addRow(name, box);
        };
        addNumber(m_count, Lab::tr("Soups"), 1, 20'000);
        addNumber(m_firstSeed, Lab::tr("First seed"), 0, 1);
        m_status->setObjectName("searchStatus");
        QVBoxLayout* column = columnOf({m_start, m_progress, m_status, m_list, m_save}, this);
        setFocusProxy(m_start);
        column->insertLayout(0, form);
        column->setStretchFactor(m_list, 1);
        column->setContentsMargins(0, 6, 0, 0);
        m_status->setText(Lab::tr("Runs random soups of 16 by 16 cells in this rule, and lists the rarest "
                                  "things that they leave."));
        setTabOrder(m_count, m_firstSeed);
        setTabOrder(m_firstSeed, m_start);
        setTabOrder(m_start, m_list);
        setTabOrder(m_list, m_save);
        m_save->hide();
        showRunning(false);

        connect(m_start, &QPushButton::clicked, this, [this] {
            if (m_job.isRunning())
                *m_stop = true;
            else
                start();
        });
        connect(m_list, &QListWidget::itemClicked, this, &SearchPage::openSoup);
        connect(m_list, &QListWidget::itemActivated, this, [this](const QListWidgetItem* item) {
            if (m_list->hasFocus())
                openSoup(item);
        });
        connect(m_save, &QPushButton::clicked, this, [this] {
            saveBytes(m_screen, Lab::tr("Search results (*.json)"), ".search.json",
                      life::writeSearchResults(m_results).document());
        });
    }

private:
    void showRunning(bool isRunning)
    {
        m_start->setText(isRunning ? Lab::tr("Stop") : Lab::tr("Start the search"));
        m_start->setIcon(themedIcon(isRunning ? "pause" : "search"));
        m_progress->setVisible(isRunning);
        m_count->setEnabled(!isRunning);
        m_firstSeed->setEnabled(!isRunning);
    }

    void start()
    {
        life::SearchOptions options{
            editor::withoutGrid(m_screen.snapshot().rule),
            {m_firstSeed->value(), std::int64_t{m_firstSeed->value()} + m_count->value() - 1},
            QThread::idealThreadCount()};
        m_clock.start();
        options.onProgress = [this, sinceShown = m_clock](const life::SearchResults& results) mutable {
            if (!sinceShown.hasExpired(300))
                return;
            sinceShown.start();
            QMetaObject::invokeMethod(
                this, [this, results] { showResults(results); }, Qt::QueuedConnection);
        };
        showResults({options.rule});
        showRunning(true);
        // Stop has a flag of its own, since a cancelled job would not deliver what it has found.
        m_stop = std::make_shared<std::atomic<bool>>(false);
        m_job.start(
            [options, flag = m_stop](const std::stop_token& stop) {
                const std::stop_callback setFlag(stop, [&] { *flag = true; });
                return life::searchSoups(options, *flag);
            },
            [this](const Result<life::SearchResults>& results) {
                showRunning(false);
                if (!results) {
                    m_status->setText(asSentence(results.error().cause));
                    return;
                }
                showResults(*results);
                // So that the next search looks at other soups.
                m_firstSeed->setValue(static_cast<int>(
                    results->seeds.empty() ? m_firstSeed->value() : results->seeds.back().last + 1));
            });
    }

    void showResults(const life::SearchResults& results)
    {
        constexpr std::size_t mostRows = 100;
        m_results = results;
        m_progress->setValue(static_cast<int>(results.soups() * progressSteps / m_count->value()));
        m_save->setVisible(results.soups() > 0 && !m_job.isRunning());
        QString status =
            Lab::tr("%1 soups, %2 a second.")
                .arg(grouped(results.soups()), grouped(results.soups() * 1000 / (m_clock.elapsed() + 1)));
        if (results.unsettled > 0)
            status += Lab::tr(" %1 did not settle.").arg(grouped(results.unsettled));
        m_status->setText(results.objects.empty() ? status
                                                  : status + Lab::tr(" Click a find to open its soup."));

        const int scrolled = m_list->verticalScrollBar()->value();
        m_list->clear();
        const auto finds = results.finds();
        for (const life::Find& find : std::span(finds).first(std::min(finds.size(), mostRows))) {
            const QString times =
                find.tally.count == 1 ? Lab::tr("Once") : Lab::tr("%1 times").arg(grouped(find.tally.count));
            auto* item = new QListWidgetItem(
                thumbnailOf(*m_list, life::cellsOfApgcode(find.apgcode).value_or(life::Cells()),
                            results.rule),
                Lab::tr("%1\n%2, soup %3")
                    .arg(capitalised(find.name.isEmpty() ? life::describeApgcode(find.apgcode) : find.name),
                         times)
                    .arg(find.tally.seed),
                m_list);
            item->setData(Qt::UserRole, qint64{find.tally.seed});
            item->setToolTip(plainToolTip(QString::fromStdString(find.apgcode).left(200)));
        }
        m_list->verticalScrollBar()->setValue(scrolled);
    }

    void openSoup(const QListWidgetItem* item)
    {
        const qint64 seed = item->data(Qt::UserRole).toLongLong();
        const Credits credits{
            .title = Lab::tr("Soup %1").arg(seed),
            .description =
                Lab::tr("Found here: %1. Take a census to see where.").arg(item->text().section('\n', 0, 0))};
        Q_EMIT m_screen.tabWanted({{life::searchSoup(seed, m_results.rule), credits}});
    }

    LifeScreen& m_screen;
    QSpinBox* m_count = new QSpinBox;
    QSpinBox* m_firstSeed = new QSpinBox;
    QPushButton* m_start = textButton("search", {});
    QProgressBar* m_progress = makeProgressBar(progressSteps);
    QLabel* m_status = wrappedLabel({}, "quiet");
    QListWidget* m_list = makePatternList(Lab::tr("Finds"));
    QPushButton* m_save = textButton("save", Lab::tr("Save the results…"));
    QElapsedTimer m_clock;
    life::SearchResults m_results;
    std::shared_ptr<std::atomic<bool>> m_stop;
    Job m_job;
};

} // namespace

QWidget* makeSearchPage(LifeScreen& screen)
{
    return new SearchPage(screen);
}

} // namespace gridcade::app
