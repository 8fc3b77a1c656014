#include "core/lemonade/town/generator/names.h"

#include "core/base/catalogue.h"

namespace gridcade::lemonade {
namespace {

struct NameRow {
    std::string id;
    QStringList names;
};

NameRow readNameRow(const JsonValue& row)
{
    NameRow read{row.required("id").text().toStdString()};
    for (const JsonValue& name : row.required("names").items())
        read.names << name.text();
    return read;
}

QStringList namesIn(const std::string& id)
{
    static const Catalogue<NameRow> catalogue("names", readNameRow);
    const auto row = std::ranges::find(catalogue.rows(), id, &NameRow::id);
    return row == catalogue.rows().end() ? QStringList{QString()} : row->names;
}

} // namespace

NameGiver::NameGiver(std::uint64_t seed) : m_random(seed)
{
    m_town = draw("town-start");
    m_town += draw("town-end");
}

QString NameGiver::draw(const std::string& id)
{
    QStringList& unused = m_unused[id];
    if (unused.isEmpty())
        unused = namesIn(id);
    return unused.takeAt(m_random.below(static_cast<int>(unused.size())));
}

QString NameGiver::next(const std::string& id)
{
    constexpr int mostTries = 20;
    QString name;
    for (int tries = 0; tries < mostTries; ++tries) {
        name = draw(id).replace("{town}", m_town);
        if (name.contains("{word}"))
            name.replace("{word}", draw("word"));
        if (!m_taken.contains(name))
            break;
    }
    return name;
}

bool isMadeUpTownName(const QString& name)
{
    return std::ranges::any_of(namesIn("town-start"), [&](const QString& start) {
        return name.startsWith(start) && namesIn("town-end").contains(name.mid(start.size()));
    });
}

} // namespace gridcade::lemonade
