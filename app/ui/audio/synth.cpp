#include "app/ui/audio/synth.h"

#include "core/base/files.h"
#include "core/base/random.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <cmath>
#include <numbers>

namespace gridcade::app {
namespace {

std::size_t samplesIn(double milliseconds)
{
    return static_cast<std::size_t>(milliseconds * sampleRate / 1000);
}

void addTone(Samples& samples, const QJsonObject& tone)
{
    const std::size_t start = samplesIn(tone["at"].toDouble());
    const std::size_t length = samplesIn(tone["ms"].toDouble());
    const double from = tone["hz"].toDouble();
    const double to = tone["to"].toDouble(from);
    const double gain = tone["gain"].toDouble();
    const double wobble = tone["wobble"].toDouble();
    const bool isNoise = tone["noise"].toBool();
    samples.resize(std::max(samples.size(), start + length));

    constexpr double turn = 2 * std::numbers::pi;
    Random random;
    double phase = 0;
    double noise = 0;
    for (std::size_t i = 0; i < length; ++i) {
        const double progress = static_cast<double>(i) / static_cast<double>(length);
        const double seconds = static_cast<double>(i) / sampleRate;
        const double step = turn * from * std::pow(to / from, progress) *
                            (1 + 0.08 * std::sin(turn * wobble * seconds)) / sampleRate;
        phase += step;
        // For noise, the pitch is a low-pass filter's.
        noise += std::min(step, 1.0) * (random.between(-1000, 1000) / 400.0 - noise);
        const double wave = isNoise ? noise : std::sin(phase) + 0.2 * std::sin(2 * phase);
        const double envelope = std::min(seconds / 0.004, 1.0) * (1 - progress) * (1 - progress);
        samples[start + i] += static_cast<float>(gain * envelope * wave);
    }
}

} // namespace

std::map<QString, Samples> synthesiseSounds()
{
    std::map<QString, Samples> sounds;
    const QJsonObject recipes =
        QJsonDocument::fromJson(readFile(":/sounds/sounds.json").value_or("")).object();
    for (const QString& name : recipes.keys()) {
        for (const auto& tone : recipes[name].toArray())
            addTone(sounds[name], tone.toObject());
    }
    return sounds;
}

} // namespace gridcade::app
