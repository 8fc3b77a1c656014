#include "app/ui/contrast.h"

#include <cmath>

namespace gridcade::app {
namespace {

double luminanceOf(QRgb colour)
{
    const auto linear = [](int channel) {
        const double share = channel / 255.0;
        return share <= 0.04045 ? share / 12.92 : std::pow((share + 0.055) / 1.055, 2.4);
    };
    return 0.2126 * linear(qRed(colour)) + 0.7152 * linear(qGreen(colour)) + 0.0722 * linear(qBlue(colour));
}

double contrastBetween(QRgb one, QRgb other)
{
    const double ratio = (luminanceOf(one) + 0.05) / (luminanceOf(other) + 0.05);
    return std::max(ratio, 1 / ratio);
}

} // namespace

QRgb withContrast(QRgb colour, QRgb ground, double ratio)
{
    constexpr int steps = 16;
    const int goal = contrastBetween(ground, 0xFFFFFFFF) > contrastBetween(ground, 0xFF000000) ? 255 : 0;
    QRgb moved = colour;
    for (int step = 1; step <= steps && contrastBetween(moved, ground) < ratio; ++step) {
        const auto mix = [&](int channel) { return channel + (goal - channel) * step / steps; };
        moved = qRgb(mix(qRed(colour)), mix(qGreen(colour)), mix(qBlue(colour)));
    }
    return moved;
}

} // namespace gridcade::app
