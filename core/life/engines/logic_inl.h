// Computes one generation of a strip of cells, in vectors. A lane is a row of 32 cells, and a call computes
// four rows in each lane from six. Highway includes this file once for each instruction set, hence the
// unusual guard.
#if defined(GRIDCADE_LOGIC_INL_H) == defined(HWY_TARGET_TOGGLE)
#ifdef GRIDCADE_LOGIC_INL_H
#undef GRIDCADE_LOGIC_INL_H
#else
#define GRIDCADE_LOGIC_INL_H
#endif

#include "core/life/engines/compiled_rule.h"

#include <bit>
#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace gridcade::life::HWY_NAMESPACE {

namespace hn = hwy::HWY_NAMESPACE;
using Tag = hn::CappedTag<std::uint32_t, 8>;
using Bits = hn::Vec<Tag>;

/// Each cell of a row, and at the same bit its neighbours to either side.
struct Row {
    Bits west;
    Bits cell;
    Bits east;
};

using SixRows = std::array<Row, 6>;
using FourRows = std::array<Bits, 4>;

struct Sum {
    Bits ones;
    Bits twos;
};

HWY_INLINE Sum add(Bits a, Bits b, Bits c)
{
    const Bits differ = hn::Xor(a, b);
    return {hn::Xor(differ, c), hn::OrAnd(hn::And(a, b), differ, c)};
}

/// Gives `decide` each row's cells and their neighbours' count: the ones, and four planes worth two each.
template <typename Decide>
HWY_INLINE FourRows byCount(const SixRows& rows, const Decide& decide)
{
    const auto sumOf = [&](std::size_t y) HWY_ATTR { return add(rows[y].west, rows[y].east, rows[y].cell); };
    FourRows next;
#pragma GCC unroll 4
    for (std::size_t y = 0; y < next.size(); ++y) {
        const Row& row = rows[y + 1];
        const Sum above = sumOf(y);
        const Sum below = sumOf(y + 2);
        const Sum low = add(above.ones, below.ones, hn::Xor(row.west, row.east));
        next[y] = decide(row.cell, low.ones,
                         FourRows{above.twos, below.twos, hn::And(row.west, row.east), low.twos});
    }
    return next;
}

struct ConwayLogic {
    explicit ConwayLogic(const CompiledRule& /*rule*/) {}

    HWY_INLINE FourRows operator()(const SixRows& rows) const
    {
        return byCount(rows, [](Bits alive, Bits ones, const FourRows& twos) HWY_ATTR {
            const auto [a, b, c, d] = twos;
            const Bits odd = hn::Xor(hn::Xor(a, b), hn::Xor(c, d));
            return hn::AndNot(hn::OrAnd(hn::And(a, b), c, d), hn::And(odd, hn::Or(ones, alive)));
        });
    }
};

/// Runs any rule of counts, as a polynomial over bits: t0 + twos * t1 + fours * (t2 + twos * t3) + eights *
/// t4. Each t is a function of the cell and the ones plane. Up to a complement there are only eight of those,
/// so computing them all and picking five takes a third of the work of a tree of choices.
class CountingLogic {
public:
    explicit CountingLogic(const CompiledRule& rule) : m_rule(rule) { m_functions[0].fill(0); }

    HWY_INLINE FourRows operator()(const SixRows& rows)
    {
        return byCount(rows, [this](Bits alive, Bits ones, const FourRows& planes) HWY_ATTR {
            const Tag tag;
            const Bits both = hn::And(alive, ones);
            hn::Store(alive, tag, m_functions[1].data());
            hn::Store(ones, tag, m_functions[2].data());
            hn::Store(hn::Xor(alive, ones), tag, m_functions[3].data());
            hn::Store(both, tag, m_functions[4].data());
            hn::Store(hn::Xor(both, alive), tag, m_functions[5].data());
            hn::Store(hn::Xor(both, ones), tag, m_functions[6].data());
            hn::Store(hn::Or(alive, ones), tag, m_functions[7].data());
            const auto t = [&](std::size_t i) HWY_ATTR {
                return hn::Xor(hn::Load(tag, m_functions[m_rule.termFunction[i]].data()),
                               hn::Load(tag, m_rule.termComplement[i].data()));
            };
            const Sum high = add(planes[0], planes[1], planes[2]);
            const Bits twos = hn::Xor(high.ones, planes[3]);
            const Bits carry = hn::And(high.ones, planes[3]);
            const Bits upper = hn::And(hn::Xor(high.twos, carry), hn::Xor(t(2), hn::And(twos, t(3))));
            return hn::Xor3(hn::Xor(t(0), hn::And(twos, t(1))), upper,
                            hn::And(hn::And(high.twos, carry), t(4)));
        });
    }

private:
    const CompiledRule& m_rule;
    alignas(32) std::array<std::array<std::uint32_t, 8>, 8> m_functions;
};

/// Runs any rule at all. One cell of every byte at a time looks its arrangement up with byte shuffles.
class TableLogic {
public:
    explicit TableLogic(const CompiledRule& rule) : m_table(rule.table) {}

    /// Only these columns need to come out right.
    std::uint32_t columns = ~0U;

#if HWY_TARGET == HWY_SCALAR
    FourRows operator()(const SixRows& rows) const
    {
        FourRows next;
        for (std::size_t y = 0; y < next.size(); ++y) {
            std::uint32_t word = 0;
            for (int x = 0; x < blockSide; ++x) {
                const auto three = [&](const Row& row) {
                    return (hn::GetLane(row.west) >> x & 1) | (hn::GetLane(row.cell) >> x & 1) << 1 |
                           (hn::GetLane(row.east) >> x & 1) << 2;
                };
                const unsigned middle = three(rows[y + 1]);
                word |= (m_table[middle >> 1][three(rows[y]) | (middle & 1) << 3] >> three(rows[y + 2]) & 1U)
                        << x;
            }
            next[y] = hn::Set(Tag(), word);
        }
        return next;
    }

private:
#else
    HWY_INLINE FourRows operator()(const SixRows& rows) const
    {
        const Bits zero = hn::Zero(Tag());
        FourRows next{zero, zero, zero, zero};
        const auto firstEight = [](std::uint32_t bits) {
            return std::min(std::countr_zero(bits), blockSide - 8);
        };
        const std::uint32_t rest = columns & ~(0xFFU << firstEight(columns));
        if ((rest & ~(0xFFU << firstEight(rest))) != 0) {
            addBit<7>(rows, next);
            return next;
        }
        for (std::uint32_t left = columns; left != 0; left &= ~(0xFFU << firstEight(left)))
            addEightColumns(rows, firstEight(left), next);
        return next;
    }

private:
    /// Eight columns of four rows fill one vector, which takes a third of the work of all of them.
    HWY_INLINE void addEightColumns(const SixRows& rows, int first, FourRows& next) const
    {
        const Bits lowByte = hn::Set(Tag(), 0xFF);
        std::array<Row, 3> packed;
        const auto pack = [&](Bits Row::*part) HWY_ATTR {
            const auto byte = [&](std::size_t y) HWY_ATTR {
                return hn::And(hn::ShiftRightSame(rows[y].*part, first), lowByte);
            };
            const Bits middle = hn::Or(hn::Or(byte(1), hn::ShiftLeft<8>(byte(2))),
                                       hn::Or(hn::ShiftLeft<16>(byte(3)), hn::ShiftLeft<24>(byte(4))));
            packed[0].*part = hn::Or(hn::ShiftLeft<8>(middle), byte(0));
            packed[1].*part = middle;
            packed[2].*part = hn::Or(hn::ShiftRight<8>(middle), hn::ShiftLeft<24>(byte(5)));
        };
        pack(&Row::west);
        pack(&Row::cell);
        pack(&Row::east);
        std::array<Bits, 1> result{hn::Zero(Tag())};
        addBit<7>(packed, result);
#pragma GCC unroll 4
        for (int y = 0; y < 4; ++y)
            next[y] = hn::Or(
                next[y], hn::ShiftLeftSame(hn::And(hn::ShiftRightSame(result[0], 8 * y), lowByte), first));
    }

    template <int bit, std::size_t count>
    HWY_INLINE void addBit(const std::array<Row, count + 2>& rows, std::array<Bits, count>& next) const
    {
        const hn::Repartition<std::int8_t, Tag> bytes;
        const auto asBytes = [&](auto vector) HWY_ATTR { return hn::BitCast(bytes, vector); };
        const auto lookUp = [&](const std::array<std::uint8_t, 16>& table, auto index) HWY_ATTR {
            return hn::TableLookupBytes(
                asBytes(hn::LoadDup128(hn::Repartition<std::uint8_t, Tag>(), table.data())), index);
        };
        // Highway 1.0's one-instruction choice is wrong for bytes on SSSE3.
        const auto choose = [&](auto byTopBit, auto yes, auto no) HWY_ATTR {
            if constexpr (HWY_TARGET == HWY_SSSE3)
                return hn::IfThenElse(hn::Lt(byTopBit, hn::Zero(bytes)), yes, no);
            else
                return hn::IfNegativeThenElse(byTopBit, yes, no);
        };
        // Takes a cell and those beside it from whichever copy of the row has all three in this byte.
        const auto three = [&](const Row& row) HWY_ATTR {
            return hn::And(asBytes(hn::ShiftRight<(bit < 6 ? bit : bit - 2)>(bit < 6 ? row.west : row.east)),
                           hn::Set(bytes, 7));
        };
        alignas(16) static constexpr std::array<std::uint8_t, 16> westAsEight{0, 8, 0, 8, 0, 8, 0, 8};
        alignas(16) static constexpr std::array<std::uint8_t, 16> powersOfTwo{1, 2, 4, 8, 16, 32, 64, 128};
#pragma GCC unroll 4
        for (std::size_t y = 0; y < next.size(); ++y) {
            const auto index = hn::Or(three(rows[y]), lookUp(westAsEight, three(rows[y + 1])));
            const auto cell = asBytes(hn::ShiftLeft<7 - bit>(rows[y + 1].cell));
            const auto entry = choose(asBytes(hn::ShiftLeft<7 - bit>(rows[y + 1].east)),
                                      choose(cell, lookUp(m_table[3], index), lookUp(m_table[2], index)),
                                      choose(cell, lookUp(m_table[1], index), lookUp(m_table[0], index)));
            const auto wanted = lookUp(powersOfTwo, three(rows[y + 2]));
            const auto lives = hn::VecFromMask(bytes, hn::Eq(hn::And(entry, wanted), wanted));
            next[y] = hn::BitCast(Tag(), hn::Sub(hn::Add(asBytes(next[y]), asBytes(next[y])), lives));
        }
        if constexpr (bit > 0)
            addBit<bit - 1>(rows, next);
    }
#endif

    const std::array<std::array<std::uint8_t, 16>, 4>& m_table;
};

/// Calls `run` with the logic that suits the rule.
template <typename Run>
HWY_INLINE void withLogic(const CompiledRule& rule, const Run& run)
{
    switch (rule.kind) {
    case CompiledRule::Kind::Conway: run(ConwayLogic(rule)); break;
    case CompiledRule::Kind::Counting: run(CountingLogic(rule)); break;
    case CompiledRule::Kind::Table: run(TableLogic(rule)); break;
    }
}

/// Computes the planes of one row after a step of a Generations rule. `plane(n)` reads them before it, and
/// `put(n, bits)` takes them.
template <typename Plane, typename Put>
HWY_INLINE void fade(const CompiledRule& rule, Bits lives, const Plane& plane, const Put& put)
{
    Bits occupied = hn::Zero(Tag());
    Bits isLast = hn::Not(occupied);
    for (int i = 1; i < rule.planes; ++i) {
        occupied = hn::Or(occupied, plane(i));
        if (((rule.states - 1) >> (i - 1) & 1) != 0)
            isLast = hn::And(isLast, plane(i));
    }
    const Bits survives = hn::And(plane(0), lives);
    const Bits isBorn = hn::AndNot(occupied, lives);
    put(0, hn::Or(survives, isBorn));
    Bits carry = hn::Or(hn::AndNot(survives, occupied), isBorn);
    for (int i = 1; i < rule.planes; ++i) {
        put(i, hn::AndNot(isLast, hn::Xor(plane(i), carry)));
        carry = hn::And(carry, plane(i));
    }
}

/// Does the same for a History rule.
template <typename Plane, typename Put>
HWY_INLINE void leaveHistory(Bits lives, Bits touchesWall, const Plane& plane, const Put& put)
{
    const auto choose = [](Bits by, Bits yes, Bits no)
                            HWY_ATTR { return hn::OrAnd(hn::AndNot(by, no), by, yes); };
    const Bits alive = plane(0);
    const Bits wall = plane(3);
    const Bits marked = hn::OrAnd(plane(2), alive, plane(1));
    lives = hn::AndNot(hn::OrAnd(wall, alive, touchesWall), lives);
    put(0, lives);
    put(1, choose(lives, choose(alive, plane(1), plane(2)),
                  hn::Or(wall, hn::AndNot(marked, hn::Or(alive, plane(1))))));
    put(2, choose(lives, hn::And(alive, plane(2)), marked));
    put(3, wall);
}

/// Points to where a strip and those beside it start. Without sides, its outer cells come out wrong.
template <typename Layout, bool hasSides>
struct Strip {
    const std::uint32_t* west;
    const std::uint32_t* words;
    const std::uint32_t* east;

    HWY_INLINE Row rowAt(int word) const
    {
        const Tag tag;
        const Bits cell = hn::LoadU(tag, words + word);
        if constexpr (hasSides)
            return {hn::Or(hn::Add(cell, cell), hn::ShiftRight<31>(hn::LoadU(tag, west + word))), cell,
                    hn::Or(hn::ShiftRight<1>(cell), hn::ShiftLeft<31>(hn::LoadU(tag, east + word)))};
        return {hn::Add(cell, cell), cell, hn::ShiftRight<1>(cell)};
    }

    HWY_INLINE SixRows rowsAt(int word) const
    {
        return {rowAt(word + Layout::group[3] - 1), rowAt(word + Layout::group[0]),
                rowAt(word + Layout::group[1]),     rowAt(word + Layout::group[2]),
                rowAt(word + Layout::group[3]),     rowAt(word + Layout::group[0] + 1)};
    }

    /// Calls put(word, group, bits) for the lanes from `lane` on, in every group of every plane.
    template <bool hasManyStates, typename Logic, typename Put>
    HWY_INLINE void step(const CompiledRule& rule, Logic& logic, int lane, const Put& put) const
    {
        const FourRows next = logic(rowsAt(lane));
        if constexpr (!hasManyStates) {
#pragma GCC unroll 4
            for (int group = 0; group < 4; ++group)
                put(lane + Layout::group[group], group, next[group]);
            return;
        }
        for (int group = 0; group < 4; ++group) {
            const int word = lane + Layout::group[group];
            const auto plane = [&](int n)
                                   HWY_ATTR { return hn::Load(Tag(), words + n * Layout::planeSize + word); };
            const auto putPlane = [&](int n, Bits bits)
                                      HWY_ATTR { put(n * Layout::planeSize + word, group, bits); };
            if (rule.family == Family::Generations) {
                fade(rule, next[group], plane, putPlane);
                continue;
            }
            Bits touchesWall = hn::Zero(Tag());
            for (int y = group + 3; y <= group + 5; ++y) {
                const Row walls = rowAt(3 * Layout::planeSize + lane + Layout::group[y % 4] + y / 4 - 1);
                touchesWall = hn::Or(touchesWall, hn::Or3(walls.west, walls.cell, walls.east));
            }
            leaveHistory(next[group], touchesWall, plane, putPlane);
        }
    }
};

} // namespace gridcade::life::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
