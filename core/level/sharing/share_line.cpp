#include "core/level/sharing/share_line.h"

#include "core/base/deflate.h"
#include "core/base/text.h"

#include <QRegularExpression>
#include <QtEndian>

namespace gridcade {
namespace {

constexpr std::string_view digits = "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz";
/// Eight bytes make a word, which takes eleven digits in base 62.
constexpr qsizetype wordBytes = 8;
constexpr qsizetype wordDigits = 11;
/// How far into a text a line may begin.
constexpr std::size_t searchedBytes = 1 << 16;

void appendWord(QByteArray& line, std::uint64_t word)
{
    for (qsizetype place = 0; place < wordDigits; ++place, word /= digits.size())
        line += digits[word % digits.size()];
}

std::uint64_t wordAt(QByteArrayView text, qsizetype index)
{
    std::uint64_t word = 0;
    for (qsizetype place = wordDigits - 1; place >= 0; --place)
        word = word * digits.size() + digits.find(text[index * wordDigits + place]);
    return word;
}

QByteArray lettersAndDigits(std::string_view text)
{
    QByteArray kept;
    for (std::size_t index = 0; index < text.size(); ++index) {
        const char character = text[index];
        // A chat's exported or raw text has this for the mark of a quotation.
        if (character == '&' && text.substr(index).starts_with("&gt;"))
            index += 3;
        else if (isDigit(character) || (toLower(character) >= 'a' && toLower(character) <= 'z'))
            kept += character;
    }
    return kept;
}

QRegularExpressionMatchIterator markersIn(std::string_view text)
{
    static const QRegularExpression marker(R"(gridcadev(\d{1,4})x)",
                                           QRegularExpression::CaseInsensitiveOption);
    return marker.globalMatch(QString::fromLatin1(lettersAndDigits(text.substr(0, searchedBytes))));
}

/// The first word holds the length and the checksum of the packed bytes, which follow.
Result<QByteArray> packedBytes(QByteArrayView text, const QString& whenDamaged)
{
    const auto refuse = [&](const QString& how) {
        if (!whenDamaged.isEmpty())
            return fail(whenDamaged);
        return fail(
            Text::tr("the shared line is %1; copy all of it again, or ask for the level as a file").arg(how));
    };
    if (text.size() < wordDigits)
        return refuse(Text::tr("cut short"));
    const std::uint64_t header = wordAt(text, 0);
    const auto size = static_cast<qsizetype>(header >> 32);
    const qsizetype words = (size + wordBytes - 1) / wordBytes;
    if (size > largestSharedLevel)
        return refuse(Text::tr("damaged"));
    if (text.size() < (words + 1) * wordDigits)
        return refuse(Text::tr("cut short"));
    QByteArray packed(words * wordBytes, '\0');
    for (qsizetype word = 0; word < words; ++word)
        qToLittleEndian(wordAt(text, word + 1), packed.data() + word * wordBytes);
    packed.truncate(size);
    if (checksumOf(packed) != static_cast<std::uint32_t>(header))
        return refuse(Text::tr("damaged"));
    return packed;
}

} // namespace

Result<QByteArray> toShareLine(const QByteArray& json)
{
    if (json.size() > largestSharedLevel)
        return fail(Text::tr("the level passes the limit of %1 MB for a line or a picture; send it as a file")
                        .arg(largestSharedLevel >> 20));
    QByteArray packed = deflated(json);
    QByteArray line = "gridcade-v" + QByteArray::number(shareLineVersion) + 'x';
    appendWord(line, static_cast<std::uint64_t>(packed.size()) << 32 | checksumOf(packed));
    packed.append(-packed.size() & (wordBytes - 1), '\0');
    for (qsizetype offset = 0; offset < packed.size(); offset += wordBytes)
        appendWord(line, qFromLittleEndian<std::uint64_t>(packed.constData() + offset));
    return line;
}

bool holdsShareLine(std::string_view text)
{
    return markersIn(text).hasNext();
}

Result<QByteArray> fromShareLine(std::string_view text, const QString& whenDamaged)
{
    // A reply often quotes the first few words of a line before the whole one.
    constexpr int mostTries = 8;
    const QByteArray kept = lettersAndDigits(text);
    Result<QByteArray> packed =
        fail(whenDamaged.isEmpty() ? Text::tr("the text holds no shared level") : whenDamaged);
    auto markers = markersIn(text);
    for (int tries = 0; !packed && markers.hasNext() && tries < mostTries; ++tries) {
        const QRegularExpressionMatch marker = markers.next();
        if (const int version = marker.captured(1).toInt(); version > shareLineVersion)
            packed =
                fail(Text::tr("this line was made by a newer Gridcade (version %1; this one reads up to %2)")
                         .arg(version)
                         .arg(shareLineVersion));
        else
            packed = packedBytes(QByteArrayView(kept).sliced(marker.capturedEnd()), whenDamaged);
    }
    return packed.and_then([](const QByteArray& bytes) { return inflated(bytes, largestSharedLevel); });
}

} // namespace gridcade
