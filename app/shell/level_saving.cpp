#include "app/shell/level_saving.h"

#include "app/shell/autosaves.h"

#include <QFileDialog>
#include <QMessageBox>
#include <QRegularExpression>

namespace gridcade::app {
namespace {

bool isUsersFile(const QString& path)
{
    return !path.isEmpty() && !path.startsWith(':');
}

QString folderFor(const QString& path, const Preferences& preferences)
{
    const QString near = isUsersFile(path) ? path : preferences.recentFiles().value(0);
    return !near.isEmpty() && QFileInfo(near).dir().exists() ? QFileInfo(near).absolutePath()
                                                             : QDir::homePath();
}

QString suggestedName(const LevelTab& tab)
{
    if (isUsersFile(tab.path()))
        return QFileInfo(tab.path()).baseName();
    static const QRegularExpression unfit(R"([^\p{L}\p{N}]+)");
    const QString name = tab.title().toLower().split(unfit, Qt::SkipEmptyParts).join('-');
    return name.isEmpty() ? "level" : name;
}

} // namespace

QStringList askForLevelsToOpen(QWidget* parent, const Preferences& preferences)
{
    return QFileDialog::getOpenFileNames(
        parent, LevelTab::tr("Open a level"), folderFor({}, preferences),
        LevelTab::tr(
            "Levels and patterns (*.json *.rle *.cells *.lif *.life *.mcl *.gz *.txt);;All files (*)"));
}

QString choosePathToSave(LevelTab& tab, const Preferences& preferences, bool alwaysAsk)
{
    if (!alwaysAsk && isUsersFile(tab.path()) && tab.path().endsWith(".json", Qt::CaseInsensitive))
        return tab.path();

    const GameId game = tab.document().level().game();
    QStringList filters{LevelTab::tr("Gridcade level (*.json)")};
    if (game == GameId::Life)
        filters << LevelTab::tr("RLE pattern (*.rle)");
    QFileDialog dialog(&tab, LevelTab::tr("Save the level"), folderFor(tab.path(), preferences));
    dialog.setAcceptMode(QFileDialog::AcceptSave);
    dialog.setNameFilters(filters);
    dialog.setDefaultSuffix(usualSuffix(game));
    dialog.selectFile(suggestedName(tab) + usualSuffix(game));
    QObject::connect(&dialog, &QFileDialog::filterSelected, &dialog, [&](const QString& filter) {
        dialog.setDefaultSuffix(filter == filters.first() ? usualSuffix(game) : "rle");
    });
    return dialog.exec() == QDialog::Accepted ? dialog.selectedFiles().value(0) : QString();
}

QString choosePathForGame(LevelTab& tab, const Preferences& preferences)
{
    const QString last = isAutosave(tab.gamePath()) ? QString() : tab.gamePath();
    QFileDialog dialog(&tab, LevelTab::tr("Save the game"), folderFor(last, preferences),
                       LevelTab::tr("Saved game (*.json)"));
    dialog.setAcceptMode(QFileDialog::AcceptSave);
    dialog.setDefaultSuffix("game.json");
    dialog.selectFile(last.isEmpty() ? suggestedName(tab) + ".game.json" : last);
    return dialog.exec() == QDialog::Accepted ? dialog.selectedFiles().value(0) : QString();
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

} // namespace gridcade::app
