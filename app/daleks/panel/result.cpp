#include "app/daleks/panel/panels.h"

#include "app/daleks/panel/standing.h"
#include "app/ui/icons.h"

#include <QLineEdit>
#include <QTimer>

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

QWidget* makeNameField(DaleksScreen& screen)
{
    auto* field = new QLineEdit;
    field->setMaxLength(40);
    field->setAccessibleName(Scrapyard::tr("Your name"));
    QPushButton* scores = textButton("trophy", Scrapyard::tr("High scores"));
    // Leaving the field enters the name, which the table should already show.
    const auto focusBoard = [&screen] { screen.canvas().setFocus(); };
    QObject::connect(scores, &QPushButton::clicked, &screen, focusBoard);
    bindButton(*scores, screen.commands(), "daleks.scores");
    QObject::connect(field, &QLineEdit::returnPressed, &screen, focusBoard);
    QObject::connect(field, &QLineEdit::editingFinished, &screen, [field, &screen] {
        if (EndlessRun* run = screen.session().run())
            run->setPlayerName(field->text());
    });
    QWidget* box = stack({strip({plainLabel(field->accessibleName()), field}), scores}, 4);
    box->hide();
    // Until a name has been given, the field takes the focus. It waits for moves that were already on their
    // way, which must not be typed into it.
    auto* pause = new QTimer(box);
    pause->setSingleShot(true);
    pause->setInterval(1000);
    QObject::connect(pause, &QTimer::timeout, field, [field] {
        if (field->isVisible() && !field->hasFocus()) {
            field->setFocus();
            field->selectAll();
        }
    });
    QObject::connect(
        &screen, &DaleksScreen::standingChanged, box,
        [=, &screen] {
            const bool wasHidden = box->isHidden();
            box->setVisible(screen.shownOutcome() == Outcome::Lost && rankOf(screen.session()) > 0);
            if (!field->hasFocus())
                field->setText(playerNameIn(screen.preferences()));
            if (wasHidden && !box->isHidden() && screen.preferences()[preference::playerName].isEmpty())
                pause->start();
        },
        Qt::QueuedConnection);
    return box;
}

} // namespace

QWidget* makeResult(DaleksScreen& screen)
{
    return card({nullptr, makePortrait(screen), makeNameField(screen), nullptr});
}

} // namespace gridcade::app
