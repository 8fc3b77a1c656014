#include "app/lemonade/lemonade_screen.h"

#include "app/lemonade/overlays.h"
#include "app/lemonade/panel_parts.h"
#include "app/lemonade/words.h"

#include <QKeyEvent>

namespace gridcade::app {

using namespace lemonade;

LemonadeScreen::LemonadeScreen(editor::TownDocument& document, const ScreenContext& context)
    : m_document(document), m_context(context), m_seed(context.seed), m_painter(document.town())
{
    connect(&document, &editor::Document::changed, this, &LemonadeScreen::show);
}

LemonadeScreen::Phase LemonadeScreen::phase() const
{
    return !m_day ? Phase::Morning : m_day->isOver() ? Phase::Evening : Phase::Day;
}

Weather LemonadeScreen::weather() const
{
    return m_day ? m_day->weather() : forecastFor(m_morning.day(), m_played.scenario, m_seed);
}

void LemonadeScreen::setEditing(bool editing)
{
    m_editing = editing;
    if (!editing && m_played != m_document.town())
        restart();
    m_context.canvas.setLeftButtonPans(!editing);
    m_painter.setGridShown(editing);
    show();
}

void LemonadeScreen::restart()
{
    m_played = m_document.town();
    m_recordKey = Records::keyOf(m_document.level());
    m_morning = Business(m_played.scenario.startCash);
    m_day.reset();
}

void LemonadeScreen::show()
{
    m_painter.setFootfallShown(m_showsFootfall && phase() == Phase::Evening);
    if (m_day && !m_editing)
        m_painter.show(*m_day, 1);
    else
        m_painter.show(m_document.town());
    m_context.canvas.refresh();
    m_context.services.loop.wake();
    Q_EMIT changed();
}

void LemonadeScreen::answer(const Result<void>& result)
{
    m_context.canvas.say(result ? QString() : result.error().cause);
    m_context.services.audio.play(result ? "click" : "refuse");
    Q_EMIT changed();
}

void LemonadeScreen::buy(Supply supply)
{
    answer(m_morning.buyPack(supply));
}

void LemonadeScreen::takeBack(Supply supply)
{
    m_morning.returnPack(supply);
    answer({});
}

void LemonadeScreen::buyForPitcher()
{
    answer(phase() == Phase::Morning ? m_morning.buyForPitcher()
                                     : fail(tr("The market is only open in the morning.")));
}

void LemonadeScreen::changeRecipe(int sugar, int ice)
{
    const Recipe recipe{business().recipe().sugar + sugar, business().recipe().ice + ice};
    if (m_day)
        m_day->setRecipe(recipe);
    else
        m_morning.setRecipe(recipe);
    answer({});
}

void LemonadeScreen::act(Action action)
{
    answer(phase() == Phase::Day ? (*m_day.*action)() : fail(tr("The stand is not open.")));
}

void LemonadeScreen::showFootfall(bool shown)
{
    m_showsFootfall = shown;
    show();
}

void LemonadeScreen::pressPointer(QPointF point)
{
    if (m_day)
        m_painter.follow(walkerAt(m_context.canvas.camera(), *m_day, point));
    show();
}

void LemonadeScreen::followNext()
{
    if (!m_day || m_day->walkers().empty())
        return;
    const auto& walkers = m_day->walkers();
    const auto next = std::ranges::upper_bound(walkers, m_painter.followed().value_or(-1), {}, &Walker::id);
    m_painter.follow(next == walkers.end() ? std::nullopt : std::optional(next->id));
    show();
}

void LemonadeScreen::changePrice(int steps)
{
    constexpr Cents step = 5;
    const Cents price = business().price() + steps * step;
    if (m_day)
        m_day->setPrice(price);
    else
        m_morning.setPrice(price);
    answer({});
}

void LemonadeScreen::setPace(Pace pace)
{
    if (m_pace != Pace::Paused)
        m_paceBeforePause = m_pace;
    m_pace = pace;
    show();
}

void LemonadeScreen::moveOn()
{
    if (phase() == Phase::Evening) {
        m_morning = m_day->business();
        m_morning.startNextDay();
        m_day.reset();
        answer({});
    } else if (phase() == Phase::Morning && m_morning.isBankrupt()) {
        m_seed = mixBits(m_seed + 1);
        restart();
    } else if (phase() == Phase::Morning && m_morning.cupsLeft() == 0) {
        answer(fail(tr("You have nothing to sell yet. Buy lemons, sugar, ice and cups first.")));
    } else if (phase() == Phase::Morning) {
        m_day.emplace(m_played, m_morning, m_seed);
        m_painter.effects().clear();
        m_painter.follow(std::nullopt);
        m_pace = Pace::Normal;
        m_context.canvas.say({});
        m_context.services.audio.play("open");
    }
    show();
}

double LemonadeScreen::ticksPerSecond() const
{
    constexpr std::array<int, 4> factors{1, 1, 4, 150};
    return lemonade::ticksPerSecond * factors[static_cast<std::size_t>(m_pace)];
}

void LemonadeScreen::tick()
{
    const auto events = m_day->tick();
    m_painter.effects().tick(events);
    Audio& audio = m_context.services.audio;
    for (const Event& event : events) {
        if (m_pace == Pace::Skipping)
            break;
        if (event.kind == Event::Kind::Sold)
            audio.play("sale");
        else if (event.kind == Event::Kind::Overtaken || event.kind == Event::Kind::TiredOfWaiting)
            audio.play("grumble");
        if (event.kind == Event::Kind::Sold && business().cupsLeft() == 0)
            m_context.canvas.say(business().stock(Supply::Ice) < business().recipe().ice
                                     ? tr("Out of ice! Buy more, or use less.")
                                     : tr("Sold out! You can skip to the evening."));
    }
    if (m_day->isOver()) {
        m_painter.effects().clear();
        m_context.services.records.offer(m_recordKey, {business().books().profit(), business().day()});
        audio.play("evening");
        show();
    }
}

void LemonadeScreen::frame(double fraction)
{
    if (!m_day || m_editing)
        return;
    m_painter.effects().setReducedMotion(m_context.services.preferences[preference::reduceMotion]);
    m_painter.show(*m_day, isMoving() ? fraction : 1);
    m_context.canvas.refresh();
    Q_EMIT changed();
}

bool LemonadeScreen::pressKey(const QKeyEvent& key)
{
    switch (key.key()) {
    case Qt::Key_Return:
    case Qt::Key_Enter:
        if (!key.isAutoRepeat())
            moveOn();
        break;
    case Qt::Key_B: buyForPitcher(); break;
    case Qt::Key_Plus:
    case Qt::Key_Equal: changePrice(1); break;
    case Qt::Key_Minus: changePrice(-1); break;
    case Qt::Key_BracketLeft: changeRecipe(-1, 0); break;
    case Qt::Key_BracketRight: changeRecipe(1, 0); break;
    case Qt::Key_Comma: changeRecipe(0, -1); break;
    case Qt::Key_Period: changeRecipe(0, 1); break;
    case Qt::Key_C: act(&Day::callOut); break;
    case Qt::Key_S: act(&Day::handOutSamples); break;
    case Qt::Key_X: act(&Day::sendCutterBack); break;
    case Qt::Key_I: act(&Day::buyEmergencyIce); break;
    case Qt::Key_N: followNext(); break;
    case Qt::Key_Escape:
        m_painter.follow(std::nullopt);
        show();
        break;
    case Qt::Key_M: showFootfall(!m_showsFootfall); break;
    case Qt::Key_Space: setPace(m_pace == Pace::Paused ? m_paceBeforePause : Pace::Paused); break;
    case Qt::Key_1: setPace(Pace::Normal); break;
    case Qt::Key_2: setPace(Pace::Fast); break;
    case Qt::Key_3: setPace(Pace::Skipping); break;
    default: return false;
    }
    return true;
}

QWidget* LemonadeScreen::makeBar()
{
    auto* today = new Figure(tr("Day"), "00");
    auto* time = new Figure(tr("Time"), "00:00");
    auto* sky = new Figure(tr("Weather"), describe({30, true}));
    auto* cash = new Figure(tr("Cash"), money(100'000));
    auto* cups = new Figure(tr("Cups to sell"), "000");
    auto* bar = new QWidget;
    rowOf({today, time, cash, cups, sky, nullptr}, bar);
    connect(this, &Screen::changed, bar, [=, this] {
        today->setText(QString::number(business().day()));
        time->setText(clockTime(m_day ? m_day->ticks() : 0));
        sky->setVisible(m_day.has_value());
        sky->setText(describe(weather()));
        cash->setText(money(business().cash()));
        cups->setText(grouped(business().cupsLeft()));
    });
    return bar;
}

QWidget* LemonadeScreen::makePanel()
{
    return makeLemonadePanel(*this);
}

QString LemonadeScreen::keyHints() const
{
    return tr("Price: + and −  ·  Sugar: [ and ]  ·  Ice: comma and full stop  ·  Space pauses  ·  1, 2, 3 "
              "set the pace  ·  Click anyone, or press N, to read their thoughts");
}

QString LemonadeScreen::status() const
{
    return m_editing ? QString() : tr("Day %1").arg(business().day());
}

} // namespace gridcade::app
