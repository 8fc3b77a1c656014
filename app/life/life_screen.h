#pragma once

#include "app/life/challenge/challenge_controls.h"
#include "app/life/explainer.h"
#include "app/life/sandbox.h"
#include "app/ui/canvas/cards.h"
#include "app/ui/screen.h"

#include <QPointer>

namespace gridcade::app {

class Workbench;

/// Life in a tab. It shows either the Sandbox or a challenge, and holds what the two share.
class LifeScreen final : public Screen {
    Q_OBJECT
public:
    LifeScreen(LifeSession& session, const ScreenContext& context);

    LifeSession& session() const { return m_session; }
    Canvas& canvas() const { return m_context.canvas; }
    editor::Controller& editor() const { return m_context.editor; }
    CommandRegistry& commands() const { return m_context.services.commands; }
    Preferences& preferences() const { return m_context.services.preferences; }
    Cards& cards() { return m_cards; }
    Explainer& explainer() { return m_explainer; }
    Sandbox& sandbox() { return m_sandbox; }
    ChallengeControls& challenge() { return m_challenge; }
    bool showsTools() const { return m_showsTools; }

    /// Showing why also stops an open board, so that the marks can be read.
    void toggleWhy();
    void showTip();
    /// Is called when something may have started or stopped running.
    void showRunning();
    void play(Sound sound) const;
    void refuse(const QString& reason) const;
    /// Plays the sound, or else refuses with the error, which must be a sentence.
    void acknowledge(const Result<void>& outcome, Sound sound = Sound("common/confirm")) const;

    void focusBoard() const { canvas().setFocus(); }
    /// Makes an Esc that the panel has no use for return to the board.
    void takeBackFocusFrom(QWidget& panel);

    LifePainter& painter() override { return m_painter; }
    QWidget* makeBar() override;
    QWidget* makePanel() override;
    QWidget* makeEditorPanel(EditorView& view) override;
    QWidget* makeFooter() override;
    QWidget* makeEditorBar() override { return nullptr; }
    bool showsPanel() const override { return m_showsTools || m_session.attempt(); }
    bool showsDescription() const override { return m_session.attempt(); }
    QString keyHints() const override { return controls().keyHints(); }
    QString status() const override;
    void setEditing(bool editing) override;
    QList<QObject*> commandTargets() override;
    bool interceptPress() override;
    void pressPointer(QPointF point) override { m_challenge.press(canvas().cellAt(point)); }
    void movePointer(QPointF point) override { m_challenge.moveTo(canvas().cellAt(point)); }

    bool isMoving() const override { return controls().isMoving(); }
    double ticksPerSecond() const override { return controls().ticksPerSecond(); }
    void tick() override { controls().tick(); }
    void frame(double fraction) override { controls().frame(fraction); }
    void suspend() override { controls().suspend(); }

Q_SIGNALS:
    /// The tools have come out or been put away, or a challenge has begun or ended.
    void modeChanged();

private:
    LifeControls& controls() const { return *m_controls; }
    const life::Snapshot& onBoard() const;

    LifeSession& m_session;
    ScreenContext m_context;
    LifePainter m_painter;
    Cards m_cards;
    Explainer m_explainer;
    Sandbox m_sandbox;
    ChallengeControls m_challenge;
    /// It is one of those two.
    LifeControls* m_controls = &m_sandbox;
    bool m_showsTools = false;
    QPointer<Workbench> m_workbench;
};

} // namespace gridcade::app
