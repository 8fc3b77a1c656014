#pragma once

#include "core/base/json_reader.h"
#include "core/grid/cell.h"

#include <functional>

namespace gridcade {

/// Writes values to a JSON object or reads them back, so that one function lists a saved thing's keys and
/// their ranges for both directions. When reading, every key is required; use has() for a key that older
/// files lack.
class JsonArchive {
public:
    /// Makes an archive that writes. Its keys follow those that `start` already has.
    explicit JsonArchive(JsonObject start = {}, int version = 1)
        : m_written(std::move(start)), m_version(version)
    {
    }
    /// Makes an archive that reads.
    explicit JsonArchive(const JsonValue& source, int version = 1) : m_source(source), m_version(version) {}

    /// Returns the version of the format, which decides what keys there are. Inner objects inherit it.
    int version() const { return m_version; }

    bool isReading() const { return m_source.has_value(); }
    bool hasFailed() const { return m_source && m_source->hasFailed(); }
    Json written() const { return m_written.line(); }
    /// Returns whether an optional key is there. When writing, it returns `isPresent`.
    bool has(std::string_view key, bool isPresent) const
    {
        return m_source ? (*m_source)[key].exists() : isPresent;
    }
    /// When reading, refuses the object unless `holds` is true.
    void require(bool holds, const QString& cause) const;

    template <typename Number>
    void number(std::string_view key, Number& value, std::int64_t least, std::int64_t most)
    {
        if (m_source)
            value = static_cast<Number>(m_source->required(key).integer(least, most, least));
        else
            m_written.add(key, static_cast<std::int64_t>(value));
    }

    template <typename Number, std::size_t count>
    void numbers(std::string_view key, std::array<Number, count>& values, std::int64_t least,
                 std::int64_t most)
    {
        std::vector<std::int64_t> wide(values.begin(), values.end());
        numberList(key, wide, count, least, most);
        std::ranges::transform(wide, values.begin(),
                               [](std::int64_t each) { return static_cast<Number>(each); });
    }

    /// `names` is in the enum's order.
    template <typename Enum>
    void choice(std::string_view key, Enum& value, std::span<const std::string_view> names)
    {
        if (m_source)
            value = m_source->required(key).choice<Enum>(names);
        else
            m_written.add(key, names[static_cast<std::size_t>(value)]);
    }

    template <typename Enum>
    void choices(std::string_view key, std::vector<Enum>& values, std::span<const std::string_view> names)
    {
        if (m_source) {
            values.clear();
            for (const JsonValue& item : m_source->required(key).items())
                values.push_back(item.choice<Enum>(names));
            return;
        }
        std::vector<Json> items;
        items.reserve(values.size());
        for (const Enum value : values)
            items.emplace_back(names[static_cast<std::size_t>(value)]);
        m_written.add(key, Json::list(items));
    }

    /// Calls `member` with the value if the key is there, or is to be written.
    template <typename Value, typename Member>
    void optional(std::string_view key, std::optional<Value>& value, const Member& member)
    {
        if (!has(key, value.has_value())) {
            value.reset();
            return;
        }
        if (!value)
            value = Value();
        member(key, *value);
    }

    template <typename Enum>
    void optionalChoice(std::string_view key, std::optional<Enum>& value,
                        std::span<const std::string_view> names)
    {
        optional(key, value, [&](std::string_view, Enum& present) { choice(key, present, names); });
    }

    void flag(std::string_view key, bool& value);
    void text(std::string_view key, QString& value);
    void texts(std::string_view key, QStringList& values);
    void seed(std::string_view key, std::uint64_t& value);
    void cell(std::string_view key, Cell& value, const Rect& within);
    void cells(std::string_view key, std::vector<Cell>& values, const Rect& within);
    void object(std::string_view key, const std::function<void(JsonArchive&)>& members);

    /// Reads or writes a list of objects. `members` takes a JsonArchive and an Item.
    template <typename Item, typename Members>
    void list(std::string_view key, std::vector<Item>& items, std::size_t most, const Members& members)
    {
        objects(
            key, items.size(), most, [&](std::size_t count) { items.resize(count); },
            [&](JsonArchive& archive, std::size_t index) { members(archive, items[index]); });
    }

private:
    void numberList(std::string_view key, std::vector<std::int64_t>& values, std::size_t count,
                    std::int64_t least, std::int64_t most);
    void objects(std::string_view key, std::size_t count, std::size_t most,
                 const std::function<void(std::size_t)>& resize,
                 const std::function<void(JsonArchive&, std::size_t)>& members);

    std::optional<JsonValue> m_source;
    JsonObject m_written;
    int m_version;
};

} // namespace gridcade
