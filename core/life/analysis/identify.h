#pragma once

#include "core/life/analysis/limits.h"
#include "core/life/analysis/measures.h"

namespace gridcade::life {

enum class PatternKind : std::uint8_t {
    StillLife,
    Oscillator,
    Spaceship,
    Gun,
    Puffer,
    Rake,
    Settles, ///< It becomes objects that never meet again, as a methuselah does, or one repeating whole.
    Dies,
    Unknown,
};

/// Files and commands spell the kinds like this.
constexpr std::array<std::string_view, 9> patternKindNames{
    "still life", "oscillator", "spaceship", "gun", "puffer", "rake", "settles", "dies", "unknown"};

struct Identity {
    PatternKind kind = PatternKind::Unknown;
    /// The period is 0 if there is none. For a pattern that settles, it is the period of what is left.
    std::int64_t period = 0;
    /// How far the pattern moves in a period.
    Cell shift;
    /// How many generations it takes to settle or die.
    std::int64_t lifespan = 0;
    /// Only a still life, an oscillator or a spaceship has these.
    std::optional<Measures> measures;
    /// The apgcode and the name may each be empty.
    std::string apgcode;
    QString name;
    /// Says why the kind is unknown, if it is.
    QString limit;
};

/// Looks at most `mostGenerations` ahead. Once `cancel` is set, the kind is unknown.
Identity identify(const Snapshot& start, std::int64_t mostGenerations, const std::atomic<bool>& cancel);

/// Returns text such as "c/4 diagonal", "2c/5 orthogonal" or "(2,1)c/6 oblique". It is empty for what does
/// not move.
QString speedText(Cell shift, std::int64_t period);

} // namespace gridcade::life
