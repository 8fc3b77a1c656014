#include "core/base/files.h"
#include "core/grid/region.h"
#include "core/life/analysis/shape.h"
#include "core/life/challenge/judge.h"
#include "core/life/engines/engine.h"
#include "core/life/soup.h"
#include "tests/support/support.h"

#include <QDir>

using namespace gridcade;
using namespace gridcade::life;
using namespace gridcade::test;

namespace {

/// A cell of state 1 moves east, and leaves a trail of state 2.
constexpr const char* drift = "@RULE Drift\n@TABLE\nn_states:3\nneighborhood:vonNeumann\nsymmetries:none\n"
                              "var a={0,1,2}\nvar b={a}\nvar c={a}\nvar d={a}\n"
                              "0,a,b,c,1,1\n1,a,b,c,d,2\n"
                              "@COLORS\n1 255 128 0\n@NAMES\n2 trail\n";

QByteArray tableOf(const QByteArray& settings, const QByteArray& lines)
{
    const QByteArrayList words = settings.split(' ');
    return "@RULE Trial\n@TABLE\nn_states:" + words[0] + "\nneighborhood:" + words[1] +
           "\nsymmetries:" + words[2] + '\n' + lines;
}

State nextIn(const QByteArray& text, const Surroundings& around)
{
    return must(readRuleFile(text.toStdString())).behaviour.rule->compute(around);
}

Snapshot after(const Snapshot& start, std::int64_t generations, EngineKind kind = EngineKind::Auto)
{
    const auto engine = makeEngine(start, {kind});
    must(engine->advance(generations, false));
    return engine->snapshot();
}

Snapshot soupOfStates(const Rule& rule, int reach, Random& random)
{
    std::vector<CellChange> changes;
    withSoup({}, Rect::around({5, -9}, reach), 2, 5, random).forEachAlive([&](Cell cell) {
        changes.push_back({cell, static_cast<State>(random.percent(70) ? 1 : random.below(rule.states))});
    });
    return {Cells().with(changes).clipped(rule.grid()), rule};
}

/// Steps every cell of an area by itself. `next` takes a function from an offset to the state there.
template <typename Next>
Cells steppedSlowly(const Snapshot& now, const Rect& area, const Next& next)
{
    std::vector<CellChange> changes;
    forEachCell(now.rule.isFinite() ? now.rule.grid() : area, [&](Cell cell) {
        const auto stateAt = [&](Cell offset) {
            const Topology& grid = now.rule.topology;
            Cell at = cell + offset;
            if (grid.wraps()) {
                const Cell corner = now.rule.grid().topLeft();
                at = corner + Cell{(at.x - corner.x + grid.width) % grid.width,
                                   (at.y - corner.y + grid.height) % grid.height};
            }
            return now.cells.stateAt(at);
        };
        changes.push_back({cell, next(stateAt)});
    });
    return Cells().with(changes);
}

} // namespace

class RulesTest : public QObject {
    Q_OBJECT

    FreshHome m_home;

private Q_SLOTS:
    void everySpellingHasOneCanonicalForm()
    {
        for (const auto& [typed, canonical] : {std::pair{"lifesuper", "LifeSuper"},
                                               {"b3/s23investigator", "LifeInvestigator"},
                                               {"b36/s23History", "B36/S23History"},
                                               {"w110", "W110"},
                                               {"b2os2m34h", "B2o/S2m34H"},
                                               {"5,34,45,34,58", "R5,C0,M1,S34..58,B34..45,NM"},
                                               {"r2,c2,s5-6,7-9,b7,nn", "R2,C0,S5-9,B7,NN"}}) {
            const Rule rule = must(parseRule(typed));
            QCOMPARE(rule.text(), canonical);
            QVERIFY2(must(parseRule(canonical)) == rule, canonical);
        }
    }

    void theFirstLineThatFitsDecidesAndOtherwiseTheCellStays()
    {
        const QByteArray table = tableOf("3 vonNeumann none", "var a={1,2}\n0,1,0,0,0,2\n0,a,0,0,0,1\n");
        QCOMPARE(nextIn(table, {0, 1}), 2);
        QCOMPARE(nextIn(table, {0, 2}), 1);
        QCOMPARE(nextIn(table, {0, 2, 0, 0, 2}), 2);
    }

    void aRepeatedVariableIsOneState()
    {
        const QByteArray table = tableOf("3 oneDimensional none", "var a={1,2}\n0,a,a,a\n");
        QCOMPARE(nextIn(table, {0, 0, 0, 2, 0, 2}), 2);
        QCOMPARE(nextIn(table, {0, 0, 0, 1, 0, 2}), 0);
    }

    void symmetriesCoverSoManyArrangements()
    {
        // North is 1, north-east is 2, and the rest are empty, which no turn or mirror keeps.
        for (const auto& [symmetry, wanted] : {std::pair{"none", 1},
                                               {"reflect_horizontal", 2},
                                               {"rotate4", 4},
                                               {"rotate8", 8},
                                               {"rotate4reflect", 8},
                                               {"rotate8reflect", 16},
                                               {"permute", 56}}) {
            const auto rule =
                must(readRuleFile(tableOf("3 Moore " + QByteArray(symmetry), "0120000001\n").toStdString()))
                    .behaviour.rule;
            int births = 0;
            for (std::size_t pair = 0; pair < 81; ++pair) {
                Surroundings around{};
                around[pair / 9] = 1;
                around[pair % 9] = 2;
                births += around[place::Centre] == 0 ? rule->compute(around) : 0;
            }
            QCOMPARE(births, wanted);
        }
    }

    void aTreeAsksForEachCellInTurn()
    {
        // The next state is that of the cell to the north.
        const QByteArray tree = "@RULE Trial\n@TREE\nnum_states=2\nnum_neighbors=4\nnum_nodes=9\n"
                                "1 0 0\n1 1 1\n2 0 0\n2 1 1\n3 2 2\n3 3 3\n4 4 4\n4 5 5\n5 6 7\n";
        QCOMPARE(nextIn(tree, {0, 1}), 1);
        QCOMPARE(nextIn(tree, {1, 0, 1, 1, 1, 1, 1, 1, 1}), 0);
        VERIFY_CONTAINS(messageOf(readRuleFile(QByteArray(tree).replace("5 6 7", "5 6 9").toStdString())),
                        "line 14: \"9\" is not an earlier node");
        VERIFY_CONTAINS(messageOf(readRuleFile(tree.chopped(6).toStdString())), "ends after 8 nodes");
    }

    void aFaultyTableGetsItsLineAndCause()
    {
        const auto faultOf = [](const char* settings, const QByteArray& lines) {
            return messageOf(readRuleFile(tableOf(settings, lines).toStdString()));
        };
        VERIFY_CONTAINS(faultOf("257 Moore none", ""), "line 3: n_states is a number from 2 to 256");
        VERIFY_CONTAINS(faultOf("2 Margolus none", ""), "line 4: there is no neighborhood");
        VERIFY_CONTAINS(faultOf("2 vonNeumann rotate8", ""), "line 5: this neighborhood has no symmetry");
        VERIFY_CONTAINS(faultOf("2 vonNeumann none", "\n0,1,0,0,1\n"),
                        "line 7: a transition needs 6 entries");
        VERIFY_CONTAINS(faultOf("2 vonNeumann none", "0,1,0,0,0,2\n"), "line 6: the rule has states 0 to 1");
        VERIFY_CONTAINS(faultOf("2 vonNeumann none", "0,x,0,0,0,1\n"), "line 6: \"x\" is neither");
        VERIFY_CONTAINS(faultOf("2 vonNeumann none", "var a={0,1}\n1,1,0,0,0,a\n"), "line 7: the new state");
        VERIFY_CONTAINS(faultOf("2 vonNeumann none", "0,0,0,0,0,1\n"), "fills empty space");

        QByteArray variables = "var a={1";
        for (int state = 2; state < 256; ++state)
            variables += ',' + QByteArray::number(state);
        variables += "}\nvar b={a}\nvar c={a}\nvar d={a}\nvar e={a}\n";
        VERIFY_CONTAINS(faultOf("256 Moore permute", variables + "e,a,a,b,b,c,c,d,d,e\n"),
                        "passes the limit");
    }

    void theNearestRuleFileIsTaken()
    {
        const QTemporaryDir beside;
        const QTemporaryDir further;
        RuleShelf shelf{.folder = beside.path(), .furtherFolders = {further.path()}};
        VERIFY_CONTAINS(messageOf(parseRule("Trial", shelf)),
                        "Put Trial.rule beside the pattern, or in " + usersRuleFolder());
        QVERIFY(QDir().mkpath(usersRuleFolder()));
        int states = 3;
        for (const QString& folder : {further.path(), usersRuleFolder(), beside.path()}) {
            must(writeFile(folder + "/Trial.rule", tableOf(QByteArray::number(states) + " Moore none", "")));
            QCOMPARE(must(parseRule("trial", shelf)).states, states);
            ++states;
        }
        shelf.carried = {{tableOf("9 Moore none", "").toStdString()}};
        QCOMPARE(must(parseRule("Trial:T20,20", shelf)).states, 9);
        QVERIFY(!parseRule("../Trial", {.folder = beside.filePath("inner")}));
    }

    void aLevelCarriesItsRuleInEveryFormat()
    {
        const Snapshot start = patternFrom("x = 1, y = 1, rule = Drift\nA!\n" + QByteArray(drift));
        QCOMPARE(looksOf(start.rule).colours.at(1), 0xFFFF8000);
        QCOMPARE(looksOf(start.rule).names.at(2), "trail");
        const QTemporaryDir folder;
        for (const char* name : {"a.rle", "a.mc", "a.life.json"}) {
            must(saveLevel({start}, folder.filePath(name)));
            QVERIFY2(std::get<Snapshot>(must(loadLevel(folder.filePath(name))).level.content) == start, name);
        }
        const Level sample =
            must(loadLevel(sourcePath("tests/data/formats/version-2/table.life.json"))).level;
        QVERIFY(std::get<Snapshot>(sample.content) == start);
        QCOMPARE(populationOf(after(start, 1000)), 1001);
    }

    void aChallengeInATableKeepsStatesAndWatchesForChange()
    {
        const auto wires = [](const QByteArray& body) {
            return patternFrom("#CXRLE Pos=0,0\nx = 9, y = 1, rule = WireWorld\n" + body);
        };
        const Snapshot start = wires("BAC2.3C!");
        const Challenge challenge{.zones = {{3, 0, 4, 0}},
                                  .goals = {{Goal::Kind::Reach, {7, 0, 7, 0}}},
                                  .solution = wires("3.2C!").cells};
        QVERIFY(problems(start, challenge).empty());
        VERIFY_CONTAINS(judge(start, challenge, {}).why, "Nothing reached");
        VERIFY_CONTAINS(judge(start, challenge, wires("4.A!").cells).why, "may not draw state 1");
        Level level{start};
        level.challenge = challenge;
        QVERIFY(must(parseLevel(levelToJson(level))).level == level);
    }

    void aFaultInACarriedRuleHasItsLineInThePattern()
    {
        const QByteArray pattern =
            "x = 1, y = 1, rule = Drift\nA!\n" + QByteArray(drift).replace("d,2", "d,7");
        VERIFY_CONTAINS(messageOf(parseLevel(pattern)), "line 13");
    }

    void bothEnginesRunRulesOfManyStatesAsTheyAreWritten()
    {
        Random random(3);
        for (const char* text : {"WireWorld", "Langtons-Ant", "JvN29", "Hutton32:T50,41", "LifeSuper",
                                 "LifeInvestigator:P45,70", "B2/S34HHistory", "B13/S012VSuper"}) {
            const Snapshot start = soupOfStates(must(parseRule(text, {})), 20, random);
            Snapshot slow = start;
            for (slow.generation = 1; slow.generation <= 21; ++slow.generation) {
                slow.cells = steppedSlowly(slow, Rect::around({5, -9}, 20 + slow.generation),
                                           [&](const auto& stateAt) {
                                               Surroundings around{};
                                               for (int i = 0; i < 9; ++i)
                                                   around[i] = stateAt({i % 3 - 1, i / 3 - 1});
                                               return start.rule.stateRule->compute(around);
                                           });
            }
            for (const EngineKind kind : {EngineKind::Tiles, EngineKind::Hash})
                QVERIFY2(after(start, 21, kind).cells == slow.cells, text);
            QVERIFY2(after(start, 300, EngineKind::Tiles) == after(start, 300, EngineKind::Hash), text);
        }
    }

    void aGliderIsAGliderWhateverTheSuffix()
    {
        for (const QByteArray suffix : {"History", "Super", "Investigator"}) {
            const Snapshot end =
                after(patternFrom("x = 3, y = 3, rule = Life" + suffix + "\nbo$2bo$3o!"), 400);
            QVERIFY2(withoutHistory(end).cells == after(patternFrom("x = 3, y = 3\nbo$2bo$3o!"), 400).cells,
                     suffix);
        }
    }

    void aOneDimensionalRuleWritesEachGenerationBelowTheLast()
    {
        QVERIFY(after(patternFrom("#CXRLE Pos=0,0\nx = 1, y = 1, rule = W30\no!"), 3).cells ==
                patternFrom("#CXRLE Pos=-3,0\nx = 7, y = 4\n3bo$2b3o$b2o2bo$2ob4o!").cells);
    }

    void largerThanLifeAddsUpItsWeights()
    {
        Random random(4);
        QStringList texts{"R2,C4,S3-9,B4-7,NW0121012321123213210121000:T40,31",
                          "R2,C2,S2-5,B3-4,N@a5c33c:P37,50", "R1,C3,S2-6,B3-5,NW111101111,012",
                          "R7,C0,M1,S60..120,B60..85,NM"};
        for (const char shape : std::string_view("MNC2BD+X*#HA3G"))
            texts << QString("R3,C3,S2-5,8,B3-6,N%1").arg(shape);
        for (const QString& text : texts) {
            const Snapshot start = soupOfStates(must(parseRule(text.toStdString())), 12, random);
            const WideRule& rule = *start.rule.wide;
            Snapshot slow = start;
            for (int generation = 1; generation <= 3; ++generation) {
                slow.cells = steppedSlowly(
                    slow, Rect::around({5, -9}, 12 + generation * rule.reach), [&](const auto& stateAt) {
                        std::int64_t sum = 0;
                        rule.weights.forEach([&](Cell at, int weight) {
                            sum += std::int64_t{weight} *
                                   rule.stateWeights[stateAt(at - Cell{rule.reach, rule.reach})];
                        });
                        const State state = stateAt({});
                        const bool fits = std::ranges::any_of(
                            state == 0 ? rule.births : rule.survivals,
                            [&](const CountRange& range) { return sum >= range.least && sum <= range.most; });
                        if (state <= 1 && fits)
                            return State{1};
                        return static_cast<State>(state == 0 ? 0 : (state + 1) % rule.states);
                    });
            }
            QVERIFY2(!slow.cells.isEmpty() && after(start, 3).cells == slow.cells, qPrintable(text));
        }
    }
};

QTEST_GUILESS_MAIN(RulesTest)
#include "rules_test.moc"
