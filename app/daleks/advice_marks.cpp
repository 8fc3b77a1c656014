#include "app/daleks/advice_marks.h"

#include "app/daleks/daleks_screen.h"

namespace gridcade::app {

Markings markingsOf(const DaleksScreen& screen)
{
    const daleks::Position& position = screen.session().mode()->shown().position;
    const Cell pip = position.doctor();
    Markings markings{.captors = position.captors, .reviewed = screen.reviewed()};
    const LiveGame* live = screen.session().live();
    if (!live)
        return markings;

    if (const auto& hint = live->advisor().hint(); hint && hint->move) {
        if (live->hintGrade() == LiveGame::HintGrade::Move || hint->solution.moves.empty())
            markings.hint = pip + wayOf(*hint->move);
        else if (live->hintGrade() == LiveGame::HintGrade::Square)
            markings.keySquare = hint->keySquare;
    }
    const Aim& aim = screen.aim();
    if (aim.gadget && specOf(*aim.gadget).isAimed) {
        for (const Cell way : eightWays) {
            if (daleks::play(position, useOf(*aim.gadget, way)))
                markings.aims.push_back(pip + way);
        }
    } else if (screen.preferences()[preference::showSafeSteps]) {
        for (const Cell way : daleks::safeSteps(position))
            markings.safeSteps.push_back(pip + way);
    }
    if (screen.previewed() &&
        (aim.gadget || aim.looksFirst || screen.preferences()[preference::previewSteps]))
        markings.preview = daleks::play(position, *screen.previewed()).value_or(daleks::Turn{}).beats;
    return markings;
}

} // namespace gridcade::app
