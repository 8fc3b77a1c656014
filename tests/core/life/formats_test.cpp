#include "core/base/deflate.h"
#include "core/base/files.h"
#include "core/life/soup.h"
#include "tests/support/support.h"

#include <QTemporaryDir>

using namespace gridcade;
using namespace gridcade::life;
using namespace gridcade::test;

namespace {

Cells cellsOf(const QString& text)
{
    return patternFrom(text.toUtf8()).cells;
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

    void aSlipIsRefusedAtItsLine()
    {
        VERIFY_CONTAINS(messageOf(parseLevel("!\n.O.\n.Ox.\nOOO")), "line 3: \"x\"");
        VERIFY_CONTAINS(messageOf(parseLevel("#Life 1.06\n1 2\n3\n")), "line 3");
        VERIFY_CONTAINS(messageOf(parseLevel("#Life 1.06\n1 9999999999999999999\n")), "2^62");
        VERIFY_CONTAINS(messageOf(parseLevel("#Life 1.05\n#P 4611686018427387904 0\n**")),
                        "line 3: the pattern passes");
        VERIFY_CONTAINS(messageOf(parseLevel("#MCell\n#D x\n#L AB")), "line 3: the cell state");
        VERIFY_CONTAINS(messageOf(parseLevel("#MCell\n#GAME Margolus\n#L A")), "Margolus");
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
