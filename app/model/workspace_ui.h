#pragma once

#include "core/base/error.h"
#include "core/level/recovery_copy.h"
#include "core/level/tiled/tile_mapping.h"

namespace gridcade::app {

class OpenLevel;

enum class UnsavedChoice : std::uint8_t { Save, Discard, Cancel };
enum class ChangedFileChoice : std::uint8_t { SaveElsewhere, Overwrite, Cancel };
enum class RecoveryChoice : std::uint8_t { Restore, Discard, Later };

/// What the Workspace needs of the user. The window answers with dialogs, and a test with a script.
class WorkspaceUi {
public:
    WorkspaceUi() = default;
    virtual ~WorkspaceUi() = default;
    Q_DISABLE_COPY_MOVE(WorkspaceUi)

    /// Shows an error or a warning until the user dismisses it, or until hideNotice().
    virtual void showNotice(const QString& message) = 0;
    virtual void hideNotice() = 0;

    /// Returns whether a question is waiting for its answer, so that another had better wait.
    virtual bool isAsking() const = 0;

    /// Ends a stroke and applies a half-typed field, so that the document holds what the user sees.
    virtual void finishInput(OpenLevel& level) = 0;
    /// Puts back cells that were cut and not yet put down, and returns whether there were any.
    virtual bool takeBackUnfinishedMove(OpenLevel& level) = 0;

    virtual UnsavedChoice askAboutUnsavedChanges(OpenLevel& level) = 0;
    virtual UnsavedChoice askAboutUnkeptGame(OpenLevel& level, const Error& error) = 0;
    virtual ChangedFileChoice askAboutChangedFile(const QString& path) = 0;
    virtual RecoveryChoice askAboutRecovery(const std::vector<const RecoveryCopy*>& copies) = 0;
    /// Returns whether the user agrees that playing the edited level ends the game that they were in.
    virtual bool askToEndGame() = 0;
    /// Returns whether the level's changed file should take the place of its unsaved changes.
    virtual bool askToReload(OpenLevel& level) = 0;
    /// Returns the name that the user's levels and results should carry, or nothing if they will not say.
    virtual QString askForName() = 0;
    /// Returns what each unknown tile of a Tiled map is, or nothing if the user will not say.
    virtual std::optional<std::map<QString, tiled::Kind>>
    askAboutTiles(const std::vector<tiled::UnknownTile>& unknown) = 0;

    /// These return a path that is free or that the user agrees to replace, or an empty one if they cancel.
    virtual QString askWhereToSaveLevel(OpenLevel& level) = 0;
    virtual QString askWhereToSaveGeneration(OpenLevel& level, std::int64_t generation) = 0;
    virtual QString askWhereToSaveGame(OpenLevel& level) = 0;
};

} // namespace gridcade::app
