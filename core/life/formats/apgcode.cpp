// A shape is cut into bands five rows tall, parted by "z". Each column of a band is a digit in base 32, with
// the top cell worth 1. "w" is two empty columns, "x" three, and "y" with a digit in base 36 is 4 to 39.
#include "core/life/formats/apgcode.h"

#include "core/base/text.h"
#include "core/life/cells_builder.h"

#include <QRegularExpression>

namespace gridcade::life {
namespace {

constexpr std::string_view apgcodeDigits = "0123456789abcdefghijklmnopqrstuvwxyz";
constexpr int bandHeight = 5;
constexpr int mostLayers = 8;
constexpr std::size_t longestCode = 1 << 20;

void addEmptyColumns(std::string& code, std::int64_t count)
{
    for (; count >= 4; count -= std::min<std::int64_t>(count, 39))
        code.append({'y', apgcodeDigits[std::min<std::int64_t>(count, 39) - 4]});
    if (count > 0)
        code += "0wx"[count - 1];
}

std::string layerOf(std::span<const CellChange> cells, Cell corner, int layer)
{
    // Each bit is listed with its column and band, which are then sorted in reading order.
    std::vector<std::pair<Cell, int>> bits;
    for (const auto& [at, state] : cells) {
        const Cell inside = at - corner;
        if ((state >> layer & 1) != 0)
            bits.emplace_back(Cell{inside.x, inside.y / bandHeight}, 1 << inside.y % bandHeight);
    }
    std::ranges::sort(bits, std::less{}, &std::pair<Cell, int>::first);
    std::string code;
    Cell next;
    for (auto bit = bits.begin(); bit != bits.end();) {
        const Cell column = bit->first;
        int value = 0;
        for (; bit != bits.end() && bit->first == column; ++bit)
            value |= bit->second;
        code.append(column.y - next.y, 'z');
        addEmptyColumns(code, column.x - (column.y == next.y ? next.x : 0));
        code += apgcodeDigits[value];
        next = column + Cell{1, 0};
    }
    return code.empty() ? "0" : code;
}

Result<Cells> cellsOf(const std::map<Cell, State>& states)
{
    CellsBuilder builder;
    for (const auto& [at, state] : states)
        builder.addRun(at, 1, state);
    return builder.build();
}

} // namespace

bool looksLikeApgcode(std::string_view text)
{
    static const QRegularExpression start(R"(^(x[spq]\d+|yl\d+|ov|zz)_)");
    const std::string_view word = trimmed(text);
    return start.match(toQString(word.substr(0, 32))).hasMatch() && std::ranges::none_of(word, isBlank);
}

Result<Cells> cellsOfApgcode(std::string_view text)
{
    const std::string_view code = trimmed(text);
    if (!looksLikeApgcode(code))
        return fail(Text::tr("%1 is not an apgcode such as xq4_153").arg(quoted(toQString(code))));
    if (!code.starts_with('x'))
        return fail(Text::tr("the apgcode %1 holds no shape; only those that start with xs, xp or xq do")
                        .arg(quoted(toQString(code))));
    if (code.size() > longestCode)
        return fail(Text::tr("an apgcode has at most %1 characters").arg(longestCode));
    const auto failAt = [&](std::size_t index, const QString& cause) {
        return fail(errorAt(text, code.data() - text.data() + index, cause));
    };
    std::map<Cell, State> states;
    Cell at;
    int layer = 0;
    for (std::size_t i = code.find('_') + 1; i < code.size(); ++i) {
        const bool isRun = code[i] == 'y';
        if (isRun) {
            ++i;
            if (i == code.size())
                return failAt(i - 1, Text::tr("the apgcode ends in a y without its count"));
        }
        const std::size_t value = apgcodeDigits.find(code[i]);
        if (!isRun && code[i] == '_' && layer + 1 < mostLayers) {
            ++layer;
            at = {};
        } else if (value == std::string_view::npos) {
            return failAt(i, Text::tr("an apgcode's shape has only digits and small letters"));
        } else if (isRun) {
            at.x += static_cast<std::int64_t>(value) + 4;
        } else if (code[i] == 'z') {
            at = {0, at.y + bandHeight};
        } else if (code[i] >= 'w') {
            at.x += code[i] - 'w' + 2;
        } else {
            for (int row = 0; row < bandHeight; ++row) {
                if ((value >> row & 1) != 0)
                    states[at + Cell{0, row}] |= 1 << layer;
            }
            ++at.x;
        }
    }
    if (states.empty() && code != "xs0_0")
        return failAt(code.size() - 1, Text::tr("the apgcode has no live cell"));
    const auto stated = parseInteger(code.substr(2, code.find('_') - 2));
    if (code.starts_with("xs") && layer == 0 && stated != std::ssize(states))
        return failAt(2, Text::tr("the apgcode's shape has %1 cells, which is not the number that it states")
                             .arg(states.size()));
    return cellsOf(states);
}

std::string apgcodeShape(std::span<const CellChange> cells)
{
    Cell corner{farthest, farthest};
    int allStates = 0;
    for (const auto& [at, state] : cells) {
        corner = {std::min(corner.x, at.x), std::min(corner.y, at.y)};
        allStates |= state;
    }
    std::string code = layerOf(cells, corner, 0);
    for (int layer = 1; allStates >> layer != 0; ++layer)
        code += '_' + layerOf(cells, corner, layer);
    return code;
}

} // namespace gridcade::life
