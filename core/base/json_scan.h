#pragma once

#include "core/base/error.h"

#include <nlohmann/json_fwd.hpp>
#include <string>
#include <string_view>
#include <vector>

// These passes over JSON text know their position in it, which nlohmann's tree does not.
namespace gridcade {

/// Builds the tree, and stops at bad syntax, a duplicate key, too great a depth or too long a list.
Result<void> parseJson(std::string_view text, nlohmann::json& root);

/// Returns the offset of the value at a path of keys and list indexes in valid JSON.
std::size_t findJsonValue(std::string_view text, const std::vector<std::string>& path);

} // namespace gridcade
