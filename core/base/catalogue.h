#pragma once

#include "core/base/json_reader.h"

#include <functional>

namespace gridcade {

/// Visits each row of resources/catalogues/NAME.json. The catalogues are compiled into the program, so a
/// fault in one, such as a key that `visit` never asks for, ends the program with a message that says where.
void forEachCatalogueRow(const QString& name, const std::function<void(const JsonValue&)>& visit);

/// Returns text of a row that players will read, translated if there is a translation.
QString shownText(const JsonValue& value);

/// The rows of one catalogue, in the order of its file. A Row has a `std::string id`.
template <typename Row>
class Catalogue {
public:
    Catalogue(const QString& name, Row (*readRow)(const JsonValue&))
    {
        forEachCatalogueRow(name, [&](const JsonValue& row) { m_rows.push_back(readRow(row)); });
        for (const Row& row : m_rows)
            m_ids.push_back(row.id);
    }
    ~Catalogue() = default;
    // The ids point into the rows, so a copy's would dangle.
    Q_DISABLE_COPY_MOVE(Catalogue)

    std::span<const Row> rows() const { return m_rows; }
    std::span<const std::string_view> ids() const { return m_ids; }

private:
    std::vector<Row> m_rows;
    std::vector<std::string_view> m_ids;
};

} // namespace gridcade
