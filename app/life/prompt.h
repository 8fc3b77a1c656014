#pragma once

// The dialogs that ask for one line of text. Each stays until its text is accepted or the user cancels.
namespace gridcade::app {

class LifeScreen;

void askForGeneration(LifeScreen& screen);
void askForRule(LifeScreen& screen);

} // namespace gridcade::app
