#pragma once

#include <QWidget>

#include <functional>

class QScrollArea;

namespace gridcade::app {

class Attempt;
class LifeScreen;

/// The side panel of a challenge, with its goals, its stars, its shapes and its hints.
class ChallengePanel : public QWidget {
    Q_OBJECT
public:
    explicit ChallengePanel(LifeScreen& screen);

private:
    const Attempt& attempt() const;
    void rebuild();
    void refresh();
    QWidget* makeHeading() const;
    QWidget* makeGoals();
    QWidget* makeRun(std::size_t run);
    QWidget* makeStars();
    QWidget* makeShapes();
    QWidget* makeHints();
    QWidget* makeButtons();

    LifeScreen& m_screen;
    QScrollArea* m_pages;
    /// Each of these brings one widget of the present attempt up to date.
    std::vector<std::function<void()>> m_updates;
};

} // namespace gridcade::app
