// What the side panel says of boards and towns: their forms and the advice.
#include "editor/lemonade/town_advice.h"
#include "tests/editor/bench.h"

using namespace gridcade;
using namespace gridcade::editor;
using namespace gridcade::test;

class FormsTest : public QObject {
    Q_OBJECT
private Q_SLOTS:
    void advicePointsAtWhatWillNotWork()
    {
        const Level level{townFrom({"SppHwH", "rgggww", "grgggg"})};
        QVERIFY(problems(level).empty());
        const Bench<TownDocument> bench(level);
        const auto found = bench.document.adviser()(level);
        QCOMPARE(found.size(), 2U);
        QVERIFY(found[0].text.contains("corner") && found[0].at == (Cell{0, 1}));
        QVERIFY(found[1].text.contains("cannot reach") && found[1].at == (Cell{5, 0}));
    }

    void adviceNoticesAFloodedHouseAndALonelyStand()
    {
        const auto says = [](const lemonade::Town& town, const QString& words) {
            return std::ranges::any_of(townAdvice({town}),
                                       [&](const Problem& found) { return found.text.contains(words); });
        };
        const QString street = QString("p").repeated(30);
        const QString lawn = QString("g").repeated(32);
        lemonade::Town busy =
            townFrom({lawn, "gH" + street.left(14) + 'S' + street.left(13) + "Hg", 'g' + street + 'g', lawn});
        QVERIFY(!says(busy, "Nobody passes") && !says(busy, "water"));
        busy.ground[{1, 1}] = lemonade::Ground::Water;
        QVERIFY(says(busy, "water"));
        QVERIFY(says(townFrom({lawn, "gHpH" + lawn.left(26) + "Sg", "gppp" + lawn.left(28), lawn}),
                     "Nobody passes"));
    }

    void formsWriteWhatAFileKeeps()
    {
        Bench<TownDocument> town({townFrom({"SpP"})});
        town.set("First day", 5);
        const auto read =
            std::get<lemonade::Town>(must(parseLevel(levelToJson(town.document.level()))).level.content);
        QCOMPARE(read.scenario.weekday, 6);

        Bench<BoardDocument> board(boardLevel({"@.D"}));
        for (const int special : {1, 2, 0}) {
            board.set("Special rule", special);
            QCOMPARE(board.document.setup().rules.teleportsAvoidDaleks, special == 1);
            QVERIFY(must(parseLevel(levelToJson(board.document.level()))).level == board.document.level());
        }
    }
};

QTEST_GUILESS_MAIN(FormsTest)
#include "forms_test.moc"
