#include "app/lemonade/editing/own_art.h"

#include "app/lemonade/editing/own_art_dialog.h"
#include "app/ui/editing/editor_view.h"
#include "core/base/files.h"
#include "core/lemonade/town/own_picture.h"
#include "editor/lemonade/inspect_tool.h"
#include "editor/lemonade/object_edits.h"

#include <QFileInfo>

namespace gridcade::app {

using namespace lemonade;

namespace {

struct OwnArt {
    Q_DECLARE_TR_FUNCTIONS(OwnArt)
};

editor::TownDocument& townDocumentIn(const EditorView& view)
{
    return static_cast<editor::TownDocument&>(view.controller().document());
}

/// Turns "water_tower" into "Water tower".
QString nameFromFileName(QString name)
{
    name = name.replace('_', ' ').replace('-', ' ').simplified().left(longestOwnTypeName);
    return name.isEmpty() ? OwnArt::tr("Picture") : name.left(1).toUpper() + name.mid(1);
}

void takeOwnTypeInHand(EditorView& view, const QString& id)
{
    const editor::TownDocument& document = townDocumentIn(view);
    for (const editor::PaletteEntry& entry : document.palette()) {
        if (const TownObject* object = document.objectOf(entry.paint); object && object->ownType == id)
            view.controller().setEntry(entry);
    }
}

void removeOwnTypeFrom(EditorView& view, const OwnType& type)
{
    Level level = view.controller().document().level();
    const int objects = editor::removeOwnType(editor::townOf(level), type.id);
    view.controller().document().replace(std::move(level), OwnArt::tr("Remove %1").arg(quoted(type.name)));
    view.canvas().say(objects == 0
                          ? OwnArt::tr("The picture is gone from the palette. Undo brings it back.")
                          : OwnArt::tr("The picture is gone, and so are the objects made from it: %1. Undo "
                                       "brings them back.")
                                .arg(objects));
}

} // namespace

void askForPictureFile(EditorView& view)
{
    const QString path = OwnArtDialog::askForFile(&view.canvas());
    if (path.isEmpty())
        return;
    if (const auto file = readFile(path))
        askToAddPicture(view, *file, QFileInfo(path).completeBaseName());
    else
        view.canvas().refuse(file.error().message());
}

void askToAddPicture(EditorView& view, const QByteArray& file, const QString& name)
{
    view.controller().cancel();
    editor::TownDocument& document = townDocumentIn(view);
    const auto type = ownTypeFrom(file, nameFromFileName(name));
    const auto addTo = [](Level& level, const OwnType& added) {
        return editor::addOwnType(editor::townOf(level), added);
    };
    Level level = document.level();
    // A town without room for it says so before the user has answered any questions.
    if (const auto tried = type.and_then([&](const OwnType& made) { return addTo(level, made); }); !tried) {
        view.canvas().refuse(tried.error().cause);
        return;
    }

    OwnArtDialog dialog(*type, OwnArtDialog::Task::Add, &view.canvas());
    if (dialog.exec() != QDialog::Accepted)
        return;
    level = document.level();
    const auto id = addTo(level, dialog.type());
    if (!id) {
        view.canvas().refuse(id.error().cause);
        return;
    }
    document.replace(std::move(level), OwnArt::tr("Add %1").arg(quoted(dialog.type().name)));
    takeOwnTypeInHand(view, *id);
    view.canvas().setFocus();
    view.canvas().say(OwnArt::tr("Click to put %1 down.").arg(quoted(dialog.type().name)));
}

const OwnType* chosenOwnType(const EditorView& view)
{
    const editor::TownDocument& document = townDocumentIn(view);
    const auto* inspecting = dynamic_cast<const editor::InspectTool*>(&view.controller().tool());
    const TownObject* object =
        inspecting ? inspecting->inspection().object() : document.objectOf(view.controller().entry().paint);
    return object ? document.town().ownTypeOf(*object) : nullptr;
}

void askToChangeOwnType(EditorView& view)
{
    view.controller().cancel();
    const OwnType before = *chosenOwnType(view);
    OwnArtDialog dialog(before, OwnArtDialog::Task::Change, &view.canvas());
    const int answer = dialog.exec();
    if (answer == OwnArtDialog::removed)
        removeOwnTypeFrom(view, before);
    if (answer != QDialog::Accepted)
        return;

    editor::TownDocument& document = townDocumentIn(view);
    const editor::Tool& tool = view.controller().tool();
    const TownObject* held = document.objectOf(view.controller().entry().paint);
    const bool isInHand = held && held->ownType == before.id;
    Level level = document.level();
    const int cramped = editor::changeOwnType(editor::townOf(level), dialog.type());
    document.replace(std::move(level), OwnArt::tr("Change %1").arg(quoted(before.name)));
    if (isInHand) {
        takeOwnTypeInHand(view, before.id);
        view.controller().setTool(tool);
    }
    if (cramped > 0)
        view.canvas().say(OwnArt::tr("Objects that keep their size for lack of room: %1.").arg(cramped));
}

void removeChosenOwnType(EditorView& view)
{
    view.controller().cancel();
    removeOwnTypeFrom(view, OwnType(*chosenOwnType(view)));
}

} // namespace gridcade::app
