#pragma once

#include "app/model/level_source.h"
#include "app/model/storage/game_keeper.h"
#include "app/model/storage/kept_games.h"
#include "app/model/storage/storage.h"
#include "core/level/results/play.h"
#include "editor/documents/document.h"

#include <QRandomGenerator>
#include <QTimer>

namespace gridcade::app {

class Workspace;

/// Gives each new game its seed.
struct SeedSource {
    /// The value of --seed. It promises the same start every time, so no kept game is resumed under it.
    std::optional<std::uint64_t> given;
    /// The seed is that of a result to beat, so starting again does not go on to another.
    bool isToBeat = false;

    static SeedSource toBeat(std::uint64_t seed) { return {seed, true}; }
    /// Returns the given seed, or else a random one that is short enough to read out.
    std::uint64_t next() const { return given.value_or(QRandomGenerator::global()->bounded(1'000'000)); }
};

/// Somebody's game, to be shown move by move.
struct WatchedPlay {
    Play play;
    QString player;
};

/// What a session starts with.
struct SessionContext {
    Storage& storage;
    SeedSource seeds;
    /// The seed of the first game.
    std::uint64_t seed = 0;
    /// The game was started from its card and not from a level, so it begins at once and need not end.
    bool isQuickPlay = false;
    /// A game to go on with on this very level, or null. It lives only while the session is being made.
    const SavedGame* savedGame = nullptr;
    /// A game to watch in place of playing, or null. It lives as briefly as the saved game.
    const WatchedPlay* watched = nullptr;
};

/// The playing of one open level, without any widget. Each game derives its own, and this is all that the
/// Workspace knows of them. A Screen shows a session and passes the player's actions to it.
class GameSession : public QObject {
    Q_OBJECT
public:
    GameSession();

    /// A session begins by being edited. While it is, the game rests. Afterwards the game goes on, or starts
    /// afresh if the level has changed. Only a level without problems is played.
    virtual void setEditing(bool editing) = 0;
    /// Returns true for a game that never rests, in which editing only brings out the tools.
    virtual bool editsWhilePlaying() const { return false; }
    /// Returns whether playing the level as it now is would end a game that has got somewhere.
    virtual bool wouldLoseProgress() const { return false; }
    /// Returns what there is to keep or save, which is nothing for a game whose level says it all.
    virtual std::optional<GameInProgress> gameInProgress() const { return std::nullopt; }
    /// Returns whether gameInProgress() has something, without making a copy of it.
    virtual bool hasGameToSave() const { return false; }
    /// Returns a few words from which GameModel::reopen deals this game again. It is empty for a game that is
    /// kept, or that was not dealt from a seed.
    virtual QString bookmark() const { return {}; }
    /// Returns the level that is in view, if a game has gone on to another than the document's.
    virtual std::optional<Level> levelInView() const { return std::nullopt; }
    /// Starts this endless run in place of the one under the same rules, if the player agrees to that.
    virtual void offerNewRun(const SavedGame& /*run*/) {}
    /// Returns whether this is the game's journey as it is now stored. A journey, such as Lemonade Stand's
    /// summer, carries something from level to level.
    virtual bool holdsJourney() const { return false; }

    /// Returns whether the player's own game has ended in a way that can be sent.
    virtual bool hasResult() const = 0;
    /// This needs hasResult(). The result has no player and no date yet.
    virtual SharedResult result() const = 0;
    /// Returns the result that the player has set out to beat. The level may have been edited since.
    const std::optional<SharedResult>& resultToBeat() const { return m_resultToBeat; }
    void setResultToBeat(const SharedResult& result) { m_resultToBeat = result; }

    /// Asks for the game to be kept. A large one is written out in the background.
    virtual void keepNow() { Q_EMIT progressed(); }

    /// These two are what Undo does while the game is being played.
    virtual bool canUndoMove() const { return false; }
    virtual void undoMove() {}

    /// The pack that a level belongs to decides what follows it, even if the level is also in a campaign.
    struct PlaceInPack {
        QString packName;
        /// There is none after the pack's last level.
        std::optional<LevelSource> next;
        bool operator==(const PlaceInPack&) const = default;
    };
    void setPlaceInPack(const std::optional<PlaceInPack>& place);
    const std::optional<PlaceInPack>& placeInPack() const { return m_placeInPack; }
    bool isLastOfPack() const { return m_placeInPack && !m_placeInPack->next; }
    /// Returns the level that follows this one in its pack, or else in the game's campaign.
    std::optional<LevelSource> levelAfter(GameId game, const QString& recordKey) const;

Q_SIGNALS:
    /// This would be a good moment to keep the game in progress.
    void progressed();
    /// This is sent in place of progressed() for a game that is too large to write out on the window's
    /// thread.
    void largeGameProgressed(const gridcade::app::GameSnapshot& snapshot);
    /// The player has just ended a game, and hasResult() is true.
    void resultReached();
    /// Another game has begun, which belongs to no saved file yet.
    void gameReplaced();
    /// What levelAfter() returns may have changed.
    void nextLevelChanged();
    void fileErrorOccurred(const QString& message);

    /// Asks for a level to be opened in this one's place.
    void replacementWanted(const gridcade::app::LevelSource& source);
    /// Asks for the level's pack to be shown.
    void packWanted();
    /// These two ask for a level to be opened beside this one.
    void sourceWanted(const gridcade::app::LevelSource& source);
    void openingWanted(const gridcade::LoadedLevel& level);
    /// Asks for the run that was left under the same rules as `fresh`, or for `fresh` if there is none.
    /// The seed, if there is one, is the one that the new session starts with.
    void runWanted(const gridcade::LoadedLevel& fresh, std::optional<std::uint64_t> seed = {});
    /// Asks for the same, and a run that was left is then offered `fresh` through offerNewRun().
    void newRunWanted(const gridcade::LoadedLevel& fresh);
    /// The player has gone on to another level. If this one holds a run with nothing in it, it may be closed.
    void leftBehind();
    /// These ask for the stored journey, beside this level or in its place.
    void journeyWanted();
    void journeyMovedOn(const QStringList& warnings);

protected:
    /// Calls keepNow() in a moment, once for all the calls until then.
    void keepSoon();

private:
    std::optional<PlaceInPack> m_placeInPack;
    std::optional<SharedResult> m_resultToBeat;
    QTimer m_keepTimer;
};

/// What the home screen says of a game. Each is a few words, or empty if there is nothing to say.
struct GameStanding {
    QString inPlay;
    /// This says how the level of the day went.
    QString today;
};

/// How the Workspace opens the levels of one game.
struct GameModel {
    GameId id;
    std::unique_ptr<editor::Document> (*makeDocument)(Level level);
    /// Takes a document that came from makeDocument.
    std::unique_ptr<GameSession> (*makeSession)(editor::Document& document, const SessionContext& context);
    /// Returns what the game's Play button opens. It is null for a game that has a journey.
    LoadedLevel (*quickPlayLevel)(const SeedSource& seeds, std::uint64_t seed) = nullptr;
    /// Returns where the stored journey has got to, and begins one from the seed if there is none.
    Result<KeptGame> (*continueJourney)(std::uint64_t seed, Preferences& preferences,
                                        QStringList& warnings) = nullptr;
    /// Returns a level that Play should go on with rather than begin a journey.
    std::optional<LevelSource> (*levelBeforeJourney)() = nullptr;
    /// It is null for a game whose Play button always has something to go on with.
    bool (*hasGameToContinue)() = nullptr;
    /// It is null for a game without a level of the day. The records learn which day the level belongs to.
    LoadedLevel (*levelOfDay)(QDate day, Records& records) = nullptr;
    GameStanding (*standing)(QDate today, Records& records) = nullptr;
    /// Opens what a session's bookmark() stands for, and passes over one that it cannot read.
    void (*reopen)(Workspace& workspace, const QString& bookmark) = nullptr;
};

} // namespace gridcade::app
