#include "app/daleks/words.h"

#include "core/base/text.h"
#include "core/daleks/generator.h"

namespace gridcade::app {

using namespace daleks;

namespace {

struct Words {
    Q_DECLARE_TR_FUNCTIONS(Scrapyard)
};

} // namespace

QString titleOf(const RuleSet& set)
{
    const std::map<std::string_view, QString> titles{{"classic", Words::tr("Classic")},
                                                     {"bsd", Words::tr("BSD")},
                                                     {"robots2", Words::tr("Robots 2")},
                                                     {"fair", Words::tr("Fair")}};
    return titles.contains(set.name) ? titles.at(set.name) : Words::tr("Custom");
}

QString describe(const RuleSet& set)
{
    const std::map<std::string_view, QString> lines{
        {"classic",
         Words::tr("Five more robots and one more blast on each board. Teleports are free, and risky.")},
        {"bsd",
         Words::tr("A wide board with up to 40 robots, and no blasts. A teleport never lands on a robot.")},
        {"robots2",
         Words::tr("Darters, scrap that can be pushed, and safe teleports that a last stand earns.")},
        {"fair", Words::tr("No teleports and no luck: every board is proved winnable.")}};
    return lines.contains(set.name) ? lines.at(set.name)
                                    : Words::tr("Your own numbers, with high scores of their own.");
}

QString describe(const Game::Aids& aids)
{
    return aids.undo && aids.hints ? Words::tr("undo and hints")
           : aids.undo             ? Words::tr("undo")
           : aids.hints            ? Words::tr("hints")
                                   : QString();
}

QString describe(const Solution& solution, const Rules& rules)
{
    switch (solution.verdict) {
    case Solution::Verdict::Winnable:
        return solution.moves.size() == 1 ? Words::tr("Winnable in 1 move")
                                          : Words::tr("Winnable in %1 moves").arg(solution.moves.size());
    case Solution::Verdict::Unwinnable:
        return rules.teleports != 0 || rules.safeTeleports != 0
                   ? Words::tr("Cannot be won without a teleport")
                   : Words::tr("Cannot be won");
    case Solution::Verdict::Undecided: break;
    }
    return Words::tr("Too large for the solver to settle");
}

QString codeOf(const RuleSet& set)
{
    QStringList parts{toQString(set.name)};
    for (const CustomNumber& number :
         set.name == customName ? customNumbers() : std::span<const CustomNumber>())
        parts << QString::number(number.get(set));
    return parts.join(':');
}

std::optional<RuleSet> ruleSetFromCode(const QString& code)
{
    if (const RuleSet* known = ruleSetNamed(code))
        return *known;
    const QStringList parts = code.toLower().split(':');
    if (parts.first() != toQString(customName) || parts.size() != std::ssize(customNumbers()) + 1)
        return std::nullopt;
    RuleSet set{.name = customName};
    for (qsizetype index = 1; const CustomNumber& number : customNumbers()) {
        const auto value = parseInteger(parts[index++].toStdString());
        if (!value || *value < number.least || *value > number.most)
            return std::nullopt;
        number.set(set, static_cast<int>(*value));
    }
    return set;
}

QString shareCodeOf(const Game& game)
{
    return codeOf(*game.ruleSet()) + ' ' + QString::number(game.seed());
}

Level levelOf(const Replay& replay)
{
    return {replay.game.start(), {.title = Words::tr("Replay, %1 points").arg(replay.game.position().score)}};
}

LoadedLevel endlessLevel(const RuleSet& set, std::uint64_t seed)
{
    const Game game(set, seed);
    return {{game.start(), {.title = Words::tr("Scrapyard")}}, {}, game};
}

LoadedLevel boardOfTheDay(QDate date)
{
    // Gentle on Monday, and harder through the week.
    Random random(static_cast<std::uint64_t>(date.toJulianDay()));
    const RuleSet& fair = *ruleSetNamed("fair");
    return {
        {Setup{fairBoard(2 + 2 * date.dayOfWeek(), random), fair.rules, &fair},
         {.title = Words::tr("Board of the day, %1").arg(date.toString(Qt::ISODate)),
          .description = Words::tr("Everyone has this board today. It can be won; can you do it in par?")}}};
}

} // namespace gridcade::app
