#pragma once

#include "core/base/random.h"

#include <QSet>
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
    /// Keeps next() from giving a name that is already in use, while it has others.
    void avoid(const QString& name) { m_taken.insert(name); }

private:
    QString draw(const std::string& id);

    Random m_random;
    std::map<std::string, QStringList> m_unused;
    QString m_town;
    QSet<QString> m_taken;
};

/// Returns whether a NameGiver could have called its town this.
bool isMadeUpTownName(const QString& name);

} // namespace gridcade::lemonade
