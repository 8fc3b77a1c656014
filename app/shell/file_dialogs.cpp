#include "app/shell/file_dialogs.h"

#include "app/shell/sharing/packs.h"
#include "app/storage/autosaves.h"
#include "core/base/files.h"

#include <QCryptographicHash>
#include <QFileDialog>
#include <QMessageBox>
#include <QPushButton>
#include <QRegularExpression>

namespace gridcade::app {
namespace {

bool isUsersFile(const QString& path)
{
    return !path.isEmpty() && !path.startsWith(':') && !isAutosave(path) && packOfLevel(path).isEmpty();
}

QString folderFor(const QString& path, const Preferences& preferences, bool isForSaving = true)
{
    const QString near = isUsersFile(path) ? path : preferences.recentFiles().value(0);
    // The last file opened may be one that was installed.
    if (isForSaving && !QFileInfo(QFileInfo(near).path()).isWritable())
        return QDir::homePath();
    return !near.isEmpty() && QFileInfo(near).dir().exists() ? QFileInfo(near).absolutePath()
                                                             : QDir::homePath();
}

QString suggestedName(const QString& near, const QString& title)
{
    if (isUsersFile(near))
        return QFileInfo(near).baseName();
    static const QRegularExpression unfit(R"([^\p{L}\p{N}]+)");
    const QString name = title.left(60).toLower().split(unfit, Qt::SkipEmptyParts).join('-');
    return name.isEmpty() ? "level" : name;
}

QString askWhereToSaveLevel(LevelTab& tab, const Preferences& preferences)
{
    const GameId game = tab.document().level().game();
    QStringList filters{LevelTab::tr("Gridcade level (*.json)")};
    if (game == GameId::Life)
        filters << LevelTab::tr("RLE pattern (*.rle)") << LevelTab::tr("Macrocell pattern (*.mc)");
    QFileDialog dialog(&tab, LevelTab::tr("Save the level"), folderFor(tab.path(), preferences));
    dialog.setAcceptMode(QFileDialog::AcceptSave);
    dialog.setNameFilters(filters);
    dialog.setDefaultSuffix(usualSuffix(game));
    dialog.selectFile(suggestedName(tab.path(), tab.title()) + usualSuffix(game));
    QObject::connect(&dialog, &QFileDialog::filterSelected, &dialog, [&](const QString& filter) {
        dialog.setDefaultSuffix(filter == filters.first()  ? usualSuffix(game)
                                : filter == filters.last() ? "mc"
                                                           : "rle");
    });
    return dialog.exec() == QDialog::Accepted ? dialog.selectedFiles().value(0) : QString();
}

bool hasChangedOnDisk(const LevelTab& tab, const QString& path)
{
    const QFileInfo file(path);
    const QString seen = tab.seenStamp(file.canonicalFilePath());
    return file.isFile() && !seen.isEmpty() && readFile(path).map(stampOf).value_or(QString()) != seen;
}

QMessageBox::ButtonRole askAboutChangedFile(LevelTab& tab, const QString& path)
{
    QMessageBox box(QMessageBox::NoIcon, LevelTab::tr("The file has changed"), {}, QMessageBox::Cancel, &tab);
    box.setTextFormat(Qt::PlainText);
    box.setText(LevelTab::tr("“%1” has been changed on disk since you opened or saved it.\nOverwriting it "
                             "loses those changes.")
                    .arg(QFileInfo(path).fileName()));
    box.setDefaultButton(box.addButton(LevelTab::tr("Save under &another name…"), QMessageBox::AcceptRole));
    box.addButton(LevelTab::tr("&Overwrite"), QMessageBox::DestructiveRole);
    box.exec();
    return box.buttonRole(box.clickedButton());
}

/// The tab's own file if that may be written unasked, and otherwise what `ask` gives.
QString choosePath(LevelTab& tab, const QString& own, bool alwaysAsk, const std::function<QString()>& ask)
{
    const bool isOwnFit = !alwaysAsk && isUsersFile(own) && own.endsWith(".json", Qt::CaseInsensitive);
    QString path = isOwnFit ? own : ask();
    while (hasChangedOnDisk(tab, path)) {
        const QMessageBox::ButtonRole answer = askAboutChangedFile(tab, path);
        if (answer == QMessageBox::DestructiveRole)
            break;
        path = answer == QMessageBox::AcceptRole ? ask() : QString();
    }
    return path;
}

} // namespace

QStringList askForLevelsToOpen(QWidget* parent, const Preferences& preferences)
{
    return QFileDialog::getOpenFileNames(
        parent, LevelTab::tr("Open a level"), folderFor({}, preferences, false),
        LevelTab::tr("Levels, packs and patterns (*.json *.txt *.png *.tmj *.rle *.mc *.cells *.lif *.life "
                     "*.mcl *.gz);;All files (*)"));
}

QString askWhereToSave(QWidget* parent, const FileKind& kind, const QString& near, const QString& title,
                       const Preferences& preferences)
{
    QFileDialog dialog(parent, kind.caption, folderFor(near, preferences), kind.filter);
    dialog.setAcceptMode(QFileDialog::AcceptSave);
    dialog.setDefaultSuffix(kind.suffix);
    const bool isSameKind = isUsersFile(near) && QFileInfo(near).suffix() == QFileInfo(kind.suffix).suffix();
    dialog.selectFile(isSameKind ? near : suggestedName(near, title) + kind.suffix);
    return dialog.exec() == QDialog::Accepted ? dialog.selectedFiles().value(0) : QString();
}

QString choosePathToSave(LevelTab& tab, const Preferences& preferences, bool alwaysAsk)
{
    return choosePath(tab, tab.path(), alwaysAsk, [&] { return askWhereToSaveLevel(tab, preferences); });
}

QString choosePathForGame(LevelTab& tab, const Preferences& preferences, bool alwaysAsk)
{
    return choosePath(tab, tab.gamePath(), alwaysAsk, [&] {
        return askWhereToSave(
            &tab, {LevelTab::tr("Save the game"), LevelTab::tr("Saved game (*.json)"), ".game.json"},
            tab.gamePath(), suggestedName(tab.path(), tab.title()), preferences);
    });
}

QString stampOf(const QByteArray& bytes)
{
    return QCryptographicHash::hash(bytes, QCryptographicHash::Md5).toHex();
}

UnsavedChoice askAboutUnsavedChanges(LevelTab& tab)
{
    QMessageBox box(QMessageBox::NoIcon, LevelTab::tr("Unsaved changes"), {},
                    QMessageBox::Save | QMessageBox::Discard | QMessageBox::Cancel, &tab);
    box.setTextFormat(Qt::PlainText);
    box.setText(LevelTab::tr("Save the changes to “%1” before closing it?").arg(tab.title()));
    box.setDefaultButton(QMessageBox::Save);
    switch (box.exec()) {
    case QMessageBox::Save: return UnsavedChoice::Save;
    case QMessageBox::Discard: return UnsavedChoice::Discard;
    default: return UnsavedChoice::Cancel;
    }
}

RecoveryChoice askAboutRecovery(QWidget* parent, const QStringList& titles)
{
    constexpr int mostListed = 8;
    QStringList listed = titles.mid(0, mostListed);
    if (titles.size() > mostListed)
        listed << LevelTab::tr("and %1 more").arg(titles.size() - mostListed);
    QMessageBox box(QMessageBox::NoIcon, LevelTab::tr("Unsaved changes"), {}, QMessageBox::NoButton, parent);
    box.setTextFormat(Qt::PlainText);
    box.setText(LevelTab::tr("Gridcade ended before these were saved, but it kept your changes:") +
                "\n\n•  " + listed.join("\n•  "));
    box.setDefaultButton(box.addButton(LevelTab::tr("&Restore"), QMessageBox::AcceptRole));
    box.addButton(LevelTab::tr("&Discard"), QMessageBox::DestructiveRole);
    box.addButton(LevelTab::tr("Ask &next time"), QMessageBox::RejectRole);
    box.exec();
    switch (box.buttonRole(box.clickedButton())) {
    case QMessageBox::AcceptRole: return RecoveryChoice::Restore;
    case QMessageBox::DestructiveRole: return RecoveryChoice::Discard;
    default: return RecoveryChoice::Later;
    }
}

} // namespace gridcade::app
