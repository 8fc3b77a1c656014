#pragma once

#include <QStringList>
#include <map>

namespace gridcade::tiled {

/// Collects what reading a map guessed or left out, into one warning of bounded length for each reason.
class MapNotes {
public:
    enum class Reason : std::uint8_t {
        Unreadable,
        Guessed,
        Unknown,
        OffTheMap,
        Crowded,
        PastALimit,
        BadValue,
        NoPlace,
    };

    void add(Reason reason, const QString& what);
    QStringList warnings() const;

private:
    struct List {
        QStringList named;
        qint64 others = 0;
    };
    std::map<Reason, List> m_lists;
};

} // namespace gridcade::tiled
