#include "core/life/rules/tables/table_reader.h"

#include "core/base/text.h"
#include "core/life/rules/tables/table_rule.h"

#include <QStringList>
#include <map>
#include <unordered_map>

namespace gridcade::life {
namespace {

struct TableLayout {
    std::string_view name;
    Neighbourhood neighbourhood;
    /// The cell comes first, and then its neighbours, clockwise.
    std::vector<std::uint8_t> places;
    std::vector<std::string_view> symmetries;
};

const std::array<TableLayout, 4>& tableLayouts()
{
    static const std::array<TableLayout, 4> layouts{
        {{"Moore",
          Neighbourhood::Moore,
          {place::Centre, place::N, place::NE, place::E, place::SE, place::S, place::SW, place::W, place::NW},
          {"none", "rotate4", "rotate8", "rotate4reflect", "rotate8reflect", "reflect_horizontal",
           "permute"}},
         {"vonNeumann",
          Neighbourhood::VonNeumann,
          {place::Centre, place::N, place::E, place::S, place::W},
          {"none", "rotate4", "rotate4reflect", "reflect_horizontal", "permute"}},
         {"hexagonal",
          Neighbourhood::Hexagonal,
          {place::Centre, place::N, place::E, place::SE, place::S, place::W, place::NW},
          {"none", "rotate2", "rotate3", "rotate6", "rotate6reflect", "permute"}},
         {"oneDimensional",
          Neighbourhood::Moore,
          {place::Centre, place::W, place::E},
          {"none", "reflect", "permute"}}}};
    return layouts;
}

template <typename Names, typename NameOf = std::identity>
QString listOfNames(const Names& names, NameOf nameOf = {})
{
    QStringList list;
    for (const auto& name : names)
        list << toQString(std::invoke(nameOf, name));
    return list.join(", ");
}

class TableReader {
public:
    Result<void> read(const RuleLine& line)
    {
        const std::string_view text = trimmed(line.text.substr(0, line.text.find('#')));
        if (const std::size_t colon = text.find(':'); colon != std::string_view::npos && !m_table)
            return readSetting(line, trimmed(text.substr(0, colon)), trimmed(text.substr(colon + 1)));
        if (const auto begun = begin(line); !begun)
            return begun;
        const auto fields = fieldsOf(text, " \t,={}");
        if (fields.size() > 1 && fields.front() == "var")
            return readVariable(line, fields[1], std::span(fields).subspan(2));
        if (fields.size() > 1 || m_states > 10)
            return readTransition(line, fields);
        // With at most ten states, the commas may be left out.
        std::vector<std::string_view> digits;
        for (std::size_t i = 0; i < text.size(); ++i)
            digits.push_back(text.substr(i, 1));
        return readTransition(line, digits);
    }

    Result<Behaviour> finish(const RuleLine& heading)
    {
        return begin(heading).map([&] { return Behaviour{m_table, m_states, m_layout->neighbourhood}; });
    }

private:
    /// Equal sets are one object, so that a case is a list of pointers that can be compared.
    using Inputs = std::vector<const StateSet*>;

    Result<void> readSetting(const RuleLine& line, std::string_view name, std::string_view value)
    {
        if (equalIgnoringCase(name, "n_states")) {
            const std::int64_t states = parseInteger(value).value_or(0);
            if (states < 2 || states > mostStates)
                return line.fault(Text::tr("n_states is a number from 2 to %1").arg(mostStates));
            m_states = static_cast<int>(states);
        } else if (equalIgnoringCase(name, "neighborhood") || equalIgnoringCase(name, "neighbourhood")) {
            const auto* found = std::ranges::find_if(tableLayouts(), [&](const TableLayout& layout) {
                return equalIgnoringCase(layout.name, value);
            });
            if (found == tableLayouts().end())
                return line.fault(
                    Text::tr("there is no neighborhood %1; the choices are %2")
                        .arg(quoted(toQString(value)), listOfNames(tableLayouts(), &TableLayout::name)));
            m_layout = found;
        } else if (equalIgnoringCase(name, "symmetries")) {
            m_symmetry = {value, line.number};
        } else {
            return line.fault(Text::tr("%1 is not one of n_states, neighborhood and symmetries")
                                  .arg(quoted(toQString(name))));
        }
        return {};
    }

    Result<void> begin(const RuleLine& line)
    {
        if (m_table)
            return {};
        if (m_states == 0 || !m_layout || m_symmetry.number == 0)
            return line.fault(Text::tr("a table begins with n_states, neighborhood and symmetries"));
        const auto known = std::ranges::find_if(m_layout->symmetries, [&](std::string_view symmetry) {
            return equalIgnoringCase(symmetry, m_symmetry.text);
        });
        if (known == m_layout->symmetries.end())
            return m_symmetry.fault(
                Text::tr("this neighborhood has no symmetry %1; the choices are %2")
                    .arg(quoted(toQString(m_symmetry.text)), listOfNames(m_layout->symmetries)));
        m_symmetry.text = *known;
        m_table = std::make_shared<TableRule>(m_states, m_layout->places);
        for (int state = 0; state < m_states; ++state)
            m_singles.push_back(shared(StateSet().set(state)));
        return {};
    }

    const StateSet* shared(const StateSet& states)
    {
        return &m_sets.try_emplace(states, states).first->second;
    }

    Result<const StateSet*> statesOf(const RuleLine& line, std::string_view field) const
    {
        if (const auto variable = m_variables.find(field); variable != m_variables.end())
            return variable->second;
        const auto state = parseInteger(field);
        if (!state)
            return line.fault(Text::tr("%1 is neither a state nor a variable from an earlier line")
                                  .arg(quoted(toQString(field))));
        if (*state < 0 || *state >= m_states)
            return line.fault(
                Text::tr("the rule has states 0 to %1, and not %2").arg(m_states - 1).arg(*state));
        return m_singles[*state];
    }

    Result<void> readVariable(const RuleLine& line, std::string_view name,
                              std::span<const std::string_view> members)
    {
        if (members.empty())
            return line.fault(Text::tr("a variable needs states, as in var a={0,1}"));
        StateSet all;
        for (const std::string_view member : members) {
            const auto states = statesOf(line, member);
            if (!states)
                return fail(states.error());
            all |= **states;
        }
        m_variables[name] = shared(all);
        return {};
    }

    Result<void> readTransition(const RuleLine& line, std::span<const std::string_view> fields)
    {
        if (fields.size() != m_layout->places.size() + 1)
            return line.fault(Text::tr("a transition needs %1 entries, and this has %2")
                                  .arg(m_layout->places.size() + 1)
                                  .arg(fields.size()));
        Inputs entries;
        for (const std::string_view field : fields) {
            const auto states = statesOf(line, field);
            if (!states)
                return fail(states.error());
            entries.push_back(*states);
        }
        if (entries.back()->count() > 1 && std::ranges::count(fields, fields.back()) == 1)
            return line.fault(Text::tr("the new state %1 is a variable that the line has nowhere else")
                                  .arg(quoted(toQString(fields.back()))));
        const bool fits = addBound(fields, entries, 0);
        if (!fits)
            return line.fault(
                Text::tr("written out for its symmetries and repeated variables, the table passes "
                         "the limit of %1 cases here; give each use of a variable its own name, "
                         "unless the cells must be equal")
                    .arg(m_table->mostCases()));
        return {};
    }

    /// A variable that is repeated stands for the same state each time, so it makes a case for each state.
    bool addBound(std::span<const std::string_view> fields, Inputs entries, std::size_t first)
    {
        while (first < fields.size() &&
               (entries[first]->count() == 1 || std::ranges::count(fields, fields[first]) == 1))
            ++first;
        if (first == fields.size()) {
            const auto output = std::ranges::find(m_singles, entries.back()) - m_singles.begin();
            entries.pop_back();
            return addSymmetric(std::move(entries), static_cast<State>(output));
        }
        const StateSet choices = *entries[first];
        for (int state = 0; state < m_states; ++state) {
            if (!choices[state])
                continue;
            for (std::size_t i = first; i < fields.size(); ++i)
                entries[i] = fields[i] == fields[first] ? m_singles[state] : entries[i];
            const bool fits = addBound(fields, entries, first + 1);
            if (!fits)
                return false;
        }
        return true;
    }

    bool addSymmetric(Inputs inputs, State output)
    {
        const std::span ring = std::span(inputs).subspan(1);
        const std::string_view symmetry = m_symmetry.text;
        bool fits = true;
        if (symmetry == "permute") {
            std::ranges::sort(ring);
            for (bool hasMore = true; hasMore && fits; hasMore = std::ranges::next_permutation(ring).found)
                fits = m_table->add(inputs, output);
            return fits;
        }
        const int turns = symmetry.starts_with("rotate") ? symmetry[6] - '0' : 1;
        const int mirrors = symmetry.find("reflect") == std::string_view::npos ? 1 : 2;
        for (int mirror = 0; mirror < mirrors; ++mirror) {
            for (int turn = 0; turn < turns && fits; ++turn) {
                fits = m_table->add(inputs, output);
                std::ranges::rotate(ring, ring.begin() + std::ssize(ring) / turns);
            }
            // A mirror keeps north where it is, and a row has no north.
            std::ranges::reverse(ring.subspan(ring.size() == 2 ? 0 : 1));
        }
        return fits;
    }

    int m_states = 0;
    const TableLayout* m_layout = nullptr;
    RuleLine m_symmetry;
    std::shared_ptr<TableRule> m_table;
    std::unordered_map<StateSet, StateSet> m_sets;
    Inputs m_singles;
    std::map<std::string_view, const StateSet*> m_variables;
};

} // namespace

Result<Behaviour> readRuleTable(const RuleSection& section)
{
    TableReader reader;
    for (const RuleLine& line : section.lines) {
        if (const auto read = reader.read(line); !read)
            return fail(read.error());
    }
    return reader.finish(section.heading);
}

} // namespace gridcade::life
