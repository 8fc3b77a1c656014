#include "core/life/rules/tables/state_looks.h"

#include "core/base/text.h"

#include <cmath>
#include <span>

namespace gridcade::life {
namespace {

constexpr Colour opaque = 0xFF000000;
constexpr int largestIcon = 31;

std::vector<int> leadingBytes(std::string_view text)
{
    std::vector<int> numbers;
    for (const std::string_view field : fieldsOf(text, " \t,")) {
        const std::int64_t number = parseInteger(field).value_or(-1);
        if (number < 0 || number > 255)
            break;
        numbers.push_back(static_cast<int>(number));
    }
    return numbers;
}

Colour blended(std::span<const int> from, std::span<const int> to, double share)
{
    Colour colour = 0;
    for (std::size_t i = 0; i < 3; ++i)
        colour = colour << 8 | qRound(from[i] + (to[i] - from[i]) * share);
    return opaque | colour;
}

/// Takes the six or twelve digits after the # of a line such as "A c #FFFFFF".
Colour xpmColour(std::string_view line)
{
    const QByteArray channels =
        QByteArray::fromHex(QByteArrayView(line.substr(line.rfind('#') + 1)).toByteArray());
    Colour colour = 0;
    for (qsizetype i = 0; i < 3 && channels.size() >= 3; ++i)
        colour = colour << 8 | static_cast<std::uint8_t>(channels[i * (channels.size() / 3)]);
    return opaque | colour;
}

/// `strings` are the quoted lines of one XPM picture: its sizes, its colours, and then its rows.
StateIcons iconsOfXpm(std::span<const std::string_view> strings)
{
    std::array<std::size_t, 4> sizes{};
    const auto fields = fieldsOf(strings.empty() ? "" : strings.front());
    for (std::size_t i = 0; i < sizes.size() && i < fields.size(); ++i)
        sizes[i] = std::clamp<std::int64_t>(parseInteger(fields[i]).value_or(0), 0,
                                            std::ssize(strings) + largestIcon);
    const auto [side, height, colours, letters] = sizes;
    if (side == 0 || side > largestIcon || letters == 0 || strings.size() < 1 + colours + height)
        return {};

    StateIcons found{static_cast<int>(side)};
    std::map<std::string_view, Colour> palette;
    for (const std::string_view line : strings.subspan(1, colours)) {
        const Colour colour = xpmColour(line);
        palette[line.substr(0, letters)] = colour;
        found.areGrey = found.areGrey && (colour >> 8 & 0xFFFF) == (colour & 0xFFFF);
    }
    for (std::size_t row = 0; row < std::min(height / side, std::size_t{mostStates}) * side; ++row) {
        const std::string_view pixels = strings[1 + colours + row];
        if (pixels.size() < side * letters)
            return {};
        if (row % side == 0)
            found.icons.emplace_back();
        for (std::size_t x = 0; x < side; ++x)
            found.icons.back().push_back(opaque | palette[pixels.substr(x * letters, letters)]);
    }
    return found;
}

/// Draws one of the shapes that a rule may ask for by name.
StateIcons iconsOfShape(std::string_view name)
{
    constexpr int middle = largestIcon / 2;
    StateIcons found{largestIcon, {{}}};
    for (int y = -middle; y <= middle; ++y) {
        for (int x = -middle; x <= middle; ++x) {
            const double distance = name == "diamonds" ? std::abs(x) + std::abs(y) : std::hypot(x, y);
            const auto grey = static_cast<Colour>(255 * std::clamp(middle + 0.5 - distance, 0.0, 1.0));
            found.icons.front().push_back(opaque | grey * 0x010101);
        }
    }
    return found;
}

} // namespace

std::map<int, QString> readStateNames(const RuleSection& section, int states)
{
    std::map<int, QString> names;
    for (const RuleLine& line : section.lines) {
        const std::string_view number = line.text.substr(0, line.text.find_first_of(" \t"));
        if (const std::int64_t state = parseInteger(number).value_or(-1); state >= 0 && state < states)
            names[static_cast<int>(state)] = toQString(trimmed(line.text.substr(number.size()))).left(100);
    }
    return names;
}

std::map<int, Colour> readStateColours(const RuleSection& section, int states)
{
    std::map<int, Colour> colours;
    for (const RuleLine& line : section.lines) {
        const std::vector<int> numbers = leadingBytes(line.text);
        const std::span all(numbers);
        if (numbers.size() >= 6) {
            for (int state = 1; state < states; ++state)
                colours[state] = blended(all, all.subspan(3), (state - 1.0) / std::max(states - 2, 1));
        } else if (numbers.size() >= 4 && numbers.front() < states) {
            colours[numbers.front()] = blended(all.subspan(1), all.subspan(1), 0);
        }
    }
    return colours;
}

StateIcons readStateIcons(const RuleSection& section)
{
    std::vector<std::vector<std::string_view>> pictures;
    for (const auto& [text, number] : section.lines) {
        if (text == "circles" || text == "diamonds")
            return iconsOfShape(text);
        if (text == "XPM")
            pictures.emplace_back();
        else if (text.starts_with('"') && !pictures.empty())
            pictures.back().push_back(text.substr(1, text.find('"', 1) - 1));
    }
    StateIcons largest;
    for (const auto& strings : pictures) {
        if (StateIcons found = iconsOfXpm(strings); !found.icons.empty() && found.side > largest.side)
            largest = std::move(found);
    }
    return largest;
}

} // namespace gridcade::life
