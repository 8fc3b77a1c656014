#pragma once

#include "app/lemonade/editing/scenario/scenario_words.h"

// The plain pages of the scenario form. The form outlives them.
namespace gridcade::app {

QWidget* makeGoalsPage(ScenarioForm& form);
QWidget* makeKitPage(ScenarioForm& form);
QWidget* makeRivalPage(ScenarioForm& form);
QWidget* makePeoplePage(ScenarioForm& form);
QWidget* makeTwistsPage(ScenarioForm& form);
QWidget* makeCastPage(ScenarioForm& form);

/// Returns a field for the target of an objective, or of a cash goal if the town has no objectives.
QDoubleSpinBox* makeTargetField(ScenarioForm& form, const QString& name, std::size_t index);
/// Puts cards in a column that scrolls if it must.
QWidget* scrollingColumn(std::initializer_list<QWidget*> cards);
/// Lays widgets out in rows of this many.
QWidget* inColumns(const std::vector<QWidget*>& widgets, int columns);

} // namespace gridcade::app
