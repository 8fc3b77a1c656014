#include "core/life/cells_builder.h"
#include "core/life/formats/carried_rule.h"
#include "core/life/formats/comment_lines.h"
#include "core/life/formats/macrocell.h"
#include "core/life/tree.h"

#include <QHash>

namespace gridcade::life {
namespace {

/// Numbers each distinct line as it is first needed.
class NodeWriter {
public:
    explicit NodeWriter(bool hasManyStates) : m_hasManyStates(hasManyStates) {}

    std::vector<std::string> write(const Cells& cells)
    {
        // Golly needs no empty rings, and is slower with them.
        Quarters quarters = quartersOf(cells.root().get());
        int level = rootLevel;
        for (; level > blockShift + 1; --level) {
            Quarters inner;
            bool hasRing = true;
            for (std::size_t i = 0; i < quarters.size(); ++i) {
                Quarters parts = quartersOf(quarters[i].get());
                inner[i] = std::exchange(parts[3 - i], nullptr);
                hasRing = hasRing && parts == Quarters{};
            }
            if (!hasRing)
                break;
            quarters = inner;
        }
        branch(level, [&](int i) { return node(quarters[i].get(), level - 1); });
        return std::move(m_lines);
    }

private:
    std::size_t number(std::string line)
    {
        std::size_t& known = m_numbers[line];
        if (known == 0) {
            m_lines.push_back(std::move(line));
            known = m_lines.size();
        }
        return known;
    }

    template <typename Part>
    std::size_t branch(int level, const Part& part)
    {
        const std::array<std::size_t, 4> parts{part(0), part(1), part(2), part(3)};
        if (parts == decltype(parts){})
            return 0;
        std::string line = std::to_string(level);
        for (const std::size_t each : parts)
            line.append(" ").append(std::to_string(each));
        return number(std::move(line));
    }

    std::size_t picture(const Block& rows, int x, int y)
    {
        std::string line;
        for (int i = 0; i < 8; ++i) {
            for (std::uint32_t row = rows[y + i] >> x & 0xFF; row != 0; row >>= 1)
                line += (row & 1) != 0 ? '*' : '.';
            line += '$';
        }
        const std::size_t last = line.rfind('*');
        return last == std::string::npos ? 0 : number(line.substr(0, last + 2));
    }

    std::size_t square(const Planes& planes, int level, int x, int y)
    {
        if (level == 0)
            return planes.at(x, y);
        if (level == 3 && !m_hasManyStates)
            return picture(planes[0], x, y);
        const int half = 1 << (level - 1);
        return branch(level,
                      [&](int i) { return square(planes, level - 1, x + i % 2 * half, y + i / 2 * half); });
    }

    std::size_t node(const Node* from, int level)
    {
        if (!from)
            return 0;
        if (const auto found = m_known.find({from}); found != m_known.end())
            return found->second;
        if (level == blockShift)
            return m_known[{from}] = square(planesOf(from), level, 0, 0);
        const auto quarter = [&](int i) { return node(quartersOf(from)[i].get(), level - 1); };
        return m_known[{from}] = branch(level, quarter);
    }

    bool m_hasManyStates;
    std::vector<std::string> m_lines;
    QHash<std::string, std::size_t> m_numbers;
    NodeTable<1, std::size_t> m_known;
};

} // namespace

std::vector<std::string> writeMacrocellNodes(const Cells& cells, const Rule& rule)
{
    return NodeWriter(rule.states > 2).write(cells);
}

QByteArray writeMacrocell(const PatternFile& file)
{
    const auto& [cells, rule, generation] = file.snapshot;
    QByteArray bytes = "[M2] (Gridcade)\n#R " + rule.text().toUtf8() + '\n';
    if (generation != 0)
        bytes += "#G " + QByteArray::number(static_cast<qint64>(generation)) + '\n';
    bytes += writeComments(file.credits) + carriedLines(rule, carriedLineMark);
    for (const std::string& line : writeMacrocellNodes(cells, rule))
        bytes.append(line.c_str()).append('\n');
    return bytes;
}

bool needsMacrocell(const Cells& cells)
{
    constexpr Population fewBlocks = 1 << 14;
    const Population blocks = cells.squares(blockShift);
    return blocks > mostBlocks || (blocks > fewBlocks && blocks > 4 * (cells.bytes() / sizeof(Leaf)));
}

} // namespace gridcade::life
