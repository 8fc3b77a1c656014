#include "app/lemonade/panel/page.h"

#include "app/lemonade/words.h"
#include "app/ui/icons.h"

namespace gridcade::app {

using namespace lemonade;

QIcon symbolIcon(const QString& name)
{
    return artIcon("town/symbols/" + name);
}

void Page::refresh()
{
    for (const auto& update : m_updates)
        update();
}

QLabel* Page::following(QLabel* label, const TextOf& text)
{
    follow([label, text] {
        label->setText(text());
        // A screen reader says a label's name in place of its text.
        if (!label->accessibleName().isEmpty() && label->accessibleDescription() != label->text())
            label->setAccessibleDescription(label->text());
    });
    return label;
}

QWidget* Page::shownIf(QWidget* widget, const std::function<bool()>& applies)
{
    follow([widget, applies] { widget->setVisible(applies()); });
    return widget;
}

QWidget* Page::enabledIf(QWidget* button, const std::function<bool()>& applies)
{
    follow([this, button, applies] {
        // Left to Qt, the focus would pass to the next button, and the next press would do something else.
        if (button->hasFocus() && !applies())
            m_screen.focusBoard();
        button->setEnabled(applies());
    });
    return button;
}

QLabel* Page::followingSymbol(const TextOf& symbol, int side)
{
    auto* label = new QLabel;
    follow([=, shown = QString()]() mutable {
        if (std::exchange(shown, symbol()) != symbol())
            showIcon(label, symbolIcon(shown), side);
    });
    return label;
}

QWidget* Page::line(const QString& symbol, const QString& name, const TextOf& value, const char* role)
{
    QLabel* figure = following(plainLabel({}, role), value);
    figure->setAccessibleName(name);
    if (symbol.isEmpty())
        return strip({plainLabel(name, role), nullptr, figure});
    return strip({iconLabel(symbolIcon(symbol), 18), plainLabel(name, role), nullptr, figure});
}

QWidget* Page::dial(const QString& name, QWidget* caption, const TextOf& value,
                    const std::function<void(int)>& turn)
{
    QLabel* figure = following(plainLabel({}, "figure"), value);
    figure->setAccessibleName(name);
    figure->setAlignment(Qt::AlignCenter);
    figure->setMinimumWidth(46);
    return strip({stack({plainLabel(name, "heading"), caption}, 0), nullptr,
                  onClick(stepper("minus", tr("%1: less").arg(name)), [turn] { turn(-1); }), figure,
                  onClick(stepper("plus", tr("%1: more").arg(name)), [turn] { turn(1); })});
}

QWidget* Page::offer()
{
    const auto recipe = [this] { return business().recipe(); };
    const auto caption = [this](const TextOf& text) { return following(plainLabel({}, "caption"), text); };
    const auto iceHint = [this] {
        const Day* day = m_screen.day();
        const int temperature = day ? day->weather().temperature : m_screen.game().forecast().temperature;
        return tr("Best at %2 °C: %1")
            .arg(idealIce(temperature, business().service().keepsCold))
            .arg(temperature);
    };
    return card({dial(
                     tr("Price"),
                     caption([recipe] { return tr("Costs %1 to make").arg(money(costOfCup(recipe()))); }),
                     [this] { return money(business().price()); },
                     [this](int step) { m_screen.perform(stepPrice(business(), step)); }),
                 dial(
                     tr("Sugar"), caption([recipe] { return whoLikes(recipe().sugar); }),
                     [recipe] { return QString::number(recipe().sugar); },
                     [this](int step) { m_screen.perform(stepSugar(business(), step)); }),
                 dial(
                     tr("Ice per cup"), caption(iceHint), [recipe] { return QString::number(recipe().ice); },
                     [this](int step) { m_screen.perform(stepIce(business(), step)); })});
}

QWidget* Page::tally()
{
    const auto lost = [this](Loss loss) { return [this, loss] { return grouped(books().lostTo(loss)); }; };
    return card({line(
                     "cup", tr("Cups sold"), [this] { return grouped(books().sold); }, "heading"),
                 line("too-dear", tr("Found it too dear"), lost(Loss::TooDear)),
                 line("clock", tr("Gave up waiting"), lost(Loss::Waiting)),
                 line("sold-out", tr("Found it sold out"), lost(Loss::SoldOut)),
                 shownIf(line("rival", tr("Went to the rival"), lost(Loss::Rival)),
                         [this] { return m_screen.day()->rival().has_value(); })});
}

QWidget* Page::regulars(const char* role)
{
    return line(
        "regular", tr("Your regulars"), [this] { return grouped(std::ssize(business().regulars())); }, role);
}

QWidget* Page::pace()
{
    using Pace = LemonadeScreen::Pace;
    const auto button = [this](Pace pace, const char* icon, const QString& name, const QString& help) {
        QToolButton* choice = onClick(iconButton(icon, help), [this, pace] { m_screen.setPace(pace); });
        choice->setText(name);
        choice->setToolButtonStyle(Qt::ToolButtonTextUnderIcon);
        choice->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
        choice->setCheckable(true);
        follow([this, pace, choice] { choice->setChecked(m_screen.pace() == pace); });
        return choice;
    };
    QWidget* row = strip({button(Pace::Paused, "pause", tr("Pause"), tr("Pause (Space)")),
                          button(Pace::Normal, "play", tr("Play"), tr("Normal speed (1)")),
                          button(Pace::Fast, "fast", tr("2×"), tr("Twice as fast (2)")),
                          button(Pace::Fastest, "faster", tr("5×"), tr("Five times as fast (3)")),
                          button(Pace::Skipping, "skip", tr("Skip"), tr("Skip to the evening (4)"))});
    row->layout()->setSpacing(0);
    return row;
}

QPushButton* Page::moveOnButton(const TextOf& text)
{
    QPushButton* button = onClick(primaryButton("play", {}), [this] { m_screen.moveOn(); });
    follow([button, text] { button->setText(tr("%1 (Enter)").arg(text())); });
    return button;
}

} // namespace gridcade::app
