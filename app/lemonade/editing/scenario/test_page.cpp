#include "app/lemonade/editing/scenario/test_page.h"

#include "app/lemonade/editing/scenario/result_strip.h"
#include "app/lemonade/editing/scenario/scenario_pages.h"
#include "app/lemonade/objective_words.h"
#include "app/lemonade/words.h"
#include "app/ui/icons.h"
#include "app/ui/widgets.h"

#include <QGridLayout>
#include <QProgressBar>

namespace gridcade::app {

using namespace lemonade;

namespace {

/// The chart goes from the best player to the laziest.
constexpr std::array chartOrder{BuiltIn::Active, BuiltIn::Adaptive, BuiltIn::Masher, BuiltIn::Blind,
                                BuiltIn::Fixed};
constexpr int firstPlayerRow = 2;

std::pair<QString, QString> introductionOf(BuiltIn player)
{
    switch (player) {
    case BuiltIn::Active:
        return {TestPage::tr("Active"), TestPage::tr("Plans each morning, and watches all day.")};
    case BuiltIn::Adaptive:
        return {TestPage::tr("Adaptive"), TestPage::tr("Plans each morning, then lets the day run.")};
    case BuiltIn::Masher:
        return {TestPage::tr("Masher"), TestPage::tr("Plans each morning, then hammers one key.")};
    case BuiltIn::Blind:
        return {TestPage::tr("Blind"), TestPage::tr("Repeats a routine, and reads no news.")};
    case BuiltIn::Fixed: break;
    }
    return {TestPage::tr("Fixed"), TestPage::tr("Uses one plan every day, and only waits.")};
}

QString headingOfGoal(const Scenario& scenario, std::size_t index)
{
    if (index < scenario.programme.objectives.size())
        return describe(scenario.programme.objectives[index]);
    if (scenario.days == 0)
        return TestPage::tr("Cash after a week");
    const std::array headings{TestPage::tr("End with %1 for one star"),
                              TestPage::tr("End with %1 for two stars"),
                              TestPage::tr("End with %1 for three stars")};
    return headings[index].arg(roundMoney(starTargets(scenario)[index]));
}

QString resultInWords(std::int64_t result, const Scenario& scenario, std::size_t index)
{
    const std::vector<Objective>& objectives = scenario.programme.objectives;
    if (index >= objectives.size() || objectives[index].kind == Objective::Kind::Takings)
        return roundMoney(result / 100 * 100);
    return grouped(result) + rangeOfTarget(objectives[index].kind).suffix;
}

/// A town without goals is charted by its cash.
std::vector<std::int64_t> resultsToward(const std::vector<Trial>& trials, const Scenario& scenario,
                                        std::size_t index)
{
    std::vector<std::int64_t> results;
    for (const Trial& trial : trials) {
        const std::vector<std::int64_t> all = resultsOf(trial, scenario);
        results.push_back(index < all.size() ? all[index] : trial.cash);
    }
    return results;
}

QString starsInWords(const Rating& rating, BuiltIn player, const Scenario& scenario)
{
    return QLocale().toString(meanStars(rating, player, scenario), 'f', 1);
}

QString difficultyInWords(const Rating& rating, const Scenario& scenario)
{
    const auto stars = [&](BuiltIn player) { return starsInWords(rating, player, scenario); };
    const auto bestOf = [&](std::initializer_list<BuiltIn> players) {
        return stars(std::ranges::max(players, {},
                                      [&](BuiltIn player) { return meanStars(rating, player, scenario); }));
    };
    const QString good = bestOf({BuiltIn::Active, BuiltIn::Adaptive});
    const QString lazy = bestOf({BuiltIn::Blind, BuiltIn::Fixed});
    const bool haveLazyPlayed = !rating.of(BuiltIn::Blind).empty();
    switch (difficultyOf(rating, scenario)) {
    case Difficulty::TooHard:
        return TestPage::tr("Too hard: even good play averages only %1 stars.").arg(good);
    case Difficulty::TooEasy:
        return TestPage::tr("Too easy: a player who never watches the street averages %1 stars.")
            .arg(bestOf({BuiltIn::Adaptive, BuiltIn::Blind, BuiltIn::Fixed}));
    case Difficulty::Fair: break;
    }
    return haveLazyPlayed
               ? TestPage::tr("Fair: good play averages %1 stars, and lazy play %2.").arg(good, lazy)
               : TestPage::tr("Within reach: good play averages %1 stars.").arg(good);
}

} // namespace

TestPage::TestPage(ScenarioForm& form, TownTester& tester)
    : m_form(form), m_tester(tester), m_verdict(wrappedLabel({}, "figure")), m_run(textButton("play", {})),
      m_makeFair(primaryButton("wand", tr("Set &fair objectives"))), m_progress(new QProgressBar),
      m_count(plainLabel({}, "quiet"))
{
    m_verdict->setObjectName("verdict");
    m_makeFair->setToolTip(
        tr("Good mornings will earn the first two stars, and the third will take attention."));
    m_progress->setRange(0, TownTester::gamesInTest);
    m_progress->setTextVisible(false);
    m_progress->setFixedSize(140, 10);
    m_progress->setAccessibleName(tr("Games played"));
    QWidget* head = strip({m_verdict, m_run, m_makeFair});
    static_cast<QBoxLayout*>(head->layout())->setStretch(0, 1);
    QLabel* legend = plainLabel(
        tr("Each mark is a game. A dot meets the target, which is the line, and a cross misses it."),
        "quiet");
    QVBoxLayout* column = columnOf({head, makeChart(), strip({legend, nullptr, m_count, m_progress})}, this);
    column->setStretch(1, 1);

    connect(m_run, &QPushButton::clicked, this, [this] {
        if (m_tester.isRunning())
            m_tester.stop();
        else
            start();
    });
    connect(m_makeFair, &QPushButton::clicked, this, [this] {
        m_form.change(tr("Set fair objectives"),
                      [this](Scenario& edited) { makeFair(edited, m_tester.rating()); });
    });
    connect(&tester, &TownTester::changed, this, &TestPage::refresh);
    form.follow(this, [this] {
        m_obstacle.clear();
        refresh();
    });
}

QWidget* TestPage::makeChart()
{
    auto* chart = new QWidget;
    m_grid = new QGridLayout(chart);
    m_grid->setContentsMargins(0, 0, 0, 0);
    m_grid->setHorizontalSpacing(14);
    m_grid->setVerticalSpacing(4);
    constexpr int starsColumn = objectivesPerTown + 1;
    m_grid->addWidget(plainLabel(tr("Mean stars"), "heading"), firstPlayerRow - 1, starsColumn);
    for (int row = firstPlayerRow; const BuiltIn player : chartOrder) {
        const auto [name, explanation] = introductionOf(player);
        m_grid->addWidget(
            stack({plainLabel(name, "heading"), plainLabel(explanation, "caption"), nullptr}, 0), row, 0);
        QLabel* stars = plainLabel({}, "figure");
        m_stars[lemonade::rowOf(player)] = stars;
        m_grid->addWidget(strip({iconLabel(scenarioSymbol("star"), 22), stars, nullptr}), row, starsColumn,
                          Qt::AlignTop);
        m_grid->setRowStretch(row, 1);
        ++row;
    }
    for (std::size_t index = 0; index < m_columns.size(); ++index)
        addColumn(index);
    QWidget* box = card({chart});
    static_cast<QBoxLayout*>(box->layout())->setStretch(0, 1);
    return box;
}

void TestPage::addColumn(std::size_t index)
{
    Column& column = m_columns[index];
    column.heading = wrappedLabel({}, "heading");
    column.heading->setAlignment(Qt::AlignBottom);
    column.target = strip({plainLabel(tr("Target"), "quiet"),
                           makeTargetField(m_form, tr("Tested target %1").arg(index + 1), index), nullptr});
    column.widgets = {column.heading, column.target};
    for (const BuiltIn player : chartOrder) {
        auto* results = new ResultStrip;
        column.strips[lemonade::rowOf(player)] = results;
        column.widgets.push_back(results);
    }
    column.least = plainLabel({}, "caption");
    column.most = plainLabel({}, "caption");
    column.widgets.push_back(strip({column.least, nullptr, column.most}));
    for (int row = 0; row < std::ssize(column.widgets); ++row)
        m_grid->addWidget(column.widgets[row], row, static_cast<int>(index) + 1);
}

void TestPage::testIfNeeded()
{
    if (!m_tester.isRunning() && (m_tester.isStale() || m_tester.gamesPlayed() < TownTester::gamesInTest))
        start();
}

void TestPage::start()
{
    if (const auto started = m_tester.start(); !started) {
        m_obstacle = started.error().cause;
        refresh();
    }
}

void TestPage::refresh()
{
    const Rating& rating = m_tester.rating();
    const Scenario& scenario = m_form.scenario();
    const int games = m_tester.gamesPlayed();
    m_verdict->setText(verdict());
    m_run->setText(m_tester.isRunning() ? tr("&Stop")
                   : games > 0          ? tr("Test &again")
                                        : tr("&Start the test"));
    m_run->setIcon(themedIcon(m_tester.isRunning() ? "pause" : "play"));
    m_makeFair->setEnabled(rating.hasEstimate() && !m_tester.isStale());
    m_progress->setVisible(m_tester.isRunning());
    m_progress->setValue(games);
    m_count->setText(tr("%1 of %2 games played").arg(games).arg(TownTester::gamesInTest));
    for (const BuiltIn player : chartOrder) {
        const bool hasStars = !rating.of(player).empty() && !targetsOf(scenario).empty();
        m_stars[lemonade::rowOf(player)]->setText(hasStars ? starsInWords(rating, player, scenario)
                                                           : tr("–"));
    }
    for (std::size_t index = 0; index < m_columns.size(); ++index)
        showColumn(index);
}

void TestPage::showColumn(std::size_t index)
{
    const Column& column = m_columns[index];
    const Scenario& scenario = m_form.scenario();
    const std::vector<std::int64_t> targets = targetsOf(scenario);
    const bool hasTarget = index < targets.size();
    const bool isShown = hasTarget || index == 0;
    for (QWidget* widget : column.widgets)
        widget->setVisible(widget == column.target ? hasTarget : isShown);
    m_grid->setColumnStretch(static_cast<int>(index) + 1, isShown ? 1 : 0);
    column.heading->setText(headingOfGoal(scenario, index));

    ResultStrip::Scale scale{.target = hasTarget ? std::optional(targets[index]) : std::nullopt};
    scale.most = scale.target.value_or(0) * 5 / 4;
    std::array<std::vector<std::int64_t>, playerCount> results;
    for (std::size_t player = 0; player < playerCount; ++player) {
        results[player] = resultsToward(m_tester.rating().trials[player], scenario, index);
        for (const std::int64_t result : results[player]) {
            scale.least = std::min(scale.least, result);
            scale.most = std::max(scale.most, result);
        }
    }
    column.least->setText(resultInWords(scale.least, scenario, index));
    column.most->setText(resultInWords(scale.most, scenario, index));
    for (std::size_t player = 0; player < playerCount; ++player) {
        std::vector<std::int64_t> sorted = results[player];
        std::ranges::sort(sorted);
        QString summary = m_tester.isRunning() ? tr("Yet to play") : QString();
        if (!sorted.empty()) {
            const QString usual = resultInWords(sorted[sorted.size() / 2], scenario, index);
            const auto met = sorted.end() - std::ranges::lower_bound(sorted, scale.target.value_or(0));
            summary = hasTarget ? tr("Met in %1 of %2, usually %3").arg(met).arg(sorted.size()).arg(usual)
                                : tr("Usually %1").arg(usual);
        }
        column.strips[player]->showResults(results[player], scale, summary);
        column.strips[player]->setEnabled(!m_tester.isStale());
    }
}

QString TestPage::verdict() const
{
    if (!m_obstacle.isEmpty())
        return tr("The town cannot be played yet. %1").arg(m_obstacle);
    if (m_tester.isStale())
        return tr("The town has changed since this test, so its results are out of date.");
    if (!m_tester.rating().hasEstimate())
        return m_tester.isRunning()
                   ? tr("The players are setting up their stands…")
                   : tr("Five built-in players will each play this town %1 times.").arg(usualRatingSeeds);
    if (targetsOf(m_form.scenario()).empty())
        return tr("This town has no last day, so there are no goals to judge.");
    const QString sentence = difficultyInWords(m_tester.rating(), m_form.scenario());
    return m_tester.gamesPlayed() < TownTester::gamesInTest ? tr("%1 This is an estimate.").arg(sentence)
                                                            : sentence;
}

} // namespace gridcade::app
