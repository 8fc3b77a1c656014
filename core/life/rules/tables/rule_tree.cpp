#include "core/life/rules/tables/rule_tree.h"

#include "core/base/text.h"

#include <span>

namespace gridcade::life {
namespace {

/// The tree asks for the cells in this order. One with four neighbours skips the corners.
constexpr std::array<std::uint8_t, 9> askingOrder{place::NW, place::NE, place::SW, place::SE,    place::N,
                                                  place::W,  place::E,  place::S,  place::Centre};

class TreeRule final : public StateRule {
public:
    TreeRule(std::vector<std::uint32_t> children, std::size_t states, std::size_t depth)
        : m_children(std::move(children)), m_states(states), m_depth(depth)
    {
    }

    State compute(const Surroundings& around) const override
    {
        std::size_t node = m_children.size() / m_states - 1;
        for (const std::uint8_t asked : std::span(askingOrder).last(m_depth))
            node = m_children[node * m_states + (around[asked] < m_states ? around[asked] : 0)];
        return static_cast<State>(node);
    }

private:
    /// Each node has a child for each state, and the last node is the root. The lowest nodes hold states.
    std::vector<std::uint32_t> m_children;
    std::size_t m_states;
    std::size_t m_depth;
};

class TreeReader {
public:
    Result<void> read(const RuleLine& line)
    {
        const auto fields = fieldsOf(line.text.substr(0, line.text.find('#')), " \t=");
        if (fields.size() == 2 && fields.front().starts_with("num_") && m_depths.empty())
            return readSetting(line, fields[0], parseInteger(fields[1]).value_or(0));
        if (m_states == 0 || m_neighbours == 0 || m_nodes == 0)
            return line.fault(Text::tr("num_states, num_neighbors and num_nodes must come before the nodes"));
        if (std::ssize(fields) != m_states + 1)
            return line.fault(Text::tr("a node needs its depth and %1 numbers, but this line has %2 in all")
                                  .arg(m_states)
                                  .arg(fields.size()));
        const std::int64_t depth = parseInteger(fields.front()).value_or(0);
        if (depth < 1 || depth > m_neighbours + 1)
            return line.fault(Text::tr("a node's depth is from 1 to %1").arg(m_neighbours + 1));
        for (const std::string_view field : std::span(fields).subspan(1)) {
            const std::int64_t child = parseInteger(field).value_or(-1);
            if (depth == 1 && (child < 0 || child >= m_states))
                return line.fault(Text::tr("the rule has no state %1").arg(quoted(toQString(field))));
            if (depth > 1 && (child < 0 || child >= std::ssize(m_depths) || m_depths[child] != depth - 1))
                return line.fault(Text::tr("%1 is not an earlier node of depth %2")
                                      .arg(quoted(toQString(field)))
                                      .arg(depth - 1));
            m_children.push_back(static_cast<std::uint32_t>(child));
        }
        m_depths.push_back(static_cast<std::uint8_t>(depth));
        return {};
    }

    Result<Behaviour> finish(const RuleLine& last)
    {
        if (m_depths.empty() || std::ssize(m_depths) != m_nodes)
            return last.fault(Text::tr("the tree ends after %1 nodes, but num_nodes is %2")
                                  .arg(m_depths.size())
                                  .arg(m_nodes));
        if (m_depths.back() != m_neighbours + 1)
            return last.fault(
                Text::tr("the last node is the root, and needs depth %1").arg(m_neighbours + 1));
        return Behaviour{std::make_shared<TreeRule>(std::move(m_children), m_states, m_neighbours + 1),
                         static_cast<int>(m_states),
                         m_neighbours == 4 ? Neighbourhood::VonNeumann : Neighbourhood::Moore};
    }

private:
    Result<void> readSetting(const RuleLine& line, std::string_view name, std::int64_t value)
    {
        if (name == "num_states" && value >= 2 && value <= mostStates)
            m_states = value;
        else if (name == "num_neighbors" && (value == 4 || value == 8))
            m_neighbours = value;
        else if (name == "num_nodes" && value > 0)
            m_nodes = value;
        else
            return line.fault(Text::tr("a tree has num_states from 2 to 256, num_neighbors of 4 or 8, and "
                                       "num_nodes of at least 1"));
        return {};
    }

    std::int64_t m_states = 0;
    std::int64_t m_neighbours = 0;
    std::int64_t m_nodes = 0;
    std::vector<std::uint32_t> m_children;
    std::vector<std::uint8_t> m_depths;
};

} // namespace

Result<Behaviour> readRuleTree(const RuleSection& section)
{
    TreeReader reader;
    for (const RuleLine& line : section.lines) {
        if (const auto read = reader.read(line); !read)
            return fail(read.error());
    }
    return reader.finish(section.lines.empty() ? section.heading : section.lines.back());
}

} // namespace gridcade::life
