#pragma once

#include <QByteArray>
#include <QString>
#include <concepts>
#include <string>
#include <vector>

namespace gridcade {

/// Keys that we do not know, each with its value as JSON text, kept so that saving loses nothing.
using Extras = std::vector<std::pair<std::string, std::string>>;

/// One value, already written as JSON text. Converts from what it can stand for; the default is null.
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

    /// A number, or a string once it passes 2^53, beyond which other readers would round it.
    static Json wideInteger(std::int64_t number);
    static Json list(const std::vector<Json>& items);
    /// A list with an item on each line, for a key of the outermost object.
    static Json rows(const std::vector<Json>& items);

    const std::string& text() const { return m_text; }

private:
    friend class JsonObject;
    static Json raw(std::string text);

    std::string m_text = "null";
};

/// The JSON text of a key, in any case; or null.
const std::string* findExtra(const Extras& extras, std::string_view key);
/// For a key that an earlier release kept as an extra: in the same place, a file's bytes stay the same.
void addExtra(Extras& extras, std::string_view key, const Json& value);

/// Keeps keys in the order of adding, so that files diff well.
class JsonObject {
public:
    JsonObject& add(std::string_view key, const Json& value);
    JsonObject& addUnlessEmpty(std::string_view key, const QString& text);
    JsonObject& add(const Extras& extras);

    bool isEmpty() const { return m_members.empty(); }
    Json line() const;
    /// A whole file, with a key on each line.
    QByteArray document() const;

private:
    std::vector<Json> m_members;
};

} // namespace gridcade
