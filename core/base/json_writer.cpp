#include "core/base/json_writer.h"

#include "core/base/text.h"

#include <cstring>
#include <nlohmann/json.hpp>

namespace gridcade {
namespace {

std::string join(const std::vector<Json>& items, const char* opening, const char* separator,
                 const char* closing)
{
    std::string text = opening;
    std::size_t size = text.size() + std::strlen(closing);
    for (const Json& item : items)
        size += item.text().size() + std::strlen(separator);
    text.reserve(size);
    for (const Json& item : items) {
        if (&item != items.data())
            text += separator;
        text += item.text();
    }
    text += closing;
    return text;
}

std::string inQuotes(std::string_view text)
{
    // Nearly all text needs no escapes, and the library is slow to start on each piece.
    const auto isPlain = [](char letter) {
        return letter >= ' ' && letter <= '~' && letter != '"' && letter != '\\';
    };
    if (std::ranges::all_of(text, isPlain))
        return '"' + std::string(text) + '"';
    return nlohmann::json(text).dump(-1, ' ', false, nlohmann::json::error_handler_t::replace);
}

} // namespace

Json::Json(std::string_view text) : m_text(inQuotes(text)) {}

Json Json::raw(std::string text)
{
    Json json;
    json.m_text = std::move(text);
    return json;
}

Json Json::wideInteger(std::int64_t number)
{
    constexpr std::int64_t exact = std::int64_t{1} << 53;
    return number > -exact && number < exact ? Json(number) : Json(std::to_string(number));
}

Json Json::list(const std::vector<Json>& items)
{
    return raw(join(items, "[", ", ", "]"));
}

Json Json::rows(const std::vector<Json>& items)
{
    return items.empty() ? list(items) : raw(join(items, "[\n    ", ",\n    ", "\n  ]"));
}

const std::string* findExtra(const Extras& extras, std::string_view key)
{
    const auto found =
        std::ranges::find_if(extras, [&](const auto& extra) { return equalIgnoringCase(extra.first, key); });
    return found == extras.end() ? nullptr : &found->second;
}

void addExtra(Extras& extras, std::string_view key, const Json& value)
{
    extras.emplace(std::ranges::find_if(extras, [&](const auto& extra) { return extra.first > key; }), key,
                   value.text());
}

JsonObject& JsonObject::add(std::string_view key, const Json& value)
{
    m_members.push_back(Json::raw(inQuotes(key) + ": " + value.text()));
    return *this;
}

JsonObject& JsonObject::addUnlessEmpty(std::string_view key, const QString& text)
{
    return text.isEmpty() ? *this : add(key, text);
}

JsonObject& JsonObject::add(const Extras& extras)
{
    for (const auto& [key, value] : extras)
        add(key, Json::raw(value));
    return *this;
}

Json JsonObject::line() const
{
    return Json::raw(join(m_members, "{", ", ", "}"));
}

QByteArray JsonObject::document() const
{
    return QByteArray::fromStdString(join(m_members, "{\n  ", ",\n  ", "\n}\n"));
}

} // namespace gridcade
