#pragma once

#include "app/model/daleks/board_verdict.h"
#include "app/model/daleks/designed_game.h"
#include "app/model/daleks/endless_run.h"
#include "app/model/daleks/replay_viewer.h"
#include "app/model/daleks/solution_walk.h"
#include "app/model/game_session.h"
#include "editor/daleks/board_document.h"

namespace gridcade::app {

/// All that it takes to start an endless run.
struct NewRun {
    daleks::RuleSet rules;
    std::uint64_t seed = 0;
    /// The player chose the seed, so the run is only practice.
    bool isKnownSeed = false;
};

/// The chase game, which players know as Scrapyard, on one open level. It holds one DaleksMode at a time,
/// decides which game follows which, and passes the mode's signals on, so that they are connected only once.
class DaleksSession final : public GameSession {
    Q_OBJECT
public:
    DaleksSession(editor::BoardDocument& document, const SessionContext& context);

    void setEditing(bool editing) override;
    std::optional<GameInProgress> gameInProgress() const override;
    bool hasGameToSave() const override { return m_mode != nullptr; }
    std::optional<Level> levelInView() const override;
    bool hasResult() const override;
    SharedResult result() const override;
    void offerNewRun(const SavedGame& run) override;
    bool canUndoMove() const override { return live() && live()->canUndo(); }
    void undoMove() override;

    bool isEditing() const { return m_isEditing; }
    const editor::BoardDocument& document() const { return m_document; }
    /// Returns the board that should be in view, whether it is being played, edited or solved.
    const daleks::Board& shownBoard() const;

    /// These two return null until the level has first been played.
    const DaleksMode* mode() const { return m_mode.get(); }
    const daleks::Game* game() const { return m_mode ? &m_mode->game() : nullptr; }
    /// Each of these returns null unless the mode is of its kind. The next game is another object.
    LiveGame* live() const { return qobject_cast<LiveGame*>(m_mode.get()); }
    DesignedGame* designed() const { return qobject_cast<DesignedGame*>(m_mode.get()); }
    EndlessRun* run() const { return qobject_cast<EndlessRun*>(m_mode.get()); }
    ReplayViewer* replay() const { return qobject_cast<ReplayViewer*>(m_mode.get()); }

    /// What moveOn() would lead to.
    enum class Sequel : std::uint8_t { None, NextBoard, Prize, NextLevel, Pack, NewGame };
    Sequel sequel() const;
    /// This does nothing while a prize is to be chosen.
    void moveOn();
    void takePrize(daleks::Gadget prize);
    /// Starts a designed board again, or a new run under the same rules.
    void restart();
    std::uint64_t freshSeed() const;

    /// A run under other rules is started in a level of its own. One under the same rules takes this run's
    /// place, but if that would lose something, only agreementWanted() is emitted.
    void startRun(NewRun wanted);
    /// Enters the present run's score, and starts the new one without asking.
    void replaceRun(NewRun wanted);
    /// All expeditions count as being under the same rules.
    bool isRunUnder(const daleks::RuleSet& rules) const;
    /// Returns the runs under other rules that can be played on.
    std::vector<daleks::Game> otherRuns() const;
    void resumeRun(const daleks::RuleSet& rules);

    /// Each of these opens a level beside this one. The first two need a game.
    void watchReplay();
    void watchComputer();
    void watchHighScore(const QString& path);
    void openBoardOfTheDay(QDate day);
    Records& records() const { return m_storage.records; }

    /// The verdict is about the board in the editor.
    const BoardVerdict& verdict() const { return m_verdict; }
    bool hasSolution() const;
    /// Returns null unless the solution is being played out.
    const SolutionWalk* solutionWalk() const { return m_solutionWalk ? &*m_solutionWalk : nullptr; }
    /// Plays the solution's next move. After its last, the edited board comes back.
    void stepSolution(SolutionWalk::Pace pace);
    void endSolution();

    /// Returns whether a replay or a solution is going on by itself.
    bool isRunning() const;
    /// Tells such a replay or solution that the board has stood still for this much longer.
    void wait(int milliseconds);

Q_SIGNALS:
    /// The beats lead from the last board to shownBoard().
    void turnPlayed(const std::vector<gridcade::daleks::Beat>& beats);
    /// The game shows a position that no turn leads to.
    void positionJumped();
    /// In the editor, shownBoard() has changed in a way that no turn leads to.
    void editedBoardChanged();
    /// These five are LiveGame's signals of the same names.
    void moveUndone();
    void resultChanged();
    void adviceChanged();
    void hintGiven();
    void rewound(std::optional<std::size_t> moves);
    void editingChanged();
    void replayRunningChanged();
    /// The solution has been started, stepped or ended.
    void solutionWalkChanged();

    /// The new run would end run(), whose score would still count. If the player agrees, call replaceRun().
    void agreementWanted(const gridcade::app::NewRun& wanted);
    /// An edited board has taken the place of a run, which is kept for later.
    void runSetAside();
    /// A new run has taken the place of the last one.
    void runReplaced();

private:
    void begin(daleks::Game game, LiveGame::Origin origin);
    void beginReplay(daleks::Replay recorded);
    void announceResult();
    std::unique_ptr<LiveGame> makeRun(daleks::Game game, LiveGame::Origin origin);
    void setMode(std::unique_ptr<DaleksMode> mode);
    bool isLevelAsPlayed() const { return m_mode && m_played == m_document.setup(); }
    bool needsNewGame() const;
    std::optional<LevelSource> nextLevel() const;

    void editShownPosition();
    void followDocument();
    void askVerdict();
    void takeVerdict();

    editor::BoardDocument& m_document;
    Storage& m_storage;
    SeedSource m_seeds;
    std::uint64_t m_firstSeed;
    bool m_isEditing = true;
    /// It stays false until the player has done something.
    bool m_isWorthKeeping = false;

    std::unique_ptr<DaleksMode> m_mode;
    /// The level as it was when the mode began. The mode goes on for as long as the document is the same.
    daleks::Setup m_played;
    BoardVerdict m_verdict;
    std::optional<SolutionWalk> m_solutionWalk;
};

} // namespace gridcade::app
