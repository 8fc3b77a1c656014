#include "app/daleks/door/door_pages.h"

#include "app/daleks/panel/standing.h"
#include "app/ui/commands/command_controls.h"

#include <QGridLayout>

namespace gridcade::app {
namespace {

struct DoorTile {
    QString picture;
    QString name;
    QString about;
    QString progress;
    std::function<void()> enter;
};

QPushButton* makeDoorTile(const DoorTile& tile)
{
    auto* button = new QPushButton;
    button->setProperty("role", "card");
    button->setAccessibleName(tile.name);
    button->setAccessibleDescription(tile.about + ' ' + tile.progress);
    button->setAutoDefault(true);
    button->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    QWidget* inside = stack({makeDoorPicture(tile.picture), plainLabel(tile.name, "title"),
                             shrinkableLabel(tile.about, "quiet"), shrinkableLabel(tile.progress, "heading")},
                            2);
    inside->setAttribute(Qt::WA_TransparentForMouseEvents);
    columnOf({inside}, button)->setContentsMargins(10, 10, 10, 10);
    QObject::connect(button, &QPushButton::clicked, button, tile.enter);
    return button;
}

QString progressUnder(const DaleksSession& session, const daleks::RuleSet& rules)
{
    if (const auto run = unfinishedRun(session, rules))
        return Scrapyard::tr("Go on with board %1, at %2 points")
            .arg(run->boardNumber())
            .arg(grouped(run->position().score));
    const std::vector<HighScore> scores = readScores(rules).scores;
    return scores.empty() ? Scrapyard::tr("Not played yet")
                          : Scrapyard::tr("Your best is %1 points").arg(grouped(scores.front().score));
}

QString progressOfExpeditions(const DaleksSession& session)
{
    const ExpeditionLog log(session.records());
    if (const auto run = unfinishedRun(session, daleks::expeditionRules(1, 0)))
        return Scrapyard::tr("Go on with board %1 of %2")
            .arg(run->boardNumber())
            .arg(daleks::expeditionLength);
    if (log.wins() > 0)
        return log.wins() == 1 ? Scrapyard::tr("Won once") : Scrapyard::tr("Won %1 times").arg(log.wins());
    return log.furthestBoard() == 0 ? Scrapyard::tr("Not played yet")
                                    : Scrapyard::tr("You have reached board %1 of %2")
                                          .arg(log.furthestBoard())
                                          .arg(daleks::expeditionLength);
}

QString progressOfDays(const DaleksSession& session)
{
    const DailyLog log(session.records());
    const auto attempt = log.attemptOn(QDate::currentDate());
    QString today = Scrapyard::tr("Waiting for you.");
    if (attempt)
        today = attempt->isWon() ? Scrapyard::tr("Won.") : Scrapyard::tr("Tried.");
    return today + ' ' + describeStreak(log.streak(QDate::currentDate()));
}

std::vector<DoorTile> doorTilesOf(DaleksScreen& screen)
{
    DaleksSession& session = screen.session();
    const daleks::RuleSet& classic = daleks::classicRules();
    const daleks::RuleSet& fair = *daleks::ruleSetNamed("fair");
    const StarCount stars = starsOfPuzzles(session.records(), {});
    const auto openPuzzle = [&screen, &session] {
        screen.closeDoor();
        Q_EMIT session.sourceWanted(LevelSource::shipped(levelToPlay(GameId::Daleks, session.records())));
        Q_EMIT session.leftBehind();
    };
    return {
        {"puzzles", Scrapyard::tr("Puzzles"),
         Scrapyard::tr("%1 boards with one idea each. Start here.").arg(campaignOf(GameId::Daleks).size()),
         Scrapyard::tr("%1 of %2 stars").arg(stars.earned).arg(stars.most), openPuzzle},
        {"expedition", Scrapyard::tr("Expedition"),
         Scrapyard::tr("Three yards, gadgets and a boss, with no undo."), progressOfExpeditions(session),
         [&screen] { screen.openDoor(FrontDoor::Page::Expedition); }},
        {"classic", titleOf(classic), Scrapyard::tr("Ever more robots, and risky teleports."),
         progressUnder(session, classic), [&screen, &classic] { enterRun(screen, classic); }},
        {"fair", titleOf(fair), Scrapyard::tr("No luck: every board can be won."),
         progressUnder(session, fair), [&screen, &fair] { enterRun(screen, fair); }},
        {"today", Scrapyard::tr("Today"), Scrapyard::tr("One board for everyone, and one attempt."),
         progressOfDays(session), [&screen] { screen.openDoor(FrontDoor::Page::Today); }}};
}

} // namespace

QWidget* makeTilesPage(DaleksScreen& screen)
{
    auto* tiles = new QWidget;
    auto* grid = new QGridLayout(tiles);
    grid->setContentsMargins(0, 0, 0, 0);
    grid->setSpacing(12);
    // Two wide tiles stand over three narrow ones.
    for (int index = 0; const DoorTile& tile : doorTilesOf(screen)) {
        if (index < 2)
            grid->addWidget(makeDoorTile(tile), 0, 3 * index, 1, 3);
        else
            grid->addWidget(makeDoorTile(tile), 1, 2 * (index - 2), 1, 2);
        ++index;
    }
    for (int column = 0; column < grid->columnCount(); ++column)
        grid->setColumnStretch(column, 1);
    grid->setRowStretch(0, 6);
    grid->setRowStretch(1, 5);

    const auto buttonFor = [&](const QString& id, const QString& text) {
        QPushButton* button = textButton(screen.commands()[id].icon, text);
        bindButton(*button, screen.commands(), id);
        return button;
    };
    QWidget* page = framedDoorPage(
        screen, Scrapyard::tr("Scrapyard"),
        Scrapyard::tr("Lure the robots into each other, in the style of Daleks and Robots."), tiles,
        strip({buttonFor("daleks.puzzles", Scrapyard::tr("All puzzles")),
               buttonFor("daleks.scores", Scrapyard::tr("High scores")),
               buttonFor("daleks.newGame", Scrapyard::tr("Custom…"))}));
    page->setFocusProxy(tiles->findChild<QPushButton*>());
    return page;
}

} // namespace gridcade::app
