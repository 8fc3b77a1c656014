#include "app/daleks/panel/panels.h"

#include "app/daleks/panel/standing.h"
#include "app/ui/icons.h"

namespace gridcade::app {
namespace {

using daleks::Outcome;

QWidget* makePortrait(DaleksScreen& screen)
{
    auto* picture = new QLabel;
    QWidget* row = strip({nullptr, picture, nullptr});
    QObject::connect(&screen, &DaleksScreen::standingChanged, row, [=, &screen] {
        const Outcome outcome = screen.shownOutcome();
        row->setVisible(outcome != Outcome::Playing);
        if (!row->isHidden())
            showIcon(picture, artIcon(outcome == Outcome::Won ? "daleks/pip" : "daleks/pip-fallen"),
                     rankOf(screen.session()) > 0 ? 56 : 112);
    });
    return row;
}

QWidget* makeScoresButton(DaleksScreen& screen)
{
    QPushButton* scores = textButton("trophy", Scrapyard::tr("High scores"));
    bindButton(*scores, screen.commands(), "daleks.scores");
    QObject::connect(&screen, &DaleksScreen::standingChanged, scores, [scores, &screen] {
        scores->setVisible(screen.shownOutcome() != Outcome::Playing && rankOf(screen.session()) > 0);
    });
    return scores;
}

} // namespace

QWidget* makeResult(DaleksScreen& screen)
{
    return card({nullptr, makePortrait(screen), makeScoresButton(screen), nullptr});
}

} // namespace gridcade::app
