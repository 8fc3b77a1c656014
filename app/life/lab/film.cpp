#include "app/life/lab/film.h"

#include "app/life/drawing/cell_sprites.h"
#include "app/life/lab/lab_page.h"
#include "core/grid/region.h"
#include "core/life/analysis/identify.h"
#include "core/life/engines/engine.h"

#include <QBuffer>
#include <QImage>
#include <cgif.h>

namespace gridcade::app {
namespace {

/// Computing the frames once to size them and again to draw them keeps one in memory at a time.
Result<void> forEachFrame(const Film& film, const std::atomic<bool>& cancel,
                          const std::function<void(const life::Cells&)>& visit)
{
    const std::int64_t stride = (film.last - film.first) / Film::mostFrames + 1;
    std::unique_ptr<life::Engine> engine;
    auto key = film.keys.begin();
    for (std::int64_t generation = film.first; generation <= film.last; generation += stride) {
        for (; key != film.keys.end() && key->generation <= generation; ++key)
            engine = life::makeEngine(*key);
        auto advanced = engine->advance(generation - engine->generation(), cancel);
        if (!advanced)
            return advanced;
        if (cancel)
            return fail(Lab::tr("cancelled"));
        visit(engine->snapshot().cells);
    }
    return {};
}

Result<Rect> uncroppedAreaOf(const Film& film, const std::atomic<bool>& cancel)
{
    if (film.area)
        return *film.area;
    std::vector<Rect> all;
    const auto include = [&](const life::Cells& cells) {
        if (const auto part = cells.bounds())
            all.push_back(*part);
    };
    return forEachFrame(film, cancel, include).map([&] {
        const Rect area = all.empty() ? Rect{} : Region::of(all).bounds();
        return area.grown(2);
    });
}

Result<Rect> areaOf(const Film& film, const std::atomic<bool>& cancel)
{
    return uncroppedAreaOf(film, cancel).and_then([&](const Rect& whole) -> Result<Rect> {
        const QMargins& crop = film.crop;
        const Rect area{whole.left + crop.left(), whole.top + crop.top(), whole.right - crop.right(),
                        whole.bottom - crop.bottom()};
        if (area.isEmpty())
            return fail(Lab::tr("the crop leaves nothing"));
        return area;
    });
}

/// Returns the first generation, a whole number of periods on, from which the area repeats.
Result<life::Snapshot> steadyIn(const Rect& area, const life::Snapshot& gun, std::int64_t period,
                                const std::atomic<bool>& cancel)
{
    constexpr int mostPeriods = 20'000;
    const auto engine = life::makeEngine(gun);
    life::Snapshot now = gun;
    for (int done = 0; done < mostPeriods && !cancel && engine->advance(period, cancel); ++done) {
        const life::Snapshot next = engine->snapshot();
        if (next.cells.clipped(area) == now.cells.clipped(area))
            return now;
        now = next;
    }
    return fail(Lab::tr("its ships take too long to leave the picture, so crop it closer"));
}

/// Scales an area of cells to a picture in which each pixel is a state.
class FrameScaler {
public:
    FrameScaler(const Rect& area, const Film& film) : m_isSlanted(film.keys.front().rule.isHexagonal())
    {
        const auto squares = [&] {
            const Cell first = life::squareOf(area.topLeft(), m_shift);
            const Cell last = life::squareOf(area.bottomRight(), m_shift);
            return Rect{first.x, first.y, last.x, last.y};
        };
        const auto longerSide = [&] { return std::max(widthOf(squares()), squares().height()); };
        while (std::cmp_greater(longerSide(), film.pixels))
            ++m_shift;
        m_squares = squares();
        constexpr int largestCell = 32;
        m_zoom = std::min(film.pixels / static_cast<int>(longerSide()), largestCell);
        const life::Rule& rule = film.keys.front().rule;
        for (int state = 1; state < rule.states && m_shift == 0 && CellSprites::suit(rule, m_zoom); ++state)
            m_shapes.push_back(shapeOf(cellSprite(rule, state, qRgb(255, 255, 255), m_zoom)));
    }

    QSize size() const
    {
        return QSize(static_cast<int>(widthOf(m_squares)), static_cast<int>(m_squares.height())) * m_zoom;
    }

    Grid<std::uint8_t> pictureOf(const life::Cells& cells) const
    {
        Grid<std::uint8_t> small(static_cast<int>(m_squares.width()), static_cast<int>(m_squares.height()));
        cells.draw(small, m_squares.topLeft(), m_shift);
        Grid<std::uint8_t> large(size().width(), size().height());
        const int gap = m_zoom >= 5 ? 1 : 0;
        small.forEach([&](Cell cell, std::uint8_t state) {
            if (state == 0)
                return;
            const Cell corner =
                cell * m_zoom + Cell{m_isSlanted ? (small.height() - 1 - cell.y) * m_zoom / 2 : 0, 0};
            if (state > m_shapes.size()) {
                for (int y = gap; y < m_zoom; ++y)
                    std::fill_n(&large[corner + Cell{gap, y}], m_zoom - gap, state);
                return;
            }
            for (const Cell pixel : m_shapes[state - 1]) {
                if (large.contains(corner + pixel))
                    large[corner + pixel] = state;
            }
        });
        return large;
    }

private:
    std::uint64_t widthOf(const Rect& squares) const
    {
        return squares.width() + (m_isSlanted ? squares.height() / 2 : 0);
    }

    /// A picture has one colour for each state, so only a sprite's outline is kept.
    std::vector<Cell> shapeOf(const QImage& sprite) const
    {
        std::vector<Cell> pixels;
        for (int y = 0; y < sprite.height(); ++y) {
            for (int x = 0; x < sprite.width(); ++x) {
                if (qAlpha(sprite.pixel(x, y)) >= 128)
                    pixels.push_back({x, y - (sprite.height() - m_zoom) / 2});
            }
        }
        return pixels;
    }

    bool m_isSlanted;
    int m_shift = 0;
    int m_zoom = 1;
    Rect m_squares;
    /// Holds the pixels of each state's hexagon or icon, from state 1 on. It is empty for plain squares.
    std::vector<std::vector<Cell>> m_shapes;
};

Result<QByteArray> encodeGif(const Film& film, const FrameScaler& scaler, const std::atomic<bool>& cancel)
{
    std::vector<std::uint8_t> palette;
    for (const QRgb colour : film.colours) {
        for (const int part : {qRed(colour), qGreen(colour), qBlue(colour)})
            palette.push_back(part);
    }
    QByteArray bytes;
    CGIF_Config config{.pGlobalPalette = palette.data(),
                       .attrFlags = CGIF_ATTR_IS_ANIMATED,
                       .width = static_cast<std::uint16_t>(scaler.size().width()),
                       .height = static_cast<std::uint16_t>(scaler.size().height()),
                       .numGlobalPaletteEntries = static_cast<std::uint16_t>(film.colours.size()),
                       .numLoops = CGIF_INFINITE_LOOP,
                       .pWriteFn =
                           [](void* into, const std::uint8_t* data, std::size_t size) {
                               static_cast<QByteArray*>(into)->append(reinterpret_cast<const char*>(data),
                                                                      static_cast<qsizetype>(size));
                               return 0;
                           },
                       .pContext = &bytes};
    const auto cannotEncode = fail(Lab::tr("the animation could not be encoded"));
    CGIF* gif = cgif_newgif(&config);
    if (!gif)
        return cannotEncode;
    const auto hundredths = static_cast<std::uint16_t>(
        film.framesPerSecond > 0 ? qRound(100.0 / film.framesPerSecond)
                                 : std::clamp<std::int64_t>(200 / (film.last - film.first + 1), 4, 40));
    const auto drawn = forEachFrame(film, cancel, [&](const life::Cells& cells) {
        Grid<std::uint8_t> picture = scaler.pictureOf(cells);
        CGIF_FrameConfig frame{
            .pImageData = &picture[{0, 0}], .genFlags = CGIF_FRAME_GEN_USE_DIFF_WINDOW, .delay = hundredths};
        cgif_addframe(gif, &frame);
    });
    // Closing reports any frame that failed.
    const bool isWhole = cgif_close(gif) == CGIF_OK;
    return drawn.and_then([&] { return isWhole ? Result<QByteArray>(bytes) : cannotEncode; });
}

} // namespace

Result<QByteArray> pngOf(const Film& film, const std::atomic<bool>& cancel)
{
    Film still = film;
    still.last = still.first;
    QBuffer buffer;
    const auto write = [&](const Rect& area) {
        return forEachFrame(still, cancel, [&](const life::Cells& cells) {
            Grid<std::uint8_t> picture = FrameScaler(area, film).pictureOf(cells);
            QImage image(&picture[{0, 0}], picture.width(), picture.height(), picture.width(),
                         QImage::Format_Indexed8);
            image.setColorTable(film.colours);
            image.save(&buffer, "PNG");
        });
    };
    return areaOf(still, cancel).and_then(write).map([&] { return buffer.data(); });
}

Result<QByteArray> gifOf(const Film& film, const std::atomic<bool>& cancel)
{
    return areaOf(film, cancel).and_then([&](const Rect& area) {
        return encodeGif(film, FrameScaler(area, film), cancel);
    });
}

Result<QByteArray> gifOfOnePeriod(Film film, const life::Snapshot& pattern, const std::atomic<bool>& cancel)
{
    using life::PatternKind;
    const life::Identity identity = life::identify(pattern, life::usualGenerations, cancel);
    if (identity.period == 0 || identity.kind == PatternKind::Settles || identity.kind == PatternKind::Dies)
        return fail(Lab::tr("it was not found to repeat from this generation, so choose a range"));
    film.keys = {pattern};
    film.last = film.first + identity.period - 1;
    if (identity.kind != PatternKind::Gun)
        return gifOf(film, cancel);

    // Without a selection, the picture has room for the first few ships.
    if (constexpr int roomForShips = 10; !film.area)
        film.crop -= roomForShips;
    const Result<Rect> area = areaOf(film, cancel);
    return area.and_then([&](const Rect& shown) { return steadyIn(shown, pattern, identity.period, cancel); })
        .and_then([&](const life::Snapshot& steady) {
            film.keys = {steady};
            film.first = steady.generation;
            film.last = film.first + identity.period - 1;
            return encodeGif(film, FrameScaler(*area, film), cancel);
        });
}

} // namespace gridcade::app
