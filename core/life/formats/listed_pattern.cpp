#include "core/life/formats/listed_pattern.h"

#include "core/base/text.h"

namespace gridcade::life {

Result<void> ListedPattern::addRun(Cell start, std::int64_t length)
{
    if (!wholePlane.contains(start) || length - 1 > farthest - std::max<std::int64_t>(start.x, 0))
        return fail(tooFarFromOrigin());
    if (!m_builder.addRun(start, length))
        return fail(tooLargeForMemory());
    return {};
}

Result<void> ListedPattern::addRow(Cell start, std::string_view row)
{
    for (std::size_t first = row.find_first_not_of('.'); first < row.size();) {
        const std::size_t end = std::min(row.find('.', first), row.size());
        const Cell offset{static_cast<std::int64_t>(first), 0};
        if (auto added = addRun(start + offset, static_cast<std::int64_t>(end - first)); !added)
            return added;
        first = row.find_first_not_of('.', end);
    }
    return {};
}

void ListedPattern::addComment(std::string_view words)
{
    const QString text = toQString(trimmed(words));
    if (text.startsWith("Name:") && m_credits.title.isEmpty())
        m_credits.title = text.section(':', 1).trimmed();
    else if (text.startsWith("Author:") && m_credits.author.isEmpty())
        m_credits.author = text.section(':', 1).trimmed();
    else
        m_comments << text;
}

Result<PatternFile> ListedPattern::finish(const Rule& rule)
{
    m_credits.description = m_comments.join('\n').trimmed();
    return m_builder.build().map([&](const Cells& cells) { return PatternFile{{cells, rule}, m_credits}; });
}

} // namespace gridcade::life
