#include "core/grid/letter_rows.h"

#include "core/base/text.h"

namespace gridcade {

Grid<std::uint8_t> readLetterIndexes(const JsonValue& rows, std::string_view letters, int largestSide)
{
    const auto refuse = [](const JsonValue& where, const QString& cause) {
        where.refuse(cause);
        return Grid<std::uint8_t>(1, 1);
    };
    const auto list = rows.items();
    const std::size_t width = list.empty() ? 0 : trimmed(list.front().utf8()).size();
    if (width == 0)
        return refuse(rows, Text::tr("the grid needs at least one row with one square"));
    if (std::cmp_greater(std::max(width, list.size()), largestSide)) {
        return refuse(rows, Text::tr("the grid is %1 x %2, past the limit of %3 x %3")
                                .arg(width)
                                .arg(list.size())
                                .arg(largestSide));
    }

    Grid<std::uint8_t> grid(static_cast<int>(width), static_cast<int>(list.size()));
    for (int y = 0; y < grid.height(); ++y) {
        const std::string_view row = trimmed(list[y].utf8());
        for (int x = 0; std::cmp_less(x, row.size()); ++x) {
            const auto* letter = std::ranges::find(letters, toLower(row[x]), toLower);
            if (letter == letters.end()) {
                return refuse(list[y],
                              Text::tr("row %1, column %2: unknown letter %3; the known ones are %4")
                                  .arg(y)
                                  .arg(x)
                                  .arg(quoted(toQString(row.substr(x, 4)).left(1)), toQString(letters)));
            }
            if (x < grid.width())
                grid[{x, y}] = static_cast<std::uint8_t>(letter - letters.begin());
        }
        if (row.size() != width)
            return refuse(list[y], Text::tr("row %1 has %2 squares, but row 0 has %3 (rows count from 0)")
                                       .arg(y)
                                       .arg(row.size())
                                       .arg(width));
    }
    return grid;
}

} // namespace gridcade
