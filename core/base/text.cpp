#include "core/base/text.h"

#include <QStringDecoder>
#include <algorithm>
#include <charconv>

namespace gridcade {
namespace {

QString fromWindows1252(const QByteArray& bytes)
{
    // The code page differs from Latin-1 only in these 32 places.
    constexpr std::u16string_view high = u"€\u0081‚ƒ„…†‡ˆ‰Š‹Œ\u008DŽ\u008F\u0090‘’“”•–—˜™š›œ\u009DžŸ";
    QString text = QString::fromLatin1(bytes);
    for (QChar& character : text) {
        if (character.unicode() >= 0x80 && character.unicode() < 0xA0)
            character = high[character.unicode() - 0x80];
    }
    return text;
}

QStringConverter::Encoding encodingOf(const QByteArray& bytes)
{
    if (const auto marked = QStringConverter::encodingForData(bytes))
        return *marked;
    // Our formats start with ASCII, so UTF-16 without a mark shows itself by its zero bytes.
    if (bytes.size() >= 4 && bytes[0] != 0 && bytes[1] == 0 && bytes[2] != 0 && bytes[3] == 0)
        return QStringConverter::Utf16LE;
    if (bytes.size() >= 4 && bytes[0] == 0 && bytes[1] != 0 && bytes[2] == 0 && bytes[3] != 0)
        return QStringConverter::Utf16BE;
    return QStringConverter::Utf8;
}

void unifyLineEnds(std::string& text)
{
    std::size_t kept = 0;
    for (std::size_t i = 0; i < text.size(); ++i) {
        if (text[i] != '\r')
            text[kept++] = text[i];
        else if (text[i + 1] != '\n')
            text[kept++] = '\n';
    }
    text.resize(kept);
}

} // namespace

Result<std::string> decodeText(const QByteArray& bytes)
{
    const auto encoding = encodingOf(bytes);
    std::string text;
    if (encoding != QStringConverter::Utf8)
        text = QString(QStringDecoder(encoding).decode(bytes)).toStdString();
    else if (bytes.isValidUtf8())
        text = bytes.toStdString();
    else
        text = fromWindows1252(bytes.startsWith("\xEF\xBB\xBF") ? bytes.mid(3) : bytes).toStdString();

    constexpr std::string_view byteOrderMark = "\xEF\xBB\xBF";
    std::size_t marks = 0;
    while (std::string_view{text}.substr(marks).starts_with(byteOrderMark))
        marks += byteOrderMark.size();
    text.erase(0, marks);
    // Old editors end a file with Ctrl+Z, and some tools pad it with zeros.
    while (text.ends_with('\x1A') || text.ends_with('\0'))
        text.pop_back();
    if (text.find('\r') != std::string::npos)
        unifyLineEnds(text);
    if (const auto zero = text.find('\0'); zero != std::string::npos)
        return fail(errorAt(text, zero, Text::tr("this is not a text file: it holds a zero byte")));
    return text;
}

Error errorAt(std::string_view text, std::size_t offset, const QString& cause)
{
    const std::string_view before = text.substr(0, offset);
    const std::string_view line = before.substr(before.rfind('\n') + 1);
    const auto startsCharacter = [](char byte) { return (byte & 0xC0) != 0x80; };
    return {.cause = cause,
            .line = 1 + std::ranges::count(before, '\n'),
            .column = 1 + std::ranges::count_if(line, startsCharacter)};
}

QString toQString(std::string_view utf8)
{
    return QString::fromUtf8(utf8.data(), static_cast<qsizetype>(utf8.size()));
}

std::string_view trimmed(std::string_view text)
{
    while (!text.empty() && isBlank(text.front()))
        text.remove_prefix(1);
    while (!text.empty() && isBlank(text.back()))
        text.remove_suffix(1);
    return text;
}

bool equalIgnoringCase(std::string_view a, std::string_view b)
{
    return std::ranges::equal(a, b, {}, toLower, toLower);
}

std::optional<std::int64_t> parseInteger(std::string_view text)
{
    text = trimmed(text);
    if (text.size() > 1 && text[0] == '+' && isDigit(text[1]))
        text.remove_prefix(1);
    std::int64_t value = 0;
    const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), value);
    if (error != std::errc{} || end != text.data() + text.size())
        return std::nullopt;
    return value;
}

Result<std::uint64_t> parseSeed(const QString& text)
{
    bool isNumber = false;
    const std::uint64_t seed = text.toULongLong(&isNumber);
    if (!isNumber)
        return fail(Text::tr("a seed is a whole number from 0 to 2^64 - 1, not %1").arg(quoted(text)));
    return seed;
}

} // namespace gridcade
