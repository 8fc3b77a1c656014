#pragma once

#include <QString>

namespace gridcade {

/// What a level or pattern says about itself. All of it is optional, and all of it is plain text.
struct Credits {
    QString title;
    QString author;
    QString description;

    bool operator==(const Credits&) const = default;
};

} // namespace gridcade
