#include "app/lemonade/people_words.h"

#include "app/lemonade/words.h"
#include "core/lemonade/people/cast.h"
#include "core/lemonade/town/place_names.h"

namespace gridcade::app {

using namespace lemonade;

namespace {

QString firstNameFor(std::uint32_t looks)
{
    // None of these is the name of someone of the cast.
    static const QStringList names =
        QString(
            "Ada Bo Cleo Dev Eli Farah Gus Hana Ivo Jun Kit Lena Max Nia Otto Pia Quinn Rafa Sol Tam "
            "Uma Vic Wade Xia Yuri Zed Ari Bibi Cal Dee Emre Flo Gio Hal Isa Jade Kai Lou Mina Noor "
            "Abe Bess Cyd Dara Enzo Fay Gil Hiro Ines Jules Kemi Lars Mae Nils Opal Pax Remy Suki Teo Una "
            "Val Wim Yara Zia Anil Bram Cora Dov Edie Finn Greta Hugo Ida Joss Kira Leo Mo Ned Olga Pim")
            .split(' ');
    Q_ASSERT(names.size() == firstNameCount);
    return names[firstNameOf(looks)];
}

/// Games from before regulars were kept apart by name may have namesakes, who get different initials.
QString nameOfRegular(const std::vector<Regular>& regulars, std::size_t index)
{
    const std::uint32_t looks = regulars[index].looks;
    const auto isNamesake = [&](const Regular& other) {
        return firstNameOf(other.looks) == firstNameOf(looks);
    };
    if (std::ranges::count_if(regulars, isNamesake) == 1)
        return firstNameFor(looks);
    constexpr std::string_view initials = "BMKRDSHWGTLP";
    const auto earlier =
        static_cast<std::size_t>(std::ranges::count_if(std::span(regulars).first(index), isNamesake));
    return Lemonade::tr("%1 %2.").arg(firstNameFor(looks), QChar(initials[earlier % initials.size()]));
}

std::optional<QString> thoughtsOfRole(const Walker& walker, const Day& day)
{
    switch (walker.role) {
    case Role::Courier:
        if (!walker.isCustomer())
            return Lemonade::tr("I have come to fetch the order.");
        return walker.cupsWanted == 1
                   ? Lemonade::tr("One more cup, and the order is complete.")
                   : Lemonade::tr("I need %n more cups for the order.", nullptr, walker.cupsWanted);
    case Role::Judge: return Lemonade::tr("I mark the taste, and I take marks off for a wait.");
    case Role::Actor:
        if (walker.scene >= std::ssize(day.scenes().all()) || walker.isCustomer())
            break;
        switch (day.scenes().all()[walker.scene].stage) {
        case Scene::Stage::Coming: return Lemonade::tr("I must have a word with the lemonade seller.");
        case Scene::Stage::Asking: return Lemonade::tr("Well? What do you say?");
        case Scene::Stage::Answered: return Lemonade::tr("That is settled, then.");
        }
        break;
    case Role::None: break;
    }
    return std::nullopt;
}

QString thoughtsBeforeTheStand(const Walker& walker, const Day& day)
{
    if (walker.cast)
        return specOf(*walker.cast).greeting;
    if (walker.isRegular())
        return day.business().regulars()[walker.regular].wasPleased
                   ? Lemonade::tr("That last cup was so good. I must get another.")
                   : Lemonade::tr("Last time was a let-down. One more chance.");
    if (walker.wantsADrink)
        return walker.isChilly ? Lemonade::tr("Brr! I could do with something hot.")
                               : Lemonade::tr("I could do with a drink.");
    if (walker.activity == Activity::Standing)
        return Lemonade::tr("What a good show this is.");
    return walker.canBeTempted ? Lemonade::tr("I am not thirsty, but I could be talked into it.")
                               : Lemonade::tr("I am not thirsty just now.");
}

QString thoughtsOfTaste(const Event& taste)
{
    if (taste.isLoved)
        return Lemonade::tr("That was wonderful! I must tell everyone.");
    // These are in Verdict's order.
    const QStringList verdicts{Lemonade::tr("That was nice enough."), Lemonade::tr("Too sour for me."),
                               Lemonade::tr("Far too sweet."), Lemonade::tr("It needed more ice."),
                               Lemonade::tr("It was nearly all ice.")};
    return verdicts[static_cast<int>(taste.verdict)];
}

QString thoughtsOfBeingPutOff(const Event& event, const Day& day)
{
    if (event.other != Event::nobody)
        return Lemonade::tr("Did you see that face? I will go without.");
    if (day.street().stallOf(event.vendor)->isFlooded)
        return Lemonade::tr("I am not wading out there for a drink.");
    return day.gulls().areSquabbling(day.ticks()) ? Lemonade::tr("Not with all those gulls about.")
                                                  : Lemonade::tr("On second thoughts, not today.");
}

QString thoughtsOfCustomer(const Walker& walker)
{
    if (walker.mood() != Mood::Calm)
        return Lemonade::tr("This is taking a while.");
    if (walker.hasCutIn)
        return Lemonade::tr("Nobody saw me slip in, did they?");
    return Lemonade::tr("%1 for %2? Yes, please.")
        .arg(specOf(walker.product).name, money(walker.agreedPrice));
}

QString thoughtsAfter(const Event& event, const Walker& walker, const Day& day)
{
    switch (event.kind) {
    case Event::Kind::Sold:
    case Event::Kind::Tasted: return thoughtsOfTaste(event);
    case Event::Kind::TooDear: return Lemonade::tr("That is more than I will pay.");
    case Event::Kind::TiredOfWaiting: return Lemonade::tr("I cannot wait that long.");
    case Event::Kind::SoldOut: return Lemonade::tr("They had none left.");
    case Event::Kind::ChoseRival:
        return Lemonade::tr("I will try the purple cart, at %1.").arg(money(walker.agreedPrice));
    case Event::Kind::Complained: return Lemonade::tr("If this line does not move, I am off.");
    case Event::Kind::Overtaken: return Lemonade::tr("Hey! I was here first.");
    case Event::Kind::Cheered: return Lemonade::tr("That was decent of them. I will wait.");
    case Event::Kind::SentBack: return Lemonade::tr("All right, all right, I am going.");
    case Event::Kind::Tempted: return Lemonade::tr("That looks good. Where did they get it?");
    case Event::Kind::PutOff: return thoughtsOfBeingPutOff(event, day);
    case Event::Kind::Shrugged: return Lemonade::tr("I heard you, but no, thank you.");
    case Event::Kind::TiredOfCalls: return Lemonade::tr("I wish they would stop shouting at me.");
    case Event::Kind::Chilly: return Lemonade::tr("Brr! They have nothing hot.");
    case Event::Kind::Judged: return Lemonade::tr("I give that %1 out of 10.").arg(event.amount);
    case Event::Kind::OrderFilled: return Lemonade::tr("That is the whole order. Thank you!");
    case Event::Kind::Granted:
        if (walker.cast && event.amount >= 0 && event.amount < requestsPerStory)
            return specOf(*walker.cast).requests[static_cast<std::size_t>(event.amount)].thanks;
        break;
    default: break;
    }
    return walker.isCustomer() ? thoughtsOfCustomer(walker) : thoughtsBeforeTheStand(walker, day);
}

/// Returns whether all that they remember is a step on the way to what they came for.
bool isStillOnErrand(const Walker& walker)
{
    if (!walker.memory)
        return true;
    const Event::Kind kind = walker.memory->kind;
    return kind == Event::Kind::WantsToBuy || kind == Event::Kind::MomentBegan ||
           (kind == Event::Kind::Sold && walker.isCustomer());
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

QString nameOfPerson(std::uint32_t looks, std::optional<CastMember> cast)
{
    return cast ? specOf(*cast).name : firstNameFor(looks);
}

QString introduce(const Walker& walker, const Day& day)
{
    const QString name = walker.isRegular() ? nameOfRegular(day.business().regulars(),
                                                            static_cast<std::size_t>(walker.regular))
                                            : nameOfPerson(walker.looks, walker.cast);
    if (walker.role == Role::Courier)
        return Lemonade::tr("%1, a courier").arg(name);
    if (walker.role == Role::Judge)
        return Lemonade::tr("%1, a judge").arg(name);
    const QStringList forms{Lemonade::tr("%1, a child"), Lemonade::tr("%1, a commuter"),
                            Lemonade::tr("%1, a jogger"), Lemonade::tr("%1, a retiree")};
    QString person = forms[static_cast<int>(walker.kind)].arg(name);
    if (!walker.isRegular())
        return person;
    const int cups = day.business().regulars()[walker.regular].cups;
    return cups == 1 ? Lemonade::tr("%1 and a new regular").arg(person)
                     : Lemonade::tr("%1 and a regular of %2 cups").arg(person).arg(cups);
}

QString thoughtsOf(const Walker& walker, const Day& day)
{
    if (walker.cast && walker.hasRequest) {
        if (const Request* request = openRequest(*walker.cast, day.business().kit()))
            return request->asks;
    }
    if (const auto thoughts = isStillOnErrand(walker) ? thoughtsOfRole(walker, day) : std::nullopt)
        return *thoughts;
    if (walker.memory)
        return thoughtsAfter(*walker.memory, walker, day);
    return walker.isCustomer() ? thoughtsOfCustomer(walker) : thoughtsBeforeTheStand(walker, day);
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
    for (std::size_t index = 0; index < regulars.size(); ++index)
        names << nameOfRegular(regulars, index);
    return names.isEmpty() ? Lemonade::tr("Someone who loves a cup may come back for more.")
                           : QLocale().createSeparatedList(names);
}

} // namespace gridcade::app
