#pragma once

#include "app/lemonade/editing/scenario/scenario_form.h"

// The names and symbols of what a scenario can choose from. Each list is in the order of its enum.
namespace gridcade::app {

struct ScenarioWords {
    Q_DECLARE_TR_FUNCTIONS(ScenarioWords)
};

using ScenarioOptions = std::vector<ScenarioForm::Option>;

ScenarioOptions kindOptions();
ScenarioOptions drinkOptions();
ScenarioOptions upgradeOptions();
ScenarioOptions standOptions();
ScenarioOptions momentOptions();
ScenarioOptions lessonOptions();
ScenarioOptions purposeOptions();
ScenarioOptions objectiveOptions();
ScenarioOptions twistOptions();

QString explanationOf(lemonade::Twist twist);
/// Says what someone's story ends in.
QString rewardInWords(lemonade::CastMember who);
ScenarioForm::Range rangeOfTarget(lemonade::Objective::Kind kind);

} // namespace gridcade::app
