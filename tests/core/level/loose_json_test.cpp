// Every kind of JSON file, in each of the ways in which people and their editors save it.
#include "core/base/files.h"
#include "core/level/import.h"
#include "tests/support/support.h"

#include <QJsonDocument>
#include <QRegularExpression>
#include <QStringEncoder>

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

/// With keys and text in capitals, and numbers and flags in quotes.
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

    void aMisspeltKeyDeepInASavedGameGetsAWarning()
    {
        const QByteArray bytes =
            sample("bsd.replay.json").replace(R"("ruleSet": {)", R"("ruleSet": {"pushPile": true, )");
        VERIFY_CONTAINS(must(imported(bytes)).loaded.warnings.join(' '), R"(did you mean "pushPiles"?)");
    }
};

QTEST_GUILESS_MAIN(LooseJsonTest)
#include "loose_json_test.moc"
