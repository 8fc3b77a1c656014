#include "app/life/lab/export.h"
#include "app/life/lab/workbench.h"
#include "app/life/life_commands.h"
#include "app/life/life_screen.h"
#include "app/life/rule_menu.h"
#include "app/model/life/life_words.h"
#include "app/ui/commands/command_controls.h"
#include "app/ui/icons.h"
#include "app/ui/widgets.h"
#include "core/base/text.h"
#include "core/life/analysis/library.h"
#include "core/life/analysis/search.h"
#include "core/life/formats/apgcode.h"
#include "core/life/formats/rle_file.h"

#include <QClipboard>
#include <QComboBox>
#include <QFormLayout>
#include <QGuiApplication>
#include <QListWidget>
#include <QProgressBar>
#include <QScrollBar>
#include <QSpinBox>

namespace gridcade::app {
namespace {

constexpr int progressSteps = 1000;

QString labelOfSymmetry(const life::SoupSymmetry& symmetry)
{
    const QString name = toQString(symmetry.name);
    const std::map<QString, QString> meanings{{"C1", Lab::tr("none")},         {"C2", Lab::tr("half turn")},
                                              {"C4", Lab::tr("quarter turn")}, {"D2", Lab::tr("1 mirror")},
                                              {"D4", Lab::tr("2 mirrors")},    {"D8", Lab::tr("4 mirrors")}};
    const auto meaning = meanings.find(name.left(2));
    return Lab::tr("%1: %2").arg(name, meaning == meanings.end() ? Lab::tr("a strip") : meaning->second);
}

class SearchPage final : public LabPage {
public:
    explicit SearchPage(LifeScreen& screen) : m_screen(screen), m_search(screen.session().search())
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
        for (const life::SoupSymmetry& symmetry : life::soupSymmetries())
            m_symmetry->addItem(labelOfSymmetry(symmetry));
        m_symmetry->setAccessibleName(Lab::tr("Symmetry"));
        m_symmetry->setToolTip(
            Lab::tr("C1 is a plain square. C2 and C4 repeat it by turning, and D2, D4 and D8 by "
                    "mirrors.\nSymmetric soups leave large oscillators more often."));
        form->addRow(m_symmetry->accessibleName(), m_symmetry);
        m_status->setObjectName("searchStatus");
        QVBoxLayout* column = columnOf({m_start, m_progress, m_status, m_list, m_findButtons, m_save}, this);
        setFocusProxy(m_start);
        column->insertLayout(0, form);
        column->setStretchFactor(m_list, 1);
        column->setContentsMargins(0, 6, 0, 0);
        showInvitation();
        connect(&screen.session(), &LifeSession::ruleChanged, this, &SearchPage::showInvitation);
        setTabOrder(m_count, m_firstSeed);
        setTabOrder(m_firstSeed, m_symmetry);
        setTabOrder(m_symmetry, m_start);
        setTabOrder(m_start, m_list);
        setTabOrder(m_list, m_openFind);
        setTabOrder(m_openFind, m_copyFind);
        setTabOrder(m_copyFind, m_openSoup);
        setTabOrder(m_openSoup, m_save);
        showRunning();

        bindButton(*m_start, screen.commands(), "life.search");
        bindButton(*m_save, screen.commands(), "life.saveSearch");
        bindButton(*m_openSoup, screen.commands(), "life.openSoup");
        bindButton(*m_openFind, screen.commands(), "life.openFind");
        bindButton(*m_copyFind, screen.commands(), "life.copyFind");
        connect(m_list, &QListWidget::itemActivated, this, &SearchPage::openSoup);
        connect(m_list, &QListWidget::currentRowChanged, this, &SearchPage::showChoice);
        showChoice();
        connect(&m_search, &SoupSearch::runningChanged, this, &SearchPage::showRunning);
        connect(&m_search, &SoupSearch::resultsChanged, this, &SearchPage::showResults);
        connect(&m_search, &SoupSearch::failed, this,
                [this](const QString& cause) { m_status->setText(asSentence(cause)); });
    }

    void startOrStop()
    {
        Q_EMIT frontWanted();
        const std::int64_t first = m_firstSeed->value();
        if (m_search.isRunning())
            m_search.stop();
        else
            m_search.start(m_screen.session().snapshot().rule, {first, first + m_count->value() - 1},
                           m_symmetry->currentIndex());
    }

    bool canSave() const { return m_search.results().soups() > 0 && !m_search.isRunning(); }
    void save()
    {
        saveExport(m_screen, Lab::tr("Search results (*.json)"), ".search.json",
                   life::writeSearchResults(m_search.results()).document());
    }

    bool hasSoup() const { return m_list->currentItem() != nullptr; }
    bool hasFind() const { return hasSoup() && !chosenCode().isEmpty(); }

    void openSoup()
    {
        const bool isOfFind = hasFind();
        Q_EMIT m_screen.session().openingWanted(
            m_search.levelOf(chosenSeed(), isOfFind ? chosenName() : QString()));
        // The soup's own tab is now in front, and it tells the player to take a census.
        if (isOfFind)
            m_screen.commands().run("life.showIdentify");
    }

    void openFind() { Q_EMIT m_screen.session().openingWanted({{chosenFind(), {.title = chosenName()}}}); }

    void copyFind()
    {
        QGuiApplication::clipboard()->setText(
            life::writeRle({chosenFind(), {.title = chosenName()}}).value_or(QByteArray()));
        m_screen.canvas().say(Lab::tr("The find is copied, as RLE."));
    }

private:
    enum Role : std::uint16_t { Seed = Qt::UserRole, Code };

    qint64 chosenSeed() const { return m_list->currentItem()->data(Seed).toLongLong(); }
    QString chosenCode() const { return m_list->currentItem()->data(Code).toString(); }
    QString chosenName() const { return m_list->currentItem()->text().section('\n', 0, 0); }
    life::Snapshot chosenFind() const { return m_search.patternOf(chosenCode().toStdString(), chosenSeed()); }

    void showInvitation()
    {
        m_start->setEnabled(m_search.isRunning() || !m_screen.session().snapshot().rule.wide);
        if (m_search.isRunning() || m_list->count() > 0)
            return;
        m_status->setText(
            m_screen.session().snapshot().rule.wide
                ? Lab::tr("Objects cannot be told apart in Larger than Life, so it cannot be searched.")
                : Lab::tr("Runs random soups of 16 by 16 cells in this rule, and lists the rarest "
                          "things that they leave."));
    }

    void showChoice()
    {
        m_findButtons->setVisible(m_list->count() > 0);
        m_openSoup->setEnabled(hasSoup());
        m_openFind->setEnabled(hasFind());
        m_copyFind->setEnabled(hasFind());
    }

    void showRunning()
    {
        const bool isRunning = m_search.isRunning();
        m_start->setText(isRunning ? Lab::tr("Stop") : Lab::tr("Start the search"));
        m_start->setIcon(themedIcon(isRunning ? "pause" : "search"));
        m_progress->setVisible(isRunning);
        // Qt would pass the focus of a field that is disabled to a control outside the page.
        if (isRunning && (m_count->hasFocus() || m_firstSeed->hasFocus() || m_symmetry->hasFocus()))
            m_start->setFocus();
        m_count->setEnabled(!isRunning);
        m_firstSeed->setEnabled(!isRunning);
        m_symmetry->setEnabled(!isRunning);
        m_save->setVisible(canSave());
    }

    void showResults()
    {
        constexpr std::size_t mostRows = 100;
        const life::SearchResults& results = m_search.results();
        m_progress->setValue(static_cast<int>(results.soups() * progressSteps / m_count->value()));
        // The next search should look at other soups.
        if (!m_search.isRunning())
            m_firstSeed->setValue(static_cast<int>(m_search.nextSeed()));

        // The finds stay when the board's rule is changed, so their own is named.
        QString status = Lab::tr("%1: %2 soups, %3 a second.")
                             .arg(ruleName(results.rule).left(60), grouped(results.soups()),
                                  grouped(m_search.soupsPerSecond()));
        if (results.explodes())
            status +=
                Lab::tr(" This rule explodes: most soups grow without end, and leave nothing to count.");
        else if (results.unsettled > 0)
            status += Lab::tr(" %1 did not settle.").arg(grouped(results.unsettled));
        m_status->setText(status);

        const int scrolled = m_list->verticalScrollBar()->value();
        const QString chosen = hasSoup() ? m_list->currentItem()->toolTip() : QString();
        m_list->clear();
        // In a rule that settles, a soup that does not is the rarest find of all.
        constexpr std::size_t mostUnsettledRows = 10;
        for (const std::int64_t seed :
             std::span(results.unsettledSeeds)
                 .first(std::min(results.unsettledSeeds.size(), mostUnsettledRows))) {
            auto* item = new QListWidgetItem(
                thumbnailOf(life::searchSoup(seed, results.rule, results.symmetry).cells, results.rule),
                Lab::tr("Did not settle\nSoup %1").arg(seed), m_list);
            item->setData(Seed, qint64{seed});
            item->setToolTip(Lab::tr("Soup %1").arg(seed));
        }
        const auto finds = results.finds();
        for (const life::Find& find : std::span(finds).first(std::min(finds.size(), mostRows)))
            addRow(find, results.rule);
        for (int row = 0; row < m_list->count(); ++row) {
            if (row == 0 || m_list->item(row)->toolTip() == chosen)
                m_list->setCurrentRow(row);
        }
        m_list->verticalScrollBar()->setValue(scrolled);
        showChoice();
    }

    void addRow(const life::Find& find, const life::Rule& rule)
    {
        const QString name = find.name.isEmpty() ? life::describeApgcode(find.apgcode) : find.name;
        const QString times =
            find.tally.count == 1 ? Lab::tr("Once") : Lab::tr("%1 times").arg(grouped(find.tally.count));
        const life::Cells cells = life::cellsOfApgcode(find.apgcode).value_or(life::Cells());
        auto* item = new QListWidgetItem(
            thumbnailOf(cells, rule),
            Lab::tr("%1\n%2, soup %3").arg(capitalised(name), times).arg(find.tally.seed), m_list);
        item->setData(Seed, qint64{find.tally.seed});
        item->setData(Code, QString::fromStdString(find.apgcode));
        item->setToolTip(plainToolTip(QString::fromStdString(find.apgcode).left(200)));
    }

    LifeScreen& m_screen;
    SoupSearch& m_search;
    QSpinBox* m_count = new QSpinBox;
    QSpinBox* m_firstSeed = new QSpinBox;
    QComboBox* m_symmetry = new QComboBox;
    QPushButton* m_start = textButton("search", {});
    QProgressBar* m_progress = makeProgressBar(progressSteps);
    QLabel* m_status = wrappedLabel({}, "quiet");
    QListWidget* m_list = makePatternList(Lab::tr("Finds"));
    QPushButton* m_openFind = textButton({}, Lab::tr("Open"));
    QPushButton* m_copyFind = textButton({}, Lab::tr("Copy"));
    QPushButton* m_openSoup = textButton({}, Lab::tr("Its soup"));
    QWidget* m_findButtons = strip({m_openFind, m_copyFind, m_openSoup});
    QPushButton* m_save = textButton("save", Lab::tr("Save the results…"));
};

} // namespace

LabPage* makeSearchPage(LifeScreen& screen)
{
    return new SearchPage(screen);
}

void registerSearchCommands(CommandRegistry& registry)
{
    auto page = lifeCommands<SearchPage>(registry, LifeMenuSection::Laboratory, Lab::tr("Soup searc&h"));
    page.add("life.search", Lab::tr("&Start or stop the search"), {}, &SearchPage::startOrStop)
        .oncePerPress();
    page.add("life.openFind", Lab::tr("&Open the find by itself"), {}, &SearchPage::openFind)
        .enabledWhen(&SearchPage::hasFind);
    page.add("life.copyFind", Lab::tr("&Copy the find"), {}, &SearchPage::copyFind)
        .enabledWhen(&SearchPage::hasFind);
    page.add("life.openSoup", Lab::tr("Open &its soup"), {}, &SearchPage::openSoup)
        .enabledWhen(&SearchPage::hasSoup);
    page.add("life.saveSearch", Lab::tr("Save the &results…"), {}, &SearchPage::save)
        .enabledWhen(&SearchPage::canSave);
}

} // namespace gridcade::app
