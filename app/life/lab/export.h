#pragma once

class QWidget;

namespace gridcade::app {

class LifeScreen;

/// The dialog that saves the selection, or else the whole pattern, as a PNG or an animated GIF.
void askToExport(LifeScreen& screen, QWidget* parent);

} // namespace gridcade::app
