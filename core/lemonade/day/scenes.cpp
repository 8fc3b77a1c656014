#include "core/lemonade/day/scenes.h"

#include "core/lemonade/day/calls.h"
#include "core/lemonade/day/choice.h"
#include "core/lemonade/saving/ranges.h"

namespace gridcade::lemonade {
namespace {

bool actsIn(const Walker& walker, std::ptrdiff_t scene)
{
    return walker.role == Role::Actor && walker.scene == scene;
}

void changeStock(const Answer& answer, WalkerKind kind, Business& business)
{
    const Drink& drink = business.menu().front();
    Stock& stock = business.stock();
    for (int cup = 0; cup < answer.cups && stock.cupsLeft(drink) > 0; ++cup) {
        if (stock.cupsMixed(drink.product) == 0)
            stock.mixPitcher(drink);
        stock.pourCup(drink);
    }
    if (answer.cash > 0) {
        Books& books = business.books();
        books.sold += answer.cups;
        books.soldOf[rowOf(drink.product)] += answer.cups;
        books.soldTo[rowOf(kind)] += answer.cups;
    }
    if (answer.spills)
        stock.spill(drink.product);
    const Supply base = specOf(drink.product).madeOf;
    stock.addGift(base, answer.pitchers * specOf(base).units);
    stock.addGift(Supply::Sugar, answer.pitchers * drink.recipe.sugar);
    stock.addGift(Supply::Ice, answer.pitchers * cupsPerPitcher * drink.recipe.ice);
    stock.addGift(Supply::Cups, answer.pitchers * cupsPerPitcher);
}

void directActor(Walker& actor, const Answer& answer, Street& street)
{
    Stall& stall = street.own();
    const bool canCome = stall.stepsTo(actor) != INT32_MAX && stall.customers < 2 * longestLine;
    // An actor who is not buying stays a moment, so that the scene can be seen to end.
    constexpr int bowTicks = 2 * ticksPerSecond;
    actor.standsFor = bowTicks;
    if (!canCome)
        return;
    if (answer.browse) {
        considerBuying(actor, stall, street);
    } else if (answer.eachBuys > 0) {
        actor.product = stall.business.menu().front().product;
        actor.cupsWanted = answer.eachBuys;
        actor.agreedPrice = localMoney(answer.eachPays, street.scenario());
        street.events.push_back(eventOf(Event::Kind::WantsToBuy, actor));
        headFor(stall, actor);
    }
}

void changePatience(int seconds, Street& street)
{
    for (Walker& walker : street.walkers) {
        if (seconds == 0 || !walker.waitsFor(Vendor::Player) || walker.activity != Activity::Waiting)
            continue;
        walker.patience = std::max(0, walker.patience + seconds * ticksPerSecond);
        street.events.push_back(
            eventOf(seconds > 0 ? Event::Kind::Cheered : Event::Kind::Complained, walker));
    }
}

} // namespace

int Scene::spellTicksLeft(int tick) const
{
    return stage == Stage::Answered ? std::max(0, since + answerGiven().spell.seconds * ticksPerSecond - tick)
                                    : 0;
}

Scenes::Scenes(const std::vector<PlannedMoment>& planned)
{
    for (const PlannedMoment& each : planned)
        m_scenes.push_back({each.moment});
}

const Scene* Scenes::asking() const
{
    const auto found = std::ranges::find(m_scenes, Scene::Stage::Asking, &Scene::stage);
    return found == m_scenes.end() ? nullptr : &*found;
}

void Scenes::tick(Street& street)
{
    if (const Scene* open = asking()) {
        if (street.tick - open->since >= ticksToAnswer)
            conclude(m_scenes[open - m_scenes.data()], specOf(open->moment).answers.size() - 1, street);
        return;
    }
    if (m_scenes.empty())
        return;
    const auto first = std::ranges::find_if(street.walkers, [&](const Walker& walker) {
        return walker.role == Role::Actor && walker.activity == Activity::Standing &&
               walker.scene < std::ssize(m_scenes) && m_scenes[walker.scene].stage == Scene::Stage::Coming;
    });
    if (first == street.walkers.end())
        return;
    m_scenes[first->scene].stage = Scene::Stage::Asking;
    m_scenes[first->scene].since = street.tick;
    for (Walker& walker : street.walkers) {
        if (actsIn(walker, first->scene))
            walker.standsFor = 2 * ticksToAnswer;
    }
    ++street.own().business.books().momentsMet;
    street.events.push_back({.kind = Event::Kind::MomentBegan, .walker = first->id, .other = first->scene});
}

Result<void> Scenes::answer(std::size_t answer, Street& street)
{
    const Scene* open = asking();
    if (!open)
        return fail(Text::tr("Nobody is waiting for an answer."));
    const std::vector<Answer>& answers = specOf(open->moment).answers;
    if (answer >= answers.size())
        return fail(Text::tr("The answers go from 1 to %1.").arg(answers.size()));
    Stall& stall = street.own();
    return checkAnswer(answers[answer], stall.business, stall.work.voice(), street.scenario()).map([&] {
        ++stall.business.books().momentsAnswered;
        conclude(m_scenes[open - m_scenes.data()], answer, street);
    });
}

void Scenes::conclude(Scene& scene, std::size_t answer, Street& street)
{
    scene = {scene.moment, Scene::Stage::Answered, street.tick, answer};
    const Answer& given = scene.answerGiven();
    const WalkerKind kind = specOf(scene.moment).kind;
    Stall& stall = street.own();
    Business& business = stall.business;

    const Cents cash = localMoney(given.cash, street.scenario());
    if (cash > 0)
        business.books().revenue += cash;
    else
        std::ignore = business.pay(Cost::Sundries, std::min(-cash, business.cash()));
    changeStock(given, kind, business);
    business.reputation(kind).shift(given.goodwill);
    if (given.teaches)
        business.notebook().noteIdeal(kind, street.plan.tastes[rowOf(kind)]);
    if (given.seconds > 0)
        stall.work.beginErrand(Errand::Away, given.seconds * ticksPerSecond);
    stall.work.changeVoice(given.voice * fullVoice / 100);
    changePatience(given.patience, street);
    drawPeople(given.draws, street);

    const std::ptrdiff_t index = &scene - m_scenes.data();
    for (Walker& walker : street.walkers) {
        if (actsIn(walker, index))
            directActor(walker, given, street);
    }
    street.events.push_back(
        {.kind = Event::Kind::MomentEnded, .walker = Event::nobody, .other = static_cast<int>(index)});
}

Service Scenes::underSpells(Service service, int tick) const
{
    for (const Scene& scene : m_scenes) {
        if (scene.spellTicksLeft(tick) == 0)
            continue;
        const Spell& spell = scene.answerGiven().spell;
        service.luresPercent += spell.luresPercent;
        service.repelsPercent += spell.repelsPercent;
        service.servingTicks = service.servingTicks * spell.servingPercent / 100;
        service.paysPercent = service.paysPercent * spell.paysPercent / 100;
    }
    return service;
}

void Scenes::archive(JsonArchive& archive)
{
    constexpr std::array<std::string_view, 3> stageNames{"coming", "asking", "answered"};
    const std::vector<Scene> planned = m_scenes;
    archive.list("moments", m_scenes, 2 * mostMomentsADay, [&](JsonArchive& item, Scene& scene) {
        item.choice("id", scene.moment, idsOf<Moment>());
        item.choice("stage", scene.stage, stageNames);
        item.number("since", scene.since, 0, mostTicks);
        item.number("answer", scene.answer, 0, std::ssize(specOf(scene.moment).answers) - 1);
    });
    // Another release may plan more moments, and their actors must find their scenes.
    for (std::size_t scene = m_scenes.size(); scene < planned.size(); ++scene)
        m_scenes.push_back(planned[scene]);
}

Result<void> checkAnswer(const Answer& answer, const Business& business, int voice, const Scenario& scenario)
{
    if (business.cash() + localMoney(answer.cash, scenario) < 0)
        return fail(Text::tr("You do not have enough money for that."));
    if (business.cupsLeft(business.menu().front().product) < answer.cups)
        return fail(Text::tr("You do not have enough cups left for that."));
    if (voice + answer.voice * fullVoice / 100 < 0)
        return fail(Text::tr("Your voice needs a longer rest for that."));
    return {};
}

} // namespace gridcade::lemonade
