#pragma once

#include "app/model/game_session.h"
#include "app/model/life/attempt.h"
#include "app/model/life/field_guide.h"
#include "app/model/life/life_colours.h"
#include "app/model/life/pattern_analysis.h"
#include "app/model/life/playhead.h"
#include "app/model/life/soup_search.h"
#include "core/base/random.h"
#include "core/life/formats/viewer_script.h"

namespace gridcade::app {

/// A Life pattern that is run, stepped and changed. It never rests, since it is edited while it runs. If it
/// has a challenge, then outside the editor an Attempt is played in its place.
class LifeSession final : public GameSession {
    Q_OBJECT
public:
    LifeSession(editor::LifeDocument& document, const SessionContext& context);

    void setEditing(bool editing) override;
    bool editsWhilePlaying() const override { return !m_document.level().challenge; }
    bool canUndoMove() const override { return attempt() && attempt()->canUndo(); }
    void undoMove() override { m_attempt->undo(); }
    QString bookmark() const override;
    bool hasResult() const override;
    SharedResult result() const override;

    /// Returns null unless a challenge is being played.
    Attempt* attempt() const { return m_isEditing ? nullptr : m_attempt.get(); }
    /// Returns the level that follows the challenge, if any does.
    std::optional<LevelSource> nextChallenge() const;
    /// These two open a level beside this one. The challenge is the first that the player has not won.
    void playClassic();
    void playChallenges();

    editor::LifeDocument& document() const { return m_document; }
    /// Returns the generation on show.
    const life::Snapshot& snapshot() const { return m_document.snapshot(); }
    /// The playhead holds the timeline and the speed, and takes the loop's ticks.
    Playhead& playhead() { return m_playhead; }
    const Playhead& playhead() const { return m_playhead; }
    PatternAnalysis& analysis() { return m_analysis; }
    SoupSearch& search() { return m_search; }
    FieldGuide& fieldGuide() { return m_guide; }
    /// Returns the commands for a viewer that are among the pattern's notes.
    const life::ViewerScript& script() const { return m_script; }

    /// Being on the way to a generation counts as running.
    bool isRunning() const { return m_playhead.isRunning() || m_playhead.goal(); }
    void setRunning(bool running) { m_playhead.setRunning(running); }
    void goTo(std::int64_t generation) { m_playhead.goTo(generation); }
    /// If the pattern is running, this only stops it.
    void step(std::int64_t generations = 1);
    /// Refuses at the start of the timeline, but stops the pattern even then.
    Result<void> stepBack();
    /// Returns to the last edit.
    void reset();

    /// Returns the percentage of cells that a random fill brings to life.
    int density() const { return m_density; }
    void setDensity(int percent) { m_density = std::clamp(percent, 1, 100); }
    /// Fills the selection. Without one, it replaces the pattern with a soup that covers a small grid, or
    /// else the part of the view that is near its middle.
    Result<void> fillAtRandom(const Rect& view, Cell middle);
    Result<void> clear();

    /// Reads a rule, and gives it the pattern's grid unless the text names another.
    Result<life::Rule> readRule(const QString& text) const;
    /// Returns a sentence on the cells that were lost, or nothing if none were.
    QString setRule(const life::Rule& rule);
    /// Returns all of a level's cells as something to paste.
    Result<editor::Cutting> cuttingOf(const Level& level) const;

    LifeColours colours() const { return m_colours; }
    /// The choice is stored in the settings, and so applies to every open pattern but Classic.
    void setColours(LifeColours colours);

Q_SIGNALS:
    /// The cells on show or the timeline may have changed, by running or by an edit.
    void patternChanged();
    void generationChanged();
    void ruleChanged();
    /// It has started or stopped, or is on the way to another generation.
    void runningChanged();
    void speedChanged();
    void coloursChanged();
    void scriptChanged();
    /// The engine can go no further, for this cause.
    void runFailed(const QString& cause);

private:
    void noticePeeking();
    Result<void> fillSelection();
    void replaceCells(const life::Cells& cells, const QString& stepName);
    void followPattern();
    void followPreferences();
    void followNotes();
    void feedFieldGuide();
    void loopIfDue();
    void showColours(LifeColours colours);

    editor::LifeDocument& m_document;
    Preferences& m_preferences;
    Records& m_records;
    SeedSource m_seeds;
    /// There is none unless the level is a soup that Play or Classic has dealt.
    std::optional<std::uint64_t> m_soupSeed;
    /// Classic has its own colours, whatever the settings say.
    bool m_isClassic;
    bool m_isEditing = false;
    std::unique_ptr<Attempt> m_attempt;
    /// This is empty unless the level was opened as a shipped challenge.
    QString m_shippedKey;
    bool m_hasPeeked = false;
    Playhead m_playhead;
    PatternAnalysis m_analysis;
    SoupSearch m_search;
    FieldGuide m_guide;
    /// These are the notes that the script was read from.
    QString m_notes;
    life::ViewerScript m_script;
    Random m_random;
    int m_density = 33;
    LifeColours m_colours = LifeColours::Classic;
    /// These two are what the signals last announced.
    std::int64_t m_generation;
    life::Rule m_rule;
};

} // namespace gridcade::app
