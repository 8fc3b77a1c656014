#pragma once

#include "app/ui/services.h"

#include <QDialog>

namespace gridcade::app {

/// Every change takes effect at once, and none touches a game in progress.
class SettingsDialog : public QDialog {
    Q_OBJECT
public:
    SettingsDialog(Services& services, QWidget* parent);
};

} // namespace gridcade::app
