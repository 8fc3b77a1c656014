#pragma once

#include "core/lemonade/business/kit.h"
#include "core/lemonade/business/upgrades.h"

// The cast are the rows of resources/catalogues/cast.json: people with a face, a habit and a story.
namespace gridcade::lemonade {

/// What a member of the cast asks for. The last three are the rival's, and are judged at night.
enum class Wish : std::uint8_t {
    Cup,
    Loved,
    Cheap,
    Icy,
    Plain,
    Quick,
    Called,
    Sample,
    Favourite,
    Away,
    Undercut,
    Outbrew,
    Outsell
};
constexpr std::array<std::string_view, 13> wishNames{"cup",      "loved",   "cheap",  "icy",       "plain",
                                                     "quick",    "called",  "sample", "favourite", "away",
                                                     "undercut", "outbrew", "outsell"};

struct Request {
    Wish wish = Wish::Cup;
    /// Depending on the wish, this is cents, ice cubes or seconds.
    int number = 0;
    QString asks;
    QString thanks;
};

/// What a story ends in.
struct Reward {
    /// A site makes the dearest pitch of their town free. The rival offers his business, and himself with it.
    enum class Kind : std::uint8_t { Recipe, Site, Hire, Rival };

    Kind kind = Kind::Recipe;
    Product product = Product::Lemonade;
    /// The remaining fields describe someone who can run a stand.
    Cents wage = 0;
    QString trait;
    Service service;
};

struct CastSpec {
    /// This also names their portrait and their drawing in the street.
    std::string id;
    QString name;
    WalkerKind kind = WalkerKind::Child;
    QString about;
    /// They usually come by at this hour of an ordinary day.
    int hour = 12;
    Product favourite = Product::Lemonade;
    QString greeting;
    std::array<Request, requestsPerStory> requests;
    Reward reward;
};

const CastSpec& specOf(CastMember who);

inline bool isRival(CastMember who)
{
    return specOf(who).reward.kind == Reward::Kind::Rival;
}

/// Returns what they are asking for now, or null if they have not been met or their story is over.
const Request* openRequest(CastMember who, const Kit& kit);
bool hasFinishedStory(CastMember who, const Kit& kit);
/// Returns those who will run a stand for this company.
std::vector<CastMember> staffOf(const Kit& kit);

} // namespace gridcade::lemonade
