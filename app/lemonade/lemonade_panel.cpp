#include "app/lemonade/lemonade_panel.h"

#include "app/lemonade/lemonade_screen.h"
#include "app/lemonade/words.h"
#include "app/ui/icons.h"

#include <QStackedLayout>

namespace gridcade::app {

using namespace lemonade;
using Pace = LemonadeScreen::Pace;

namespace {

QIcon symbolIcon(const QString& name)
{
    return artIcon("town/symbols/" + name);
}

QWidget* stack(std::initializer_list<QWidget*> widgets, int spacing = 6)
{
    auto* box = new QWidget;
    columnOf(widgets, box)->setSpacing(spacing);
    return box;
}

QWidget* strip(std::initializer_list<QWidget*> widgets)
{
    auto* box = new QWidget;
    rowOf(widgets, box);
    return box;
}

QWidget* card(std::initializer_list<QWidget*> widgets)
{
    auto* frame = new QFrame;
    frame->setProperty("role", "card");
    QVBoxLayout* column = columnOf(widgets, frame);
    column->setContentsMargins(10, 7, 10, 7);
    column->setSpacing(3);
    return frame;
}

QToolButton* stepper(const char* icon, const QString& name)
{
    QToolButton* button = iconButton(icon, name);
    button->setProperty("role", "key");
    button->setIconSize({16, 16});
    button->setAutoRepeat(true);
    return button;
}

} // namespace

LemonadePanel::LemonadePanel(LemonadeScreen& screen) : m_screen(screen)
{
    auto* pages = new QStackedLayout(this);
    for (QWidget* page : {makeMorning(), makeDay(), makeEvening()})
        pages->addWidget(page);
    connect(&screen, &Screen::changed, this,
            [pages, &screen] { pages->setCurrentIndex(static_cast<int>(screen.phase())); });
}

const Books& LemonadePanel::books() const
{
    return m_screen.business().books();
}

QLabel* LemonadePanel::following(QLabel* label, const std::function<QString()>& text)
{
    connect(&m_screen, &Screen::changed, label, [label, text] { label->setText(text()); });
    return label;
}

QWidget* LemonadePanel::makeLine(const QString& symbol, const QString& name,
                                 const std::function<QString()>& value, const char* role)
{
    QLabel* figure = following(plainLabel({}, role), value);
    figure->setAccessibleName(name);
    if (symbol.isEmpty())
        return strip({plainLabel(name, role), nullptr, figure});
    return strip({iconLabel(symbolIcon(symbol), 18), plainLabel(name, role), nullptr, figure});
}

QWidget* LemonadePanel::makeForecast()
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

QWidget* LemonadePanel::makeSupply(Supply supply, const char* symbol, const QString& name,
                                   const QString& keeps)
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

QWidget* LemonadePanel::makePrice()
{
    QToolButton* lower = stepper("minus", tr("Lower the price (−)"));
    QToolButton* raise = stepper("plus", tr("Raise the price (+)"));
    connect(lower, &QToolButton::clicked, this,
            [this] { m_screen.setPrice(m_screen.business().price() - LemonadeScreen::priceStep); });
    connect(raise, &QToolButton::clicked, this,
            [this] { m_screen.setPrice(m_screen.business().price() + LemonadeScreen::priceStep); });
    QLabel* price =
        following(plainLabel({}, "figure"), [this] { return money(m_screen.business().price()); });
    price->setAccessibleName(tr("Price"));
    QWidget* words = stack({plainLabel(tr("Price"), "heading"),
                            plainLabel(tr("Costs %1 to make").arg(money(costOfCup())), "caption")},
                           0);
    return card({strip({words, nullptr, lower, price, raise})});
}

QWidget* LemonadePanel::makeMorning()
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
    return stack({plainLabel(tr("Good morning"), "title"), makeForecast(),
                  card({makeSupply(Supply::Lemons, "lemon", tr("Lemons"), tr("Keep three days.")),
                        makeSupply(Supply::Sugar, "sugar", tr("Sugar"), keepsWell),
                        makeSupply(Supply::Ice, "ice", tr("Ice"), tr("Melts overnight.")),
                        makeSupply(Supply::Cups, "cup", tr("Cups"), keepsWell), pitcher}),
                  makePrice(), hint, nullptr, open});
}

QWidget* LemonadePanel::makeTally()
{
    const auto count = [this](int Books::*field) {
        return [this, field] { return QString::number(books().*field); };
    };
    return card({makeLine("heart", tr("Cups sold"), count(&Books::sold), "heading"),
                 makeLine("too-dear", tr("Found it too dear"), count(&Books::tooDear)),
                 makeLine("clock", tr("Gave up waiting"), count(&Books::tiredOfWaiting)),
                 makeLine("sold-out", tr("Found it sold out"), count(&Books::soldOut))});
}

QWidget* LemonadePanel::makePace()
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

QWidget* LemonadePanel::makeDay()
{
    QLabel* title = following(plainLabel({}, "title"), [this] {
        if (m_screen.pace() == Pace::Paused)
            return tr("Paused");
        return m_screen.business().cupsLeft() == 0 ? tr("Sold out") : tr("Open for business");
    });
    const auto inLine = [this] {
        return QString::number(
            m_screen.day() ? std::ranges::count_if(m_screen.day()->walkers(), &Walker::holdsSpot) : 0);
    };
    const auto inPitcher = [this] {
        return m_screen.day() && m_screen.day()->isMixing()
                   ? tr("mixing…")
                   : QString::number(m_screen.business().cupsInPitcher());
    };
    return stack(
        {title, makePrice(),
         wrappedLabel(tr("Change the price whenever you like. Those already in line keep the old one."),
                      "quiet"),
         card({makeLine("dots", tr("People in line"), inLine),
               makeLine("pitcher", tr("Cups in the pitcher"), inPitcher),
               makeLine("coin", tr("Takings"), [this] { return money(books().revenue); })}),
         makeTally(), nullptr, makePace()});
}

QWidget* LemonadePanel::makeEvening()
{
    QPushButton* next = primaryButton("play", tr("Next day (Enter)"));
    connect(next, &QPushButton::clicked, &m_screen, &LemonadeScreen::moveOn);
    return stack(
        {plainLabel(tr("The day's books"), "title"),
         card({makeLine({}, tr("Cash this morning"), [this] { return money(books().openingCash); }),
               makeLine({}, tr("Stock bought"), [this] { return money(-books().costs); }),
               makeLine({}, tr("Sales"), [this] { return money(books().revenue); }),
               makeLine(
                   {}, tr("Cash tonight"), [this] { return money(m_screen.business().cash()); }, "heading"),
               makeLine(
                   {}, tr("Profit"), [this] { return money(books().profit()); }, "figure")}),
         makeTally(),
         card({makeLine("ice", tr("Ice cubes melted"), [this] { return QString::number(books().iceMelted); }),
               makeLine("lemon", tr("Lemons spoiled"),
                        [this] { return QString::number(books().lemonsSpoiled); })}),
         following(wrappedLabel(), [this] { return advice(books()); }), nullptr, next});
}

} // namespace gridcade::app
