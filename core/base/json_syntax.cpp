#include "core/base/json_syntax.h"

#include "core/base/text.h"

#include <QRegularExpression>
#include <charconv>
#include <cmath>

namespace gridcade {
namespace {

constexpr std::size_t nowhere = std::string_view::npos;

bool isCurlyQuote(QChar character)
{
    return QStringView(u"“”„‟«»″＂").contains(character);
}

bool isSingleQuote(QChar character)
{
    return QStringView(u"'`‘’‚´").contains(character);
}

/// Returns the number in an escape such as \u00E9 at the start of the text.
std::optional<unsigned> escapedCode(std::string_view text)
{
    constexpr std::size_t length = 6;
    if (!text.starts_with("\\u") || text.size() < length)
        return std::nullopt;
    unsigned code = 0;
    const char* end = std::from_chars(text.data() + 2, text.data() + length, code, 16).ptr;
    return end == text.data() + length ? std::optional(code) : std::nullopt;
}

bool isNumber(std::string_view word)
{
    static const QRegularExpression number(R"(^-?(?:0|[1-9]\d*+)(?:\.\d++)?(?:[eE][-+]?\d++)?$)");
    // Nearly all numbers are plain digits, and a map has millions, so those skip the regular expression.
    if (std::ranges::all_of(word, isDigit))
        return word.size() == 1 || word.front() != '0';
    return number.match(toQString(word)).hasMatch();
}

/// Walks the grammar without building anything. Each step returns the fault that it meets.
class SyntaxChecker {
public:
    explicit SyntaxChecker(std::string_view text) : m_text(text) {}

    Result<void> check()
    {
        Result<void> result = skipSpace();
        while (result && m_at < m_text.size()) {
            result = step();
            if (result)
                result = skipSpace();
        }
        if (!result || (m_open.empty() && m_wanted == Wanted::Separator))
            return result;
        if (m_open.empty())
            return faultAt(0, Text::tr("there is nothing in it but blanks and comments"));
        const std::size_t last = m_text.find_last_not_of(" \t\r\n");
        return faultAt(last,
                       Text::tr("it ends before the %1 of line %2 is closed; it is cut short, or lacks a %3")
                           .arg(QChar(m_text[m_open.back()]))
                           .arg(lineOfBracket())
                           .arg(QChar(closer())));
    }

private:
    enum class Wanted : std::uint8_t { Value, Key, Colon, Separator };

    tl::unexpected<Error> faultAt(std::size_t offset, const QString& cause) const
    {
        return fail(errorAt(m_text, offset, cause));
    }

    QChar characterAt(std::size_t offset) const { return toQString(m_text.substr(offset, 4)).front(); }
    bool isInList() const { return !m_open.empty() && m_text[m_open.back()] == '['; }
    char closer() const { return isInList() ? ']' : '}'; }
    qint64 lineOfBracket() const { return errorAt(m_text, m_open.back(), {}).line; }

    /// Returns the text up to the next blank or punctuation, and at least one byte.
    std::string_view word() const
    {
        return m_text.substr(m_at, m_text.find_first_of(" \t\r\n,:;=[]{}\"/", m_at + 1) - m_at);
    }

    Result<void> skipSpace()
    {
        while (m_at < m_text.size()) {
            const std::string_view rest = m_text.substr(m_at);
            if (isBlank(rest.front()) || rest.front() == '\r') {
                ++m_at;
            } else if (rest.starts_with("//")) {
                m_at += std::min(rest.find_first_of("\r\n"), rest.size());
            } else if (rest.starts_with("/*")) {
                const std::size_t end = rest.find("*/", 2);
                if (end == nowhere)
                    return faultAt(m_at, Text::tr("this comment is never closed with */"));
                m_at += end + 2;
            } else {
                break;
            }
        }
        return {};
    }

    Result<void> step()
    {
        const char mark = m_text[m_at];
        if (m_open.empty() && m_wanted == Wanted::Separator)
            return faultAt(m_at, Text::tr("%1 comes after the end; take it out, or look for a closing "
                                          "bracket too many before it")
                                     .arg(quoted(toQString(word()))));
        const std::size_t start = m_at;
        Result<void> result;
        if (mark == ']' || mark == '}')
            result = close();
        else if (m_wanted == Wanted::Separator)
            result = readComma();
        else if (m_wanted == Wanted::Colon)
            result = readColon();
        else if (m_wanted == Wanted::Key)
            result = readKey();
        else
            result = readValue();
        m_previous = start;
        m_previousEnd = m_at;
        return result;
    }

    Result<void> close()
    {
        const QChar mark = m_text[m_at];
        if (m_open.empty())
            return faultAt(m_at, Text::tr("this %1 closes nothing").arg(mark));
        if (m_wanted == Wanted::Colon)
            return unexpected(Text::tr("the key before this %1 has no colon and no value").arg(mark));
        if (m_text[m_previous] == ':')
            return faultAt(m_at, Text::tr("a value is missing after the colon"));
        if (mark != closer())
            return faultAt(m_at, Text::tr("the %1 of line %2 must be closed with %3 before this %4")
                                     .arg(QChar(m_text[m_open.back()]))
                                     .arg(lineOfBracket())
                                     .arg(QChar(closer()), mark));
        if (m_text[m_previous] == ',')
            return faultAt(
                m_previous,
                Text::tr("no comma may follow the last item; take out the comma before the %1").arg(mark));
        m_open.pop_back();
        return advance(1, Wanted::Separator);
    }

    Result<void> readComma()
    {
        const char mark = m_text[m_at];
        if (mark == ',')
            return advance(1, isInList() ? Wanted::Value : Wanted::Key);
        if (mark == ';')
            return faultAt(m_at, Text::tr("items are separated by a comma, not by a semicolon"));
        if (mark == ':' && isInList())
            return faultAt(m_at, Text::tr("a key cannot stand in the list that opens in line %1; close the "
                                          "list with ], or put its keys inside { }")
                                     .arg(lineOfBracket()));
        if (m_text[m_previous] == '"' && m_previousEnd == m_at && mark != '"')
            return unexpected(Text::tr(R"(the text in quotes ends just before this; close it earlier if a )"
                                       R"(quote is missing, or write a quote inside it as \")"));
        return unexpected(Text::tr("a comma is missing before this"));
    }

    Result<void> readColon()
    {
        if (m_text[m_at] == ':')
            return advance(1, Wanted::Value);
        if (m_text[m_at] == '=')
            return faultAt(m_at, Text::tr("a key is followed by a colon, not by ="));
        const QString key = toQString(m_text.substr(m_previous + 1, m_previousEnd - m_previous - 2));
        return unexpected(Text::tr("a colon is missing after the key %1").arg(quoted(key)));
    }

    Result<void> readKey()
    {
        const char mark = m_text[m_at];
        if (mark == '"')
            return readText(Wanted::Colon);
        if (mark == ',')
            return faultAt(m_at, Text::tr("this comma has no item before it; take it out"));
        if (isDigit(mark) && m_text[m_previous] == ',' && m_previous + 1 == m_at &&
            isDigit(m_text[m_previous - 1]))
            return faultAt(m_previous, Text::tr("a number has no comma in it; several numbers go in [ ]"));
        if (characterAt(m_at).isLetterOrNumber())
            return faultAt(m_at,
                           Text::tr("the key %1 must stand in double quotes").arg(quoted(toQString(word()))));
        return unexpected(Text::tr("a key in double quotes must come here, or a } to close the { of line %1")
                              .arg(lineOfBracket()));
    }

    Result<void> readValue()
    {
        const char mark = m_text[m_at];
        if (mark == '"')
            return readText(Wanted::Separator);
        if (mark == '[' || mark == '{') {
            m_open.push_back(m_at);
            return advance(1, mark == '[' ? Wanted::Value : Wanted::Key);
        }
        if (mark == ',')
            return faultAt(m_at, Text::tr("a value is missing before this comma"));
        const std::string_view value = word();
        // A word that the end of the text cuts off is let through, so that check() reports the text as cut
        // short.
        const bool isCutOff = m_at + value.size() == m_text.size() && !m_open.empty();
        if (value == "true" || value == "false" || value == "null" || isCutOff)
            return advance(value.size(), Wanted::Separator);
        if (!isNumber(value))
            return unexpected(whyNotAValue(value));
        constexpr std::size_t safeDigits = 300;
        const bool mayOverflow = value.size() > safeDigits || value.find_first_of("eE") != nowhere;
        if (mayOverflow && std::isinf(toQString(value).toDouble()))
            return faultAt(m_at, Text::tr("the number %1 is too large").arg(quoted(toQString(value))));
        return advance(value.size(), Wanted::Separator);
    }

    static QString whyNotAValue(std::string_view word)
    {
        const QString shown = quoted(toQString(word));
        for (const std::string_view known : {"true", "false", "null"}) {
            if (equalIgnoringCase(word, known))
                return Text::tr("write %1 in small letters").arg(shown);
        }
        if (word.find_first_of("0123456789") < 2)
            return Text::tr("%1 is not a number; write one like 12, -3 or 0.5, with no leading zero, plus "
                            "sign or unit")
                .arg(shown);
        return Text::tr("%1 is not a value; a text must stand in double quotes").arg(shown);
    }

    Result<void> readText(Wanted next)
    {
        for (std::size_t at = m_at + 1; at < m_text.size(); ++at) {
            const char mark = m_text[at];
            if (mark == '"')
                return advance(at + 1 - m_at, next);
            if (mark == '\n' || mark == '\r')
                return faultOrCurlyQuote(m_at, at, at,
                                         Text::tr(R"(the line ends inside a text in quotes; add the )"
                                                  R"(closing quote, or write the line break as \n)"));
            if (static_cast<unsigned char>(mark) < ' ')
                return faultAt(at, Text::tr(R"(a text in quotes cannot hold a tab or another control )"
                                            R"(character; write a tab as \t)"));
            if (mark == '\\' && at + 1 < m_text.size()) {
                const auto length = lengthOfEscape(at);
                if (!length)
                    return fail(length.error());
                at += *length - 1;
            }
        }
        return faultOrCurlyQuote(
            m_at, m_text.size(), m_at,
            Text::tr(
                "it ends inside the text in quotes that starts here; it is cut short, or lacks a quote"));
    }

    Result<std::size_t> lengthOfEscape(std::size_t at) const
    {
        if (std::string_view(R"("\/bfnrt)").find(m_text[at + 1]) != nowhere)
            return 2;
        const auto code = escapedCode(m_text.substr(at));
        if (!code && m_text[at + 1] == 'u')
            return faultAt(at, Text::tr(R"(\u must be followed by four hexadecimal digits; write a )"
                                        R"(backslash itself as \\)"));
        if (!code)
            return faultAt(at, Text::tr(R"(a backslash cannot stand before %1; take it out, or write a )"
                                        R"(backslash itself as \\)")
                                   .arg(quoted(characterAt(at + 1))));
        if (!QChar::isSurrogate(*code))
            return 6;
        const auto second = escapedCode(m_text.substr(at + 6));
        if (QChar::isHighSurrogate(*code) && second && QChar::isLowSurrogate(*second))
            return 12;
        return faultAt(at, Text::tr("%1 is only half of a character").arg(toQString(m_text.substr(at, 6))));
    }

    Result<void> advance(std::size_t length, Wanted next)
    {
        m_at += length;
        m_wanted = next;
        return {};
    }

    static QString curlyQuoteCause(QChar quote)
    {
        return Text::tr("%1 is a curly quote; replace the curly quotes with straight ones (\")").arg(quote);
    }

    /// Reports `cause` at `offset`, unless a closing curly quote lies between `from` and `to`. A string that
    /// was closed with one runs on, and so that fault shows only later.
    tl::unexpected<Error> faultOrCurlyQuote(std::size_t from, std::size_t to, std::size_t offset,
                                            const QString& cause) const
    {
        const std::string_view text = m_text.substr(from, to - from);
        const std::size_t closing = text.find("”");
        if (closing != nowhere && text.find("“") > closing)
            return faultAt(from + closing, curlyQuoteCause(u'”'));
        return faultAt(offset, cause);
    }

    /// Reports the character at the cursor. Some characters are wrong wherever they stand, and naming them
    /// says more than the given cause.
    tl::unexpected<Error> unexpected(const QString& cause) const
    {
        const QChar found = characterAt(m_at);
        if (isCurlyQuote(found))
            return faultAt(m_at, curlyQuoteCause(found));
        if (isSingleQuote(found))
            return faultAt(m_at, Text::tr("keys and texts stand in double quotes, not in single quotes"));
        if (found == '#')
            return faultAt(m_at, Text::tr("a comment starts with //, not with #"));
        if (found.isSpace() || found.category() == QChar::Other_Format ||
            found.category() == QChar::Other_Control)
            return faultAt(m_at,
                           Text::tr("there is an invisible character here (U+%1); take it out")
                               .arg(QString::number(found.unicode(), 16).toUpper().rightJustified(4, '0')));
        return faultOrCurlyQuote(m_previous, m_previousEnd, m_at, cause);
    }

    std::string_view m_text;
    std::size_t m_at = 0;
    Wanted m_wanted = Wanted::Value;
    /// Where the token before this one starts and ends.
    std::size_t m_previous = 0;
    std::size_t m_previousEnd = 0;
    /// The offsets of the brackets that are not yet closed.
    std::vector<std::size_t> m_open;
};

} // namespace

std::optional<Error> findSyntaxFault(std::string_view text)
{
    const Result<void> checked = SyntaxChecker(text).check();
    return checked ? std::nullopt : std::optional(checked.error());
}

} // namespace gridcade
