#include "core/life/formats/pattern_file.h"

#include "core/base/deflate.h"
#include "core/base/files.h"
#include "core/life/formats/apgcode.h"
#include "core/life/formats/macrocell.h"
#include "core/life/formats/mcell_file.h"
#include "core/life/formats/pasted_text.h"
#include "core/life/formats/picture_files.h"
#include "core/life/formats/rle_body.h"

#include <QRegularExpression>

namespace gridcade::life {
namespace {

bool isRleHeader(std::string_view line)
{
    static const QRegularExpression header(R"(x\W*=\W*\d+\W*y\W*=)",
                                           QRegularExpression::CaseInsensitiveOption);
    return !line.starts_with('#') && !line.starts_with('!') && line.find('=') != std::string_view::npos &&
           header.match(toQString(line.substr(0, 400))).hasMatch();
}

/// A script may quote pieces of pattern, which are not what it builds.
bool isScriptLine(std::string_view line)
{
    return (line.starts_with("local ") &&
            (line.ends_with("golly()") || line.find("require \"gplus") != std::string_view::npos)) ||
           line.starts_with("import golly") || line.starts_with("from glife") ||
           line.starts_with("from golly");
}

/// Whether plaintext starts here. Without its comments it takes two rows with both kinds of cell among them,
/// since a row of stars or dots is also punctuation.
bool startsPlaintext(TextLines lines)
{
    const bool hasComment = lines.line().starts_with('!');
    constexpr int mostComments = 10'000;
    for (int skipped = 0; hasComment && skipped < mostComments &&
                          (lines.line().empty() || lines.line().starts_with('!')) && lines.next();)
        ++skipped;
    int rows = 0;
    bool hasLive = false;
    bool hasDead = false;
    for (bool hasLine = true; hasLine && (isPictureRow(lines.line()) || lines.line().empty());
         hasLine = lines.next()) {
        rows += lines.line().empty() ? 0 : 1;
        hasLive = hasLive || lines.line().find_first_not_of('.') != std::string_view::npos;
        hasDead = hasDead || lines.line().find('.') != std::string_view::npos;
        if (hasComment ? rows > 0 : rows > 1 && hasLive && hasDead)
            return true;
    }
    return false;
}

/// Nothing if the text is RLE, or no pattern at all.
std::optional<Result<PatternFile>> readOtherFormat(std::string_view text)
{
    std::optional<TextLines> life105;
    std::optional<TextLines> plaintext;
    std::optional<TextLines> firstHashLine;
    bool hasBlock = false;
    bool wasPictureOrComment = false;
    for (TextLines lines(text); lines.next();) {
        const std::string_view line = lines.line();
        if (line.starts_with("[M2]"))
            return readMacrocell(lines);
        if (isScriptLine(line))
            return fail(Text::tr("Golly's Lua and Python scripts are not supported"), lines.number());
        if (lines.after("#MCell"))
            return readMCell(lines);
        if (lines.after("#Life 1.06"))
            return readLife106(lines);
        if (isRleHeader(line))
            return std::nullopt;
        if (!firstHashLine && line.starts_with('#'))
            firstHashLine = lines;
        // Older files have blocks of rows but no first line that names the format.
        hasBlock = hasBlock || lines.after("#P");
        if (!life105 && !plaintext && hasBlock && isPictureRow(line))
            life105 = firstHashLine;
        if (!life105 && lines.after("#Life 1.05"))
            life105 = lines;
        const bool isPictureOrComment = isPictureRow(line) || line.starts_with('!');
        if (!plaintext && isPictureOrComment && !wasPictureOrComment && startsPlaintext(lines))
            plaintext = lines;
        wasPictureOrComment = line.empty() ? wasPictureOrComment : isPictureOrComment;
    }
    return life105     ? std::optional(readLife105(*life105))
           : plaintext ? std::optional(readPlaintext(*plaintext))
                       : std::nullopt;
}

Result<PatternFile> readApgcode(std::string_view text)
{
    const auto cells = cellsOfApgcode(text);
    if (cells && std::ranges::count(text, '_') > 1)
        return fail(
            Text::tr("this apgcode has cells of many states, and does not say which rule they are for"));
    return cells.map([](const Cells& found) { return PatternFile{{found}}; });
}

using Writer = Result<QByteArray> (*)(const PatternFile&);

Writer writerFor(const QString& path)
{
    const QString name = path.endsWith(".gz", Qt::CaseInsensitive) ? path.chopped(3) : path;
    if (name.endsWith(".rle", Qt::CaseInsensitive))
        return writeRle;
    if (name.endsWith(".mc", Qt::CaseInsensitive))
        return [](const PatternFile& file) -> Result<QByteArray> { return writeMacrocell(file); };
    return name.endsWith(".cells", Qt::CaseInsensitive) ? writePlaintext : nullptr;
}

} // namespace

bool isPatternName(const QString& path)
{
    return writerFor(path) != nullptr;
}

Result<QByteArray> writePattern(const PatternFile& file, const QString& path)
{
    auto bytes = writerFor(path)(file);
    if (bytes && bytes->size() > largestFile)
        return fail(Text::tr("the file would pass the limit of %1 MB, and so could not be opened again")
                        .arg(largestFile >> 20));
    return path.endsWith(".gz", Qt::CaseInsensitive) ? bytes.and_then(gzip) : bytes;
}

Result<PatternFile> readPattern(std::string text, QStringList& warnings)
{
    undoPasting(text);
    if (looksLikeApgcode(text))
        return readApgcode(text);
    auto other = readOtherFormat(text);
    if (!other) {
        auto rle = readRle(text, warnings);
        const std::string quotedPattern =
            !rle && rle.error().cause == noPatternFound() ? patternInSentence(text) : "";
        if (quotedPattern.empty())
            return rle;
        return looksLikeApgcode(quotedPattern) ? readApgcode(quotedPattern)
                                               : readRle(quotedPattern, warnings);
    }
    if (*other)
        clipToGrid((*other)->snapshot, warnings);
    return *other;
}

} // namespace gridcade::life
