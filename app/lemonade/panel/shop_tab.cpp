#include "app/lemonade/panel/morning_tabs.h"

#include "app/lemonade/lemonade_commands.h"
#include "app/lemonade/words.h"
#include "app/model/lemonade/steps.h"
#include "core/base/text.h"

namespace gridcade::app {

using namespace lemonade;

namespace {

QString symbolOfStand(StandType stand)
{
    return "stand-" + toQString(specOf(stand).id);
}

Cents priceOfGrowing(StandType stand, const Business& business)
{
    return specOf(stand).price - specOf(business.stand()).price;
}

/// Returns whether the cash covers the price, and otherwise lets the rules say why it does not.
bool checkPurse(Page& page, Cents price, const lemonade::Action& purchase)
{
    if (price > page.business().cash()) {
        page.controls().perform(purchase);
        return false;
    }
    return true;
}

QWidget* makeStandOffer(Page& page)
{
    const auto next = [&page] { return nextStandOf(page.game()).value_or(page.business().stand()); };
    QLabel* name = page.following(shrinkableLabel({}, "figure"), [=] { return specOf(next()).name; });
    QLabel* adds = page.following(wrappedLabel({}, "caption"), [=] { return specOf(next()).description; });
    QWidget* buy = page.boundWithKey(textButton({}, {}), "lemonade.buyStand", [=, &page] {
        return Page::tr("Buy for %1").arg(roundMoney(priceOfGrowing(next(), page.business())));
    });
    buy->setObjectName("buyStand");
    QWidget* words = stack({name, adds}, 0);
    words->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Preferred);
    return page.shownIf(
        card({strip({page.followingSymbol([=] { return symbolOfStand(next()); }, 60), words}), buy}),
        [&page] { return nextStandOf(page.game()).has_value(); });
}

QWidget* makeBuyOutOffer(Page& page)
{
    QWidget* buy = page.boundWithKey(textButton({}, {}), "lemonade.buyOut", [&page] {
        return Page::tr("Buy him out for %1").arg(roundMoney(page.game().rivalsPrice().value_or(0)));
    });
    QLabel* words = wrappedLabel(Page::tr("Your rival will sell up, and work for you instead."));
    return page.shownIf(card({strip({iconLabel(symbolIcon("rival"), 36), words}), buy}),
                        [&page] { return page.game().rivalsPrice().has_value(); });
}

QString dealFor(Upgrade upgrade, const Business& business)
{
    if (!business.has(upgrade))
        return roundMoney(priceOf(upgrade));
    if (specOf(upgrade).wage > 0)
        return Page::tr("Let go");
    return Page::tr("Sell %1").arg(roundMoney(business.resaleValue(upgrade)));
}

QWidget* makeUpgrade(Page& page, Upgrade upgrade)
{
    QPushButton* button = textButton({}, {});
    page.bound(button, commandFor(upgrade));
    // A click ticks the button even if the purchase is then refused.
    QObject::connect(button, &QPushButton::clicked, &page, [&page] { page.refresh(); });
    button->setProperty("role", "slim");
    button->setCheckable(true);
    // The buttons are equally wide, unless a large font leaves no room for that.
    const int widest = button->fontMetrics().horizontalAdvance(Page::tr("Sell %1").arg(money(100))) + 12;
    button->setMinimumWidth(std::min(widest, 80));
    button->setSizePolicy(QSizePolicy::Maximum, QSizePolicy::Fixed);
    page.follow([&page, button, upgrade] {
        const bool isOwned = page.business().has(upgrade);
        button->setChecked(isOwned);
        button->setText(dealFor(upgrade, page.business()));
        button->setAccessibleName(
            (isOwned ? Page::tr("Sell: %1") : Page::tr("Buy: %1")).arg(nameOf(upgrade)));
    });
    QLabel* key = page.following(plainLabel({}, "caption"), [&page, upgrade] {
        return page.gameScreen().commands().sentence(Page::tr("Key %1"), {commandFor(upgrade)});
    });
    QLabel* name = wrappedLabel(nameOf(upgrade), "heading");
    name->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Preferred);
    QWidget* words = stack({strip({name, key}), wrappedLabel(effectOf(upgrade), "caption")}, 0);
    words->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Preferred);
    return page.shownIf(strip({iconLabel(symbolIcon(specOf(upgrade).symbol), 28), words, button}),
                        [&page, upgrade] { return isInShop(upgrade, page.game()); });
}

QWidget* makeEquipment(Page& page)
{
    QLabel* room = page.following(wrappedLabel({}, "caption"), [&page] {
        const StandSpec& stand = specOf(page.business().stand());
        const int left =
            static_cast<int>(stand.upgrades) - static_cast<int>(page.business().upgrades().size());
        if (left <= 0)
            return Page::tr("Your %1 is full. Sell something to make room.").arg(stand.name.toLower());
        return (left == 1 ? Page::tr("Your %1 has room for one more piece.")
                          : Page::tr("Your %1 has room for %n more pieces.", "", left))
            .arg(stand.name.toLower());
    });
    QWidget* list = card({room});
    // A town lists its own novelty last. In a long list that would be out of sight, so it goes on top.
    constexpr std::size_t rowsInSight = 6;
    std::vector<Upgrade> upgrades = every<Upgrade>();
    const std::vector<Upgrade>& shop = page.game().atlas().scenario().programme.shop;
    if (page.game().company() && shop.size() > rowsInSight)
        std::ranges::stable_partition(upgrades, [&](Upgrade upgrade) { return upgrade == shop.back(); });
    for (const Upgrade upgrade : upgrades)
        list->layout()->addWidget(makeUpgrade(page, upgrade));
    list->layout()->setSpacing(6);
    return list;
}

} // namespace

QWidget* makeShopTab(Page& page)
{
    return stack({makeBuyOutOffer(page), makeStandOffer(page), makeEquipment(page), nullptr}, 4);
}

void offerNextStand(Page& page)
{
    const std::optional<StandType> next = nextStandOf(page.game());
    if (!next)
        return;
    const StandType stand = *next;
    const Cents price = priceOfGrowing(stand, page.business());
    if (!checkPurse(page, price, actionOn(Verb::Stand, stand)))
        return;
    const QIcon picture = symbolIcon(symbolOfStand(stand));
    const QString name = specOf(stand).name.toLower();
    const auto buy = [=, &page] {
        page.controls().perform(actionOn(Verb::Stand, stand));
        if (page.business().stand() == stand)
            page.gameScreen().cards().show({.picture = picture,
                                            .title = Page::tr("The %1 is yours!").arg(name),
                                            .text = specOf(stand).description});
    };
    page.gameScreen().cards().show({.picture = picture,
                                    .title = Page::tr("Buy the %1 for %2?").arg(name, roundMoney(price)),
                                    .text = Page::tr("Your old stand goes in part exchange, so this cannot "
                                                     "be taken back. You would have %1 left.")
                                                .arg(money(page.business().cash() - price)),
                                    .buttons = {{Page::tr("Buy it"), buy}, {Page::tr("Not yet"), {}}}});
}

void offerBuyOut(Page& page)
{
    const Cents price = page.game().rivalsPrice().value_or(0);
    if (!checkPurse(page, price, {Verb::BuyOut}))
        return;
    page.gameScreen().cards().show(
        {.picture = symbolIcon("rival"),
         .title = Page::tr("Buy out your rival for %1?").arg(roundMoney(price)),
         .text = Page::tr(
             "His cart leaves the streets for good, and he joins your staff. This cannot be taken back."),
         .buttons = {
             {Page::tr("Buy him out"),
              [&page] { page.controls().performOn(MorningTab::People, lemonade::Action{Verb::BuyOut}); }},
             {Page::tr("Not yet"), {}}}});
}

} // namespace gridcade::app
