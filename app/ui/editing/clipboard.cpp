#include "app/ui/editing/clipboard.h"

#include "app/model/job.h"
#include "editor/command_ids.h"
#include "editor/documents/cutting.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QMimeData>

namespace gridcade::app {
namespace {

struct ClipboardText {
    Q_DECLARE_TR_FUNCTIONS(ClipboardText)
};

/// Other programs get the text. Between tabs the cutting itself goes, with its exact shape.
struct CuttingData final : QMimeData {
    explicit CuttingData(editor::Cutting copied) : cutting(std::move(copied)) {}

    editor::Cutting cutting;
    /// The clipboard deletes its data when something else is copied, and that cancels the job.
    Job textJob;
};

void offerWithText(const editor::Cutting& cutting, const QString& text)
{
    auto* data = new CuttingData(cutting);
    data->setText(text);
    QGuiApplication::clipboard()->setMimeData(data);
}

/// Making the text only on request would not do, because clipboard managers ask for it at once.
void offerTextLater(const editor::Cutting& cutting, const editor::CuttingWriter& writer)
{
    auto* data = new CuttingData(cutting);
    // Some desktops take data without any format for an empty clipboard.
    data->setData("application/x-gridcade-cutting", {});
    data->textJob.start([writer](const std::stop_token&) { return QString::fromUtf8(writer.write()); },
                        [data](const QString& text) {
                            if (QGuiApplication::clipboard()->mimeData() == data)
                                offerWithText(data->cutting, text);
                        });
    QGuiApplication::clipboard()->setMimeData(data);
}

void prepareAndPaste(editor::Controller& controller, const editor::Cutting& cutting)
{
    controller.document().prepareFor(cutting);
    controller.paste(cutting);
}

} // namespace

void copySelection(editor::Controller& controller)
{
    controller.cancel();
    const editor::Document& document = controller.document();
    const auto cutting = editor::cutFrom(document, document.selection());
    if (!cutting)
        return;
    QString message =
        ClipboardText::tr("On the clipboard.") +
        editor::withKeys(controller.surface(), ClipboardText::tr(" %1 pastes it."), {editor::ids::paste});
    const editor::CuttingWriter writer = document.writerOf(*cutting);
    if (writer.isSlow) {
        offerTextLater(*cutting, writer);
        message += ClipboardText::tr(" Other programs can have it in a moment.");
    } else {
        offerWithText(*cutting, QString::fromUtf8(writer.write()));
    }
    controller.surface().say(message);
}

void pasteFromClipboard(editor::Controller& controller)
{
    const QClipboard* clipboard = QGuiApplication::clipboard();
    const auto* own = dynamic_cast<const CuttingData*>(clipboard->mimeData());
    if (own && own->cutting.level.game() == controller.document().level().game()) {
        prepareAndPaste(controller, own->cutting);
        return;
    }
    const QString refusal = ClipboardText::tr("The clipboard cannot be pasted here: %1.");
    if (own) {
        controller.surface().refuse(refusal.arg(ClipboardText::tr("it comes from another game")));
        return;
    }
    const QString text = clipboard->text();
    if (text.isEmpty()) {
        controller.surface().refuse(
            ClipboardText::tr("There is nothing to paste. Select something and copy it first."));
        return;
    }
    if (const auto cutting = editor::readCutting(controller.document(), text.toUtf8()))
        prepareAndPaste(controller, *cutting);
    else
        controller.surface().refuse(refusal.arg(cutting.error().message()));
}

} // namespace gridcade::app
