#pragma once

#include "app/lemonade/controls.h"
#include "app/lemonade/drawing/town_painter.h"
#include "app/lemonade/editing/town_aids.h"
#include "app/ui/screen.h"
#include "editor/lemonade/town_document.h"

namespace gridcade::app {

/// Leads the player round morning, day and evening, under the business rules or those of 1979.
/// lemonade_day.cpp runs the day, and lemonade_input.cpp has the keys and the pointer.
class LemonadeScreen final : public Screen {
    Q_OBJECT
public:
    enum class Pace : std::uint8_t { Paused, Normal, Fast, Fastest, Skipping };
    enum class MorningTab : std::uint8_t { Stock, Site, Upgrades };

    LemonadeScreen(editor::TownDocument& document, const ScreenContext& context);

    /// There is none until the town has been playable.
    bool hasGame() const { return m_game.has_value(); }
    bool isRetro() const { return m_game && std::holds_alternative<lemonade::RetroGame>(*m_game); }
    /// Each needs a game of that kind.
    const lemonade::Game& game() const { return std::get<lemonade::Game>(m_game.value()); }
    const lemonade::RetroGame& retro() const { return std::get<lemonade::RetroGame>(m_game.value()); }
    const lemonade::Business& business() const { return game().business(); }
    /// These two need a game of either kind.
    const lemonade::Atlas& atlas() const { return *m_atlas; }
    int dayNumber() const { return isRetro() ? retro().dayNumber() : business().day(); }
    lemonade::Phase phase() const;
    /// Null in the morning.
    const lemonade::Day* day() const;

    /// Gives the action to the game, and shows its effect or why there was none.
    void perform(const Result<lemonade::Action>& action);
    void changeOrder(int lemonade::RetroOrder::*number, int step);
    /// What Enter does: opens the stand, ends a turn, or goes on to the next morning or town.
    void moveOn();
    void retry(int morning);
    void playOn();
    /// These two ask first if a game would be lost.
    void startBusiness(bool isEndless);
    void startRetro(int players);
    /// The path of the campaign's next town, if there is one.
    QString nextTown() const;

    Pace pace() const { return m_pace; }
    void setPace(Pace pace);
    MorningTab morningTab() const { return m_morningTab; }
    void setMorningTab(MorningTab tab);
    bool isPlacingSigns() const { return m_signCursor.has_value(); }
    void setPlacingSigns(bool placing);
    bool showsFootfall() const { return m_showsFootfall; }
    void showFootfall(bool shown);
    void focusBoard() const { m_context.canvas.setFocus(); }

    BoardPainter& painter() override { return m_painter; }
    QWidget* makeBar() override;
    QWidget* makePanel() override;
    QWidget* makeEditorBar() override { return m_aids.makeBar(); }
    QString keyHints() const override;
    QString status() const override;
    void setEditing(bool editing) override;
    bool wouldLoseProgress() const override;
    std::optional<GameInProgress> gameInProgress() const override;
    bool pressKey(const QKeyEvent& key) override;
    void pressPointer(QPointF point) override;
    void movePointer(QPointF point) override;

    bool isMoving() const override
    {
        return !m_editing && phase() == lemonade::Phase::Day && m_pace != Pace::Paused;
    }
    double ticksPerSecond() const override;
    void tick() override;
    void frame(double fraction) override;

Q_SIGNALS:
    void gameMenuWanted();
    void siteMenuWanted();

private:
    lemonade::Game& editableGame() { return std::get<lemonade::Game>(m_game.value()); }
    lemonade::RetroGame& editableRetro() { return std::get<lemonade::RetroGame>(m_game.value()); }
    const QString& recordKey() const;
    bool hasBegun() const;
    bool agreesToLoseGame() const;
    void start(SavedGame game);
    /// For an action that leads to another phase.
    void advance(const lemonade::Action& action);
    void beginPhase();
    void announce(const std::vector<lemonade::Event>& events);
    void keepNowAndThen();
    void keep();
    void endDay();
    void answer(const Result<void>& result);
    void show(double fraction = 1);

    bool pressViewKey(int key);
    /// Nothing for a key that stands for no action.
    std::optional<lemonade::Action> actionForKey(int key) const;
    bool pressBusinessKey(int key);
    bool pressRetroKey(const QKeyEvent& key);
    bool moveSignCursor(int key);
    bool requirePhase(lemonade::Phase wanted);
    void followNext();
    void paintOverlay(QPainter& painter, const Camera& camera) const;

    editor::TownDocument& m_document;
    ScreenContext m_context;
    lemonade::SharedAtlas m_atlas;
    std::optional<SavedGame> m_game;
    /// Found when first needed, since that writes out the whole town.
    mutable QString m_recordKey;
    /// The player has done something worth keeping, if only to choose a new game.
    bool m_isTouched = false;
    Pace m_pace = Pace::Normal;
    Pace m_runningPace = Pace::Normal;
    /// As the player lives them, whatever the pace.
    double m_secondsUnkept = 0;
    MorningTab m_morningTab = MorningTab::Stock;
    std::optional<Cell> m_signCursor;
    bool m_editing = true;
    bool m_showsFootfall = false;
    TownPainter m_painter;
    TownAids m_aids;
};

} // namespace gridcade::app
