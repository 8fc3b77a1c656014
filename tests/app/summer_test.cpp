// The summer in the window: its storage, its map, its cards and its ending.
#include "app/lemonade/lemonade_screen.h"
#include "app/lemonade/summer/county_map.h"
#include "app/lemonade/summer/summer_words.h"
#include "app/model/lemonade/savings.h"
#include "app/model/lemonade/stored_summer.h"
#include "app/model/storage/campaign.h"
#include "core/base/files.h"
#include "tests/support/app.h"
#include "tests/support/days.h"
#include "tests/support/dialogs.h"

#include <QJsonDocument>

using namespace gridcade;
using namespace gridcade::app;
using namespace gridcade::lemonade;
using namespace gridcade::test;

namespace {

/// A window in which Play has been pressed.
struct Holiday : Session {
    explicit Holiday(const FreshHome& folder) : Session(folder) { play(); }

    void play() { workspace.quickPlay(GameId::Lemonade); }
    LemonadeSession& stand() { return session<LemonadeSession>(); }
    const Game& game() { return *stand().businessGame(); }
    SummerControls& map() { return screen<LemonadeScreen>().summerControls(); }
    bool showsCard() { return screen<LemonadeScreen>().cards().isOpen(); }
    void openByItself() { must(openFile(levelPathOf(summerTowns().front()))); }

    void playDay()
    {
        for (const Action& action :
             {Action{Verb::Pitcher}, {Verb::Open}, {Verb::Wait, longerThanAnyDay}, {Verb::Next}})
            must(stand().perform(action));
    }

    void playToTheEnd()
    {
        while (stand().phase() != Phase::Over)
            playDay();
    }

    void travelTo(std::size_t town)
    {
        click(QString::fromStdString(summerTowns()[town].id));
        press(Qt::Key_Return);
        QCoreApplication::processEvents();
    }
};

Summer storedSummer()
{
    return must(readSummer(must(readFile(summerPath()))));
}

QString sampleSummerPath()
{
    return sourcePath("tests/data/formats/version-1/data/gridcade/summer.json");
}

/// Stores a summer that is on the road, with all the stars of this many towns.
void storeSummerAfter(std::size_t towns)
{
    QJsonObject summer = QJsonDocument::fromJson(must(readFile(sampleSummerPath()))).object();
    QJsonArray stays;
    for (const SummerTown& town : summerTowns().first(towns))
        stays << QJsonObject{
            {"town", town.id.c_str()}, {"days", 5}, {"stars", 3}, {"cups", 100}, {"takings", 9000}};
    summer["stays"] = stays;
    summer.remove("town");
    QDir().mkpath(dataFolder());
    must(writeFile(summerPath(), QJsonDocument(summer).toJson()));
}

/// Leaves a game of version 1 in the middle of its second day, where the first release kept Maple Street's,
/// and returns it. It is that release's finished game cut short, with a day from another town that has no
/// people out.
QByteArray leaveReleasedGame()
{
    const QString name = "/games/" + Records::contentKeyOf({releasedTown("maple-street")->town()}) + ".json";
    QJsonObject file = readJson("tests/data/release-1/lemonade-data" + name).object();
    QJsonObject game = file["savedGame"].toObject();
    QJsonObject today =
        readJson("tests/data/saves/version-1/business.game.json")["savedGame"]["today"].toObject();
    QJsonObject traffic = today["traffic"].toObject();
    const QJsonArray dawns = game["dawns"].toArray();
    traffic["cars"] = QJsonArray();
    today["traffic"] = traffic;
    today["walkers"] = QJsonArray();
    today["footfall"] = QJsonArray();
    today["arrived"] = 0;
    today["business"] = dawns[1];
    game["dawns"] = QJsonArray{dawns[0], dawns[1]};
    game["morning"] = dawns[1];
    game["today"] = today;
    file["savedGame"] = game;

    const LoadedLevel loaded = must(parseLevel(QJsonDocument(file).toJson()));
    QByteArray bytes = levelToJson(loaded.level, loaded.savedGame);
    QDir().mkpath(dataFolder() + "/games");
    must(writeFile(dataFolder() + name, bytes));
    return bytes;
}

bool showsSavedGame(Session& app, const QByteArray& bytes)
{
    const GameInProgress shown = must(app.level().session().gameInProgress());
    return levelToJson(shown.level, shown.game) == bytes;
}

} // namespace

class SummerTest : public QObject {
    Q_OBJECT
private Q_SLOTS:
    void playBeginsTheSummerAndThenGoesBackToTheStay()
    {
        const FreshHome home;
        {
            Holiday first(home);
            QVERIFY(storedSummer().currentTown() == 0U && storedSummer().owns(first.game()));
            QVERIFY(first.showsCard() && !first.map().isCovering());
            first.click("Set up the stand");
            first.playDay();
            first.play();
            QCOMPARE(first.workspace.levels().size(), 1U);
            QVERIFY(first.window.close());
        }
        Session later(home);
        later.workspace.continuePlaying();
        QVERIFY(later.session<LemonadeSession>().summer());
        QCOMPARE(later.session<LemonadeSession>().dayNumber(), 2);
    }

    void theStayAndTheTownByItselfAreKeptApart()
    {
        const FreshHome home;
        {
            Holiday app(home);
            app.playDay();
            app.openByItself();
            QVERIFY(!app.stand().summer() && !app.game().company() && !app.game().hasBegun());
            app.playDay();
            app.playDay();
            QVERIFY(app.window.close());
        }
        Holiday app(home);
        QCOMPARE(app.stand().dayNumber(), 2);
        answering({button("Start again")}, [&] { app.run("lemonade.newEndlessGame"); });
        QVERIFY(!app.stand().summer());
        app.play();
        QCOMPARE(app.stand().dayNumber(), 2);
        app.openByItself();
        QCOMPARE(app.stand().dayNumber(), 3);
    }

    void aStayWhoseGameIsLostBeginsAgain()
    {
        const FreshHome home;
        {
            Holiday app(home);
            app.playDay();
        }
        const QString path = keptPathOfStay(storedSummer().seedOfStay());
        QVERIFY(QFile::exists(path));
        must(writeFile(path, "{"));
        Holiday app(home);
        VERIFY_CONTAINS(app.text("notice"), ".damaged");
        QVERIFY(app.stand().summer() && !app.game().hasBegun());
    }

    void anEditedTownNeitherCountsNorLosesTheStay()
    {
        const FreshHome home;
        Holiday app(home);
        app.playDay();
        Level changed = app.level().document().level();
        std::get<Town>(changed.content).scenario.walkers += 1;
        const SharedAtlas easier = atlasOf(std::get<Town>(changed.content));
        QVERIFY(!isStayOf(storedSummer(), storedSummer().gameIn(easier)));

        app.level().setEditing(true);
        app.level().document().replace(changed, "People");
        QCOMPARE(answering({}, [&] { app.level().setEditing(false); }), 0);
        QVERIFY(!app.stand().summer() && !app.game().company());
        app.playDay();
        app.playDay();
        app.play();
        QVERIFY(app.stand().summer());
        QCOMPARE(app.stand().dayNumber(), 2);
    }

    void aDamagedSummerIsSetAsideAndANewerOneLeftAlone()
    {
        const FreshHome home;
        QDir().mkpath(dataFolder());
        const QByteArray newer = R"({"format": "gridcade-summer", "version": 100})";
        must(writeFile(summerPath(), newer));
        Holiday app(home);
        VERIFY_CONTAINS(app.text("notice"), "newer Gridcade");
        QVERIFY(!app.stand().summer());
        QCOMPARE(must(readFile(summerPath())), newer);

        must(writeFile(summerPath(), "{"));
        app.play();
        VERIFY_CONTAINS(app.text("notice"), ".damaged");
        QVERIFY(app.stand().summer());
        QCOMPARE(must(readFile(summerPath() + ".damaged")), "{");
    }

    void theSampleOfVersion1Opens()
    {
        const Summer summer = must(readSummer(must(readFile(sampleSummerPath()))));
        QVERIFY(summer.currentTown() == 1U && summer.starsIn(0) == 2 && summer.days() == 6);
        const Company company = must(summer.company());
        QCOMPARE(company.cash, 12345);
        QVERIFY(company.kit.stand == StandType::Cart && company.kit.friends.size() == 2);
    }

    void theLastDayLeadsToACardAndThatToTheMap()
    {
        const FreshHome home;
        Holiday app(home);
        app.playToTheEnd();
        const int stars = app.game().stars();
        QVERIFY(app.showsCard() && !app.stand().canPlayOn() && !app.stand().perform({Verb::PlayOn}));
        QCOMPARE(Records().stars(campaignOf(GameId::Lemonade).front().recordKey), stars);
        app.click("On to the map");
        QVERIFY(app.map().showsMap() && !app.map().canCloseMap());
        QVERIFY(!storedSummer().currentTown() && storedSummer().starsIn(0) == stars);
        QVERIFY(app.window.close());
        QCOMPARE(QDir(dataFolder() + "/games").entryList(QDir::Files), QStringList());

        Holiday later(home);
        QVERIFY(later.map().showsMap());
        later.travelTo(0);
        QCOMPARE(later.workspace.levels().size(), 1U);
        QVERIFY(!later.map().isCovering() && storedSummer().owns(later.game()));
        QCOMPARE(later.game().business().kit(), must(storedSummer().company()).kit);
    }

    void aTownCanBeTriedAgainFromItsCard()
    {
        const FreshHome home;
        Holiday app(home);
        app.playToTheEnd();
        answering({button("Start again")}, [&] { app.click("Try this town again"); });
        QVERIFY(app.stand().summer() && !app.game().hasBegun() && storedSummer().stays().empty());
    }

    void aLockedTownSaysWhatItNeeds()
    {
        const FreshHome home;
        Holiday app(home);
        QVERIFY(app.run("lemonade.showMap"));
        app.travelTo(summerTowns().size() - 1);
        VERIFY_CONTAINS(app.text("standing"), "To come here, earn");
        QVERIFY(storedSummer().currentTown() == 0U);
        app.press(Qt::Key_Escape);
        QVERIFY(!app.map().isCovering());
    }

    void theArrowsReachEveryTown()
    {
        for (std::size_t start = 0; start < summerTowns().size(); ++start) {
            std::vector reached{start};
            for (std::size_t next = 0; next < reached.size(); ++next) {
                for (const QPoint way : {QPoint(1, 0), {-1, 0}, {0, 1}, {0, -1}}) {
                    if (const std::size_t town = townTowards(reached[next], way); !isAmong(town, reached))
                        reached.push_back(town);
                }
            }
            QCOMPARE(reached.size(), summerTowns().size());
        }
    }

    void leavingAStayAndStartingANewSummerAskFirst()
    {
        const FreshHome home;
        storeSummerAfter(1);
        Holiday app(home);
        QCOMPARE(app.text("chosenTown"), nameOfSummerTown(1));
        app.travelTo(1);
        must(app.stand().perform({Verb::Pitcher}));
        app.run("lemonade.showMap");
        QCOMPARE(answering({button("Cancel")}, [&] { app.travelTo(0); }), 1);
        QVERIFY(storedSummer().currentTown() == 1U);
        answering({button("Leave")}, [&] { app.travelTo(0); });
        app.run("lemonade.showMap");
        app.travelTo(1);
        QVERIFY(storedSummer().currentTown() == 1U && !app.game().hasBegun());

        app.run("lemonade.showMap");
        answering({button("Cancel")}, [&] { app.run("lemonade.newSummer"); });
        QCOMPARE(storedSummer().stars(), 3);
        answering({button("Start a new summer")}, [&] { app.run("lemonade.newSummer"); });
        QCoreApplication::processEvents();
        QVERIFY(storedSummer().stays().empty() && storedSummer().owns(app.game()));
    }

    void aSecondWindowFollowsTheSummerAndNeverSetsItBack()
    {
        const FreshHome home;
        storeSummerAfter(1);
        Holiday first(home);
        Holiday second(home);
        first.travelTo(1);
        second.travelTo(0);
        VERIFY_CONTAINS(second.text("notice"), "another tab or window");
        QVERIFY(storedSummer().currentTown() == 1U && storedSummer().owns(second.game()));
    }

    void theFairEndsTheSummerAndTheMapStaysOpen()
    {
        const FreshHome home;
        const std::size_t fair = summerTowns().size() - 1;
        storeSummerAfter(fair);
        Holiday app(home);
        app.travelTo(fair);
        app.playToTheEnd();
        app.click("On to the map");
        QCOMPARE(app.text("prize"), prizes()[prizeFor(must(storedSummer().company()).cash)].story);
        app.press(Qt::Key_Return);
        QVERIFY(app.map().canShowEnding());
        app.travelTo(0);
        QVERIFY(storedSummer().isFinished() && storedSummer().owns(app.game()));
    }

    void savingsBuyTheDearestPrizeWithinReach()
    {
        QCOMPARE(prizeFor(0), 0U);
        for (std::size_t row = 1; row < prizes().size(); ++row) {
            QCOMPARE(prizeFor(prizes()[row].price), row);
            QCOMPARE(prizeFor(prizes()[row].price - 1), row - 1);
        }
    }

    void playGoesOnWithAnUnfinishedTownUntilTheSummerHasBegun()
    {
        const FreshHome home;
        {
            Session app(home);
            must(app.openFile(levelPathOf(summerTowns()[2])));
            must(app.session<LemonadeSession>().perform({Verb::Pitcher}));
            QVERIFY(app.window.close());
        }
        Holiday app(home);
        QVERIFY(app.level().title() == nameOfSummerTown(2) && app.game().hasBegun());
        QVERIFY(app.run("lemonade.goToSummer") && app.stand().summer());
    }

    void theFirstReleasesDayGoesOnInItsOldTownForItsCashGoals()
    {
        const FreshHome home;
        const QByteArray sample = leaveReleasedGame();
        QVERIFY(Holiday(home).stand().isStandOpen());
        Holiday app(home);
        QVERIFY(showsSavedGame(app, sample) && !QFile::exists(summerPath()));
        must(app.stand().perform({Verb::Wait, longerThanAnyDay}));
        must(app.stand().moveOn());
        app.playToTheEnd();
        QVERIFY(app.showsCard() && app.game().atlas().town() == releasedTown("maple-street")->town());
        VERIFY_CONTAINS(resultsOf(app.game()).at(0).text, "on the last night");
        app.play();
        QVERIFY(app.stand().summer());
    }

    void neitherTheSummerNorANewGameDestroysTheFirstReleasesGame()
    {
        const FreshHome home;
        const QByteArray sample = leaveReleasedGame();
        QStringList warnings;
        must(storeSummer({}, newSummer(1), warnings));
        Holiday app(home);
        app.playDay();
        app.openByItself();
        QVERIFY(showsSavedGame(app, sample));
        VERIFY_CONTAINS(app.text("notice"), "has been rebuilt");
        QCOMPARE(answering({button("Cancel")}, [&] { app.run("lemonade.newGame"); }), 1);

        app.openByItself();
        QVERIFY(app.level().document().level() == levelOfSummerTown(0));
        app.playDay();
        QVERIFY(app.window.close());
        QCOMPARE(must(readFile(app.services.preferences.ownFiles().value(0))), sample);
    }
};

QTEST_MAIN(SummerTest)
#include "summer_test.moc"
