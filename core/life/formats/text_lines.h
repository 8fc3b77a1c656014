#pragma once

#include "core/base/text.h"

#include <algorithm>

namespace gridcade::life {

/// Steps through the lines of a text, each without the blanks round it.
class TextLines {
public:
    explicit TextLines(std::string_view text) : m_rest(text) {}

    /// False after the last line.
    bool next()
    {
        if (m_rest.empty())
            return false;
        const std::size_t end = std::min(m_rest.find('\n'), m_rest.size() - 1);
        m_line = trimmed(m_rest.substr(0, end + 1));
        m_rest.remove_prefix(end + 1);
        ++m_number;
        return true;
    }

    std::string_view line() const { return m_line; }
    /// From 1.
    qint64 number() const { return m_number; }
    std::size_t countRest() const { return std::ranges::count(m_rest, '\n'); }

    /// What follows the tag, if the line starts with it as a whole word.
    std::optional<std::string_view> after(std::string_view tag) const
    {
        const bool matches = equalIgnoringCase(m_line.substr(0, tag.size()), tag) &&
                             (m_line.size() == tag.size() || isBlank(m_line[tag.size()]));
        return matches ? std::optional(trimmed(m_line.substr(tag.size()))) : std::nullopt;
    }

private:
    std::string_view m_rest;
    std::string_view m_line;
    qint64 m_number = 0;
};

} // namespace gridcade::life
