#pragma once

#include "app/daleks/daleks_painter.h"
#include "app/shell/screen.h"
#include "core/daleks/game.h"
#include "editor/documents/board_document.h"

namespace gridcade::app {

/// The chase game, which players know as Scrapyard.
class DaleksScreen final : public Screen {
    Q_OBJECT
public:
    DaleksScreen(editor::BoardDocument& document, const ScreenContext& context);

    /// Null until the level has first been played.
    const daleks::Game* game() const { return m_game ? &*m_game : nullptr; }
    /// Playing, until the turn that ends the board has been shown.
    daleks::Outcome shownOutcome() const;
    std::optional<Record> best() const { return m_context.services.records.best(m_recordKey); }
    bool hasBeatenBest() const { return m_beatenBest; }
    Preferences& preferences() { return m_context.services.preferences; }

    /// `isRepeat` marks a key that is being held down.
    void play(daleks::Move move, bool isRepeat = false);
    /// From a finished board to the next, or to a new game.
    void moveOn();
    void restart();

    BoardPainter& painter() override { return m_painter; }
    QWidget* makeBar() override;
    QWidget* makePanel() override;
    QString keyHints() const override;
    QString status() const override;
    void setEditing(bool editing) override;
    bool wouldLoseProgress() const override;
    bool pressKey(const QKeyEvent& key) override;
    void pressPointer(QPointF point) override;

    bool isMoving() const override { return m_animation.isMoving(); }
    double ticksPerSecond() const override { return 1000.0 / Animation::tickMs; }
    void tick() override;
    void frame(double fraction) override;

private:
    /// Why the guard stops this move; empty if it does not.
    QString objection(daleks::Move move, bool isRepeat) const;
    void refuse(const QString& reason);
    void keepScore();
    void turnShown();
    void showBoard();
    void markSafeSteps();

    editor::BoardDocument& m_document;
    ScreenContext m_context;
    /// The level that stands for endless boards, until it is edited.
    std::optional<daleks::Setup> m_endless;
    daleks::Setup m_played;
    std::optional<daleks::Game> m_game;
    std::uint64_t m_nextSeed;
    QString m_recordKey;
    bool m_beatenBest = false;
    bool m_editing = true;
    Animation m_animation;
    DaleksPainter m_painter{m_animation};
};

} // namespace gridcade::app
