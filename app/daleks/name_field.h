// The field in which a player signs a high score.
#pragma once

class QWidget;

namespace gridcade::app {

class DaleksScreen;

QWidget* makeNameField(DaleksScreen& screen);

} // namespace gridcade::app
