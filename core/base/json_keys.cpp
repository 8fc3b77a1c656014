#include "core/base/json_keys.h"

#include "core/base/text.h"

#include <nlohmann/json.hpp>

namespace gridcade {
namespace {

using Node = nlohmann::json;

/// Each unknown key is compared with all known ones, so their number is limited. Nobody types this many.
constexpr std::size_t mostUnknownKeys = 1000;

bool hasMember(const Node& object, std::string_view key)
{
    return std::ranges::any_of(object.get_ref<const Node::object_t&>(),
                               [&](const auto& member) { return equalIgnoringCase(member.first, key); });
}

} // namespace

AskedKeys* AskedKeys::with(std::string_view key)
{
    if (std::ranges::find(m_names, key) != m_names.end())
        return this;
    for (AskedKeys& superset : m_supersets) {
        if (superset.m_names.back() == key)
            return &superset;
    }
    AskedKeys& superset = m_supersets.emplace_back();
    superset.m_names = m_names;
    superset.m_names.emplace_back(key);
    return &superset;
}

bool AskedKeys::contains(std::string_view key) const
{
    return std::ranges::any_of(m_names,
                               [&](const std::string& name) { return equalIgnoringCase(name, key); });
}

bool AskedKeys::containsHereOrInSuperset(std::string_view key) const
{
    return contains(key) || std::ranges::any_of(m_supersets, [&](const AskedKeys& superset) {
               return superset.containsHereOrInSuperset(key);
           });
}

std::string_view AskedKeys::copyOf(std::string_view key) const
{
    return *std::find(m_names.rbegin(), m_names.rend(), key);
}

std::vector<std::string_view> AskedKeys::absentFrom(const Node& object) const
{
    std::vector<std::string_view> absent(m_names.begin(), m_names.end());
    std::erase_if(absent, [&](std::string_view name) { return hasMember(object, name); });
    return absent;
}

AskedKeys& KeyRegister::emptySetOf(std::string_view place)
{
    const auto found = m_places.find(place);
    return found != m_places.end() ? found->second : m_places[std::string(place)];
}

const AskedKeys& KeyRegister::noteAsked(const Node* object, std::string_view place, std::string_view key)
{
    if (!object)
        return *emptySetOf(place).with(key);
    AskedKeys*& asked = m_asked[object];
    if (!asked)
        asked = &emptySetOf(place);
    asked = asked->with(key);
    return *asked;
}

const AskedKeys& KeyRegister::askedOf(const Node* object) const
{
    const auto found = m_asked.find(object);
    return found == m_asked.end() ? m_noKeys : *found->second;
}

void KeyRegister::noteUnknown(std::string_view place, std::string_view name, const Node& value)
{
    addUnknown({place, name, &value});
}

void KeyRegister::addUnknown(const UnknownKey& key)
{
    // People may give anything a "name", so that key is no sign of a mistake.
    if (m_unknown.size() >= mostUnknownKeys || equalIgnoringCase(key.name, "name"))
        return;
    m_unknown.try_emplace({key.name, key.place}, key);
    if (!key.value->is_object())
        return;
    for (const auto& [name, value] : key.value->get_ref<const Node::object_t&>())
        addUnknown({key.name, name, &value, true});
}

bool KeyRegister::isAskedAndPresent(std::string_view key) const
{
    return std::ranges::any_of(m_asked, [&](const auto& asked) {
        return asked.second->contains(key) && hasMember(*asked.first, key);
    });
}

std::vector<MisplacedKey> KeyRegister::misplacedKeys() const
{
    std::vector<MisplacedKey> misplaced;
    std::vector<std::string_view> handled;
    for (const auto& entry : m_unknown) {
        const UnknownKey& unknown = entry.second;
        const auto isThisKey = [&](std::string_view name) { return equalIgnoringCase(name, unknown.name); };
        if (std::ranges::any_of(handled, isThisKey))
            continue;
        MisplacedKey key{unknown.name, unknown.value};
        for (const auto& [place, keys] : m_places) {
            const bool isHere = !unknown.isInUnknownObject && equalIgnoringCase(place, unknown.place);
            if (!isHere && keys.containsHereOrInSuperset(unknown.name))
                key.rightPlaces.emplace_back(place);
        }
        if (key.rightPlaces.empty())
            continue;
        handled.push_back(unknown.name);
        // Another program's object may well have a version or a title of its own, beside the level's.
        if (!unknown.isInUnknownObject || !isAskedAndPresent(unknown.name))
            misplaced.push_back(key);
    }
    return misplaced;
}

} // namespace gridcade
