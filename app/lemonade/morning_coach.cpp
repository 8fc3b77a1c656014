#include "app/lemonade/morning_coach.h"

#include "app/lemonade/calendar_words.h"
#include "app/lemonade/words.h"
#include "core/lemonade/people/cast.h"

namespace gridcade::app {

using namespace lemonade;

namespace {

/// A town that asks for lessons and has no calendar keeps nothing back, but points out one thing a day.
std::vector<Lesson> morningLessonsOf(const Game& game)
{
    const Scenario& scenario = game.atlas().scenario();
    if (scenario.lessons == 0 || !scenario.programme.calendar.empty())
        return game.agenda().lessons;
    switch (game.business().day()) {
    case 2: return {Lesson::Recipe, Lesson::Sites};
    case 3: return {Lesson::Signs};
    case 4: return {Lesson::Shop};
    default: return {};
    }
}

std::optional<Novelty> noveltyOf(Lesson lesson)
{
    switch (lesson) {
    case Lesson::Recipe:
        return Novelty{MorningTab::Notebook,
                       Lemonade::tr("You can change the sugar and the ice now. Your notes tell what people "
                                    "have said about them.")};
    case Lesson::Sites:
        return Novelty{MorningTab::Site,
                       Lemonade::tr("You can rent another site now. Each has a crowd of its own.")};
    case Lesson::Signs:
        return Novelty{MorningTab::Site,
                       Lemonade::tr("A sign brings people from other streets. Place one from the Sites tab, "
                                    "on a large dot.")};
    case Lesson::Shop:
        return Novelty{
            MorningTab::Upgrades,
            Lemonade::tr("The shop is open. Equipment works every day, and goes with you to other towns.")};
    case Lesson::Orders:
        return Novelty{MorningTab::Calendar,
                       Lemonade::tr("People may now order many cups ahead. You answer them in the diary.")};
    default: return std::nullopt;
    }
}

void addGrowth(const Game& game, std::vector<Novelty>& novelties)
{
    const std::vector<Business>& dawns = game.dawns();
    const Kit& now = game.business().kit();
    const Kit& before = dawns[dawns.size() > 1 ? dawns.size() - 2 : 0].kit();
    const bool hasRoom = now.menu.size() < specOf(now.stand).drinks;
    if (now.products.size() > before.products.size()) {
        const QString tip =
            hasRoom ? Lemonade::tr("You have learnt to make %1. Add it to the menu.")
                    : Lemonade::tr("You have learnt to make %1. Swap it in when its crowd is about.");
        novelties.push_back({MorningTab::Recipes, tip.arg(specOf(now.products.back()).name.toLower())});
    } else if (hasRoom && now.products.size() > now.menu.size() &&
               (dawns.size() == 1 || now.stand != before.stand)) {
        novelties.push_back({MorningTab::Recipes, Lemonade::tr("The menu has room for another drink.")});
    }

    if (staffOf(now).size() > staffOf(before).size())
        novelties.push_back({MorningTab::People,
                             Lemonade::tr("A friend will work for you now. Staff run a stand of their own at "
                                          "another site.")});
    else if (now.friends.size() > before.friends.size())
        novelties.push_back(
            {MorningTab::People, Lemonade::tr("%1 has something to ask of you. Have a look under People.")
                                     .arg(specOf(now.friends.back().who).name)});

    const auto hasJustGivenUp = [&](const Friendship& each) {
        return isRival(each.who) && !hasFinishedStory(each.who, before);
    };
    if (game.rivalsPrice() && std::ranges::any_of(now.friends, hasJustGivenUp))
        novelties.push_back({MorningTab::Upgrades, Lemonade::tr("Your rival's business is in the shop.")});
}

} // namespace

bool isTabOffered(MorningTab tab, const Game& game)
{
    switch (tab) {
    case MorningTab::Stock: return true;
    case MorningTab::Recipes: return game.business().kit().products.size() > 1;
    case MorningTab::Notebook: return game.hasTaught(Lesson::Recipe);
    case MorningTab::Site: return game.hasTaught(Lesson::Sites) || game.hasTaught(Lesson::Signs);
    case MorningTab::Calendar: return game.hasTaught(Lesson::Sites) || !ordersToAnswer(game).empty();
    case MorningTab::Upgrades: return game.hasTaught(Lesson::Shop);
    case MorningTab::People: break;
    }
    return !game.business().kit().friends.empty();
}

std::vector<Novelty> noveltiesOf(const Game& game)
{
    std::vector<Novelty> novelties;
    for (const Lesson lesson : morningLessonsOf(game)) {
        if (const std::optional<Novelty> novelty = noveltyOf(lesson))
            novelties.push_back(*novelty);
    }
    addGrowth(game, novelties);
    const int today = game.business().day();
    if (today == 1 && game.company() && !game.business().kit().friends.empty())
        novelties.push_back(
            {MorningTab::Notebook,
             Lemonade::tr("People like other amounts of sugar in each town. Your notes will fill "
                          "again as they tell you.")});
    for (const Order& order : ordersToAnswer(game)) {
        // An order is news on the morning on which it first comes into view.
        if (today == 1 || order.day == today + daysForecast - 1)
            novelties.push_back({MorningTab::Calendar, {}});
    }
    std::erase_if(novelties, [&](const Novelty& novelty) { return !isTabOffered(novelty.tab, game); });
    return novelties;
}

QString stockingTipFor(const Game& game)
{
    const Business& business = game.business();
    // A town without lessons leaves the amount to the player.
    const int enough = game.atlas().scenario().lessons == 0 ? 1 : 2 * cupsPerPitcher;
    if (business.day() != 1 || business.cupsLeft() >= enough)
        return {};
    Business trial = business;
    if (!trial.buyForPitcher(trial.menu()[0].product))
        return {};
    return Lemonade::tr("First, stock up. Press the plus beside “Cups” until you have two pitchers.");
}

QString routineTipFor(const Game& game)
{
    const Business& business = game.business();
    const Scenario& scenario = game.atlas().scenario();
    if (scenario.lessons == 0)
        return {};
    if (business.day() == 1)
        return Lemonade::tr("That will do. Now open the stand.");
    if (game.rivalSite() == business.site() && game.atlas().sites().size() > 1 &&
        game.hasTaught(Lesson::Sites))
        return Lemonade::tr("A rival is setting up beside you. Stay and compete, or click another site.");
    if (business.day() == scenario.days && !game.isEndless())
        return scenario.programme.objectives.empty()
                   ? Lemonade::tr("The last day! Your cash tonight decides your stars.")
                   : Lemonade::tr("The last day! Any star that you still want must be earned today.");
    if (business.day() == 2)
        return Lemonade::tr("Yesterday's shopping has been done again. Change it, or just open the stand.");
    return {};
}

} // namespace gridcade::app
