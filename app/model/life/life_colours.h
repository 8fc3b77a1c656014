#pragma once

#include <cstdint>

namespace gridcade::app {

/// The ways to colour the cells. The settings store them by number, so the order never changes.
enum class LifeColours : std::uint8_t { Classic, Paper, Age, History, Glow };

} // namespace gridcade::app
