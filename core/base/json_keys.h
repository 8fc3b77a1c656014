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

/// The keys that have been asked of an object. Objects that are asked the same keys share one of these.
class AskedKeys {
public:
    AskedKeys* with(std::string_view key);
    bool contains(std::string_view key) const;
    /// Whether this set has the key, or any that was made from it.
    bool leadsTo(std::string_view key) const;
    /// This set's own copy of a key that it has.
    std::string_view copyOf(std::string_view key) const;
    /// Those that were asked for in vain.
    std::vector<std::string_view> absentFrom(const nlohmann::json& object) const;

private:
    std::vector<std::string> m_names;
    std::list<AskedKeys> m_longer;
};

struct MisplacedKey {
    std::string_view name;
    const nlohmann::json* value = nullptr;
    /// The places in which it has an effect.
    std::vector<std::string_view> homes;
};

/// An object's place is the key that holds it, or that holds its list. The root's place is empty.
class KeyRegister {
public:
    /// The object is null if the file lacks it, which still shows that the key belongs in that place.
    const AskedKeys& noteAsked(const nlohmann::json* object, std::string_view place, std::string_view key);
    const AskedKeys& askedOf(const nlohmann::json* object) const;
    /// The name and the value must outlive the register.
    void noteUnknown(std::string_view place, std::string_view name, const nlohmann::json& value);
    /// The unknown keys that were asked for in other places, each name once. Call it after all reading.
    std::vector<MisplacedKey> misplacedKeys() const;

private:
    struct UnknownKey {
        std::string_view place;
        std::string_view name;
        const nlohmann::json* value = nullptr;
        bool isInUnknownObject = false;
    };

    void addUnknown(const UnknownKey& key);
    AskedKeys& startOf(std::string_view place);
    bool isInUse(std::string_view key) const;

    AskedKeys m_noKeys;
    /// For each place, the empty set from which all those of its objects are made.
    std::map<std::string, AskedKeys, std::less<>> m_places;
    std::unordered_map<const nlohmann::json*, AskedKeys*> m_asked;
    /// By name and place.
    std::map<std::pair<std::string_view, std::string_view>, UnknownKey> m_unknown;
};

} // namespace gridcade
