#include "app/lemonade/words.h"

#include "app/ui/widgets.h"
#include "core/lemonade/crowd.h"

#include <QLocale>

namespace gridcade::app {
namespace {

struct Words {
    Q_DECLARE_TR_FUNCTIONS(Lemonade)
};

} // namespace

QString money(lemonade::Cents cents)
{
    const lemonade::Cents size = std::abs(cents);
    return QString("%1$%2%3%4")
        .arg(cents < 0 ? "−" : "", grouped(size / 100), QLocale().decimalPoint())
        .arg(size % 100, 2, 10, QChar('0'));
}

QString clockTime(int tick)
{
    constexpr int opening = 8 * 60;
    constexpr int untilDusk = 11 * 60;
    const int minutes = std::min(opening + tick * untilDusk / lemonade::duskTick, 24 * 60 - 1) / 10 * 10;
    return QString("%1:%2").arg(minutes / 60).arg(minutes % 60, 2, 10, QChar('0'));
}

QString describe(const lemonade::Weather& weather)
{
    return (weather.rain ? Words::tr("Rain, %1 °C") : Words::tr("Sun, %1 °C")).arg(weather.temperature);
}

QString outlook(const lemonade::Weather& weather)
{
    if (weather.rain)
        return Words::tr("Few people will be out.");
    if (weather.temperature >= 29)
        return Words::tr("People will be thirsty, and pay more.");
    return weather.temperature <= 20 ? Words::tr("Few will be thirsty.")
                                     : Words::tr("A fair day for lemonade.");
}

QString pluralOf(lemonade::WalkerKind kind)
{
    return QStringList{Words::tr("Children"), Words::tr("Commuters"), Words::tr("Joggers"),
                       Words::tr("Retirees")}[static_cast<int>(kind)];
}

QString whoLikes(int sugar)
{
    using enum lemonade::WalkerKind;
    const auto keenest = std::ranges::min({Commuter, Retiree, Child, Jogger}, {},
                                          [sugar](auto kind) { return std::abs(idealSugar(kind) - sugar); });
    return Words::tr("%1 like it so").arg(pluralOf(keenest));
}

QString introduce(const lemonade::Walker& walker)
{
    static const QStringList names =
        QString("Ada Bo Cleo Dev Eli Farah Gus Hana Ivo Jun Kit Lena Milo Nia Otto Pia Quinn Rafa Sol Tam "
                "Uma Vic Wren Xia Yuri Zed Ari Bea Cal Dee Emre Flo Gio Hal Isa Jo Kai Lou Mina Noor")
            .split(' ');
    const QStringList forms{Words::tr("%1, a child"), Words::tr("%1, a commuter"), Words::tr("%1, a jogger"),
                            Words::tr("%1, a retiree")};
    return forms[static_cast<int>(walker.kind)].arg(names[walker.looks / 256 % names.size()]);
}

QString thoughtsOf(const lemonade::Walker& walker)
{
    using Kind = lemonade::Event::Kind;
    if (!walker.memory)
        return walker.wantsADrink ? Words::tr("I could do with a drink. %1 would be fair.")
                                        .arg(money(walker.mostPaid / 5 * 5))
                                  : Words::tr("I am not thirsty just now.");
    // In Verdict's order.
    const QStringList verdicts{Words::tr("That was lovely!"), Words::tr("Too sour for me."),
                               Words::tr("Far too sweet."), Words::tr("It needed more ice."),
                               Words::tr("It was nearly all ice.")};
    switch (walker.memory->kind) {
    case Kind::Sold: return verdicts[static_cast<int>(walker.memory->verdict)];
    case Kind::TooDear: return Words::tr("That is more than I will pay.");
    case Kind::TiredOfWaiting: return Words::tr("I could not wait any longer.");
    case Kind::SoldOut: return Words::tr("They had none left.");
    case Kind::Complained: return Words::tr("If this line does not move, I am off.");
    case Kind::Overtaken: return Words::tr("Hey! I was here first.");
    case Kind::Cheered: return Words::tr("That was decent of them. I will wait.");
    case Kind::SentBack: return Words::tr("All right, all right, I am going.");
    case Kind::WantsToBuy: break;
    }
    return walker.mood() == lemonade::Mood::Calm
               ? Words::tr("A cup for %1? Yes, please.").arg(money(walker.agreedPrice))
               : Words::tr("This is taking a while.");
}

QString advice(const lemonade::Books& books)
{
    const int most = std::max({books.soldOut, books.tooDear, books.tiredOfWaiting});
    if (books.sold + most == 0)
        return Words::tr(
            "Nobody thirsty came near the stand. It needs to be on the way between homes and shops or work.");
    if (books.soldOut > 0 && books.soldOut * 6 >= books.sold)
        return Words::tr("You ran out. Buy more tomorrow, or charge more.");
    if (books.tiredOfWaiting > 0 && books.tiredOfWaiting * 2 >= most)
        return Words::tr("People gave up in line. Hand out samples, or raise the price to shorten it.");
    if (const auto* fault = std::max_element(books.verdicts.begin() + 1, books.verdicts.end());
        *fault * 3 > books.sold) {
        const QStringList cures{Words::tr("Many found it too sour. Add sugar."),
                                Words::tr("Many found it too sweet. Use less sugar."),
                                Words::tr("Many found it too warm. Add ice."),
                                Words::tr("Many found it too icy. Use less ice.")};
        return cures[fault - books.verdicts.begin() - 1];
    }
    if (books.tooDear > books.sold)
        return Words::tr("Most who were thirsty found it too dear. Try a lower price.");
    if (books.iceMelted >= 2 * lemonade::packOf(lemonade::Supply::Ice).units)
        return Words::tr("You bought more than you sold. Buy less, or charge less.");
    return most == 0 ? Words::tr("Nobody walked away. You could charge more.")
                     : Words::tr("A well-judged day.");
}

} // namespace gridcade::app
