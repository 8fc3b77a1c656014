#include "core/lemonade/people/cast.h"

#include "core/base/catalogue.h"

namespace gridcade::lemonade {
namespace {

Request readRequest(const JsonValue& value)
{
    return {.wish = value.required("wants").choice<Wish>(wishNames),
            .number = value["number"].smallInteger(0, highestPrice, 0),
            .asks = shownText(value.required("asks")),
            .thanks = shownText(value.required("thanks"))};
}

Reward readReward(const JsonValue& value)
{
    constexpr std::array<std::string_view, 4> kinds{"recipe", "site", "hire", "rival"};
    return {.kind = value.required("kind").choice<Reward::Kind>(kinds),
            .product = value["product"].choice<Product>(idsOf<Product>()),
            .wage = value["wage"].integer(0, 100'000, 0),
            .trait = shownText(value["trait"]),
            .service = readEffect(value["effect"])};
}

CastSpec readCastSpec(const JsonValue& row)
{
    CastSpec spec{.id = row.required("id").text().toStdString(),
                  .name = shownText(row.required("name")),
                  .kind = row.required("kind").choice<WalkerKind>(kindNames),
                  .about = shownText(row.required("about")),
                  .hour = row.required("hour").smallInteger(9, 18, 12),
                  .favourite = row.required("favourite").choice<Product>(idsOf<Product>()),
                  .greeting = shownText(row.required("greeting")),
                  .reward = readReward(row.required("reward"))};
    const std::vector<JsonValue> requests = row.required("requests").items();
    if (requests.size() == spec.requests.size())
        std::ranges::transform(requests, spec.requests.begin(), readRequest);
    else
        row.refuse(Text::tr("a story has three requests"));
    return spec;
}

const Catalogue<CastSpec>& castCatalogue()
{
    static const Catalogue<CastSpec> catalogue("cast", readCastSpec);
    return catalogue;
}

} // namespace

template <>
std::span<const std::string_view> idsOf<CastMember>()
{
    return castCatalogue().ids();
}

const CastSpec& specOf(CastMember who)
{
    return castCatalogue().rows()[rowOf(who)];
}

const Request* openRequest(CastMember who, const Kit& kit)
{
    const auto found = std::ranges::find(kit.friends, who, &Friendship::who);
    if (found == kit.friends.end() || found->isComplete())
        return nullptr;
    return &specOf(who).requests[found->requestsMet];
}

bool hasFinishedStory(CastMember who, const Kit& kit)
{
    return isAmong(Friendship{who, requestsPerStory}, kit.friends);
}

std::vector<CastMember> staffOf(const Kit& kit)
{
    std::vector<CastMember> staff;
    for (const Friendship& friendship : kit.friends) {
        const Reward::Kind reward = specOf(friendship.who).reward.kind;
        if (friendship.isComplete() &&
            (reward == Reward::Kind::Hire || (reward == Reward::Kind::Rival && kit.ownsRival)))
            staff.push_back(friendship.who);
    }
    return staff;
}

} // namespace gridcade::lemonade
