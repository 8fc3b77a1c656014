#pragma once

#include "core/base/error.h"

#include <optional>
#include <string_view>

namespace gridcade {

/// Finds the first fault in the syntax of a JSON text, and describes it in words that tell its writer what to
/// change. The parser's own messages speak of tokens and literals instead.
std::optional<Error> findSyntaxFault(std::string_view text);

} // namespace gridcade
