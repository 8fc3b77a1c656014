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
    qint64 line = 0; ///< Counts from 1, and is 0 if the cause has no position.
    qint64 column = 0;
    QString file;
    /// The file is in a format version that only a later Gridcade reads, so it is not damaged.
    bool isFromNewerVersion = false;

    /// Returns one line with the file, the position and the cause.
    QString message() const;
};

template <typename T>
using Result = tl::expected<T, Error>;

tl::unexpected<Error> fail(const QString& cause, qint64 line = 0, qint64 column = 0);
/// If the error is in another file, such as a rule that this one names, that place becomes part of the cause.
tl::unexpected<Error> fail(Error error, const QString& file = {});

/// Puts a user's text in quotes for use inside a message, shortened and on one line.
QString quoted(const QString& text);

} // namespace gridcade
