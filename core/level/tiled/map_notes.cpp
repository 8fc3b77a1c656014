#include "core/level/tiled/map_notes.h"

#include "core/base/error.h"

namespace gridcade::tiled {
namespace {

QString sentenceFor(MapNotes::Reason reason)
{
    using Reason = MapNotes::Reason;
    switch (reason) {
    case Reason::Unreadable: return "%1";
    case Reason::Guessed: return Text::tr("guessed from their names: %1");
    case Reason::Unknown:
        return Text::tr(R"(left out as unknown: %1. In Tiled, give each a type such as "road" or "house", )"
                        "or open the map in the app and say what they are");
    case Reason::OffTheMap: return Text::tr("left out for being off the map: %1");
    case Reason::Crowded: return Text::tr("left out for standing on another: %1");
    case Reason::PastALimit: return Text::tr("some things were left out, because %1");
    case Reason::BadValue: return Text::tr("properties were left out: %1");
    case Reason::NoPlace: return Text::tr("a town has no place for %1");
    }
    return {};
}

} // namespace

void MapNotes::add(Reason reason, const QString& what)
{
    constexpr qsizetype mostNamed = 12;
    List& list = m_lists[reason];
    if (list.named.contains(what))
        return;
    if (list.named.size() < mostNamed)
        list.named << what;
    else
        ++list.others;
}

QStringList MapNotes::warnings() const
{
    QStringList warnings;
    for (const auto& [reason, list] : m_lists) {
        QStringList items = list.named;
        if (list.others > 0)
            items << Text::tr("and %1 more").arg(list.others);
        warnings << sentenceFor(reason).arg(items.join(", "));
    }
    return warnings;
}

} // namespace gridcade::tiled
