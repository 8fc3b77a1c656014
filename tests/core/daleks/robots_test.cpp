#include "core/daleks/robots.h"
#include "tests/support/support.h"

#include <QFile>
#include <QJsonDocument>
#include <set>

using namespace gridcade;
using namespace gridcade::daleks;
using namespace gridcade::test;

class RobotsTest : public QObject {
    Q_OBJECT
private Q_SLOTS:
    void everyRobotSquareHasItsOwnRow()
    {
        std::set<std::string> ids;
        for (std::size_t index = 0; index < squareLetters.size(); ++index) {
            const auto square = static_cast<Square>(index);
            if (!isDalek(square))
                continue;
            QCOMPARE(std::ranges::count(allRobots(), square, &RobotSpec::square), 1);
            QCOMPARE(specOf(square).square, square);
            ids.insert(specOf(square).id);
        }
        QCOMPARE(ids.size(), allRobots().size());
    }

    /// A replay holds only moves, so other figures would change how released replays end and what they score.
    void theReleasedRobotsKeepTheirFigures()
    {
        const RobotSpec& snapper = specOf(Square::Dalek);
        const RobotSpec& darter = specOf(Square::FastDalek);
        QVERIFY(snapper.id == "snapper" && snapper.speed == 1 && snapper.points == 10);
        QVERIFY(darter.id == "darter" && darter.speed == 2 && darter.points == 20);
    }

    void everyRobotIsDrawnDescribedAndInTheSchema()
    {
        const QJsonValue board =
            readJson("resources/level.schema.json")["$defs"]["daleks"]["properties"]["board"];
        for (const RobotSpec& robot : allRobots()) {
            const QChar letter = squareLetters[static_cast<std::size_t>(robot.square)];
            QVERIFY2(QFile::exists(sourcePath("resources/art/" + robot.drawing + ".svg")), robot.id.c_str());
            QVERIFY2(!robot.name.isEmpty() && robot.description.endsWith('.'), robot.id.c_str());
            VERIFY_CONTAINS(board["items"]["pattern"].toString(), letter);
            VERIFY_CONTAINS(board["description"].toString(), QString(letter) + ' ' + robot.name);
        }
    }
};

QTEST_GUILESS_MAIN(RobotsTest)
#include "robots_test.moc"
