#include "core/life/rules/transition.h"

#include "core/base/text.h"

#include <bit>

namespace gridcade::life {
namespace {

constexpr unsigned arrangements = 512;
constexpr unsigned moore = static_cast<unsigned>(Neighbourhood::Moore);
constexpr std::array allNeighbourhoods{Neighbourhood::Moore, Neighbourhood::VonNeumann,
                                       Neighbourhood::Hexagonal};

enum Way : std::uint16_t { SE = 1, S = 2, SW = 4, E = 8, W = 32, NE = 64, N = 128, NW = 256 };

/// One arrangement of each of Hensel's classes up to four neighbours.
constexpr auto examples = std::to_array<std::pair<char, unsigned>>({{'c', NE},
                                                                    {'e', N},
                                                                    {'a', N | NE},
                                                                    {'c', NE | SE},
                                                                    {'e', N | E},
                                                                    {'i', N | S},
                                                                    {'k', N | SE},
                                                                    {'n', NE | SW},
                                                                    {'a', N | NE | E},
                                                                    {'c', NE | SE | SW},
                                                                    {'e', N | E | S},
                                                                    {'i', NE | E | SE},
                                                                    {'j', N | E | SE},
                                                                    {'k', N | E | SW},
                                                                    {'n', N | NE | SE},
                                                                    {'q', N | NE | SW},
                                                                    {'r', N | NE | S},
                                                                    {'y', N | SE | SW},
                                                                    {'a', N | NE | E | SE},
                                                                    {'c', NE | SE | SW | NW},
                                                                    {'e', N | E | S | W},
                                                                    {'i', N | NE | SE | S},
                                                                    {'j', N | E | S | SW},
                                                                    {'k', N | E | SE | SW},
                                                                    {'n', NE | E | SE | SW},
                                                                    {'q', N | NE | E | SW},
                                                                    {'r', N | NE | E | S},
                                                                    {'t', N | SE | S | SW},
                                                                    {'w', NE | E | S | SW},
                                                                    {'y', N | NE | SE | SW},
                                                                    {'z', N | NE | S | SW}});

/// Gives the letter of each arrangement of neighbours. It is 0 for no neighbours and for all eight.
constexpr std::array<char, arrangements> letterOf = [] {
    constexpr std::array ring{N, NE, E, SE, S, SW, W, NW};
    std::array<char, arrangements> letters{};
    for (const auto& [letter, example] : examples) {
        for (int symmetry = 0; symmetry < 8; ++symmetry) {
            unsigned image = 0;
            for (int i = 0; i < 8; ++i) {
                if ((example & ring[i]) != 0)
                    image |= ring[((symmetry < 4 ? i : 8 - i) + 2 * symmetry) % 8];
            }
            letters[image] = letter;
            if (std::popcount(image) < 4)
                letters[image ^ moore] = letter;
        }
    }
    return letters;
}();

/// Two neighbours on a hexagonal grid are side by side (o), one apart (m) or opposite (p). Four have the
/// letter of the two that are missing, and three are in a row (o), evenly spread (p) or neither (m).
char hexagonalLetterOf(unsigned arrangement)
{
    constexpr std::array ring{N, E, SE, S, W, NW};
    int count = 0;
    int runs = 0;
    int facing = 0;
    for (std::size_t i = 0; i < ring.size(); ++i) {
        const auto has = [&](std::size_t step) {
            return (arrangement & ring[(i + step) % ring.size()]) != 0;
        };
        count += has(0) ? 1 : 0;
        runs += has(0) && !has(1) ? 1 : 0;
        facing += has(0) == has(3) ? 1 : 0;
    }
    if (count < 2 || count > 4)
        return 0;
    if (runs == 1)
        return 'o';
    return runs == 3 || facing == std::ssize(ring) ? 'p' : 'm';
}

char letterIn(Neighbourhood neighbourhood, unsigned arrangement)
{
    if (neighbourhood == Neighbourhood::Hexagonal)
        return hexagonalLetterOf(arrangement);
    return neighbourhood == Neighbourhood::Moore ? letterOf[arrangement] : '\0';
}

int countOf(unsigned arrangement, Neighbourhood neighbourhood = Neighbourhood::Moore)
{
    return std::popcount(arrangement & static_cast<unsigned>(neighbourhood));
}

/// Returns, in alphabetical order, the letters of the wanted arrangements of `count` neighbours.
template <typename Wanted>
std::string lettersFor(int count, Neighbourhood neighbourhood, Wanted wanted)
{
    std::string letters;
    for (unsigned around = 0; around < arrangements; ++around) {
        if ((around & centreBit) != 0 || countOf(around, neighbourhood) != count)
            continue;
        const char letter = letterIn(neighbourhood, around);
        if (letter != 0 && wanted(around) && letters.find(letter) == std::string::npos)
            letters += letter;
    }
    std::ranges::sort(letters);
    return letters;
}

/// `centre` is centreBit for survivals, and 0 for births.
Result<void> addConditions(Transition& transition, std::string_view text, unsigned centre,
                           Neighbourhood neighbourhood)
{
    const int most = countOf(moore, neighbourhood);
    while (!text.empty()) {
        if (!isDigit(text.front()))
            return fail(Text::tr("letters follow the count that they belong to, as in B2-a/S12"));
        const int count = text.front() - '0';
        if (count > most)
            return fail(Text::tr("a cell has at most %1 neighbours, not %2").arg(most).arg(count));
        std::string_view letters =
            text.substr(1, std::min(text.find_first_of("0123456789", 1), text.size()) - 1);
        text.remove_prefix(1 + letters.size());
        if (!letters.empty() && neighbourhood == Neighbourhood::VonNeumann)
            return fail(Text::tr("a rule with four neighbours takes no letters"));
        const bool excludes = letters.empty() || letters.starts_with('-');
        if (letters == "-")
            return fail(Text::tr("a minus needs letters after it, as in B2-a/S12"));
        letters.remove_prefix(letters.starts_with('-') ? 1 : 0);
        if (const auto stray =
                letters.find_first_not_of(lettersFor(count, neighbourhood, [](unsigned) { return true; }));
            stray != std::string_view::npos)
            return fail(Text::tr("%1 neighbours have no arrangement %2")
                            .arg(count)
                            .arg(quoted(QChar(letters[stray]))));
        for (unsigned around = 0; around < arrangements; ++around) {
            if ((around & centreBit) == 0 && countOf(around, neighbourhood) == count &&
                (letters.find(letterIn(neighbourhood, around)) == std::string_view::npos) == excludes)
                transition.set(around | centre);
        }
    }
    return {};
}

std::string digitsOf(std::uint16_t counts)
{
    std::string digits;
    for (int count = 0; count <= 8; ++count) {
        if ((counts >> count & 1) != 0)
            digits += static_cast<char>('0' + count);
    }
    return digits;
}

std::string withLetters(const Transition& transition, unsigned centre, Neighbourhood neighbourhood)
{
    std::string text;
    for (unsigned count = 0, example = 0; std::cmp_less_equal(count, countOf(moore, neighbourhood));
         ++count) {
        const auto others = static_cast<unsigned>(neighbourhood) & ~example;
        const bool livesInExample = transition[example | centre];
        example |= std::bit_floor(others);
        const std::string kept = lettersFor(static_cast<int>(count), neighbourhood,
                                            [&](unsigned around) { return transition[around | centre]; });
        const std::string left = lettersFor(static_cast<int>(count), neighbourhood,
                                            [&](unsigned around) { return !transition[around | centre]; });
        if (kept.empty() && !livesInExample)
            continue;
        text += static_cast<char>('0' + count);
        if (!left.empty())
            text += kept.size() <= left.size() + 1 ? kept : '-' + left;
    }
    return text;
}

std::optional<Conditions> letteredConditionsOf(const Transition& transition, Neighbourhood neighbourhood)
{
    const Conditions lettered{withLetters(transition, 0, neighbourhood),
                              withLetters(transition, centreBit, neighbourhood), neighbourhood};
    return transitionOf(lettered) == transition ? std::optional(lettered) : std::nullopt;
}

/// Returns an arrangement's place in a table that has only the cell and these neighbours.
unsigned indexOf(unsigned arrangement, Neighbourhood neighbourhood)
{
    unsigned index = 0;
    for (unsigned bit = arrangements / 2; bit != 0; bit >>= 1) {
        if (((static_cast<unsigned>(neighbourhood) | centreBit) & bit) != 0)
            index = index << 1 | ((arrangement & bit) != 0 ? 1 : 0);
    }
    return index;
}

Neighbourhood neighbourhoodOfMap(qsizetype bytes)
{
    switch (bytes) {
    case 64: return Neighbourhood::Moore;
    case 16: return Neighbourhood::Hexagonal;
    default: return Neighbourhood::VonNeumann;
    }
}

} // namespace

const Transition& conwayTransition()
{
    static const Transition conway = transitionOf(Counts{1 << 3, 1 << 2 | 1 << 3});
    return conway;
}

Transition transitionOf(Counts counts, Neighbourhood neighbourhood)
{
    Transition transition;
    for (unsigned i = 0; i < arrangements; ++i) {
        const std::uint16_t living = (i & centreBit) != 0 ? counts.survival : counts.birth;
        transition[i] = (living >> countOf(i, neighbourhood) & 1) != 0;
    }
    return transition;
}

std::optional<Counts> countsOf(const Transition& transition, Neighbourhood neighbourhood)
{
    Counts counts;
    for (unsigned i = 0; i < arrangements; ++i) {
        std::uint16_t& living = (i & centreBit) != 0 ? counts.survival : counts.birth;
        if (transition[i])
            living |= 1 << countOf(i, neighbourhood);
    }
    return transitionOf(counts, neighbourhood) == transition ? std::optional(counts) : std::nullopt;
}

Result<Transition> transitionOf(const Conditions& conditions)
{
    Transition transition;
    return addConditions(transition, conditions.birth, 0, conditions.neighbourhood)
        .and_then([&] {
            return addConditions(transition, conditions.survival, centreBit, conditions.neighbourhood);
        })
        .map([&] { return transition; });
}

std::optional<Conditions> conditionsOf(const Transition& transition)
{
    for (const Neighbourhood neighbourhood : allNeighbourhoods) {
        if (const auto counts = countsOf(transition, neighbourhood))
            return Conditions{digitsOf(counts->birth), digitsOf(counts->survival), neighbourhood};
    }
    return letteredConditionsOf(transition, Neighbourhood::Moore);
}

std::optional<Conditions> hexagonalConditionsOf(const Transition& transition)
{
    return letteredConditionsOf(transition, Neighbourhood::Hexagonal);
}

Neighbourhood neighbourhoodOf(const Transition& transition)
{
    const auto looksOnlyAt = [&](unsigned cells) {
        for (unsigned i = 0; i < arrangements; ++i) {
            if (transition[i] != transition[i & (cells | centreBit)])
                return false;
        }
        return true;
    };
    for (const Neighbourhood fewer : {Neighbourhood::VonNeumann, Neighbourhood::Hexagonal}) {
        if (looksOnlyAt(static_cast<unsigned>(fewer)) && !looksOnlyAt(0))
            return fewer;
    }
    return Neighbourhood::Moore;
}

Transition transitionOfWolfram(int number)
{
    Transition transition;
    for (unsigned i = 0; i < arrangements; ++i)
        transition[i] = (i & centreBit) != 0 || (number >> (i >> 6) & 1) != 0;
    return transition;
}

int wolframNumberOf(const Transition& transition)
{
    int number = 0;
    for (unsigned above = 0; above < 8; ++above)
        number |= transition[above << 6] ? 1 << above : 0;
    return number;
}

Transition transitionOfMap(const QByteArray& base64)
{
    const QByteArray bytes = QByteArray::fromBase64(base64);
    const Neighbourhood neighbourhood = neighbourhoodOfMap(bytes.size());
    Transition transition;
    for (unsigned i = 0; i < arrangements; ++i) {
        const unsigned index = indexOf(i, neighbourhood);
        transition[i] = (bytes[index / 8] >> (7 - index % 8) & 1) != 0;
    }
    return transition;
}

QByteArray mapOf(const Transition& transition)
{
    QByteArray base64;
    for (const Neighbourhood neighbourhood :
         {Neighbourhood::VonNeumann, Neighbourhood::Hexagonal, Neighbourhood::Moore}) {
        QByteArray bytes((indexOf(arrangements - 1, neighbourhood) + 1) / 8, 0);
        for (unsigned i = 0; i < arrangements; ++i) {
            if (const unsigned index = indexOf(i, neighbourhood); transition[i])
                bytes[index / 8] = static_cast<char>(bytes[index / 8] | 0x80 >> index % 8);
        }
        base64 = bytes.toBase64(QByteArray::OmitTrailingEquals);
        if (transitionOfMap(base64) == transition)
            break;
    }
    return base64;
}

} // namespace gridcade::life
