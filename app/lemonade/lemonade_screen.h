#pragma once

#include "app/lemonade/town_painter.h"
#include "app/shell/screen.h"
#include "editor/documents/town_document.h"

namespace gridcade::app {

/// Leads the player round morning, day and evening.
class LemonadeScreen final : public Screen {
    Q_OBJECT
public:
    enum class Phase : std::uint8_t { Morning, Day, Evening };
    enum class Pace : std::uint8_t { Paused, Normal, Fast, Skipping };
    using Action = Result<void> (lemonade::Day::*)();

    LemonadeScreen(editor::TownDocument& document, const ScreenContext& context);

    Phase phase() const;
    const lemonade::Business& business() const { return m_day ? m_day->business() : m_morning; }
    /// Null in the morning.
    const lemonade::Day* day() const { return m_day ? &*m_day : nullptr; }
    /// In the morning, the forecast.
    lemonade::Weather weather() const;
    Pace pace() const { return m_pace; }

    void buy(lemonade::Supply supply);
    void takeBack(lemonade::Supply supply);
    void buyForPitcher();
    void changePrice(int steps);
    void changeRecipe(int sugar, int ice);
    void act(Action action);
    bool showsFootfall() const { return m_showsFootfall; }
    void showFootfall(bool shown);
    void setPace(Pace pace);
    /// Opens the stand, goes on to the next morning or, with the money gone, starts again.
    void moveOn();

    BoardPainter& painter() override { return m_painter; }
    QWidget* makeBar() override;
    QWidget* makePanel() override;
    QString keyHints() const override;
    QString status() const override;
    void setEditing(bool editing) override;
    bool wouldLoseProgress() const override { return business().day() > 1 && m_played != m_document.town(); }
    bool pressKey(const QKeyEvent& key) override;
    void pressPointer(QPointF point) override;

    bool isMoving() const override { return !m_editing && phase() == Phase::Day && m_pace != Pace::Paused; }
    double ticksPerSecond() const override;
    void tick() override;
    void frame(double fraction) override;

private:
    void followNext();
    void restart();
    void answer(const Result<void>& result);
    void show();

    editor::TownDocument& m_document;
    ScreenContext m_context;
    lemonade::Town m_played;
    QString m_recordKey;
    std::uint64_t m_seed;
    lemonade::Business m_morning{0};
    std::optional<lemonade::Day> m_day;
    Pace m_pace = Pace::Normal;
    Pace m_paceBeforePause = Pace::Normal;
    bool m_editing = true;
    bool m_showsFootfall = false;
    TownPainter m_painter;
};

} // namespace gridcade::app
