#pragma once

#include "core/lemonade/rows.h"

#include <QString>

namespace gridcade::app {

/// One row of resources/catalogues/savings.json: something that a summer's savings can buy.
struct Prize {
    std::string id;
    lemonade::Cents price = 0;
    /// This completes "would have bought".
    QString name;
    QString story;
};

/// They are in order of price, and the first costs nothing.
std::span<const Prize> prizes();
/// Returns the row of the dearest prize that the savings buy.
std::size_t prizeFor(lemonade::Cents savings);

} // namespace gridcade::app
