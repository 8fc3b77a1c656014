#include "core/life/formats/stray_lines.h"

#include "core/life/formats/text_lines.h"

namespace gridcade::life {
namespace {

/// Searches the lines of one side of a pattern.
class StraySearch {
public:
    explicit StraySearch(Likeness (*likeness)(std::string_view)) : m_likeness(likeness) {}

    /// The last faint line counts only if no blank line follows it.
    std::string_view before(std::string_view text) const
    {
        std::string_view touching;
        for (TextLines lines(text); lines.next();) {
            const Likeness likeness = of(lines.line());
            if (likeness == Likeness::Strong)
                return lines.line();
            if (likeness == Likeness::Faint || !isComment(lines.line()))
                touching = likeness == Likeness::Faint ? lines.line() : std::string_view();
        }
        return touching;
    }

    /// The text starts where the pattern ends, which may be within a line.
    std::string_view after(std::string_view text) const
    {
        bool touches = true;
        for (TextLines lines(text); lines.next();) {
            const Likeness likeness = of(lines.line());
            if (likeness == Likeness::Strong || (touches && likeness == Likeness::Faint))
                return lines.line();
            if (lines.number() > 1 && !isComment(lines.line()))
                touches = false;
        }
        return {};
    }

private:
    /// A row that has # for its live cells is not a comment.
    static bool isComment(std::string_view line)
    {
        return line.starts_with('!') ||
               (line.starts_with('#') && (line.size() == 1 || line.find_first_not_of("#.") != nowhere));
    }

    Likeness of(std::string_view line) const
    {
        return line.empty() || isComment(line) ? Likeness::None : m_likeness(line);
    }

    Likeness (*m_likeness)(std::string_view);
};

} // namespace

QString strayLineWarning(qint64 number, std::string_view line)
{
    return inLine(number, Text::tr("%1 looks like a part of the pattern, but was not read")
                              .arg(quoted(toQString(line.substr(0, longestSample)))));
}

void warnOfStrayLines(std::string_view text, std::size_t start, std::size_t end,
                      Likeness (*likeness)(std::string_view), QStringList& warnings)
{
    const StraySearch search(likeness);
    for (const std::string_view stray :
         {search.before(text.substr(0, start)), search.after(text.substr(end))}) {
        if (!stray.empty())
            warnings << strayLineWarning(errorAt(text, stray.data() - text.data(), {}).line, stray);
    }
}

} // namespace gridcade::life
