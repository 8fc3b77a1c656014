#include "tests/support/support.h"

#include "core/base/files.h"

#include <QJsonDocument>
#include <QProcess>

namespace gridcade::test {

FreshHome::FreshHome()
{
    qputenv("XDG_CONFIG_HOME", filePath("config").toUtf8());
    qputenv("XDG_DATA_HOME", filePath("data").toUtf8());
}

QString sourcePath(const QString& relative)
{
    return qEnvironmentVariable("GRIDCADE_SOURCE", ".") + '/' + relative;
}

QString programPath(const QString& name)
{
    return qEnvironmentVariable("GRIDCADE_BIN", "build/bin") + '/' + name;
}

QJsonDocument readJson(const QString& relative)
{
    return QJsonDocument::fromJson(must(readFile(sourcePath(relative))));
}

Level levelFrom(const QJsonObject& json)
{
    QJsonObject whole = json;
    whole["format"] = "gridcade";
    whole["version"] = 1;
    return must(parseLevel(QJsonDocument(whole).toJson())).level;
}

life::Snapshot patternFrom(const QByteArray& rle)
{
    return std::get<life::Snapshot>(must(parseLevel(rle)).level.content);
}

daleks::Board boardFrom(const Rows& rows)
{
    return std::get<daleks::Setup>(
               levelFrom({{"game", "daleks"}, {"board", QJsonArray::fromStringList(rows)}}).content)
        .board;
}

Rows rowsOf(const daleks::Board& board)
{
    Rows rows(board.height());
    board.forEach([&](Cell cell, daleks::Square square) {
        rows[cell.y] += daleks::squareLetters[static_cast<int>(square)];
    });
    return rows;
}

lemonade::Town townFrom(const Rows& rows)
{
    using lemonade::ObjectType;
    const std::map<char, ObjectType> objects{{'S', ObjectType::Stand},
                                             {'P', ObjectType::Pitch},
                                             {'H', ObjectType::House},
                                             {'T', ObjectType::Tree}};
    lemonade::Town town{.layout = Layout::Diamond,
                        .ground = {static_cast<int>(rows[0].size()), static_cast<int>(rows.size())}};
    town.ground.forEach([&](Cell cell, lemonade::Ground) {
        char letter = rows[cell.y][cell.x].toLatin1();
        if (objects.contains(letter))
            town.objects[cell] = {objects.at(std::exchange(letter, 'p'))};
        town.ground[cell] = static_cast<lemonade::Ground>(lemonade::groundLetters.find(letter));
    });
    return town;
}

QStringList campaignLevels(const QString& game)
{
    QStringList paths;
    for (const auto chapter : readJson("resources/campaigns/" + game + ".json")["chapters"].toArray()) {
        for (const auto level : chapter.toObject()["levels"].toArray())
            paths << sourcePath("resources/levels/" + game + '/' + level.toObject()["file"].toString());
    }
    return paths;
}

qint64 populationOf(const life::Snapshot& snapshot)
{
    return static_cast<qint64>(snapshot.cells.population());
}

QJsonObject Run::json() const
{
    return QJsonDocument::fromJson(out).object();
}

Run runProgram(const QString& program, const QStringList& arguments)
{
    QProcess process;
    process.start(program, arguments);
    if (!process.waitForFinished(300'000) || process.exitStatus() != QProcess::NormalExit)
        throw std::runtime_error((program + ": " + process.errorString()).toStdString());
    return {process.exitCode(), process.readAllStandardOutput(),
            QString::fromUtf8(process.readAllStandardError())};
}

} // namespace gridcade::test
