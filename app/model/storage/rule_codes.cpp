#include "app/model/storage/rule_codes.h"

#include "core/base/text.h"
#include "core/daleks/expedition/expedition.h"

#include <QCryptographicHash>
#include <QStringList>

namespace gridcade::app {

using namespace daleks;

QString codeOf(const RuleSet& set)
{
    QStringList parts{toQString(set.name)};
    if (set.grade > 1 || set.kit > 0)
        parts << QString::number(set.grade) << QString::number(set.kit + 1);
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
    if (parts.size() == 3 && parts.first() == toQString(expeditionName)) {
        const int grade = parts[1].toInt();
        const int kit = parts[2].toInt() - 1;
        const bool exists = grade >= 1 && grade <= hardestGrade && kit >= 0 && kit < std::ssize(startingKits);
        return exists ? std::optional(expeditionRules(grade, kit)) : std::nullopt;
    }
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

QString fileNameOf(const RuleSet& set)
{
    if (set.name != customName)
        return toQString(set.name);
    return "custom-" +
           QCryptographicHash::hash(codeOf(set).toUtf8(), QCryptographicHash::Sha256).toHex().left(16);
}

QString shareCodeOf(const Game& game)
{
    return codeOf(*game.ruleSet()) + ' ' + QString::number(game.seed());
}

} // namespace gridcade::app
