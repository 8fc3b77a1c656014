#include "app/lemonade/panel/morning_tabs.h"

#include "app/lemonade/calendar_words.h"
#include "app/lemonade/panel/pips.h"
#include "app/lemonade/words.h"
#include "app/ui/icons.h"
#include "core/lemonade/people/cast.h"

#include <QMenu>

namespace gridcade::app {

using namespace lemonade;

namespace {

const Branch* branchKeptBy(CastMember who, const Business& business)
{
    const auto found = std::ranges::find(business.branches(), who, &Branch::keeper);
    return found == business.branches().end() ? nullptr : &*found;
}

QString storyRewardOf(CastMember who, const Kit& kit)
{
    const Reward& reward = specOf(who).reward;
    const bool isEarned = hasFinishedStory(who, kit);
    if (isAmong(who, staffOf(kit)))
        return Page::tr("%1 The wage is %2 a day.").arg(reward.trait, roundMoney(reward.wage));
    switch (reward.kind) {
    case Reward::Kind::Recipe:
        return isEarned ? Page::tr("Taught you to make %1.").arg(specOf(reward.product).name.toLower())
                        : Page::tr("Three favours earn a recipe.");
    case Reward::Kind::Site:
        return isEarned ? Page::tr("Got you the best pitch in their town, rent free.")
                        : Page::tr("Three favours earn a pitch, rent free.");
    case Reward::Kind::Hire: return Page::tr("After three favours, they will work for you.");
    case Reward::Kind::Rival: break;
    }
    return isEarned ? Page::tr("He is ready to sell you his business.")
                    : Page::tr("Beat him three times, and he will sell up.");
}

QString whereaboutsOf(CastMember who, const Game& game)
{
    const Business& business = game.business();
    const Scenario& scenario = game.atlas().scenario();
    if (const Branch* branch = branchKeptBy(who, business))
        return Page::tr("Works at %1").arg(nameOfSite(game.atlas(), branch->site));
    if (isAmong(who, staffOf(business.kit())))
        return Page::tr("Has the day off");
    if (isRival(who))
        return game.rivalExpected() ? Page::tr("Out with his cart") : Page::tr("Not about today");
    if (!isAmong(who, castAbout(business.day(), scenario, business.kit())))
        return Page::tr("Not about today");
    return Page::tr("Comes by after %1")
        .arg(hourText(specOf(who).hour - earliestHour + openingHour(scenario)));
}

void showPostingMenu(Page& page, CastMember who, QWidget* button)
{
    const Game& game = page.game();
    auto* menu = new QMenu(button);
    menu->setObjectName("postingMenu");
    menu->setAttribute(Qt::WA_DeleteOnClose);
    for (std::size_t site = 0; site < game.atlas().sites().size(); ++site) {
        const lemonade::Action post{
            .verb = Verb::Post, .number = static_cast<std::int64_t>(site), .who = who};
        QAction* action =
            menu->addAction(plainMenuText(nameOfSite(game.atlas(), site)) + '\t' + termsOfSite(game, site),
                            &page, [&page, post] { page.controls().perform(post); });
        action->setEnabled(site != game.business().site() &&
                           std::ranges::count(game.business().branches(), site, &Branch::site) == 0);
    }
    menu->addSeparator();
    menu->addAction(Page::tr("They sell your menu, and their stock is paid for at night"))->setEnabled(false);
    menu->popup(button->mapToGlobal(button->rect().bottomLeft()));
}

QWidget* makePosting(Page& page, CastMember who)
{
    const auto isPosted = [&page, who] { return branchKeptBy(who, page.business()) != nullptr; };
    const auto canPost = [=, &page] {
        return isPosted() || page.business().branches().size() < specOf(page.business().stand()).branches;
    };
    QPushButton* post = textButton({}, {});
    post->setAccessibleName(Page::tr("Post to a site: %1").arg(specOf(who).name));
    page.follow([=] { post->setText(isPosted() ? Page::tr("Move…") : Page::tr("Post to a site…")); });
    QObject::connect(post, &QPushButton::clicked, &page, [=, &page] { showPostingMenu(page, who, post); });
    QPushButton* recall = textButton({}, Page::tr("Call in"));
    recall->setAccessibleName(Page::tr("Call in: %1").arg(specOf(who).name));
    QObject::connect(recall, &QPushButton::clicked, &page, [&page, who] {
        page.controls().perform(lemonade::Action{.verb = Verb::Unpost, .who = who});
    });
    QLabel* refusal = page.following(wrappedLabel({}, "caption"), [&page] {
        return specOf(page.business().stand()).branches < mostBranches
                   ? Page::tr("It takes a larger stand to supply another.")
                   : Page::tr("You cannot supply any more stands.");
    });
    return page.shownIf(strip({page.shownIf(post, canPost), page.shownIf(recall, isPosted),
                               page.shownIf(refusal, [=] { return !canPost(); })}),
                        [&page, who] { return isAmong(who, staffOf(page.business().kit())); });
}

QWidget* makeFriend(Page& page, CastMember who)
{
    const CastSpec& spec = specOf(who);
    auto* story = new Pips(symbolIcon("heart"), 15);
    page.follow([&page, who, story] {
        const Friendship* friendship = page.business().friendship(who);
        const int met = friendship ? friendship->requestsMet : 0;
        story->setRange(1, met, requestsPerStory);
        story->setToolTip(Page::tr("Requests met: %1 of %2").arg(met).arg(requestsPerStory));
        story->setAccessibleName(story->toolTip());
    });
    QWidget* words = stack({strip({plainLabel(spec.name, "heading"), nullptr, story}),
                            page.following(shrinkableLabel({}, "caption"),
                                           [&page, who] { return whereaboutsOf(who, page.game()); })},
                           0);
    words->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
    const auto request = [&page, who] { return openRequest(who, page.business().kit()); };
    const auto isAsking = [=] { return request() != nullptr; };
    QLabel* asks = page.following(
        wrappedLabel(), [=] { return isAsking() ? Page::tr("“%1”").arg(request()->asks) : QString(); });
    QWidget* portrait = iconLabel(artIcon("town/" + portraitPathOf(who)), 44);
    portrait->setToolTip(plainToolTip(spec.about));
    return card({strip({portrait, words}), page.shownIf(wrappedLabel(spec.about, "caption"), isAsking),
                 page.shownIf(asks, isAsking),
                 page.following(wrappedLabel({}, "caption"),
                                [&page, who] { return storyRewardOf(who, page.business().kit()); }),
                 makePosting(page, who)});
}

/// Those with a request come first, and then the staff.
std::vector<CastMember> friendsInOrder(const Kit& kit)
{
    std::vector<CastMember> friends;
    std::ranges::transform(kit.friends, std::back_inserter(friends), &Friendship::who);
    std::ranges::stable_sort(friends, {}, [&](CastMember who) {
        return std::pair(hasFinishedStory(who, kit), !isAmong(who, staffOf(kit)));
    });
    return friends;
}

} // namespace

QWidget* makePeopleTab(Page& page)
{
    // Each card is a page of its own, so that it can go when another game has other friends.
    QWidget* list = stack({}, 4);
    page.follow([&page, list, shown = std::vector<CastMember>(), cards = std::vector<Page*>()]() mutable {
        const std::vector<CastMember> friends = friendsInOrder(page.business().kit());
        if (std::exchange(shown, friends) != friends) {
            qDeleteAll(std::exchange(cards, {}));
            for (const CastMember who : friends) {
                Page* one = cards.emplace_back(new Page(page.gameScreen()));
                one->fill({makeFriend(*one, who)});
                list->layout()->addWidget(one);
            }
        }
        for (Page* one : cards)
            one->refresh();
    });
    return stack({list, nullptr});
}

} // namespace gridcade::app
