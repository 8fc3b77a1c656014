#pragma once

#include <string_view>

namespace gridcade::app {

/// Names a recording in resources/sounds/recordings, without the extension. A name must be spelt out where
/// its Sound is made, so that a test can find every name in the code and compare them with the files.
struct Sound {
    explicit consteval Sound(const char* spelling) : name(spelling) {}

    bool operator==(const Sound&) const = default;

    std::string_view name;
};

} // namespace gridcade::app
