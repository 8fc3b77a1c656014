#include "core/daleks/expedition/expedition.h"

namespace gridcade::daleks {
namespace {

bool isWorthOffering(Gadget gadget, const Gear& gear)
{
    constexpr int mostOfAKind = 2;
    if (gadget == Gadget::Recharge || gadget == Gadget::Bounty)
        return true;
    if (gear.count(gadget) == 0)
        return isImprovement(gadget) || gear.inHand().size() < mostGadgetsInHand;
    return gadget == Gadget::Battery || (!isImprovement(gadget) && gear.count(gadget) < mostOfAKind);
}

} // namespace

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

Gear gearOfKit(int kit)
{
    return {.found = {Gadget::Hop, startingKits[kit]}, .energy = specOf(Gadget::Hop).cost};
}

std::vector<Gadget> prizesOffered(const Game& game)
{
    constexpr std::size_t offered = 3;
    constexpr std::uint64_t prizeStream = 2;
    // The seed alone shuffles the prizes, so that friends who hold the same are offered the same.
    Random random(game.seed(), {static_cast<std::uint64_t>(game.boardNumber()), prizeStream});
    std::vector<Gadget> left;
    for (const GadgetSpec& spec : allGadgets())
        left.push_back(spec.gadget);
    std::vector<Gadget> prizes;
    for (; !left.empty() && prizes.size() < offered; left.pop_back()) {
        std::swap(left[random.below(static_cast<int>(left.size()))], left.back());
        if (isWorthOffering(left.back(), game.position().gear))
            prizes.push_back(left.back());
    }
    return prizes;
}

void restWith(Gadget prize, Position& position)
{
    Gear& gear = position.gear;
    const int capacity = gear.capacity();
    gear.found.push_back(prize);
    gear.gain(prize == Gadget::Recharge ? capacity : gear.capacity() - capacity);
    gear.gain(1 + gear.count(Gadget::Solar));
    position.rules.pushPiles = gear.count(Gadget::Gloves) > 0;
}

} // namespace gridcade::daleks
