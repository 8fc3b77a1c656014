#include "app/model/life/dealt_soup.h"

#include "app/model/life/life_session.h"
#include "core/life/soup.h"

namespace gridcade::app {

Level DealtSoup::level() const
{
    if (isClassic)
        return {life::classicSoup(seed), {.title = LifeSession::tr("Classic Life")}};
    const QString words =
        LifeSession::tr("Every cell lives or dies by how many neighbours it has. Drag to draw your own.");
    return {life::wideSoup(seed),
            {.title = LifeSession::tr("Life soup #%1").arg(seed),
             .description = words + "\n[[ ZOOM 12 GPS 10 ]]"}};
}

QString DealtSoup::toText() const
{
    return QString("%1:%2:%3").arg(isClassic ? "classic" : "soup").arg(seed).arg(generation);
}

std::optional<DealtSoup> DealtSoup::fromText(const QString& text)
{
    const QStringList parts = text.split(':');
    const DealtSoup soup{parts.value(0) == "classic", parts.value(1).toULongLong(),
                         parts.value(2).toLongLong()};
    // A part that is damaged does not come out as it went in.
    return soup.toText() == text ? std::optional(soup) : std::nullopt;
}

} // namespace gridcade::app
