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

int countOf(unsigned arrangement, Neighbourhood neighbourhood = Neighbourhood::Moore)
{
    return std::popcount(arrangement & static_cast<unsigned>(neighbourhood));
}

/// Returns, in alphabetical order, the letters of the wanted arrangements of `count` neighbours.
template <typename Wanted>
std::string lettersFor(int count, Wanted wanted)
{
    std::string letters;
    for (unsigned around = 0; around < arrangements; ++around) {
        if (letterOf[around] != 0 && countOf(around) == count && wanted(around) &&
            letters.find(letterOf[around]) == std::string::npos)
            letters += letterOf[around];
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
        if (!letters.empty() && neighbourhood != Neighbourhood::Moore)
            return fail(Text::tr("letters in hexagonal and von Neumann rules are not supported"));
        const bool excludes = letters.empty() || letters.starts_with('-');
        if (letters == "-")
            return fail(Text::tr("a minus needs letters after it, as in B2-a/S12"));
        letters.remove_prefix(letters.starts_with('-') ? 1 : 0);
        if (const auto stray = letters.find_first_not_of(lettersFor(count, [](unsigned) { return true; }));
            stray != std::string_view::npos)
            return fail(Text::tr("%1 neighbours have no arrangement %2")
                            .arg(count)
                            .arg(quoted(QChar(letters[stray]))));
        for (unsigned around = 0; around < arrangements; ++around) {
            if ((around & centreBit) == 0 && countOf(around, neighbourhood) == count &&
                (letters.find(letterOf[around]) == std::string_view::npos) == excludes)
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

std::string henselOf(const Transition& transition, unsigned centre)
{
    std::string text = transition[centre] ? "0" : "";
    for (int count = 1; count < 8; ++count) {
        const std::string kept =
            lettersFor(count, [&](unsigned around) { return transition[around | centre]; });
        const std::string left =
            lettersFor(count, [&](unsigned around) { return !transition[around | centre]; });
        if (kept.empty())
            continue;
        text += static_cast<char>('0' + count);
        if (!left.empty())
            text += kept.size() <= left.size() + 1 ? kept : '-' + left;
    }
    return transition[moore | centre] ? text + '8' : text;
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
    const Conditions isotropic{henselOf(transition, 0), henselOf(transition, centreBit)};
    return transitionOf(isotropic) == transition ? std::optional(isotropic) : std::nullopt;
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
