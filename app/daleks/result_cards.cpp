#include "app/daleks/result_cards.h"

#include "app/daleks/daleks_screen.h"
#include "app/daleks/legend.h"
#include "app/daleks/name_field.h"
#include "app/daleks/panel/standing.h"
#include "app/daleks/words.h"
#include "app/ui/icons.h"
#include "app/ui/pack_ending.h"
#include "app/ui/result_button.h"
#include "app/ui/stars.h"
#include "app/ui/widgets.h"

namespace gridcade::app {
namespace {

using daleks::Gadget;
using Sequel = DaleksSession::Sequel;

Card::Button buttonToRun(DaleksScreen& screen, const QString& text, const QString& command)
{
    return {text, [&screen, command] { screen.commands().run(command); }};
}

QWidget* makeDescribedRow(const QIcon& icon, const QString& title, const QString& about)
{
    QWidget* words = stack({plainLabel(title, "heading"), wrappedLabel(about)}, 2);
    words->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Preferred);
    return strip({iconLabel(icon, 44), words});
}

QWidget* makePrizeRow(Gadget prize, const daleks::Gear& gear)
{
    const daleks::GadgetSpec& spec = specOf(prize);
    const bool isTuning = !isImprovement(prize) && gear.count(prize) > 0;
    QString title = spec.name;
    if (isTuning)
        title = Scrapyard::tr("%1, tuned").arg(spec.name);
    else if (const auto replaced = gadgetReplacedBy(prize, gear))
        title = Scrapyard::tr("%1, for %2 energy, in place of the %3")
                    .arg(spec.name)
                    .arg(gear.costOf(prize))
                    .arg(specOf(*replaced).name);
    else if (!isImprovement(prize))
        title = Scrapyard::tr("%1, for %2 energy a use").arg(spec.name).arg(gear.costOf(prize));
    const QString about = isTuning ? Scrapyard::tr("It costs %1 energy instead of %2.")
                                         .arg(gear.costOf(prize) - 1)
                                         .arg(gear.costOf(prize))
                                   : spec.description;
    return makeDescribedRow(iconOf(prize), title, about);
}

Card prizeCard(DaleksScreen& screen)
{
    const daleks::Game& game = *screen.session().game();
    const std::vector<Gadget> prizes =
        daleks::prizesOffered(game.seed(), game.boardNumber(), game.position().gear);
    Card card{.title = Scrapyard::tr("Board cleared! Choose a prize"),
              .text = outlookAfter(game),
              .makeDetails = [prizes, gear = game.position().gear] {
                  QWidget* rows = stack({}, 8);
                  for (const Gadget prize : prizes)
                      rows->layout()->addWidget(makePrizeRow(prize, gear));
                  return rows;
              }};
    for (const Gadget prize : prizes)
        card.buttons.push_back({specOf(prize).name, [&screen, prize] { screen.session().takePrize(prize); }});
    return card;
}

QWidget* makeEndingPicture()
{
    auto* picture = new QLabel;
    const double ratio = picture->devicePixelRatioF();
    QPixmap art = renderArt("daleks/ending", qRound(340 * ratio));
    art.setDevicePixelRatio(ratio);
    picture->setPixmap(art);
    picture->setAlignment(Qt::AlignCenter);
    return picture;
}

void addExpeditionsEnd(const DaleksSession& session, Card& card)
{
    const ExpeditionLog log(session.records());
    card.title = Scrapyard::tr("The Foreman is scrap!");
    card.makeDetails = makeEndingPicture;
    card.prizePicture = artIcon("town/symbols/rosette");
    card.prize =
        session.game()->aids().any()
            ? Scrapyard::tr("A run on a known seed, or seen in the editor, opens no kit and no grade.")
            : Scrapyard::tr("You now have %1 of the %2 kits, and %3 of the %4 grades.")
                  .arg(log.openKits())
                  .arg(daleks::startingKits.size())
                  .arg(log.openGrades())
                  .arg(daleks::hardestGrade);
}

void addPuzzlesEnd(const DaleksSession& session, const CampaignLevel& puzzle, Card& card)
{
    const bool isLast = puzzle.number == std::ssize(campaignOf(GameId::Daleks));
    const StarCount count = starsOfPuzzles(session.records(), isLast ? QString() : puzzle.chapter);
    card.title = isLast ? Scrapyard::tr("The yard is quiet at last")
                        : Scrapyard::tr("The end of “%1”").arg(puzzle.chapter);
    card.prizePicture = artIcon("town/symbols/rosette");
    card.prize = (isLast ? Scrapyard::tr("That was the last puzzle. You have %1 of all %2 stars.")
                         : Scrapyard::tr("You have %1 of this chapter's %2 stars."))
                     .arg(count.earned)
                     .arg(count.most);
    if (isLast)
        card.makeDetails = [stars = starsOf(session)] {
            return stack({makeEndingPicture(), makeStarRow(stars, 40)});
        };
}

void addDaysResult(const DaleksSession& session, Card& card)
{
    const DesignedGame& game = *session.designed();
    card.prizePicture = themedIcon("calendar");
    if (!game.isFirstAttempt())
        card.prize = Scrapyard::tr(
            "This was practice. Only your first attempt, without undo or hints, goes in the calendar.");
    else if (game.game().position().outcome() == daleks::Outcome::Won)
        card.prize = Scrapyard::tr("Won at the first attempt! %1")
                         .arg(describeStreak(DailyLog(session.records()).streak(QDate::currentDate())));
    else
        card.prize = Scrapyard::tr("That was your attempt for this day. You can still practise.");
}

/// Returns the part of the view that shows how Pip's last turn ended.
QRectF sceneOfEnd(const DaleksScreen& screen)
{
    const Cell pip = screen.session().game()->position().doctor();
    return screen.canvas().outline(pip - Cell{1, 1}).boundingRect() |
           screen.canvas().outline(pip + Cell{1, 1}).boundingRect();
}

} // namespace

Card resultCard(DaleksScreen& screen)
{
    const DaleksSession& session = screen.session();
    if (session.sequel() == Sequel::Prize)
        return prizeCard(screen);

    const bool isWon = session.game()->position().outcome() == daleks::Outcome::Won;
    Card card{.title = headlineOf(screen), .text = detailOf(screen), .keepClear = sceneOfEnd(screen)};
    card.buttons.push_back(buttonToRun(screen, describeSequel(session), "daleks.moveOn"));
    const bool leadsOn = session.sequel() == Sequel::NextLevel || session.sequel() == Sequel::Pack;
    if (!isWon && session.live()->canUndo())
        card.buttons.push_back(buttonToRun(screen, Scrapyard::tr("Undo"), "daleks.undo"));
    else if (leadsOn && starsOf(session) < 3)
        card.buttons.push_back(buttonToRun(screen, Scrapyard::tr("Try again"), "daleks.restart"));
    if (session.sequel() == Sequel::NewGame)
        card.buttons.push_back(buttonToRun(screen, Scrapyard::tr("Other games"), "daleks.door"));

    if (const int stars = starsOf(session); stars > 0)
        card.makeDetails = [stars] { return makeStarRow(stars, 52); };
    const DesignedGame* designed = session.designed();
    if (session.sequel() == Sequel::Pack)
        announceEndOfPack(card, session);
    else if (designed && designed->day().isValid())
        addDaysResult(session, card);
    else if (isWon && designed && designed->puzzle() && !session.placeInPack() &&
             endsChapter(GameId::Daleks, *designed->puzzle()))
        addPuzzlesEnd(session, *designed->puzzle(), card);
    else if (isWon && session.run() && session.game()->isOver())
        addExpeditionsEnd(session, card);
    if (rankOf(session) > 0)
        card.makeDetails = [&screen, makePicture = card.makeDetails] {
            return makePicture ? stack({makePicture(), makeNameField(screen)}) : makeNameField(screen);
        };
    announceVerdict(card, verdictOnResult(session));
    if (session.hasResult())
        offerToSendResult(card, screen.commands());
    return card;
}

std::optional<Card> cardOfNewPieces(const DaleksScreen& screen)
{
    const daleks::Game& game = *screen.session().game();
    QStringList met;
    // The other two goals explain themselves.
    bool hasMetGoal = game.position().board.goal != daleks::Goal::Survive;
    for (int number = 1; number < game.boardNumber(); ++number) {
        const daleks::Board& board = number == 1 ? game.start().board : game.laterBoards()[number - 2];
        hasMetGoal = hasMetGoal || board.goal == daleks::Goal::Survive;
        for (const LegendEntry& entry : legendOf(board))
            met << entry.name;
    }
    std::vector<LegendEntry> entries = legendOf(game.position().board);
    std::erase_if(entries, [&](const LegendEntry& entry) { return met.contains(entry.name); });
    if (!hasMetGoal)
        entries.push_back(
            {describeGoal(game.position()),
             Scrapyard::tr("Pip wins this board by staying free that long, however many robots are left."),
             [] { return iconOf(daleks::Square::Doctor); }});
    if (entries.empty())
        return std::nullopt;
    return Card{.title = Scrapyard::tr("New on this board"), .makeDetails = [entries] {
                    QWidget* rows = stack({}, 8);
                    for (const LegendEntry& entry : entries)
                        rows->layout()->addWidget(makeDescribedRow(entry.icon(), entry.name, entry.rule));
                    return rows;
                }};
}

} // namespace gridcade::app
