#include "app/ui/theme_keeper.h"

#include <QApplication>
#include <QPalette>
#include <QScopedValueRollback>

namespace gridcade::app {
namespace {

bool isApplicationDark()
{
    return QApplication::palette().window().color().lightness() < 128;
}

} // namespace

ThemeKeeper::ThemeKeeper(std::function<void(Theme)> restyle, QObject* parent)
    : QObject(parent), m_restyle(std::move(restyle)), m_isPaletteDark(isApplicationDark())
{
    m_platformTimer.setSingleShot(true);
    connect(&m_platformTimer, &QTimer::timeout, this, &ThemeKeeper::readPlatformPalette);
    connect(&m_desktop, &DesktopLook::changed, this, &ThemeKeeper::restyle);
    qApp->installEventFilter(this);
}

void ThemeKeeper::choose(Theme theme)
{
    m_chosen = theme;
    m_shown = Theme::System;
    restyle();
}

Theme ThemeKeeper::wanted() const
{
    // A number that the settings should not hold stands for the desktop's theme too.
    if (m_chosen != Theme::System && m_chosen <= Theme::LightHighContrast)
        return m_chosen;
    const bool isDark = m_desktop.wantsDark().value_or(m_isPaletteDark);
    if (m_desktop.wantsHighContrast())
        return isDark ? Theme::DarkHighContrast : Theme::LightHighContrast;
    return isDark ? Theme::Dark : Theme::Light;
}

void ThemeKeeper::restyle()
{
    if (wanted() == m_shown)
        return;
    const QScopedValueRollback guard(m_isRestyling, true);
    m_shown = wanted();
    m_restyle(m_shown);
    m_windowColour = QApplication::palette().window().color();
}

void ThemeKeeper::readPlatformPalette()
{
    // Our own palette hides the platform's, which an empty one brings back.
    const QScopedValueRollback guard(m_isRestyling, true);
    QApplication::setPalette(QPalette());
    m_isPaletteDark = isApplicationDark();
    choose(m_chosen);
}

bool ThemeKeeper::eventFilter(QObject* watched, QEvent* event)
{
    if (event->type() == QEvent::ThemeChange && !m_isRestyling)
        m_platformTimer.start(0);
    // Some platform themes set the application's palette themselves.
    if (event->type() == QEvent::ApplicationPaletteChange && watched == qApp && !m_isRestyling &&
        QApplication::palette().window().color() != m_windowColour) {
        m_isPaletteDark = isApplicationDark();
        m_shown = Theme::System;
        QTimer::singleShot(0, this, &ThemeKeeper::restyle);
    }
    return false;
}

} // namespace gridcade::app
