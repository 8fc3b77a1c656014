#pragma once

#include "core/lemonade/summer/summer.h"

class QWidget;

namespace gridcade::app {

class CommandRegistry;

/// Makes the scene that ends the summer, with what the company has done and what its savings buy.
QWidget* makeEnding(const lemonade::Summer& summer, const lemonade::Company& company,
                    CommandRegistry& commands);

} // namespace gridcade::app
