#include "core/life/rules/topology.h"

#include "core/base/text.h"
#include "core/life/block.h"

#include <QRegularExpression>

namespace gridcade::life {
namespace {

using Shape = Topology::Shape;

constexpr std::int64_t largestSide = 2'000'000'000;

std::int64_t wrapped(std::int64_t value, std::int64_t side)
{
    return side == 0 ? value : value - floorDivide(value, side) * side;
}

/// Wraps a place into the grid, over the top or bottom first, where the shift or the mirror is. Places are
/// counted from the top-left.
Cell wrappedDownFirst(Cell at, Cell size, std::int64_t shift, bool mirrors)
{
    if (size.y != 0 && (at.y < 0 || at.y >= size.y)) {
        if (mirrors)
            at.x = size.x - 1 - at.x - shift;
        else
            at.x += at.y < 0 ? -shift : shift;
    }
    return {wrapped(at.x, size.x), wrapped(at.y, size.y)};
}

constexpr Cell swapped(Cell cell)
{
    return {cell.y, cell.x};
}

/// One side of a suffix: a size, a star for a mirrored side, and a shift.
struct Side {
    std::int64_t size;
    bool isStarred;
    std::int64_t shift;
};

std::optional<Side> parseSide(const QString& text)
{
    static const QRegularExpression form(R"(^(\d{0,18})(\*?)([-+]\d{1,18})?(\*?)$)");
    const auto match = form.match(text);
    if (!match.hasMatch() || match.captured(1).toLongLong() > largestSide)
        return std::nullopt;
    return Side{match.captured(1).toLongLong(), text.contains('*'), match.captured(3).toLongLong()};
}

Result<Topology> torusOf(Side across, Side down)
{
    if (across.shift != 0 && down.shift != 0)
        return fail(Text::tr("a torus can be shifted on one side only"));
    if (across.size != 0 && down.size != 0)
        return Topology{
            Shape::Torus, across.size, down.size, {across.shift % across.size, down.shift % down.size}};
    if (across.shift != 0 || down.shift != 0)
        return fail(Text::tr("a torus with an endless side cannot be shifted"));
    return across.size == 0 && down.size == 0 ? Topology{} : Topology{Shape::Torus, across.size, down.size};
}

Result<Topology> kleinBottleOf(Side across, Side down)
{
    if (across.isStarred && down.isStarred)
        return fail(Text::tr("a Klein bottle has one mirrored side; with two it is a cross-surface, :C"));
    const Side& plainSide = across.isStarred ? down : across;
    if (plainSide.shift != 0)
        return fail(Text::tr("a Klein bottle can be shifted only on its mirrored side"));
    // Any shift of an odd side, and any even shift, gives the same surface as none.
    const auto shiftOf = [](Side side) { return side.size % 2 == 0 && side.shift % side.size != 0 ? 1 : 0; };
    return Topology{across.isStarred ? Shape::KleinAcross : Shape::KleinDown,
                    across.size,
                    down.size,
                    {shiftOf(across), shiftOf(down)}};
}

} // namespace

Rect Topology::area() const
{
    const auto first = [](std::int64_t side) { return side == 0 ? -farthest : -(side / 2); };
    const auto last = [](std::int64_t side) { return side == 0 ? farthest : side - 1 - side / 2; };
    return {first(width), first(height), last(width), last(height)};
}

Cell Topology::seenAt(Cell outside) const
{
    const Cell size{width, height};
    const Cell corner{-(width / 2), -(height / 2)};
    const Cell at = outside - corner;
    if (shape == Shape::KleinDown || shift.y != 0)
        return corner +
               swapped(wrappedDownFirst(swapped(at), swapped(size), shift.y, shape == Shape::KleinDown));
    if (shape == Shape::Torus || shape == Shape::KleinAcross)
        return corner + wrappedDownFirst(at, size, shift.x, shape == Shape::KleinAcross);

    // These surfaces come to a point at each corner, where a cell sees itself.
    const Cell nearest{std::clamp<std::int64_t>(at.x, 0, width - 1),
                       std::clamp<std::int64_t>(at.y, 0, height - 1)};
    if (nearest.x != at.x && nearest.y != at.y)
        return corner + nearest;
    return corner + (shape == Shape::Sphere ? swapped(nearest) : size - Cell{1, 1} - nearest);
}

std::vector<Cell> Topology::imagesOf(Cell inside) const
{
    // Edges are joined both ways, so a cell is seen from beside the cells that it sees itself.
    const Rect grid = area();
    std::vector<Cell> images;
    const auto consider = [&](Cell place) {
        if (!grid.contains(place) && wholePlane.contains(place) && seenAt(place) == inside &&
            std::ranges::find(images, place) == images.end())
            images.push_back(place);
    };
    for (const Cell way : eightWays) {
        if (const Cell outside = inside + way; !grid.contains(outside) && wholePlane.contains(outside)) {
            for (const Cell back : eightWays)
                consider(seenAt(outside) + back);
        }
    }
    for (const std::int64_t x : {grid.left - 1, grid.right + 1}) {
        for (const std::int64_t y : {grid.top - 1, grid.bottom + 1})
            consider({x, y});
    }
    return images;
}

QString Topology::text() const
{
    if (isEndless())
        return {};
    if (shape == Shape::Sphere)
        return QString(":S%1").arg(width);
    const auto side = [](std::int64_t size, bool isStarred, std::int64_t by) {
        return QString::number(size) + (isStarred ? "*" : "") + (by > 0 ? "+" : "") +
               (by != 0 ? QString::number(by) : "");
    };
    return QString(":%1%2,%3")
        .arg(QChar("PTKKC"[static_cast<int>(shape)]), side(width, shape == Shape::KleinAcross, shift.x),
             side(height, shape == Shape::KleinDown, shift.y));
}

Result<Topology> parseTopology(std::string_view suffix)
{
    if (suffix.empty())
        return Topology{};
    const char letter = suffix.front();
    const QStringList sides = toQString(suffix.substr(1, 100)).split(',');
    const auto across = parseSide(sides.first());
    auto down = parseSide(sides.last());
    if (!across || !down || sides.size() > 2 ||
        std::string_view("ptkcs").find(letter) == std::string_view::npos)
        return fail(
            Text::tr("write a bounded grid like :P17,32, with sides of at most %1; P is a plane, T a torus, "
                     "K a Klein bottle, C a cross-surface and S a sphere")
                .arg(largestSide));
    if (sides.size() == 1)
        down = Side{across->size, false, 0};
    if (letter != 'k' && (across->isStarred || down->isStarred))
        return fail(Text::tr("only a Klein bottle has a side marked with *"));
    if (letter == 't')
        return torusOf(*across, *down);
    if (letter != 'p' && (across->size == 0 || down->size == 0))
        return fail(Text::tr("only a plane or a torus can have an endless side"));
    if (letter == 'k')
        return kleinBottleOf(*across, *down);
    if (across->shift != 0 || down->shift != 0)
        return fail(Text::tr("only a torus or a Klein bottle can be shifted"));
    if (letter == 's' && across->size != down->size)
        return fail(Text::tr("a sphere has one size, such as :S30"));
    if (letter == 'p')
        return Topology{Shape::Plane, across->size, down->size};
    return Topology{letter == 'c' ? Shape::CrossSurface : Shape::Sphere, across->size, down->size};
}

} // namespace gridcade::life
