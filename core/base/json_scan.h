#pragma once

#include "core/base/error.h"

#include <nlohmann/json_fwd.hpp>
#include <string>
#include <string_view>
#include <vector>

// Passes over JSON text that know their position, which nlohmann's tree does not.
namespace gridcade {

/// Builds the tree, and stops at bad syntax, a duplicate key, too great a depth or too long a list.
Result<void> parseJson(std::string_view text, nlohmann::json& root);

/// The offset of the value at a path of keys and list indexes in valid JSON.
std::size_t findJsonValue(std::string_view text, const std::vector<std::string>& path);

} // namespace gridcade
