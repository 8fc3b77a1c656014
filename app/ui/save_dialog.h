#pragma once

#include <QList>
#include <QString>

class QWidget;

namespace gridcade::app {

struct FileType {
    /// The filter is as a file dialog takes it, such as "Picture (*.png)". A name with one of its endings is
    /// left as typed.
    QString filter;
    /// Any other name gets this suffix when this type is chosen.
    QString suffix;
};

/// Returns a path that is free, or that the user has agreed to replace; empty if they cancel. The first type
/// is the usual one.
QString askForNameToSave(QWidget* parent, const QString& caption, const QList<FileType>& types,
                         const QString& suggestedPath);

} // namespace gridcade::app
