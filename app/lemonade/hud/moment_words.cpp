#include "app/lemonade/hud/moment_words.h"

#include "app/lemonade/words.h"

namespace gridcade::app {

using namespace lemonade;

namespace {

using Worth = Consequence::Worth;
using Consequences = std::vector<Consequence>;

Consequences effectsOfSpell(const Spell& spell)
{
    constexpr int usual = 100;
    Consequences effects;
    if (spell.luresPercent > 0)
        effects.push_back(
            {Worth::Gain, Lemonade::tr("interest from %1% of passers-by").arg(spell.luresPercent)});
    if (spell.repelsPercent > 0)
        effects.push_back({Worth::Cost, Lemonade::tr("%1% of customers").arg(spell.repelsPercent)});
    if (spell.servingPercent < usual)
        effects.push_back(
            {Worth::Gain, Lemonade::tr("%1% off serving time").arg(usual - spell.servingPercent)});
    if (spell.servingPercent > usual)
        effects.push_back(
            {Worth::Cost,
             Lemonade::tr("%1% of serving speed").arg(usual - usual * usual / spell.servingPercent)});
    if (spell.paysPercent > usual)
        effects.push_back(
            {Worth::Gain, Lemonade::tr("%1% on what people will pay").arg(spell.paysPercent - usual)});
    if (spell.paysPercent < usual)
        effects.push_back(
            {Worth::Cost, Lemonade::tr("%1% on what people will pay").arg(usual - spell.paysPercent)});
    return effects;
}

QString shareOfVoice(int percent)
{
    if (percent > 85)
        return Lemonade::tr("all your voice");
    if (percent > 58)
        return Lemonade::tr("most of your voice");
    if (percent > 42)
        return Lemonade::tr("half your voice");
    return percent > 28 ? Lemonade::tr("a third of your voice") : Lemonade::tr("a little voice");
}

void addGoods(const Answer& answer, int actors, const Scenario& scenario, Consequences& list)
{
    const Cents cash = localMoney(answer.cash, scenario);
    if (cash > 0)
        list.push_back({Worth::Gain, money(cash)});
    if (cash < 0)
        list.push_back({Worth::Cost, money(-cash)});
    if (answer.cups > 0)
        list.push_back({Worth::Cost, answer.cups == 1 ? Lemonade::tr("1 cup")
                                                      : Lemonade::tr("%n cups", nullptr, answer.cups)});
    if (const int cups = answer.eachBuys * actors; cups > 0) {
        const QString price = money(localMoney(answer.eachPays, scenario));
        list.push_back({Worth::Gain, cups == 1
                                         ? Lemonade::tr("1 cup to serve at %1").arg(price)
                                         : Lemonade::tr("%n cups to serve at %1", nullptr, cups).arg(price)});
    }
    if (answer.browse)
        list.push_back({Worth::Neither, Lemonade::tr("%n may buy at your price", nullptr, actors)});
    if (answer.pitchers > 0)
        list.push_back(
            {Worth::Gain, Lemonade::tr("stock for %n cups", nullptr, answer.pitchers * cupsPerPitcher)});
    if (answer.spills)
        list.push_back({Worth::Cost, Lemonade::tr("the mixed pitcher")});
}

void addFeelings(const Answer& answer, WalkerKind kind, Consequences& list)
{
    const QString who = pluralOf(kind).toLower();
    if (answer.patience > 0)
        list.push_back({Worth::Gain, Lemonade::tr("%1 s of patience in the line").arg(answer.patience)});
    if (answer.patience < 0)
        list.push_back({Worth::Cost, Lemonade::tr("%1 s of patience in the line").arg(-answer.patience)});
    if (answer.draws > 0)
        list.push_back({Worth::Gain, Lemonade::tr("%1% of those near come over").arg(answer.draws)});
    if (answer.goodwill > 0)
        list.push_back({Worth::Gain, Lemonade::tr("goodwill of %1").arg(who)});
    if (answer.goodwill < 0)
        list.push_back({Worth::Cost, Lemonade::tr("goodwill of %1").arg(who)});
    if (answer.teaches)
        list.push_back({Worth::Gain, Lemonade::tr("you learn what %1 like").arg(who)});
}

} // namespace

QString signedText(const Consequence& consequence)
{
    // These are in Worth's order.
    const QStringList signs{"+ ", "− ", ""};
    return signs[static_cast<int>(consequence.worth)] + consequence.text;
}

std::vector<Consequence> consequencesOf(const Answer& answer, WalkerKind kind, int actors,
                                        const Scenario& scenario)
{
    Consequences list;
    addGoods(answer, actors, scenario, list);
    if (answer.seconds > 0)
        list.push_back({Worth::Cost, Lemonade::tr("%1 s of serving").arg(answer.seconds)});
    if (answer.voice > 0)
        list.push_back({Worth::Gain, shareOfVoice(answer.voice)});
    if (answer.voice < 0)
        list.push_back({Worth::Cost, shareOfVoice(-answer.voice)});
    addFeelings(answer, kind, list);
    for (const Consequence& effect : effectsOfSpell(answer.spell))
        list.push_back({effect.worth,
                        Lemonade::tr("%1 for %2 s").arg(effect.text, QString::number(answer.spell.seconds))});
    if (list.empty())
        list.push_back({Worth::Neither, Lemonade::tr("you carry on serving")});
    std::ranges::stable_sort(list, {}, &Consequence::worth);
    return list;
}

QString whatSellerDoes(const Day& day)
{
    const int seconds = (day.work().errandTicksLeft() + ticksPerSecond - 1) / ticksPerSecond;
    switch (day.work().errand()) {
    case Errand::Calling: return Lemonade::tr("Calling out");
    case Errand::Sampling: return Lemonade::tr("Handing out samples");
    case Errand::Away: return Lemonade::tr("Away for %1 s").arg(seconds);
    case Errand::SettingUp: return Lemonade::tr("Setting up for %1 s").arg(seconds);
    case Errand::None: break;
    }
    if (day.street().own().isFlooded)
        return Lemonade::tr("Cut off by the tide");
    if (day.business().cupsLeft() == 0)
        return Lemonade::tr("Sold out");
    const bool isServing = std::ranges::any_of(
        day.walkers(), [](const Walker& walker) { return walker.waitsFor(Vendor::Player); });
    if (day.isMixing() && isServing && day.service().hasHelper)
        return Lemonade::tr("Serving and mixing");
    if (day.isMixing())
        return Lemonade::tr("Mixing a pitcher");
    if (isServing)
        return Lemonade::tr("Serving");
    return day.timeOfDay() < 1 ? Lemonade::tr("Ready to serve") : Lemonade::tr("Closing up");
}

QStringList spellsOf(const Day& day)
{
    QStringList lines;
    if (day.timeOfDay() >= 1)
        return lines;
    for (const Scene& scene : day.scenes().all()) {
        const int ticks = scene.spellTicksLeft(day.ticks());
        if (ticks == 0)
            continue;
        const QString seconds = QString::number((ticks + ticksPerSecond - 1) / ticksPerSecond);
        for (const Consequence& effect : effectsOfSpell(scene.answerGiven().spell))
            lines << Lemonade::tr("For another %1 s: %2").arg(seconds, signedText(effect));
    }
    if (day.gulls().areSquabbling(day.ticks()))
        lines << Lemonade::tr("Squabbling gulls keep people away");
    return lines;
}

} // namespace gridcade::app
