#pragma once

#include "core/base/random.h"

#include <QStringList>
#include <map>
#include <string>

namespace gridcade::lemonade {

/// Makes up names from the rows of resources/catalogues/names.json. They are part of the level, so they are
/// not translated.
class NameGiver {
public:
    explicit NameGiver(std::uint64_t seed);

    const QString& town() const { return m_town; }
    /// Returns a name from the row with this id. No name comes twice until the row's words are used up.
    QString next(const std::string& id);

private:
    QString draw(const std::string& id);

    Random m_random;
    std::map<std::string, QStringList> m_unused;
    QString m_town;
};

} // namespace gridcade::lemonade
