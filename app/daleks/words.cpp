#include "app/daleks/words.h"

#include <QDate>
#include <QLocale>
#include <map>

namespace gridcade::app {

using namespace daleks;

QString titleOf(const RuleSet& set)
{
    const std::map<std::string_view, QString> titles{{"classic", Scrapyard::tr("Classic")},
                                                     {"bsd", Scrapyard::tr("BSD")},
                                                     {"robots2", Scrapyard::tr("Robots 2")},
                                                     {"fair", Scrapyard::tr("Fair")}};
    return titles.contains(set.name) ? titles.at(set.name) : Scrapyard::tr("Custom");
}

QString describe(const RuleSet& set)
{
    const std::map<std::string_view, QString> lines{
        {"classic",
         Scrapyard::tr("Five more robots and one more blast on each board. Teleports are free, and risky.")},
        {"bsd", Scrapyard::tr(
                    "A wide board with up to 40 robots, and no blasts. A teleport never lands on a robot.")},
        {"robots2",
         Scrapyard::tr("Darters, scrap that can be pushed, and safe teleports that a last stand earns.")},
        {"fair", Scrapyard::tr("No teleports and no luck: every board is proved winnable.")}};
    return lines.contains(set.name) ? lines.at(set.name)
                                    : Scrapyard::tr("Your own numbers, with high scores of their own.");
}

QString describe(const Game::Aids& aids)
{
    return aids.undo && aids.hints ? Scrapyard::tr("undo and hints")
           : aids.undo             ? Scrapyard::tr("undo")
           : aids.hints            ? Scrapyard::tr("hints")
                                   : QString();
}

QString localDate(const QString& date)
{
    return QLocale().toString(QDate::fromString(date, Qt::ISODate), QLocale::ShortFormat);
}

QString describe(const Solution& solution, const Rules& rules)
{
    switch (solution.verdict) {
    case Solution::Verdict::Winnable:
        return solution.moves.size() == 1 ? Scrapyard::tr("Winnable in 1 move")
                                          : Scrapyard::tr("Winnable in %1 moves").arg(solution.moves.size());
    case Solution::Verdict::Unwinnable:
        return rules.teleports != 0 || rules.safeTeleports != 0
                   ? Scrapyard::tr("Cannot be won without a teleport")
                   : Scrapyard::tr("Cannot be won");
    case Solution::Verdict::Undecided: break;
    }
    return Scrapyard::tr("Too large for the solver to settle");
}

} // namespace gridcade::app
