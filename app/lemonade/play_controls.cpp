#include "app/lemonade/play_controls.h"

#include "app/lemonade/calendar_words.h"
#include "app/lemonade/drawing/overlays.h"
#include "app/ui/widgets.h"

namespace gridcade::app {

using namespace lemonade;

void PlayControls::report(const Result<void>& result, Sound sound)
{
    canvas().say(result ? QString() : result.error().cause);
    m_context.services.audio.play(result ? sound : Sound("common/refuse"));
}

void PlayControls::reportRefusal(const Result<void>& result)
{
    if (!result)
        report(result);
}

bool PlayControls::agreesTo(const QString& loss) const
{
    return loss.isEmpty() || askToStartAgain(&canvas(), loss);
}

bool PlayControls::warnsOfOrder()
{
    const Game* game = session().businessGame();
    const QString warning =
        game && session().phase() == Phase::Morning ? orderWarningOf(game->business()) : QString();
    if (std::exchange(m_orderWarning, warning) == warning || warning.isEmpty())
        return false;
    canvas().say(warning + commands().sentence(tr(" Press %1 again to open anyway."), {"lemonade.moveOn"}));
    return true;
}

void PlayControls::moveOn()
{
    if (warnsOfOrder() || !agreesTo(session().lossFromMovingOn()))
        return;
    const Result<void> moved = session().moveOn();
    if (!moved && session().isStandOpen()) {
        const QString skip = commands().sentence(tr(" Press %1 to skip to the evening."), {"lemonade.skip"});
        report(fail(moved.error().cause + skip));
    } else {
        reportRefusal(moved);
    }
}

void PlayControls::startBusiness(bool isEndless)
{
    if (agreesTo(session().lossFromNewGame()))
        reportRefusal(session().startBusiness(isEndless));
}

void PlayControls::startRetro(int players)
{
    if (agreesTo(session().lossFromNewGame()))
        reportRefusal(session().startRetro(players));
}

void PlayControls::followNextWalker()
{
    // Those nearest the stand come first, since they are the ones worth asking.
    using DistanceAndId = std::pair<std::int64_t, int>;
    const Day& day = *session().day();
    const Point counter = centreOfSpot(day.field().counter());
    std::vector<DistanceAndId> nearestFirst;
    for (const Walker& walker : day.walkers())
        nearestFirst.emplace_back(squaredLength(walker.motion.position - counter), walker.id);
    if (nearestFirst.empty())
        canvas().say(tr("Nobody is out just now."));
    std::ranges::sort(nearestFirst);

    const auto followed =
        std::ranges::find(nearestFirst, scene().followed().value_or(-1), &DistanceAndId::second);
    const auto next = followed == nearestFirst.end() ? nearestFirst.begin() : followed + 1;
    scene().follow(next == nearestFirst.end() ? std::nullopt : std::optional(next->second));
}

bool PlayControls::canDismiss() const
{
    return scene().followed().has_value();
}

void PlayControls::dismiss()
{
    scene().follow(std::nullopt);
}

void PlayControls::pressPointer(QPointF point)
{
    if (const Day* day = session().day())
        scene().follow(walkerAt(canvas().camera(), *day, point));
}

void PlayControls::showTownOrDay(const Dressing& dressing)
{
    if (const Day* day = session().day())
        scene().showDay(*day, dressing);
    else
        scene().showTown(session().atlas().town(), dressing);
}

QString PlayControls::priceHint() const
{
    return commands().hint(tr("Price: %1 and %2"), {"lemonade.raisePrice", "lemonade.lowerPrice"});
}

QString PlayControls::paceHints() const
{
    return joinHints({commands().hint(tr("%1 pauses"), {"lemonade.pause"}),
                      commands().hint(tr("%1, %2, %3 set the speed"),
                                      {"lemonade.normalSpeed", "lemonade.fast", "lemonade.fastest"}),
                      commands().hint(tr("%1 skips to the evening"), {"lemonade.skip"})});
}

} // namespace gridcade::app
