#pragma once

#include "core/base/error.h"

#include <functional>

class QWidget;

namespace gridcade::app {

/// A dialog that stays until `take` accepts the text or the user cancels. It shows the cause of each refusal.
void askForText(QWidget* parent, const QString& title, const QString& question, const QString& text,
                const std::function<Result<void>(const QString&)>& take);

} // namespace gridcade::app
