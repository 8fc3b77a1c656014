#include "core/base/files.h"
#include "core/life/analysis/library.h"
#include "core/life/engines/engine.h"
#include "core/life/formats/macrocell.h"
#include "core/life/formats/plaintext_file.h"
#include "core/life/formats/rle_file.h"
#include "tests/support/support.h"

#include <rapidcheck.h>

using namespace gridcade;
using namespace gridcade::life;
using namespace gridcade::test;

class RleTest : public QObject {
    Q_OBJECT
private Q_SLOTS:
    void cases_data()
    {
        QTest::addColumn<QStringList>("fields");
        const QString table = must(readFile(sourcePath("tests/data/life/cases.tsv")));
        for (const QString& line : table.split('\n', Qt::SkipEmptyParts).mid(1))
            QTest::newRow(qPrintable(line.section('\t', 0, 0))) << line.split('\t');
    }

    void cases()
    {
        QFETCH(const QStringList, fields);
        const auto loaded = loadLevel(sourcePath("tests/data/life/" + fields[0]));
        if (fields[2] == "error") {
            VERIFY_CONTAINS(messageOf(loaded), fields[0] + ": line ");
            return;
        }
        const auto engine = makeEngine(std::get<Snapshot>(must(loaded).level.content));
        must(engine->advance(fields[1].toInt(), false));
        const Cells cells = engine->snapshot().cells;
        const Rect bounds = must(cells.bounds());
        QCOMPARE((QStringList{toDecimal(cells.population()), QString::number(bounds.width()),
                              QString::number(bounds.height())}),
                 fields.mid(2, 3));
    }

    void everySpellingOfARuleIsTheSameRule()
    {
        for (const char* text : {"B3/S23", "b3s23", "B3_S23", "S23/B3", "s23b3", "23/3", "B33/S32", "Life",
                                 " B3 / S23 ", "B3/S23:P0,0", "B3/S23:T"})
            QCOMPARE(must(parseRule(text)).text(), "B3/S23");
        for (const char* text : {"/2/3", "B2/S/3", "B2/S/C3", "B2/S/G3", "g3b2s", "b2s/3"})
            QCOMPARE(must(parseRule(text)).text(), "/2/3");
        for (const char* text : {"B2-a/S12", "B2/S34H", "B13/S012V", "345/2/4", "2-a/3i/9", "12/2/5H",
                                 "LifeHistory:S30", "B36/S23History", "B3/S23:T30+7,20", "B3/S23:T0,68",
                                 "B3/S23:K10*+1,8", "B3/S23:C4,5", "MAPEjRWeA", "MAPEjRWeA/3"})
            QCOMPARE(must(parseRule(text)).text(), text);
        QCOMPARE(must(parseRule("b2nkiec/s12acekin")).text(), "B2-a/S12");
        QCOMPARE(must(parseRule("B3/S23:k10,10")).text(), "B3/S23:K10,10*");
        QCOMPARE(must(parseRule("B3/S23:K9*+1,10")).text(), "B3/S23:K9*,10");
        QCOMPARE(must(parseRule("MAP" + mapOf(conwayTransition()).toStdString() + "==")).text(), "B3/S23");
        QCOMPARE(must(parseRule("B3")).text(), "B3/S");
        QCOMPARE(must(parseRule("/2")).text(), "B2/S");
        QCOMPARE(must(parseRule("b36/s23:p20")).text(), "B36/S23:P20,20");
    }

    void everyRuleInTheLibraryIsKnownByItsName()
    {
        for (const NamedRule& named : builtInLibrary().rules) {
            const QString wanted = must(parseRule(named.rule.toStdString(), {})).text();
            for (const QString& name : {named.name, named.name.toUpper().remove(' ').remove('\'')}) {
                QCOMPARE(patternFrom("x = 1, y = 1, rule = " + name.toUtf8() + "\no!").rule.text(), wanted);
                QCOMPARE(patternFrom("#C Rule: " + name.toUtf8() + "\no!").rule.text(), wanted);
            }
        }
        QCOMPARE(must(parseRule("Day and Night:T9,9")).text(), "B3678/S34678:T9,9");
    }

    void anOddHeaderGivesItsRule()
    {
        const Snapshot wanted = patternFrom("x = 3, y = 3, rule = B36/S23\nbo$2bo$3o!");
        for (const QByteArray header :
             {"y = 3, x = 3, rule = B36/S23", "x = 3, rule = B36/S23, y = 3", "rule=B36/S23,x=3,y=3",
              "x: 3, y: 3, rule: B36/S23", "X = 3 Y = 3 RULE B36/S23", "x = 3; y = 3; rules = 23/36;",
              "x = 3, y = 3, B36/S23", "x = 3, y = 3 (HighLife)", "x = 3, y = 3, rule = \"B36/S23\"",
              "x = 3, y = 3, rule = B36 / S23", "x = 3, y = 3, rule = B36 S23",
              "x = 3, y = 3, rule = B36, S23", "x = 3, y = 3, rule = High Life",
              "x = 3, y = 3, rule = B36/S23 (HighLife)", "x = 3, y = 3, h = -1, r = B36/S23, fps = 10",
              "x = 3, y = 3\nrule = B36/S23", "#r 23/36\nx = 3, y = 3"}) {
            for (const QByteArray& text : QByteArrayList{header + "\nbo$2bo$3o!", header + " bo$2bo$3o!"}) {
                QVERIFY2(parseLevel(text) && patternFrom(text) == wanted, text);
                QCOMPARE(must(parseLevel(text)).warnings, QStringList());
            }
        }
    }

    void aRuleIsUsedOrNamed_data()
    {
        QTest::addColumn<QString>("rule");
        QTest::addColumn<QString>("warning");
        const auto add = [](const char* text, const char* rule, const char* warning) {
            QTest::newRow(text) << rule << warning;
        };
        const char* taken = "the rule B36/S23 was taken from this comment";
        for (const char* text :
             {"#C Rule: B36/S23\nx = 1, y = 1\no!", "#C B36/S23\no!", "#R 23/36\nx = 1, y = 1\no!",
              "rule = b36s23\nx = 1, y = 1\no!", "x = 1, y = 1\no!\nThe rule is HighLife.", "!HighLife\nO",
              "!rulestring: 23/36\nO", "!HighLife (B36/S23)\nO", "Rule B36/S23\n.O\nOO",
              "!Rule: Mine (B36/S23)\n3O", "#Life 1.06\n#D Rule: B36/S23\n0 0", "[M2]\n#C rule=B36/S23\n*$",
              "#MCell\n#D Rule: 23/36\n#L A", "Rule: B36/S23\ntry bo$2bo$3o! now",
              "Rule: B36/S23\nIt is xq4_153."})
            add(text, "B36/S23", taken);
        add("#C https://catagolue.hatsya.com/object/xp2_7/b36s23\n3o!", "B36/S23",
            "line 1: the rule B36/S23 was taken from this link");
        add("#C Rule: Brian's Brain\nx = 2, y = 1\nAB!", "/2/3", "the rule /2/3 was taken");
        add("width = 1, rule = B36/S23\no!", "B36/S23", taken);
        add("x = 1, y = 1 # rule B36/S23\no!", "B36/S23", taken);
        add("x = 1, y = 1 (in HighLife)\no!", "B3/S23", "the rule B36/S23 is mentioned");
        add("!Rule:\u00A0B36/S23\nO", "B36/S23", taken);
        add("!B2o/S2m34H\nO", "B2o/S2m34H", "the rule B2o/S2m34H was taken");
        add("!Seeds\nO", "B3/S23", "the rule B2/S is mentioned");
        add("!23/36\nO", "B3/S23", "the rule B36/S23 is mentioned");
        add("xp2_3/b2s34h", "B2/S34H", "");
        add("See <https://catagolue.appspot.com/object/xq4_153/b36s23/>.", "B36/S23", "");

        add("#C Rule: B36/S23\nx = 1, y = 1, rule = B2/S\no!", "B2/S",
            "line 1: this line gives the rule B36/S23");
        add("#r 23/36\nx = 1, y = 1, rule = Life\no!", "B3/S23", "line 1: this line gives the rule B36/S23");
        add("#Life 1.05\n#D Rule: Seeds\n#N\n#P 0 0\n*", "B3/S23", "line 2: this line gives the rule B2/S");
        add("!Rule: WireWorld\nO", "WireWorld", "the rule WireWorld was taken");
        add("!Rule: Marmalade\nO", "B3/S23", "Put Marmalade.rule");
        add("[M2]\n#R WireWorld\n1 0 0 0 3\n", "WireWorld", "");
        add("!A replicator in HighLife\nO", "B3/S23", "line 1: the rule B36/S23 is mentioned");
        add("!An oscillator in Seeds.\nO", "B3/S23", "line 1: the rule B2/S is mentioned");
        add("#C Found with rule 23/36 in 1994\no!", "B3/S23", "line 1: the rule B36/S23 is mentioned");

        add("#C Also works in HighLife\nx = 1, y = 1, rule = B3/S23\no!", "B3/S23", "");
        add("#C A cousin of the one in B36/S23\nx = 1, y = 1, rule = B2/S\no!", "B2/S", "");
        add("#C Rule: B3/S23\nx = 1, y = 1, rule = LifeHistory:T9,9\nA!", "LifeHistory:T9,9", "");
        add("#C It acts as in\n#C the rule B2/S. For one\nx = 1, y = 1, rule = Life\no!", "B3/S23", "");
        add("!Also works in HighLife\nO", "B3/S23", "");
        add("!Name: Maze\n!It leaves seeds in 2x2 blocks\n!5/12\nO", "B3/S23", "");
        add("#R -3 -4\nx = 1, y = 1\no!", "B3/S23", "");
        add("x = 1, y = 1\no!\n#C Rule: B2/S\nx = 1, y = 1\no!", "B3/S23", "another pattern");
    }

    void aRuleIsUsedOrNamed()
    {
        QFETCH(const QString, rule);
        QFETCH(const QString, warning);
        const auto loaded = must(parseLevel(QTest::currentDataTag()));
        QCOMPARE(std::get<Snapshot>(loaded.level.content).rule.text(), rule);
        VERIFY_CONTAINS(loaded.warnings.join('\n'), warning);
        QCOMPARE(loaded.warnings.size(), warning.isEmpty() ? 0 : 1);
    }

    void aDescriptionDoesNotChangeTheRuleOfWhatWeSave()
    {
        const PatternFile file{patternFrom("3o!"), {.description = "Rule: B36/S23"}};
        for (const QByteArray& saved :
             {must(writePlaintext(file)), must(writeRle(file)), writeMacrocell(file)})
            QCOMPARE(patternFrom(saved).rule.text(), "B3/S23");
    }

    void refusals_data()
    {
        QTest::addColumn<QString>("text");
        QTest::addColumn<QString>("cause");
        const auto rule = [](const char* name, const char* cause) {
            QTest::newRow(name) << QString("x = 1, y = 1, rule = %1\no!").arg(name) << cause;
        };
        rule("3", "like B3/S23");
        rule("23_3", "like B3/S23");
        rule("B9/Sx", "write births");
        rule("B39/S23", "at most 8");
        rule("B1a/S", "no arrangement \"a\"");
        rule("B2-/S", "minus");
        rule("B5/SV", "at most 4");
        rule("/2/257", "2 to 256");
        rule("/02/3", "B0");
        rule("MAPabc", "86, 22 or 6");
        rule("B1o/S2m34H", "no arrangement");
        rule("B2/S, rule = B3/S", "two rules");
        rule("B03/S23Super", "B0 only if");
        rule("W111", "even number");
        rule("Marmalade", "Put Marmalade.rule beside the pattern");
        rule("R5,C0,M1,S34..58,B34..145,NM", "from 0 to 121");
        rule("R501,C2,S1,B1", "from 1 to 500");
        rule("R2,C2,S1,B1,NQ", "no neighbourhood");
        rule("R2,C2,S1,B1,N@ff", "6 hexadecimal digits");
        rule("R2,C2,S1,B1:K20*,20", "only on a plane or on a torus");
        rule("3D4,7/5,8", "three dimensions");
        rule("B3/S23:T5+1,5+1", "one side");
        rule("B3/S23:T5+1,0", "endless");
        rule("B3/S23:K5*,5*", "cross-surface");
        rule("B3/S23:S5,6", "one size");
        rule("B3/S23:P5,x", ":P17,32");
        QTest::newRow("prose") << "Bob bought 2 books.\nboo"
                               << "neither";
        QTest::newRow("a link to a rule that we lack") << "catagolue.hatsya.com/object/xp2_7/marmalade"
                                                       << "marmalade";
        QTest::newRow("a stray letter") << "x = 3, y = 2\n3o$\nob?!"
                                        << "line 3, column 3";
        QTest::newRow("billions of cells") << "9000000000o!"
                                           << "memory limit";
        QTest::newRow("billions of cells in rows")
            << QString("60000000o32$").repeated(50) + '!' << "memory limit";
        QTest::newRow("a state past the rule's") << "x = 1, y = 1, rule = /2/30\npF!"
                                                 << "state 30";
        QTest::newRow("a count past 64 bits") << "99999999999999999999999bo!"
                                              << "2^62";
        QTest::newRow("too far down") << "o4611686018427387905$o!"
                                      << "2^62";
        QTest::newRow("too late") << "#CXRLE Gen=99999999999999999999\no!"
                                  << "2^62";
    }

    void refusals()
    {
        QFETCH(const QString, text);
        QFETCH(const QString, cause);
        VERIFY_CONTAINS(messageOf(parseLevel(text.toUtf8())), cause);
    }

    void cellsPastABoundedGridAreDroppedWithAWarning()
    {
        const auto loaded = must(parseLevel("x = 9, y = 1, rule = B3/S23:P5,5\n9o!"));
        QCOMPARE(must(std::get<Snapshot>(loaded.level.content).cells.bounds()), (Rect{-2, -2, 2, -2}));
        VERIFY_CONTAINS(loaded.warnings.join(""), "dropped: 4");
    }

    void whatIsWrittenReadsBackTheSame()
    {
        QVERIFY(rc::check([](const std::vector<std::pair<std::int8_t, std::int8_t>>& points,
                             std::uint32_t generation, bool spread, bool manyStates) {
            std::vector<CellChange> changes;
            for (const auto& [x, y] : points) {
                for (int i = 0; i <= (y & 63); ++i)
                    changes.push_back({Cell{x, y} * (spread ? farthest / 129 : 1) + Cell{i, 0},
                                       static_cast<State>(manyStates ? x + i / 3 : 1)});
            }
            const Level level{
                Snapshot{Cells().with(changes), must(parseRule(manyStates ? "/2/256" : "Life")), generation},
                {"Näme", "Someone", "One\n\n  three"}};
            const PatternFile file{std::get<Snapshot>(level.content), level.credits};
            const QByteArray rle = must(writeRle(file));
            RC_ASSERT(must(parseLevel(writeMacrocell(file))).level == level);
            RC_ASSERT(must(parseLevel(rle)).level == level);
            RC_ASSERT(must(parseLevel(levelToJson(level))).level == level);
            for (const QByteArray& line : rle.mid(rle.indexOf("rule")).split('\n'))
                RC_ASSERT(line.size() <= 70);
        }));
    }
};

QTEST_GUILESS_MAIN(RleTest)
#include "rle_test.moc"
