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

QString advice(const lemonade::Books& books)
{
    const int most = std::max({books.soldOut, books.tooDear, books.tiredOfWaiting});
    if (books.sold + most == 0)
        return Words::tr(
            "Nobody thirsty came near the stand. It needs to be on the way between homes and shops or work.");
    if (books.soldOut > 0 && books.soldOut * 6 >= books.sold)
        return Words::tr("You ran out. Buy more tomorrow, or charge more.");
    if (books.tiredOfWaiting > 0 && books.tiredOfWaiting * 2 >= most)
        return Words::tr("People gave up in line. A higher price shortens it, and earns more a cup.");
    if (books.tooDear > books.sold)
        return Words::tr("Most who were thirsty found it too dear. Try a lower price.");
    if (books.iceMelted >= 2 * lemonade::packOf(lemonade::Supply::Ice).units)
        return Words::tr("You bought more than you sold. Buy less, or charge less.");
    return most == 0 ? Words::tr("Nobody walked away. You could charge more.")
                     : Words::tr("A well-judged day.");
}

} // namespace gridcade::app
