#pragma once

#include <QString>

namespace gridcade {

/// Holds what a level or pattern says about itself. Every field is optional plain text.
struct Credits {
    QString title;
    QString author;
    QString description;

    bool operator==(const Credits&) const = default;
};

} // namespace gridcade
