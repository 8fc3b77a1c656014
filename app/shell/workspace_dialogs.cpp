#include "app/shell/workspace_dialogs.h"

#include "app/shell/main_window.h"
#include "app/shell/notice.h"
#include "app/shell/sharing/tile_dialog.h"
#include "app/ui/file_dialogs.h"
#include "app/ui/save_dialog.h"
#include "app/ui/widgets.h"

#include <QApplication>
#include <QDir>
#include <QInputDialog>
#include <QMessageBox>

namespace gridcade::app {

void WorkspaceDialogs::showNotice(const QString& message)
{
    m_window.services().audio.play(Sound("common/notice"));
    m_window.notice().showMessage(message);
}

void WorkspaceDialogs::hideNotice()
{
    m_window.notice().hide();
}

bool WorkspaceDialogs::isAsking() const
{
    return QApplication::activeModalWidget() || QApplication::activePopupWidget();
}

void WorkspaceDialogs::finishInput(OpenLevel& level)
{
    if (LevelTab* tab = m_window.tabOf(level))
        tab->finishInput();
}

bool WorkspaceDialogs::takeBackUnfinishedMove(OpenLevel& level)
{
    LevelTab* tab = m_window.tabOf(level);
    return tab && tab->controller().takeBackUnfinishedMove();
}

UnsavedChoice WorkspaceDialogs::askWhetherToSave(const QString& title, const QString& question)
{
    QMessageBox box(QMessageBox::NoIcon, title, {},
                    QMessageBox::Save | QMessageBox::Discard | QMessageBox::Cancel, &m_window);
    box.setTextFormat(Qt::PlainText);
    box.setText(question);
    box.setDefaultButton(QMessageBox::Save);
    switch (box.exec()) {
    case QMessageBox::Save: return UnsavedChoice::Save;
    case QMessageBox::Discard: return UnsavedChoice::Discard;
    default: return UnsavedChoice::Cancel;
    }
}

UnsavedChoice WorkspaceDialogs::askAboutUnsavedChanges(OpenLevel& level)
{
    return askWhetherToSave(
        tr("Unsaved changes"),
        tr("Save the changes to “%1” before closing it?").arg(m_window.tabOf(level)->name()));
}

UnsavedChoice WorkspaceDialogs::askAboutUnkeptGame(OpenLevel& level, const Error& error)
{
    return askWhetherToSave(
        tr("Unsaved game"),
        tr("Your game in “%1” could not be kept for later (%2).\nSave it somewhere else before closing it?")
            .arg(m_window.tabOf(level)->name(), error.cause));
}

ChangedFileChoice WorkspaceDialogs::askAboutChangedFile(const QString& path)
{
    QMessageBox box(QMessageBox::NoIcon, tr("The file has changed"), {}, QMessageBox::Cancel, &m_window);
    box.setTextFormat(Qt::PlainText);
    box.setText(tr("“%1” has been changed on disk since you opened or saved it.\nOverwriting it loses those "
                   "changes.")
                    .arg(QFileInfo(path).fileName()));
    box.setDefaultButton(box.addButton(tr("Save under &another name…"), QMessageBox::AcceptRole));
    box.addButton(tr("&Overwrite"), QMessageBox::DestructiveRole);
    box.exec();
    switch (box.buttonRole(box.clickedButton())) {
    case QMessageBox::AcceptRole: return ChangedFileChoice::SaveElsewhere;
    case QMessageBox::DestructiveRole: return ChangedFileChoice::Overwrite;
    default: return ChangedFileChoice::Cancel;
    }
}

QString WorkspaceDialogs::titleOf(const RecoveryCopy& copy) const
{
    if (const QString title = copy.level.credits.title.left(60).simplified(); !title.isEmpty())
        return title;
    if (!copy.path.isEmpty())
        return QFileInfo(copy.path).fileName();
    return tr("An untitled %1").arg(m_window.services().infoOf(copy.level.game()).levelWord);
}

RecoveryChoice WorkspaceDialogs::askAboutRecovery(const std::vector<const RecoveryCopy*>& copies)
{
    constexpr std::size_t mostListed = 8;
    QStringList listed;
    for (std::size_t index = 0; index < std::min(copies.size(), mostListed); ++index)
        listed << titleOf(*copies[index]);
    if (copies.size() > mostListed)
        listed << tr("and %1 more").arg(copies.size() - mostListed);

    QMessageBox box(QMessageBox::NoIcon, tr("Unsaved changes"), {}, QMessageBox::NoButton, &m_window);
    box.setTextFormat(Qt::PlainText);
    box.setText(tr("Gridcade ended before these were saved, but it kept your changes:") + "\n\n•  " +
                listed.join("\n•  "));
    box.setDefaultButton(box.addButton(tr("&Restore"), QMessageBox::AcceptRole));
    box.addButton(tr("&Discard"), QMessageBox::DestructiveRole);
    box.addButton(tr("Ask &next time"), QMessageBox::RejectRole);
    box.exec();
    switch (box.buttonRole(box.clickedButton())) {
    case QMessageBox::AcceptRole: return RecoveryChoice::Restore;
    case QMessageBox::DestructiveRole: return RecoveryChoice::Discard;
    default: return RecoveryChoice::Later;
    }
}

bool WorkspaceDialogs::askToReload(OpenLevel& level)
{
    QMessageBox box(QMessageBox::NoIcon, tr("The file has changed"), {}, QMessageBox::NoButton, &m_window);
    box.setTextFormat(Qt::PlainText);
    box.setText(tr("“%1” has been changed on disk, and you have unsaved changes here.\nIf you reload it, "
                   "Undo brings your changes back.")
                    .arg(QFileInfo(level.source().path).fileName()));
    const QPushButton* reload = box.addButton(tr("&Reload"), QMessageBox::AcceptRole);
    box.setDefaultButton(box.addButton(tr("&Keep my changes"), QMessageBox::RejectRole));
    box.exec();
    return box.clickedButton() == reload;
}

bool WorkspaceDialogs::askToEndGame()
{
    return askToStartAgain(&m_window, tr("The level has changed, so playing it ends the game that you were "
                                         "in.\nUndo your changes to go on with that game."));
}

std::optional<std::map<QString, tiled::Kind>>
WorkspaceDialogs::askAboutTiles(const std::vector<tiled::UnknownTile>& unknown)
{
    if (!m_window.mayAsk())
        return std::map<QString, tiled::Kind>();
    TileDialog dialog(unknown, &m_window);
    if (dialog.exec() != QDialog::Accepted)
        return std::nullopt;
    return dialog.chosen();
}

QString WorkspaceDialogs::askForLevelFile(OpenLevel& level, const QString& caption, const QString& name)
{
    const QString suffix = usualSuffix(level.game());
    QList<FileType> types{{tr("Gridcade level (*.json)"), suffix}};
    if (level.game() == GameId::Life)
        types += {{tr("RLE pattern (*.rle *.rle.gz)"), ".rle"},
                  {tr("Macrocell pattern (*.mc *.mc.gz)"), ".mc"},
                  {tr("Plain text pattern (*.cells *.cells.gz)"), ".cells"}};
    const QDir folder(suggestedFolder(level.source().usersFile(), m_window.services().preferences));
    return askForNameToSave(&m_window, caption, types, folder.filePath(name + suffix));
}

QString WorkspaceDialogs::askWhereToSaveLevel(OpenLevel& level)
{
    return askForLevelFile(level, tr("Save the level"),
                           suggestedName(level.source().usersFile(), level.title()));
}

QString WorkspaceDialogs::askWhereToSaveGeneration(OpenLevel& level, std::int64_t generation)
{
    const QString name = suggestedName(level.source().usersFile(), level.title());
    return askForLevelFile(level, tr("Save generation %1").arg(generation),
                           tr("%1-generation-%2").arg(name, QString::number(generation)));
}

QString WorkspaceDialogs::askWhereToSaveGame(OpenLevel& level)
{
    return askWhereToSave(&m_window, {tr("Save the game"), tr("Saved game (*.json)"), ".game.json"},
                          level.gameSource().usersFile(),
                          suggestedName(level.source().usersFile(), level.title()),
                          m_window.services().preferences);
}

QString WorkspaceDialogs::askForName()
{
    if (!m_window.mayAsk())
        return {};
    QInputDialog dialog(&m_window);
    dialog.setWindowTitle(tr("Your name"));
    dialog.setLabelText(
        tr("Which name should your levels and results carry?\nYou can change it in Settings."));
    dialog.setCancelButtonText(tr("No name"));
    constexpr int longestName = 40;
    return dialog.exec() == QDialog::Accepted ? dialog.textValue().left(longestName) : QString();
}

} // namespace gridcade::app
