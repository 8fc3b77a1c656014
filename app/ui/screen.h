#pragma once

#include "app/ui/audio/audio.h"
#include "app/ui/canvas/canvas.h"
#include "app/ui/game_loop.h"
#include "app/model/storage/campaign.h"
#include "app/model/storage/preferences.h"
#include "app/model/storage/records.h"
#include "core/level/level_file.h"

#include <QRandomGenerator>
#include <QTimer>

namespace gridcade::editor {
class Controller;
}

namespace gridcade::app {

/// What the whole app shares.
struct Services {
    Preferences preferences;
    Records records;
    Audio audio;
    GameLoop loop;
    /// False for a run started with --no-sound, which leaves the settings alone.
    bool soundAllowed = true;
    /// Given by --seed; otherwise each game draws its own.
    std::optional<std::uint64_t> seed;

    /// Short enough to read out, unless it was given.
    std::uint64_t nextSeed() const { return seed.value_or(QRandomGenerator::global()->bounded(1'000'000)); }
};

struct ScreenContext {
    Services& services;
    Canvas& canvas;
    editor::Controller& editor;
    std::uint64_t seed;
    /// Started from the game's card and not from a level, so it begins at once and need not end.
    bool isQuickPlay;
    /// To go on with, on this very level; or null. It lives only while the screen is being made.
    const SavedGame* savedGame = nullptr;
};

/// One game in a tab: all that the shell knows of it.
class Screen : public QObject, public Ticker {
    Q_OBJECT
public:
    virtual BoardPainter& painter() = 0;
    /// Each is asked for once, and the caller owns it. A game with no choices has no panel.
    virtual QWidget* makeBar() = 0;
    virtual QWidget* makePanel() { return nullptr; }
    /// Under the board.
    virtual QWidget* makeFooter() { return new QWidget; }
    /// What the game adds to the bar while editing.
    virtual QWidget* makeEditorBar() { return new QWidget; }
    virtual QString keyHints() const = 0;
    /// For the window's title.
    virtual QString status() const = 0;

    /// While editing, the painter shows the document and the game rests. It starts afresh if the level has
    /// changed. Only a level without problems is played.
    virtual void setEditing(bool editing) = 0;
    /// Whether playing the level as it now is would end a game that has got somewhere.
    virtual bool wouldLoseProgress() const { return false; }
    /// Nothing for a game whose level says it all.
    virtual std::optional<GameInProgress> gameInProgress() const { return std::nullopt; }
    /// Starts this run in place of the one under the same rules, if the player agrees to that.
    virtual void offerNewRun(const SavedGame& /*run*/) {}
    /// Otherwise the level's description is shown over the board for a moment.
    virtual bool showsDescription() const { return false; }
    /// What Undo does while playing.
    virtual bool canUndoMove() const { return false; }
    virtual void undoMove() {}
    /// Then the game never rests, its bar stays, and editing only brings out the tools.
    virtual bool editsWhilePlaying() const { return false; }

    virtual bool pressKey(const QKeyEvent& key) = 0;
    /// Whether the game has used a press that the editor would otherwise get.
    virtual bool interceptPress() { return false; }
    virtual void pressPointer(QPointF /*point*/) {}
    virtual void movePointer(QPointF /*point*/) {}

    /// For a level of a pack, whose order goes before any campaign's. An empty path is the pack's end.
    void setNextOfPack(const std::optional<QString>& path)
    {
        if (std::exchange(m_nextOfPack, path) != path)
            Q_EMIT changed();
    }
    /// The path of the next level; empty if there is none.
    QString levelAfter(GameId game, const QString& recordKey) const
    {
        return m_nextOfPack ? *m_nextOfPack : campaignLevelAfter(game, recordKey);
    }

Q_SIGNALS:
    /// Anything that the bar, the panel or the title shows.
    void changed();
    /// This would be a good moment to keep the game in progress.
    void progressed();
    /// Another game has begun, which belongs to no saved file yet.
    void gameReplaced();
    void saveWanted();
    /// The game's panel, in place of the editor's.
    void panelWanted();
    /// In this tab's place.
    void levelWanted(const QString& path);
    void tabWanted(const gridcade::LoadedLevel& level);
    /// The run that was left under this one's rules, in its own tab; or else this one.
    void runWanted(const gridcade::LoadedLevel& fresh);
    /// The same, but the run that was left is then offered this one.
    void newRunWanted(const gridcade::LoadedLevel& fresh);
    /// The home screen, with this game's levels.
    void galleryWanted();
    /// Something went wrong with a file.
    void troubled(const QString& message);

protected:
    /// Emits `progressed` in a moment, once for all the calls until then.
    void keepSoon()
    {
        if (m_willKeep)
            return;
        m_willKeep = true;
        QTimer::singleShot(std::chrono::seconds(2), this, [this] {
            m_willKeep = false;
            Q_EMIT progressed();
        });
    }

private:
    std::optional<QString> m_nextOfPack;
    bool m_willKeep = false;
};

/// A level's picture on the home screen, which can come to life.
class Preview {
public:
    Preview() = default;
    virtual ~Preview() = default;
    Q_DISABLE_COPY_MOVE(Preview)

    virtual void paint(QPainter& painter, Camera& camera) = 0;
    /// A thirtieth of a second.
    virtual void tick() = 0;
};

} // namespace gridcade::app
