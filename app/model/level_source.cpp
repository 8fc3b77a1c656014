#include "app/model/level_source.h"

#include "app/model/storage/kept_games.h"
#include "core/base/files.h"

#include <QFileInfo>

namespace gridcade::app {

LevelSource LevelSource::fromText(const QString& text)
{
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
