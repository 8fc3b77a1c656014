#include "core/life/formats/comment_lines.h"

#include "core/base/text.h"

#include <QRegularExpression>

namespace gridcade::life {

void readComment(std::string_view line, Credits& credits, QStringList& comments)
{
    const bool hasLetter = line.size() == 2 || (line.size() > 2 && isBlank(line[2]));
    std::size_t mark = 1;
    if (hasLetter)
        mark = 3;
    else if (line.starts_with("# "))
        mark = 2;
    const QString words = toQString(line.substr(std::min(mark, line.size())));
    if (line.starts_with("#N ") && credits.title.isEmpty())
        credits.title = words.trimmed();
    else if (line.starts_with("#O ") && credits.author.isEmpty())
        credits.author = words.trimmed();
    else
        comments << words;
}

QByteArray writeComments(const Credits& credits)
{
    QString text;
    if (!credits.title.isEmpty())
        text += "#N " + credits.title.simplified() + '\n';
    if (!credits.author.isEmpty())
        text += "#O " + credits.author.simplified() + '\n';
    if (!credits.description.isEmpty()) {
        for (const QString& line : credits.description.split(QRegularExpression("\r\n?|\n")))
            text += ("#C " + line).trimmed() + '\n';
    }
    return text.remove(QChar::Null).toUtf8();
}

} // namespace gridcade::life
