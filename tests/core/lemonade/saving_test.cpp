#include "core/base/files.h"
#include "core/lemonade/players/plan.h"
#include "tests/support/days.h"

using namespace gridcade;
using namespace gridcade::lemonade;
using namespace gridcade::test;

namespace {

template <typename Played>
QByteArray saved(const Played& game)
{
    return levelToJson({game.atlas().town()}, game);
}

template <typename Played>
Played resumed(const QByteArray& bytes)
{
    return std::get<Played>(must(must(parseLevel(bytes)).savedGame));
}

/// Returns a game early in its second day at one site, so that it has a rival, regulars, signs and upgrades.
Game busyGame()
{
    Game game(shippedTown("school-square"), 7);
    const Plan plan{.site = 1, .price = 45, .pitchers = 6, .signs = 2, .upgrades = {Upgrade::Juicer}};
    carryOut(plan, game);
    game.open();
    run(*game.day());
    game.goToNextMorning();
    carryOut(plan, game);
    game.open();
    run(*game.day(), [&] {
        return game.day()->customersOf(Vendor::Rival) > 1 && game.day()->customersOf(Vendor::Player) > 1;
    });
    return game;
}

} // namespace

class SavingTest : public QObject {
    Q_OBJECT
private Q_SLOTS:
    void aDaySavedAndResumedAgainAndAgainEndsExactlyAsAnUnbrokenOne()
    {
        Game unbroken = busyGame();
        Game broken = unbroken;
        Random random(1);
        int resumes = 0;
        for (; unbroken.phase() == Phase::Day; ++resumes) {
            Random same = random;
            actAtRandom(*unbroken.day(), random);
            actAtRandom(*broken.day(), same);
            broken = resumed<Game>(saved(broken));
            QCOMPARE(broken.day()->ticks(), unbroken.day()->ticks());
            for (int tick = random.between(0, 500); tick > 0; --tick) {
                unbroken.day()->tick();
                broken.day()->tick();
            }
        }
        QVERIFY(resumes > 10 && broken.business() == unbroken.business());
        QCOMPARE(saved(broken), saved(unbroken));

        broken = resumed<Game>(saved(broken));
        QCOMPARE(broken.phase(), Phase::Evening);
        for (Game* game : {&broken, &unbroken}) {
            game->goToNextMorning();
            must(game->morning().buyUpgrade(Upgrade::Helper));
        }
        broken = resumed<Game>(saved(broken));
        QVERIFY(broken.business() == unbroken.business() && broken.dawns() == unbroken.dawns());
    }

    void a1979GameResumesInEveryPhase()
    {
        RetroGame game(shippedTown("maple-street"), 3, 2);
        for (int step = 0; step < 8; ++step) {
            if (game.phase() == Phase::Morning)
                must(game.setOrder({20 + step, 1, 9}));
            if (game.phase() == Phase::Day)
                run(*game.day(), [&] { return game.soldSoFar() == 5; });
            const auto again = resumed<RetroGame>(saved(game));
            QCOMPARE(saved(again), saved(game));
            QCOMPARE(again.soldSoFar(), game.soldSoFar());
            game.moveOn();
        }
    }

    void releasedSavesStillOpenWhereTheyWereLeft()
    {
        const auto sample = [](const char* name) {
            return must(readFile(sourcePath(QString("tests/data/saves/version-1/") + name)));
        };
        auto game = resumed<Game>(sample("business.game.json"));
        QCOMPARE(game.business().day(), 2);
        QCOMPARE(game.day()->ticks(), 555);
        QCOMPARE(game.business().cash(), 295);
        QCOMPARE(game.day()->walkers().size(), 43);
        QVERIFY(game.business().has(Upgrade::Juicer) && game.business().signs().size() == 2 &&
                game.day()->rival());
        run(*game.day());
        QCOMPARE(game.phase(), Phase::Evening);

        const auto retro = resumed<RetroGame>(sample("1979.game.json"));
        QCOMPARE(retro.day()->ticks(), 300);
        QCOMPARE(retro.outcomeOf(retro.players().front()).profit(), 269);
    }

    void aNewerSaveIsRefusedByName()
    {
        QByteArray bytes = saved(Game(shippedTown("maple-street"), 1));
        bytes.replace(bytes.lastIndexOf("1, \"mode"), 1, "2");
        VERIFY_CONTAINS(messageOf(parseLevel(bytes)), "newer Gridcade");
    }

    void aSaveWithAWrongNumberIsRefusedOrPlaysOn()
    {
        const QByteArray whole = saved(busyGame());
        const qsizetype start = whole.indexOf("savedGame");
        const qsizetype end = whole.indexOf("footfall");
        Random random(5);
        int refused = 0;
        constexpr int tries = 120;
        for (int attempt = 0; attempt < tries; ++attempt) {
            qsizetype at = start + random.below(static_cast<int>(end - start));
            while (whole[at] < '0' || whole[at] > '9')
                ++at;
            const auto loaded = parseLevel(
                QByteArray(whole).replace(at, 1, random.pick(QByteArrayList{"0", "9", "77", "-1", "99999"})));
            if (!loaded) {
                QVERIFY(loaded.error().line > 0);
                ++refused;
                continue;
            }
            auto game = std::get<Game>(must(loaded->savedGame));
            for (int tick = 0; tick < 200; ++tick)
                game.day()->tick();
        }
        QVERIFY(refused > 10 && refused < tries - 10);
    }
};

QTEST_GUILESS_MAIN(SavingTest)
#include "saving_test.moc"
