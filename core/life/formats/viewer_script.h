#pragma once

#include <QList>
#include <QPointF>
#include <QString>

#include <optional>

// LifeViewer's commands, which stand between [[ and ]] in a pattern's comments.
namespace gridcade::life {

/// The commands that Gridcade honours. The others stay in the comments, and are saved with them.
struct ViewerScript {
    /// Where the view is by some generation. What is left out stays as it was.
    struct Waypoint {
        std::int64_t generation = 0;
        /// These two are the middle of the view, from the middle of the pattern.
        std::optional<double> x;
        std::optional<double> y;
        /// The zoom is in pixels a cell.
        std::optional<double> zoom;
        /// It shows on the way to the waypoint.
        std::optional<QString> caption;
    };

    struct Label {
        /// The place is counted from the pattern's top-left cell.
        QPointF place;
        QString text;
        /// It shows from the first of these generations to the second, and moves this far in each of them.
        std::int64_t from = 0;
        std::int64_t until = INT64_MAX;
        QPointF velocity;
    };

    /// The first is at generation 0, and none is earlier than the one before it.
    QList<Waypoint> waypoints{Waypoint{}};
    QList<Label> labels;
    std::optional<double> generationsPerSecond;
    /// On reaching this generation, the pattern starts again.
    std::optional<std::int64_t> loop;
    bool startsRunning = false;

    /// Returns the view at any generation, part of the way between two waypoints.
    Waypoint viewAt(std::int64_t generation) const;
};

ViewerScript readViewerScript(const QString& comments);

/// Returns the comments without their commands.
QString wordsOf(const QString& comments);
/// Returns comments with other words, and the same commands.
QString withWords(const QString& comments, const QString& words);

} // namespace gridcade::life
