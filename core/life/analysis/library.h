#pragma once

#include "core/life/analysis/identify.h"

namespace gridcade::life {

/// A well-known pattern of Conway's rule.
struct LibraryPattern {
    QString name;
    /// A methuselah settles or dies.
    PatternKind kind = PatternKind::Unknown;
    std::int64_t period = 0;   ///< 0 for a methuselah,
    std::int64_t lifespan = 0; ///< which has this instead.
    std::int64_t population = 0;
    /// With the top-left at (0, 0).
    Cells cells;
    /// Empty unless it is a still life, oscillator or spaceship.
    std::string apgcode;
    QString discoverer; ///< Empty if not known,
    int year = 0;       ///< and this 0.
    QString description;
};

struct NamedRule {
    QString name;
    /// For parseRule().
    QString rule;
    QString description;
};

struct Library {
    std::vector<LibraryPattern> patterns;
    std::vector<NamedRule> rules;
};

Result<Library> readLibrary(std::string json);
/// resources/patterns/library.json, which is compiled in.
const Library& builtInLibrary();

/// Empty if the object has none.
QString commonName(std::string_view apgcode);
/// The common name, or else words such as "14-cell still life".
QString describeApgcode(std::string_view apgcode);

} // namespace gridcade::life
