#pragma once

#include "core/base/text.h"

#include <algorithm>

namespace gridcade::life {

constexpr std::size_t nowhere = std::string_view::npos;
constexpr std::string_view decimalDigits = "0123456789";

/// Steps through the lines of a text, each without the blanks round it.
class TextLines {
public:
    explicit TextLines(std::string_view text) : m_text(text) {}

    /// Moves to the next line. Returns false after the last one.
    bool next()
    {
        m_start = m_end;
        if (m_end == m_text.size())
            return false;
        m_end = std::min(m_text.find('\n', m_start), m_text.size() - 1) + 1;
        m_line = trimmed(m_text.substr(m_start, m_end - m_start));
        ++m_number;
        return true;
    }

    /// Returns the next line without moving to it. The result is empty after the last line.
    std::string_view peek() const
    {
        TextLines ahead = *this;
        const bool hasNext = ahead.next();
        return hasNext ? ahead.line() : std::string_view();
    }

    std::string_view line() const { return m_line; }
    /// Line numbers count from 1.
    qint64 number() const { return m_number; }
    std::size_t countRest() const { return std::ranges::count(m_text.substr(m_end), '\n'); }

    /// Returns the whole text.
    std::string_view text() const { return m_text; }
    /// Returns where this line starts in the text, blanks included. After the last line it is the text's
    /// size.
    std::size_t start() const { return m_start; }
    /// Returns where this line ends, before the blanks that follow it.
    std::size_t endOfLine() const { return m_line.data() + m_line.size() - m_text.data(); }
    /// Returns the number of blanks before a line that is not empty.
    std::size_t indent() const { return m_line.data() - m_text.data() - m_start; }

    /// Returns what follows the tag, if the line starts with it as a whole word.
    std::optional<std::string_view> after(std::string_view tag) const
    {
        const bool matches = equalIgnoringCase(m_line.substr(0, tag.size()), tag) &&
                             (m_line.size() == tag.size() || isBlank(m_line[tag.size()]));
        return matches ? std::optional(trimmed(m_line.substr(tag.size()))) : std::nullopt;
    }

private:
    std::string_view m_text;
    std::string_view m_line;
    std::size_t m_start = 0;
    std::size_t m_end = 0;
    qint64 m_number = 0;
};

/// Returns a warning that names its line as an error would.
inline QString inLine(qint64 number, const QString& cause)
{
    return Error{.cause = cause, .line = number}.message();
}

} // namespace gridcade::life
