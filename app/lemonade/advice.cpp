#include "app/lemonade/advice.h"

#include "app/lemonade/words.h"

namespace gridcade::app {

using namespace lemonade;

namespace {

bool couldBuy(const Business& business, Upgrade upgrade)
{
    return !business.has(upgrade) && business.upgrades().size() < specOf(business.stand()).upgrades;
}

QString onWaiting(const Business& business)
{
    if (couldBuy(business, Upgrade::Till))
        return Lemonade::tr(
            "People gave up in line. Samples keep them there, and a till serves them faster.");
    if (couldBuy(business, Upgrade::Juicer))
        return Lemonade::tr("People gave up in line. A juicer would shorten the wait for each pitcher.");
    return Lemonade::tr("People gave up in line. Hand out samples, or raise the price during a rush.");
}

QString onTaste(const Books& books)
{
    const auto* fault = std::max_element(books.verdicts.begin() + 1, books.verdicts.end());
    const QStringList cures{
        Lemonade::tr("Many found it too sour. Add sugar: a good name lets you charge more."),
        Lemonade::tr("Many found it too sweet. Use less sugar: a good name lets you charge more."),
        Lemonade::tr("Many found it too warm. Add ice."),
        Lemonade::tr("Many found it too icy. Use less ice.")};
    return *fault * 3 > books.sold ? cures[fault - books.verdicts.begin() - 1] : QString();
}

} // namespace

QString adviceAfter(const Day& day)
{
    const Business& business = day.business();
    const Books& books = business.books();
    const auto costsOneIn = [&](Loss loss, int sales) {
        return books.lostTo(loss) > 0 && books.lostTo(loss) * sales >= books.sold;
    };
    const int tooDear = books.lostTo(Loss::TooDear);
    if (books.sold + std::ranges::max(books.lost) == 0)
        return Lemonade::tr("Nobody thirsty came near. Try another site, or a sign where people walk.");
    if (costsOneIn(Loss::SoldOut, 6) && books.lostTo(Loss::SoldOut) >= books.lostTo(Loss::Rival))
        return tooDear * 2 < books.sold
                   ? Lemonade::tr("You ran out, and few found it too dear. Charge more, and buy more too.")
                   : Lemonade::tr("You ran out. Buy more next time: only the ice is lost if it is not sold.");
    if (costsOneIn(Loss::Rival, 3) && 3 * books.lostTo(Loss::Rival) >= tooDear)
        return day.atlas().sites().size() > 1
                   ? Lemonade::tr("The rival took your trade. They come only when you stay on one site.")
                   : Lemonade::tr(
                         "The rival took your trade. A good name and a short line win some of it back.");
    if (costsOneIn(Loss::Waiting, 6))
        return onWaiting(business);
    if (tooDear > 3 * books.sold)
        return Lemonade::tr("Nearly all who were thirsty found it too dear. Try a lower price.");
    if (const QString cure = onTaste(books); !cure.isEmpty())
        return cure;
    if (tooDear * 2 < books.sold)
        return Lemonade::tr("Few found it too dear. You would make more at a higher price.");
    if (day.weather().rain && couldBuy(business, Upgrade::Awning))
        return Lemonade::tr("Rain kept people in. Under an awning, more of those who are out would stop.");
    if (books.iceMelted >= 3 * specOf(Supply::Ice).units)
        return Lemonade::tr("Much of your ice melted. Buy less, or keep it in a cooler.");
    return business.signs().empty()
               ? Lemonade::tr("A well-judged day. A sign could bring more people your way.")
               : Lemonade::tr("A well-judged day. Call out whenever the line is short.");
}

} // namespace gridcade::app
