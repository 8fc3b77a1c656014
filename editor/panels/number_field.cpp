#include "editor/panels/number_field.h"

#include <QRegularExpression>

namespace gridcade::editor {
namespace {

/// Gives the text ASCII digits and signs, and takes out blanks and apostrophes, which can only group digits.
QString plainDigits(QString text, const QLocale& locale)
{
    text.replace(locale.negativeSign(), "-");
    QString plain;
    for (const QChar character : std::as_const(text)) {
        const bool isPointOrComma = character == '.' || character == ',';
        const bool onlyGroups =
            character.isSpace() || character == '\'' || character == locale.groupSeparator();
        if (character.isDigit())
            plain += QString::number(character.digitValue());
        else if (!isPointOrComma && character == locale.decimalPoint())
            plain += '.';
        else if (isPointOrComma || !onlyGroups)
            plain += character;
    }
    return plain;
}

} // namespace

Result<double> readTypedNumber(const QString& text, int decimals, const QLocale& locale)
{
    // Groups of two digits are India's.
    static const QRegularExpression form(
        R"(^(?<sign>[-+]?))"
        R"((?<whole>\d*|[1-9]\d{0,2}(?<group>[.,])(?:\d{2,3}\k<group>)*\d{3}))"
        R"((?:(?<mark>[.,])(?<fraction>\d{0,2}))?$)");
    const QRegularExpressionMatch match = form.match(plainDigits(text, locale));
    const QString group = match.captured("group");
    const QString mark = match.captured("mark");
    const QString fraction = match.captured("fraction");
    const QString whole = match.captured("whole");
    const bool hasDigits = !whole.isEmpty() || !fraction.isEmpty();
    const bool usesOneMarkForBoth = !group.isEmpty() && group == mark;
    if (!hasDigits || usesOneMarkForBoth || (decimals == 0 && fraction.toInt() != 0)) {
        const QString wanted = decimals == 0 ? NumberField::tr("%1 is not a whole number")
                                             : NumberField::tr("%1 is not a number with up to two decimals");
        return fail(wanted.arg(quoted(text)));
    }

    const QString digits = group.isEmpty() ? whole : QString(whole).remove(group);
    const bool hasLoneMark = mark.isEmpty() && whole.size() == digits.size() + 1;
    if (hasLoneMark && group != locale.groupSeparator())
        return fail(NumberField::tr("%1 can be read in two ways; if you mean %2, type that")
                        .arg(quoted(text), digits));
    return (match.captured("sign") + '0' + digits + '.' + fraction + '0').toDouble();
}

Result<double> NumberField::read(const QString& text) const
{
    const QString typed = QString(text).remove(prefix()).remove(suffix().trimmed()).trimmed();
    if (!specialValueText().isEmpty() && typed.compare(specialValueText(), Qt::CaseInsensitive) == 0)
        return minimum();
    auto number = readTypedNumber(typed, decimals(), locale());
    if (number && (*number < minimum() || *number > maximum()))
        return fail(tr("%1 is not between %2 and %3")
                        .arg(quoted(typed), textFromValue(minimum()), textFromValue(maximum())));
    return number;
}

/// No key is turned away, since leaving one character out of a number makes another number.
QValidator::State NumberField::validate(QString& text, int& /*position*/) const
{
    return read(text) ? QValidator::Acceptable : QValidator::Intermediate;
}

double NumberField::valueFromText(const QString& text) const
{
    return read(text).value_or(value());
}

/// Qt calls this when editing ends on a text that is not acceptable.
void NumberField::fixup(QString& text) const
{
    if (const auto number = read(text); !number)
        Q_EMIT refused(number.error().cause);
}

} // namespace gridcade::editor
