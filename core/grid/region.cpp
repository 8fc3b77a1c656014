#include "core/grid/region.h"

namespace gridcade {
namespace {

using Edges = std::vector<std::int64_t>;

Edges combinedEdges(std::span<const std::int64_t> a, std::span<const std::int64_t> b,
                    bool (*keeps)(bool, bool))
{
    Edges edges;
    for (std::size_t inA = 0, inB = 0; inA < a.size() || inB < b.size();) {
        const std::int64_t nextA = inA < a.size() ? a[inA] : INT64_MAX;
        const std::int64_t nextB = inB < b.size() ? b[inB] : INT64_MAX;
        inA += nextA <= nextB ? 1 : 0;
        inB += nextB <= nextA ? 1 : 0;
        if (keeps(inA % 2 == 1, inB % 2 == 1) != (edges.size() % 2 == 1))
            edges.push_back(std::min(nextA, nextB));
    }
    return edges;
}

} // namespace

Region::Region(const Rect& rect)
{
    if (!rect.isEmpty())
        m_bands.push_back({rect.top, rect.bottom, {rect.left, rect.right + 1}});
}

Region Region::of(std::span<const Rect> rects)
{
    if (rects.size() <= 1)
        return rects.empty() ? Region() : Region(rects.front());
    return of(rects.first(rects.size() / 2)) | of(rects.subspan(rects.size() / 2));
}

Region Region::of(std::span<const Cell> cells)
{
    std::vector<Cell> sorted(cells.begin(), cells.end());
    std::sort(sorted.begin(), sorted.end());
    Region region;
    for (auto cell = sorted.begin(); cell != sorted.end();) {
        Band row{cell->y, cell->y, {}};
        for (; cell != sorted.end() && cell->y == row.top; ++cell) {
            if (row.edges.empty() || row.edges.back() < cell->x)
                row.edges.insert(row.edges.end(), 2, cell->x);
            row.edges.back() = cell->x + 1;
        }
        region.append(std::move(row));
    }
    return region;
}

void Region::append(Band band)
{
    if (!m_bands.empty() && m_bands.back().bottom + 1 == band.top && m_bands.back().edges == band.edges)
        m_bands.back().bottom = band.bottom;
    else if (!band.edges.empty())
        m_bands.push_back(std::move(band));
}

bool Region::contains(Cell cell) const
{
    const auto band = std::ranges::lower_bound(m_bands, cell.y, {}, &Band::bottom);
    return band != m_bands.end() && band->top <= cell.y &&
           (std::ranges::upper_bound(band->edges, cell.x) - band->edges.begin()) % 2 == 1;
}

Rect Region::bounds() const
{
    Rect all{INT64_MAX, m_bands.front().top, INT64_MIN, m_bands.back().bottom};
    for (const Band& band : m_bands) {
        all.left = std::min(all.left, band.edges.front());
        all.right = std::max(all.right, band.edges.back() - 1);
    }
    return all;
}

double Region::area() const
{
    double sum = 0;
    for (const Rect& rect : rects())
        sum += static_cast<double>(rect.width()) * static_cast<double>(rect.height());
    return sum;
}

std::vector<Rect> Region::rects() const
{
    std::vector<Rect> all;
    for (const Band& band : m_bands) {
        for (std::size_t edge = 0; edge < band.edges.size(); edge += 2)
            all.push_back({band.edges[edge], band.top, band.edges[edge + 1] - 1, band.bottom});
    }
    return all;
}

Region Region::combined(const Region& other, bool (*keeps)(bool inThis, bool inOther)) const
{
    Region result;
    std::array<std::span<const Band>, 2> rest{m_bands, other.m_bands};
    for (std::int64_t top = INT64_MIN; !rest[0].empty() || !rest[1].empty();) {
        // The next band reaches down to where a band of either region begins or ends.
        std::int64_t bottom = INT64_MAX;
        std::array<std::span<const std::int64_t>, 2> edges;
        for (const std::size_t side : {0, 1}) {
            if (rest[side].empty())
                continue;
            const Band& band = rest[side].front();
            bottom = std::min(bottom, band.top <= top ? band.bottom : band.top - 1);
            if (band.top <= top)
                edges[side] = band.edges;
        }
        result.append({top, bottom, combinedEdges(edges[0], edges[1], keeps)});
        for (auto& bands : rest) {
            if (!bands.empty() && bands.front().bottom == bottom)
                bands = bands.subspan(1);
        }
        top = bottom + 1;
    }
    return result;
}

Region Region::operator|(const Region& other) const
{
    return combined(other, [](bool a, bool b) { return a || b; });
}

Region Region::operator&(const Region& other) const
{
    return combined(other, [](bool a, bool b) { return a && b; });
}

Region Region::operator-(const Region& other) const
{
    return combined(other, [](bool a, bool b) { return a && !b; });
}

Region Region::moved(Cell offset) const
{
    Region result = *this;
    for (Band& band : result.m_bands) {
        band.top += offset.y;
        band.bottom += offset.y;
        for (std::int64_t& edge : band.edges)
            edge += offset.x;
    }
    return result;
}

Region Region::mapped(Symmetry symmetry) const
{
    std::vector<Rect> all = rects();
    for (Rect& rect : all)
        rect = rectBetween(symmetry(rect.topLeft()), symmetry(rect.bottomRight()));
    return of(all);
}

} // namespace gridcade
