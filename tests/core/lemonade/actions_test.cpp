#include "core/lemonade/players/simulation.h"
#include "tests/support/street.h"

#include <QJsonDocument>
#include <QProcess>
#include <set>

using namespace gridcade;
using namespace gridcade::lemonade;
using namespace gridcade::test;

namespace {

std::string stateOf(const Game& game)
{
    return writeSavedGame(game).text();
}

/// `gridcade-cli lemonade play`, asked one line at a time, as another program would.
class Conversation {
public:
    Conversation(const QString& town, int seed)
    {
        m_process.start(programPath("gridcade-cli"),
                        {"lemonade", "play", releasedTownPath(town), "--seed", QString::number(seed)});
    }

    QJsonObject say(const QString& line)
    {
        m_process.write(line.toUtf8() + '\n');
        while (!m_process.canReadLine())
            require(m_process.waitForReadyRead(120'000), "every line is answered at once");
        return QJsonDocument::fromJson(m_process.readLine()).object();
    }

    /// Returns the exit status.
    int end()
    {
        m_process.closeWriteChannel();
        require(m_process.waitForFinished() && m_process.readAll().isEmpty(),
                "nothing follows the last answer");
        return m_process.exitCode();
    }

private:
    QProcess m_process;
};

} // namespace

class ActionsTest : public QObject {
    Q_OBJECT
private Q_SLOTS:
    void actionsAreReadAsPeopleTypeThemOrRefusedWithWhatTheyTake()
    {
        QVERIFY(must(parseAction(" PRICE\t80\r")) == (Action{Verb::Price, 80}));
        QVERIFY(must(parseAction("Buy  Ice")) == actionOn(Verb::Buy, Supply::Ice));
        QVERIFY(must(parseAction("sign 3, 5")) == must(parseAction("sign 3 5")));
        QVERIFY(must(parseAction("wait 0.5")) == (Action{Verb::Wait, ticksPerSecond / 2}));
        QVERIFY(must(parseAction("wait 1e300")) == (Action{Verb::Wait, longerThanAnyDay}));
        for (const auto& [text, part] : std::map<QString, QString>{{"dance", "There are: price,"},
                                                                   {"price 0.80", "a whole number"},
                                                                   {"buy limes", "one of lemons, sugar"},
                                                                   {"wait -1", "seconds"},
                                                                   {"wait nan", "seconds"},
                                                                   {"sign 3", "a column and a row"},
                                                                   {"open now", "nothing more"}})
            VERIFY_CONTAINS(messageOf(parseAction(text)), part);
    }

    void everyActionPrintsAndParsesBack()
    {
        const Game game(atlasOf(twoStreets()), 1);
        Random random(1);
        std::set<Verb> verbs;
        for (int step = 0; step < 2000; ++step) {
            const Action action = anyAction(game, random);
            QVERIFY2(must(parseAction(textOf(action))) == action, qPrintable(textOf(action)));
            verbs.insert(action.verb);
        }
        QCOMPARE(verbs.size(), rowOf(Verb::PlayOn) + 1);
        for (const char* text :
             {"price 80", "price 120 tea", "pitcher", "mix tea", "post 2 sam", "unpost sam", "call",
              "call 3,5", "sendback", "sendback 12", "wait 2.5", "stand van"})
            QCOMPARE(textOf(must(parseAction(text))), text);
    }

    void theViewKeepsTheFieldsOfRelease1()
    {
        const auto lacking = [](const QJsonValue& object, const QString& keys) {
            QStringList missing = keys.split(' ');
            missing.removeIf([&](const QString& key) { return object.toObject().contains(key); });
            return missing.join(' ');
        };
        Conversation game("maple-street", 1);
        for (const char* line :
             {"price 45", "sugar 5", "ice 1", "buy lemons", "return lemons", "upgrade juicer", "sell juicer",
              "site 0", "clearsigns", "pitcher", "pitcher"})
            QVERIFY2(game.say(line)["ok"].toBool(), line);
        const QJsonObject morning = game.say("look");
        QCOMPARE(morning["cupsLeft"].toInt(), 2 * cupsPerPitcher);
        QCOMPARE(lacking(morning,
                         "ok did phase day cash days weekday goals stars price recipe stock cupsLeft pitcher "
                         "site signs upgrades reputation regulars books forecast event sites tastes shop"),
                 "");
        QCOMPARE(lacking(morning["books"],
                         "walkers sold lost verdicts revenue spent profit lemonsSpoiled iceMelted"),
                 "");
        QCOMPARE(lacking(morning["sites"][0], "name at rent rival passers bestSign"), "");
        QCOMPARE(lacking(morning["tastes"]["child"], "paysUpTo sugar"), "");
        QCOMPARE(lacking(morning["shop"], "packs upgrades sign"), "");
        game.say("open");
        const QJsonObject day = game.say("wait 30");
        QCOMPARE(lacking(day, "seconds dusk weather rival mixing calling settingUp line people"), "");
        QCOMPARE(lacking(day["people"][0], "id kind at regular stepsAway reaction inLine"), "");
        QCOMPARE(game.end(), 0);
    }

    void randomPlayReplaysFromItsTextAndARefusalChangesNothing()
    {
        const SharedAtlas atlas = releasedTown("maple-street");
        std::set<Verb> accepted;
        for (int seed = 0; seed < 3; ++seed) {
            Random random(seed);
            Game game(atlas, seed);
            Game again(atlas, seed);
            for (int step = 0; step < 500; ++step) {
                const Action action = anyAction(game, random);
                const std::string before = stateOf(game);
                const auto applied = apply(game, action);
                if (!applied) {
                    QCOMPARE(stateOf(game), before);
                    continue;
                }
                accepted.insert(action.verb);
                QVERIFY(must(parseAction(textOf(action))) == action);
                must(apply(again, must(parseAction(textOf(action)))));
                QVERIFY(game.business().cash() >= 0);
            }
            QCOMPARE(stateOf(again), stateOf(game));
        }
        QVERIFY(accepted.size() >= 15);
    }

    void aRecordedGameReplaysToTheSameCentOnTheCommandLine()
    {
        const Simulation played = simulate(releasedTown("school-square"), 7, 3, activePlayer());
        QVERIFY(std::ranges::count(played.actions, Verb::CallAt, &Action::verb) > 0);
        Conversation game("school-square", 7);
        std::vector<Cents> evenings;
        QJsonObject seen;
        for (const Action& action : played.actions) {
            if (action.verb == Verb::Next)
                evenings.push_back(seen["cash"].toInteger());
            seen = game.say(textOf(action));
            QVERIFY2(seen["ok"].toBool(), qPrintable(seen["why"].toString()));
        }
        QCOMPARE(evenings.size(), 3);
        for (std::size_t day = 0; day < evenings.size(); ++day)
            QCOMPARE(evenings[day], played.evenings[day].cash());
        QCOMPARE(game.end(), 0);
    }

    void planOpenWaitAndNextPlayAsTheAdaptivePlayerDoes()
    {
        const Simulation played = simulate(releasedTown("maple-street"), 1, 5, {});
        Conversation game("maple-street", 1);
        VERIFY_CONTAINS(game.say("open")["why"].toString(), "nothing to sell");
        QCOMPARE(game.say("call")["why"].toString(), "The stand is not open.");
        for (const Business& evening : played.evenings) {
            QCOMPARE(game.say("plan")["price"].toInteger(), evening.price());
            QCOMPARE(game.say("open")["phase"].toString(), "day");
            QVERIFY(!game.say("wait 30")["people"].toArray().isEmpty());
            const QJsonObject seen = game.say("wait 1000");
            QCOMPARE(seen["phase"].toString(), "evening");
            QCOMPARE(seen["cash"].toInteger(), evening.cash());
            game.say("next");
        }
        const QJsonObject end = game.say("");
        QCOMPARE(end["phase"].toString(), "ended");
        QCOMPARE(end["stars"].toInt(), played.stars);
        QCOMPARE(game.say("playon")["phase"].toString(), "morning");
        QCOMPARE(game.end(), 0);
    }
};

QTEST_GUILESS_MAIN(ActionsTest)
#include "actions_test.moc"
