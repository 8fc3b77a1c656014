#include "app/lemonade/request_words.h"

#include "app/lemonade/words.h"
#include "core/lemonade/people/cast.h"

namespace gridcade::app {

using namespace lemonade;

namespace {

QString faultOfTaste(Verdict verdict)
{
    // These are in Verdict's order.
    const QStringList faults{Lemonade::tr("That was very nearly right."),
                             Lemonade::tr("That needs more sugar for me."),
                             Lemonade::tr("That needs less sugar for me."),
                             Lemonade::tr("That needs more ice on a day like this."),
                             Lemonade::tr("That needs less ice on a day like this.")};
    return faults[static_cast<int>(verdict)];
}

QString faultOfCup(const Request& request, const Event& sale, CastMember who)
{
    switch (request.wish) {
    case Wish::Loved: return faultOfTaste(sale.fault);
    case Wish::Cheap:
        return Lemonade::tr("That cost %1, and I asked for %2 or less.")
            .arg(money(sale.amount), money(request.number));
    case Wish::Icy: return Lemonade::tr("I asked for at least %n ice cubes.", "", request.number);
    case Wish::Plain: return Lemonade::tr("That had more ice than I asked for.");
    case Wish::Quick:
        return Lemonade::tr("I had only %n seconds to spare, and I waited longer.", "", request.number);
    case Wish::Favourite:
        return Lemonade::tr("I was hoping for %1, at a price that I can pay.")
            .arg(specOf(specOf(who).favourite).name.toLower());
    case Wish::Away: return Lemonade::tr("I hoped to find you at some other site.");
    default: return {};
    }
}

} // namespace

QString whyRequestFailed(const Event& event, CastMember who, const Kit& kit)
{
    const Request* request = openRequest(who, kit);
    if (!request)
        return {};
    switch (event.kind) {
    case Event::Kind::Sold: return faultOfCup(*request, event, who);
    case Event::Kind::TooDear: return Lemonade::tr("I cannot pay that much.");
    case Event::Kind::TiredOfWaiting: return Lemonade::tr("I cannot wait any longer.");
    case Event::Kind::SoldOut: return Lemonade::tr("There is none left for me.");
    default: return {};
    }
}

} // namespace gridcade::app
