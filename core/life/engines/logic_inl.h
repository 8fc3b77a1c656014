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
/// A vector of this kind holds one group of a tile's rows, or a part of one.
using TileTag = hn::CappedTag<std::uint32_t, 8>;

#undef GRIDCADE_HAS_AVX512
#undef GRIDCADE_PERMUTES_BYTES
#define GRIDCADE_HAS_AVX512 (HWY_ARCH_X86 && HWY_TARGET <= HWY_AVX3)
#define GRIDCADE_PERMUTES_BYTES (HWY_ARCH_X86 && HWY_TARGET <= HWY_AVX3_DL)

/// Each cell of a row, and at the same bit its neighbours to either side.
template <typename Bits>
struct Row {
    Bits west;
    Bits cell;
    Bits east;
};

template <typename Bits>
using SixRows = std::array<Row<Bits>, 6>;
template <typename Bits>
using FourRows = std::array<Bits, 4>;

template <typename Bits>
struct Sum {
    Bits ones;
    Bits twos;
};

#if GRIDCADE_HAS_AVX512
/// A formula over these three gives the table of a function of three bits, which one instruction computes.
constexpr int bitA = 0xF0;
constexpr int bitB = 0xCC;
constexpr int bitC = 0xAA;

template <int table, typename Bits>
HWY_INLINE Bits ofThree(Bits a, Bits b, Bits c)
{
    if constexpr (sizeof(Bits) == 64)
        return {_mm512_ternarylogic_epi32(a.raw, b.raw, c.raw, table & 0xFF)};
    else
        return {_mm256_ternarylogic_epi32(a.raw, b.raw, c.raw, table & 0xFF)};
}
#endif

template <typename Bits>
HWY_INLINE Sum<Bits> add(Bits a, Bits b, Bits c)
{
#if GRIDCADE_HAS_AVX512
    const Bits ones = ofThree<bitA ^ bitB ^ bitC>(a, b, c);
    return {ones, ofThree<(bitA & bitB) | ((bitA ^ bitB) & ~bitC)>(b, c, ones)};
#else
    const Bits differ = hn::Xor(a, b);
    return {hn::Xor(differ, c), hn::OrAnd(hn::And(a, b), differ, c)};
#endif
}

/// The live cells among nine, counting the middle one, are `ones`, and twice `carry` and `twos`, and four
/// times `fours`.
template <typename Bits>
struct Total {
    Bits ones;
    Bits carry;
    Bits twos;
    Bits fours;
};

/// Gives `decide` each row's cells and their total.
template <typename Bits, typename Decide>
HWY_INLINE FourRows<Bits> byTotal(const SixRows<Bits>& rows, const Decide& decide)
{
    const auto sumOf = [&](std::size_t y) HWY_ATTR { return add(rows[y].west, rows[y].east, rows[y].cell); };
    FourRows<Bits> next;
#pragma GCC unroll 4
    for (std::size_t y = 0; y < next.size(); ++y) {
        Sum above = sumOf(y);
        Sum own = sumOf(y + 1);
        Sum below = sumOf(y + 2);
        Sum low = add(above.ones, own.ones, below.ones);
        Sum high = add(above.twos, own.twos, below.twos);
        next[y] = decide(rows[y + 1].cell, Total<Bits>{low.ones, low.twos, high.ones, high.twos});
    }
    return next;
}

template <typename Tag>
struct ConwayLogic {
    using Bits = hn::Vec<Tag>;

    explicit ConwayLogic(const CompiledRule& /*rule*/) {}

    /// A cell lives on a total of three, and on a total of four if it is alive.
    HWY_INLINE FourRows<Bits> operator()(const SixRows<Bits>& rows) const
    {
        return byTotal(rows, [](Bits alive, Total<Bits> total) HWY_ATTR {
#if GRIDCADE_HAS_AVX512
            // These three tables come from trying all. They mean nothing one by one.
            const Bits first = ofThree<0x16>(total.fours, total.twos, total.carry);
            return ofThree<0xA4>(ofThree<0x34>(first, total.fours, total.ones), alive, total.ones);
#else
            const Bits twos = hn::Xor(total.twos, total.carry);
            const Bits fours = hn::Xor(total.fours, hn::And(total.twos, total.carry));
            const Bits isThreeOrFour = hn::AndNot(hn::Xor(total.ones, twos), hn::Xor(twos, fours));
            return hn::And(isThreeOrFour, hn::Or(total.ones, alive));
#endif
        });
    }
};

/// Runs any rule of counts, as a polynomial over the bits of the total: t0 + twos * t1 + fours * (t2 + twos *
/// t3) + eights * t4. Each t is a function of the cell and the ones plane. Many rules leave every cell dead
/// whose total is below two or above seven, and need neither t0 nor t4.
template <typename Tag, bool hasOuterTerms>
class CountingLogic {
public:
    using Bits = hn::Vec<Tag>;

    explicit CountingLogic(const CompiledRule& rule) : m_terms(rule.terms)
    {
        for (std::size_t i = 0; i < m_terms.size(); ++i) {
            for (std::size_t factor = 0; factor < 4; ++factor)
                m_factors[i][factor] = hn::Set(Tag(), hn::TFromD<Tag>{0} - (m_terms[i] >> factor & 1));
        }
        m_functions[0] = hn::Zero(Tag());
    }

    HWY_INLINE FourRows<Bits> operator()(const SixRows<Bits>& rows)
    {
        return byTotal(rows, [this](Bits alive, Total<Bits> total) HWY_ATTR {
            const Bits ones = total.ones;
#if GRIDCADE_HAS_AVX512
            const auto t = [&](std::size_t i) HWY_ATTR {
                const auto& [one, byAlive, byOnes, byBoth] = m_factors[i];
                return plusProduct(plusProduct(one, alive, byAlive), ones,
                                   plusProduct(byOnes, alive, byBoth));
            };
#else
            // Up to a complement there are only eight functions, and it is quickest to compute them all.
            const Bits both = hn::And(alive, ones);
            m_functions[1] = alive;
            m_functions[2] = ones;
            m_functions[3] = hn::Xor(alive, ones);
            m_functions[4] = both;
            m_functions[5] = hn::Xor(both, alive);
            m_functions[6] = hn::Xor(both, ones);
            m_functions[7] = hn::Or(alive, ones);
            const auto t = [&](std::size_t i) HWY_ATTR { return hn::Xor(m_functions[m_terms[i] >> 1], m_factors[i][0]); };
#endif
            const Bits twos = hn::Xor(total.twos, total.carry);
            const Bits fours = plusProduct(total.fours, total.twos, total.carry);
            const Bits inner = plusProduct(hn::And(twos, t(1)), fours, plusProduct(t(2), twos, t(3)));
            if constexpr (hasOuterTerms)
                return plusProduct(hn::Xor(inner, t(0)), hn::AndNot(fours, total.fours), t(4));
            else
                return inner;
        });
    }

private:
    static HWY_INLINE Bits plusProduct(Bits a, Bits b, Bits c)
    {
#if GRIDCADE_HAS_AVX512
        return ofThree<bitA ^ (bitB & bitC)>(a, b, c);
#else
        return hn::Xor(a, hn::And(b, c));
#endif
    }

    std::array<std::size_t, 5> m_terms;
    std::array<std::array<Bits, 4>, 5> m_factors;
    std::array<Bits, 8> m_functions;
};

#if GRIDCADE_PERMUTES_BYTES
/// Runs any rule at all, where one instruction looks 64 bytes up in a table of 64. One cell of every byte at
/// a time picks an entry by two of its rows, and a bit of that by the third. See RowTables.
template <typename Tag>
class PermutingLogic {
public:
    using Bits = hn::Vec<Tag>;

    explicit PermutingLogic(const CompiledRule& rule) : m_tables(rule.rowTables) {}

    HWY_INLINE FourRows<Bits> operator()(const SixRows<Bits>& rows) const
    {
        const Bits zero = hn::Zero(Tag());
        FourRows<Bits> next{zero, zero, zero, zero};
        addFourCells<0>([&](std::size_t y) HWY_ATTR { return rows[y].west; }, next);
        addFourCells<4>([&](std::size_t y) HWY_ATTR { return hn::ShiftRight<2>(rows[y].east); }, next);
        return next;
    }

private:
    /// Computes four cells of each byte, from bit `first` on. `six(y)` has them and those beside them in each
    /// byte's six lowest bits.
    template <int first, typename Six>
    HWY_INLINE void addFourCells(const Six& six, FourRows<Bits>& next) const
    {
        const Bits upper = lookUp(six(1), RowTables::turned);
        const Bits lower = lookUp(six(4), RowTables::turned);
#pragma GCC unroll 4
        for (int cell = 0; cell < 4; ++cell) {
            const Bits window{_mm512_set1_epi8(static_cast<char>(7 << cell))};
            const __m512i ownBit = _mm512_set1_epi8(static_cast<char>(1 << (first + cell)));
            const auto addRow = [&](std::size_t y, Bits plain, Bits turned, Bits third) HWY_ATTR {
                const Bits index = ofThree<(bitA & bitC) | (bitB & ~bitC)>(plain, turned, window);
                const __mmask64 lives = _mm512_test_epi8_mask(lookUp(index, m_tables.entries[y][cell]).raw,
                                                              lookUp(third, RowTables::bits[cell]).raw);
                next[y] = {_mm512_mask_add_epi8(next[y].raw, lives, next[y].raw, ownBit)};
            };
            addRow(0, six(0), upper, six(2));
            addRow(1, six(2), upper, six(3));
            addRow(2, six(3), lower, six(2));
            addRow(3, six(5), lower, six(3));
        }
    }

    static HWY_INLINE Bits lookUp(Bits index, const RowTables::Table& table)
    {
        return {_mm512_maskz_permutexvar_epi8(~__mmask64{0}, index.raw, _mm512_loadu_si512(table.data()))};
    }

    const RowTables& m_tables;
};
#endif

/// Runs any rule at all. One cell of every byte at a time looks its arrangement up with byte shuffles.
template <typename Tag>
class TableLogic {
public:
    using Bits = hn::Vec<Tag>;

    explicit TableLogic(const CompiledRule& rule) : m_table(rule.table) {}

    /// Only these columns need to come out right. Rows of 64 cells must leave this as it is.
    std::uint32_t columns = ~0U;

#if HWY_TARGET == HWY_SCALAR
    FourRows<Bits> operator()(const SixRows<Bits>& rows) const
    {
        FourRows<Bits> next;
        for (std::size_t y = 0; y < next.size(); ++y) {
            hn::TFromD<Tag> word = 0;
            for (std::size_t x = 0; x < 8 * sizeof word; ++x) {
                const auto three = [&](const Row<Bits>& row) {
                    return (hn::GetLane(row.west) >> x & 1) | (hn::GetLane(row.cell) >> x & 1) << 1 |
                           (hn::GetLane(row.east) >> x & 1) << 2;
                };
                const unsigned middle = three(rows[y + 1]);
                word |=
                    hn::TFromD<Tag>{
                        m_table[middle >> 1][three(rows[y]) | (middle & 1) << 3] >> three(rows[y + 2]) & 1U}
                    << x;
            }
            next[y] = hn::Set(Tag(), word);
        }
        return next;
    }

private:
#else
    HWY_INLINE FourRows<Bits> operator()(const SixRows<Bits>& rows) const
    {
        const Bits zero = hn::Zero(Tag());
        FourRows<Bits> next{zero, zero, zero, zero};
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
    HWY_INLINE void addEightColumns(const SixRows<Bits>& rows, int first, FourRows<Bits>& next) const
    {
        const Bits lowByte = hn::Set(Tag(), 0xFF);
        std::array<Row<Bits>, 3> packed;
        const auto pack = [&](Bits Row<Bits>::*part) HWY_ATTR {
            const auto byte = [&](std::size_t y) HWY_ATTR {
                return hn::And(hn::ShiftRightSame(rows[y].*part, first), lowByte);
            };
            const Bits middle = hn::Or(hn::Or(byte(1), hn::ShiftLeft<8>(byte(2))),
                                       hn::Or(hn::ShiftLeft<16>(byte(3)), hn::ShiftLeft<24>(byte(4))));
            packed[0].*part = hn::Or(hn::ShiftLeft<8>(middle), byte(0));
            packed[1].*part = middle;
            packed[2].*part = hn::Or(hn::ShiftRight<8>(middle), hn::ShiftLeft<24>(byte(5)));
        };
        pack(&Row<Bits>::west);
        pack(&Row<Bits>::cell);
        pack(&Row<Bits>::east);
        std::array<Bits, 1> result{hn::Zero(Tag())};
        addBit<7>(packed, result);
#pragma GCC unroll 4
        for (int y = 0; y < 4; ++y)
            next[y] = hn::Or(
                next[y], hn::ShiftLeftSame(hn::And(hn::ShiftRightSame(result[0], 8 * y), lowByte), first));
    }

    template <int bit, std::size_t count>
    HWY_INLINE void addBit(const std::array<Row<Bits>, count + 2>& rows, std::array<Bits, count>& next) const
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
        const auto three = [&](const Row<Bits>& row) HWY_ATTR {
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
template <typename Tag, typename Run>
HWY_INLINE void withLogic(const CompiledRule& rule, const Run& run)
{
#if GRIDCADE_PERMUTES_BYTES
    using AnyLogic = std::conditional_t<sizeof(hn::Vec<Tag>) == 64, PermutingLogic<Tag>, TableLogic<Tag>>;
#else
    using AnyLogic = TableLogic<Tag>;
#endif
    switch (rule.kind) {
    case CompiledRule::Kind::Conway: run(ConwayLogic<Tag>(rule)); break;
    case CompiledRule::Kind::Counting:
        if (rule.terms.front() == 0 && rule.terms.back() == 0)
            run(CountingLogic<Tag, false>(rule));
        else
            run(CountingLogic<Tag, true>(rule));
        break;
    case CompiledRule::Kind::Table: run(AnyLogic(rule)); break;
    }
}

/// Computes the planes of one row after a step of a Generations rule. `plane(n)` reads them before it, and
/// `put(n, bits)` takes them.
template <typename Bits, typename Plane, typename Put>
HWY_INLINE void fade(const CompiledRule& rule, Bits lives, const Plane& plane, const Put& put)
{
    Bits occupied = hn::Zero(hn::DFromV<Bits>());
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
template <typename Bits, typename Plane, typename Put>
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
template <typename Tag, typename Layout, bool hasSides>
struct Strip {
    using Bits = hn::Vec<Tag>;

    const std::uint32_t* west;
    const std::uint32_t* words;
    const std::uint32_t* east;

    HWY_INLINE Row<Bits> rowAt(int word) const
    {
        const Tag tag;
        const Bits cell = hn::LoadU(tag, words + word);
#if GRIDCADE_PERMUTES_BYTES
        if constexpr (hasSides && sizeof(Bits) == 64)
            return {{_mm512_shldi_epi32(cell.raw, hn::LoadU(tag, west + word).raw, 1)},
                    cell,
                    {_mm512_shrdi_epi32(cell.raw, hn::LoadU(tag, east + word).raw, 1)}};
#endif
        if constexpr (hasSides)
            return {hn::Or(hn::Add(cell, cell), hn::ShiftRight<31>(hn::LoadU(tag, west + word))), cell,
                    hn::Or(hn::ShiftRight<1>(cell), hn::ShiftLeft<31>(hn::LoadU(tag, east + word)))};
        return {hn::Add(cell, cell), cell, hn::ShiftRight<1>(cell)};
    }

    HWY_INLINE SixRows<Bits> rowsAt(int word) const
    {
        return {rowAt(word + Layout::group[3] - 1), rowAt(word + Layout::group[0]),
                rowAt(word + Layout::group[1]),     rowAt(word + Layout::group[2]),
                rowAt(word + Layout::group[3]),     rowAt(word + Layout::group[0] + 1)};
    }

    /// Calls put(word, group, bits) for the lanes from `lane` on, in every group of every plane.
    template <bool hasManyStates, typename Logic, typename Put>
    HWY_INLINE void step(const CompiledRule& rule, Logic& logic, int lane, const Put& put) const
    {
        const FourRows<Bits> next = logic(rowsAt(lane));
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
                const Row<Bits> walls =
                    rowAt(3 * Layout::planeSize + lane + Layout::group[y % 4] + y / 4 - 1);
                touchesWall = hn::Or(touchesWall, hn::Or3(walls.west, walls.cell, walls.east));
            }
            leaveHistory(next[group], touchesWall, plane, putPlane);
        }
    }
};

} // namespace gridcade::life::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
