#include "editor/documents/tile_document.h"

#include "editor/documents/cutting.h"

namespace gridcade::editor {

class TileDocument::Tiles final : public Piece {
public:
    struct Item {
        Cell at;
        Paint paint;
        int facedValue;
    };

    Tiles(const TileDocument& document, Region shape, std::vector<Item> items)
        : Piece(std::move(shape)), m_document(document), m_items(std::move(items))
    {
    }

    const std::vector<Item>& items() const { return m_items; }

    SharedPiece mapped(Symmetry symmetry) const override
    {
        std::vector<Item> turned = m_items;
        for (Item& item : turned) {
            const Paint paint = m_document.mapped({item.paint.layer, item.facedValue}, symmetry);
            item = {symmetry(item.at), paint, paint.value};
        }
        return std::make_shared<Tiles>(m_document, shape().mapped(symmetry), std::move(turned));
    }

private:
    const TileDocument& m_document;
    std::vector<Item> m_items;
};

SharedPiece TileDocument::pieceOf(const Cutting& cutting) const
{
    const Cell middle = middleOf(cutting.shape.bounds());
    std::vector<Tiles::Item> items;
    for (int layer = 0; layer < layerCount(); ++layer) {
        if (!hasLayer(cutting.layers, layer))
            continue;
        cutting.shape.forEach([&](Cell cell) {
            const int value = valueIn(cutting.level, cell, layer);
            const int facedValue = value == 0 ? 0 : facedValueIn(cutting.level, cell, layer);
            items.push_back({cell - middle, {layer, value}, facedValue});
        });
    }
    return std::make_shared<Tiles>(*this, cutting.shape.moved(Cell{} - middle), std::move(items));
}

CuttingWriter TileDocument::writerOf(const Cutting& cutting) const
{
    constexpr double mostWrittenAtOnce = 50'000;
    const Frame whole = frameOf(cutting.level);
    const Rect slots = whole.slotsAround(cutting.shape);
    Cutting small{cutting.level, cutting.shape.moved(Cell{} - whole.cellOf(slots.topLeft())), cutting.layers};
    resize(small.level, slots);

    const Region all = contentOf(small.level);
    for (int layer = 0; layer < layerCount(); ++layer)
        blank(small.level, hasLayer(small.layers, layer) ? all - small.shape : all, layer);
    return {.write = [small = std::move(small)] { return cuttingToJson(small); },
            .isSlow = all.area() > mostWrittenAtOnce};
}

void TileDocument::blank(Level& level, const Region& region, int layer) const
{
    Patch blanks;
    region.forEach([&](Cell cell) { blanks.push_back({cell, layer, 0, 0}); });
    write(level, blanks);
}

Result<Level> TileDocument::levelAround(const Piece& piece) const
{
    // In a zig-zag town, which rows are shifted decides how many columns a shape takes.
    const Frame now = frameOf(level());
    const auto slotsAt = [&](Cell place) { return now.slotsAround(piece.shape().moved(place)); };
    const Cell place = slotsAt({1, 0}).width() < slotsAt({}).width() ? Cell{1, 0} : Cell{};
    const Rect slots = slotsAt(place);
    Level around = level();
    return resize(around, slots).map([&](const QString& /*loss*/) {
        for (int layer = 0; layer < layerCount(); ++layer)
            blank(around, contentOf(around), layer);
        const Cell middle = place - now.cellOf(slots.topLeft());
        Patch patch;
        for (const Tiles::Item& item : static_cast<const Tiles&>(piece).items())
            patch.push_back({middle + item.at, item.paint.layer, 0, item.paint.value});
        write(around, patch);
        return around;
    });
}

QString TileDocument::describePlace(Cell cell) const
{
    const Cell slot = toTile(frameOf(level()).layout, cell).slot();
    return tr("Column %1, row %2").arg(slot.x).arg(slot.y);
}

void TileDocument::extendGesture(Patch patch)
{
    if (patch.empty())
        return;
    enterGesture();
    write(editableLevel(), patch);
    if (m_gesture.empty())
        m_gesture = std::move(patch);
    else
        m_gesture.insert(m_gesture.end(), patch.begin(), patch.end());
    announce();
}

void TileDocument::revertGesture()
{
    write(editableLevel(), reversed(std::exchange(m_gesture, {})));
}

std::optional<Edit> TileDocument::takeGesture()
{
    if (m_gesture.empty())
        return std::nullopt;
    const auto patch = std::make_shared<const Patch>(std::exchange(m_gesture, {}));
    return Edit{.undo = [this, patch] { write(editableLevel(), reversed(*patch)); },
                .redo = [this, patch] { write(editableLevel(), *patch); },
                .bytes = patch->size() * sizeof(Change)};
}

Edit TileDocument::editFrom(Level before)
{
    // A tile takes a byte of ground and its share of the objects.
    constexpr double bytesPerTile = 16;
    const auto bytes = static_cast<std::size_t>((contentOf(before).area() + area().area()) * bytesPerTile);
    const auto restoring = [this](Level kept) {
        return [this, kept = std::move(kept)] { editableLevel() = kept; };
    };
    return {restoring(std::move(before)), restoring(level()), bytes};
}

Result<QString> TileDocument::crop(Level& level, const Region& region) const
{
    return resize(level, frameOf(level).slotsAround(region));
}

Result<Region> TileDocument::allLike(Cell cell, int layer) const
{
    const int kind = kindAt(cell, layer);
    std::vector<Cell> cells;
    area().forEach([&](Cell other) {
        if (kindAt(other, layer) == kind)
            cells.push_back(other);
    });
    return Region::of(cells);
}

Patch TileDocument::moveUnique(Paint paint, Cell to) const
{
    Patch patch;
    for (const Cell cell : find(paint)) {
        if (cell != to)
            patch.push_back({cell, paint.layer, at(cell, paint.layer), 0});
    }
    // The thing that is moved keeps its name and other details.
    if (const int there = at(to, paint.layer); !isUnique({paint.layer, there}))
        patch.push_back({to, paint.layer, there, patch.empty() ? paint.value : patch.front().before});
    return patch;
}

void TileDocument::paint(const Region& region, Paint paint)
{
    if (!hasLayer(openLayers(), paint.layer))
        return;
    const Region inside = region & area();
    if (isUnique(paint) && !inside.isEmpty()) {
        extendGesture(moveUnique(paint, inside.rects().front().topLeft()));
        return;
    }
    Patch patch;
    inside.forEach([&](Cell cell) {
        if (const int before = at(cell, paint.layer); before != paint.value)
            patch.push_back({cell, paint.layer, before, paint.value});
    });
    extendGesture(std::move(patch));
}

Patch TileDocument::patchFor(const Piece& piece, Cell place) const
{
    const auto staysElsewhere = [&](Paint paint) {
        return isUnique(paint) && std::ranges::any_of(find(paint), [&](Cell cell) {
                   return !piece.shape().contains(cell - place);
               });
    };
    Patch patch;
    for (const auto& [offset, paint, facedValue] : static_cast<const Tiles&>(piece).items()) {
        const Cell cell = place + offset;
        if (!contains(cell) || !hasLayer(openLayers(), paint.layer))
            continue;
        const int after = staysElsewhere(paint) ? 0 : paint.value;
        if (const int before = at(cell, paint.layer); before != after)
            patch.push_back({cell, paint.layer, before, after});
    }
    return patch;
}

Result<void> TileDocument::paste(const Piece& piece, Cell at, PasteMode /*mode*/)
{
    extendGesture(patchFor(piece, at));
    return {};
}

QString TileDocument::lossAtEdges(const Piece& piece, Cell at) const
{
    // Bare floor or grass over the edge is no loss.
    const bool losesSomething =
        std::ranges::any_of(static_cast<const Tiles&>(piece).items(), [&](const auto& item) {
            return item.paint.value != 0 && !contains(at + item.at);
        });
    return losesSomething ? tr("Part of it went over the edge and was left out.") : QString();
}

Level TileDocument::pasted(const Piece& piece, Cell at, PasteMode /*mode*/) const
{
    Level copy = level();
    write(copy, patchFor(piece, at));
    return copy;
}

std::vector<Setting> TileDocument::sizeSettings(int largestSide) const
{
    const auto side = [&](const QString& label, std::int64_t Rect::*edge) {
        const auto get = [this, edge](const Level& level) {
            return static_cast<int>(frameOf(level).slots.*edge) + 1;
        };
        const auto set = [this, edge](Level& level, const QVariant& length) {
            Rect slots = frameOf(level).slots;
            slots.*edge = length.toInt() - 1;
            return resize(level, slots);
        };
        return Setting{.label = label, .least = 1, .most = largestSide, .get = get, .set = set};
    };
    return {heading(tr("Size")), side(tr("Columns"), &Rect::right), side(tr("Rows"), &Rect::bottom)};
}

} // namespace gridcade::editor
