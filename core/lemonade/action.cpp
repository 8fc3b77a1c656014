#include "core/lemonade/action.h"

#include "core/base/text.h"

#include <QLocale>
#include <QRegularExpression>
#include <cmath>

namespace gridcade::lemonade {
namespace {

enum class Argument : std::uint8_t { None, Number, Seconds, Tile, Supply, Product, Upgrade, Stand };
/// The name that may or must come last.
enum class Subject : std::uint8_t { None, Drink, Staff };

struct Form {
    std::string_view word;
    Argument argument = Argument::None;
    Subject subject = Subject::None;
};

/// The forms are in Verb's order. Where two have one word, the first takes nothing more.
constexpr std::array<Form, 35> forms{{
    {"price", Argument::Number, Subject::Drink},
    {"sugar", Argument::Number, Subject::Drink},
    {"ice", Argument::Number, Subject::Drink},
    {"buy", Argument::Supply},
    {"return", Argument::Supply},
    {"pitcher", Argument::None, Subject::Drink},
    {"stock", Argument::Number, Subject::Drink},
    {"repeat"},
    {"add", Argument::Product},
    {"drop", Argument::Product},
    {"site", Argument::Number},
    {"sign", Argument::Tile},
    {"unsign", Argument::Tile},
    {"clearsigns"},
    {"upgrade", Argument::Upgrade},
    {"sell", Argument::Upgrade},
    {"stand", Argument::Stand},
    {"accept", Argument::Number},
    {"decline", Argument::Number},
    {"post", Argument::Number, Subject::Staff},
    {"unpost", Argument::None, Subject::Staff},
    {"buyout"},
    {"open"},
    {"wait", Argument::Seconds},
    {"call"},
    {"call", Argument::Tile},
    {"mix", Argument::None, Subject::Drink},
    {"samples", Argument::None, Subject::Drink},
    {"sendback"},
    {"sendback", Argument::Number},
    {"answer", Argument::Number},
    {"scout"},
    {"next"},
    {"retry", Argument::Number},
    {"playon"},
}};
static_assert(forms.size() == rowOf(Verb::PlayOn) + 1);

std::span<const std::string_view> namesFor(Argument argument)
{
    switch (argument) {
    case Argument::Supply: return idsOf<Supply>();
    case Argument::Product: return idsOf<Product>();
    case Argument::Stand: return idsOf<StandType>();
    default: return idsOf<Upgrade>();
    }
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
    case Argument::None: return text.isEmpty() ? Result<void>() : fail(Text::tr("nothing more"));
    default: return readName(text, namesFor(argument), action);
    }
}

/// Reads all that follows the verb.
Result<void> readWords(const Form& form, QStringList words, Action& action)
{
    const qsizetype argumentWords = form.argument == Argument::None ? 0 : 1;
    const bool hasSubject =
        form.subject == Subject::Staff || (form.subject == Subject::Drink && words.size() > argumentWords);
    if (hasSubject) {
        Action named;
        const auto names = form.subject == Subject::Staff ? idsOf<CastMember>() : idsOf<Product>();
        const auto read = readName(words.isEmpty() ? QString() : words.takeLast(), names, named);
        if (!read && argumentWords > 0)
            return fail(Text::tr("a whole number, and then %1").arg(read.error().cause));
        if (!read)
            return fail(read.error());
        if (form.subject == Subject::Staff)
            action.who = static_cast<CastMember>(named.number);
        else
            action.drink = static_cast<Product>(named.number);
    }
    return readArgument(form.argument, words.join(' '), action);
}

QString textOfArgument(Argument argument, const Action& action)
{
    switch (argument) {
    case Argument::Number: return QString::number(action.number);
    case Argument::Seconds: {
        // Hundredths of a second are fine enough to name the very tick.
        const auto hundredths = std::round(100.0 * static_cast<double>(action.number) / ticksPerSecond);
        return QString::number(hundredths / 100, 'f', QLocale::FloatingPointShortest);
    }
    case Argument::Tile: return QString("%1,%2").arg(action.slot.x).arg(action.slot.y);
    case Argument::None: return {};
    default: return toQString(namesFor(argument)[action.number]);
    }
}

} // namespace

QString textOf(const Action& action)
{
    const Form& form = forms[rowOf(action.verb)];
    QStringList words{toQString(form.word), textOfArgument(form.argument, action)};
    if (form.subject == Subject::Drink && action.drink)
        words << toQString(idOf(*action.drink));
    if (form.subject == Subject::Staff)
        words << toQString(idOf(action.who));
    words.removeAll(QString());
    return words.join(' ');
}

Result<Action> parseAction(const QString& text)
{
    QStringList words = text.simplified().toLower().split(' ');
    const QString word = words.takeFirst();
    const auto* form = std::ranges::find(forms, word.toStdString(), &Form::word);
    if (form == forms.end()) {
        std::vector<std::string_view> known;
        std::ranges::transform(forms, std::back_inserter(known), &Form::word);
        known.erase(std::unique(known.begin(), known.end()), known.end());
        return fail(Text::tr("There is no action %1. There are: %2.").arg(quoted(word), listed(known)));
    }
    if (!words.isEmpty() && form + 1 != forms.end() && (form + 1)->word == form->word)
        ++form;
    Action action{static_cast<Verb>(form - forms.begin())};
    if (const auto read = readWords(*form, words, action); !read)
        return fail(Text::tr("%1 takes %2.").arg(quoted(word), read.error().cause));
    return action;
}

} // namespace gridcade::lemonade
