#include "app/daleks/words.h"

#include "core/daleks/robots.h"

#include <QDate>
#include <QLocale>
#include <map>

namespace gridcade::app {

QString describe(daleks::Square piece)
{
    if (daleks::isDalek(piece)) {
        const daleks::RobotSpec& robot = daleks::specOf(piece);
        return Scrapyard::tr("%1, %2 points\n%3")
            .arg(robot.name, QString::number(robot.points), robot.description);
    }
    return piece == daleks::Square::Pile ? QString() : Scrapyard::tr("Pip");
}

QString describe(const daleks::RuleSet& set)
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

QString describe(const daleks::Game::Aids& aids)
{
    if (aids.undo && aids.hints)
        return Scrapyard::tr("undo and hints");
    if (aids.undo)
        return Scrapyard::tr("undo");
    return aids.hints ? Scrapyard::tr("hints") : QString();
}

QString localDate(const QString& date)
{
    return QLocale().toString(QDate::fromString(date, Qt::ISODate), QLocale::ShortFormat);
}

QString describe(const daleks::Solution& solution, const daleks::Rules& rules)
{
    switch (solution.verdict) {
    case daleks::Solution::Verdict::Winnable:
        return solution.moves.size() == 1 ? Scrapyard::tr("Winnable in 1 move")
                                          : Scrapyard::tr("Winnable in %1 moves").arg(solution.moves.size());
    case daleks::Solution::Verdict::Unwinnable:
        return rules.teleports != 0 || rules.safeTeleports != 0
                   ? Scrapyard::tr("Cannot be won without a teleport")
                   : Scrapyard::tr("Cannot be won");
    case daleks::Solution::Verdict::Undecided: break;
    }
    return Scrapyard::tr("Too large for the solver to settle");
}

} // namespace gridcade::app
