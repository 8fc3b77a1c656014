#include "app/lemonade/people_words.h"

#include "app/lemonade/words.h"
#include "core/lemonade/town/place_names.h"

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

QString errandToName(Purpose purpose, const QString& name, const std::optional<NearbyLabel>& label)
{
    if (purpose == Purpose::Station)
        return Lemonade::tr("Catching a train at %1").arg(name);
    const bool isHome = purpose == Purpose::Home;
    if (label && label->isStreet && label->text != name)
        return (isHome ? Lemonade::tr("Going home to %1 on %2") : Lemonade::tr("On the way to %1 on %2"))
            .arg(name, label->text);
    return (isHome ? Lemonade::tr("Going home to %1") : Lemonade::tr("On the way to %1")).arg(name);
}

QString errandToType(Purpose purpose, const QString& type, const std::optional<NearbyLabel>& label)
{
    // Each has a form without a label, one for a street and one for an area.
    QStringList forms{Lemonade::tr("On the way to the %1"), Lemonade::tr("On the way to the %1 on %2"),
                      Lemonade::tr("On the way to the %1 near %2")};
    if (purpose == Purpose::Home)
        forms = {Lemonade::tr("Going back to the %1"), Lemonade::tr("Going back to the %1 on %2"),
                 Lemonade::tr("Going back to the %1 near %2")};
    else if (purpose == Purpose::Work)
        forms = {Lemonade::tr("Going to work at the %1"), Lemonade::tr("Going to work at the %1 on %2"),
                 Lemonade::tr("Going to work at the %1 near %2")};
    else if (purpose == Purpose::Station)
        forms = {Lemonade::tr("Catching a train at the %1"), Lemonade::tr("Catching a train at the %1 on %2"),
                 Lemonade::tr("Catching a train at the %1 near %2")};
    else if (purpose == Purpose::Leisure)
        forms = {Lemonade::tr("Strolling to the %1"), Lemonade::tr("Strolling to the %1 on %2"),
                 Lemonade::tr("Strolling to the %1 near %2")};
    if (!label)
        return forms[0].arg(type);
    return forms[label->isStreet ? 1 : 2].arg(type, label->text);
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
    default: break;
    }
    return walker.mood() == Mood::Calm
               ? Lemonade::tr("A cup for %1? Yes, please.").arg(money(walker.agreedPrice))
               : Lemonade::tr("This is taking a while.");
}

QString errandOf(const Walker& walker, const Town& town)
{
    const Place& place = walker.destination;
    const auto label = labelNear(town, place.door);
    if (place.purpose == Purpose::OutOfTown)
        return label ? Lemonade::tr("Leaving town by %1").arg(label->text) : Lemonade::tr("Leaving town");
    if (const QString name = givenNameAt(town, place.inside); !name.isEmpty())
        return errandToName(place.purpose, name, label);
    const TownObject* object = town.objectAt(place.inside);
    if (!object)
        return label ? Lemonade::tr("Strolling to the pier by %1").arg(label->text)
                     : Lemonade::tr("Strolling to the pier");
    if (object->type == ObjectType::House)
        return label ? Lemonade::tr("Going home to %1").arg(label->text) : Lemonade::tr("On the way home");
    // The catalogue's names are common nouns. A user's own are left as they were written.
    const QString type = placeNameAt(town, place.inside);
    return errandToType(place.purpose, object->type == ObjectType::Own ? type : type.toLower(), label);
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
