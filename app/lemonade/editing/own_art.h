#pragma once

#include "core/lemonade/town/own_type.h"

// Makes types of object from the user's pictures, and changes and removes them. The view edits a town.
namespace gridcade::app {

class EditorView;

inline constexpr auto addPictureId = "editor.addPicture";
inline constexpr auto changeOwnTypeId = "editor.changeOwnType";

void askForPictureFile(EditorView& view);
/// Asks what the picture is, and puts the new type in hand. `name` is its file's, without the extension.
void askToAddPicture(EditorView& view, const QByteArray& file, const QString& name);

/// Returns the type of what is being inspected, or else of what is in hand, if it is the town's own.
const lemonade::OwnType* chosenOwnType(const EditorView& view);
/// There must be a chosen type for these two.
void askToChangeOwnType(EditorView& view);
void removeChosenOwnType(EditorView& view);

} // namespace gridcade::app
