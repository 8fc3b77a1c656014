#include "core/base/files.h"
#include "core/lemonade/players/simulation.h"
#include "tests/support/street.h"

#include <QDir>
#include <QRegularExpression>

using namespace gridcade;
using namespace gridcade::lemonade;
using namespace gridcade::test;

namespace {

/// Returns a game in its second day, with a rival, a branch, several drinks, an order and a question open.
Game busyGame()
{
    Town town = releasedTown("school-square")->town();
    town.scenario.startCash = 20'000;
    town.scenario.programme = {
        .kit = {.upgrades = {Upgrade::Juicer},
                .products = {Product::Lemonade, rowNamed<Product>("slush"), rowNamed<Product>("tea")},
                .friends = {{rowNamed<CastMember>("sam"), requestsPerStory}}},
        .moments = 4,
        .twists = {Twist::Gulls},
        .cast = {{rowNamed<CastMember>("nan")}, {rowNamed<CastMember>("rex")}},
        .calendar = {{.day = 2, .order = Order{.day = 2}, .contestHour = 15}}};
    Game game(atlasOf(town), 7);
    act(game, {"add slush", "add tea", "site 1", "stock 60", "stock 24 slush", "stock 12 tea", "accept 2",
               "open", "wait 1000", "next", "repeat", "post 0 sam", "open"});
    while (game.phase() == Phase::Day &&
           (!game.day()->scenes().asking() || game.day()->customersOf(Vendor::Rival) == 0))
        act(game, {"wait 0.5"});
    require(game.phase() == Phase::Day, "the rival has a customer during some moment");
    return game;
}

QStringList releasedGames()
{
    QStringList paths{sourcePath("tests/data/saves/version-1/business.game.json")};
    for (const QFileInfo& file :
         QDir(sourcePath("tests/data/release-1/lemonade-data/games")).entryInfoList(QDir::Files))
        paths << file.filePath();
    return paths;
}

/// Plays the rest of today, with some meddling, and the next day's first seconds.
void playOn(Game& game, Random& random)
{
    for (int step = 0; step < 40 && game.phase() == Phase::Day; ++step) {
        actAtRandom(*game.day(), random);
        act(game, {"wait 5"});
        require(viewOf(game).business == game.business(), "the game can be looked at");
    }
    for (const char* line : {"wait 1000", "next", "repeat", "open", "wait 2", "retry 1"})
        std::ignore = attempt(game, line);
}

} // namespace

class SavingTest : public QObject {
    Q_OBJECT
private Q_SLOTS:
    void aDaySavedAndResumedAgainAndAgainEndsExactlyAsAnUnbrokenOne()
    {
        Game unbroken = resumed(saved(busyGame()));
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
        RetroGame game(releasedTown("maple-street"), 3, 2);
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

    void aReleasedGameThatIsNotPlayedIsWrittenAsItWas()
    {
        QStringList paths = releasedGames();
        paths << sourcePath("tests/data/saves/version-1/1979.game.json");
        for (const QString& path : std::as_const(paths)) {
            const QByteArray bytes = must(readFile(path));
            const auto loaded = must(parseLevel(bytes));
            const QByteArray written = levelToJson(loaded.level, loaded.savedGame);
            // The oldest sample lists its footfall, which comes last, in another order than release 1 wrote.
            const qsizetype compared = bytes.contains("footfall") ? bytes.indexOf("footfall") : bytes.size();
            QCOMPARE(written.left(compared), bytes.left(compared));
            QCOMPARE(written.size(), bytes.size());
        }
    }

    void aReleasedGamePlaysToItsEndWithOneDrinkAndNoMoments()
    {
        QCOMPARE(releasedGames().size(), 4);
        for (const QString& path : releasedGames()) {
            SavedGame opened = must(must(loadLevel(path)).savedGame);
            if (auto* retro = std::get_if<RetroGame>(&opened)) {
                const Phase phase = retro->phase();
                for (int player = 0; player < retroMostPlayers && retro->phase() == phase; ++player)
                    retro->moveOn();
                QVERIFY(retro->phase() != phase);
                continue;
            }
            Game game = std::get<Game>(opened);
            const int stars = game.stars();
            QVERIFY(!game.actions());
            if (game.phase() == Phase::Day) {
                act(game, {"wait 1"});
                game = resumed(saved(game));
                run(*game.day());
            }
            if (game.phase() == Phase::Evening)
                act(game, {"next"});
            const int days = usualLength(game.atlas().scenario());
            for (const Business& evening : playOut(game, {}, {.lastDay = days, .mayBuy = false}).evenings)
                QVERIFY(evening.menu().size() == 1 && evening.books().momentsMet == 0 &&
                        evening.books().sold > 0);
            QVERIFY(game.business().day() > days && game.stars() >= stars);
            QCOMPARE(saved(resumed(saved(game))), saved(game));
        }
    }

    void aReleasedGameThatIsPlayedBecomesVersion2()
    {
        Game game = resumed(must(readFile(releasedGames().first())));
        QCOMPARE(game.savedVersion(), 1);
        act(game, {"price 55"});
        VERIFY_CONTAINS(saved(game), "\"version\": 2, \"mode\"");
        QVERIFY(resumed(saved(game)).business() == game.business());
    }

    void aDayWithMorePeopleThanThisReleasePlansCanBeSavedAgain()
    {
        const QRegularExpression walkers("\"walkers\": \\d+, \"temperature\"");
        const QString text = QString::fromUtf8(must(readFile(releasedGames().first())));
        QVERIFY(text.contains(walkers));
        Game game = resumed(QString(text).replace(walkers, "\"walkers\": 1, \"temperature\"").toUtf8());
        act(game, {"wait 0.1"});
        game = resumed(saved(game));
        act(game, {"wait 1000"});
        QCOMPARE(game.phase(), Phase::Evening);
    }

    void theVersion2SampleOpensWhereItWasLeft()
    {
        const QString path = sourcePath("tests/data/saves/version-2/business.game.json");
        Game game = resumed(must(readFile(path)));
        QCOMPARE(game.business().menu().size(), 3);
        QCOMPARE(game.day()->stalls().size(), 3);
        QVERIFY(game.day()->customersOf(Vendor::Rival) > 0 && game.day()->scenes().asking());
        act(game, {"answer 2", "wait 1000", "next"});
        QCOMPARE(game.business().day(), 3);
    }

    void aGamesActionsPlayItAgainToTheCent()
    {
        Game game = resumed(saved(busyGame()));
        Random random(2);
        for (int step = 0; step < 200; ++step)
            std::ignore = Seat(game).act(anyAction(game, random));
        game = resumed(saved(game));
        Game again(game.sharedAtlas(), game.seed());
        for (const Action& action : must(game.actions()))
            must(Seat(again).act(action));
        QVERIFY(again.business() == game.business() && again.dawns() == game.dawns());
        QVERIFY(again.actions() == game.actions());
    }

    void aNewerSaveIsRefusedByName()
    {
        QByteArray bytes = saved(Game(releasedTown("maple-street"), 1));
        bytes.replace(bytes.lastIndexOf("2, \"mode"), 1, "3");
        VERIFY_CONTAINS(messageOf(parseLevel(bytes)), "newer Gridcade");
    }

    void aSaveWithAWrongValueIsRefusedOrPlaysOn()
    {
        const QString whole = QString::fromUtf8(saved(busyGame()));
        const qsizetype start = whole.indexOf("savedGame");
        const std::vector<std::pair<QString, QStringList>> edits{
            {"scene", {"12"}},
            {"regular", {"0", "11"}},
            {"other", {"99"}},
            {"answer", {"2", "3"}},
            {"vendor", {"\"third\"", "\"second\"", "\"rival\""}},
            {"role", {"\"actor\"", "\"courier\"", "\"judge\""}},
            {"drink", {"\"berry\""}},
            {"cupsWanted", {"1, \"hasRequest\": true", "1, \"cast\": \"nan\", \"hasRequest\": true"}},
            {"stage", {"\"asking\"", "\"answered\""}},
            {"activity", {"\"beingServed\"", "\"standing\"", "\"approaching\""}},
            {"site", {"0", "2", "8"}},
            {"day", {"1", "9"}},
            {"arrived", {"0", "99999"}},
            {"cupsWanted", {"0", "60"}},
            {"stand", {"\"table\"", "\"van\", \"ownsRival\": true"}},
            {"requestsMet", {"0", "3"}},
            {"keeper", {"\"nan\""}},
            {"flocksGone", {"99"}},
            {"searchBudget", {"0, \"closed\": true"}},
            {"[a-zA-Z]+", {"0", "-1", "77", "99999"}}};
        Random random(5);
        int refused = 0;
        const int tries = qEnvironmentVariable("GRIDCADE_EDITS", "100").toInt();
        for (int index = 0; index < tries; ++index) {
            const auto& [key, values] = edits[index % edits.size()];
            QList<QRegularExpressionMatch> places;
            for (const auto& match :
                 QRegularExpression("\"" + key + "\": ([-\\w\"]+)").globalMatch(whole, start))
                places << match;
            QVERIFY2(!places.isEmpty(), qPrintable(key));
            const QRegularExpressionMatch place = random.pick(places);
            const auto loaded =
                parseLevel(QString(whole)
                               .replace(place.capturedStart(1), place.capturedLength(1), random.pick(values))
                               .toUtf8());
            if (!loaded) {
                QVERIFY(loaded.error().line > 0);
                ++refused;
                continue;
            }
            auto game = std::get<Game>(must(loaded->savedGame));
            playOn(game, random);
        }
        QVERIFY(refused > 5 && refused < tries - 10);
    }

    void aSaveThatLacksAListPlaysOnOrIsRefused()
    {
        const QByteArray whole = saved(busyGame());
        Random random(6);
        for (const QByteArray key :
             {"rivalDawns", "moments", "branches", "regulars", "friends", "menu", "drinks", "dawns"}) {
            // The list's items move to a key that nothing reads.
            const QByteArray opening = "\"" + key + "\": [";
            const auto loaded = parseLevel(QByteArray(whole).replace(
                whole.lastIndexOf(opening), opening.size(), opening + "], \"unread\": ["));
            if (!loaded) {
                QVERIFY(key != "rivalDawns" && loaded.error().line > 0);
                continue;
            }
            auto game = std::get<Game>(must(loaded->savedGame));
            playOn(game, random);
            QCOMPARE(game.phase(), Phase::Morning);
        }
    }
};

QTEST_GUILESS_MAIN(SavingTest)
#include "saving_test.moc"
