#pragma once

#include "app/model/storage/preferences.h"

class QWidget;

// The file dialogs, and the folders and names that they suggest.
namespace gridcade::app {

QStringList askForLevelsToOpen(QWidget* parent, const Preferences& preferences);

struct FileKind {
    QString caption;
    QString filter;
    QString suffix;
};

/// Suggests the folder and name of `near`, which is one of the user's files. If that is empty, it suggests a
/// name made from `title`. It returns an empty path if the user cancels.
QString askWhereToSave(QWidget* parent, const FileKind& kind, const QString& near, const QString& title,
                       const Preferences& preferences);

/// These two make the same suggestions, for a dialog that offers several types of file.
QString suggestedFolder(const QString& near, const Preferences& preferences);
QString suggestedName(const QString& near, const QString& title);

} // namespace gridcade::app
