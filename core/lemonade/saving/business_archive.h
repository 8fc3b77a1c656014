#pragma once

#include "core/lemonade/business/books.h"
#include "core/lemonade/business/kit.h"
#include "core/lemonade/business/order.h"
#include "core/lemonade/business/regulars.h"

// These functions name the saved keys of the plain structs that a Business holds.
namespace gridcade::lemonade {

void archiveBooks(JsonArchive& archive, Books& books);
void archiveTally(JsonArchive& archive, Tally& tally);
void archiveRegular(JsonArchive& archive, Regular& regular);
void archiveUpgrades(JsonArchive& archive, std::string_view key, std::vector<Upgrade>& upgrades);
/// This covers only a drink's price and recipe.
void archiveOffer(JsonArchive& archive, Drink& drink);
void archiveDrink(JsonArchive& archive, Drink& drink);
void archiveKit(JsonArchive& archive, Kit& kit);
void archiveOrder(JsonArchive& archive, Order& order);

} // namespace gridcade::lemonade
