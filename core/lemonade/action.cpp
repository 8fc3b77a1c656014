#include "core/lemonade/action.h"

#include "core/base/text.h"

#include <QLocale>
#include <QRegularExpression>
#include <cmath>

namespace gridcade::lemonade {
namespace {

enum class Argument : std::uint8_t { None, Number, Seconds, Tile, Supply, Upgrade };

struct Form {
    std::string_view word;
    Argument argument;
};

/// The forms are in Verb's order.
constexpr std::array<Form, 20> forms{
    {{"price", Argument::Number},    {"sugar", Argument::Number},    {"ice", Argument::Number},
     {"buy", Argument::Supply},      {"return", Argument::Supply},   {"pitcher", Argument::None},
     {"site", Argument::Number},     {"sign", Argument::Tile},       {"unsign", Argument::Tile},
     {"clearsigns", Argument::None}, {"upgrade", Argument::Upgrade}, {"sell", Argument::Upgrade},
     {"open", Argument::None},       {"wait", Argument::Seconds},    {"call", Argument::None},
     {"samples", Argument::None},    {"sendback", Argument::None},   {"next", Argument::None},
     {"retry", Argument::Number},    {"playon", Argument::None}}};
static_assert(forms.size() == static_cast<std::size_t>(Verb::PlayOn) + 1);

std::span<const std::string_view> namesFor(Argument argument)
{
    if (argument == Argument::Supply)
        return supplyNames;
    return upgradeNames();
}

QString listed(std::span<const std::string_view> names)
{
    QStringList texts;
    for (const std::string_view name : names)
        texts << toQString(name);
    return texts.join(", ");
}

/// Each of these readers fills in the action. Its error says what the verb takes.
Result<void> readNumber(const QString& text, Action& action)
{
    const auto number = parseInteger(text.toStdString());
    if (!number)
        return fail(Text::tr("a whole number"));
    action.number = *number;
    return {};
}

Result<void> readSeconds(const QString& text, Action& action)
{
    bool isNumber = false;
    const double seconds = text.toDouble(&isNumber);
    if (!isNumber || std::isnan(seconds) || seconds < 0)
        return fail(Text::tr("a number of seconds, such as 10 or 0.5"));
    action.number = std::llround(std::min<double>(seconds * ticksPerSecond, longerThanAnyDay));
    // Any wait at all lets time pass, so that a loop of short ones ends.
    if (seconds > 0 && action.number == 0)
        action.number = 1;
    return {};
}

Result<void> readTile(const QString& text, Action& action)
{
    static const QRegularExpression form(R"(^(\d{1,9}) ?[, ] ?(\d{1,9})$)");
    const QRegularExpressionMatch match = form.match(text);
    if (!match.hasMatch())
        return fail(Text::tr("a column and a row, such as 3,5"));
    action.slot = {match.captured(1).toInt(), match.captured(2).toInt()};
    return {};
}

Result<void> readName(const QString& text, std::span<const std::string_view> names, Action& action)
{
    const auto found = std::ranges::find(names, text.toStdString());
    if (found == names.end())
        return fail(Text::tr("one of %1").arg(listed(names)));
    action.number = found - names.begin();
    return {};
}

Result<void> readArgument(Argument argument, const QString& text, Action& action)
{
    switch (argument) {
    case Argument::Number: return readNumber(text, action);
    case Argument::Seconds: return readSeconds(text, action);
    case Argument::Tile: return readTile(text, action);
    case Argument::Supply:
    case Argument::Upgrade: return readName(text, namesFor(argument), action);
    case Argument::None: break;
    }
    return text.isEmpty() ? Result<void>() : fail(Text::tr("nothing more"));
}

} // namespace

QString textOf(const Action& action)
{
    const Form& form = forms[static_cast<std::size_t>(action.verb)];
    const QString word = toQString(form.word);
    switch (form.argument) {
    case Argument::Number: return word + ' ' + QString::number(action.number);
    case Argument::Seconds: {
        // Hundredths of a second are fine enough to name the very tick.
        const auto hundredths = std::round(100.0 * static_cast<double>(action.number) / ticksPerSecond);
        return word + ' ' + QString::number(hundredths / 100, 'f', QLocale::FloatingPointShortest);
    }
    case Argument::Tile: return QString("%1 %2,%3").arg(word).arg(action.slot.x).arg(action.slot.y);
    case Argument::Supply:
    case Argument::Upgrade: return word + ' ' + toQString(namesFor(form.argument)[action.number]);
    case Argument::None: break;
    }
    return word;
}

Result<Action> parseAction(const QString& text)
{
    const QString line = text.simplified().toLower();
    const QString word = line.section(' ', 0, 0);
    const auto form = std::ranges::find(forms, word.toStdString(), &Form::word);
    if (form == forms.end()) {
        std::vector<std::string_view> words;
        std::ranges::transform(forms, std::back_inserter(words), &Form::word);
        return fail(Text::tr("There is no action %1. There are: %2.").arg(quoted(word), listed(words)));
    }
    Action action{static_cast<Verb>(form - forms.begin())};
    const auto read = readArgument(form->argument, line.section(' ', 1), action);
    if (!read)
        return fail(Text::tr("%1 takes %2.").arg(quoted(word), read.error().cause));
    return action;
}

} // namespace gridcade::lemonade
