#include "app/lemonade/action_sounds.h"

#include "app/model/lemonade/steps.h"

namespace gridcade::app {

using namespace lemonade;

Sound soundOf(Verb verb)
{
    switch (verb) {
    case Verb::Price: return Sound("lemonade/price");
    case Verb::Sugar: return Sound("lemonade/sugar");
    case Verb::Ice: return Sound("lemonade/ice");
    case Verb::Buy: return Sound("lemonade/buy");
    case Verb::Return: return Sound("lemonade/return");
    case Verb::Pitcher:
    case Verb::Stock:
    case Verb::Repeat: return Sound("lemonade/stock");
    case Verb::Add: return Sound("lemonade/add-drink");
    case Verb::Drop: return Sound("lemonade/drop-drink");
    case Verb::Site: return Sound("lemonade/site");
    case Verb::Sign: return Sound("lemonade/sign");
    case Verb::Unsign: return Sound("lemonade/unsign");
    case Verb::ClearSigns: return Sound("lemonade/clear-signs");
    case Verb::Upgrade: return Sound("lemonade/upgrade");
    case Verb::Sell: return Sound("lemonade/sell");
    case Verb::Stand: return Sound("lemonade/stand");
    case Verb::Accept: return Sound("lemonade/accept");
    case Verb::Decline: return Sound("lemonade/decline");
    case Verb::Post: return Sound("lemonade/post");
    case Verb::Unpost: return Sound("lemonade/unpost");
    case Verb::BuyOut: return Sound("lemonade/buy-out");
    case Verb::Call:
    case Verb::CallAt: return Sound("lemonade/call");
    case Verb::Mix: return Sound("lemonade/mix");
    case Verb::Samples: return Sound("lemonade/samples");
    case Verb::SendBack: return Sound("lemonade/send-back");
    case Verb::SendBackOne: return Sound("lemonade/send-back-one");
    case Verb::Answer: return Sound("lemonade/answer");
    case Verb::Scout: return Sound("lemonade/scout");
    // These lead to another phase, which has a sound of its own.
    case Verb::Open:
    case Verb::Wait:
    case Verb::Next:
    case Verb::Retry:
    case Verb::PlayOn: break;
    }
    return Sound("common/confirm");
}

Sound soundOf(const lemonade::Action& action, const Business& before)
{
    const Drink* drink = action.drink ? before.drink(*action.drink) : nullptr;
    if (!drink)
        return soundOf(action.verb);
    if (action.verb == Verb::Price && action.number < drink->price)
        return Sound("lemonade/lower-price");
    if (action.verb == Verb::Sugar && action.number < drink->recipe.sugar)
        return Sound("lemonade/less-sugar");
    if (action.verb == Verb::Ice && action.number < drink->recipe.ice)
        return Sound("lemonade/less-ice");
    if (action.verb == Verb::Stock && action.number < cupsToStepFrom(before, *drink))
        return Sound("lemonade/less-stock");
    return soundOf(action.verb);
}

Sound soundOf(int RetroOrder::*number, int step)
{
    if (number == &RetroOrder::price)
        return step < 0 ? Sound("lemonade/lower-price") : Sound("lemonade/price");
    if (number == &RetroOrder::glasses)
        return step < 0 ? Sound("lemonade/less-stock") : Sound("lemonade/stock");
    return step < 0 ? Sound("lemonade/unsign") : Sound("lemonade/sign");
}

} // namespace gridcade::app
