#include "app/model/life/life_words.h"

#include "core/base/text.h"
#include "core/life/analysis/library.h"

#include <QLocale>
#include <QRegularExpression>

namespace gridcade::app {
namespace {

using life::PatternKind;

struct Words {
    Q_DECLARE_TR_FUNCTIONS(Life)
};

QString withSeparators(qint64 number)
{
    QLocale locale;
    locale.setNumberOptions(QLocale::DefaultNumberOptions);
    return locale.toString(number);
}

} // namespace

QString shortened(double number)
{
    return number < 1e12 ? withSeparators(static_cast<qint64>(number)) : QLocale().toString(number, 'e', 3);
}

Result<std::int64_t> parseGeneration(const QString& text, std::int64_t now, std::int64_t earliest)
{
    static const QRegularExpression form(R"(^([-+]?)(\d{1,19})(?:([e^])(\d{1,2}))?$)");
    static const QRegularExpression separators(R"(\s|[,.'](?=\d{3}(?!\d)))",
                                               QRegularExpression::UseUnicodePropertiesOption);
    const auto match = form.match(text.toLower().remove(separators));
    if (!match.hasMatch())
        return fail(Words::tr("That is not a whole number."));
    const life::Population written = match.captured(2).toULongLong();
    const bool isPower = match.captured(3) == "^";
    life::Population number = isPower ? 1 : written;
    for (int i = match.captured(4).toInt(); i > 0 && number <= life::farthest; --i)
        number *= isPower ? written : 10;
    const bool goesBack = match.captured(1) == "-";
    const std::int64_t from = match.captured(1).isEmpty() ? 0 : now;
    if (!goesBack && number + from > life::farthest)
        return fail(Words::tr("The last generation is 2^62."));
    const bool isTooEarly = goesBack ? number + earliest > static_cast<life::Population>(from)
                                     : number + from < static_cast<life::Population>(earliest);
    if (isTooEarly)
        return fail(Words::tr("The earliest that is known is generation %1.").arg(withSeparators(earliest)));
    return from + static_cast<std::int64_t>(number) * (goesBack ? -1 : 1);
}

Result<Cell> parseCell(const QString& text)
{
    static const QRegularExpression form(
        R"(^[(\[\s]*(?:x[\s=:]*)?([-+]?\d+)[\s,;]+(?:y[\s=:]*)?([-+]?\d+)[)\]\s]*$)");
    const auto match = form.match(text.toLower().replace(QChar(0x2212), '-'));
    if (!match.hasMatch())
        return fail(Words::tr("Give two whole numbers, x and then y."));
    const auto x = parseInteger(match.captured(1).toStdString());
    const auto y = parseInteger(match.captured(2).toStdString());
    if (!x || !y || !life::wholePlane.contains(Cell{*x, *y}))
        return fail(Words::tr("The plane ends at 2^62 each way."));
    return Cell{*x, *y};
}

QString twoSentences(const QString& first, const QString& second)
{
    return second.isEmpty() ? first : first + ' ' + second;
}

QString kindName(PatternKind kind)
{
    switch (kind) {
    case PatternKind::StillLife: return Words::tr("Still life");
    case PatternKind::Oscillator: return Words::tr("Oscillator");
    case PatternKind::Spaceship: return Words::tr("Spaceship");
    case PatternKind::Gun: return Words::tr("Gun");
    case PatternKind::Puffer: return Words::tr("Puffer");
    case PatternKind::Rake: return Words::tr("Rake");
    case PatternKind::Settles: return Words::tr("It settles");
    case PatternKind::Dies: return Words::tr("It dies out");
    case PatternKind::Unknown: break;
    }
    return Words::tr("Unknown");
}

QString captionOf(const life::LibraryPattern& pattern)
{
    if (pattern.lifespan > 0)
        return Words::tr("Methuselah, %1 generations").arg(withSeparators(pattern.lifespan));
    if (pattern.period > 1)
        return Words::tr("%1, period %2").arg(kindName(pattern.kind)).arg(pattern.period);
    return kindName(pattern.kind);
}

QString headlineOf(const life::Identity& identity)
{
    return identity.name.isEmpty() ? kindName(identity.kind) : capitalised(identity.name);
}

QString detailsOf(const life::Identity& identity, std::int64_t generation)
{
    QStringList lines;
    const QString end = withSeparators(generation + std::min(identity.lifespan, life::farthest - generation));
    if (identity.kind == PatternKind::Unknown)
        lines << asSentence(identity.limit);
    else if (identity.kind == PatternKind::Dies)
        lines << Words::tr("Nothing is left at generation %1").arg(end);
    else if (identity.kind == PatternKind::Settles)
        lines << (identity.lifespan == 0 ? Words::tr("Already settled")
                                         : Words::tr("Settled from generation %1 on").arg(end));
    else if (!identity.name.isEmpty())
        lines << kindName(identity.kind);
    if (identity.period > 1)
        lines << (identity.kind == PatternKind::Settles ? Words::tr("What is left has period %1")
                                                        : Words::tr("Period %1"))
                     .arg(withSeparators(identity.period));
    if (identity.shift != Cell{}) {
        const QStringList ways{Words::tr("up and left"),   Words::tr("up"),   Words::tr("up and right"),
                               Words::tr("left"),          QString(),         Words::tr("right"),
                               Words::tr("down and left"), Words::tr("down"), Words::tr("down and right")};
        const Cell way = signs(identity.shift);
        lines << Words::tr("Speed %1, %2")
                     .arg(life::speedText(identity.shift, identity.period), ways[3 * way.y + way.x + 4]);
    }
    if (!identity.measures)
        return lines.join('\n');
    const auto& [heat, mod, volatility, size] = *identity.measures;
    lines << Words::tr("Bounding box %1 × %2").arg(withSeparators(size.x), withSeparators(size.y));
    if (mod > 0 && mod < identity.period)
        lines << Words::tr("Mod %1 (then it is turned or mirrored)").arg(withSeparators(mod));
    if (heat > 0)
        lines << Words::tr("Heat %1 (changes a generation)").arg(QLocale().toString(heat, 'g', 4));
    if (volatility > 0)
        lines << Words::tr("Volatility %1 (the share of cells that change)")
                     .arg(QLocale().toString(*volatility, 'f', 2));
    return lines.join('\n');
}

QString capitalised(QString text)
{
    return text.replace(0, 1, text.left(1).toUpper());
}

QString asSentence(const QString& cause)
{
    return capitalised(cause) + '.';
}

} // namespace gridcade::app
