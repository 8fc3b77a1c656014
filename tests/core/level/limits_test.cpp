#include "core/base/deflate.h"
#include "core/life/cells_builder.h"
#include "tests/support/support.h"

using namespace gridcade;
using namespace gridcade::test;

namespace {

QByteArray levelWith(const QByteArray& keys)
{
    return R"({"format": "gridcade", "version": 1, )" + keys + '}';
}

QByteArray boardWith(const QByteArray& keys)
{
    return levelWith(R"("game": "daleks", "board": ["@#D"], )" + keys);
}

/// Returns a key whose lists reach this depth, counting the level's own object.
QByteArray nested(int depth)
{
    return "\"x\": " + QByteArray(depth - 1, '[') + QByteArray(depth - 1, ']');
}

QString refusalOf(const QByteArray& bytes)
{
    return messageOf(parseLevel(bytes));
}

} // namespace

class LimitsTest : public QObject {
    Q_OBJECT
private Q_SLOTS:
    void jsonMayBeNested64Deep()
    {
        QCOMPARE(refusalOf(boardWith(nested(64))), "");
        VERIFY_CONTAINS(refusalOf(boardWith('\n' + nested(65))),
                        "line 2, column 69: the JSON is nested deeper than the limit of 64");
    }

    void textAndCommentsNeitherAddToTheDepthNorHideIt()
    {
        const QByteArray many(70, '[');
        for (const QByteArray& words :
             QByteArrayList{"\"a\": \"\\\"" + many + "\\\\\", ", "/*/ \"" + many + " **/",
                            "// \"" + many + '\n', "\"a\": \"/*\", ", "// /*\n"}) {
            QCOMPARE(refusalOf(boardWith(words + nested(64))), "");
            VERIFY_CONTAINS(refusalOf(boardWith(words + nested(65))), "limit of 64");
        }
    }

    void aListMayNotHaveMoreThanTenMillionItems()
    {
        VERIFY_CONTAINS(refusalOf(boardWith("\"x\": [" + QByteArray("0,").repeated(10'000'000) + "0]")),
                        "limit of 10000000 items");
    }

    void gridsOpenUpToTheirLimit()
    {
        const auto wide = [](const QByteArray& key, const QByteArray& row) {
            return levelWith(key + "[\"" + row + "\"]");
        };
        const QByteArray board = R"("game": "daleks", "board": )";
        const QByteArray town = R"("game": "lemonade", "ground": )";
        QCOMPARE(refusalOf(wide(board, QByteArray(256, '.'))), "");
        VERIFY_CONTAINS(refusalOf(wide(board, QByteArray(257, '.'))), "limit of 256 x 256");
        QCOMPARE(refusalOf(wide(town, QByteArray(1024, 'g'))), "");
        VERIFY_CONTAINS(refusalOf(wide(town, QByteArray(1025, 'g'))), "limit of 1024 x 1024");
    }

    void aReplayHasAtMostAMillionMoves()
    {
        const QByteArray game = R"("version": 1, "mode": "replay", "seed": 0, "moves": )" +
                                ('"' + QByteArray(1'000'001, '5') + '"');
        VERIFY_CONTAINS(refusalOf(boardWith("\"savedGame\": {" + game + '}')), "limit of 1000000");
    }

    void packedDataOpensUpToItsLimit()
    {
        const QByteArray bytes(1 << 20, 'x');
        QCOMPARE(must(inflated(deflated(bytes), bytes.size())), bytes);
        VERIFY_CONTAINS(messageOf(inflated(deflated(bytes + 'x'), bytes.size())), "limit of 1 MB");
    }

    void patternsThatWouldFillLifesMemoryAreRefused()
    {
        const QString limit = "memory limit of 2 GB";
        VERIFY_CONTAINS(refusalOf(QByteArray("o32$").repeated(life::mostBlocks + 1)), limit);
        VERIFY_CONTAINS(refusalOf(QByteArray("o9999999999999$").repeated(150'000)), limit);
        VERIFY_CONTAINS(refusalOf("[M2]\n" + QByteArray("$\n").repeated(34'000'000)), limit);
    }
};

QTEST_GUILESS_MAIN(LimitsTest)
#include "limits_test.moc"
