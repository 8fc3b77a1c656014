#pragma once

#include "core/lemonade/game.h"

#include <QWidget>

namespace gridcade::app {

/// The day from opening to closing: the usual crowd in each hour, all that is known to come, and now.
class TimelineStrip final : public QWidget {
public:
    TimelineStrip();

    /// Call when the player has changed something.
    void showGame(const lemonade::Game& game);
    /// Call as time passes.
    void showTimeOf(const lemonade::Game& game);
    QString toolTipAt(QPoint point) const;

protected:
    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;

private:
    struct Pin {
        QRect box;
        QString picture;
        QString words;
        bool isPast = false;
        bool isLate = false;
    };

    int xOf(int tick) const;
    QRect plot() const;
    std::vector<Pin> pins() const;
    void paintHours(QPainter& painter) const;
    void paintNow(QPainter& painter, int tick) const;

    lemonade::SharedAtlas m_atlas;
    std::array<int, lemonade::hoursOpen> m_crowd{};
    std::vector<lemonade::Mark> m_marks;
    /// There is no now in the morning.
    std::optional<int> m_now;
};

} // namespace gridcade::app
