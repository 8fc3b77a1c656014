#include "core/life/formats/likeness.h"

#include "core/life/formats/text_lines.h"

namespace gridcade::life {
namespace {

std::string_view firstWord(std::string_view line)
{
    line = line.substr(0, longestSample);
    return line.substr(0, line.find_first_of(" \t"));
}

std::size_t countOf(std::string_view text, std::string_view marks)
{
    return std::ranges::count_if(text, [&](char mark) { return marks.find(mark) != nowhere; });
}

bool hasAny(std::string_view text, std::string_view marks)
{
    return text.find_first_of(marks) != nowhere;
}

bool isMadeOf(std::string_view text, std::string_view marks)
{
    return text.find_first_not_of(marks) == nowhere;
}

Likeness faintIf(bool resembles)
{
    return resembles ? Likeness::Faint : Likeness::None;
}

/// Recognises words such as "So..." or "too.", which are mostly made of the marks of a picture.
bool isWordWithDots(std::string_view word)
{
    const std::size_t dots = word.find('.');
    if (dots == nowhere || dots < 2 || word.find_first_not_of('.', dots) != nowhere)
        return false;
    const std::string_view letters = word.substr(0, dots);
    const auto isSmallLetter = [](char mark) { return mark >= 'a' && mark <= 'z'; };
    return std::ranges::all_of(letters.substr(1), isSmallLetter) && countOf(letters, "OoXx") < letters.size();
}

/// Returns whether a row stands among other characters, as in "Glider: .O." or "OOO<-", or has unusual marks.
bool hidesRow(std::string_view line)
{
    constexpr std::string_view marks = ".*OX";
    const std::string_view head = line.substr(0, line.find_first_not_of(marks));
    const std::string_view tail = line.substr(line.find_last_not_of(marks) + 1);
    const bool isTailSetOff =
        tail.size() < line.size() && hasAny(line.substr(line.size() - tail.size() - 1, 1), " \t:");
    const auto isRow = [](std::string_view row) { return row.size() >= 3 && hasAny(row, "*OX"); };
    // Stars at both ends make words bold.
    if (head.starts_with("**") && line.ends_with("**"))
        return false;
    return isRow(head) || (isRow(tail) && isTailSetOff) ||
           (isMadeOf(line, ".*OoX-_,") && hasAny(line, "*OX")) ||
           (isMadeOf(line, ".#@") && hasAny(line, "#@"));
}

} // namespace

Likeness likenessToRow(std::string_view line)
{
    const std::string_view sample = line.substr(0, longestSample);
    const std::string_view word = firstWord(line);
    const bool isAlone = word.size() == sample.size();
    if (isMadeOf(sample, ". \t") || isWordWithDots(word))
        return Likeness::None;
    const bool isSpacedOut = !isAlone && isMadeOf(sample, ".*OoXx0 \t");
    const bool isDisguised = isSpacedOut || hidesRow(sample);
    if (isMadeOf(word, "."))
        return faintIf(isDisguised);

    const std::size_t marks = countOf(word, ".*OoXx0");
    const bool hasCounts = hasAny(word, "O*") && isMadeOf(word, ".*O0123456789");
    const bool isMostlyMarks = hasCounts || 3 * marks >= 2 * word.size();
    const bool hasPlainMark = hasAny(word, ".*OX");
    if (!isAlone)
        return faintIf(isDisguised || (word.size() > 1 && isMostlyMarks && hasPlainMark));
    const bool hasBothKinds = word.starts_with('.') || (hasAny(word, ".") && hasAny(word, "O*X"));
    if (word.size() >= 3 && isMostlyMarks && hasBothKinds)
        return Likeness::Strong;
    return faintIf(isDisguised || hasCounts || marks == word.size() ||
                   (hasPlainMark && 2 * marks >= word.size()));
}

Likeness likenessToCountedRow(std::string_view line)
{
    const std::string_view sample = line.substr(0, longestSample);
    const bool isMostlyMarks = 3 * countOf(sample, ".*Oo0123456789") >= 2 * sample.size();
    return std::max(likenessToRow(line), faintIf(isMostlyMarks && hasAny(sample, ".*O")));
}

Likeness likenessToRuns(std::string_view line)
{
    const std::string_view word = firstWord(line);
    const std::size_t marks = countOf(word, "0123456789bo$!.ABCD");
    const bool hasCells = hasAny(word, "boABCD");
    const bool isAlone = word.size() == std::min(line.size(), longestSample);
    if (hasAny(word, "$") && hasCells && word.size() >= 4 && 5 * marks >= 4 * word.size())
        return isAlone ? Likeness::Strong : Likeness::Faint;
    if (!isAlone)
        return Likeness::None;
    // Without a count or a mark of its own it may be a word, such as "bob".
    if (isMadeOf(word, "0123456789bo$!") && hasAny(word, "bo$"))
        return faintIf(hasAny(word, "0123456789$!") || word.starts_with('o'));
    const bool hasCounts = hasAny(word, decimalDigits) && hasAny(word, "bo");
    return faintIf((hasCounts || hasAny(word, "$")) && hasCells && 3 * marks >= 2 * word.size());
}

Likeness likenessToCoordinates(std::string_view line)
{
    const std::string_view sample = line.substr(0, longestSample);
    const std::size_t gap = sample.find_first_of(" \t,;");
    if (gap == nowhere)
        return Likeness::None;
    const std::string_view x = sample.substr(0, gap);
    const std::string_view rest = trimmed(sample.substr(gap + 1));
    const std::string_view y = firstWord(rest);
    if (parseInteger(x) && parseInteger(y))
        return y.size() == rest.size() ? Likeness::Strong : Likeness::Faint;
    // This allows one typo, such as a letter for a digit or a dash for a minus.
    const auto isNearlyNumber = [](std::string_view word) {
        return toQString(word).size() - static_cast<qsizetype>(countOf(word, "0123456789-")) <= 1;
    };
    return faintIf(y.size() == rest.size() && hasAny(sample, decimalDigits) && isNearlyNumber(x) &&
                   isNearlyNumber(y));
}

Likeness likenessToNode(std::string_view line)
{
    const std::string_view sample = line.substr(0, longestSample);
    const std::string_view numbers = sample.substr(0, sample.find_first_not_of("0123456789 "));
    const std::string_view word = firstWord(line);
    const bool isLeaf = word.ends_with('$') && hasAny(word, "*") && isMadeOf(word, ".*$");
    if (isLeaf || countOf(trimmed(numbers), " ") >= 4)
        return Likeness::Strong;
    return faintIf(countOf(trimmed(numbers), " ") >= 2 || hasAny(word, "$"));
}

Likeness likenessToCells(std::string_view line)
{
    return std::max({likenessToRow(line), likenessToRuns(line), likenessToCoordinates(line)});
}

} // namespace gridcade::life
