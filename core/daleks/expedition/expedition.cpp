#include "core/daleks/expedition/expedition.h"

namespace gridcade::daleks {
namespace {

bool isWorthOffering(Gadget gadget, const Gear& gear)
{
    constexpr int mostOfAKind = 2;
    // A gadget that cost less than this could be used on nearly every turn.
    constexpr int cheapestTuned = 2;
    switch (gadget) {
    case Gadget::Bounty: return true;
    case Gadget::Recharge: return gear.energy + energyPerBoard(gear) < gear.capacity();
    case Gadget::Battery: return gear.count(gadget) < mostOfAKind;
    default:
        return gear.count(gadget) == 0 || (!isImprovement(gadget) && gear.count(gadget) < mostOfAKind &&
                                           gear.costOf(gadget) > cheapestTuned);
    }
}

} // namespace

int energyPerBoard(const Gear& gear)
{
    return 1 + gear.count(Gadget::Solar);
}

std::optional<Gadget> gadgetReplacedBy(Gadget prize, const Gear& gear)
{
    const std::vector<Gadget> inHand = gear.inHand();
    if (isImprovement(prize) || gear.count(prize) > 0 || inHand.size() < mostGadgetsInHand)
        return std::nullopt;
    return inHand[1];
}

RuleSet expeditionRules(int grade, int kit)
{
    return {.name = expeditionName,
            .rules = {.blasts = 0, .teleports = 0},
            .width = expeditionSide,
            .height = expeditionSide,
            .daleksPerBoard = 1,
            .grade = grade,
            .kit = kit};
}

Gear startingGear(int grade, int kit)
{
    return {.found = {Gadget::Hop, startingKits[kit]},
            .energy = specOf(Gadget::Hop).cost,
            .surcharge = grade - 1};
}

int energyToKeep(const Gear& gear, int boardNumber)
{
    const int next = nextHopFrom(boardNumber + 1);
    return next > expeditionLength
               ? 0
               : std::max(0, gear.costOf(Gadget::Hop) - (next - boardNumber) * energyPerBoard(gear));
}

std::vector<Gadget> prizesOffered(std::uint64_t seed, int boardNumber, const Gear& gear)
{
    constexpr std::size_t offered = 3;
    constexpr std::uint64_t prizeStream = 2;
    // The seed alone shuffles the prizes, so that friends who hold the same are offered the same.
    Random random(seed, {static_cast<std::uint64_t>(boardNumber), prizeStream});
    std::vector<Gadget> left;
    for (const GadgetSpec& spec : allGadgets())
        left.push_back(spec.gadget);
    std::vector<Gadget> prizes;
    for (; !left.empty() && prizes.size() < offered; left.pop_back()) {
        std::swap(left[random.below(static_cast<int>(left.size()))], left.back());
        if (isWorthOffering(left.back(), gear))
            prizes.push_back(left.back());
    }
    return prizes;
}

void restWith(Gadget prize, Position& position)
{
    constexpr int recharge = 3;
    Gear& gear = position.gear;
    const int capacity = gear.capacity();
    if (const auto replaced = gadgetReplacedBy(prize, gear))
        std::erase(gear.found, *replaced);
    gear.found.push_back(prize);
    gear.gain(prize == Gadget::Recharge ? recharge : gear.capacity() - capacity);
    gear.gain(energyPerBoard(gear));
    position.rules.pushPiles = gear.count(Gadget::Gloves) > 0;
}

} // namespace gridcade::daleks
