#include "app/ui/file_dialogs.h"

#include "app/ui/save_dialog.h"

#include <QFileDialog>
#include <QRegularExpression>

namespace gridcade::app {
namespace {

struct FileDialogs {
    Q_DECLARE_TR_FUNCTIONS(FileDialogs)
};

QString folderOrHome(const QString& path)
{
    const QFileInfo file(path);
    return !path.isEmpty() && file.dir().exists() ? file.absolutePath() : QDir::homePath();
}

} // namespace

QString suggestedFolder(const QString& near, const Preferences& preferences)
{
    const QString folder = folderOrHome(near.isEmpty() ? preferences.recentFiles().value(0) : near);
    // The last file opened may be one that was installed.
    return QFileInfo(folder).isWritable() ? folder : QDir::homePath();
}

QString suggestedName(const QString& near, const QString& title)
{
    if (!near.isEmpty())
        return QFileInfo(near).baseName();
    static const QRegularExpression unfit(R"([^\p{L}\p{N}]+)");
    const QString name = title.left(60).toLower().split(unfit, Qt::SkipEmptyParts).join('-');
    return name.isEmpty() ? "level" : name;
}

QStringList askForLevelsToOpen(QWidget* parent, const Preferences& preferences)
{
    return QFileDialog::getOpenFileNames(
        parent, FileDialogs::tr("Open a level"), folderOrHome(preferences.recentFiles().value(0)),
        FileDialogs::tr("Levels, packs and patterns (*.json *.txt *.png *.tmj *.tmx *.rle *.mc *.cells *.lif "
                        "*.life *.zip *.rule "
                        "*.l *.xli *.mcl *.gz);;All files (*)"));
}

QString askWhereToSave(QWidget* parent, const FileKind& kind, const QString& near, const QString& title,
                       const Preferences& preferences)
{
    const bool isSameKind = !near.isEmpty() && QFileInfo(near).suffix() == QFileInfo(kind.suffix).suffix();
    const QString name = isSameKind ? QFileInfo(near).fileName() : suggestedName(near, title) + kind.suffix;
    return askForNameToSave(parent, kind.caption, {{kind.filter, kind.suffix}},
                            QDir(suggestedFolder(near, preferences)).filePath(name));
}

} // namespace gridcade::app
