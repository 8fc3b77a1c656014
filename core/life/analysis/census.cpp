#include "core/life/analysis/census.h"

#include "core/life/analysis/library.h"
#include "core/life/analysis/settling.h"
#include "core/life/formats/apgcode.h"

namespace gridcade::life {
namespace {

CensusEntry entryFor(const ObjectForm& form, const Rule& rule)
{
    const Shape& first = form.cycle.phases.front();
    return {form.apgcode, rule.file ? QString() : commonName(form.apgcode),
            cellsOfApgcode(form.apgcode)
                .value_or(Cells().with(movedBy(first, Cell{} - boundsOf(first).topLeft())))};
}

QByteArray csvField(QString text)
{
    // A spreadsheet would run these as a formula.
    if (!text.isEmpty() && QStringLiteral("=+-@\t\r").contains(text.front()))
        text.prepend('\'');
    if (std::ranges::any_of(text, [](QChar letter) { return QStringLiteral(",;\"\r\n").contains(letter); }))
        text = '"' + text.replace('"', "\"\"") + '"';
    return text.toUtf8();
}

} // namespace

Census takeCensus(const Snapshot& start, std::int64_t mostGenerations, const std::atomic<bool>& cancel)
{
    const Snapshot plain = withoutHistory(start);
    ObjectSeparator separator(plain.rule);
    const RunOutcome outcome = runUntilSettled(plain, {.generations = mostGenerations}, separator, cancel);
    Census census{.settled =
                      outcome.limit.isEmpty() ? firstSettled(plain, outcome, cancel) : outcome.snapshot};
    census.settled.rule = start.rule;
    census.limit = cancel ? cancelledText() : outcome.limit;
    if (!census.isSettled())
        return census;

    std::map<std::string_view, std::size_t> indexes;
    for (const PlacedObject& object : outcome.objects) {
        const auto [index, isNew] = indexes.try_emplace(object.form->apgcode, census.entries.size());
        if (isNew)
            census.entries.push_back(entryFor(*object.form, start.rule));
        census.entries[index->second].places.push_back(
            boundsOf(object.after(census.settled.generation - outcome.snapshot.generation)));
    }
    std::ranges::sort(census.entries, [](const CensusEntry& a, const CensusEntry& b) {
        return a.count() != b.count() ? a.count() > b.count() : a.apgcode < b.apgcode;
    });
    return census;
}

QByteArray censusCsv(const Census& census)
{
    QByteArray csv = "apgcode,name,count\r\n";
    for (const CensusEntry& entry : census.entries)
        csv += csvField(QString::fromStdString(entry.apgcode)) + ',' + csvField(entry.name) + ',' +
               QByteArray::number(qint64{entry.count()}) + "\r\n";
    return csv;
}

} // namespace gridcade::life
