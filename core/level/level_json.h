#pragma once

#include "core/level/level_file.h"

// A level as a value inside other JSON, and the two keys with which all our formats begin.
namespace gridcade {

bool hasFormat(const JsonValue& root, std::string_view format);
/// Refuses a version above `newest`. The message calls the file `what`, such as "level" or "pack".
void checkVersion(const JsonValue& root, const QString& what, int newest);

Credits readCredits(const JsonValue& root);
void writeCredits(const Credits& credits, JsonObject& root);

/// Errors and warnings go to the value's reader.
LoadedLevel readLevel(const JsonValue& root, const life::RuleShelf& rules = {});
/// Returns the level's JSON, indented to stand `depth` objects and lists deep.
std::string nestedLevel(const Level& level, int depth);

} // namespace gridcade
