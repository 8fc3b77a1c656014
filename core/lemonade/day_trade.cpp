// What happens at the stands: who notices them, which one they pick, serving, and the books.
#include "core/lemonade/day/day.h"

namespace gridcade::lemonade {
namespace {

/// One in this many who love a cup becomes a regular.
constexpr int loyalOneIn = 5;
constexpr int lovedSatisfaction = 800;

std::optional<Loss> lossOf(Event::Kind kind)
{
    switch (kind) {
    case Event::Kind::TooDear: return Loss::TooDear;
    case Event::Kind::TiredOfWaiting: return Loss::Waiting;
    case Event::Kind::SoldOut: return Loss::SoldOut;
    case Event::Kind::ChoseRival: return Loss::Rival;
    default: return std::nullopt;
    }
}

} // namespace

int rivalShare(const Reputation& reputation)
{
    return 900 - reputation.value() / 2;
}

bool Day::noticesStand(const Walker& walker) const
{
    const Service& service = m_plan.service;
    const int lured = service.luresPercent + (weather().rain ? service.sheltersPercent : 0);
    if (!walker.wantsADrink && (walker.memory || walker.pushiness % 100 >= lured))
        return false;
    if (isPassingWithin(walker, service.noticeSteps))
        return true;
    const auto isRead = [&](Cell sign) { return canRead(sign, walker.motion.tile()); };
    return std::ranges::any_of(m_business.signs(), isRead) && isPassingWithin(walker, INT32_MAX);
}

void Day::considerBuying(Walker& walker)
{
    walker.canBeTempted = false;
    walker.wantsADrink = false;

    const Reputation& reputation = m_business.reputation(walker.kind);
    const Cents most = reputation.scale(walker.mostPaid);
    std::optional<Event::Kind> refusal;
    if (m_business.price() > most)
        refusal = Event::Kind::TooDear;
    else if (m_business.cupsLeft() == 0)
        refusal = Event::Kind::SoldOut;
    else if (customersOf(Vendor::Player) >= longestLine)
        refusal = Event::Kind::TiredOfWaiting;

    // The rival takes only those who were good for a sale, and never a regular.
    if (m_plan.rival && !refusal && !walker.isRegular() && customersOf(Vendor::Rival) < longestLine &&
        isPassingWithin(walker, INT32_MAX, Vendor::Rival)) {
        constexpr int swayPerCustomer = 25;
        const int longer = customersOf(Vendor::Player) - customersOf(Vendor::Rival);
        if (walker.fickleness >= 1000 - rivalShare(reputation) - swayPerCustomer * longer) {
            m_events.push_back({Event::Kind::ChoseRival, walker.id});
            headFor(Vendor::Rival, walker);
            return;
        }
    }
    m_events.push_back({refusal.value_or(Event::Kind::WantsToBuy), walker.id});
    if (refusal)
        return;
    walker.patience = walker.patience * m_plan.service.patiencePercent / 100;
    headFor(Vendor::Player, walker);
}

void Day::headFor(Vendor vendor, Walker& walker)
{
    walker.vendor = vendor;
    walker.callsAt.reset();
    walker.agreedPrice = vendor == Vendor::Rival ? rivalPriceFor(m_business.price()) : m_business.price();
    walker.activity = Activity::Approaching;
    walker.motion.path.clear();
    ++m_customers[static_cast<std::size_t>(vendor)];
}

void Day::serve(Customers customers)
{
    const Service& service = m_plan.service;
    const bool isBusy = isSettingUp() || (isCalling() && !service.hasHelper);
    m_callingFor = std::max(m_callingFor - 1, 0);
    m_settingUpFor = std::max(m_settingUpFor - 1, 0);
    if (isBusy)
        return;
    if (m_business.cupsLeft() == 0) {
        m_servingFor = m_mixingFor = 0;
        for (Walker* walker : customers) {
            if (walker->waitsFor(Vendor::Player)) {
                walker->moveOn();
                m_events.push_back({Event::Kind::SoldOut, walker->id});
            }
        }
        return;
    }
    Walker* customer = walkerAtCounter(field(), Vendor::Player, customers);
    if (customer)
        customer->activity = Activity::BeingServed;
    if (m_business.cupsInPitcher() == 0) {
        // After the first pitcher, the next is mixed only for someone, so that no lemons are wasted at dusk.
        const bool isWanted = customer || isMixing() || m_business.books().sold == 0;
        if (isWanted && ++m_mixingFor >= (service.hasHelper ? 1 : service.mixingTicks)) {
            m_mixingFor = 0;
            m_business.mixPitcher();
        }
    } else if (customer && ++m_servingFor >= service.servingTicks) {
        m_servingFor = 0;
        sell(*customer);
    }
}

void Day::serveAtRival(Customers customers)
{
    Walker* customer = walkerAtCounter(field(Vendor::Rival), Vendor::Rival, customers);
    if (!customer)
        return;
    customer->activity = Activity::BeingServed;
    if (++m_rivalServingFor >= Service().servingTicks) {
        m_rivalServingFor = 0;
        customer->hasCup = true;
        customer->moveOn();
    }
}

void Day::sell(Walker& customer)
{
    const Recipe cup = m_business.pourCup();
    const Opinion opinion = m_plan.service.pleasesAll ? Opinion{lovedSatisfaction - 1, Verdict::Liked}
                                                      : opinionOf(customer.kind, cup, weather().temperature,
                                                                  m_plan.service.keepsCold);
    m_business.reputation(customer.kind).hear(opinion.satisfaction);
    m_events.push_back({Event::Kind::Sold, customer.id, customer.agreedPrice, opinion.verdict});
    customer.hasCup = true;
    customer.moveOn();

    std::vector<Regular>& regulars = m_business.regulars();
    if (customer.isRegular()) {
        ++regulars[customer.regular].cups;
        regulars[customer.regular].remember(opinion.verdict == Verdict::Liked);
    } else if (opinion.satisfaction >= lovedSatisfaction && customer.fickleness % loyalOneIn == 0 &&
               regulars.size() < mostRegulars) {
        customer.regular = static_cast<int>(regulars.size());
        regulars.push_back({customer.kind, customer.looks});
    }
}

void Day::count(const Event& event)
{
    Books& books = m_business.books();
    Walker& walker = *std::ranges::lower_bound(m_walkers, event.walker, {}, &Walker::id);
    walker.memory = event;
    if (event.kind == Event::Kind::Sold) {
        ++books.sold;
        ++books.verdicts[static_cast<std::size_t>(event.verdict)];
        books.revenue += event.amount;
    } else if (const auto loss = lossOf(event.kind)) {
        ++books.lost[static_cast<std::size_t>(*loss)];
        if (*loss == Loss::Waiting || *loss == Loss::SoldOut)
            m_business.reputation(walker.kind).hear(Reputation::turnedAway);
        if (walker.isRegular())
            m_business.regulars()[walker.regular].remember(false);
    }
}

} // namespace gridcade::lemonade
