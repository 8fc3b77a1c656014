#pragma once

#include "app/model/authorship.h"
#include "app/model/game_session.h"
#include "app/model/level_reading.h"
#include "app/model/storage/game_keeper.h"
#include "app/model/workspace_ui.h"

namespace gridcade::app {

/// One level that is open: its document, the game on it, and the files that the two belong to. It is either
/// being played or being edited.
class OpenLevel : public QObject {
    Q_OBJECT
public:
    /// A level with problems opens in the editor.
    OpenLevel(Level level, const GameModel& game, const SessionContext& context, WorkspaceUi& ui);
    ~OpenLevel() override;

    editor::Document& document() const { return *m_document; }
    GameSession& session() const { return *m_session; }
    GameKeeper& keeper() { return m_keeper; }
    GameId game() const { return m_document->level().game(); }
    QString title() const;
    /// Returns the title, with what the level was opened for if that was to watch or beat a result.
    QString tabName() const;
    Authorship& authorship() { return m_authorship; }
    /// Returns whether it was started from its game's card.
    bool wasQuickPlay() const { return m_wasQuickPlay; }

    /// The result that this level was opened for.
    struct Rival {
        SharedResult result;
        bool isWatched = false;
        /// A game in this tab has done better.
        bool isBeaten = false;
    };
    const std::optional<Rival>& rival() const { return m_rival; }
    void setRival(Rival rival);
    /// Returns whether there is a rival, and no edit has made the level differ from the one that they played.
    bool isAsRivalPlayedIt() const { return m_isAsRivalPlayedIt; }

    /// Returns whether it was opened with a game to go on with.
    bool wasResumed() const { return m_wasResumed; }

    /// Returns where the level was opened from or last saved.
    const LevelSource& source() const { return m_source; }
    void setSource(const LevelSource& source);
    /// Returns the number of levels in the pack that it came from, or 0.
    int packSize() const { return m_packSize; }
    std::optional<LevelSource> nextInPack() const;

    /// Returns the saved game that it was opened from or last saved as. That is never the level's own source,
    /// since saving an edit of the level must not write over the game.
    const LevelSource& gameSource() const { return m_gameSource; }
    void setGameSource(const LevelSource& source) { m_gameSource = source; }

    /// Returns the stampOf a file when it was last read or written here, or nothing if it was neither.
    QString seenStamp(const QString& path) const { return m_seenStamps.value(path); }
    void setSeenStamp(const QString& path, const QString& stamp) { m_seenStamps[path] = stamp; }

    /// Notes that the level is now as it was just read from this file.
    void noteReading(const QString& path, const LevelReading& reading);
    /// Returns what the user has said of the unknown tiles of its Tiled map.
    const std::map<QString, tiled::Kind>& chosenTiles() const { return m_chosenTiles; }
    /// Returns whether there are unsaved changes other than those choices.
    bool hasEditsSinceReading() const;
    /// Puts this in the level's place as one undo step. A game that would be lost waits behind the editor.
    void reload(Level level);

    bool isEditing() const { return m_isEditing; }
    bool takesEdits() const { return m_isEditing || m_session->editsWhilePlaying(); }
    /// A level with problems stays in the editor, and so does one whose game the user will not give up.
    void setEditing(bool editing);
    /// Starts editing a level that already takes edits, and leaves a gesture or a paste as it is.
    void showTools();

    /// Makes the document hold all that the user has made, before it is saved or closed. It returns whether
    /// cells that were cut had to be put back.
    bool finishWork();
    /// Makes closing ask, for a level that no file holds although it has no undo steps.
    void markAsUnsaved() { m_document->undoStack().resetClean(); }

Q_SIGNALS:
    /// The title, the place in a pack, the standing against a rival, or whether there are unsaved changes.
    void labelChanged();
    void sourceChanged();
    void editingChanged();
    /// There is something to tell the user in passing.
    void remarkMade(const QString& text);

private:
    void enterMode(bool editing);
    void followLabel();
    void noteRival();
    void compareWithRivalsLevel();
    void compareWithRivalsResult();

    WorkspaceUi& m_ui;
    /// It comes before the document and the session, since a kept game's level may name it.
    std::optional<Rival> m_rival;
    std::unique_ptr<editor::Document> m_document;
    std::unique_ptr<GameSession> m_session;
    GameKeeper m_keeper;
    Authorship m_authorship;
    LevelSource m_source;
    LevelSource m_gameSource;
    int m_packSize = 0;
    QHash<QString, QString> m_seenStamps;
    std::map<QString, tiled::Kind> m_chosenTiles;
    /// This is the undo step at which the level is its Tiled map with those choices, or else -1.
    int m_stepOfChoices = -1;
    bool m_wasResumed;
    bool m_wasQuickPlay;
    bool m_isEditing;
    bool m_isAsRivalPlayedIt = false;
    /// The title, and whether there were unsaved changes, when labelChanged() was last emitted.
    std::pair<QString, bool> m_label;
};

} // namespace gridcade::app
