#pragma once

#include "core/level/tiled/allowance.h"

#include <QXmlStreamReader>
#include <functional>
#include <optional>

namespace gridcade::tiled {

/// A checked view of the element that is being read. A getter that meets the wrong thing records the first
/// error and returns something harmless, and from then on no element has children.
class XmlCursor {
public:
    /// Moves to the root element.
    XmlCursor(std::string_view utf8, Allowance& allowance);

    bool is(const char* name) const;
    /// Calls `visit` at each child of this element, skips what that leaves unread, and returns the element's
    /// own text.
    QString readChildren(const std::function<void()>& visit = {});

    bool has(const char* attribute) const;
    QString text(const char* attribute) const;
    std::int64_t integer(const char* attribute, std::int64_t least, std::int64_t most, std::int64_t fallback);
    /// Reads a number from 1 up that must be there.
    int side(const char* attribute, int most);
    /// Reads a number of pixels or degrees, which may have a fraction.
    std::optional<double> number(const char* attribute);
    double numberFrom(QStringView text);

    void take(Allowance::Of what, std::int64_t amount = 1);
    void refuse(const QString& cause);
    bool hasFailed() const { return m_xml.hasError(); }
    /// Call it only once reading has failed.
    Error error() const;

private:
    void advance();

    QXmlStreamReader m_xml;
    Allowance& m_allowance;
    qint64 m_skippedLines = 0;
    int m_depth = 0;
};

} // namespace gridcade::tiled
