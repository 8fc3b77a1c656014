#include "core/base/json_archive.h"

#include "core/base/text.h"

namespace gridcade {
namespace {

Cell readCell(const JsonValue& value, const Rect& within)
{
    const auto [x, y] = value.pair(INT64_MIN, INT64_MAX);
    if (within.contains(Cell{x, y}))
        return {x, y};
    value.refuse(Text::tr("the place [%1, %2] is out of bounds").arg(x).arg(y));
    return within.topLeft();
}

Json writeCell(Cell cell)
{
    return Json::list({cell.x, cell.y});
}

} // namespace

void JsonArchive::require(bool holds, const QString& cause) const
{
    if (m_source && !holds)
        m_source->refuse(cause);
}

void JsonArchive::flag(std::string_view key, bool& value)
{
    if (m_source)
        value = (*m_source)[key].flag(false);
    else if (value)
        m_written.add(key, true);
}

void JsonArchive::text(std::string_view key, QString& value)
{
    if (m_source)
        value = m_source->required(key).text();
    else
        m_written.add(key, value);
}

void JsonArchive::texts(std::string_view key, QStringList& values)
{
    if (!m_source) {
        m_written.add(key, Json::list({values.begin(), values.end()}));
        return;
    }
    values.clear();
    for (const JsonValue& item : m_source->required(key).items())
        values << item.text();
}

void JsonArchive::seed(std::string_view key, std::uint64_t& value)
{
    QString digits = QString::number(value);
    text(key, digits);
    const auto parsed = parseSeed(digits);
    if (!parsed && m_source)
        (*m_source)[key].refuse(
            Text::tr("%1 must hold a whole number, not %2").arg(quoted(toQString(key)), quoted(digits)));
    value = parsed.value_or(0);
}

void JsonArchive::cell(std::string_view key, Cell& value, const Rect& within)
{
    if (m_source)
        value = readCell(m_source->required(key), within);
    else
        m_written.add(key, writeCell(value));
}

void JsonArchive::cells(std::string_view key, std::vector<Cell>& values, const Rect& within)
{
    if (m_source) {
        values.clear();
        for (const JsonValue& item : m_source->required(key).items())
            values.push_back(readCell(item, within));
        return;
    }
    std::vector<Json> items(values.size());
    std::ranges::transform(values, items.begin(), writeCell);
    m_written.add(key, Json::list(items));
}

void JsonArchive::numberList(std::string_view key, std::vector<std::int64_t>& values, std::size_t count,
                             std::int64_t least, std::int64_t most)
{
    if (!m_source) {
        m_written.add(key, Json::list({values.begin(), values.end()}));
        return;
    }
    const auto items = m_source->required(key).items();
    if (items.size() != count)
        (*m_source)[key].refuse(Text::tr("%1 must hold %2 numbers").arg(quoted(toQString(key))).arg(count));
    else
        std::ranges::transform(items, values.begin(),
                               [&](const JsonValue& item) { return item.integer(least, most, least); });
}

void JsonArchive::object(std::string_view key, const std::function<void(JsonArchive&)>& members)
{
    JsonArchive inner =
        m_source ? JsonArchive(m_source->required(key), m_version) : JsonArchive(JsonObject(), m_version);
    members(inner);
    if (m_source)
        inner.m_source->warnOfMisspellings();
    else
        m_written.add(key, inner.written());
}

void JsonArchive::objects(std::string_view key, std::size_t count, std::size_t most,
                          const std::function<void(std::size_t)>& resize,
                          const std::function<void(JsonArchive&, std::size_t)>& members)
{
    if (!m_source) {
        std::vector<Json> rows;
        for (std::size_t index = 0; index < count; ++index) {
            JsonArchive item(JsonObject(), m_version);
            members(item, index);
            rows.push_back(item.written());
        }
        m_written.add(key, Json::rows(rows));
        return;
    }
    const auto items = m_source->required(key).items();
    if (items.size() > most) {
        (*m_source)[key].refuse(
            Text::tr("%1 may hold at most %2 items").arg(quoted(toQString(key))).arg(most));
        return;
    }
    resize(items.size());
    for (std::size_t index = 0; index < items.size() && !hasFailed(); ++index) {
        JsonArchive item(items[index], m_version);
        members(item, index);
        items[index].warnOfMisspellings();
    }
}

} // namespace gridcade
