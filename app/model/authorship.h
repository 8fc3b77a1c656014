#pragma once

#include "app/model/storage/preferences.h"
#include "app/model/workspace_ui.h"

#include <QUndoStack>

namespace gridcade::app {

/// Returns whether the user has only opened this file, and it credits others and not them.
bool isOthersFile(const QString& path, const Credits& credits, const Preferences& preferences);

/// Knows whose work an open level is, and so whose names and whose clear go with it when it is saved or sent.
class Authorship {
public:
    Authorship(const QUndoStack& edits, Preferences& preferences, WorkspaceUi& ui)
        : m_edits(edits), m_preferences(preferences), m_ui(ui)
    {
    }

    /// Notes that the level came from someone else or was dealt by a game, as it is now.
    void noteBorrowed(const Level& level) { m_borrowed = level; }

    void noteOwn() { m_borrowed.reset(); }

    /// A changed copy credits both authors. The user's own work is signed if they have given a name for that,
    /// and carries their clear if they have won it.
    Level toSave(Level level) const;
    /// Does the same, but first asks for the user's name if their own work would go out unsigned.
    Level toSend(Level level) const;
    bool carriesClear(const Level& level) const;

private:
    bool isUsersWork(const Level& level) const;

    const QUndoStack& m_edits;
    Preferences& m_preferences;
    WorkspaceUi& m_ui;
    std::optional<Level> m_borrowed;
};

} // namespace gridcade::app
