#include "core/life/formats/rle_header.h"

#include "core/base/text.h"
#include "core/life/formats/leading_rule.h"
#include "core/life/formats/text_lines.h"

#include <QRegularExpression>

namespace gridcade::life {
namespace {

/// This is longer than any header without its rule, and short enough that matching a line costs little.
constexpr std::size_t longestHeader = 400;

/// Decodes the text as Latin-1, so that offsets stay those of the bytes. It also blanks the no-break spaces
/// that web pages use.
QString searchable(std::string_view text, std::size_t most = longestHeader)
{
    text = text.substr(0, most);
    return QString::fromLatin1(text.data(), std::ssize(text)).replace("\u00C2\u00A0", "  ");
}

QRegularExpressionMatch matchAt(const QRegularExpression& pattern, const QString& text, qsizetype at)
{
    return pattern.match(text, at, QRegularExpression::NormalMatch,
                         QRegularExpression::AnchorAtOffsetMatchOption);
}

/// Steps through the fields of a header, and keeps those that mean something to us.
class FieldReader {
public:
    FieldReader(std::string_view text, const RuleShelf& shelf)
        : m_text(searchable(text, longestHeader + longestRule)), m_shelf(shelf)
    {
    }

    Result<RleHeader> read()
    {
        while (true) {
            const Result<bool> found = readField();
            if (!found)
                return fail(found.error());
            if (!*found)
                break;
        }
        static const QRegularExpression punctuation(R"([ \t,;]*+(?:\.(?=[ \t]*\n))?)");
        m_header.length = matchAt(punctuation, m_text, m_at).capturedEnd();
        return m_header;
    }

private:
    /// Returns false at the end of the header.
    Result<bool> readField()
    {
        static const QRegularExpression size(R"([\s,;]*+([xy])\s*[=:]\s*(-?\d++))",
                                             QRegularExpression::CaseInsensitiveOption);
        static const QRegularExpression ruleKey(R"([\s,;]*+rule(?:s|set|string)?(?:\s*[=:]\s*|[ \t]+))",
                                                QRegularExpression::CaseInsensitiveOption);
        static const QRegularExpression otherKey(R"([\s,;]*+[a-z]\w*+[ \t]*=[ \t]*)",
                                                 QRegularExpression::CaseInsensitiveOption);
        static const QRegularExpression otherValue(R"([^\s,;]*+(?:,-?\d++)?)");
        if (const auto match = matchAt(size, m_text, m_at); match.hasMatch()) {
            const bool isWidth = match.captured(1).toLower() == "x";
            std::int64_t& side = isWidth ? m_header.size.x : m_header.size.y;
            side = match.captured(2).toLongLong();
            m_at = match.capturedEnd();
            return true;
        }
        if (const auto match = matchAt(ruleKey, m_text, m_at); match.hasMatch()) {
            m_at = match.capturedEnd();
            return readRule(match.captured().section('=', -1).contains('\n'));
        }
        if (const auto match = matchAt(otherKey, m_text, m_at); match.hasMatch()) {
            m_at = match.capturedEnd();
            const bool tookRule = takeClearRule();
            if (!tookRule)
                m_at = matchAt(otherValue, m_text, m_at).capturedEnd();
            return true;
        }
        return readWithoutKey();
    }

    Result<bool> readRule(bool isOnNextLine)
    {
        const std::string words = valueAt(m_at);
        // A header that ends in "rule =" names none, and this is the body.
        const std::string_view first = std::string_view{words}.substr(0, words.find(' '));
        if (words.empty() || (isOnNextLine && first.find_first_of("$!#") != nowhere))
            return !isOnNextLine;
        LeadingRule leading = leadingRule(words);
        const std::string_view name = withoutPunctuation(first);
        if (!leading.rule || m_shelf.carries(name.substr(0, name.find(':'))))
            leading = {parseRule(name, m_shelf), first.size()};
        else if (leading.rule->file)
            leading.rule = parseRule(leading.rule->text().toStdString(), m_shelf);
        if (!leading.rule)
            return fail(leading.rule.error());
        // A second rule in a later line only gets a warning, as a rule in a comment does.
        const bool isOnLaterLine = m_text.left(m_at).contains('\n');
        if (m_header.rule && !isOnLaterLine && m_header.rule != *leading.rule)
            return fail(Text::tr("the header gives two rules, %1 and %2")
                            .arg(m_header.rule->text(), leading.rule->text()));
        if (!m_header.rule)
            m_header.rule = *leading.rule;
        m_at += static_cast<qsizetype>(leading.length);
        return true;
    }

    /// Reads a rule that lacks its key, or a remark in brackets.
    bool readWithoutKey()
    {
        static const QRegularExpression gap(R"([ \t,;]*+)");
        static const QRegularExpression remark(R"(\([^)\n]*+\))");
        m_at = matchAt(gap, m_text, m_at).capturedEnd();
        const bool tookRule = takeClearRule();
        if (tookRule)
            return true;
        const auto match = matchAt(remark, m_text, m_at);
        if (!match.hasMatch())
            return false;
        m_at = match.capturedEnd();
        return true;
    }

    bool takeClearRule()
    {
        const LeadingRule leading = leadingRule(valueAt(m_at));
        if (m_header.rule || !leading.isClear)
            return false;
        m_header.rule = *leading.rule;
        m_at += static_cast<qsizetype>(leading.length);
        return true;
    }

    /// Returns the text up to the next field or the end of the line. A rule may have commas of its own.
    std::string valueAt(qsizetype at) const
    {
        static const QRegularExpression end(R"([\n;]|[, ] *+[a-z]\w*+ *=|[, ] *+[xy] *:|$)",
                                            QRegularExpression::CaseInsensitiveOption);
        return m_text.mid(at, end.match(m_text, at).capturedStart() - at).toLatin1().toStdString();
    }

    QString m_text;
    const RuleShelf& m_shelf;
    qsizetype m_at = 0;
    RleHeader m_header;
};

} // namespace

std::optional<std::size_t> findRleHeader(std::string_view text)
{
    // Sentences have numbers too, so the unusual forms count only if they are the whole line so far.
    static const QRegularExpression unusual(
        R"(^\s*+(?:rules?\s*[=:][^=\n]{1,150}?[ ,;])? *+([xy])\s*[=:]\s*-?\d++[\s,;]*+)"
        R"((?:[a-z]++\s*[=:][^=\n]{1,150}?[\s,;]\s*+)?(?!\1)[xy]\s*[=:]\s*-?\d)",
        QRegularExpression::CaseInsensitiveOption);
    static const QRegularExpression usual(R"(x\s*=\s*-?\d++[\s,;]*+y\s*=\s*-?\d)",
                                          QRegularExpression::CaseInsensitiveOption);
    text = text.substr(0, longestHeader);
    const std::string_view line = trimmed(text.substr(0, text.find('\n')));
    if (line.starts_with('#') || line.starts_with('!') ||
        (line.find('=') == nowhere && line.find(':') == nowhere))
        return std::nullopt;
    const QString start = searchable(text);
    if (unusual.match(start).hasMatch())
        return 0;
    const auto match = usual.match(start);
    if (!match.hasMatch() || start.left(match.capturedStart()).contains('\n'))
        return std::nullopt;
    return match.capturedStart();
}

Result<RleHeader> readRleHeader(std::string_view text, std::size_t start, const RuleShelf& shelf)
{
    auto header = FieldReader(text.substr(start), shelf).read();
    if (header)
        header->length += start;
    return header;
}

} // namespace gridcade::life
