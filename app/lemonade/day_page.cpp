#include "app/lemonade/panel_parts.h"

#include "app/lemonade/words.h"
#include "app/ui/icons.h"

namespace gridcade::app {

using namespace lemonade;

using Pace = LemonadeScreen::Pace;

QWidget* PanelParts::makePace()
{
    const auto button = [this](Pace pace, const char* icon, const QString& name, const QString& help) {
        QToolButton* choice = iconButton(icon, help);
        choice->setText(name);
        choice->setToolButtonStyle(Qt::ToolButtonTextUnderIcon);
        choice->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
        choice->setCheckable(true);
        connect(choice, &QToolButton::clicked, this, [this, pace] { m_screen.setPace(pace); });
        connect(&m_screen, &Screen::changed, choice,
                [this, pace, choice] { choice->setChecked(m_screen.pace() == pace); });
        return choice;
    };
    return strip({button(Pace::Paused, "pause", tr("Pause"), tr("Pause (Space)")),
                  button(Pace::Normal, "play", tr("Play"), tr("Normal speed (1)")),
                  button(Pace::Fast, "fast", tr("Fast"), tr("Four times as fast (2)")),
                  button(Pace::Skipping, "skip", tr("Skip"), tr("Skip to the evening (3)"))});
}

QWidget* PanelParts::makeActions()
{
    const auto button = [this](const QString& name, const QString& help, LemonadeScreen::Action action) {
        QPushButton* choice = textButton({}, name);
        choice->setToolTip(help);
        choice->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
        connect(choice, &QPushButton::clicked, this, [this, action] { m_screen.act(action); });
        return choice;
    };
    QPushButton* sendBack =
        button(tr("Send back (X)"), tr("Sends whoever cut in to the end of the line."), &Day::sendCutterBack);
    connect(&m_screen, &Screen::changed, sendBack,
            [this, sendBack] { sendBack->setEnabled(m_screen.day() && m_screen.day()->lineCutter()); });
    const QString iceHelp = tr("%1 more cubes for %2, twice the morning's price.")
                                .arg(packOf(Supply::Ice).units)
                                .arg(money(emergencyIcePrice()));
    return stack(
        {strip({button(tr("Call out (C)"),
                       tr("Draws people from further off. Serving stops for three seconds."), &Day::callOut),
                button(tr("Samples (S)"), tr("Shares one cup down the line, so that they wait longer."),
                       &Day::handOutSamples)}),
         strip({sendBack, button(tr("Buy ice (I)"), iceHelp, &Day::buyEmergencyIce)})});
}

QWidget* PanelParts::makeDay()
{
    QLabel* title = following(plainLabel({}, "title"), [this] {
        const Day* day = m_screen.day();
        if (!day || m_screen.pace() == Pace::Paused)
            return tr("Paused");
        if (day->business().cupsLeft() == 0)
            return tr("Sold out");
        return day->isCalling()  ? tr("Calling out…")
               : day->isMixing() ? tr("Mixing a pitcher…")
                                 : tr("Open for business");
    });
    const auto inLine = [this] {
        return QString::number(
            m_screen.day() ? std::ranges::count_if(m_screen.day()->walkers(), &Walker::holdsSpot) : 0);
    };
    return stack(
        {title, makeOffer(), makeActions(),
         card({makeLine("dots", tr("People in line"), inLine),
               makeLine("pitcher", tr("Cups in the pitcher"),
                        [this] { return QString::number(m_screen.business().cupsInPitcher()); }),
               makeLine("ice", tr("Ice cubes"),
                        [this] { return QString::number(m_screen.business().stock(Supply::Ice)); })}),
         makeTally(), nullptr, makePace()},
        5);
}

} // namespace gridcade::app
