// Judging challenges, their files, and the promises that the shipped ones keep.
#include "core/base/files.h"
#include "core/grid/region.h"
#include "core/life/challenge/judge.h"
#include "tests/support/support.h"

#include <QDir>
#include <QJsonDocument>

using namespace gridcade;
using namespace gridcade::life;
using namespace gridcade::test;

namespace {

using Kind = Goal::Kind;

Cells placed(const char* rle, Cell corner)
{
    return must(patternFrom(rle).cells.moved(corner));
}

Cells blockAt(Cell corner)
{
    return placed("2o$2o!", corner);
}

/// A glider flies down and to the right, through the zone. A block at 8, 9 stops it.
Snapshot flyingGlider()
{
    return patternFrom("bo$2bo$3o!");
}

Challenge challengeWith(std::vector<Goal> goals)
{
    return {.zones = {{6, 6, 15, 15}},
            .cells = 8,
            .generations = 120,
            .goals = std::move(goals),
            .solution = blockAt({8, 9})};
}

QString firstProblemOf(const Challenge& challenge)
{
    const std::vector<Problem> found = problems(flyingGlider(), challenge);
    return found.empty() ? QString() : found.front().text;
}

QString sampleChallengePath()
{
    return sourcePath("tests/data/formats/version-2/sample.life.json");
}

std::vector<Cell> cellsOfZones(const Challenge& challenge)
{
    std::vector<Cell> cells;
    Region::of(challenge.zones).forEach([&](Cell cell) { cells.push_back(cell); });
    return cells;
}

Cells randomAnswer(const Challenge& challenge, Random& random)
{
    std::vector<Cell> free = cellsOfZones(challenge);
    std::vector<CellChange> chosen;
    for (int left = random.between(1, challenge.cells); left > 0 && !free.empty(); --left) {
        std::swap(free[random.below(static_cast<int>(free.size()))], free.back());
        chosen.push_back({free.back(), 1});
        free.pop_back();
    }
    return Cells().with(chosen);
}

} // namespace

class ChallengeTest : public QObject {
    Q_OBJECT
private Q_SLOTS:
    void eachGoalHoldsOrSaysWhyNot()
    {
        const auto why = [](const Goal& goal, const Cells& answer) {
            return judge(flyingGlider(), challengeWith({goal}), answer).why;
        };
        const Cells stopper = blockAt({8, 9});
        const Cells bystander = blockAt({14, 6});
        const Rect beyond{20, 20, 24, 24};
        QCOMPARE(why({Kind::Empty}, stopper), "");
        QCOMPARE(why({Kind::Empty}, bystander), "9 cells are still alive.");
        QCOMPARE(why({Kind::Alive}, {}), "");
        QCOMPARE(why({Kind::Alive}, stopper), "Every cell died.");
        QCOMPARE(why({Kind::Reach, beyond}, {}), "");
        QCOMPARE(why({Kind::Reach, beyond}, stopper), "Nothing reached area A.");
        QCOMPARE(why({Kind::Avoid, beyond}, stopper), "");
        QCOMPARE(why({Kind::Avoid, beyond}, {}), "A cell was alive in area A at generation 72.");
        QCOMPARE(why({Kind::Avoid, {0, 0, 2, 2}}, stopper), "A cell was alive in area A at generation 0.");
        // The start includes the answer.
        QCOMPARE(why({Kind::Keep, {13, 5, 16, 8}}, bystander), "");
        QCOMPARE(why({Kind::Keep, {7, 8, 10, 11}}, stopper), "Area A does not look as it did at the start.");
        QCOMPARE(why({Kind::Make, {}, "xq4_153"}, {}), "");
        QCOMPARE(why({Kind::Make, {}, "xq4_153"}, stopper), "No glider stands apart at the end.");
        QCOMPARE(why({Kind::Make, {}, "xs4_33", 2}, bystander), "It ends with a block, and needs 2.");
    }

    void anAnswerOutsideTheZonesOrOverTheBudgetIsNotWon()
    {
        const Challenge challenge = challengeWith({{Kind::Alive}});
        const Judgement outside = judge(flyingGlider(), challenge, blockAt({15, 6}));
        QVERIFY(!outside.isWon && outside.stars == 0 && outside.cells == 4);
        QCOMPARE(outside.why, "The cell at x 16, y 6 is outside the zones.");
        QCOMPARE(judge(flyingGlider(), challenge, placed("9o!", {6, 6})).why,
                 "The answer has 9 cells, which is over the budget of 8.");
    }

    void parEarnsThreeStarsAndHalfAsManyAgainTwo()
    {
        QList<int> stars;
        for (const char* answer : {"3o!", "4o!", "5o!", "6o!", "7o!"})
            stars << judge(flyingGlider(), challengeWith({{Kind::Reach, {3, 3, 4, 4}}}),
                           placed(answer, {8, 15}))
                         .stars;
        QCOMPARE(stars, (QList{3, 3, 2, 2, 1}));
    }

    void oneAnswerMustPassEveryCase()
    {
        Challenge challenge = challengeWith({});
        challenge.cases = {{"Alone", {}, {{Kind::Empty}}}, {{}, blockAt({-9, 0}), {{Kind::Empty}}}};
        QCOMPARE(judge(flyingGlider(), challenge, blockAt({8, 9})).why, "Case 2: 4 cells are still alive.");
        QCOMPARE(judge(flyingGlider(), challenge, {}).why, "Alone: 5 cells are still alive.");
        challenge.cases[1].goals = {{Kind::Alive}};
        QVERIFY(judge(flyingGlider(), challenge, blockAt({8, 9})).isWon);
        challenge.goals = {{Kind::Alive}};
        QCOMPARE(judge(flyingGlider(), challenge, blockAt({8, 9})).why, "By itself: Every cell died.");
    }

    void aPatternThatGrowsWithoutEndIsGivenUp()
    {
        Challenge challenge = challengeWith({{Kind::Alive}});
        challenge.generations = Challenge::mostGenerations;
        VERIFY_CONTAINS(judge(patternFrom("x = 2, y = 1, rule = B1/S012345678\n2o!"), challenge, {}).why,
                        "too large to judge");
    }

    void aFaultyChallengeGetsANamedProblem()
    {
        const Challenge sound = challengeWith({{Kind::Empty}});
        QCOMPARE(firstProblemOf(sound), "");
        const auto problemAfter = [&](const std::function<void(Challenge&)>& change) {
            Challenge changed = sound;
            change(changed);
            return firstProblemOf(changed);
        };
        VERIFY_CONTAINS(problemAfter([](Challenge& it) { it.zones.clear(); }), "no zone");
        VERIFY_CONTAINS(problemAfter([](Challenge& it) { it.goals.clear(); }), "no goal");
        VERIFY_CONTAINS(problemAfter([](Challenge& it) { it.cases = {{"Idle"}}; }), "Idle");
        VERIFY_CONTAINS(problemAfter([](Challenge& it) { it.solution.reset(); }), "no solution");
        VERIFY_CONTAINS(problemAfter([](Challenge& it) {
                            it.solution = blockAt({14, 6});
                        }),
                        "The solution fails. 9 cells");
        VERIFY_CONTAINS(problemAfter([](Challenge& it) {
                            it.goals.push_back({Kind::Reach, {15, 15, 20, 20}});
                        }),
                        "overlaps area A");
        QVERIFY(adviceOn(flyingGlider(), sound).empty());
        VERIFY_CONTAINS(adviceOn(flyingGlider(), challengeWith({{Kind::Alive}})).at(0).text,
                        "drawing nothing");
    }

    void version2OpensWholeAndIsWrittenTheSame()
    {
        const LoadedLevel loaded = must(loadLevel(sampleChallengePath()));
        const Challenge challenge = must(loaded.level.challenge);
        QVERIFY(loaded.warnings.isEmpty() && problems(loaded.level).empty());
        QVERIFY((challenge.zones == std::vector<Rect>{{6, 6, 15, 15}}) &&
                challenge.solution == blockAt({8, 9}));
        QVERIFY(challenge.cases.at(0).goals.size() == 4 && challenge.hints.size() == 2 &&
                challenge.shapes.size() == 1);
        QCOMPARE(levelToJson(loaded.level), must(readFile(sampleChallengePath())));
        QCOMPARE(versionOf({loaded.level.content}), 1);
    }

    void inVersion1TheKeyMeansNothingAndIsKept()
    {
        const QByteArray old =
            must(readFile(sampleChallengePath())).replace(R"("version": 2)", R"("version": 1)");
        LoadedLevel loaded = must(parseLevel(old));
        QVERIFY(!loaded.level.challenge && levelToJson(loaded.level).contains("With a beehive"));
        VERIFY_CONTAINS(loaded.warnings.join(' '), "needs version 2");
        loaded.level.challenge = challengeWith({{Kind::Empty}});
        QVERIFY(must(parseLevel(levelToJson(loaded.level))).level.challenge == loaded.level.challenge);
    }

    void aBadChallengeIsRefusedAtItsLine()
    {
        const auto refusalAfter = [](const char* before, const char* after) {
            return messageOf(parseLevel(must(readFile(sampleChallengePath())).replace(before, after)));
        };
        VERIFY_CONTAINS(refusalAfter("[6, 6, 10, 10]", "[6, 6, 10]"), "an area is four numbers");
        VERIFY_CONTAINS(refusalAfter("[6, 6, 10, 10]", "[6, 6, 0, 10]"), "line 12");
        VERIFY_CONTAINS(refusalAfter(R"("empty")", R"("tidy")"), "tidy");
        VERIFY_CONTAINS(refusalAfter("xs6_696", "beehive"), "is not an apgcode");
        VERIFY_CONTAINS(refusalAfter(R"("cells": 8, )", ""), "cells");
    }

    void aPatternFileWouldLoseTheChallengeAndIsRefused()
    {
        const QTemporaryDir folder;
        VERIFY_CONTAINS(
            messageOf(saveLevel(must(loadLevel(sampleChallengePath())).level, folder.filePath("a.rle"))),
            "cannot hold the challenge");
    }

    void theCommandJudgesTheSolutionOrAnAnswer()
    {
        const QTemporaryDir folder;
        const auto judged = [&](const QString& level, const QByteArray& answer = {}) {
            must(writeFile(folder.filePath("answer.rle"), answer));
            const QStringList option{"--answer", folder.filePath("answer.rle")};
            return runProgram(programPath("gridcade-cli"), QStringList{"life", "judge", level} +
                                                               (answer.isEmpty() ? QStringList() : option));
        };
        QCOMPARE(judged(sampleChallengePath()).json(),
                 (QJsonObject{{"won", true}, {"cells", 4}, {"stars", 3}, {"par", 4}}));
        QVERIFY(judged(sampleChallengePath(), "#CXRLE Pos=8,9\nx = 2, y = 2\n2o$2o!").json()["won"].toBool());
        const Run atOrigin = judged(sampleChallengePath(), "x = 2, y = 2\n2o$2o!");
        QVERIFY(atOrigin.exitCode == 0 && atOrigin.json()["won"] == false);
        VERIFY_CONTAINS(atOrigin.json()["why"].toString(), "outside the zones");
        VERIFY_CONTAINS(judged(sourcePath("resources/levels/life/glider-gun.life.json")).errors,
                        "no challenge");

        const QString wire = folder.filePath("wire.life.json");
        must(writeFile(wire,
                       R"({"format": "gridcade", "version": 2, "game": "life", "rule": "WireWorld", )"
                       R"("origin": [0, 0], "rle": "BA.C!", "challenge": {"zones": [[2, 0, 1, 1]], )"
                       R"("cells": 1, "generations": 5, "goals": [{"kind": "reach", "area": [3, 0, 1, 1]}], )"
                       R"("solution": {"origin": [2, 0], "rle": "C!"}}})"));
        QVERIFY(judged(wire, "#CXRLE Pos=2,0\nx = 1, y = 1, rule = WireWorld\nC!").json()["won"].toBool());
    }

    void aShippedChallengeIsWonByItsIdeaAndNotByLuck_data()
    {
        QTest::addColumn<QString>("file");
        QTest::addColumn<bool>("isTutorial");
        const QJsonArray chapters =
            QJsonDocument::fromJson(must(readFile(sourcePath("resources/campaigns/life.json"))))["chapters"]
                .toArray();
        int count = 0;
        for (const QJsonValue chapter : chapters) {
            for (const QJsonValue level : chapter["levels"].toArray()) {
                QTest::newRow(qPrintable(level["id"].toString()))
                    << level["file"].toString() << (chapter == chapters.first());
                ++count;
            }
        }
        QVERIFY(count >= 40);
    }

    void aShippedChallengeIsWonByItsIdeaAndNotByLuck()
    {
        QFETCH(const QString, file);
        QFETCH(const bool, isTutorial);
        const Level level = must(loadLevel(sourcePath("resources/levels/life/" + file))).level;
        const Challenge challenge = must(level.challenge);
        const auto wins = [&](const Cells& answer) {
            return judge(std::get<Snapshot>(level.content), challenge, answer).isWon;
        };
        QVERIFY(problems(level).empty() && wins(*challenge.solution) && !wins({}));
        QVERIFY(challenge.hints.size() >= 2 && !level.credits.description.isEmpty());
        if (isTutorial)
            return;

        const Cells idea = must(challenge.solution->moved(Cell{} - challenge.solution->bounds()->topLeft()));
        for (const Cells& lazy : {Cells::filled({}, 1), blockAt({})}) {
            for (const Cell cell : lazy == idea ? std::vector<Cell>() : cellsOfZones(challenge))
                QVERIFY2(!wins(must(lazy.moved(cell))),
                         qPrintable(QString("at %1, %2").arg(cell.x).arg(cell.y)));
        }
        constexpr int tries = 300;
        Random random(18);
        int lucky = 0;
        for (int attempt = 0; attempt < tries; ++attempt)
            lucky += wins(randomAnswer(challenge, random)) ? 1 : 0;
        QVERIFY2(50 * lucky < tries, qPrintable(QString::number(lucky)));
    }
};

QTEST_GUILESS_MAIN(ChallengeTest)
#include "challenge_test.moc"
