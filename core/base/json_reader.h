#pragma once

#include "core/base/error.h"
#include "core/base/json_writer.h"

#include <QStringList>
#include <memory>
#include <nlohmann/json_fwd.hpp>
#include <optional>
#include <span>
#include <string_view>

namespace gridcade {

class JsonReader;

/// A checked view of one value, which may be absent. A getter that meets the wrong thing records the
/// reader's first error and returns something harmless, so that reading code needs one check at its end.
/// Keys and names match in any case, and numbers and flags may stand in quotes.
class JsonValue {
public:
    /// Returns false if the key is missing or its value is null.
    bool exists() const;
    bool isText() const;
    bool isList() const;
    JsonValue operator[](std::string_view key) const;
    /// Looks the key up as [] does, but records an error if it is missing.
    JsonValue required(std::string_view key) const;
    std::vector<JsonValue> items() const;
    /// Lists an object whose keys are data themselves.
    std::vector<std::pair<QString, JsonValue>> members() const;

    std::string_view utf8() const;
    QString text() const;
    /// Returns a text as it is, and any other value as JSON.
    QString anyAsText() const;
    bool flag(bool fallback) const;
    std::int64_t integer(std::int64_t least, std::int64_t most, std::int64_t fallback) const;
    int smallInteger(int least, int most, int fallback) const;
    /// Returns the key's number if it is in range. Any other value is no error, and stays among the extras.
    std::optional<int> takeInteger(std::string_view key, int least, int most) const;
    /// Reads a list of exactly two numbers.
    std::pair<std::int64_t, std::int64_t> pair(std::int64_t least, std::int64_t most) const;

    /// Returns the enumerator whose name this is; `names` is in the enum's order.
    template <typename Enum>
    Enum choice(std::span<const std::string_view> names, Enum fallback = {}) const
    {
        return exists() ? static_cast<Enum>(indexIn(names)) : fallback;
    }

    /// Returns the keys of this object that nobody has asked for. One that resembles an absent key gets a
    /// warning.
    Extras extras() const;
    /// Gives the same warnings as extras(), for an object whose unknown keys are not kept.
    void warnOfMisspellings() const;
    /// Warns of every key that nobody has asked for, since it will be lost when the file is saved again.
    void warnOfUnknownKeys() const;

    void refuse(const QString& cause) const;
    /// Refuses a version number that only a later Gridcade reads.
    void refuseAsNewer(const QString& cause) const;
    void warn(const QString& cause) const;
    bool hasFailed() const;

private:
    friend class JsonReader;
    JsonValue(JsonReader* reader, const nlohmann::json* node, std::string_view name)
        : m_reader(reader), m_node(node), m_name(name)
    {
    }
    std::size_t indexIn(std::span<const std::string_view> names) const;
    void expected(const QString& what) const;

    JsonReader* m_reader;
    const nlohmann::json* m_node;
    std::string_view m_name;
};

/// Parses a JSON text, comments allowed, and collects what goes wrong in reading it.
class JsonReader {
public:
    explicit JsonReader(std::string text);
    ~JsonReader();
    Q_DISABLE_COPY_MOVE(JsonReader)

    JsonValue root();
    const std::optional<Error>& error() const { return m_error; }
    const QStringList& warnings() const { return m_warnings; }

private:
    friend class JsonValue;
    struct Tree;

    std::string m_text;
    std::unique_ptr<Tree> m_tree;
    std::optional<Error> m_error;
    QStringList m_warnings;
};

} // namespace gridcade
