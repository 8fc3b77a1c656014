#include "app/lemonade/drawing/crowd_sprites.h"

#include "app/lemonade/drawing/actors.h"
#include "core/base/text.h"

namespace gridcade::app {
namespace {

using namespace lemonade;

constexpr int looksPerKind = 24;
constexpr std::array skins{"#F8D5B8", "#F2C29B", "#DDA577", "#B97D50", "#8D5A3B", "#65402C"};
constexpr std::array hairs{"#2E2420", "#5A3825", "#2E2420", "#A5552A", "#E0B252"};
constexpr std::array greyHairs{"#E4E4E8", "#B9BAC2"};
constexpr std::array tops{"#E2574C", "#3F8FC8", "#8A5FB8", "#F28C3A",
                          "#2E9C8A", "#F27FA5", "#34507A", "#F5F2EA"};
constexpr std::array trousers{"#3F5E8C", "#3A3F4C", "#8A6A4A", "#6B7482"};

Pose dressed(WalkerKind kind, int look)
{
    Random random(look, {static_cast<std::uint64_t>(kind)});
    return {
        .tags = {QString("look-%1").arg(look % 4 + 1)},
        .colours = {{"#F2C29B", random.pick(skins)},
                    {"#5A3825", kind == WalkerKind::Retiree ? random.pick(greyHairs) : random.pick(hairs)},
                    {"#E2574C", random.pick(tops)},
                    {"#3F5E8C", random.pick(trousers)}}};
}

/// From -2 to 2. The walk cycle follows the ground covered, so feet do not slide at any speed.
int swingOf(const Walker& walker, int tick)
{
    constexpr std::array<int, 8> cycle{0, 1, 2, 1, 0, -1, -2, -1};
    constexpr int unitsPerFrame = 70;
    if (walker.motion.position != walker.motion.previous)
        return cycle[(walker.motion.travelled / unitsPerFrame + walker.id) % cycle.size()];
    if (walker.role == Role::Actor && walker.activity == Activity::Standing)
        return cycle[(tick / 3 + walker.id) % cycle.size()];
    return walker.mood() == Mood::Calm ? 0 : (tick / 6 + walker.id) % 2;
}

QString drawingOf(CastMember who)
{
    return "town/people/cast/" + toQString(idOf(who));
}

} // namespace

void CrowdSprites::beginFrame(std::size_t people)
{
    constexpr std::size_t greatCrowd = 300;
    m_newFormsLeft = people < greatCrowd ? INT32_MAX : 2;

    // People have thousands of forms between them, and those of people who have left are seldom seen again.
    constexpr qsizetype formsEach = 8;
    constexpr qsizetype leastPixels = 2'000'000;
    const qsizetype pixelsOfForm = qsizetype{m_cache.scale() * 3 / 8} * (m_cache.scale() / 2);
    m_cache.setMostPixels(std::max(leastPixels, static_cast<qsizetype>(people) * formsEach * pixelsOfForm));
}

QPixmap CrowdSprites::walker(const Walker& walker, int tick)
{
    const Cell heading = walker.motion.heading;
    const bool facesViewer = heading.x + heading.y >= 0;
    const bool isMirrored = facesLeft(walker);
    const bool isCross = walker.mood() == Mood::Complaining || walker.aftertaste < 0;
    // From far off a whole city is in view, and fewer forms need drawing to tell its people apart.
    const bool isTiny = m_cache.scale() < 40;
    const std::size_t figure = walker.cast ? kindCount + rowOf(*walker.cast) : rowOf(walker.kind);
    const std::size_t cup = walker.hasCup ? 1 + rowOf(walker.product) : 0;
    auto look = walker.cast ? 0 : static_cast<int>(walker.looks % (isTiny ? looksPerKind / 4 : looksPerKind));
    int swing = isTiny ? swingOf(walker, tick) / 2 * 2 : swingOf(walker, tick);
    const auto isDrawn = [&] {
        return m_cache.has(figure, look, swing, facesViewer, isMirrored, isCross, cup);
    };
    if (!isDrawn()) {
        if (m_newFormsLeft > 0) {
            --m_newFormsLeft;
        } else {
            swing = 0;
            look = isDrawn() ? look : 0;
        }
    }
    const auto render = [&] {
        Pose pose = walker.cast ? Pose() : dressed(walker.kind, look);
        pose.colours["#FFD93B"] = specOf(walker.product).colour;
        pose.tags << (facesViewer ? "front" : "back") << (isCross ? "cross" : "calm")
                  << (walker.hasCup ? "cup" : "");
        pose.swing = swing / 2.0;
        pose.mirrored = isMirrored;
        return renderArt(walker.cast ? drawingOf(*walker.cast)
                                     : "town/people/" + toQString(kindNames[figure]),
                         m_cache.scale() * 3 / 8, pose);
    };
    return m_cache.get(render, figure, look, swing, facesViewer, isMirrored, isCross, cup);
}

QPixmap CrowdSprites::keeper(CastMember who)
{
    const auto render = [&] {
        return renderArt(drawingOf(who), m_cache.scale() * 3 / 8,
                         {.tags = {"front", "calm"}, .mirrored = true});
    };
    return m_cache.get(render, who);
}

QPixmap CrowdSprites::umbrella(const Walker& walker)
{
    const bool isMirrored = facesLeft(walker);
    const std::size_t colour = walker.looks / looksPerKind % tops.size();
    const auto render = [&] {
        return renderArt("town/weather/umbrella", m_cache.scale() * 3 / 8,
                         {.colours = {{"#E2574C", tops[colour]}}, .mirrored = isMirrored});
    };
    return m_cache.get(render, colour, isMirrored);
}

double CrowdSprites::umbrellaLift(WalkerKind kind)
{
    return (kind == WalkerKind::Child ? -7 : 4) / 128.0;
}

QPixmap CrowdSprites::car(const Car& car)
{
    const Cell heading = car.motion.heading;
    const Cell way =
        signs(std::abs(heading.x) > std::abs(heading.y) ? Cell{heading.x, 0} : Cell{0, heading.y});
    const std::size_t facing = (std::ranges::find(fourWays, way) - fourWays.begin()) % fourWays.size();
    const std::uint32_t model = car.looks % 3 + 1;
    const std::size_t colour = car.looks / 3 % tops.size();
    const auto render = [&] {
        return renderArt(QString("town/cars/car-%1").arg(model), m_cache.scale() * 3 / 4,
                         {.tags = {toQString(facingNames[facing])}, .colours = {{"#E2574C", tops[colour]}}});
    };
    return m_cache.get(render, model, colour, facing);
}

} // namespace gridcade::app
