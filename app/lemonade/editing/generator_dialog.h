#pragma once

#include "editor/lemonade/town_document.h"

namespace gridcade::app {

/// Lets the user choose a generated town, or a part of one for the selection, which makes one undo step.
void askToGenerateTown(editor::TownDocument& document, QWidget* parent);

} // namespace gridcade::app
