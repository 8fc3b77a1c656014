#include "app/shell/file_dialogs.h"

#include "app/ui/save_dialog.h"
#include "app/model/packs.h"
#include "app/model/storage/kept_games.h"
#include "core/base/files.h"

#include <QFileDialog>
#include <QMessageBox>
#include <QPushButton>
#include <QRegularExpression>

namespace gridcade::app {
namespace {

bool isUsersFile(const QString& path)
{
    return !path.isEmpty() && !path.startsWith(':') && !isKeptGame(path) && packOfLevel(path).isEmpty() &&
           !isPipeOrDevice(path);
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

QString askWhereToSaveLevel(LevelTab& tab, const Preferences& preferences, const QString& caption,
                            const QString& name)
{
    const GameId game = tab.document().level().game();
    QList<FileType> types{{LevelTab::tr("Gridcade level (*.json)"), usualSuffix(game)}};
    if (game == GameId::Life)
        types += {{LevelTab::tr("RLE pattern (*.rle *.rle.gz)"), ".rle"},
                  {LevelTab::tr("Macrocell pattern (*.mc *.mc.gz)"), ".mc"},
                  {LevelTab::tr("Plain text pattern (*.cells *.cells.gz)"), ".cells"}};
    const QDir folder(folderFor(tab.path(), preferences));
    return askForNameToSave(&tab, caption, types, folder.filePath(name + usualSuffix(game)));
}

UnsavedChoice askWhetherToSave(LevelTab& tab, const QString& title, const QString& question)
{
    QMessageBox box(QMessageBox::NoIcon, title, {},
                    QMessageBox::Save | QMessageBox::Discard | QMessageBox::Cancel, &tab);
    box.setTextFormat(Qt::PlainText);
    box.setText(question);
    box.setDefaultButton(QMessageBox::Save);
    switch (box.exec()) {
    case QMessageBox::Save: return UnsavedChoice::Save;
    case QMessageBox::Discard: return UnsavedChoice::Discard;
    default: return UnsavedChoice::Cancel;
    }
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
                     "*.l *.xli *.mcl *.gz);;All files (*)"));
}

QString askWhereToSave(QWidget* parent, const FileKind& kind, const QString& near, const QString& title,
                       const Preferences& preferences)
{
    const bool isSameKind = isUsersFile(near) && QFileInfo(near).suffix() == QFileInfo(kind.suffix).suffix();
    const QString name = isSameKind ? QFileInfo(near).fileName() : suggestedName(near, title) + kind.suffix;
    return askForNameToSave(parent, kind.caption, {{kind.filter, kind.suffix}},
                            QDir(folderFor(near, preferences)).filePath(name));
}

QString choosePathToSave(LevelTab& tab, const Preferences& preferences, bool alwaysAsk)
{
    return choosePath(tab, tab.path(), alwaysAsk, [&] {
        return askWhereToSaveLevel(tab, preferences, LevelTab::tr("Save the level"),
                                   suggestedName(tab.path(), tab.title()));
    });
}

QString choosePathForGeneration(LevelTab& tab, const Preferences& preferences, std::int64_t generation)
{
    return choosePath(tab, {}, true, [&] {
        return askWhereToSaveLevel(
            tab, preferences, LevelTab::tr("Save generation %1").arg(generation),
            LevelTab::tr("%1-generation-%2")
                .arg(suggestedName(tab.path(), tab.title()), QString::number(generation)));
    });
}

QString choosePathForGame(LevelTab& tab, const Preferences& preferences, bool alwaysAsk)
{
    return choosePath(tab, tab.gamePath(), alwaysAsk, [&] {
        return askWhereToSave(
            &tab, {LevelTab::tr("Save the game"), LevelTab::tr("Saved game (*.json)"), ".game.json"},
            tab.gamePath(), suggestedName(tab.path(), tab.title()), preferences);
    });
}

UnsavedChoice askAboutUnsavedChanges(LevelTab& tab)
{
    return askWhetherToSave(tab, LevelTab::tr("Unsaved changes"),
                            LevelTab::tr("Save the changes to “%1” before closing it?").arg(tab.title()));
}

UnsavedChoice askAboutUnkeptGame(LevelTab& tab, const Error& error)
{
    return askWhetherToSave(
        tab, LevelTab::tr("Unsaved game"),
        LevelTab::tr(
            "Your game in “%1” could not be kept for later (%2).\nSave it somewhere else before closing it?")
            .arg(tab.title(), error.cause));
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
