#pragma once

class QWidget;

namespace gridcade::app {

class LifeScreen;

/// Makes the timeline, drawn as the population so far. The pointer and the keys go to any generation in it.
QWidget* makePopulationGraph(LifeScreen& screen);

} // namespace gridcade::app
