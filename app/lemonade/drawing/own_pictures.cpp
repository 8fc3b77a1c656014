#include "app/lemonade/drawing/own_pictures.h"

#include "app/lemonade/drawing/ink_meter.h"
#include "app/lemonade/drawing/projection.h"
#include "core/lemonade/town/own_picture.h"

#include <QSvgRenderer>

namespace gridcade::app {
namespace {

using lemonade::OwnType;

/// No picture is kept or rendered with more pixels along a side.
constexpr int largestOwnImage = 1024;

bool isQuickToRender(QSvgRenderer& renderer)
{
    constexpr double mostWork = 3000;
    InkMeter meter;
    QPainter painter(&meter);
    renderer.render(&painter, QRectF(0, 0, InkMeter::side, InkMeter::side));
    painter.end();
    return meter.work() <= mostWork;
}

/// Renders the part of an SVG that `used` names, where the whole picture's sides count as 1.
QImage renderOwnSvg(QSvgRenderer& renderer, QSize size, const QRectF& used)
{
    QImage image(size.expandedTo({1, 1}), QImage::Format_ARGB32_Premultiplied);
    image.fill(Qt::transparent);
    const QSizeF whole(image.width() / used.width(), image.height() / used.height());
    QPainter painter(&image);
    renderer.render(&painter, QRectF({-used.x() * whole.width(), -used.y() * whole.height()}, whole));
    painter.end();
    return image;
}

QImage decodeOwnPicture(const OwnType& type)
{
    // An SVG is only measured here, and is rendered anew for each size.
    constexpr double svgSide = 256;

    if (!checkPicture(type))
        return {};
    if (type.format == OwnType::Format::Svg) {
        QSvgRenderer renderer(pictureFileOf(type));
        const QSizeF size = renderer.viewBoxF().size();
        if (!renderer.isValid() || size.isEmpty() || !std::isfinite(size.width() + size.height()) ||
            !isQuickToRender(renderer))
            return {};
        return renderOwnSvg(renderer, (size / std::max(size.width(), size.height()) * svgSide).toSize(),
                            {0, 0, 1, 1});
    }
    const QImage image =
        QImage::fromData(pictureFileOf(type), "PNG").convertToFormat(QImage::Format_ARGB32_Premultiplied);
    if (std::max(image.width(), image.height()) <= largestOwnImage)
        return image;
    return image.scaled((image.size() / 2).expandedTo({1, 1}), Qt::IgnoreAspectRatio,
                        Qt::SmoothTransformation);
}

/// Returns how far down the picture's lower edge can go before any of it leaves the footprint. So a picture
/// that is drawn in the town's own projection fills its tiles, and one that is seen from the front stands
/// across their middle.
double lowestFootOf(const QImage& image, const QRectF& frame, QPointF frontCorner)
{
    constexpr int samples = 32;
    double lowest = frontCorner.y();
    for (int sample = 0; sample < samples; ++sample) {
        const double part = (sample + 0.5) / samples;
        int row = image.height() - 1;
        while (row >= 0 && qAlpha(image.pixel(static_cast<int>(part * image.width()), row)) < 128)
            --row;
        const double edge =
            frontCorner.y() - std::abs(frame.left() + part * frame.width() - frontCorner.x()) / 2;
        lowest = std::min(lowest, edge + frame.height() * (image.height() - 1 - row) / image.height());
    }
    return lowest;
}

} // namespace

int OwnPictures::numberOf(const OwnType& type)
{
    const auto found = std::ranges::find_if(m_types, [&](const OwnType& known) {
        return known.format == type.format &&
               (known.picture.isSharedWith(type.picture) || known.picture == type.picture);
    });
    if (found != m_types.end()) {
        // Sharing the bytes makes the next search quick.
        found->picture = type.picture;
        return static_cast<int>(found - m_types.begin());
    }
    if (std::ssize(m_types) == mostNumbers) {
        m_types.clear();
        m_decoded.clear();
        ++m_edition;
    }
    m_types.push_back({.format = type.format, .picture = type.picture});
    return static_cast<int>(m_types.size()) - 1;
}

OwnPictures::Decoded OwnPictures::decoded(int number)
{
    if (const Decoded* found = m_decoded.object(number))
        return *found;
    const QImage whole = decodeOwnPicture(m_types[static_cast<std::size_t>(number)]);
    Decoded made;
    if (const QRect used = paintedPartOf(whole); !used.isEmpty())
        made = {whole.copy(used),
                QTransform::fromScale(1.0 / whole.width(), 1.0 / whole.height()).mapRect(QRectF(used))};
    m_decoded.insert(number, new Decoded(made), 1 + qsizetype{made.image.width()} * made.image.height());
    return made;
}

bool OwnPictures::paint(QPainter& painter, int number, lemonade::Footprint size, bool isMirrored)
{
    const auto [source, used] = decoded(number);
    if (source.isNull())
        return false;
    const QPointF middle = project(size.x / 2.0, size.y / 2.0) * artTileWidth;
    const double span = (size.x + size.y) * artTileWidth / 2;
    const QSizeF room(span * 0.82, std::min(span * 1.3, span / 4 + 2.6 * artTileWidth));
    QRectF frame({}, QSizeF(source.size()).scaled(room, Qt::KeepAspectRatio));
    frame.moveLeft(middle.x() - frame.width() / 2);

    const QSize pixels = (frame.size() * painter.transform().m11()).toSize().expandedTo({1, 1});
    QImage image;
    if (const OwnType& type = m_types[static_cast<std::size_t>(number)];
        type.format == OwnType::Format::Svg) {
        QSvgRenderer renderer(pictureFileOf(type));
        image = renderOwnSvg(renderer, pixels.boundedTo({largestOwnImage, largestOwnImage}), used)
                    .scaled(pixels, Qt::IgnoreAspectRatio, Qt::SmoothTransformation);
    } else {
        // Pixel art stays crisp.
        const bool isPixelArt = pixels.width() >= 3 * source.width();
        image = source.scaled(pixels, Qt::IgnoreAspectRatio,
                              isPixelArt ? Qt::FastTransformation : Qt::SmoothTransformation);
    }
    image.mirror(isMirrored, false);

    const double lowest = lowestFootOf(image, frame, project(size.x - 0.06, size.y - 0.06) * artTileWidth);
    const double sunk = std::clamp(lowest - middle.y(), 0.0, std::min(frame.width() / 4, frame.height() / 2));
    frame.moveBottom(middle.y() + sunk);

    const double share = std::min(0.88, frame.width() / span * 1.1);
    const QSizeF cast(size.x * share, size.y * share);
    painter.save();
    painter.setTransform(QTransform(0.5, 0.25, -0.5, 0.25, 0, 0) *
                             QTransform(artTileWidth, 0, 0, artTileWidth, middle.x() + 3, middle.y() + 1),
                         true);
    painter.setPen(Qt::NoPen);
    painter.setBrush(QColor(0x1E, 0x3A, 0x2A, 51));
    painter.drawRoundedRect(QRectF({-cast.width() / 2, -cast.height() / 2}, cast), share * 0.4, share * 0.4);
    painter.restore();

    const QPoint topLeft = painter.transform().map(frame.topLeft()).toPoint();
    painter.save();
    painter.resetTransform();
    painter.drawImage(topLeft, image);
    painter.restore();
    return true;
}

QRect paintedPartOf(const QImage& image)
{
    QRect painted;
    for (int y = 0; y < image.height(); ++y) {
        const auto* row = reinterpret_cast<const QRgb*>(image.constScanLine(y));
        int first = 0;
        int last = image.width() - 1;
        while (first <= last && row[first] == 0)
            ++first;
        while (last > first && row[last] == 0)
            --last;
        if (first <= last)
            painted |= QRect(first, y, last - first + 1, 1);
    }
    return painted;
}

} // namespace gridcade::app
