#include "core/daleks/turn/referee.h"

#include "core/daleks/turn/chase.h"

namespace gridcade::daleks {
namespace {

void spendCharge(int& charges)
{
    if (charges != unlimited)
        --charges;
}

void rewardLastStand(Position& position, int kills)
{
    position.score += kills;
    Rules& rules = position.rules;
    if (rules.safeTeleports != unlimited && rules.safeTeleports < rules.mostEarnedSafeTeleports)
        rules.safeTeleports = std::min(rules.safeTeleports + kills, rules.mostEarnedSafeTeleports);
}

} // namespace

Referee::Referee(Position start)
    : m_yard(std::move(start)), m_routes(m_yard.board()),
      m_isPlain(position().gear.found.empty() && isPlain(m_yard.board()))
{
}

Refusal Referee::play(Move move, std::vector<Beat>* beats)
{
    if (outcome() != Outcome::Playing)
        return Refusal::GameOver;
    m_yard.recordInto(beats);
    if (const Refusal refusal = act(move); refusal != Refusal::None)
        return refusal;

    const std::optional<Gadget> gadget = gadgetUsedBy(move);
    if (move == Move::LastStand) {
        standToTheEnd();
        return Refusal::None;
    }
    if (gadget != Gadget::Stopwatch)
        moveOthers(gadget == Gadget::Decoy ? decoySquare(m_yard, wayOf(move)) : m_yard.pip());
    Position& now = m_yard.position();
    ++now.turns;
    const int kills = m_yard.takeKills();
    if (!gadget && kills > 0)
        now.gear.gain(now.gear.energyForChain(kills));
    return Refusal::None;
}

Refusal Referee::act(Move move)
{
    if (const auto gadget = gadgetUsedBy(move))
        return useGadget(*gadget, wayOf(move));
    switch (move) {
    case Move::Stay:
    case Move::LastStand: return Refusal::None;
    case Move::Teleport: return teleport(false);
    case Move::SafeTeleport: return teleport(true);
    case Move::Blast:
        if (position().rules.blasts == 0)
            return Refusal::NoBlasts;
        spendCharge(m_yard.position().rules.blasts);
        planBlast(m_yard);
        m_yard.carryOut(Beat::Kind::Blast);
        return Refusal::None;
    default: break;
    }
    const Refusal refusal = planStep(m_yard, wayOf(move));
    if (refusal == Refusal::None)
        m_yard.carryOut(Beat::Kind::Step);
    return refusal;
}

Refusal Referee::teleport(bool isSafe)
{
    Position& now = m_yard.position();
    int& charges = isSafe ? now.rules.safeTeleports : now.rules.teleports;
    if (charges == 0)
        return isSafe ? Refusal::NoSafeTeleports : Refusal::NoTeleports;
    std::vector<Cell> landings = landingsIn(m_yard);
    std::optional<Cell> to;
    if (isSafe)
        to = pickSafeLanding(std::move(landings));
    else if (!landings.empty())
        to = now.random.pick(landings);
    if (!to)
        return isSafe ? Refusal::NoSafeLanding : Refusal::NoLanding;
    spendCharge(charges);
    m_yard.move(m_yard.pip(), *to);
    m_yard.carryOut(Beat::Kind::Teleport);
    return Refusal::None;
}

std::optional<Cell> Referee::pickSafeLanding(std::vector<Cell> landings)
{
    if (m_isPlain)
        std::erase_if(landings, [this](Cell cell) { return !isSafeLanding(cell); });
    // On any other board a square takes a whole turn to try, so only those that are drawn are tried.
    for (Random random = position().random; !landings.empty(); landings.pop_back()) {
        std::swap(landings[random.below(static_cast<int>(landings.size()))], landings.back());
        if (isSafeLanding(landings.back())) {
            m_yard.position().random = random;
            return landings.back();
        }
    }
    return std::nullopt;
}

bool Referee::isSafeLanding(Cell cell)
{
    if (m_isPlain)
        return survivesAt(m_yard.board(), cell);
    if (isDalek(m_yard.board()[cell]))
        return false;
    Yard before = m_yard;
    m_yard.recordInto(nullptr);
    m_yard.move(m_yard.pip(), cell);
    m_yard.carryOut(Beat::Kind::Teleport);
    moveOthers(cell);
    const bool survives = outcome() != Outcome::Lost;
    m_yard = std::move(before);
    return survives;
}

Refusal Referee::useGadget(Gadget gadget, Cell way)
{
    Gear& gear = m_yard.position().gear;
    if (gear.count(gadget) == 0)
        return Refusal::NoGadget;
    if (gear.energy < gear.costOf(gadget))
        return Refusal::NoEnergy;
    if (const Refusal refusal = planGadget(m_yard, gadget, way); refusal != Refusal::None)
        return refusal;
    gear.energy -= gear.costOf(gadget);
    m_yard.carryOut(gadget == Gadget::Burst ? Beat::Kind::Blast : Beat::Kind::Gadget);
    return Refusal::None;
}

bool Referee::moveOthers(Cell target)
{
    bool hasMoved = false;
    const auto carryOut = [&](Beat::Kind kind) {
        if (m_yard.plannedMoves().empty())
            return;
        m_yard.carryOut(kind);
        hasMoved = true;
    };
    for (const bool onlyFast : {false, true}) {
        if (outcome() == Outcome::Playing)
            planChase(m_yard, m_routes, target, onlyFast);
        carryOut(Beat::Kind::Chase);
    }
    if (outcome() == Outcome::Playing)
        planBelts(m_yard);
    carryOut(Beat::Kind::Belt);
    return hasMoved;
}

void Referee::standToTheEnd()
{
    // Belts and gates can keep things going round for ever.
    const int longest = m_isPlain ? INT32_MAX : mostTurnsToLast;
    Position& now = m_yard.position();
    int allKills = 0;
    std::optional<Board> marked;
    for (int turn = 0; turn < longest && outcome() == Outcome::Playing; ++turn) {
        const bool counts = moveOthers(m_yard.pip()) || now.board.goal == Goal::Survive;
        now.turns += counts || turn == 0 ? 1 : 0;
        const int kills = m_yard.takeKills();
        now.gear.gain(now.gear.energyForChain(kills));
        allKills += kills;
        if (!counts || marked == now.board)
            break;
        // Marking ever less often notices a round of any length.
        if (!m_isPlain && now.board.goal != Goal::Survive && (turn & (turn - 1)) == 0)
            marked = now.board;
    }
    if (outcome() != Outcome::Lost)
        rewardLastStand(now, allKills);
}

} // namespace gridcade::daleks
