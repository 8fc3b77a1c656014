#include "app/life/life_screen.h"

#include "app/life/challenge/challenge_bar.h"
#include "app/life/challenge/challenge_panel.h"
#include "app/life/field_guide_dialog.h"
#include "app/life/lab/workbench.h"
#include "app/life/life_bar.h"
#include "app/life/life_footer.h"
#include "editor/panels/focus.h"

#include <QStackedWidget>

namespace gridcade::app {

LifeScreen::LifeScreen(LifeSession& session, const ScreenContext& context)
    : m_session(session), m_context(context), m_painter([this]() -> const auto& { return onBoard(); }),
      m_cards(context.canvas), m_explainer(context.canvas, [this]() -> const auto& { return onBoard(); }),
      m_sandbox(*this), m_challenge(*this)
{
    connect(&session, &LifeSession::generationChanged, this, &Screen::statusChanged);
    connect(&commands(), &CommandRegistry::keysChanged, this, &LifeScreen::showTip);
    connect(&m_explainer, &Explainer::tipChanged, this, &LifeScreen::showTip);
    connect(&session.fieldGuide(), &FieldGuide::newlyFound, this, [this](const QStringList& apgcodes) {
        play(Sound("life/found"));
        m_cards.toast(cardOfFinds(*this, apgcodes));
    });
}

const life::Snapshot& LifeScreen::onBoard() const
{
    const Attempt* attempt = m_session.attempt();
    return attempt ? attempt->shown() : m_sandbox.onBoard();
}

void LifeScreen::setEditing(bool editing)
{
    Attempt* attempt = m_session.attempt();
    m_showsTools = editing;
    m_controls = attempt ? static_cast<LifeControls*>(&m_challenge) : &m_sandbox;
    m_cards.clear();
    m_sandbox.peek().end();
    m_sandbox.tour().setActive(!attempt);
    m_challenge.setAttempt(attempt);
    showRunning();
    Q_EMIT modeChanged();
}

void LifeScreen::toggleWhy()
{
    play(Sound("life/why"));
    m_explainer.setShown(!m_explainer.isShown());
    if (m_explainer.isShown())
        m_session.setRunning(false);
}

void LifeScreen::showTip()
{
    QStringList lines{m_explainer.tip(), controls().tip()};
    lines.removeAll({});
    canvas().setTip(lines.join('\n'));
}

void LifeScreen::showRunning()
{
    showTip();
    m_context.services.loop.wake();
}

void LifeScreen::play(Sound sound) const
{
    m_context.services.audio.play(sound);
}

void LifeScreen::refuse(const QString& reason) const
{
    play(Sound("common/refuse"));
    canvas().say(reason);
}

void LifeScreen::acknowledge(const Result<void>& outcome, Sound sound) const
{
    if (outcome)
        play(sound);
    else
        refuse(outcome.error().cause);
}

void LifeScreen::takeBackFocusFrom(QWidget& panel)
{
    editor::leaveByEscape(panel, [this] {
        m_sandbox.peek().end();
        focusBoard();
    });
}

QWidget* LifeScreen::makeBar()
{
    auto* bars = new QStackedWidget;
    bars->addWidget(new LifeBar(*this));
    bars->addWidget(makeChallengeBar(*this));
    connect(this, &LifeScreen::modeChanged, bars,
            [this, bars] { bars->setCurrentIndex(m_session.attempt() ? 1 : 0); });
    return bars;
}

QWidget* LifeScreen::makePanel()
{
    return new ChallengePanel(*this);
}

QWidget* LifeScreen::makeEditorPanel(EditorView& view)
{
    m_workbench = new Workbench(*this, view);
    return m_workbench;
}

QWidget* LifeScreen::makeFooter()
{
    return makeLifeFooter(*this);
}

QString LifeScreen::status() const
{
    return m_session.attempt() ? tr("Challenge") : tr("Generation %1").arg(m_session.snapshot().generation);
}

QList<QObject*> LifeScreen::commandTargets()
{
    QList<QObject*> targets{m_controls, this};
    if (m_workbench && !m_session.attempt())
        targets << m_workbench->commandTargets();
    return targets;
}

bool LifeScreen::interceptPress()
{
    const bool wasPeeking = m_sandbox.peek().isActive();
    m_sandbox.peek().end();
    return wasPeeking;
}

} // namespace gridcade::app
