#pragma once

#include "core/base/error.h"

#include <functional>

class QWidget;

// The dialogs that ask for a line of text or a few numbers. Each stays until its answer is accepted or the
// user cancels.
namespace gridcade::app {

class Sandbox;

/// The dialog shows the cause of each refusal by `take`.
void askForText(QWidget* parent, const QString& title, const QString& question, const QString& text,
                const std::function<Result<void>(const QString&)>& take);

void askForGeneration(Sandbox& sandbox);
void askForCell(Sandbox& sandbox);
void askForRule(Sandbox& sandbox);
/// Floats the text as a piece.
void askForLettering(Sandbox& sandbox);
/// These two need a selection.
void askToTile(Sandbox& sandbox);
void askToShift(Sandbox& sandbox);

} // namespace gridcade::app
