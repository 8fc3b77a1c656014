#include "app/lemonade/panel_parts.h"

#include "app/lemonade/words.h"
#include "app/ui/icons.h"

namespace gridcade::app {

using namespace lemonade;

QWidget* PanelParts::makeForecast()
{
    auto* sky = new QLabel;
    connect(&m_screen, &Screen::changed, sky, [this, sky] {
        if (!m_screen.day())
            showIcon(sky, symbolIcon(m_screen.weather().rain ? "rain" : "sun"), 32);
    });
    QLabel* headline = following(plainLabel({}, "heading"),
                                 [this] { return tr("Forecast: %1").arg(describe(m_screen.weather())); });
    QLabel* meaning = following(plainLabel({}, "caption"), [this] { return outlook(m_screen.weather()); });
    return card({strip({sky, stack({headline, meaning}, 0)})});
}

QWidget* PanelParts::makeSupply(Supply supply, const char* symbol, const QString& name, const QString& keeps)
{
    const Pack pack = packOf(supply);
    QToolButton* fewer = stepper("minus", tr("Take back: %1").arg(name));
    QToolButton* more = stepper("plus", tr("Buy: %1").arg(name));
    connect(fewer, &QToolButton::clicked, this, [this, supply] { m_screen.takeBack(supply); });
    connect(more, &QToolButton::clicked, this, [this, supply] { m_screen.buy(supply); });
    connect(&m_screen, &Screen::changed, fewer,
            [this, fewer, supply] { fewer->setEnabled(m_screen.business().packsBoughtToday(supply) > 0); });

    QLabel* held = following(plainLabel({}, "heading"),
                             [this, supply] { return QString::number(m_screen.business().stock(supply)); });
    held->setAlignment(Qt::AlignCenter);
    held->setMinimumWidth(30);
    QWidget* words = stack(
        {plainLabel(name), plainLabel(tr("%1 for %2").arg(pack.units).arg(money(pack.price)), "caption")}, 0);
    words->setToolTip(keeps);
    return strip({iconLabel(symbolIcon(symbol), 26), words, nullptr, fewer, held, more});
}

QWidget* PanelParts::makeMorning()
{
    QPushButton* pitcher = textButton("cart", tr("Buy for %1 more cups (B)").arg(cupsPerPitcher));
    connect(pitcher, &QPushButton::clicked, &m_screen, &LemonadeScreen::buyForPitcher);
    QPushButton* open = primaryButton("play", {});
    connect(open, &QPushButton::clicked, &m_screen, &LemonadeScreen::moveOn);
    connect(&m_screen, &Screen::changed, open, [this, open] {
        open->setText(m_screen.business().isBankrupt() ? tr("Start again (Enter)")
                                                       : tr("Open the stand (Enter)"));
    });
    QLabel* hint = following(wrappedLabel({}, "quiet"), [this] {
        const Business& business = m_screen.business();
        if (business.isBankrupt())
            return tr("You cannot afford another pitcher. The stand is out of business.");
        if (business.cupsLeft() > 0)
            return tr("Enough for %1 cups. Ice melts overnight; lemons keep three days.")
                .arg(business.cupsLeft());
        return tr("A cup needs all four. Press B a few times, then open the stand.");
    });
    const QString keepsWell = tr("Keeps for ever.");
    return stack({makeForecast(),
                  card({makeSupply(Supply::Lemons, "lemon", tr("Lemons"), tr("Keep three days.")),
                        makeSupply(Supply::Sugar, "sugar", tr("Sugar"), keepsWell),
                        makeSupply(Supply::Ice, "ice", tr("Ice"), tr("Melts overnight.")),
                        makeSupply(Supply::Cups, "cup", tr("Cups"), keepsWell), pitcher}),
                  makeOffer(), hint, nullptr, open},
                 5);
}

} // namespace gridcade::app
