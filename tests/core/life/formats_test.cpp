#include "core/base/deflate.h"
#include "core/base/files.h"
#include "core/life/engines/engine.h"
#include "core/life/soup.h"
#include "tests/support/support.h"

#include <QElapsedTimer>
#include <QTemporaryDir>

using namespace gridcade;
using namespace gridcade::life;
using namespace gridcade::test;

namespace {

Cells cellsOf(const QString& text)
{
    return patternFrom(text.toUtf8()).cells;
}

QString warningsOf(const QByteArray& text)
{
    return must(parseLevel(text)).warnings.join('\n');
}

QByteArray sample(const QString& name)
{
    return must(readFile(sourcePath("tests/data/reading/" + name)));
}

} // namespace

class FormatsTest : public QObject {
    Q_OBJECT
private Q_SLOTS:
    void aPatternGivesTheSameCellsHoweverItWasPasted()
    {
        const QStringList forms{"x = 3, y = 3, rule = B3/S23\nbo$2bo$\n3o!",
                                "bo$2bo$3o!",
                                "x = 3, y = 3,\nrule = B3/S23\nbo$2bo$3o!",
                                "x = 3,\ny = 3, rule =\nB3/S23\nbo$2bo$3o!",
                                "x = 3, y = 3, rule =\nbo$2bo$3o!",
                                "!Name: Glider\n!\n.O\n..O\nOOO",
                                ".*.\n..*\n***",
                                "#Life 1.05\n#N\n#P 0 0\n.*\n\n..*\n#P 0 2\n***",
                                "#D old\n#P 0 0\n.*\n..*\n***",
                                "#Life 1.06\n1 0\n2 1\n0 2\n1\t2\n+2 2\n1 0",
                                "[M2] (golly)\n#R B3/S23\n$$$$$$$.*$\n..*$***$\n4 0 1 0 2",
                                "#MCell 4.00\n#GAME Life\n#RULE 23/3\n#L .A$..A$3\n#L A"};
        const Cells glider = cellsOf(forms.first());
        QCOMPARE(toDecimal(glider.population()), "5");
        for (const QString& form : forms) {
            const QString indented = "    " + QString(form).replace('\n', "\n    ");
            for (const QString& text :
                 {form, QString(form).replace('\n', "\r\n"),
                  "Look at this!\n\n" + indented + "\n\nNice, no? Bye.",
                  "Ann wrote:\n> > " + QString(form).replace('\n', "\n> > ") + "\nWow.",
                  "[CODE]" + form + "[/CODE]", "<pre>" + QString(form).replace('\n', "<br>\n") + "</pre>",
                  "See:\n```\n" + form + "\n```\nok"})
                QVERIFY2(parseLevel(text.toUtf8()) && cellsOf(text) == glider, qPrintable(text));
            QVERIFY(patternFrom(must(gzip(form.toUtf8()))).cells == glider);
        }
    }

    void punctuationIsNoPattern()
    {
        for (const char* text : {"Chapter one\n\n***\n\nIt rained.", "Well\n...\n...\nno.",
                                 "!important\nbuy milk", "***\n***", "o\nk", "He said:\nboo!"})
            VERIFY_CONTAINS(messageOf(parseLevel(text)), "neither");
    }

    void whatMailsAndChatsDoToAPatternIsUndone()
    {
        const QByteArray header = "x = 3, y = 3, rule = B36/S23";
        const Snapshot glider = patternFrom(header + "\nbo$2bo$3o!");
        for (const QByteArray& text :
             QByteArrayList{"Code: Select all" + header + "\nbo$2bo$3o!", "Copy" + header + "\nbo$2bo$3o!",
                            "x =3D 3, y =3D 3, rule =3D B36/S23\nbo$2b=\no$3o!",
                            header + "\nbo$2bo$3o\n\nbob\n", header + "\nbo$2bo$3o\n\nThanks, Bob",
                            "[12:01] bob: " + header + "\n[12:01] bob: bo$2bo$3o!",
                            "**" + header + "**\nbo\\$2bo\\$3o\\!", header + "\nbo$2\u200Bbo$3o!"})
            QVERIFY2(parseLevel(text) && patternFrom(text) == glider, text);
        QVERIFY(cellsOf("try this: bo$2bo$3o! neat") == glider.cells);
        QVERIFY(cellsOf("see https://example.org/object/xq4_153/b3s23") == cellsOf("xq4_153"));
        QVERIFY(cellsOf("!\nO\u2026O") == cellsOf("o3bo!"));
        VERIFY_CONTAINS(must(parseLevel(header + "\n3o!\n" + header + "\no!")).warnings.join(""),
                        "another pattern");
    }

    void aPatternThatIsCutShortSaysSo()
    {
        VERIFY_CONTAINS(must(parseLevel("x = 30, y = 30\nb2o$2o$1")).warnings.join(""), "2 of its 30 rows");
        QVERIFY(must(parseLevel("x = 3, y = 3\nb2o$2o$bo")).warnings.isEmpty());
        VERIFY_CONTAINS(messageOf(parseLevel("xs4_3")), "has 2 cells");
    }

    void plaintextThatMayBeMisreadSaysSo()
    {
        VERIFY_CONTAINS(warningsOf("!Name: Glider\n\n.O.\n\n..O\n\nOOO\n\n"), "double-spaced");
        VERIFY_CONTAINS(warningsOf("See:\n*\n.O.\n..O\nOOO"), "line 2 was read as a row");
        VERIFY_CONTAINS(warningsOf("***\n\n.*.\n..*\n***"), "line 1 was read as a row");
        for (const char* text : {"***\n*..\n.*.", "!\nOOO\n\n", "!\nOO\n..\nOO", "!\nOOO\n\nOO\nOO"})
            QCOMPARE(warningsOf(text), "");
    }

    void anRleOfTwoStatesMayBeInCapitals()
    {
        QVERIFY(cellsOf("x = 3, y = 3\nBO$2BO$\n3O! Bye") == cellsOf("bo$2bo$3o!"));
        QCOMPARE(cellsOf("x = 2, y = 1, rule = /2/20\nBO!").stateAt({0, 0}), 2);
    }

    void aSlipIsRefusedAtItsLine()
    {
        VERIFY_CONTAINS(messageOf(parseLevel("!\n.O.\n.Ox.\nOOO")), "line 3: \"x\"");
        VERIFY_CONTAINS(messageOf(parseLevel(".O.\n..0\nOOO")), "line 2: \"0\"");
        VERIFY_CONTAINS(messageOf(parseLevel("#Life 1.06\n1 2\n3\n")), "line 3");
        VERIFY_CONTAINS(messageOf(parseLevel("#Life 1.06\n1 9999999999999999999\n")), "2^62");
        VERIFY_CONTAINS(messageOf(parseLevel("#Life 1.05\n#P 4611686018427387904 0\n**")),
                        "line 3: the pattern passes");
        VERIFY_CONTAINS(messageOf(parseLevel("#MCell\n#D x\n#L A?")), "line 3: \"?\"");
        VERIFY_CONTAINS(messageOf(parseLevel("!\n2k@!\n3.O\n.0.O")), "line 4: a count does not start with 0");
        VERIFY_CONTAINS(messageOf(parseLevel("!\n4611686018427387903.9.O")), "line 2: the pattern passes");
        VERIFY_CONTAINS(messageOf(parseLevel("#R 4611686018427387904 0\n4611686018427387904 0")),
                        "line 2: the pattern passes");
        VERIFY_CONTAINS(messageOf(parseLevel("#MCell\n#GAME Margolus\n#L A")), "Margolus");
    }

    void theSamplesGiveTheirAnswers_data()
    {
        QTest::addColumn<QString>("runs");
        QTest::addColumn<QString>("rule");
        QTest::addColumn<QString>("warning");
        const auto add = [](const char* name, const char* runs, const char* rule, const char* warning) {
            QTest::newRow(name) << runs << rule << warning;
        };
        const char* glider = "bo$2bo$3o!";
        add("dblife-cells-lost.l", "#P -11 -4\nbo$2bo$3o5$20b3o!", "B3/S23", "");
        add("dblife-refused.l", "#P -8 -1\n2o13bo$2o14bo$14b3o!", "B3/S23", "");
        add("coords-empty.lif", glider, "B3/S23", "");
        add("coords-refused.lif", glider, "B3/S23", "");
        add("x-cells.txt", glider, "B3/S23", "");
        add("ages.mcl", "3o!", "B3/S23", "");
        add("rule-name.rle", "2o$2o!", "B2/S", "");
        add("rule-first.rle", glider, "B36/S23", "");
        add("rule-semicolon.rle", glider, "B36/S23", "");
        add("rule-comment.cells", glider, "B36/S23", "line 1: the rule B36/S23 was taken from this comment");
        add("catagolue-link.txt", "o$o!", "B2/S34H", "");
        add("typo-first-row.cells", "2bo$3o!", "B3/S23", "line 1: \".0.\" looks like a part of the pattern");
        add("note-last-row.cells", glider, "B3/S23", "line 3: the row was read");
        add("zero-for-o.rle", "x = 0, y = 0\n!", "B3/S23",
            "line 2, column 2: a count starts with the digit 0");
        add("dollars-lost.rle", "bo2b4o!", "B3/S23", "line 2: the cells that start here take up 8 x 1");
    }

    void theSamplesGiveTheirAnswers()
    {
        QFETCH(const QString, runs);
        QFETCH(const QString, rule);
        QFETCH(const QString, warning);
        const QByteArray bytes = sample(QTest::currentDataTag());
        for (const QByteArray& form : {bytes, must(gzip(bytes)), QByteArray(bytes).replace('\n', "\r\n")}) {
            QVERIFY(patternFrom(form).cells == cellsOf(runs));
            QCOMPARE(patternFrom(form).rule.text(), rule);
            QCOMPARE(must(parseLevel(form)).warnings.size(), warning.isEmpty() ? 0 : 1);
            VERIFY_CONTAINS(warningsOf(form), warning);
        }
    }

    void aRowOfAnotherFormatsSignsIsRefused()
    {
        VERIFY_CONTAINS(messageOf(parseLevel("!\n1k8h@!\nOO13.O\nXXXXXX\n")),
                        "signs that this format does not use");
    }

    void aRuleGivenByNameRuns()
    {
        const auto engine = makeEngine(patternFrom(sample("rule-name.rle")));
        must(engine->advance(4, false));
        QCOMPARE(populationOf(engine->snapshot()), 24);
    }

    void olderFormatsOpenWithoutAWord()
    {
        const Cells glider = cellsOf("bo$2bo$3o!");
        for (const char* text :
             {"! Glider\n.O\n2.O\n3O", ".O\n2.O\n3O", "@!\n.O\n..O\nOOO", "\u00A0.O.\n\u00A0..O\n\u00A0OOO",
              "!\n2k2j3l3h@!\n.*\n2.*\n3*",
              "! \"main\" (cells 5 length 3 width 3 generation 0)\n.O\n..O\nOOO\n\nThat is all.",
              "#Life 1.02\n#P 0 0\n.*\n..*\n***", "#life1.06\n1,0\n2, 1\n(0, 2)\n1;2\n2  2",
              "#N glider\n#A\n1 0\n2 1\n0 2\n1 2\n2 2", "#R\n1 0\n2 1\n0 2\n1 2\n2 2",
              "#R 1 1\n0 -1\n1 0\n#A\n0 2\n1 2\n2 2", "1 0\n2 1\n0 2\n1 2\n2 2\n",
              "#Life 1.05\n#P 0 0\n.*\n..*\n0 2\n1 2\n2 2", "#Life 1.05\n#P0 0\n.X\n..X\n#P0 2\nXXX",
              "#Life 1.05\n#D A comment that\nwas wrapped\n#P 0 0\n.*\n..*\n***", "!Name: G\n.x.\n..x\nxxx",
              "#MCell 4.20\n#GAME Life\n#RULE 23/3\n#L .B$..aA$A2O"}) {
            QVERIFY2(parseLevel(text) && cellsOf(text) == glider, text);
            QCOMPARE(warningsOf(text), "");
        }
        VERIFY_CONTAINS(messageOf(parseLevel("Scores\n1 2\n3 4\n5 6")), "neither");
        VERIFY_CONTAINS(messageOf(parseLevel("1.\n2.\n3.")), "neither");
    }

    void aDblifeHeaderGivesTheNameAndTheGeneration()
    {
        const QByteArray text = "! \"pair\" (cells 2 length 4 width 1 generation 70)\n! Words\n2u@!\nO3\nO";
        const Level level = must(parseLevel(text)).level;
        QCOMPARE(level.credits, (Credits{.title = "pair", .description = "Words"}));
        QCOMPARE(patternFrom(text).generation, 70);
        QVERIFY(patternFrom(text).cells == cellsOf("#P 2 -2\no3$o!"));
        QCOMPARE(warningsOf(text), "");
        VERIFY_CONTAINS(warningsOf(text.chopped(1)),
                        "line 1: the header gives 2 cells in 1 x 4, but the rows hold 1 in 1 x 1");
        VERIFY_CONTAINS(messageOf(parseLevel(text + '\n' + text)), "line 6: a second dblife object");
    }

    void whatLooksLikeCellsIsNotDroppedInSilence_data()
    {
        QTest::addColumn<QString>("warning");
        const auto add = [](const char* text, const char* warning) { QTest::newRow(text) << warning; };
        add("!Name: G\n.Q.\n..O\nOOO", "line 2: \".Q.\" looks like");
        add(".0.\n\n..O\nOOO", "line 1: \".0.\" looks like");
        add(".O.\n..O\n000", "line 3: \"000\" looks like");
        add(".O.\n..O\nOOO and that is the glider", "line 3: \"OOO and");
        add("! A\n3O\n13.Q", "line 3: \"13.Q\" looks like");
        add(".O.\n..O\nOOO<- a glider", "line 3: \"OOO<-");
        add("Glider: .O.\n..O\nOOO", "line 1: \"Glider: .O.\" looks like");
        add("_O_\n..O\nOOO", "line 1: \"_O_\" looks like");
        add(".O.\n..O\n###", "line 3: \"###\" looks like");
        add("OQO\n.O.\n.O.", "line 1: \"OQO\" looks like");
        add(".O.  // the nose\n..O\nOOO", "line 1: the row was read");
        add(".O.\n..O\nsee below\nOOO\n.O.", "line 5: \".O.\" looks like");
        add("!\n O\n  O\nOOO", "not indented like the others");
        add(".O.\n..O\nOOO\nXXX", "line 4: the picture has X beside another mark");
        add("#Life 1.05\n#P 0 0\n.*\n00\n#P 5 5\n**", "line 4: \"00\" looks like");
        add("#Life 1.05\n#P 0 0\n.*\nsome words\n**", "line 4: \"some words\" stands among the cells");
        add("#Life 1.05\n#P 0 0\nbo$2bo$3o!", "line 3:");
        add("#Life 1.06\n1 0\nl 2", "line 3: \"l 2\" looks like");
        add("#Life 1.06\n1 0\n\nand also\n\n5 5", "line 6: \"5 5\" looks like");
        add("#P\n**\n#I glider 10 10", "line 3: \"#I glider 10 10\" includes another pattern");
        add("!\n3O\n2.O\nthe end\n4.O", "line 5: \"4.O\" looks like");
        add("#MCell\n#L 3A$\n2.A", "line 3: \"2.A\" looks like");
        add("#MCell\n#RULE /2/3\n#L ABC", "were read as live cells");
        add("[M2]\n*$\n4 1 0 0 0\n5 2 0 0 0 is the root of the tree", "line 4:");
        add("[M2]\n*$\n4 1 0 0 0\n**$", "line 4: the pattern may be cut short");
        add("12b\no$2bo$3o!", "line 1: \"12b\" looks like");
        add("bo$2bq$\n3o!", "line 1: \"bo$2bq$\" looks like");
        add("x = 0, y = 0\nbo$2bo!3o!", "line 2: \"3o!\" looks like");
        add("x = 0, y = 0\nbo$2bo$!\n3o!", "line 3: \"3o!\" looks like");
        add("x = 0, y = 0\nbo#2bo$3o!", "line 2, column 3: this # starts a comment");
        add("x = 3, y = 3\nbo$2bo$30!", "line 2, column 8: the pattern ends in a count");
        add("x = 3, y = 2\nbo$2bo$3o!", "take up 3 x 3, but the header in line 1 gives 3 x 2");
        add("x = 3, y = 3\nbo$2bo!", "take up 3 x 2, but the header in line 1 gives 3 x 3");
        add("x = 3, y = 3\n.*.\n..*\n***", "1 of its 3 rows");
    }

    void whatLooksLikeCellsIsNotDroppedInSilence()
    {
        QFETCH(const QString, warning);
        VERIFY_CONTAINS(warningsOf(QTest::currentDataTag()), warning);
    }

    void slipsInOlderFormatsAndRulesInPassingAreNoticed()
    {
        QVERIFY(cellsOf("! two\n2o\n2o\n3\n10.3o\n") == cellsOf("! two\n2O\n2O\n3\n10.3O\n"));
        QVERIFY(cellsOf("! glider\n.o\n2.o\n3o\n") == cellsOf("bo$2bo$3o!"));
        VERIFY_CONTAINS(warningsOf("! g\n.O\n2.O\n30\n"), "line 4");
        for (const QByteArray start : {"L ", "# L "})
            VERIFY_CONTAINS(warningsOf("#MCell 4.20\n#RULE 23/3\n#L .A$..A$\n" + start + "3A\n"), "line 4");
        for (const QByteArray words :
             {"Use the 23/36 rule", "Needs 23/36", "High Life replicator", "Star Wars gun"})
            VERIFY_CONTAINS(warningsOf("#C " + words + "\nx = 3, y = 3\nbo$2bo$3o!"), "is mentioned here");
        QCOMPARE(warningsOf("#C Found on 23/3/1994, and 2/3 as fast\nx = 3, y = 3\nbo$2bo$3o!"), "");
    }

    void wordsRoundAPatternGetNoWarning()
    {
        for (const QByteArray pattern : {".O.\n..O\nOOO", "x = 3, y = 3\nbo$2bo$3o!", "bo$2bo$3o!",
                                         "#Life 1.05\n#P 0 0\n.*\n..*\n***", "! A\n.O\n2.O\n3O"}) {
            for (const QByteArray words :
                 {"OK then", "Thanks, Bob", "* an item", "... and so on", "---", "1970", "It costs $20.",
                  "Found on 5/12/91", "Rules: be kind to all new people"})
                QCOMPARE(warningsOf(words + '\n' + pattern + '\n' + words), "");
        }
    }

    void hostileTextTakesLinearTime()
    {
        QElapsedTimer timer;
        timer.start();
        for (const QByteArray line : {"!\n", "***\n", "! rule b3s\n\n", "#P 0 0\nwords\n", "1 1\n", "3O\n",
                                      "x:\n", "b1-b1-b1-", "O  <\n", "0b"}) {
            for (const QByteArray head : {"", "x = 1, y = 1\no!\n"}) {
                const auto loaded = parseLevel(head + line.repeated(100'000));
                QVERIFY2(!loaded || loaded->warnings.size() < 5, line);
            }
        }
        // It takes about a second, and would take hours if a line were searched once for each other.
        QVERIFY(timer.elapsed() < 120'000);
    }

    void anMCellPatternIsCentredOnItsBoard()
    {
        const Snapshot snapshot = patternFrom("#MCell\n#RULE 23/36\n#BOARD 10x7\n#WRAP 0\n#L $5.3A");
        QCOMPARE(snapshot.rule.text(), "B36/S23:P10,7");
        QVERIFY((snapshot.cells.bounds() == Rect{-1, 0, 1, 0}));
    }

    void plaintextKeepsCellsAndCreditsAndRefusesWhatItCannotHold()
    {
        const QTemporaryDir folder;
        Random random(3);
        const Cells corner = cellsOf("o!");
        const Level level{Snapshot{withSoup(corner, {1, 3, 70, 40}, 1, 20, random)},
                          {"A <br> name", "Someone", "x = 1, y = 2\n\n[code]"}};
        for (const char* name : {"a.cells", "a.CELLS.GZ", "a.rle.gz"}) {
            must(saveLevel(level, folder.filePath(name)));
            QVERIFY2(must(loadLevel(folder.filePath(name))).level == level, name);
        }
        QVERIFY(isGzipped(must(readFile(folder.filePath("a.rle.gz")))));
        VERIFY_CONTAINS(
            messageOf(saveLevel({patternFrom("x=1,y=1,rule=B2/S\no!")}, folder.filePath("b.cells"))),
            "cannot hold the rule");
        VERIFY_CONTAINS(messageOf(saveLevel({patternFrom("o999999$999999bo!")}, folder.filePath("b.cells"))),
                        "too large");
        QVERIFY(!QFile::exists(folder.filePath("b.cells")));
    }

    void aVastPatternTravelsThroughJsonAndMacrocellUnexpanded()
    {
        const QTemporaryDir folder;
        const Level level{Snapshot{Cells::filled({-farthest, -5, farthest, farthest}, 1), {}, 7},
                          {"All", "Someone", "Words"}};
        for (const char* name : {"a.json", "a.mc", "a.mc.gz"}) {
            must(saveLevel(level, folder.filePath(name)));
            QVERIFY(QFileInfo(folder.filePath(name)).size() < 20'000);
            QVERIFY2(must(loadLevel(folder.filePath(name))).level == level, name);
        }
        VERIFY_CONTAINS(messageOf(saveLevel(level, folder.filePath("a.rle"))), "too large for RLE");
    }

    void anEmptyPatternWhoseCommentLooksLikeASharedLineOpensAgain()
    {
        const QTemporaryDir folder;
        const Level level{Snapshot{}, {.description = "gridcade-v1x"}};
        for (const char* name : {"a.mc", "a.rle", "a.cells"}) {
            must(saveLevel(level, folder.filePath(name)));
            QVERIFY2(must(loadLevel(folder.filePath(name))).level == level, name);
        }
    }

    void vastRunsShareTheirBlocks()
    {
        const Cells cells = cellsOf("o2b" + QString("1900000o$7b1800000o31$").repeated(30) + "bo!");
        QVERIFY(cells.population() == 30 * 3'700'000 + 2 && cells.bytes() < 1 << 20);
        QVERIFY(cells.isAlive({0, 0}) && !cells.isAlive({2, 0}) && cells.isAlive({1'900'002, 0}) &&
                !cells.isAlive({6, 1}));
    }

    void aBadMacrocellIsRefusedAtItsLine()
    {
        VERIFY_CONTAINS(messageOf(parseLevel("[M2]\n*$\n5 1 0 0 0")), "line 3: node 1 has level 3");
        VERIFY_CONTAINS(messageOf(parseLevel("[M2]\n*********$\n4 1 0 0 0")), "line 2: a macrocell leaf");
        VERIFY_CONTAINS(messageOf(parseLevel("[M2]\n*$\nx\n4 1 0 0 0")), "line 3");
        VERIFY_CONTAINS(messageOf(parseLevel("[M2]\n*$\n4 1 0 0")), "line 3");
        VERIFY_CONTAINS(messageOf(parseLevel("[M2]\n1 0 2 0 0")), "state 2");
        QByteArray beyond = "[M2]\n*$\n";
        for (int level = 4; level < 70; ++level) {
            beyond += QString("%1 %2 %2 %2 %2\n").arg(level).arg(level - 3).toUtf8();
            QCOMPARE(messageOf(parseLevel(beyond)).contains("2^62"), level > 63);
        }
    }

    void aMacrocellsSouthEastQuarterStartsAtRowOne()
    {
        QVERIFY((patternFrom("[M2]\n*$\n4 0 0 0 1").cells.bounds() == Rect{0, 1, 0, 1}));
        QVERIFY((patternFrom("[M2]\n*$").cells.bounds() == Rect{-4, -3, -4, -3}));
        QCOMPARE(patternFrom("[M2]\n#R /2/3\n1 1 0 0 2").cells.stateAt({0, 1}), 2);
    }

    void aGzippedFileThatIsCutDamagedOrVastIsRefused()
    {
        const QByteArray packed = must(gzip("x = 3, y = 1\n3o!"));
        VERIFY_CONTAINS(messageOf(parseLevel(packed.chopped(5))), "cut short");
        VERIFY_CONTAINS(messageOf(parseLevel(QByteArray(packed).replace(12, 2, "??"))), "gzipped file is");
        QCOMPARE(must(gunzip(must(gzip("3o")) + must(gzip("$o!")))), "3o$o!");
        VERIFY_CONTAINS(messageOf(parseLevel(must(gzip(QByteArray(1 << 20, 'b'))).repeated(4000))),
                        "limit of 256 MB");
    }
};

QTEST_GUILESS_MAIN(FormatsTest)
#include "formats_test.moc"
