#pragma once

#include <QString>
#include <map>
#include <vector>

namespace gridcade::app {

constexpr int sampleRate = 44'100;
using Samples = std::vector<float>;

/// Makes every sound in resources/sounds/sounds.json from its recipe, in mono.
std::map<QString, Samples> synthesiseSounds();

} // namespace gridcade::app
