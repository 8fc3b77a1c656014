#include "app/model/level_source.h"

#include "app/model/storage/kept_games.h"
#include "app/model/storage/received.h"
#include "core/base/files.h"
#include "core/base/text.h"

#include <QFileInfo>

namespace gridcade::app {

std::optional<GameId> gameNamed(const QString& name)
{
    for (std::size_t game = 0; game < gameNames.size(); ++game) {
        if (name.toLower() == toQString(gameNames[game]))
            return static_cast<GameId>(game);
    }
    return std::nullopt;
}

LevelSource LevelSource::daily(GameId game, QDate day)
{
    return {Kind::Daily, "daily:" + toQString(nameOf(game)) + ':' + day.toString(Qt::ISODate)};
}

std::optional<std::pair<GameId, QDate>> LevelSource::gameAndDay() const
{
    const QStringList parts = path.split(':');
    const std::optional<GameId> game = gameNamed(parts.value(1));
    const QDate day = QDate::fromString(parts.value(2), Qt::ISODate);
    if (parts.size() != 3 || parts.front() != "daily" || !game || !day.isValid())
        return std::nullopt;
    return std::pair(*game, day);
}

LevelSource LevelSource::fromText(const QString& text)
{
    if (LevelSource ofDay{Kind::Daily, text}; ofDay.gameAndDay())
        return ofDay;
    if (isReceived(text))
        return {Kind::Received, text};
    if (text.startsWith(':'))
        return shipped(text);
    if (isKeptGame(text))
        return {Kind::KeptGame, text};

    const QFileInfo level(text);
    const QFileInfo pack(level.path());
    // A level still belongs to a pack that has been moved away, so that an error names the pack.
    const bool isPack = pack.isFile() || (!pack.exists() && !pack.suffix().isEmpty());
    if (const int number = level.fileName().toInt(); number > 0 && isPack)
        return packEntry(level.path(), number);
    return {Kind::File, text};
}

QString LevelSource::toText() const
{
    return kind == Kind::PackEntry ? path + '/' + QString::number(number) : path;
}

QString LevelSource::usersFile() const
{
    return kind == Kind::File && !isPipeOrDevice(path) ? path : QString();
}

LevelSource LevelSource::canonical() const
{
    const QString resolved = QFileInfo(path).canonicalFilePath();
    if ((kind != Kind::File && kind != Kind::PackEntry) || resolved.isEmpty())
        return *this;
    return {kind, resolved, number};
}

} // namespace gridcade::app
