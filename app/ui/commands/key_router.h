#pragma once

#include "app/ui/commands/command_registry.h"

namespace gridcade::app {

/// Offers the keys that are pressed in a window to the registry, ahead of the widget that has the focus. That
/// widget keeps the keys that it types with, and the arrows, Space, Enter and the like unless it is the
/// board. Qt's own shortcuts cannot do this job, since they know a key only by its symbol.
class KeyRouter : public QObject {
public:
    KeyRouter(QWidget& window, CommandRegistry& registry);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    QWidget& m_window;
    CommandRegistry& m_registry;
};

} // namespace gridcade::app
