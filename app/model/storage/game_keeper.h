#pragma once

#include "app/model/job.h"
#include "app/model/storage/preferences.h"
#include "core/level/saved_game.h"

#include <QHash>

namespace gridcade::app {

/// Returns a game as it was when the function was made. It owns all that it reads, so any thread may call it.
using GameSnapshot = std::function<GameInProgress()>;

/// Keeps one tab's game for later. It writes only a game that has moved on, and only over a file that it has
/// seen or that holds no progress. Where another tab or window has been there since, the game goes to a
/// separate file, which is listed among the user's own.
class GameKeeper {
public:
    enum class Outcome : std::uint8_t { AsUsual, NowKeptSeparately };

    explicit GameKeeper(Preferences& preferences) : m_preferences(preferences) {}

    /// This is for games from a user's file or a given seed, which must not take the place of their level's
    /// own.
    void alwaysKeepSeparately() { m_isAlwaysSeparate = true; }
    /// The kept game then says which result it is played against. The name is the result's nameInTable().
    void noteResultToBeat(const QString& name) { m_resultToBeat = name; }
    /// The game was read from this kept file, and so is played on in it.
    void resume(const GameInProgress& game, const QString& path, const QString& stamp);
    /// The game is in a file of the user's as it now stands, so a separate copy of it is not needed.
    void noteSavedElsewhere(const GameInProgress& game);

    Result<Outcome> keep(const GameInProgress& game);
    /// Turns a large game into text on another thread, and then keeps it and calls `done` on this one. If the
    /// keeper is asked to keep a later state before that, this one is dropped.
    void keepInBackground(const GameSnapshot& snapshot,
                          const std::function<void(const GameInProgress&, const Result<Outcome>&)>& done);
    /// This is for a game whose level is no longer in any file.
    Result<Outcome> keepSeparatelyFromNowOn(const GameInProgress& game);

    /// Returns the file that holds the game as it was last kept or resumed, or nothing if there is none.
    const QString& path() const { return m_path; }
    /// Returns whether opening the game's level or rules afresh would lead to this game.
    bool keepsInUsualPlace() const;
    /// Returns whether the game stays among the user's files when its tab goes on to an edited level.
    bool outlivesEdits() const;

private:
    struct Place {
        QString path;
        /// This is the file's stamp when this keeper last read or wrote it, or empty if it has done neither.
        QString stamp;
    };
    struct State {
        /// It comes first since it is the quicker to compare, and the likelier to differ.
        std::string game;
        decltype(Level::content) content;

        bool operator==(const State&) const = default;
    };

    /// All that takes time to work out before a game can be written.
    struct Draft {
        State state;
        QString usualPath;
        QByteArray bytes;
        QString stamp;
    };

    static QString usualPathOf(const GameInProgress& game, bool isAlwaysSeparate);
    static Draft draftOf(const GameInProgress& game, State state, bool isAlwaysSeparate,
                         const QString& resultToBeat);
    static State stateOf(const GameInProgress& game);
    Place& placeFor(const GameInProgress& game);
    Place& placeAt(const QString& usualPath);
    /// Leaves the state that was stored before in the draft.
    Result<Outcome> store(const GameInProgress& game, Draft& draft);
    Result<void> write(const Draft& draft, Place& place);
    void removeSeparateCopy(const Place& place);

    Preferences& m_preferences;
    bool m_isAlwaysSeparate = false;
    QString m_resultToBeat;
    /// The key is the game's usual path. Editing a level makes it another one, so a tab can have several.
    QHash<QString, Place> m_places;
    /// This is the game as it was last stored, here or elsewhere.
    std::optional<State> m_stored;
    QString m_path;
    Job m_drafting;
};

} // namespace gridcade::app
