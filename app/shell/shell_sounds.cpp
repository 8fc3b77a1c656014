#include "app/shell/shell_sounds.h"

#include "app/model/workspace.h"
#include "app/shell/home/home_page.h"

namespace gridcade::app {

void addShellSounds(HomePage& home, Workspace& workspace, Audio& audio)
{
    const auto playOn = [&](const auto* sender, auto signal, Sound sound) {
        QObject::connect(sender, signal, &home, [&audio, sound] { audio.play(sound); });
    };
    playOn(&home, &HomePage::playWanted, Sound("home/play"));
    playOn(&home, &HomePage::continueWanted, Sound("home/continue"));
    playOn(&home, &HomePage::newLevelWanted, Sound("home/new-level"));
    playOn(&home, &HomePage::levelChosen, Sound("home/choose"));
    playOn(&home, &HomePage::shelfChanged, Sound("home/shelf"));
    playOn(&home, &HomePage::packWanted, Sound("home/pack"));
    playOn(&home, &HomePage::watchWanted, Sound("home/watch"));
    playOn(&home, &HomePage::beatWanted, Sound("home/beat"));
    playOn(&workspace, &Workspace::levelReceived, Sound("home/received"));
    playOn(&workspace, &Workspace::packOpened, Sound("home/open-pack"));
    playOn(&workspace.results(), &ResultExchange::resultOpened, Sound("home/result"));
}

} // namespace gridcade::app
