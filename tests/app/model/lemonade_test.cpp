// Playing a town, without a window.
#include "app/model/lemonade/lemonade_model.h"
#include "app/model/lemonade/lemonade_session.h"
#include "app/model/lemonade/retro_standings.h"
#include "app/model/lemonade/steps.h"
#include "app/model/storage/campaign.h"
#include "core/base/files.h"
#include "core/lemonade/players/planner.h"
#include "tests/support/days.h"

#include <QSignalSpy>

using namespace gridcade;
using namespace gridcade::app;
using namespace gridcade::lemonade;
using namespace gridcade::test;

namespace {

/// A session as the Workspace makes it, in a home of its own.
struct Trader {
    explicit Trader(const Town& town = releasedTown("maple-street")->town(), const SavedGame* saved = nullptr)
        : document(lemonadeModel().makeDocument({town})),
          owner(lemonadeModel().makeSession(*document, {storage, {4}, 4, false, saved})),
          session(static_cast<LemonadeSession&>(*owner))
    {
        session.setEditing(false);
    }

    const Game& game() const { return *session.businessGame(); }

    void open() const
    {
        must(session.perform({Verb::Pitcher}));
        must(session.moveOn());
    }

    void runToEvening() const
    {
        while (session.isStandOpen())
            session.tick();
    }

    void playDay() const
    {
        open();
        runToEvening();
        must(session.moveOn());
    }

    /// Plays as the built-in player would, to the end of the game.
    void win() const
    {
        while (session.phase() != Phase::Over) {
            Game rehearsal = game();
            Seat seat(rehearsal);
            carryOut(planMorning(seat.view(), {.lastDay = game().atlas().scenario().days}), seat);
            for (const Action& action : seat.actions())
                must(session.perform(action));
            must(session.moveOn());
            runToEvening();
            must(session.moveOn());
        }
    }

    void addWalkers() const
    {
        Level level = document->level();
        std::get<Town>(level.content).scenario.walkers += 1;
        document->replace(level, "Walkers");
    }

    FreshHome home;
    Storage storage;
    std::unique_ptr<editor::Document> document;
    std::unique_ptr<GameSession> owner;
    LemonadeSession& session;
};

/// Returns a street in a meadow so wide that its days are prepared in the background.
Town largeTown()
{
    Town town = townFrom({"Sppp", "pppH"});
    town.ground = {330, 330, Ground::Grass};
    return town;
}

/// Makes each town's present hash the last in the campaign's index. It takes the place of one that was never
/// released. The towns are read from the source, so that nothing has to be built first.
void refreshCampaignHashes()
{
    const QString indexPath = sourcePath("resources/campaigns/lemonade.json");
    QByteArray index = must(readFile(indexPath));
    const auto hashOf = [](const QString& path) {
        return '"' + Records::contentKeyOf(must(loadLevel(path)).level).section('-', 1).toUtf8() + '"';
    };
    for (const SummerTown& town : summerTowns()) {
        const QString id = QString::fromStdString(town.id);
        QByteArrayList hashes{hashOf(sourcePath("resources" + levelPathOf(town).mid(1)))};
        if (QFile::exists(releasedTownPath(id)))
            hashes.prepend(hashOf(releasedTownPath(id)));
        const qsizetype start = index.indexOf('[', index.indexOf('"' + id.toUtf8() + '"')) + 1;
        index.replace(start, index.indexOf(']', start) - start, hashes.join(", "));
    }
    must(writeFile(indexPath, index));
}

} // namespace

class LemonadeTest : public QObject {
    Q_OBJECT
private Q_SLOTS:
    void theCampaignListsTheSummersTownsAndKeepsTheReleasedOnes()
    {
        if (qEnvironmentVariableIsSet("GRIDCADE_REHASH"))
            refreshCampaignHashes();
        const std::vector<CampaignLevel>& campaign = campaignOf(GameId::Lemonade);
        QCOMPARE(campaign.size(), summerTowns().size());
        for (std::size_t town = 0; town < campaign.size(); ++town) {
            QCOMPARE(campaign[town].path, levelPathOf(summerTowns()[town]));
            const QString released = releasedTownPath(QString::fromStdString(summerTowns()[town].id));
            if (QFile::exists(released))
                QCOMPARE(campaign[town].contentKeys.first(),
                         Records::contentKeyOf(must(loadLevel(released)).level));
        }
    }

    void aRefusalGivesItsReasonAndChangesNothing()
    {
        const Trader trader;
        LemonadeSession& session = trader.session;
        const QSignalSpy changes(&session, &LemonadeSession::choicesChanged);
        QCOMPARE(messageOf(session.perform({Verb::Call})), "The stand is not open.");
        VERIFY_CONTAINS(messageOf(session.moveOn()), "nothing to sell");
        QCOMPARE(messageOf(session.changeOrder(&RetroOrder::glasses, 1)), "That is for the 1979 rules.");
        QCOMPARE(messageOf(session.perform(stepIce(trader.game().business().menu().front(), -3))),
                 "A cup takes from 0 to 5 ice cubes.");
        QVERIFY(changes.isEmpty() && !must(session.gameInProgress()).isWorthKeeping);

        trader.open();
        QVERIFY(!session.canShop() && session.canChangeOffer());
        QCOMPARE(messageOf(session.perform({Verb::Pitcher})), "That is for the morning.");
        QCOMPARE(messageOf(session.moveOn()), "The day is not over.");
        session.setEditing(true);
        QVERIFY(!session.isMoving() && !session.perform({Verb::Call}));
    }

    void aDayEndsTheSameAtAnyPace()
    {
        const auto booksAt = [](Pace pace) {
            const Trader trader;
            trader.open();
            trader.session.setPace(pace);
            trader.runToEvening();
            return trader.game().business().books();
        };
        QVERIFY(booksAt(Pace::Normal).sold > 0 && booksAt(Pace::Normal) == booksAt(Pace::Skipping));
    }

    void aSpeedLastsButAPauseAndASkipDoNot()
    {
        const Trader trader;
        trader.open();
        trader.session.setPace(Pace::Fast);
        trader.session.togglePause();
        QVERIFY(!trader.session.isMoving());
        trader.session.togglePause();
        QCOMPARE(trader.session.ticksPerSecond(), 60);
        trader.session.setPace(Pace::Skipping);
        trader.runToEvening();
        must(trader.session.moveOn());
        trader.open();
        QCOMPARE(trader.session.pace(), Pace::Fast);
    }

    void aGameIsKeptAtEachPhaseAndEveryTwentySecondsOfADay()
    {
        const Trader trader;
        QSignalSpy kept(&trader.session, &GameSession::progressed);
        trader.open();
        QCOMPARE(kept.size(), 1);
        for (int tick = 0; tick < 50 * lemonade::ticksPerSecond; ++tick)
            trader.session.tick();
        QCOMPARE(kept.size(), 3);
    }

    void aResumedDayWaitsAtItsTick()
    {
        const Trader first;
        first.open();
        for (int tick = 0; tick < 123; ++tick)
            first.session.tick();
        const GameInProgress left = must(first.session.gameInProgress());
        const Trader second(first.game().atlas().town(), &left.game);
        QVERIFY(second.session.day()->ticks() == 123 && !second.session.isMoving());
    }

    void winningATownKeepsItsStarsAndLeadsToTheNext()
    {
        const Trader trader;
        trader.win();
        const std::vector<CampaignLevel>& campaign = campaignOf(GameId::Lemonade);
        QVERIFY(trader.session.isWon() && trader.storage.records.best(campaign.front().recordKey));
        QCOMPARE(trader.storage.records.stars(campaign.front().recordKey), trader.game().stars());
        QCOMPARE(trader.session.nextStep(), NextStep::NextTown);
        QVERIFY(trader.session.lossFromMovingOn().isEmpty());

        LevelSource wanted;
        connect(&trader.session, &GameSession::replacementWanted, this,
                [&](const LevelSource& source) { wanted = source; });
        must(trader.session.moveOn());
        QCOMPARE(wanted, LevelSource::shipped(campaign[1].path));

        trader.session.setPlaceInPack(GameSession::PlaceInPack{});
        QCOMPARE(trader.session.nextStep(), NextStep::ToPack);
        VERIFY_CONTAINS(trader.session.lossFromNewGame(), "cannot be retried");
        QVERIFY(trader.session.canPlayOn());
        must(trader.session.perform({Verb::PlayOn}));
        QVERIFY(trader.session.canShop());
    }

    void thePlayerIsWarnedOnlyOfARealLoss()
    {
        const Trader trader;
        QVERIFY(trader.session.lossFromNewGame().isEmpty());
        trader.playDay();
        VERIFY_CONTAINS(trader.session.lossFromNewGame(), "ends the one that you are in");
        QVERIFY(trader.session.lossFromRetry(1).isEmpty());
        trader.open();
        VERIFY_CONTAINS(trader.session.lossFromRetry(1), "undoes the days after it");
        QVERIFY(trader.session.lossFromRetry(2).isEmpty());
    }

    void onlyAChangedTownStartsAfreshAndUnderTheSameRules()
    {
        const Trader trader;
        trader.playDay();
        trader.session.setEditing(true);
        trader.session.setEditing(false);
        QCOMPARE(trader.session.dayNumber(), 2);

        trader.session.setEditing(true);
        trader.addWalkers();
        QVERIFY(trader.session.wouldLoseProgress());
        trader.session.setEditing(false);
        QCOMPARE(trader.session.dayNumber(), 1);

        must(trader.session.startRetro(3));
        trader.session.setEditing(true);
        trader.addWalkers();
        trader.session.setEditing(false);
        QCOMPARE(std::ssize(trader.session.retroGame()->players()), 3);
    }

    void twoPlayersTakeTurnsByThe1979Rules()
    {
        const Trader trader;
        LemonadeSession& session = trader.session;
        must(session.startRetro(2));
        QCOMPARE(messageOf(session.changeOrder(&RetroOrder::signs, -1)), "That is as low as it goes.");
        must(session.changeOrder(&RetroOrder::glasses, 30));
        QCOMPARE(session.nextStep(), NextStep::NextPlayer);
        must(session.moveOn());
        // A step goes as far as the cash does.
        must(session.changeOrder(&RetroOrder::glasses, 110));
        QCOMPARE(session.retroGame()->current().order.glasses, 100);
        QCOMPARE(session.nextStep(), NextStep::StartDay);
        must(session.moveOn());

        session.setPace(Pace::Skipping);
        while (session.retroGame()->turn() == 0)
            session.tick();
        QCOMPARE(session.pace(), Pace::Skipping);
        trader.runToEvening();
        QCOMPARE(cashTonight(*session.retroGame(), 0), 440);
        QVERIFY(!trader.storage.records.best(campaignOf(GameId::Lemonade).front().recordKey));
    }

    void aPlayerWhoIsOutIsPassedOver()
    {
        RetroGame game(atlasOf(townFrom({"Sppp", "pppH"})), 1, 2);
        QVERIFY(!hasLastTurn(game));
        game.moveOn();
        must(game.setOrder({.glasses = 100, .price = 0}));
        QCOMPARE(cashNow(game), 0);
        while (game.phase() != Phase::Evening)
            game.moveOn();
        QVERIFY(isLeading(game, 0) && !isOutTomorrow(game, 0) && isOutTomorrow(game, 1));
        game.moveOn();
        QVERIFY(hasLastTurn(game));
    }

    void aLargeTownsDayIsPreparedInTheBackgroundAndIsTheSameDay()
    {
        const Trader trader(largeTown());
        trader.open();
        QVERIFY(trader.session.isPreparingDay() && !trader.session.isMoving());
        QCOMPARE(messageOf(trader.session.perform({Verb::Pitcher})), "The day is about to begin.");
        QTRY_VERIFY(trader.session.isMoving());
        trader.runToEvening();

        Game direct(atlasOf(largeTown()), 4);
        for (const Action& action : {Action{Verb::Pitcher}, {Verb::Open}, {Verb::Wait, longerThanAnyDay}})
            must(apply(direct, action));
        QVERIFY(direct.business().books().sold > 0 && direct.business() == trader.game().business());
    }

    void eachPlayersDayOfALargeTownIsPreparedInTurn()
    {
        const Trader trader(largeTown());
        must(trader.session.startRetro(2));
        must(trader.session.moveOn());
        must(trader.session.moveOn());
        for (const std::size_t player : {0, 1}) {
            QVERIFY(trader.session.isPreparingDay());
            QTRY_VERIFY(trader.session.isMoving());
            QCOMPARE(trader.session.retroGame()->turn(), player);
            while (trader.session.isMoving())
                trader.session.tick();
        }
        QCOMPARE(trader.session.phase(), Phase::Evening);
    }

    void anEditDropsTheDayThatWasBeingPrepared()
    {
        const Trader trader(largeTown());
        trader.open();
        trader.session.setEditing(true);
        trader.addWalkers();
        trader.session.setEditing(false);
        jobThreads().waitForDone();
        QCoreApplication::processEvents();
        QVERIFY(trader.session.canShop() && !trader.session.isPreparingDay());
    }
};

QTEST_GUILESS_MAIN(LemonadeTest)
#include "lemonade_test.moc"
