#include "app/shell/sharing/sharing.h"

#include "app/shell/notice.h"
#include "app/shell/sharing/crop_view.h"
#include "app/shell/sharing/pack_dialog.h"
#include "app/shell/sharing/picture_dialog.h"
#include "app/shell/sharing/send_result_dialog.h"
#include "app/shell/workspace_dialogs.h"
#include "app/ui/file_dialogs.h"
#include "core/level/sharing/export.h"
#include "core/level/tiled/tiled_writer.h"

#include <QClipboard>
#include <QFileInfo>
#include <QGuiApplication>
#include <QMimeData>
#include <QPointer>
#include <QUrl>

namespace gridcade::app {
namespace {

struct Sharing {
    Q_DECLARE_TR_FUNCTIONS(Sharing)
};

constexpr auto pngType = "image/png";

QString askWhereToExport(MainWindow& window, const FileKind& kind)
{
    LevelTab& tab = *window.currentTab();
    tab.finishInput();
    return askWhereToSave(&window, kind, tab.level().source().usersFile(), tab.level().title(),
                          window.services().preferences);
}

Level levelToShare(LevelTab& tab)
{
    if (const std::optional<Level> dealt = tab.level().session().levelInView())
        return *dealt;
    return tab.level().authorship().toSend(tab.document().levelAsEdited());
}

} // namespace

QList<LevelSource> filesIn(const QMimeData& data)
{
    QList<LevelSource> files;
    for (const QUrl& url : data.urls()) {
        if (url.isLocalFile())
            files << LevelSource::fromText(url.toLocalFile());
    }
    return files;
}

QByteArrayList contentsOf(const QMimeData& data)
{
    QByteArrayList contents;
    if (data.hasFormat(pngType))
        contents << data.data(pngType);
    contents << data.text().toUtf8();
    contents.removeIf([](const QByteArray& bytes) { return bytes.trimmed().isEmpty(); });
    return contents;
}

bool mayHoldLevel(const QMimeData& data)
{
    return !filesIn(data).isEmpty() || data.hasFormat(pngType) || (data.hasText() && !data.hasUrls());
}

void openMimeData(MainWindow& window, const QMimeData* data)
{
    if (!data)
        window.workspace().opening().receiveContents({});
    else if (const QList<LevelSource> files = filesIn(*data); !files.isEmpty())
        window.workspace().opening().receiveFiles(files);
    else
        window.workspace().opening().receiveContents(contentsOf(*data));
}

void copyAsLine(MainWindow& window)
{
    LevelTab& tab = *window.currentTab();
    tab.finishInput();
    const auto line = levelToLine(levelToShare(tab));
    if (!line) {
        window.notice().showMessage(line.error().message());
        return;
    }
    QGuiApplication::clipboard()->setText(QString::fromLatin1(*line));
    if (const QString warning = warningAboutLine(*line); warning.isEmpty())
        window.notice().hide();
    else
        window.notice().showMessage(warning);
    // The friend's keys may not be this user's, so the message names the menu.
    tab.canvas().say(
        tab.document().hasRunSinceEdit()
            ? Sharing::tr("Copied as one line, as you last edited it. A friend opens it with "
                          "Share ▸ Open from the clipboard")
            : Sharing::tr("Copied as one line. A friend opens it with Share ▸ Open from the clipboard"));
}

void exportPicture(MainWindow& window)
{
    const QPointer<LevelTab> tab = window.currentTab();
    tab->finishInput();
    const Level level = levelToShare(*tab);
    const PictureDialog::Subject subject{
        .title = tab->level().title(),
        .near = tab->level().source().usersFile(),
        .hint = Sharing::tr("Drag the level or use the arrows, and zoom with the wheel or with + and −. "
                            "The whole level is inside, whatever the picture shows."),
        .putInside = [&level](const QByteArray& png) { return levelInPicture(png, level); }};
    auto* view =
        new CropView(level, subject.title, window.services().infoOf(level.game()), tab->canvas().camera());
    PictureDialog dialog(subject, view, makeCropControls(*view), window.services().preferences, &window);
    if (dialog.exec() == QDialog::Accepted && tab)
        tab->canvas().say(dialog.remark());
}

void sendResult(MainWindow& window)
{
    OpenLevel& level = *window.workspace().current();
    ResultExchange& results = window.workspace().results();
    SendResultDialog dialog(results.resultToSend(level), window.services(), &window);
    QObject::connect(&dialog, &SendResultDialog::sent, &results, &ResultExchange::enterOwn);
    dialog.exec();
}

void exportToTiled(MainWindow& window)
{
    LevelTab& tab = *window.currentTab();
    const QString path =
        askWhereToExport(window, {Sharing::tr("Export for Tiled"), Sharing::tr("Tiled map (*.tmj)"), ".tmj"});
    if (path.isEmpty())
        return;
    if (const auto written = tiled::saveMap(tab.document().level(), path); !written)
        window.notice().showMessage(written.error().message());
    else
        tab.canvas().say(Sharing::tr("Exported as %1, with the pictures of its tiles beside it")
                             .arg(QFileInfo(path).fileName()));
}

void makePack(MainWindow& window, const QString& from)
{
    Workspace& workspace = window.workspace();
    PackEditor pack(window.services().preferences);
    if (const auto loaded = from.isEmpty() ? Result<void>() : pack.load(from); !loaded) {
        window.notice().showMessage(loaded.error().message());
        return;
    }
    WorkspaceDialogs questions(window);
    PackDialog dialog(pack, OfferedLevels::in(workspace), window.services(), questions, &window);
    // Opening the pack again lets the gallery and the tabs follow it.
    if (dialog.exec() != QDialog::Accepted || !workspace.open(LevelSource::fromText(pack.path())))
        return;
    const auto& choice = dialog.choice();
    if (choice && workspace.open(LevelSource::packEntry(pack.path(), choice->number)) &&
        workspace.current()->isEditing() != choice->isForEditing)
        workspace.current()->setEditing(choice->isForEditing);
}

} // namespace gridcade::app
