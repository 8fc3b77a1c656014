#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <span>
#include <string_view>
#include <vector>

// Most of the game's content is rows in resources/catalogues. Each of these enums is the number of a row, and
// every row is a valid value. Only the rows that code has to speak of have a name here.
namespace gridcade::lemonade {

using Cents = std::int64_t;

enum class Supply : std::uint8_t { Lemons, Sugar, Ice, Cups };
enum class Product : std::uint8_t { Lemonade };
enum class Upgrade : std::uint8_t { Juicer, Till, Cooler, Awning, Radio, Helper };
enum class StandType : std::uint8_t { Table, Cart, Kiosk, Van };
enum class CastMember : std::uint8_t {};
enum class Moment : std::uint8_t {};

/// The products' catalogue has at most this many rows, so that the books can count them in an array.
constexpr std::size_t mostProducts = 12;

enum class WalkerKind : std::uint8_t { Child, Commuter, Jogger, Retiree };
constexpr std::size_t kindCount = 4;
constexpr std::array<WalkerKind, kindCount> allKinds{WalkerKind::Child, WalkerKind::Commuter,
                                                     WalkerKind::Jogger, WalkerKind::Retiree};
constexpr std::array<std::string_view, kindCount> kindNames{"child", "commuter", "jogger", "retiree"};

template <typename Value>
using ByKind = std::array<Value, kindCount>;

template <typename Enum>
constexpr std::size_t rowOf(Enum value)
{
    return static_cast<std::size_t>(value);
}

/// Returns the names by which files and actions call the rows, in order.
template <typename Enum>
std::span<const std::string_view> idsOf();
template <>
std::span<const std::string_view> idsOf<Supply>();
template <>
std::span<const std::string_view> idsOf<Product>();
template <>
std::span<const std::string_view> idsOf<Upgrade>();
template <>
std::span<const std::string_view> idsOf<StandType>();
template <>
std::span<const std::string_view> idsOf<CastMember>();
template <>
std::span<const std::string_view> idsOf<Moment>();

template <typename Enum>
std::string_view idOf(Enum value)
{
    return idsOf<Enum>()[rowOf(value)];
}

template <typename Enum>
std::vector<Enum> every()
{
    std::vector<Enum> rows(idsOf<Enum>().size());
    for (std::size_t row = 0; row < rows.size(); ++row)
        rows[row] = static_cast<Enum>(row);
    return rows;
}

template <typename List, typename Item>
bool isAmong(const Item& item, const List& list)
{
    return std::find(list.begin(), list.end(), item) != list.end();
}

} // namespace gridcade::lemonade
