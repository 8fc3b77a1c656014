#pragma once

#include <QWidget>
#include <optional>

namespace gridcade::app {

/// One player's results for one goal, along a scale that the other players share. A game that meets the
/// target is a dot, and one that misses it is a cross.
class ResultStrip : public QWidget {
    Q_OBJECT
public:
    struct Scale {
        std::int64_t least = 0;
        std::int64_t most = 1;
        std::optional<std::int64_t> target;
    };

    ResultStrip();

    void showResults(std::vector<std::int64_t> results, const Scale& scale, const QString& summary);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    double placeOf(std::int64_t result) const;

    std::vector<std::int64_t> m_results;
    Scale m_scale;
    QString m_summary;
};

} // namespace gridcade::app
