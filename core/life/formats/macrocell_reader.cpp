#include "core/life/formats/carried_rule.h"
#include "core/life/formats/comment_lines.h"
#include "core/life/formats/macrocell.h"
#include "core/life/formats/rle_body.h"
#include "core/life/formats/stated_rule.h"
#include "core/life/formats/stray_lines.h"
#include "core/life/tree.h"

#include <charconv>

namespace gridcade::life {
namespace {

constexpr int pictureLevel = 3;
/// Most lines are parts of a leaf, and take no node of their own.
constexpr std::size_t mostLines = 8 * mostNodes;

class NodeReader {
public:
    Result<void> add(std::string_view line)
    {
        const auto node = !line.empty() && isDigit(line.front()) ? readBranch(line) : readPicture(line);
        if (!node)
            return fail(node.error());
        if (node->level >= blockShift) {
            ++m_treeNodes;
            if (m_treeNodes > mostNodes)
                return fail(tooLargeForMemory());
        }
        m_lines.push_back(*node);
        return {};
    }

    /// The last node is the whole pattern, so the cells of one that no other node uses are lost.
    bool hasUnusedCells() const
    {
        return std::any_of(m_lines.begin(), m_lines.end() - 1,
                           [](const Line& line) { return !line.isBlank && !line.isUsed; });
    }

    Result<Cells> build(const Rule& rule)
    {
        if (m_highestState >= rule.states)
            return fail(noSuchState(m_highestState, rule.states));
        const Line root = m_lines.back();
        if (root.level <= blockShift)
            return smallPattern(root.level);

        // A root larger than ours may only have empty rings round it.
        std::array<std::uint32_t, 4> parts = root.parts;
        int level = root.level - 1;
        for (; level >= rootLevel; --level) {
            for (std::size_t i = 0; i < parts.size(); ++i) {
                auto inner = m_lines[parts[i]].parts;
                parts[i] = std::exchange(inner[3 - i], 0);
                if (std::ranges::any_of(inner, [this](std::uint32_t part) { return !m_lines[part].isBlank; }))
                    return fail(tooFarFromOrigin());
            }
        }
        m_nodes.resize(m_lines.size());
        const Cells cells(
            rootAround({nodeOf(parts[0]), nodeOf(parts[1]), nodeOf(parts[2]), nodeOf(parts[3])}, level));
        const Extent most = extentOf(wholePlane);
        const Extent extent = cells.isEmpty() ? most : cells.root()->extent;
        if (extent.left < most.left || extent.top < most.top || extent.right > most.right ||
            extent.bottom > most.bottom)
            return fail(tooFarFromOrigin());
        return cells;
    }

private:
    struct Line {
        int level = 0;
        bool isPicture = false;
        bool isBlank = true;
        bool isUsed = false;
        /// The parts are node numbers, or states at level 1. A picture has two rows of eight cells in each
        /// part.
        std::array<std::uint32_t, 4> parts{};
    };

    static Result<Line> readPicture(std::string_view text)
    {
        Line line{pictureLevel, true};
        int x = 0;
        int y = 0;
        for (const char mark : text) {
            if (mark == '$') {
                x = 0;
                y = std::min(y + 1, 8);
            } else if (mark != '.' && mark != '*') {
                return fail(Text::tr("%1 does not belong in a macrocell leaf, which is made of . * and $")
                                .arg(quoted(QChar::fromLatin1(mark))));
            } else if (x >= 8 || y >= 8) {
                return fail(Text::tr("a macrocell leaf has at most 8 by 8 cells"));
            } else {
                if (mark == '*') {
                    line.parts[y / 2] |= 1U << (y % 2 * 8 + x);
                    line.isBlank = false;
                }
                ++x;
            }
        }
        return line;
    }

    Result<Line> readBranch(std::string_view text)
    {
        std::array<std::uint32_t, 5> numbers{};
        bool areNumbers = true;
        for (std::uint32_t& number : numbers) {
            const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), number);
            areNumbers = areNumbers && error == std::errc();
            text = trimmed(text.substr(end - text.data()));
        }
        if (!areNumbers || !text.empty() || numbers[0] == 0 || numbers[0] > INT_MAX)
            return fail(Text::tr("a macrocell node is a level from 1 up, and four numbers"));
        Line line{.level = static_cast<int>(numbers[0]),
                  .parts = {numbers[1], numbers[2], numbers[3], numbers[4]}};
        for (const std::uint32_t part : line.parts) {
            if (part == 0)
                continue;
            if (line.level == 1 && part >= mostStates)
                return fail(noSuchState(part, mostStates));
            if (line.level == 1)
                m_highestState = std::max<int>(m_highestState, part);
            else if (part >= m_lines.size())
                return fail(Text::tr("node %1 is used before it is defined").arg(part));
            else if (m_lines[part].level != line.level - 1)
                return fail(Text::tr("node %1 has level %2, where level %3 is needed")
                                .arg(part)
                                .arg(m_lines[part].level)
                                .arg(line.level - 1));
            if (line.level > 1)
                m_lines[part].isUsed = true;
            line.isBlank = line.isBlank && line.level > 1 && m_lines[part].isBlank;
        }
        if (line.isBlank && line.level > rootLevel)
            return Line{.level = line.level};
        return line;
    }

    void paint(std::uint32_t number, int x, int y, Planes& planes) const
    {
        const Line& line = m_lines[number];
        if (line.isBlank)
            return;
        if (line.isPicture) {
            for (int row = 0; row < 8; ++row)
                planes.edit(0)[y + row] |= (line.parts[row / 2] >> row % 2 * 8 & 0xFF) << x;
            return;
        }
        const int half = 1 << (line.level - 1);
        for (int i = 0; i < 4; ++i) {
            if (line.level == 1)
                planes.set(y + i / 2, 1U << (x + i % 2), line.parts[i]);
            else
                paint(line.parts[i], x + i % 2 * half, y + i / 2 * half, planes);
        }
    }

    NodePointer nodeOf(std::uint32_t number)
    {
        const Line& line = m_lines[number];
        NodePointer& node = m_nodes[number];
        if (node || line.isBlank)
            return node;
        if (line.level > blockShift)
            return node = makeBranch({nodeOf(line.parts[0]), nodeOf(line.parts[1]), nodeOf(line.parts[2]),
                                      nodeOf(line.parts[3])},
                                     line.level);
        Planes planes;
        paint(number, 0, 0, planes);
        return node = makeLeaf(std::move(planes));
    }

    Result<Cells> smallPattern(int level) const
    {
        PlacedBlock block;
        paint(m_lines.size() - 1, 0, 0, block.planes);
        const std::int64_t half = (1 << level) / 2;
        return Cells().withBlocks({&block, 1}).moved({-half, -half});
    }

    /// Node 0 is the empty one.
    std::vector<Line> m_lines{1};
    std::vector<NodePointer> m_nodes;
    std::size_t m_treeNodes = 0;
    int m_highestState = 0;
};

/// A line that is mostly a node is one with a typo in it, and not the words that follow a pattern.
bool looksLikeNode(std::string_view line)
{
    const std::string_view marks = isDigit(line.front()) ? "0123456789 \t" : ".*$";
    return 2 * std::ranges::count_if(line,
                                     [&](char mark) { return marks.find(mark) != std::string_view::npos; }) >
           std::ssize(line);
}

Result<void> readHashLine(const TextLines& lines, PatternFile& file, QStringList& comments,
                          std::optional<Rule>& declared, const RuleShelf& shelf)
{
    if (const auto rule = lines.after("#R"))
        return parseRule(*rule, shelf).map([&](const Rule& parsed) { declared = parsed; });
    if (const auto digits = lines.after("#G")) {
        file.snapshot.generation = parseInteger(toQString(*digits).remove(',').toStdString()).value_or(-1);
        if (file.snapshot.generation < 0 || file.snapshot.generation > farthest)
            return fail(Text::tr("the generation %1 is not a whole number from 0 to 2^62")
                            .arg(quoted(toQString(*digits))));
        return {};
    }
    readComment(lines.line(), file.credits, comments);
    return {};
}

} // namespace

Result<PatternFile> readMacrocell(TextLines lines, QStringList& warnings, const RuleShelf& shelf)
{
    if (lines.countRest() > mostLines)
        return fail(tooLargeForMemory());
    PatternFile file;
    QStringList comments;
    NodeReader reader;
    std::optional<Rule> declared;
    qint64 lastNode = lines.number();
    const std::size_t start = lines.start();
    std::size_t end = lines.endOfLine();
    while (lines.next()) {
        const std::string_view line = lines.line();
        if (line.empty())
            continue;
        const bool isHashLine = line.starts_with('#');
        if (!isHashLine && !looksLikeNode(line)) {
            // Words may follow a pattern, but nodes after them mean that one was damaged.
            const std::string_view after = lines.peek();
            if (after.empty() || !looksLikeNode(after))
                break;
        }
        const auto read =
            isHashLine ? readHashLine(lines, file, comments, declared, shelf) : reader.add(line);
        if (!read)
            return ruleFault(read.error(), lines.number());
        lastNode = lines.number();
        end = lines.endOfLine();
    }
    file.snapshot.rule = chooseRule(lines.text(), declared, warnings);
    warnOfStrayLines(lines.text(), start, end, likenessToNode, warnings);
    if (reader.hasUnusedCells())
        warnings << inLine(lastNode, Text::tr("the pattern may be cut short: this last node leaves out cells "
                                              "that the lines before it hold"));
    const auto cells = reader.build(file.snapshot.rule);
    if (!cells)
        return fail(cells.error().cause, lastNode);
    file.snapshot.cells = *cells;
    file.credits.description = comments.join('\n');
    return file;
}

Result<Cells> readMacrocellNodes(TextLines lines, const Rule& rule)
{
    if (lines.countRest() > mostLines)
        return fail(tooLargeForMemory());
    NodeReader reader;
    while (lines.next()) {
        const std::string_view line = lines.line();
        if (line.empty() || line.starts_with('#') || line.starts_with("[M2]"))
            continue;
        if (const auto read = reader.add(line); !read)
            return fail(read.error().cause, lines.number());
    }
    return reader.build(rule);
}

} // namespace gridcade::life
