#pragma once

#include "app/lemonade/drawing/dressing.h"

namespace gridcade::app {

/// What the slate over a stand says.
struct Slate {
    struct Line {
        lemonade::Product product{};
        lemonade::Cents price = 0;
        /// The cups in each pitcher. Only the player's own are shown, and only while the stand is open.
        std::optional<std::array<int, lemonade::pitchersPerDrink>> pitchers;
        bool isSoldOut = false;

        bool operator==(const Line&) const = default;
    };
    std::vector<Line> lines;
    bool isRivals = false;

    bool operator==(const Slate&) const = default;
};

Slate slateOf(const lemonade::Stall& stall);

/// Draws the price boards of the player and the rival, and a ring for whatever keeps the seller busy.
class StandBoards {
public:
    /// Returns the point of the view just above a stall and its board.
    static QPointF topOf(const lemonade::Stall& stall, const Camera& camera);

    void paintMorning(QPainter& painter, const Camera& camera, const Dressing& dressing);
    void paintDay(QPainter& painter, const Camera& camera, const lemonade::Day& day);

private:
    struct Kept {
        Slate slate;
        double unit = 0;
        QPixmap picture;
    };
    /// Returns the part of the view that the slate covers. Its post ends at `foot`.
    QRectF paintSlate(QPainter& painter, QPointF foot, const Slate& slate, double unit);
    QPixmap render(const Slate& slate, double unit);
    void paintLine(QPainter& painter, QPointF topLeft, const Slate::Line& line, double unit);
    void paintJobs(QPainter& painter, const QRectF& slate, const lemonade::Stall& stall, double unit);
    void paintRing(QPainter& painter, QPointF middle, const QString& symbol, double done, double unit);
    QPixmap symbolPicture(const QString& symbol, double unit);

    /// The player's comes first, and then the rival's.
    std::array<Kept, 2> m_kept;
    QHash<QString, QPixmap> m_symbols;
    double m_symbolUnit = 0;
    /// The rules know only how much of an errand is left, so this is the most that has been seen of it.
    int m_errandTicks = 0;
};

} // namespace gridcade::app
