#include "core/daleks/gadgets.h"

#include "core/base/catalogue.h"

namespace gridcade::daleks {
namespace {

GadgetSpec readGadgetSpec(const JsonValue& row)
{
    constexpr std::array<std::string_view, 17> ids{
        "hop",  "shove", "hook",    "decoy",  "magnet", "burst", "junk",     "stopwatch", "zapper",
        "swap", "drill", "battery", "dynamo", "gloves", "solar", "recharge", "bounty"};
    return {.id = row.required("id").text().toStdString(),
            .gadget = row.required("id").choice<Gadget>(ids),
            .letter = row.required("letter").text().toStdString()[0],
            .name = shownText(row.required("name")),
            .description = shownText(row.required("description")),
            .cost = row["cost"].smallInteger(1, 9, 0),
            .isAimed = row["aimed"].flag(false)};
}

} // namespace

std::span<const GadgetSpec> allGadgets()
{
    static const Catalogue<GadgetSpec> catalogue("gadgets", readGadgetSpec);
    return catalogue.rows();
}

const GadgetSpec& specOf(Gadget gadget)
{
    return allGadgets()[static_cast<std::size_t>(gadget)];
}

std::optional<Gadget> gadgetWithLetter(char letter)
{
    const auto all = allGadgets();
    const auto found = std::ranges::find(all, letter, &GadgetSpec::letter);
    return found == all.end() ? std::nullopt : std::optional(found->gadget);
}

std::vector<Gadget> Gear::inHand() const
{
    std::vector<Gadget> gadgets;
    for (const Gadget gadget : found) {
        if (!isImprovement(gadget) && std::ranges::count(gadgets, gadget) == 0)
            gadgets.push_back(gadget);
    }
    return gadgets;
}

int Gear::costOf(Gadget gadget) const
{
    const int tuning = std::max(0, count(gadget) - 1);
    return std::max(1, specOf(gadget).cost + (gadget == Gadget::Hop ? 0 : surcharge) - tuning);
}

int Gear::capacity() const
{
    constexpr int usual = 6;
    constexpr int perBattery = 2;
    return found.empty() ? 0 : usual + perBattery * count(Gadget::Battery);
}

int Gear::energyForChain(int kills) const
{
    return kills < 2 ? 0 : kills - 2 + count(Gadget::Dynamo);
}

} // namespace gridcade::daleks
