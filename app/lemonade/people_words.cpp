#include "app/lemonade/people_words.h"

#include "app/lemonade/words.h"

namespace gridcade::app {

using namespace lemonade;

namespace {

QString nameFor(std::uint32_t looks)
{
    static const QStringList names =
        QString(
            "Ada Bo Cleo Dev Eli Farah Gus Hana Ivo Jun Kit Lena Milo Nia Otto Pia Quinn Rafa Sol Tam "
            "Uma Vic Wren Xia Yuri Zed Ari Bea Cal Dee Emre Flo Gio Hal Isa Jo Kai Lou Mina Noor "
            "Abe Bess Cyd Dara Enzo Fay Gil Hiro Ines Jules Kemi Lars Mae Nils Opal Pax Remy Suki Teo Una "
            "Val Wim Yara Zia Anil Bram Cora Dov Edie Finn Greta Hugo Ida Joss Kira Leo Mo Ned Olga Pim")
            .split(' ');
    return names[looks / 256 % names.size()];
}

QString thoughtsBeforeTheStand(const Walker& walker, const Day& day)
{
    if (walker.isRegular())
        return day.business().regulars()[walker.regular].wasPleased
                   ? Lemonade::tr("That last cup was so good. I must get another.")
                   : Lemonade::tr("Last time was a let-down. One more chance.");
    if (!walker.wantsADrink)
        return walker.canBeTempted ? Lemonade::tr("I am not thirsty, but I could be talked into it.")
                                   : Lemonade::tr("I am not thirsty just now.");
    if (day.service().pleasesAll)
        return Lemonade::tr("I could do with a drink.");
    const Cents most = day.business().reputation(walker.kind).scale(walker.mostPaid);
    return Lemonade::tr("I could do with a drink. I would go to %1.")
        .arg(money(most / priceStep * priceStep));
}

} // namespace

QString introduce(const Walker& walker, const Day& day)
{
    const QStringList forms{Lemonade::tr("%1, a child"), Lemonade::tr("%1, a commuter"),
                            Lemonade::tr("%1, a jogger"), Lemonade::tr("%1, a retiree")};
    QString name = forms[static_cast<int>(walker.kind)].arg(nameFor(walker.looks));
    if (!walker.isRegular())
        return name;
    const int cups = day.business().regulars()[walker.regular].cups;
    return cups == 1 ? Lemonade::tr("%1 and a new regular").arg(name)
                     : Lemonade::tr("%1 and a regular of %2 cups").arg(name).arg(cups);
}

QString thoughtsOf(const Walker& walker, const Day& day)
{
    if (!walker.memory)
        return thoughtsBeforeTheStand(walker, day);
    // In Verdict's order.
    const QStringList verdicts{Lemonade::tr("That was lovely!"), Lemonade::tr("Too sour for me."),
                               Lemonade::tr("Far too sweet."), Lemonade::tr("It needed more ice."),
                               Lemonade::tr("It was nearly all ice.")};
    switch (walker.memory->kind) {
    case Event::Kind::Sold: return verdicts[static_cast<int>(walker.memory->verdict)];
    case Event::Kind::TooDear: return Lemonade::tr("That is more than I will pay.");
    case Event::Kind::TiredOfWaiting: return Lemonade::tr("I cannot wait that long.");
    case Event::Kind::SoldOut: return Lemonade::tr("They had none left.");
    case Event::Kind::ChoseRival:
        return Lemonade::tr("The purple cart asks only %1.").arg(money(walker.agreedPrice));
    case Event::Kind::Complained: return Lemonade::tr("If this line does not move, I am off.");
    case Event::Kind::Overtaken: return Lemonade::tr("Hey! I was here first.");
    case Event::Kind::Cheered: return Lemonade::tr("That was decent of them. I will wait.");
    case Event::Kind::SentBack: return Lemonade::tr("All right, all right, I am going.");
    case Event::Kind::WantsToBuy: break;
    }
    return walker.mood() == Mood::Calm
               ? Lemonade::tr("A cup for %1? Yes, please.").arg(money(walker.agreedPrice))
               : Lemonade::tr("This is taking a while.");
}

QString errandOf(const Walker& walker)
{
    // In Purpose's order.
    return QStringList{Lemonade::tr("On the way home"),
                       Lemonade::tr("On the way to work"),
                       Lemonade::tr("On the way to the school"),
                       Lemonade::tr("Catching a train"),
                       Lemonade::tr("Off to the shops"),
                       Lemonade::tr("Out for some air"),
                       Lemonade::tr("Off to play"),
                       Lemonade::tr("Leaving town")}[static_cast<int>(walker.destination.purpose)];
}

QString namesOf(const std::vector<Regular>& regulars)
{
    QStringList names;
    for (const Regular& regular : regulars)
        names << nameFor(regular.looks);
    return names.isEmpty() ? Lemonade::tr("Someone who loves a cup may come back for more.")
                           : QLocale().createSeparatedList(names);
}

} // namespace gridcade::app
