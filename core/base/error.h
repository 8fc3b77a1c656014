#pragma once

#include <QCoreApplication>
#include <QString>
#include <tl/expected.hpp>

namespace gridcade {

/// The translation context of every message in core.
struct Text {
    Q_DECLARE_TR_FUNCTIONS(Core)
};

struct Error {
    QString cause;
    qint64 line = 0; ///< From 1; 0 when the cause has no place.
    qint64 column = 0;
    QString file;
    /// The file is in a format version that only a later Gridcade reads, so it is not damaged.
    bool isFromNewerVersion = false;

    /// One line with file, place and cause.
    QString message() const;
};

template <typename T>
using Result = tl::expected<T, Error>;

tl::unexpected<Error> fail(const QString& cause, qint64 line = 0, qint64 column = 0);
tl::unexpected<Error> fail(Error error, const QString& file = {});

/// Users' text in quotes, shortened and on one line, for use inside a message.
QString quoted(const QString& text);

} // namespace gridcade
