// Every kind of JSON file, in each of the ways in which people and their editors save it.
#include "core/base/files.h"
#include "core/level/import.h"
#include "core/life/analysis/search_results.h"
#include "tests/support/support.h"

#include <QJsonDocument>
#include <QRegularExpression>
#include <QStringEncoder>
#include <QTemporaryDir>

using namespace gridcade;
using namespace gridcade::test;

namespace {

Result<Imported> imported(const QByteArray& bytes)
{
    tiled::TileMapping mapping;
    return importBytes(bytes, mapping);
}

QString savedAgain(const QByteArray& bytes)
{
    const Imported file = must(imported(bytes));
    return file.loaded.warnings.join('\n') +
           (file.pack ? packToJson(*file.pack) : levelToJson(file.loaded.level, file.loaded.savedGame));
}

QByteArray readingSample(const QString& name)
{
    return must(readFile(sourcePath("tests/data/reading/" + name)));
}

/// The keys stand in the second line.
QByteArray levelOf(const QByteArray& game, const QByteArray& keys)
{
    return R"({"format": "gridcade", "version": 1, "game": ")" + game + "\",\n" + keys + '}';
}

QString warningsOf(const QByteArray& bytes)
{
    return must(imported(bytes)).loaded.warnings.join('\n');
}

/// Returns the value with keys and text in capitals, and numbers and flags in quotes.
QJsonValue shouted(const QJsonValue& value)
{
    if (value.isArray()) {
        QJsonArray list;
        for (const auto item : value.toArray())
            list << shouted(item);
        return list;
    }
    if (!value.isObject())
        return value.isNull() ? value : value.toVariant().toString().toUpper();
    QJsonObject object;
    for (const QString& key : value.toObject().keys())
        object[key.toUpper()] = shouted(value[key]);
    return object;
}

} // namespace

class LooseJsonTest : public QObject {
    Q_OBJECT

    static QByteArray sample(const QString& name)
    {
        const bool isLevel = name.startsWith("sample") || name.startsWith("vast");
        return must(readFile(
            sourcePath((isLevel ? "tests/data/formats/version-1/" : "tests/data/saves/version-1/") + name)));
    }

    static void addSamples()
    {
        QTest::addColumn<QByteArray>("bytes");
        for (const char* name : {"sample.life.json", "vast.life.json", "sample.daleks.json",
                                 "sample.town.json", "sample.pack.json", "business.game.json",
                                 "1979.game.json", "chase.game.json", "bsd.replay.json"})
            QTest::newRow(name) << sample(name);
    }

private Q_SLOTS:
    void opensTheSame_data() { addSamples(); }

    void opensTheSame()
    {
        QFETCH(const QByteArray, bytes);
        const QString wanted = savedAgain(bytes);
        const QString windows = QString(bytes).replace("\n", "\r\n");
        for (const auto encoding : {QStringConverter::Utf8, QStringConverter::Utf16LE,
                                    QStringConverter::Utf16BE, QStringConverter::Latin1}) {
            for (const auto mark : {QStringConverter::Flag::Default, QStringConverter::Flag::WriteBom})
                QCOMPARE(savedAgain(QStringEncoder(encoding, mark).encode(windows)), wanted);
        }
        QCOMPARE(savedAgain("/* mine */ " + QByteArray(bytes).replace("\n", " // \"why\"\n")), wanted);
        QCOMPARE(savedAgain("```json\n" + bytes + "```\n"), wanted);

        // Qt puts the keys in the alphabet's order.
        const QJsonDocument document = QJsonDocument::fromJson(bytes);
        QCOMPARE(savedAgain(document.toJson()), wanted);
        // Titles and unknown keys stay as they were written.
        QCOMPARE(
            savedAgain(QJsonDocument(shouted(document.object()).toObject()).toJson()).toLower().remove('"'),
            wanted.toLower().remove('"'));
    }

    void aDuplicateOfAnyKeyIsRefusedAtItsLine_data() { addSamples(); }

    void aDuplicateOfAnyKeyIsRefusedAtItsLine()
    {
        QFETCH(const QByteArray, bytes);
        const QString text = bytes;
        QSet<QString> tried;
        for (const auto& key : QRegularExpression(R"(("\w+"): )").globalMatch(text)) {
            if (tried.contains(key.captured()))
                continue;
            tried << key.captured();
            const auto opened =
                imported(QString(text).insert(key.capturedStart(), key.captured() + "0, ").toUtf8());
            VERIFY_CONTAINS(messageOf(opened), key.captured(1) + " appears twice");
            QCOMPARE(opened.error().line, text.left(key.capturedStart()).count('\n') + 1);
        }
        QVERIFY(tried.size() > 4);
    }

    void aNameThatIsANumberNeedsNoQuotes()
    {
        const QByteArray bytes = sample("1979.game.json");
        QVERIFY(bytes.contains(R"("mode": "1979")"));
        QCOMPARE(savedAgain(QByteArray(bytes).replace(R"("mode": "1979")", R"("mode": 1979)")),
                 savedAgain(bytes));
    }

    void aGameMayHaveTheNameThatTheWindowShows()
    {
        const QByteArray bytes = readingSample("game-scrapyard.json");
        QCOMPARE(savedAgain(bytes), savedAgain(QByteArray(bytes).replace("scrapyard", "daleks")));
        QCOMPARE(must(imported(levelOf("Lemonade Stand", R"("ground": ["g"])"))).loaded.level.game(),
                 GameId::Lemonade);
    }

    void aKeyInTheWrongPlaceGetsAWarning()
    {
        const QByteArray board = R"("board": ["@.D"], )";
        const QByteArray ground = R"("ground": ["gg"], )";
        const QByteArray pack = R"({"format": "gridcade-pack", "version": 1, "rules": {}, "levels": [)" +
                                levelOf("daleks", board + R"("blasts": 0)") + "]}";
        const QByteArray replay = sample("bsd.replay.json");
        const std::vector<std::tuple<QByteArray, QString, QString>> cases{
            {readingSample("misplaced-rules.daleks.json"), "blasts", R"(in "rules")"},
            {levelOf("daleks", board + R"("rules": {"blasts": 1}, "Blasts": 0)"), "Blasts", R"(in "rules")"},
            {levelOf("daleks", board + R"("rules": {"title": "A"})"), "title", "at the top level"},
            {levelOf("daleks", board + R"("settings": {"pushPiles": true})"), "pushPiles", R"(in "rules")"},
            {levelOf("lemonade", ground + R"("startCash": 500)"), "startCash", R"(in "scenario")"},
            {levelOf("lemonade", ground + R"("scenario": {"layout": "diamond"})"), "layout",
             "at the top level"},
            {levelOf("lemonade", ground + R"("rent": 5, "objects": [{"type": "pitch", "at": [0, 0]}])"),
             "rent", R"(in "objects")"},
            {levelOf("lemonade", ground + R"("objects": [{"type": "stand", "at": [0, 0], "goal": 9}])"),
             "goal", R"(in "scenario")"},
            {levelOf("life", R"("rle": "3o!", "pattern": {"rule": "B2/S"})"), "rule", "at the top level"},
            {pack, "rules", R"(in "levels")"},
            {pack, "blasts", R"(in "rules")"},
            {QByteArray(replay).replace(R"("ruleSet": {)", R"("fair": true, "ruleSet": {)"), "fair",
             R"(in "ruleSet")"},
            {QByteArray(replay).replace(R"("ruleSet": {)", R"("ruleSet": {"usedUndo": true, )"), "usedUndo",
             R"(in "savedGame")"}};
        for (const auto& [bytes, key, home] : cases) {
            const auto line = bytes.left(bytes.indexOf('"' + key.toUtf8() + '"')).count('\n') + 1;
            VERIFY_CONTAINS(warningsOf(bytes),
                            QString(R"(line %1: the key "%2" has no effect here; it belongs %3)")
                                .arg(line)
                                .arg(key, home));
        }
    }

    void keysOfOtherProgramsGetNoWarning()
    {
        QCOMPARE(warningsOf(levelOf("daleks", R"("board": ["@.D"], "par": 3, "tool": {"version": 7})")), "");
        QCOMPARE(warningsOf(levelOf("lemonade", R"("ground": ["g"], "name": "A",
                                                   "objects": [{"type": "tree", "at": [0, 0]}])")),
                 "");
    }

    void aNeededKeyInTheWrongPlaceIsPointedOut()
    {
        VERIFY_CONTAINS(messageOf(imported(levelOf("daleks", R"("rules": {"board": ["@.D"]})"))),
                        "is the one in line 2 in the wrong place? It belongs at the top level");
        VERIFY_CONTAINS(messageOf(imported(levelOf("daleks", R"("board": ["@.D"], "moves": "5",
                            "savedGame": {"version": 1, "mode": "replay", "seed": "0"})"))),
                        R"(is the one in line 2 in the wrong place? It belongs in "savedGame")");
    }

    void aPatternInALevelGetsItsWarnings()
    {
        VERIFY_CONTAINS(warningsOf(levelOf("life", R"("rle": ["b0$2b0!"])")), "line 2: a count starts with");
        VERIFY_CONTAINS(warningsOf(levelOf("life", R"("rle": ["3o!", "2bo$bo!"])")), "line 2: the ! ends");
        VERIFY_CONTAINS(warningsOf(levelOf("life", R"("macrocell": ["[M2]", "#R B2/S", "*$"])")),
                        "line 2: the rule B2/S has no effect here");
    }

    void badSyntaxIsExplained_data()
    {
        QTest::addColumn<int>("column");
        QTest::addColumn<QString>("cause");
        const auto add = [](const char* text, int column, const char* cause) {
            QTest::newRow(text) << column << cause;
        };
        add("{\"a\": [1, 2, ]}", 12, "take out the comma before the ]");
        add("{\"a\": 1, // why\n}", 8, "take out the comma before the }");
        add("{\"a\": 1,, \"b\": 2}", 9, "this comma has no item before it");
        add("{\"a\": 1 \"b\": 2}", 9, "a comma is missing");
        add("{\"a\": [\"x\"\"y\"]}", 11, "a comma is missing");
        add("{\"a\": 1; \"b\": 2}", 8, "not by a semicolon");
        add("{\"a\" 1}", 6, "a colon is missing after the key \"a\"");
        add("{\"a\" = 1}", 6, "not by =");
        add("{\"a\": , \"b\": 2}", 7, "a value is missing");
        add("{'a': 1}", 2, "not in single quotes");
        add("{\"a\": “x”}", 7, "curly quote");
        add("{\"a”: \"x\"}", 4, "curly quote");
        add("{\"a\": \"x”,\n\"b\": 1}", 9, "curly quote");
        add("{a: 1}", 2, "the key \"a\" must stand in double quotes");
        add("{\"a\": life}", 7, "a text must stand in double quotes");
        add("{\"a\": True}", 7, "small letters");
        add("{\"a\": 007}", 7, "\"007\" is not a number");
        add("{\"a\": 2,000}", 8, "a number has no comma");
        add("{\"a\": 1e999}", 7, "too large");
        add("{\"a\": \"the \"best\" one\"}", 13, "write a quote inside it as");
        add("{\"a\": \"one\ntwo\"}", 11, "the line ends inside a text");
        add("{\"a\": \"one\ttwo\"}", 11, "a tab");
        add("{\"a\": \"C:\\levels\"}", 10, "a backslash cannot stand before \"l\"");
        add("{\"a\": \"C:\\users\"}", 10, "four hexadecimal digits");
        add("{\"a\": \"\\uD83D\"}", 8, "half of a character");
        add("{\"a\": [1}", 9, "must be closed with ]");
        add("{\"a\": [1, \"b\": 2}", 14, "a key cannot stand in the list");
        add("{\"a\": 1}}", 9, "comes after the end");
        add("{\"a\": 1", 7, "cut short");
        add("{\"a\": \"on", 7, "cut short");
        add("{\"a\": 1 # why\n}", 9, "a comment starts with //");
        add("{\"a\": 1 /* why }", 9, "never closed");
        add("{\u00A0\"a\": 1}", 2, "invisible character here (U+00A0)");
    }

    void badSyntaxIsExplained()
    {
        QFETCH(const int, column);
        QFETCH(const QString, cause);
        const QString message = messageOf(imported(QByteArray("\n") + QTest::currentDataTag()));
        VERIFY_CONTAINS(message, QString("line 2, column %1: not valid JSON").arg(column));
        VERIFY_CONTAINS(message, cause);
    }

    void theSamplesWithBadSyntaxAreExplained()
    {
        VERIFY_CONTAINS(messageOf(imported(readingSample("trailing-comma.json"))), "take out the comma");
        VERIFY_CONTAINS(messageOf(imported(readingSample("curly-quotes.json"))), "replace the curly quotes");
    }

    void everyFaultThatTheParserFindsHasItsOwnExplanation()
    {
        const QByteArray whole = R"({"a": [1, -2.5e3, true, null], /* c */ "b\n\u00e9": {"c": "d"}} )";
        for (qsizetype at = 1; at < whole.size(); ++at) {
            QByteArrayList texts{whole.left(at), QByteArray(whole).remove(at, 1)};
            for (const char mark : QByteArray("\"\\/,:[]{}0-.e\n"))
                texts << QByteArray(whole).insert(at, mark);
            for (const QByteArray& text : texts)
                QVERIFY2(!messageOf(imported(text)).contains("damaged"), text);
        }
    }

    void aFaultInsideATiledMapReachesTheUser()
    {
        const QTemporaryDir folder;
        must(writeFile(folder.filePath("tiles.tsj"), "{\n\"name\": \"a\",}"));
        must(writeFile(folder.filePath("map.tmj"), R"({"orientation": "isometric", "width": 1, "height": 1,
            "tilewidth": 64, "tileheight": 32, "tilesets": [{"firstgid": 1, "source": "tiles.tsj"}],
            "layers": [{"type": "tilelayer", "width": 1, "height": 1, "data": [1]}]})"));
        VERIFY_CONTAINS(must(importFile(folder.filePath("map.tmj"))).loaded.warnings.join(' '),
                        "line 2, column 12: not valid JSON: no comma may follow");

        const QByteArray map = sample("sample.tmj");
        const QByteArray version = R"(\"version\": 1)";
        QVERIFY(map.contains(version));
        VERIFY_CONTAINS(warningsOf(QByteArray(map).replace(version, version + R"(, \"goal\": 5)")),
                        R"(it belongs in "scenario")");
        const auto newer = imported(QByteArray(map).replace(version, version + '0'));
        QVERIFY(!newer && newer.error().isFromNewerVersion);
    }

    void searchResultsFromANewerVersionAreToldApart()
    {
        const QByteArray lines = sample("sample.search.jsonl");
        const auto newer = life::readSearchResults(
            QByteArray(lines).replace(R"("version": 1)", R"("version": 3)").toStdString());
        QVERIFY(!newer && newer.error().isFromNewerVersion);
    }

    void aMisspeltKeyDeepInASavedGameGetsAWarning()
    {
        const QByteArray bytes =
            sample("bsd.replay.json").replace(R"("ruleSet": {)", R"("ruleSet": {"pushPile": true, )");
        VERIFY_CONTAINS(must(imported(bytes)).loaded.warnings.join(' '), R"(did you mean "pushPiles"?)");
    }
};

QTEST_GUILESS_MAIN(LooseJsonTest)
#include "loose_json_test.moc"
