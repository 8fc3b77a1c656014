#pragma once

#include <list>
#include <map>
#include <nlohmann/json_fwd.hpp>
#include <string>
#include <string_view>
#include <unordered_map>
#include <vector>

// A format's keys are listed nowhere but in the code that reads it. JsonReader notes here what that code asks
// for, and so learns which keys are unknown, and which are known in another place.
namespace gridcade {

/// The keys that reading code has looked up in an object. Objects with the same lookups share one set.
class AskedKeys {
public:
    /// Returns the set that also has this key, and makes that set if necessary.
    AskedKeys* with(std::string_view key);
    bool contains(std::string_view key) const;
    /// Returns whether the key is in this set, or in any set that was made from it.
    bool containsHereOrInSuperset(std::string_view key) const;
    /// Returns the set's own copy of a key, which the set must contain.
    std::string_view copyOf(std::string_view key) const;
    /// Returns the keys that were looked up but that the object lacks.
    std::vector<std::string_view> absentFrom(const nlohmann::json& object) const;

private:
    std::vector<std::string> m_names;
    std::list<AskedKeys> m_supersets;
};

struct MisplacedKey {
    std::string_view name;
    const nlohmann::json* value = nullptr;
    /// The places in which the key would have an effect.
    std::vector<std::string_view> rightPlaces;
};

/// Records which keys were looked up where. An object's place is the key that holds it, or that holds its
/// list. The root's place is empty.
class KeyRegister {
public:
    /// The object is null if the file lacks it, which still shows that the key belongs in that place.
    const AskedKeys& noteAsked(const nlohmann::json* object, std::string_view place, std::string_view key);
    const AskedKeys& askedOf(const nlohmann::json* object) const;
    /// The name and the value must outlive the register.
    void noteUnknown(std::string_view place, std::string_view name, const nlohmann::json& value);
    /// Returns the unknown keys that were asked for in other places, each name once. Call it after all
    /// reading.
    std::vector<MisplacedKey> misplacedKeys() const;

private:
    struct UnknownKey {
        std::string_view place;
        std::string_view name;
        const nlohmann::json* value = nullptr;
        bool isInUnknownObject = false;
    };

    void addUnknown(const UnknownKey& key);
    AskedKeys& emptySetOf(std::string_view place);
    bool isAskedAndPresent(std::string_view key) const;

    AskedKeys m_noKeys;
    /// For each place, this holds the empty set from which the sets of all its objects are made.
    std::map<std::string, AskedKeys, std::less<>> m_places;
    std::unordered_map<const nlohmann::json*, AskedKeys*> m_asked;
    /// The map's key is the JSON key's name and then its place.
    std::map<std::pair<std::string_view, std::string_view>, UnknownKey> m_unknown;
};

} // namespace gridcade
