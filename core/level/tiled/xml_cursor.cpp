#include "core/level/tiled/xml_cursor.h"

#include "core/base/text.h"
#include "core/level/tiled/map_model.h"

#include <cmath>

namespace gridcade::tiled {
namespace {

constexpr int deepestXml = 64;

} // namespace

XmlCursor::XmlCursor(std::string_view utf8, Allowance& allowance)
    : m_xml(toQString(trimmed(utf8))), m_allowance(allowance),
      m_skippedLines(std::ranges::count(utf8.substr(0, utf8.find('<')), '\n'))
{
    m_xml.setNamespaceProcessing(false);
    while (!m_xml.atEnd() && !m_xml.isStartElement())
        advance();
}

void XmlCursor::advance()
{
    m_xml.readNext();
    if (m_xml.isStartElement())
        ++m_depth;
    else if (m_xml.isEndElement())
        --m_depth;
    if (m_depth > deepestXml)
        refuse(Text::tr("the elements pass the limit of %1 levels").arg(deepestXml));
    // Early versions of Tiled name a DTD, which is harmless, but entities could stand for any amount of text.
    if (m_xml.isDTD() && !m_xml.entityDeclarations().isEmpty())
        refuse(Text::tr("XML entities are not supported; save the file again in Tiled"));
}

bool XmlCursor::is(const char* name) const
{
    return m_xml.isStartElement() && m_xml.qualifiedName() == QLatin1String(name);
}

QString XmlCursor::readChildren(const std::function<void()>& visit)
{
    const int depth = m_depth;
    QString content;
    while (!m_xml.atEnd() && m_depth >= depth) {
        advance();
        if (m_xml.isCharacters() && m_depth == depth)
            content += m_xml.text();
        else if (m_xml.isStartElement() && m_depth == depth + 1 && visit)
            visit();
    }
    return content;
}

bool XmlCursor::has(const char* attribute) const
{
    return m_xml.attributes().hasAttribute(QLatin1String(attribute));
}

QString XmlCursor::text(const char* attribute) const
{
    return m_xml.attributes().value(QLatin1String(attribute)).toString();
}

std::int64_t XmlCursor::integer(const char* attribute, std::int64_t least, std::int64_t most,
                                std::int64_t fallback)
{
    const QString written = text(attribute);
    if (written.isEmpty())
        return fallback;
    bool isNumber = false;
    const double value = written.toDouble(&isNumber);
    if (isNumber && value == std::floor(value) && value >= static_cast<double>(least) &&
        value <= static_cast<double>(most))
        return static_cast<std::int64_t>(value);
    refuse(Text::tr("%1 must hold a whole number from %2 to %3, not %4")
               .arg(quoted(attribute))
               .arg(least)
               .arg(most)
               .arg(quoted(written)));
    return fallback;
}

int XmlCursor::side(const char* attribute, int most)
{
    if (text(attribute).isEmpty())
        refuse(Text::tr("the attribute %1 is missing").arg(quoted(attribute)));
    return static_cast<int>(integer(attribute, 1, most, 1));
}

std::optional<double> XmlCursor::number(const char* attribute)
{
    const QString written = text(attribute);
    return written.isEmpty() ? std::nullopt : std::optional(numberFrom(written));
}

double XmlCursor::numberFrom(QStringView text)
{
    bool isNumber = false;
    const double value = text.toDouble(&isNumber);
    if (isNumber && std::abs(value) <= furthestPixel)
        return value;
    refuse(Text::tr("%1 is not a number of pixels").arg(quoted(text.toString())));
    return 0;
}

void XmlCursor::take(Allowance::Of what, std::int64_t amount)
{
    if (const auto taken = m_allowance.take(what, amount); !taken)
        refuse(taken.error().cause);
}

void XmlCursor::refuse(const QString& cause)
{
    if (!hasFailed())
        m_xml.raiseError(cause);
}

Error XmlCursor::error() const
{
    QString cause = m_xml.errorString();
    if (m_xml.error() == QXmlStreamReader::PrematureEndOfDocumentError)
        cause = Text::tr("the file is cut short");
    else if (m_xml.error() != QXmlStreamReader::CustomError)
        cause = Text::tr("not valid XML: %1").arg(cause.endsWith('.') ? cause.chopped(1) : cause);
    return {cause, m_skippedLines + m_xml.lineNumber()};
}

} // namespace gridcade::tiled
