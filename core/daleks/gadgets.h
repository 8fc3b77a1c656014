#pragma once

#include <QString>

#include <span>
#include <vector>

// What Pip can carry on an expedition are the rows of resources/catalogues/gadgets.json. Replays hold only
// moves, so a released row's letter, cost and effect must never change.
namespace gridcade::daleks {

/// Those up to the drill are used as a move. The others are improvements, which work by themselves.
enum class Gadget : std::uint8_t {
    Hop,
    Shove,
    Hook,
    Decoy,
    Magnet,
    Burst,
    Junk,
    Stopwatch,
    Zapper,
    Swap,
    Drill,
    Battery,
    Dynamo,
    Gloves,
    Solar,
    Recharge,
    Bounty
};

struct GadgetSpec {
    /// This also names its drawing.
    std::string id;
    Gadget gadget = Gadget::Hop;
    /// It stands for the gadget in a game's moves.
    char letter = 0;
    QString name;
    QString description;
    /// The energy that a use spends. An improvement has no cost.
    int cost = 0;
    bool isAimed = false;
};

std::span<const GadgetSpec> allGadgets();
const GadgetSpec& specOf(Gadget gadget);
std::optional<Gadget> gadgetWithLetter(char letter);

constexpr bool isImprovement(Gadget gadget)
{
    return gadget >= Gadget::Battery;
}

constexpr std::size_t mostGadgetsInHand = 4;

/// Pip's gadgets and energy. Outside an expedition there are none.
struct Gear {
    /// These are in the order of their finding. A gadget that is found again is tuned, and costs one less.
    std::vector<Gadget> found;
    int energy = 0;
    /// At a harder grade, every gadget but the Hop costs this much more.
    int surcharge = 0;

    int count(Gadget gadget) const { return static_cast<int>(std::ranges::count(found, gadget)); }
    /// Returns the gadgets that can be used as a move, each once.
    std::vector<Gadget> inHand() const;
    /// For a gadget that Pip has yet to find, this is what it would cost.
    int costOf(Gadget gadget) const;
    int capacity() const;
    void gain(int amount) { energy = std::min(energy + amount, capacity()); }
    /// Returns what it earns to wreck this many robots in one turn, without a gadget.
    int energyForChain(int kills) const;

    bool operator==(const Gear&) const = default;
};

} // namespace gridcade::daleks
