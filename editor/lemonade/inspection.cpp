#include "editor/lemonade/inspection.h"

#include "editor/lemonade/object_edits.h"

namespace gridcade::editor {

using namespace lemonade;

namespace {

/// Returns the days whose events are at this object. A name that two sites share stays with the other.
std::vector<int> eventDaysAt(const TownObject& site, const Town& town)
{
    const auto hasTheName = [&](const auto& entry) {
        return isSite(entry.second.type) && entry.second.name == site.name;
    };
    std::vector<int> days;
    if (!isSite(site.type) || std::count_if(town.objects.begin(), town.objects.end(), hasTheName) > 1)
        return days;
    for (const CalendarDay& day : town.scenario.programme.calendar) {
        if (day.event && day.event->site == site.name)
            days.push_back(day.day);
    }
    return days;
}

} // namespace

Inspection::Inspection(TownDocument& document) : m_document(document)
{
    connect(&document, &Document::changed, this, [this] {
        m_eventDays.reset();
        if (!m_subject)
            return;
        if (!town().contains(m_subject->cell))
            m_subject.reset();
        Q_EMIT changed();
    });
}

void Inspection::inspect(std::optional<Subject> subject)
{
    m_subject = subject && town().contains(subject->cell) ? subject : std::nullopt;
    m_eventDays.reset();
    Q_EMIT changed();
}

Region Inspection::cellsOf(const Subject& subject) const
{
    const auto* found = subject.isGround ? nullptr : town().objects.covering(subject.cell);
    return Region(found ? found->second.cellsFrom(found->first) : rectBetween(subject.cell, subject.cell));
}

const TownObject* Inspection::object() const
{
    return m_subject && !m_subject->isGround ? town().objectAt(m_subject->cell) : nullptr;
}

const TownLabel* Inspection::label() const
{
    if (!m_subject || object())
        return nullptr;
    const auto found = town().labels.find(m_subject->cell);
    return found == town().labels.end() ? nullptr : &found->second;
}

Cell Inspection::anchor() const
{
    return town().objects.covering(m_subject.value_or(Subject()).cell)->first;
}

QString Inspection::name() const
{
    if (object())
        return object()->name;
    return label() ? label()->text : QString();
}

QString Inspection::placeOf(Cell cell) const
{
    return tr("%1, %2").arg(town().slotOf(cell).x).arg(town().slotOf(cell).y);
}

QString Inspection::stepName(const QString& pattern) const
{
    return pattern.arg(town().typeNameOf(*object()), placeOf(anchor()));
}

Result<void> Inspection::change(const QString& step, const TownChange& apply, bool merges)
{
    if (object() && !hasLayer(m_document.openLayers(), TownDocument::ObjectLayer))
        return fail(tr("The objects are locked or hidden."));
    Level level = m_document.level();
    return apply(townOf(level)).map([&] { m_document.replace(std::move(level), step, merges); });
}

Result<void> Inspection::changeObject(const QString& step, const std::function<void(TownObject&)>& apply)
{
    if (!object())
        return fail(tr("Nothing stands here."));
    TownObject changed = *object();
    apply(changed);
    const auto put = [&](Town& edited) {
        edited.objects.put(anchor(), changed);
        return Result<void>();
    };
    return change(stepName(step), put);
}

Result<void> Inspection::nameObject(const QString& name)
{
    if (!object())
        return fail(tr("Nothing stands here."));
    const std::vector<int> days = m_eventDays ? *m_eventDays : eventDaysAt(*object(), town());
    TownObject named = *object();
    named.name = name;
    const auto rename = [&](Town& edited) {
        edited.objects.put(anchor(), named);
        for (CalendarDay& day : edited.scenario.programme.calendar) {
            if (day.event && isAmong(day.day, days))
                day.event->site = name;
        }
        return Result<void>();
    };
    return change(stepName(tr("Name %1 at %2")), rename, true).map([&] { m_eventDays = days; });
}

Result<void> Inspection::setName(const QString& name)
{
    const QString text = name.simplified();
    if (!m_subject || object())
        return nameObject(text);
    const Cell cell = m_subject->cell;
    const auto write = [&](Town& edited) {
        if (text.isEmpty())
            edited.labels.erase(cell);
        else
            edited.labels[cell].text = text;
        return Result<void>();
    };
    return change(tr("Label at %1").arg(placeOf(cell)), write, true);
}

Result<void> Inspection::setLook(int look)
{
    return changeObject(tr("Restyle %1 at %2"), [look](TownObject& styled) { styled.variant = look; });
}

Result<void> Inspection::setFacing(std::optional<Facing> facing)
{
    return changeObject(tr("Turn %1 at %2"), [facing](TownObject& turned) { turned.facing = facing; });
}

Result<void> Inspection::setRent(int cents)
{
    if (!object() || object()->type != ObjectType::Pitch)
        return fail(tr("Only a pitch has a rent."));
    return changeObject(tr("Set the rent of %1 at %2"), [cents](TownObject& pitch) {
        pitch.rent = std::clamp(cents, 0, mostCents);
        // A rent that a file had wrong was kept among the unknown keys.
        std::erase_if(pitch.extras,
                      [](const auto& extra) { return qstricmp(extra.first.c_str(), "rent") == 0; });
    });
}

Result<void> Inspection::setSize(Footprint size)
{
    if (!object())
        return fail(tr("Nothing stands here."));
    const Cell cell = m_subject.value_or(Subject()).cell;
    return change(stepName(tr("Resize %1 at %2")), [&](Town& edited) {
        return resizeObject(edited, anchor(), size).map([&](Cell place) {
            const Rect cells = edited.objects.at(place).cellsFrom(place);
            m_subject = Subject{
                {std::clamp(cell.x, cells.left, cells.right), std::clamp(cell.y, cells.top, cells.bottom)}};
        });
    });
}

Result<void> Inspection::moveBy(Cell step)
{
    if (!m_subject || (!object() && !label()))
        return fail(tr("There is nothing here to move."));
    const Subject moved{m_subject->cell + step, !object()};
    return change(object() ? stepName(tr("Move %1 from %2")) : tr("Move a label"), [&](Town& edited) {
        const auto done = object() ? moveObject(edited, anchor(), anchor() + step)
                                   : moveLabel(edited, moved.cell - step, moved.cell);
        return done.map([&] { m_subject = moved; });
    });
}

Result<void> Inspection::remove()
{
    if (!m_subject || (!object() && !label()))
        return fail(tr("There is nothing here to delete."));
    const Cell cell = m_subject->cell;
    return change(object() ? stepName(tr("Delete %1 at %2")) : tr("Remove a label"), [&](Town& edited) {
        if (object())
            edited.objects.erase(anchor());
        else
            edited.labels.erase(cell);
        return Result<void>();
    });
}

} // namespace gridcade::editor
