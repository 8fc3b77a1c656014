#include "core/base/error.h"

#include <QStringList>

namespace gridcade {

QString Error::message() const
{
    QStringList parts;
    if (!file.isEmpty())
        parts << file;
    if (line > 0 && column > 0)
        parts << Text::tr("line %1, column %2").arg(line).arg(column);
    else if (line > 0)
        parts << Text::tr("line %1").arg(line);
    parts << cause;
    return parts.join(": ").replace('\n', ' ');
}

tl::unexpected<Error> fail(const QString& cause, qint64 line, qint64 column)
{
    return tl::unexpected(Error{.cause = cause, .line = line, .column = column});
}

tl::unexpected<Error> fail(Error error, const QString& file)
{
    if (file.isEmpty() || file == error.file)
        return tl::unexpected(std::move(error));
    if (!error.file.isEmpty()) {
        error.cause = error.message();
        error.line = 0;
        error.column = 0;
    }
    error.file = file;
    return tl::unexpected(std::move(error));
}

QString quoted(const QString& text)
{
    constexpr int longest = 48;
    QString shown = text.size() > longest ? text.left(longest) + "…" : text;
    for (QChar& character : shown) {
        if (character.category() == QChar::Other_Control)
            character = QChar::ReplacementCharacter;
    }
    return '"' + shown + '"';
}

} // namespace gridcade
