#pragma once

#include "core/level/import.h"
#include "tests/support/support.h"

namespace gridcade::test {

/// Returns Ada's result in a game, or by the "1979" rules.
inline SharedResult sampleResult(const QString& game)
{
    return must(must(importFile(sourcePath("tests/data/results/version-1/" + game + ".result.json"))).result);
}

} // namespace gridcade::test
