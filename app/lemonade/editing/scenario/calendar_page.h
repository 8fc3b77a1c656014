#pragma once

#include "app/lemonade/editing/scenario/scenario_form.h"

namespace gridcade::app {

/// Returns the calendar, beside the fields of the day that is chosen in it. The form outlives the page.
QWidget* makeCalendarPage(ScenarioForm& form);

} // namespace gridcade::app
