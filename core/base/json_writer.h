#pragma once

#include <QByteArray>
#include <QString>
#include <concepts>
#include <string>
#include <vector>

namespace gridcade {

/// Keys that we do not know, each with its value as JSON text, kept so that saving loses nothing.
using Extras = std::vector<std::pair<std::string, std::string>>;

/// One value, already written as JSON text. Strings, numbers and flags convert to it, and the default is
/// null.
class Json {
public:
    Json() = default;
    Json(std::string_view text);
    Json(const char* text) : Json(std::string_view(text)) {}
    Json(const std::string& text) : Json(std::string_view{text}) {}
    Json(const QString& text) : Json(text.toStdString()) {}
    template <std::integral Number>
    Json(Number number) : m_text(std::to_string(number))
    {
        if constexpr (std::same_as<Number, bool>)
            m_text = number ? "true" : "false";
    }

    /// Writes a number, but in quotes from 2^53 on, where other readers would round it.
    static Json wideInteger(std::int64_t number);
    static Json list(const std::vector<Json>& items);
    /// Writes a list with an item on each line. It is indented for a key of the outermost object.
    static Json rows(const std::vector<Json>& items);

    const std::string& text() const { return m_text; }

private:
    friend class JsonObject;
    static Json raw(std::string text);

    std::string m_text = "null";
};

/// Returns the JSON text of a key, matched in any case, or null if there is none.
const std::string* findExtra(const Extras& extras, std::string_view key);
/// Inserts a key in alphabetical order. That is where an earlier release, which did not know the key, kept
/// it, so a file's bytes stay the same.
void addExtra(Extras& extras, std::string_view key, const Json& value);

/// Keeps keys in the order of adding, so that files diff well.
class JsonObject {
public:
    JsonObject& add(std::string_view key, const Json& value);
    JsonObject& addUnlessEmpty(std::string_view key, const QString& text);
    JsonObject& add(const Extras& extras);

    bool isEmpty() const { return m_members.empty(); }
    Json line() const;
    /// Returns a whole file, with a key on each line.
    QByteArray document() const;

private:
    std::vector<Json> m_members;
};

} // namespace gridcade
