#pragma once

#include "core/life/analysis/identify.h"

namespace gridcade::life {

/// A well-known pattern of Conway's rule.
struct LibraryPattern {
    QString name;
    /// A methuselah settles or dies.
    PatternKind kind = PatternKind::Unknown;
    /// A methuselah has a lifespan, and its period is 0.
    std::int64_t period = 0;
    std::int64_t lifespan = 0;
    std::int64_t population = 0;
    /// The top-left is at (0, 0).
    Cells cells;
    /// The apgcode is empty unless the pattern is a still life, oscillator or spaceship.
    std::string apgcode;
    QString discoverer; ///< It is empty if not known.
    int year = 0;       ///< It is 0 if not known.
    QString description;
};

/// A part of a circuit in Conway's rule. Given its signal, it is whole again after some generations, and has
/// given its product.
struct CircuitPart {
    enum class Kind : std::uint8_t { Eater, Reflector, Gun, Conduit };

    QString name;
    Kind kind = Kind::Eater;
    /// The top-left is at (0, 0).
    Cells cells;
    /// A gun takes no signal, and an eater gives no product.
    Cells signal;
    Cells product;
    int generations = 0;
    QString discoverer;
    int year = 0;
    QString description;
};

struct NamedRule {
    QString name;
    /// This is the text that parseRule() takes.
    QString rule;
    QString description;
};

struct Library {
    std::vector<LibraryPattern> patterns;
    std::vector<CircuitPart> parts;
    std::vector<NamedRule> rules;
};

Result<Library> readLibrary(std::string json);
/// Returns the content of resources/patterns/library.json, which is compiled in.
const Library& builtInLibrary();

/// Returns the signal and the product of the circuit part that has exactly these cells, or else nothing.
Cells marksOf(const Cells& cells);

/// Returns an empty string if the object has no common name.
QString commonName(std::string_view apgcode);
/// Returns the common name, or else words such as "14-cell still life".
QString describeApgcode(std::string_view apgcode);
/// Returns words such as "a block" or "3 gliders".
QString counted(std::string_view apgcode, std::int64_t count);

} // namespace gridcade::life
