#include "core/base/json_writer.h"

#include "core/base/text.h"

#include <nlohmann/json.hpp>

namespace gridcade {
namespace {

std::string join(const std::vector<Json>& items, const char* opening, const char* separator,
                 const char* closing)
{
    std::string text = opening;
    for (const Json& item : items) {
        if (&item != items.data())
            text += separator;
        text += item.text();
    }
    return text + closing;
}

} // namespace

Json::Json(std::string_view text)
    : m_text(nlohmann::json(text).dump(-1, ' ', false, nlohmann::json::error_handler_t::replace))
{
}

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
    m_members.push_back(Json::raw(Json(key).text() + ": " + value.text()));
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
