#pragma once

#include "core/lemonade/business/books.h"
#include "core/lemonade/business/regulars.h"
#include "core/lemonade/business/upgrades.h"

// These functions name the saved keys of the plain structs that a Business holds.
namespace gridcade::lemonade {

void archiveBooks(JsonArchive& archive, Books& books);
void archiveRegular(JsonArchive& archive, Regular& regular);
void archiveUpgrades(JsonArchive& archive, std::string_view key, std::vector<Upgrade>& upgrades);

} // namespace gridcade::lemonade
