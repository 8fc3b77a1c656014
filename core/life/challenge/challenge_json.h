#pragma once

#include "core/base/json_reader.h"
#include "core/life/challenge/challenge.h"

namespace gridcade::life {

constexpr std::string_view challengeKey = "challenge";

Challenge readChallenge(const JsonValue& value);
Json writeChallenge(const Challenge& challenge);

} // namespace gridcade::life
