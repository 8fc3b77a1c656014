#pragma once

namespace gridcade::app {

class Audio;
class HomePage;
class Workspace;

/// Gives a sound to each choice on the home screen, and to the arrival of a level, a pack or a result. The
/// audio must outlive the home screen.
void addShellSounds(HomePage& home, Workspace& workspace, Audio& audio);

} // namespace gridcade::app
