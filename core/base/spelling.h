#pragma once

#include "core/base/text.h"

#include <utility>

namespace gridcade {

/// Returns whether at most `edits` letters added, dropped, changed or swapped with the next make the words
/// the same.
constexpr bool isWithinEdits(std::string_view a, std::string_view b, int edits)
{
    for (; !a.empty() && !b.empty() && toLower(a[0]) == toLower(b[0]); a.remove_prefix(1))
        b.remove_prefix(1);
    if (a.empty() || b.empty())
        return std::cmp_less_equal(a.size() + b.size(), edits);
    const auto restFits = [&](std::size_t ofA, std::size_t ofB) {
        return edits > 0 && isWithinEdits(a.substr(ofA), b.substr(ofB), edits - 1);
    };
    const bool isSwapped =
        a.size() > 1 && b.size() > 1 && toLower(a[0]) == toLower(b[1]) && toLower(a[1]) == toLower(b[0]);
    return restFits(1, 0) || restFits(0, 1) || restFits(1, 1) || (isSwapped && restFits(2, 2));
}

/// A longer word may have more typos and still be recognised.
constexpr int typosAllowedIn(std::string_view word)
{
    if (word.size() < 3)
        return 0;
    return word.size() < 8 ? 1 : 2;
}

/// Returns whether someone who wrote this probably meant the known word.
inline bool isMisspelling(std::string_view written, std::string_view known)
{
    if (written.size() > 2 * known.size())
        return false;
    std::string letters(written);
    std::erase_if(letters, [](char letter) { return letter == '_' || letter == '-' || letter == ' '; });
    return isWithinEdits(letters, known, typosAllowedIn(known));
}

} // namespace gridcade
