#pragma once

#include "app/lemonade/editing/scenario/scenario_form.h"
#include "app/lemonade/editing/scenario/town_tester.h"

class QGridLayout;
class QLabel;
class QProgressBar;

namespace gridcade::app {

class ResultStrip;

/// Charts how each built-in player did against each goal, gives the verdict, and sets fair objectives.
class TestPage : public QWidget {
    Q_OBJECT
public:
    /// Both outlive it.
    TestPage(ScenarioForm& form, TownTester& tester);

    /// Starts a test, unless one is running or a whole one still holds.
    void testIfNeeded();

private:
    static constexpr std::size_t playerCount = lemonade::builtInNames.size();

    struct Column {
        QLabel* heading = nullptr;
        QWidget* target = nullptr;
        /// These are in BuiltIn's order.
        std::array<ResultStrip*, playerCount> strips{};
        QLabel* least = nullptr;
        QLabel* most = nullptr;
        std::vector<QWidget*> widgets;
    };

    QWidget* makeChart();
    void addColumn(std::size_t index);
    void start();
    void refresh();
    void showColumn(std::size_t index);
    QString verdict() const;

    ScenarioForm& m_form;
    TownTester& m_tester;
    /// This says why the town could not be tested, until the town changes.
    QString m_obstacle;
    QLabel* m_verdict;
    QPushButton* m_run;
    QPushButton* m_makeFair;
    QProgressBar* m_progress;
    QLabel* m_count;
    QGridLayout* m_grid = nullptr;
    std::array<Column, lemonade::objectivesPerTown> m_columns;
    std::array<QLabel*, playerCount> m_stars{};
};

} // namespace gridcade::app
