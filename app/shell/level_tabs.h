#pragma once

#include <QTabWidget>

namespace gridcade::app {

/// The window's tabs. The home screen is the first page, but its tab stands apart in the corner, so that it
/// stays in sight however far the others scroll.
class LevelTabs final : public QTabWidget {
    Q_OBJECT
public:
    explicit LevelTabs(QWidget* home);

Q_SIGNALS:
    void homeClicked();
};

} // namespace gridcade::app
