#pragma once

#include "app/life/life_painter.h"
#include "app/model/life/playhead.h"
#include "app/ui/screen.h"
#include "editor/controller.h"

namespace gridcade::app {

/// Life in a tab. life_looking.cpp has the ways of looking at the pattern, none of which changes it.
class LifeScreen final : public Screen {
    Q_OBJECT
public:
    LifeScreen(editor::LifeDocument& document, const ScreenContext& context);

    editor::LifeDocument& document() const { return m_document; }
    Canvas& canvas() const { return m_context.canvas; }
    editor::Controller& editor() const { return m_context.editor; }
    Preferences& preferences() const { return m_context.services.preferences; }
    Playhead& playhead() { return m_playhead; }
    const life::Snapshot& snapshot() const { return m_document.snapshot(); }
    /// The selection, or else the whole pattern.
    life::Snapshot subject() const;

    /// Also on the way to a generation.
    bool isRunning() const { return m_playhead.isRunning() || m_playhead.goal(); }
    void setRunning(bool running);
    void toggleRunning();
    void goTo(std::int64_t generation);
    /// While it runs, this only stops it.
    void step(std::int64_t generations = 1);
    void stepBack();
    void reset();

    int density() const { return m_density; }
    void setDensity(int percent) { m_density = percent; }
    /// Fills the selection with a soup, or else replaces the pattern with one that covers a bounded grid or
    /// the view.
    void fillAtRandom();
    void clear();
    void setRule(const life::Rule& rule);
    /// Floats a pattern under the pointer, to be put down. False, with a message, if it has nothing to place.
    bool pickUp(const Level& level);
    void focusBoard() { canvas().setFocus(); }
    /// When Esc is pressed in it.
    void takeBackFocusFrom(QWidget& panel);
    void refuse(const QString& why);
    /// Brings a page of the side panel to the front.
    void showLab(QWidget* page);

    LifeColours colours() const { return m_painter.colours; }
    bool isFollowing() const { return m_isFollowing; }
    void setFollowing(bool following);
    /// Shows other cells, with rings round these places, until anything else is done on the board.
    void peek(const life::Snapshot& snapshot, std::vector<Rect> marks);
    /// Returns whether there was one.
    bool endPeek();
    const LifePainter& lifePainter() const { return m_painter; }

    BoardPainter& painter() override { return m_painter; }
    QWidget* makeBar() override;
    QWidget* makePanel() override;
    QWidget* makeFooter() override;
    QString keyHints() const override;
    QString status() const override;
    void setEditing(bool /*editing*/) override {}
    bool editsWhilePlaying() const override { return true; }
    bool pressKey(const QKeyEvent& key) override;
    bool interceptPress() override { return endPeek(); }

    bool isMoving() const override { return isRunning(); }
    double ticksPerSecond() const override { return m_playhead.ticksPerSecond(); }
    void tick() override { m_playhead.tick(); }
    void frame(double /*fraction*/) override { m_playhead.frame(); }
    void suspend() override { m_playhead.suspend(); }

Q_SIGNALS:
    void peekEnded();

private:
    const life::Snapshot& onBoard() const { return m_peek ? *m_peek : m_document.shownSnapshot(); }
    void show();
    void click();
    void followPreferences();
    void nameWhatIsPointedAt();
    void fillWithSoup(const Region& region);
    void replaceCells(const life::Cells& cells, const QString& name);

    editor::LifeDocument& m_document;
    ScreenContext m_context;
    LifePainter m_painter;
    Playhead m_playhead;
    Random m_random;
    int m_density = 33;
    bool m_isFollowing = false;
    std::optional<life::Snapshot> m_peek;
    /// The view from before the peek; nothing if that fitted the pattern.
    std::optional<Camera> m_cameraBefore;
    QTimer m_naming;
};

} // namespace gridcade::app
