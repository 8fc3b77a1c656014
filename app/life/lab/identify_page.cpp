#include "app/life/lab/export.h"
#include "app/life/lab/workbench.h"
#include "app/life/life_commands.h"
#include "app/life/life_screen.h"
#include "app/model/life/life_words.h"
#include "app/ui/commands/command_controls.h"
#include "app/ui/widgets.h"
#include "core/life/analysis/library.h"

#include <QLineEdit>
#include <QListWidget>
#include <QProgressBar>

namespace gridcade::app {
namespace {

class IdentifyPage final : public LabPage {
public:
    explicit IdentifyPage(LifeScreen& screen) : m_screen(screen), m_analysis(screen.session().analysis())
    {
        QPushButton* identifyButton = textButton("search", Lab::tr("Identify"));
        QPushButton* censusButton = textButton("census", Lab::tr("Census"));
        QPushButton* cancelButton = textButton("close", Lab::tr("Cancel"));
        bindButton(*identifyButton, screen.commands(), "life.identify",
                   Lab::tr("Find out what the selection is, or else the whole pattern"));
        bindButton(*censusButton, screen.commands(), "life.census",
                   Lab::tr("Run it until it settles, and count what is left"));
        bindButton(*cancelButton, screen.commands(), "life.cancelAnalysis");
        bindButton(*m_export, screen.commands(), "life.exportCensus");
        m_busy = strip({makeProgressBar(), cancelButton});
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

        connect(m_list, &QListWidget::currentRowChanged, this, &IdentifyPage::peekAt);
        connect(&screen.sandbox().peek(), &Peek::ended, m_list, [this] { m_list->setCurrentRow(-1); });
        connect(&m_analysis, &PatternAnalysis::stateChanged, this, &IdentifyPage::showState);
        showState();
    }

    void identify()
    {
        Q_EMIT frontWanted();
        m_analysis.identify();
    }

    void takeCensus()
    {
        Q_EMIT frontWanted();
        m_analysis.takeCensus();
    }

    bool isBusy() const { return m_analysis.isBusy(); }
    void cancel() { m_analysis.clear(); }

    bool hasObjects() const { return m_list->count() > 0; }
    void exportCensus()
    {
        saveExport(m_screen, Lab::tr("Table (*.csv)"), ".csv", life::censusCsv(m_analysis.census()));
    }

private:
    using State = PatternAnalysis::State;

    void showState()
    {
        m_screen.sandbox().peek().end();
        m_list->clear();
        switch (m_analysis.state()) {
        case State::Idle:
            setWords(
                Lab::tr("What is it?"),
                Lab::tr("Identify tells what a pattern or a selection does. Census counts what it settles "
                        "into. Point at any object for its name."));
            break;
        case State::Identifying: setWords(Lab::tr("Looking…"), {}); break;
        case State::Identified: showIdentity(m_analysis.identity()); break;
        case State::Counting: setWords(Lab::tr("Waiting for it to settle…"), {}); break;
        case State::Counted: showCensus(m_analysis.census()); break;
        }
        const auto [generation, isSelection] = m_analysis.subject();
        const QString subject =
            isSelection ? Lab::tr("The selection at generation %1") : Lab::tr("The pattern at generation %1");
        m_subject->setText(subject.arg(shortened(static_cast<double>(generation))));
        m_subject->setVisible(m_analysis.state() != State::Idle);
        m_busy->setVisible(isBusy());
        m_list->setVisible(hasObjects());
        m_export->setVisible(hasObjects());
    }

    void setWords(const QString& headline, const QString& details, const std::string& apgcode = {})
    {
        m_headline->setText(headline);
        m_details->setText(details);
        m_details->setVisible(!details.isEmpty());
        m_apgcode->setText(QString::fromStdString(apgcode));
        m_apgcode->setCursorPosition(0);
        m_apgcode->setVisible(!apgcode.empty());
    }

    void showIdentity(const life::Identity& identity)
    {
        setWords(headlineOf(identity), detailsOf(identity, m_analysis.subject().generation),
                 identity.apgcode);
    }

    void showCensus(const life::Census& census)
    {
        constexpr int mostRows = 500;
        if (!census.isSettled()) {
            setWords(kindName(life::PatternKind::Unknown), asSentence(census.limit));
            return;
        }
        qint64 total = 0;
        for (const life::CensusEntry& entry : census.entries) {
            total += entry.count();
            if (m_list->count() < mostRows)
                addRow(entry, census.settled.rule);
        }
        QString details = Lab::tr("Settled from generation %1 on.").arg(grouped(census.settled.generation));
        if (total > 0)
            details += Lab::tr(" Click a kind to see where.");
        setWords(total == 1 ? Lab::tr("1 object") : Lab::tr("%1 objects").arg(grouped(total)), details);
    }

    void addRow(const life::CensusEntry& entry, const life::Rule& rule)
    {
        const QString name = entry.name.isEmpty() ? life::describeApgcode(entry.apgcode) : entry.name;
        const QString code = QString::fromStdString(entry.apgcode).left(200);
        auto* item =
            new QListWidgetItem(thumbnailOf(entry.picture, rule),
                                QString("%1 × %2\n%3").arg(grouped(entry.count()), name, code), m_list);
        item->setToolTip(plainToolTip(item->text()));
    }

    void peekAt(int row)
    {
        if (row >= 0)
            m_screen.sandbox().peek().begin(m_analysis.census().settled,
                                            m_analysis.census().entries[row].places);
    }

    LifeScreen& m_screen;
    PatternAnalysis& m_analysis;
    QLabel* m_subject = wrappedLabel({}, "caption");
    QLabel* m_headline = wrappedLabel({}, "figure");
    QLabel* m_details = wrappedLabel();
    QLineEdit* m_apgcode = new QLineEdit;
    QWidget* m_busy;
    QListWidget* m_list = makePatternList(Lab::tr("Objects"));
    QPushButton* m_export = textButton("save", Lab::tr("Export as CSV…"));
};

} // namespace

LabPage* makeIdentifyPage(LifeScreen& screen)
{
    return new IdentifyPage(screen);
}

void registerIdentifyCommands(CommandRegistry& registry)
{
    auto page = lifeCommands<IdentifyPage>(registry, LifeMenuSection::Laboratory, Lab::tr("Stu&dy"));
    page.add("life.identify", Lab::tr("&Identify"), {"Ctrl+I"}, &IdentifyPage::identify).withIcon("search");
    page.add("life.census", Lab::tr("&Take a census"), {"Ctrl+Shift+I"}, &IdentifyPage::takeCensus)
        .withIcon("census");
    page.add("life.cancelAnalysis", Lab::tr("&Cancel"), {}, &IdentifyPage::cancel)
        .enabledWhen(&IdentifyPage::isBusy);
    page.add("life.exportCensus", Lab::tr("&Export the census as CSV…"), {}, &IdentifyPage::exportCensus)
        .enabledWhen(&IdentifyPage::hasObjects);
}

} // namespace gridcade::app
