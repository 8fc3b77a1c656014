#include "editor/documents/tile_document.h"

#include "editor/documents/cutting.h"

namespace gridcade::editor {

CuttingWriter TileDocument::writerOf(const Cutting& cutting) const
{
    constexpr double mostWrittenAtOnce = 50'000;
    const Frame whole = frameOf(cutting.level);
    const Rect slots = whole.slotsAround(cutting.shape);
    Cutting small{cutting.level, cutting.shape.moved(Cell{} - whole.cellOf(slots.topLeft())), cutting.layers};
    resize(small.level, slots);
    trim(small);
    const bool isSlow = contentOf(small.level).area() > mostWrittenAtOnce;
    return {.write = [small = std::move(small)] { return cuttingToJson(small); }, .isSlow = isSlow};
}

void TileDocument::trim(Cutting& cutting) const
{
    const Region all = contentOf(cutting.level);
    blank(cutting.level, all, ~cutting.layers);
    blank(cutting.level, all - cutting.shape, cutting.layers);
}

void TileDocument::blank(Level& level, const Region& region, Layers layers) const
{
    write(level, patchToClear(level, region, layers));
    // Clearing may uncover something, as it does the water under a bridge.
    if (hasLayer(layers, 0))
        write(level, patchToPaint(level, {region, {}}, {}));
}

Result<Level> TileDocument::levelAround(const Piece& piece) const
{
    // In a zig-zag town, which rows are shifted decides how many columns a shape takes.
    const Frame now = frameOf(level());
    const auto slotsAt = [&](Cell place) { return now.slotsAround(piece.shape().moved(place)); };
    const Cell place = slotsAt({1, 0}).width() < slotsAt({}).width() ? Cell{1, 0} : Cell{};
    const Rect slots = slotsAt(place);
    Level around = level();
    return resize(around, slots)
        .and_then([&](const QString& /*loss*/) {
            blank(around, contentOf(around), allLayers);
            return patchToPaste(around, piece, place - now.cellOf(slots.topLeft()), allLayers);
        })
        .map([&](const Patch& patch) {
            write(around, patch);
            return around;
        });
}

Region TileDocument::area() const
{
    if (const Frame now = frameOf(level()); now != m_frameOfArea) {
        m_frameOfArea = now;
        m_area = now.cells();
    }
    return m_area;
}

QString TileDocument::describePlace(Cell cell) const
{
    const Cell slot = toTile(frameOf(level()).layout, cell).slot();
    return tr("Column %1, row %2").arg(slot.x).arg(slot.y);
}

void TileDocument::adopt(Level level)
{
    m_previewLag.reset();
    Document::adopt(std::move(level));
}

void TileDocument::change(const Patch& patch)
{
    constexpr std::size_t longestLag = 100'000;
    write(editableLevel(), patch);
    if (m_previewLag && m_previewLag->size() + patch.size() <= longestLag)
        m_previewLag->insert(m_previewLag->end(), patch.begin(), patch.end());
    else
        m_previewLag.reset();
}

void TileDocument::extendGesture(Patch patch)
{
    if (patch.empty())
        return;
    enterGesture();
    change(patch);
    if (m_gesture.empty())
        m_gesture = std::move(patch);
    else
        m_gesture.insert(m_gesture.end(), patch.begin(), patch.end());
    announce();
}

void TileDocument::revertGesture()
{
    change(reversed(std::exchange(m_gesture, {})));
}

std::optional<Edit> TileDocument::takeGesture()
{
    if (m_gesture.empty())
        return std::nullopt;
    const auto patch = std::make_shared<const Patch>(std::exchange(m_gesture, {}));
    return Edit{.undo = [this, patch] { change(reversed(*patch)); },
                .redo = [this, patch] { change(*patch); },
                .bytes = patch->size() * sizeof(Change)};
}

Edit TileDocument::editFrom(Level before)
{
    // A tile takes a byte of ground and its share of the objects.
    constexpr double bytesPerTile = 16;
    const auto bytes = static_cast<std::size_t>((contentOf(before).area() + area().area()) * bytesPerTile);
    const auto restoring = [this](Level kept) {
        return [this, kept = std::move(kept)] {
            editableLevel() = kept;
            m_previewLag.reset();
        };
    };
    m_previewLag.reset();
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

void TileDocument::paint(const Region& region, Paint paint)
{
    if (hasLayer(openLayers(), paint.layer))
        extendGesture(patchToPaint(level(), {region, paint}, m_gesture));
}

Result<void> TileDocument::paste(const Piece& piece, Cell at, PasteMode /*mode*/)
{
    return patchToPaste(level(), piece, at, openLayers()).map([this](Patch patch) {
        extendGesture(std::move(patch));
    });
}

void TileDocument::clear(const Region& region)
{
    extendGesture(patchToClear(level(), region & area(), openLayers()));
}

void TileDocument::putOnPreview(Level& preview, const Floating& floating)
{
    if (m_previewLag)
        write(preview, *m_previewLag);
    else
        preview = level();

    Patch shown;
    const auto show = [&](const Patch& patch) {
        write(preview, patch);
        shown.insert(shown.end(), patch.begin(), patch.end());
    };
    if (floating.piece)
        show(patchToPaste(preview, *floating.piece, floating.at, openLayers()).value_or(Patch()));
    for (const Daub& daub : floating.ghost) {
        if (hasLayer(openLayers(), daub.paint.layer))
            show(patchToPaint(preview, daub, shown));
    }
    m_previewLag = reversed(std::move(shown));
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
