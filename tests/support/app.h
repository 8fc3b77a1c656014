#pragma once

#include "app/games.h"
#include "app/shell/main_window.h"
#include "tests/support/support.h"
#include "tests/support/widgets.h"

#include <QAbstractButton>
#include <QApplication>
#include <QKeyEvent>

namespace gridcade::test {

/// The app as main() puts it together, with a window that is not yet shown.
struct Parts {
    explicit Parts(std::optional<std::uint64_t> seed = {}, bool hasSound = false)
        : workspace(app::modelsOf(app::allGames()), {seed})
    {
        services.soundAllowed = hasSound;
        services.audio.setVolumes(hasSound ? app::volumesIn(services.preferences) : app::Volumes());
    }

    Result<void> openFile(const QString& path) { return workspace.open(app::LevelSource::fromText(path)); }
    /// These act on the level in front.
    app::OpenLevel& level() const { return *workspace.current(); }
    app::LevelSaver saver() { return workspace.saverOf(level()); }
    bool closeLevel() { return workspace.close(level()); }
    bool run(const QString& command) { return services.commands.run(command); }

    template <typename GameScreen>
    GameScreen& screen()
    {
        return static_cast<GameScreen&>(window.currentTab()->gameScreen());
    }

    template <typename GameSession>
    GameSession& session()
    {
        return static_cast<GameSession&>(level().session());
    }

    app::Workspace workspace;
    app::Services services{workspace.storage(), app::allGames()};
    app::MainWindow window{workspace, services};
};

/// The whole app, off screen. Those made from one FreshHome see what earlier ones stored.
struct Session : Parts {
    explicit Session(const FreshHome& folder, std::optional<std::uint64_t> seed = {})
        : Parts(seed), home(folder)
    {
        window.show();
    }

    void open(const Level& content)
    {
        const QString path = home.filePath(QString("%1.json").arg(++opened));
        must(saveLevel(content, path));
        must(openFile(path));
    }

    void press(Qt::Key key, Qt::KeyboardModifiers modifiers = {}, bool isRepeat = false) const
    {
        QKeyEvent event(QEvent::KeyPress, key, modifiers, {}, isRepeat);
        QApplication::sendEvent(&window.currentTab()->canvas(), &event);
    }

    void press(std::initializer_list<Qt::Key> keys) const
    {
        for (const Qt::Key key : keys)
            press(key);
    }

    void click(const QString& name) const
    {
        dynamic_cast<QAbstractButton&>(widgetNamed(window, name)).click();
    }
    QString text(const QString& name) const { return textOf(window, name); }

    const FreshHome& home;
    int opened = 0;
};

/// One session in a home of its own, with a fixed seed.
struct App : private std::tuple<FreshHome>, Session {
    App() : Session(std::get<0>(static_cast<tuple&>(*this)), 4) {}
};

} // namespace gridcade::test
