#pragma once

#include "core/lemonade/summer/summer.h"

#include <QAbstractButton>

namespace gridcade::app {

/// A town's plate on the map, with its symbol, its name, and its stars or what it still needs. It is checked
/// while the town is chosen.
class TownMarker final : public QAbstractButton {
    Q_OBJECT
public:
    TownMarker(std::size_t town, QWidget* map);

    void showState(const lemonade::Summer& summer);

Q_SIGNALS:
    void doubleClicked();

protected:
    void paintEvent(QPaintEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;
    /// Only the map decides which town is chosen.
    void nextCheckState() override {}

private:
    QFont nameFont() const;
    QFont needFont() const;
    void paintNeed(QPainter& painter, const QRect& line) const;

    std::size_t m_town;
    int m_stars = 0;
    /// This is empty once the town is open.
    QString m_need;
};

} // namespace gridcade::app
