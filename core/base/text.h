#pragma once

#include "core/base/error.h"

#include <QByteArray>
#include <optional>
#include <string>
#include <string_view>

namespace gridcade {

/// Converts a text file as people save it (UTF-8, -16 or -32, Windows-1252, any line ends) to UTF-8 with LF.
Result<std::string> decodeText(const QByteArray& bytes);

/// Returns an error placed at the line and column of a byte of `text`.
Error errorAt(std::string_view text, std::size_t offset, const QString& cause);

QString toQString(std::string_view utf8);
std::string_view trimmed(std::string_view text);
bool equalIgnoringCase(std::string_view a, std::string_view b);
/// Reads the whole text, blanks aside, as a number. Returns nothing if it is not one or does not fit.
std::optional<std::int64_t> parseInteger(std::string_view text);
Result<std::uint64_t> parseSeed(const QString& text);

constexpr bool isDigit(char character)
{
    return character >= '0' && character <= '9';
}

constexpr bool isBlank(char character)
{
    return character == ' ' || character == '\t' || character == '\n';
}

constexpr char toLower(char character)
{
    return character >= 'A' && character <= 'Z' ? static_cast<char>(character - 'A' + 'a') : character;
}

} // namespace gridcade
