#pragma once

#include "app/life/life_painter.h"
#include "app/life/runner.h"
#include "app/shell/screen.h"
#include "editor/controller.h"
#include "editor/documents/life_document.h"

namespace gridcade::app {

class LifeScreen final : public Screen {
    Q_OBJECT
public:
    /// Generations a second. The last is more than any engine can do with a moving pattern.
    static constexpr std::array<std::int64_t, 12> speeds{1,   2,   5,   10,   20,     50,
                                                         100, 200, 500, 2000, 10'000, 100'000'000};

    LifeScreen(editor::LifeDocument& document, const ScreenContext& context);

    const life::Snapshot& snapshot() const { return m_document.snapshot(); }
    bool isRunning() const { return m_running; }
    void setRunning(bool running);
    void step();
    void reset();
    /// An index into `speeds`.
    int speed() const { return m_speed; }
    void setSpeed(int speed);
    int density() const { return m_density; }
    void setDensity(int percent) { m_density = percent; }
    /// Fills the selection with a soup, or else replaces the pattern with one that covers a bounded grid or
    /// the view.
    void fillAtRandom();
    void clear();
    void focusBoard() { m_context.canvas.setFocus(); }

    BoardPainter& painter() override { return m_painter; }
    QWidget* makeBar() override;
    QString keyHints() const override;
    QString status() const override;
    void setEditing(bool /*editing*/) override {}
    bool editsWhilePlaying() const override { return true; }
    bool pressKey(const QKeyEvent& key) override;

    bool isMoving() const override { return m_running; }
    double ticksPerSecond() const override;
    void tick() override;
    void frame(double fraction) override;
    void suspend() override { m_runner.halt(); }

private:
    void reload();
    void show();
    void fillWithSoup(const Region& region);
    void replaceCells(const life::Cells& cells, const QString& name);

    editor::LifeDocument& m_document;
    ScreenContext m_context;
    LifePainter m_painter;
    Runner m_runner;
    Random m_random;
    bool m_running = false;
    int m_speed;
    int m_density = 33;
    std::int64_t m_due = 0;
};

} // namespace gridcade::app
