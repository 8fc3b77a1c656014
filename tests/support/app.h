#pragma once

#include "app/shell/main_window.h"
#include "tests/support/support.h"
#include "tests/support/widgets.h"

#include <QAbstractButton>
#include <QApplication>
#include <QKeyEvent>

namespace gridcade::test {

/// The whole app, off screen. Those made from one FreshHome see what earlier ones stored.
struct Session {
    explicit Session(const FreshHome& folder, std::optional<std::uint64_t> seed = {})
        : home(folder), services{.soundAllowed = false, .seed = seed}
    {
        window.show();
    }

    template <typename GameScreen>
    GameScreen& screen()
    {
        return static_cast<GameScreen&>(window.currentTab()->gameScreen());
    }

    void open(const Level& level)
    {
        const QString path = home.filePath(QString("%1.json").arg(++opened));
        must(saveLevel(level, path));
        must(window.openFile(path));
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
    app::Services services;
    app::MainWindow window{services};
    int opened = 0;
};

/// One session in a home of its own, with a fixed seed.
struct App : private std::tuple<FreshHome>, Session {
    App() : Session(std::get<0>(static_cast<tuple&>(*this)), 4) {}
};

} // namespace gridcade::test
