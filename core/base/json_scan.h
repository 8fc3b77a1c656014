#pragma once

#include "core/base/error.h"

#include <string>
#include <string_view>
#include <vector>

// Passes over JSON text that know their position, which nlohmann's tree does not.
namespace gridcade {

constexpr std::size_t deepestJson = 64;

/// Checks syntax, depth and duplicate keys, so that building the tree afterwards is safe.
Result<void> checkJson(std::string_view text);

/// The offset of the value at a path of keys and list indexes in valid JSON.
std::size_t findJsonValue(std::string_view text, const std::vector<std::string>& path);

} // namespace gridcade
