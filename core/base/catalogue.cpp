#include "core/base/catalogue.h"

#include "core/base/files.h"

namespace gridcade {
namespace {

Result<void> readCatalogue(const QString& name, const std::function<void(const JsonValue&)>& visit)
{
    const QString path = QString(":/catalogues/%1.json").arg(name);
    const auto bytes = readFile(path);
    if (!bytes)
        return fail(bytes.error(), path);
    JsonReader reader(bytes->toStdString());
    const std::string listKey = name.toStdString();
    for (const JsonValue& row : reader.root().required(listKey).items()) {
        visit(row);
        if (!row.extras().empty())
            row.refuse(Text::tr("this row has a key that means nothing"));
    }
    if (const auto& error = reader.error())
        return fail(*error, path);
    return {};
}

} // namespace

void forEachCatalogueRow(const QString& name, const std::function<void(const JsonValue&)>& visit)
{
    const Result<void> read = readCatalogue(name, visit);
    if (!read)
        qFatal("%s", qUtf8Printable(read.error().message()));
}

QString shownText(const JsonValue& value)
{
    return QCoreApplication::translate("Catalogues", qUtf8Printable(value.text()));
}

} // namespace gridcade
