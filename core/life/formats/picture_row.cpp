#include "core/life/formats/picture_row.h"

#include "core/life/formats/likeness.h"
#include "core/life/formats/text_lines.h"

namespace gridcade::life {
namespace {

constexpr std::string_view pictureMarks = ".*OoX";
/// A small x among other live cells is more probably a typo than a cell.
constexpr std::string_view marksWithSmallX = ".x";

} // namespace

bool isPictureRow(std::string_view line)
{
    return !line.empty() && (line.find_first_not_of(pictureMarks) == std::string_view::npos ||
                             line.find_first_not_of(marksWithSmallX) == std::string_view::npos);
}

std::string_view rowIn(std::string_view line)
{
    if (isPictureRow(line))
        return line;
    if (!isPictureRow(line.substr(0, 1)))
        return {};
    const std::string_view row = line.substr(0, line.find_first_of(" \t"));
    const std::string_view gapAndNote = line.substr(row.size());
    const std::string_view note = trimmed(gapAndNote);
    // Further cells are no note, and "* an item" or "... and so on" is no row.
    if (!isPictureRow(row) || isPictureRow(note.substr(0, note.find_first_of(" \t"))))
        return {};
    const bool isMarked = note.find_first_of("<#!;") == 0 || note.starts_with("//") || note.starts_with("←");
    const bool isSetOff =
        gapAndNote.starts_with("  ") || gapAndNote.starts_with('\t') || note.starts_with('(');
    return isMarked || (isSetOff && row.size() > 1) ? row : std::string_view();
}

QString noteWarning(qint64 number, std::string_view line)
{
    constexpr std::size_t longestShown = 200;
    const std::string_view note = trimmed(line.substr(rowIn(line).size()));
    return inLine(number, Text::tr("the row was read, and the %1 beside it was left out")
                              .arg(quoted(toQString(note.substr(0, longestShown)))));
}

Result<void> refuseDamagedRow(std::string_view line)
{
    const auto isMark = [](char mark) { return pictureMarks.find(mark) != std::string_view::npos; };
    if (2 * std::ranges::count_if(line, isMark) <= std::ssize(line))
        return {};
    const std::size_t stray = line.find_first_not_of(pictureMarks);
    if (stray == std::string_view::npos)
        return fail(Text::tr("this row marks its cells with signs that this format does not use"));
    return fail(
        Text::tr("%1 does not belong in a row, which is made of . for dead cells and O, * or X for live ones")
            .arg(quoted(toQString(line.substr(stray, 4)).left(1))));
}

Result<void> refuseDamagedPicture(std::string_view text)
{
    bool followsRow = false;
    for (TextLines lines(text); lines.next();) {
        const std::string_view line = lines.line();
        const bool isRow = isPictureRow(line);
        const bool precedesRow = isPictureRow(lines.peek());
        if (!isRow && (followsRow || precedesRow) && likenessToRow(line) == Likeness::Strong) {
            if (const auto words = refuseDamagedRow(line); !words)
                return fail(words.error().cause, lines.number());
        }
        followsRow = isRow;
    }
    return {};
}

} // namespace gridcade::life
