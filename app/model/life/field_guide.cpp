#include "app/model/life/field_guide.h"

#include "app/model/life/cancellable.h"
#include "core/life/analysis/object_spotter.h"
#include "core/life/analysis/rarity.h"
#include "core/life/analysis/settling.h"

namespace gridcade::app {
namespace {

constexpr auto foundKey = "life-guide/found";

bool isConways(const life::Rule& rule)
{
    return rule.actsAsConways() && rule.family != life::Family::Investigator;
}

QSet<QString> kindsIn(const life::Snapshot& pattern, const std::atomic<bool>& cancel)
{
    QSet<QString> kinds;
    for (const life::StandingObject& object : life::ObjectSpotter(pattern.rule).spot(pattern, cancel).objects)
        kinds << QString::fromStdString(object.apgcode);
    return kinds;
}

bool isSameObject(const life::StandingObject& one, const life::StandingObject& other)
{
    constexpr double nearEnough = 0.01;
    if (one.apgcode != other.apgcode || one.shift != other.shift)
        return false;
    const Cell apart = life::boundsOf(one.cells).topLeft() - life::boundsOf(other.cells).topLeft();
    return one.moves() || std::hypot(static_cast<double>(apart.x) + one.middleX - other.middleX,
                                     static_cast<double>(apart.y) + one.middleY - other.middleY) < nearEnough;
}

} // namespace

QSet<QString> lastingKindsIn(const life::Snapshot& pattern, const std::atomic<bool>& cancel)
{
    // This is no multiple of a common gun's period, after which its sparks would be back in their places.
    constexpr int generations = 19;
    life::ObjectSpotter spotter(pattern.rule);
    const life::Sighting now = spotter.spot(pattern, cancel);
    const life::Sighting later = spotter.spot(life::advanced(pattern, generations, cancel), cancel);
    QSet<QString> kinds;
    for (const life::StandingObject& object : now.objects) {
        const QString kind = QString::fromStdString(object.apgcode);
        const auto isIt = [&](const life::StandingObject& other) { return isSameObject(object, other); };
        if (!kinds.contains(kind) && std::ranges::any_of(later.objects, isIt))
            kinds << kind;
    }
    return kinds;
}

FieldGuide::FieldGuide(Records& records) : m_records(records)
{
    m_soon.setSingleShot(true);
    m_soon.setInterval(std::chrono::seconds(2));
    connect(&m_soon, &QTimer::timeout, this, &FieldGuide::look);
}

QStringList FieldGuide::found() const
{
    return m_records.file().value(foundKey).toStringList();
}

QStringList FieldGuide::entries() const
{
    QStringList all;
    for (const life::Rarity& natural : life::naturalObjects())
        all << QString::fromStdString(natural.apgcode);
    all += found();
    all.removeDuplicates();
    return all;
}

void FieldGuide::lookSoon(const life::Snapshot& start, const life::Snapshot& now)
{
    constexpr life::Population mostCells = 20'000;
    if (!isConways(now.rule) || now.generation == start.generation ||
        std::max(start.cells.population(), now.cells.population()) > mostCells)
        return;
    m_start = start;
    m_now = now;
    if (!m_soon.isActive())
        m_soon.start();
}

void FieldGuide::look()
{
    const auto search = [start = m_start, now = m_now](const std::atomic<bool>& cancel) {
        // A large soup holds a few of the common objects by chance, which must not keep them from being
        // found.
        constexpr life::Population largestDrawing = 1000;
        const QSet<QString> drawn =
            start.cells.population() > largestDrawing ? QSet<QString>() : kindsIn(start, cancel);
        return (lastingKindsIn(now, cancel) - drawn).values();
    };
    m_job.start(cancellable(search), [this](const QStringList& apgcodes) { add({}, apgcodes); });
}

void FieldGuide::add(const life::Rule& rule, const QStringList& apgcodes)
{
    const auto notYetFound = [&] {
        QStringList fresh = apgcodes;
        fresh.removeIf(
            [known = found()](const QString& code) { return !code.startsWith('x') || known.contains(code); });
        return fresh;
    };
    if (!isConways(rule) || notYetFound().isEmpty())
        return;
    // Another copy of the app may have found some since this one started.
    m_records.file().sync();
    QStringList fresh = notYetFound();
    std::ranges::sort(fresh, {}, [](const QString& code) {
        return std::pair(-life::timesPerSoup(code.toStdString()), code);
    });
    m_records.file().setValue(foundKey, found() + fresh);
    m_records.file().sync();
    if (!fresh.isEmpty())
        Q_EMIT newlyFound(fresh);
}

} // namespace gridcade::app
