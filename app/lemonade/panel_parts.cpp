#include "app/lemonade/panel_parts.h"

#include "app/lemonade/words.h"
#include "app/ui/icons.h"

#include <QStackedLayout>

namespace gridcade::app {

using namespace lemonade;

QWidget* makeLemonadePanel(LemonadeScreen& screen)
{
    auto* panel = new QWidget;
    auto* pages = new QStackedLayout(panel);
    auto* parts = new PanelParts(screen, panel);
    for (QWidget* page : {parts->makeMorning(), parts->makeDay(), parts->makeEvening()})
        pages->addWidget(page);
    QObject::connect(&screen, &Screen::changed, panel,
                     [pages, &screen] { pages->setCurrentIndex(static_cast<int>(screen.phase())); });
    return panel;
}

QIcon PanelParts::symbolIcon(const QString& name)
{
    return artIcon("town/symbols/" + name);
}

QWidget* PanelParts::stack(std::initializer_list<QWidget*> widgets, int spacing)
{
    auto* box = new QWidget;
    columnOf(widgets, box)->setSpacing(spacing);
    return box;
}

QWidget* PanelParts::strip(std::initializer_list<QWidget*> widgets)
{
    auto* box = new QWidget;
    rowOf(widgets, box);
    return box;
}

QWidget* PanelParts::card(std::initializer_list<QWidget*> widgets)
{
    auto* frame = new QFrame;
    frame->setProperty("role", "card");
    QVBoxLayout* column = columnOf(widgets, frame);
    column->setContentsMargins(10, 7, 10, 7);
    column->setSpacing(3);
    return frame;
}

QToolButton* PanelParts::stepper(const char* icon, const QString& name)
{
    QToolButton* button = iconButton(icon, name);
    button->setProperty("role", "key");
    button->setIconSize({16, 16});
    button->setAutoRepeat(true);
    return button;
}

const Books& PanelParts::books() const
{
    return m_screen.business().books();
}

QLabel* PanelParts::following(QLabel* label, const std::function<QString()>& text)
{
    connect(&m_screen, &Screen::changed, label, [label, text] { label->setText(text()); });
    return label;
}

QWidget* PanelParts::makeLine(const QString& symbol, const QString& name,
                              const std::function<QString()>& value, const char* role)
{
    QLabel* figure = following(plainLabel({}, role), value);
    figure->setAccessibleName(name);
    if (symbol.isEmpty())
        return strip({plainLabel(name, role), nullptr, figure});
    return strip({iconLabel(symbolIcon(symbol), 18), plainLabel(name, role), nullptr, figure});
}

QWidget* PanelParts::makeTally()
{
    const auto count = [this](int Books::*field) {
        return [this, field] { return QString::number(books().*field); };
    };
    return card({makeLine("cup", tr("Cups sold"), count(&Books::sold), "heading"),
                 makeLine("too-dear", tr("Found it too dear"), count(&Books::tooDear)),
                 makeLine("clock", tr("Gave up waiting"), count(&Books::tiredOfWaiting)),
                 makeLine("sold-out", tr("Found it sold out"), count(&Books::soldOut))});
}

QWidget* PanelParts::makeDial(const QString& name, QWidget* caption, const std::function<QString()>& value,
                              const std::function<void(int)>& turn)
{
    QToolButton* less = stepper("minus", tr("%1: less").arg(name));
    QToolButton* more = stepper("plus", tr("%1: more").arg(name));
    connect(less, &QToolButton::clicked, this, [turn] { turn(-1); });
    connect(more, &QToolButton::clicked, this, [turn] { turn(1); });
    QLabel* figure = following(plainLabel({}, "figure"), value);
    figure->setAccessibleName(name);
    figure->setAlignment(Qt::AlignCenter);
    figure->setMinimumWidth(46);
    return strip({stack({plainLabel(name, "heading"), caption}, 0), nullptr, less, figure, more});
}

QWidget* PanelParts::makeOffer()
{
    const auto recipe = [this] { return m_screen.business().recipe(); };
    QLabel* cost = following(plainLabel({}, "caption"),
                             [recipe] { return tr("Costs %1 to make").arg(money(costOfCup(recipe()))); });
    return card({makeDial(
                     tr("Price"), cost, [this] { return money(m_screen.business().price()); },
                     [this](int step) { m_screen.changePrice(step); }),
                 makeDial(
                     tr("Sugar a pitcher"),
                     following(plainLabel({}, "caption"), [recipe] { return whoLikes(recipe().sugar); }),
                     [recipe] { return QString::number(recipe().sugar); },
                     [this](int step) { m_screen.changeRecipe(step, 0); }),
                 makeDial(
                     tr("Ice a cup"), plainLabel(tr("More on hot days"), "caption"),
                     [recipe] { return QString::number(recipe().ice); },
                     [this](int step) { m_screen.changeRecipe(0, step); })});
}

} // namespace gridcade::app
