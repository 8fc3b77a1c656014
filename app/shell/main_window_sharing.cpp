// How levels come into the main window and leave it, other than as plain files.
#include "app/shell/main_window.h"

#include "app/shell/file_dialogs.h"
#include "app/shell/home/home_page.h"
#include "app/shell/notice.h"
#include "app/shell/sharing/level_picture.h"
#include "app/shell/sharing/pack_dialog.h"
#include "app/model/packs.h"
#include "app/shell/sharing/tile_dialog.h"
#include "core/base/files.h"
#include "core/level/sharing/export.h"
#include "core/level/tiled/tiled_writer.h"

#include <QClipboard>
#include <QDropEvent>
#include <QFileInfo>
#include <QGuiApplication>
#include <QMimeData>

namespace gridcade::app {
namespace {

constexpr auto pngType = "image/png";

QStringList filesIn(const QMimeData& mime)
{
    QStringList paths;
    for (const QUrl& url : mime.urls()) {
        if (url.isLocalFile())
            paths << url.toLocalFile();
    }
    return paths;
}

/// What may hold a level, the likeliest first.
QByteArrayList contentsOf(const QMimeData& mime)
{
    QByteArrayList contents;
    if (mime.hasFormat(pngType))
        contents << mime.data(pngType);
    contents << mime.text().toUtf8();
    contents.removeIf([](const QByteArray& bytes) { return bytes.trimmed().isEmpty(); });
    return contents;
}

} // namespace

Result<Imported> MainWindow::importAsking(const QByteArray& bytes, const QString& folder)
{
    tiled::TileMapping mapping{.folder = folder};
    auto imported = importBytes(bytes, mapping);
    if (imported || mapping.unknown.empty() || !m_mayAsk)
        return imported;
    TileDialog dialog(mapping.unknown, this);
    if (dialog.exec() != QDialog::Accepted)
        return imported;
    mapping.chosen = dialog.chosen();
    return importBytes(bytes, mapping);
}

void MainWindow::openContents(const QByteArrayList& contents)
{
    std::optional<Error> firstError;
    for (const QByteArray& bytes : contents) {
        auto imported = importAsking(bytes, {});
        if (!imported) {
            firstError = firstError.value_or(imported.error());
        } else if (imported->pack) {
            keepPack(*imported->pack);
            if (const QStringList& warnings = imported->loaded.warnings;
                !warnings.isEmpty() && m_notice->isHidden())
                m_notice->showMessage(warnings.join("; "));
            return;
        } else {
            LevelTab& tab = openLevel(std::move(imported->loaded));
            if (imported->holdsUsersChoices)
                tab.document().undoStack().resetClean();
            tab.canvas().say(tr("To keep this level, save it with Ctrl+Shift+S"));
            return;
        }
    }
    m_notice->showMessage(
        firstError ? tr("That is not a level that Gridcade can open: %1").arg(firstError->message())
                   : tr("There is nothing to open. Copy a level's line, file or picture first."));
}

void MainWindow::openClipboard()
{
    const QMimeData* mime = QGuiApplication::clipboard()->mimeData();
    if (const QStringList paths = mime ? filesIn(*mime) : QStringList(); !paths.isEmpty())
        openFiles(paths);
    else
        openContents(mime ? contentsOf(*mime) : QByteArrayList());
}

void MainWindow::dragEnterEvent(QDragEnterEvent* event)
{
    const QMimeData& mime = *event->mimeData();
    if (!filesIn(mime).isEmpty() || mime.hasFormat(pngType) || (mime.hasText() && !mime.hasUrls()))
        event->acceptProposedAction();
}

void MainWindow::dropEvent(QDropEvent* event)
{
    // Always a copy: accepting a move would let a file manager delete the original.
    event->setDropAction(Qt::CopyAction);
    event->accept();
    if (const QStringList paths = filesIn(*event->mimeData()); !paths.isEmpty())
        openFiles(paths);
    else
        openContents(contentsOf(*event->mimeData()));
}

void MainWindow::copyAsLine(LevelTab& tab)
{
    tab.finishInput();
    const auto line = levelToLine(tab.document().levelAsEdited());
    if (!line) {
        m_notice->showMessage(line.error().message());
        return;
    }
    QGuiApplication::clipboard()->setText(QString::fromLatin1(*line));
    const QString warning = warningAboutLine(*line);
    if (warning.isEmpty())
        m_notice->hide();
    else
        m_notice->showMessage(warning);
    tab.canvas().say(
        tab.document().hasRunSinceEdit()
            ? tr("Copied as one line, as you last edited it. A friend opens it with Ctrl+Shift+O")
            : tr("Copied as one line. A friend opens it with Ctrl+Shift+O"));
}

void MainWindow::exportPicture(LevelTab& tab)
{
    tab.finishInput();
    const QString path =
        askWhereToSave(&tab, {tr("Export a picture"), tr("Picture with the level inside (*.png)"), ".png"},
                       tab.path(), tab.title(), m_services.preferences);
    if (path.isEmpty())
        return;
    const auto written =
        sharedPictureOf(tab.document().levelAsEdited(), tab.title()).and_then([&](const QByteArray& png) {
            return writeFile(path, png);
        });
    if (written)
        tab.canvas().say(
            tr("%1 has the level inside. %2").arg(QFileInfo(path).fileName(), warningAboutPictures()));
    else
        m_notice->showMessage(written.error().message());
}

void MainWindow::exportToTiled(LevelTab& tab)
{
    tab.finishInput();
    const QString path = askWhereToSave(&tab, {tr("Export for Tiled"), tr("Tiled map (*.tmj)"), ".tmj"},
                                        tab.path(), tab.title(), m_services.preferences);
    if (path.isEmpty())
        return;
    if (const auto written = tiled::saveMap(tab.document().level(), path); !written)
        m_notice->showMessage(written.error().message());
    else
        tab.canvas().say(
            tr("Exported as %1, with %2 beside it").arg(QFileInfo(path).fileName(), tiled::tilesetFile));
}

void MainWindow::makePack(const QString& from)
{
    QStringList unsaved;
    for (LevelTab* tab : levelTabs()) {
        if (tab->document().isModified())
            unsaved << tab->path();
    }
    if (PackDialog dialog(from, unsaved, m_services.preferences, this); dialog.exec() == QDialog::Accepted)
        openFile(dialog.path());
}

void MainWindow::keepPack(const LevelPack& pack)
{
    // A pack is played from its file.
    const QString path =
        askWhereToSave(this, {tr("Save the pack to play it"), tr("Pack of levels (*.json)"), ".pack.json"},
                       {}, pack.credits.title, m_services.preferences);
    if (path.isEmpty())
        return;
    if (const auto written = writeFile(path, packToJson(pack)); !written)
        m_notice->showMessage(written.error().message());
    else
        openFile(path);
}

void MainWindow::showPack(const QString& path)
{
    m_services.preferences.addOwnFile(path);
    // The pack may have been rearranged since these were opened.
    for (LevelTab* tab : levelTabs()) {
        if (packOfLevel(tab->path()) != path)
            continue;
        const auto now = importPath(tab->path());
        const bool isInPlace = now && now->loaded.level.credits == tab->document().level().credits;
        tab->setPath(isInPlace ? tab->path() : QString());
    }
    m_notice->hide();
    m_home->showPack(path);
    showHome();
}

void MainWindow::replaceTab(LevelTab& tab, const QString& path)
{
    if (!mayDrop(tab))
        return;
    if (const auto opened = openFile(path); !opened)
        m_notice->showMessage(
            tr("You stay on this level, since the next is out of reach. %1").arg(opened.error().message()));
    else if (currentTab() != &tab)
        removeTab(tab);
}

} // namespace gridcade::app
