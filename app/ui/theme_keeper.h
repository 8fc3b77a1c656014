#pragma once

#include "app/ui/desktop_look.h"
#include "app/ui/theme.h"

#include <QTimer>
#include <functional>

namespace gridcade::app {

/// Keeps the application in the user's theme. While that is the desktop's, it follows the settings portal, or
/// else the desktop's palette.
class ThemeKeeper final : public QObject {
    Q_OBJECT
public:
    /// `restyle` dresses the application in a theme, which is never System.
    ThemeKeeper(std::function<void(Theme)> restyle, QObject* parent);

    void choose(Theme theme);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    Theme wanted() const;
    void restyle();
    void readPlatformPalette();

    std::function<void(Theme)> m_restyle;
    DesktopLook m_desktop{this};
    Theme m_chosen = Theme::System;
    /// This is System until the first choice, and again whenever the palette has been taken from us.
    Theme m_shown = Theme::System;
    /// This tells our palette from one that somebody else has set.
    QColor m_windowColour;
    bool m_isPaletteDark;
    bool m_isRestyling = false;
    /// Each window hears of a new platform theme, and one look at it is enough.
    QTimer m_platformTimer;
};

} // namespace gridcade::app
