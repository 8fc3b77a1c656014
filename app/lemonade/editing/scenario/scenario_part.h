#pragma once

#include "core/lemonade/town/scenario.h"

#include <functional>

// A field of the scenario form shows and changes one part of the scenario. These build such parts from larger
// ones.
namespace gridcade::app {

template <typename Value>
struct ScenarioPart {
    std::function<Value(const lemonade::Scenario&)> get;
    std::function<void(lemonade::Scenario&, Value)> set;
    /// If it is set, it words the undo step for a field of this name. Typing joins the step before if the
    /// words are the same.
    std::function<QString(const QString&)> stepName;

    /// Returns a part of this one, which is read from the whole value and written into it.
    template <typename Inner, typename Read, typename Write>
    ScenarioPart<Inner> narrowed(Read read, Write write) const
    {
        return {[whole = *this, read](const lemonade::Scenario& scenario) -> Inner {
                    return read(whole.get(scenario));
                },
                [whole = *this, write](lemonade::Scenario& scenario, Inner inner) {
                    Value value = whole.get(scenario);
                    write(value, std::move(inner));
                    whole.set(scenario, std::move(value));
                },
                stepName};
    }

    template <typename Member, typename Owner>
    ScenarioPart<Member> operator[](Member Owner::*member) const
    {
        return narrowed<Member>([member](const Value& value) { return value.*member; },
                                [member](Value& value, Member inner) { value.*member = std::move(inner); });
    }
};

inline ScenarioPart<int> partOf(int lemonade::Scenario::*field)
{
    return {[field](const lemonade::Scenario& scenario) { return scenario.*field; },
            [field](lemonade::Scenario& scenario, int value) { setField(scenario, field, value); }};
}

template <typename Value>
ScenarioPart<Value> partOf(Value lemonade::Programme::*field)
{
    return {
        [field](const lemonade::Scenario& scenario) { return scenario.programme.*field; },
        [field](lemonade::Scenario& scenario, Value value) { scenario.programme.*field = std::move(value); }};
}

/// An item past the end of its list reads as a new one, and cannot be changed.
template <typename List>
auto itemOf(const ScenarioPart<List>& list, std::size_t index)
{
    using Item = typename List::value_type;
    return list.template narrowed<Item>(
        [index](const List& items) { return index < items.size() ? items[index] : Item(); },
        [index](List& items, Item item) {
            if (index < items.size())
                items[index] = std::move(item);
        });
}

/// The same goes for a value that is absent.
template <typename Value>
ScenarioPart<Value> valueIn(const ScenarioPart<std::optional<Value>>& optional)
{
    return optional.template narrowed<Value>(
        [](const std::optional<Value>& held) { return held.value_or(Value()); },
        [](std::optional<Value>& held, Value value) {
            if (held)
                held = std::move(value);
        });
}

/// The list is kept in order, so that ticking a box twice leaves the town as it was.
template <typename Enum>
ScenarioPart<bool> membershipOf(const ScenarioPart<std::vector<Enum>>& list, Enum value)
{
    return list.template narrowed<bool>(
        [value](const std::vector<Enum>& values) { return lemonade::isAmong(value, values); },
        [value](std::vector<Enum>& values, bool isIn) {
            std::erase(values, value);
            if (isIn)
                values.insert(std::ranges::find_if(values, [&](Enum other) { return other > value; }), value);
        });
}

template <typename Enum>
ScenarioPart<int> rowIn(const ScenarioPart<Enum>& part)
{
    return part.template narrowed<int>([](Enum value) { return static_cast<int>(value); },
                                       [](Enum& value, int row) { value = static_cast<Enum>(row); });
}

} // namespace gridcade::app
