#pragma once

#include "core/level/level_file.h"

#include <QJsonArray>
#include <QJsonObject>
#include <QTemporaryDir>
#include <QTest>
#include <stdexcept>

namespace gridcade::test {

using Rows = QStringList;

/// Points the XDG folders at an empty one. Make it before anything that reads the settings or the records.
class FreshHome : public QTemporaryDir {
public:
    FreshHome();
};

QString sourcePath(const QString& relative);
QString programPath(const QString& name);
QJsonDocument readJson(const QString& relative);

/// The value, or an exception with the message, which Qt Test reports as a failure.
template <typename T>
T must(Result<T> result)
{
    if (!result)
        throw std::runtime_error(result.error().message().toStdString());
    if constexpr (!std::is_void_v<T>)
        return std::move(*result);
}

template <typename T>
T must(std::optional<T> value)
{
    if (!value)
        throw std::runtime_error("a value is missing");
    return std::move(*value);
}

/// Empty on success.
template <typename T>
QString messageOf(const Result<T>& result)
{
    return result ? QString() : result.error().message();
}

Level levelFrom(const QJsonObject& json);
life::Snapshot patternFrom(const QByteArray& rle);
daleks::Board boardFrom(const Rows& rows);
Rows rowsOf(const daleks::Board& board);
/// A diamond town. Beside the ground letters, S is the stand, P a pitch, H a house and T a tree, all on
/// pavement.
lemonade::Town townFrom(const Rows& rows);
/// The paths of a campaign's levels, in order.
QStringList campaignLevels(const QString& game);
qint64 populationOf(const life::Snapshot& snapshot);

struct Run {
    int exitCode;
    QByteArray out;
    QString errors;

    QJsonObject json() const;
};
Run runProgram(const QString& program, const QStringList& arguments);

} // namespace gridcade::test

#define VERIFY_CONTAINS(text, part)                                                                          \
    do {                                                                                                     \
        const QString& wholeText = QString(text);                                                            \
        QVERIFY2(wholeText.contains(part), qPrintable(wholeText));                                           \
    } while (false)
