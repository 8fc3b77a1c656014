#include "app/lemonade/day_news.h"

#include "app/lemonade/hud/star_flourish.h"
#include "app/lemonade/objective_words.h"
#include "app/lemonade/request_words.h"
#include "app/lemonade/words.h"
#include "app/ui/icons.h"
#include "core/lemonade/day/calls.h"
#include "core/lemonade/day/trade.h"
#include "core/lemonade/people/cast.h"

namespace gridcade::app {

using namespace lemonade;

namespace {

QIcon newsPicture(const QString& symbol)
{
    return artIcon("town/symbols/" + symbol);
}

Card cardSpokenBy(CastMember who, const QString& words)
{
    const CastSpec& spec = specOf(who);
    return {.picture = artIcon("town/" + portraitPathOf(who)),
            .title = spec.name,
            .text = DayNews::tr("“%1”").arg(words)};
}

void addRewardTo(Card& card, const CastSpec& spec)
{
    switch (spec.reward.kind) {
    case Reward::Kind::Recipe: {
        const ProductSpec& drink = specOf(spec.reward.product);
        card.prizePicture = newsPicture(symbolOf(spec.reward.product));
        card.prize =
            DayNews::tr("A new recipe: %1. You can put it on the menu in the morning.").arg(drink.name);
        break;
    }
    case Reward::Kind::Site:
        card.prizePicture = newsPicture("site");
        card.prize = DayNews::tr("From tomorrow, the dearest site in this town is yours for nothing.");
        break;
    case Reward::Kind::Hire:
        card.prizePicture = newsPicture("helper");
        card.prize = DayNews::tr("%1 will run a stand for you, for %2 a day. %3")
                         .arg(spec.name, money(spec.reward.wage), spec.reward.trait);
        break;
    case Reward::Kind::Rival:
        card.prizePicture = newsPicture("rival");
        card.prize = DayNews::tr("%1 is ready to sell you his business.").arg(spec.name);
        break;
    }
}

std::vector<bool> objectivesMetIn(const Game& game)
{
    const Tally tally = game.judgedBusiness().tally();
    std::vector<bool> met;
    for (const Objective& objective : game.atlas().scenario().programme.objectives)
        met.push_back(isMet(objective, tally));
    return met;
}

std::vector<Product> drinksSoldOutIn(const Business& business)
{
    std::vector<Product> soldOut;
    for (const Drink& drink : business.menu()) {
        if (business.cupsLeft(drink.product) == 0)
            soldOut.push_back(drink.product);
    }
    return soldOut;
}

} // namespace

DayNews::DayNews(const ControlsContext& context, Cards& cards)
    : m_context(context), m_cards(cards),
      m_flourish(context.canvas.addItem<StarFlourish>(context.canvas.font()))
{
    m_flourish->setParent(this);
    connect(&context.session, &LemonadeSession::phaseBegan, this, &DayNews::beginPhase);
    connect(&context.session, &LemonadeSession::ticked, this, &DayNews::follow);
    connect(&cards, &Cards::openChanged, this, &DayNews::holdForCards);
    beginPhase();
}

void DayNews::beginPhase()
{
    m_hasPaused = false;
    if (!m_context.session.businessGame())
        return;
    m_stars = objectivesMetIn(game());
    m_soldOut = drinksSoldOutIn(game().business());
    m_askers.clear();
    m_announced = nullptr;
}

void DayNews::holdForCards()
{
    LemonadeSession& session = m_context.session;
    if (m_cards.isOpen()) {
        m_hasPaused = session.isMoving() && session.pace() != Pace::Skipping;
        if (m_hasPaused)
            session.togglePause();
    } else if (std::exchange(m_hasPaused, false) && session.pace() == Pace::Paused) {
        session.togglePause();
    }
}

void DayNews::follow(const std::vector<Event>& events)
{
    if (!m_context.session.businessGame())
        return;
    for (const Event& event : events)
        announce(event);
    announceRequests();
    announceStars();
    if (!game().day()->isOver())
        warnOfEmptyShelves();
}

void DayNews::toast(Card card, Sound sound)
{
    if (m_context.session.pace() == Pace::Skipping)
        return;
    // In a fast day, news that waited for its turn would be hours old.
    if (m_context.session.pace() > Pace::Normal)
        m_cards.toastAtOnce(std::move(card));
    else
        m_cards.toast(std::move(card));
    m_context.services.audio.play(sound);
}

void DayNews::announce(const Event& event)
{
    const Day& day = *game().day();
    const Walker* walker = day.walker(event.walker);
    const bool isCourier = walker && walker->role == Role::Courier;
    const QString why = walker && walker->hasRequest
                            ? whyRequestFailed(event, *walker->cast, day.business().kit())
                            : QString();
    if (!why.isEmpty()) {
        Card card = cardSpokenBy(*walker->cast, why);
        card.prizePicture = newsPicture("request");
        card.prize = tr("You can try again on another day.");
        toast(std::move(card), Sound("lemonade/let-down"));
    }
    switch (event.kind) {
    case Event::Kind::Met: announceMeeting(static_cast<CastMember>(event.other), event.walker); break;
    case Event::Kind::Granted:
        announceGrant(static_cast<CastMember>(event.other), static_cast<std::size_t>(event.amount));
        break;
    case Event::Kind::Judged: announceMarks(event); break;
    case Event::Kind::OrderFilled:
        toast({newsPicture("order"), tr("The order is filled"), tr("Every cup is served and paid for.")},
              Sound("lemonade/order-filled"));
        break;
    case Event::Kind::SoldOut:
    case Event::Kind::TiredOfWaiting:
        if (isCourier)
            toast({newsPicture("order"), tr("The order is lost"), tr("They left without all their cups.")},
                  Sound("lemonade/order-lost"));
        break;
    case Event::Kind::MomentBegan:
        if (m_context.session.pace() != Pace::Skipping)
            m_context.services.audio.play(Sound("lemonade/moment"));
        break;
    case Event::Kind::MomentEnded:
        // An answer of the player's was announced at once, since the day may have been paused.
        if (const Scene& scene = day.scenes().all()[event.other]; &scene != m_announced)
            announceResultOf(scene);
        break;
    case Event::Kind::GullsRaided:
        toast({newsPicture("gull"), tr("The gulls got there"),
               tr("They have upset the pitcher, and people keep away while they squabble.")},
              Sound("lemonade/gulls"));
        break;
    default: break;
    }
}

void DayNews::announceResultOf(const Scene& scene)
{
    m_announced = &scene;
    toast({newsPicture("question"), specOf(scene.moment).name, scene.answerGiven().result},
          Sound("lemonade/outcome"));
}

void DayNews::announceTastings(std::span<const Event> events)
{
    // These are in Verdict's order.
    const std::array patterns{tr("%1 found the recipe all right."), tr("%1 found it too sour."),
                              tr("%1 found it too sweet."), tr("%1 found it too warm."),
                              tr("%1 found it too icy.")};
    QStringList sentences;
    for (const Event& event : events) {
        const Walker* taster = game().day()->walker(event.walker);
        if (event.kind == Event::Kind::Tasted && taster)
            sentences << (event.isLoved ? tr("%1 found the recipe just right.")
                                        : patterns[rowOf(event.verdict)])
                             .arg(pluralOf(taster->kind));
    }
    sentences.removeDuplicates();
    toast({newsPicture("sample"), tr("Samples go round"), sentences.join(' ')}, Sound("lemonade/tasted"));
}

void DayNews::announceMeeting(CastMember who, int walker)
{
    m_askers.push_back(walker);
    Card card = cardSpokenBy(who, specOf(who).greeting);
    if (const Request* request = openRequest(who, game().business().kit()))
        card.prize = tr("“%1”").arg(request->asks);
    toast(std::move(card), Sound("lemonade/meeting"));
}

void DayNews::announceGrant(CastMember who, std::size_t request)
{
    const CastSpec& spec = specOf(who);
    Card card = cardSpokenBy(who, spec.requests[request].thanks);
    if (request + 1 < spec.requests.size()) {
        card.prizePicture = newsPicture("heart");
        card.prize = tr("Request %1 of %2 is granted.").arg(request + 1).arg(spec.requests.size());
        toast(std::move(card), Sound("lemonade/granted"));
        return;
    }
    addRewardTo(card, spec);
    card.buttons = {{tr("Thank you!"), {}}};
    m_context.services.audio.play(Sound("lemonade/friend"));
    m_cards.show(std::move(card));
}

void DayNews::announceMarks(const Event& event)
{
    const Books& books = game().business().books();
    Card card{newsPicture("rosette"), tr("A judge gives %1 out of 10").arg(event.amount),
              tr("That makes %1 in all, and it takes %2 to win.").arg(books.contestMarks).arg(winningMarks)};
    const bool hasWon = books.contestMarks >= winningMarks;
    if (hasWon)
        card.prize =
            tr("You win the prize of %1!").arg(money(localMoney(contestPrize, game().atlas().scenario())));
    toast(std::move(card), hasWon ? Sound("lemonade/prize") : Sound("lemonade/judge"));
}

void DayNews::announceRequests()
{
    const Day& day = *game().day();
    // Looking through a city's whole crowd twice a second is often enough.
    if (day.ticks() % (ticksPerSecond / 2) != 0)
        return;
    for (const Walker& walker : day.walkers()) {
        if (!walker.cast || !walker.hasRequest || isAmong(walker.id, m_askers) ||
            day.street().own().stepsTo(walker) > earshotSteps)
            continue;
        m_askers.push_back(walker.id);
        if (const Request* request = openRequest(*walker.cast, day.business().kit()))
            toast(cardSpokenBy(*walker.cast, request->asks), Sound("lemonade/request"));
    }
}

void DayNews::announceStars()
{
    const std::vector<Objective>& objectives = game().atlas().scenario().programme.objectives;
    const std::vector<bool> before = std::exchange(m_stars, objectivesMetIn(game()));
    for (std::size_t star = 0; star < std::min(before.size(), m_stars.size()); ++star) {
        if (m_stars[star] && !before[star]) {
            // The evening paper would lie over the flourish, and tells of the star itself.
            if (m_context.session.pace() != Pace::Skipping && !game().day()->isOver())
                m_flourish->celebrate(describe(objectives[star]), m_context.scene.hasReducedMotion());
            m_context.services.audio.play(Sound("lemonade/star"));
        }
    }
}

void DayNews::warnOfEmptyShelves()
{
    const Business& business = game().business();
    const CommandRegistry& commands = m_context.services.commands;
    const std::vector<Product> before = std::exchange(m_soldOut, drinksSoldOutIn(business));
    for (Drink drink : business.menu()) {
        if (!isAmong(drink.product, m_soldOut) || isAmong(drink.product, before))
            continue;
        const QString name = specOf(drink.product).name;
        drink.recipe.ice = 0;
        if (business.stock().cupsLeft(drink) > 0)
            m_context.canvas.say(
                tr("Out of ice for the %1! You can %2.")
                    .arg(name.toLower(), commands.withKey(tr("buy more"), "lemonade.buy.ice")));
        else if (business.cupsLeft() > 0)
            m_context.canvas.say(tr("%1 has sold out.").arg(name));
        else
            m_context.canvas.say(tr("Sold out! You can %1.")
                                     .arg(commands.withKey(tr("skip to the evening"), "lemonade.skip")));
        m_context.services.audio.play(Sound("lemonade/sold-out"));
    }
}

} // namespace gridcade::app
