#pragma once

#include "editor/lemonade/town_document.h"

namespace gridcade::app {

/// Lets the user choose a generated town, which takes the place of the document's as one undo step.
void askToGenerateTown(editor::TownDocument& document, QWidget* parent);

} // namespace gridcade::app
