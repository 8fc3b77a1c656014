#include "core/life/formats/pattern_file.h"

#include "core/base/deflate.h"
#include "core/base/files.h"
#include "core/life/formats/apgcode.h"
#include "core/life/formats/carried_rule.h"
#include "core/life/formats/dblife_file.h"
#include "core/life/formats/life_file.h"
#include "core/life/formats/macrocell.h"
#include "core/life/formats/mcell_file.h"
#include "core/life/formats/pasted_text.h"
#include "core/life/formats/picture_row.h"
#include "core/life/formats/plaintext_file.h"
#include "core/life/formats/rle_body.h"
#include "core/life/formats/rle_header.h"
#include "core/life/formats/stated_rule.h"
#include "core/life/formats/stray_lines.h"

namespace gridcade::life {
namespace {

/// A script may quote pieces of pattern, which are not what it builds.
bool isScriptLine(std::string_view line)
{
    return (line.starts_with("local ") &&
            (line.ends_with("golly()") || line.find("require \"gplus") != std::string_view::npos)) ||
           line.starts_with("import golly") || line.starts_with("from glife") ||
           line.starts_with("from golly");
}

/// Looks for the formats that no single line is proof of, since an RLE header further on would overrule it.
class FormatSearch {
public:
    void note(const TextLines& lines)
    {
        if (lines.line().empty())
            return;
        noteLifeFile(lines);
        notePicture(lines);
    }

    std::optional<Result<PatternFile>> read(QStringList& warnings) const
    {
        // Without a line that announces them, it takes a text of nothing else to make numbers a pattern.
        constexpr qint64 fewestBareCoordinates = 3;
        if (m_lifeFile)
            return readLifeFile(*m_lifeFile, warnings);
        if (m_picture)
            return m_isDblife ? readDblife(*m_picture, warnings) : readPlaintext(*m_picture, warnings);
        if (m_coordinateLines >= fewestBareCoordinates && !m_hasWords)
            return readLifeFile(*m_firstLine, warnings);
        return std::nullopt;
    }

private:
    void noteLifeFile(const TextLines& lines)
    {
        const std::string_view line = lines.line();
        if (!m_firstLine)
            m_firstLine = lines;
        if (m_lifeFile)
            return;
        if (isLifeVersionLine(line)) {
            m_lifeFile = lines;
        } else if (line.starts_with('#')) {
            // Older files have no first line that names the format.
            if (!m_firstHashLine)
                m_firstHashLine = lines;
            m_announcesRows = m_announcesRows || lines.after("#P");
            m_announcesCoordinates = m_announcesCoordinates || m_announcesRows || lines.after("#A") ||
                                     lines.after("#R") || lines.after("#Life");
        } else if (isCoordinateLine(line)) {
            ++m_coordinateLines;
            if (m_announcesCoordinates && !m_picture && !m_hasRuns)
                m_lifeFile = m_firstHashLine;
        } else {
            m_hasWords = true;
            m_hasRuns = m_hasRuns || line.find('$') != std::string_view::npos;
            if (m_announcesRows && !m_picture && isPictureRow(line))
                m_lifeFile = m_firstHashLine;
        }
    }

    /// Plaintext and dblife both come as a block of comments and rows. The first that holds a pattern counts.
    void notePicture(const TextLines& lines)
    {
        const std::string_view line = lines.line();
        if (m_picture && !m_block)
            return;
        const bool isDblife = isDblifeLine(line);
        // Alone, "3" or "2o" proves nothing, but it does not end a block of dblife either.
        const bool mayGoOn = m_block && line.find_first_not_of("0123456789.o") == nowhere;
        if (!isDblife && !mayGoOn && !line.starts_with('!') && rowIn(line).empty()) {
            m_block.reset();
            return;
        }
        if (!m_block) {
            m_block = lines;
            m_linesInBlock = 0;
            m_blockHasDblife = false;
            if (startsPlaintext(lines))
                m_picture = lines;
        }
        ++m_linesInBlock;
        m_blockHasDblife = m_blockHasDblife || isDblife;
        if (m_blockHasDblife && m_linesInBlock > 1) {
            m_picture = m_block;
            m_isDblife = true;
            m_block.reset();
        }
    }

    std::optional<TextLines> m_firstLine;
    std::optional<TextLines> m_firstHashLine;
    std::optional<TextLines> m_lifeFile;
    bool m_announcesRows = false;
    bool m_announcesCoordinates = false;
    bool m_hasWords = false;
    bool m_hasRuns = false;
    qint64 m_coordinateLines = 0;

    /// The start of the block that the last line is in.
    std::optional<TextLines> m_block;
    qint64 m_linesInBlock = 0;
    bool m_blockHasDblife = false;
    std::optional<TextLines> m_picture;
    bool m_isDblife = false;
};

/// Returns nothing if the text is RLE, or no pattern at all.
std::optional<Result<PatternFile>> readOtherFormat(std::string_view text, QStringList& warnings,
                                                   const RuleShelf& shelf)
{
    FormatSearch search;
    for (TextLines lines(text); lines.next();) {
        const std::string_view line = lines.line();
        if (line.starts_with("[M2]"))
            return readMacrocell(lines, warnings, shelf);
        if (isScriptLine(line))
            return fail(Text::tr("Golly's Lua and Python scripts are not supported"), lines.number());
        if (lines.after("#MCell"))
            return readMCell(lines, warnings, shelf);
        if (lines.after("#Life 1.06"))
            return readLifeFile(lines, warnings);
        if (findRleHeader(text.substr(lines.start())))
            return std::nullopt;
        search.note(lines);
    }
    return search.read(warnings);
}

/// As in a Catagolue link, a slash and the rule may follow the code. Otherwise the text round it may give
/// one.
Result<PatternFile> readApgcode(std::string_view code, std::string_view text, QStringList& warnings)
{
    const std::size_t slash = code.find('/');
    const auto cells = cellsOfApgcode(code.substr(0, slash));
    if (!cells)
        return fail(cells.error());
    std::optional<Rule> declared;
    if (slash != std::string_view::npos && !trimmed(code.substr(slash + 1)).empty()) {
        const auto rule = parseRule(trimmed(code.substr(slash + 1)), {});
        if (!rule)
            return fail(rule.error());
        declared = *rule;
    }
    if (std::ranges::count(code.substr(0, slash), '_') > 1)
        return fail(Text::tr("apgcodes with cells of many states are not supported; open the pattern's RLE"));
    PatternFile file{{*cells, chooseRule(text, declared, warnings)}};
    clipToGrid(file.snapshot, warnings);
    return file;
}

Result<PatternFile> readFromSentence(std::string_view pattern, std::string_view text, QStringList& warnings)
{
    if (looksLikeApgcode(pattern))
        return readApgcode(pattern, text, warnings);
    auto file = readRle(pattern, warnings);
    if (!file)
        return file;
    file->snapshot.rule = chooseRule(text, std::nullopt, warnings);
    const std::size_t start = text.find(pattern);
    warnOfStrayLines(text, start, start + pattern.size(), likenessToRuns, warnings);
    clipToGrid(file->snapshot, warnings);
    return file;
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

Result<PatternFile> readPattern(std::string text, QStringList& warnings, RuleShelf shelf)
{
    if (auto carried = takeCarriedRule(text)) {
        const std::string name(nameInRuleFile(carried->text));
        shelf.carried.insert(shelf.carried.begin(), std::move(*carried));
        // A rule file by itself opens as an empty board in that rule.
        if (trimmed(text).empty())
            return parseRule(name, shelf).map([](const Rule& rule) { return PatternFile{{.rule = rule}}; });
    }
    undoPasting(text);
    if (looksLikeApgcode(text))
        return readApgcode(text, text, warnings);
    if (auto other = readOtherFormat(text, warnings, shelf)) {
        if (*other)
            clipToGrid((*other)->snapshot, warnings);
        return *other;
    }
    auto rle = readRle(text, warnings, shelf);
    if (rle || rle.error().cause != noPatternFound())
        return rle;
    if (const std::string quotedPattern = patternInSentence(text); !quotedPattern.empty())
        return readFromSentence(quotedPattern, text, warnings);
    if (const auto picture = refuseDamagedPicture(text); !picture)
        return fail(picture.error());
    return rle;
}

} // namespace gridcade::life
