#pragma once

#include <QString>

#include <span>

// How often each object comes out of random soups in Conway's rule, from resources/catalogues/rarity.json.
namespace gridcade::life {

struct Rarity {
    std::string apgcode;
    double perSoup = 0;
};

/// Returns the objects that were met often enough to be counted, with the commonest first.
std::span<const Rarity> naturalObjects();
/// Returns 0 for an object that is rarer than all of those.
double timesPerSoup(std::string_view apgcode);

/// Returns a word such as "Common".
QString rarityWord(std::string_view apgcode);
/// Returns a sentence with the figure.
QString describeRarity(std::string_view apgcode);

} // namespace gridcade::life
