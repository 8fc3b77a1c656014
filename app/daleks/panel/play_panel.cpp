#include "app/daleks/panel/panels.h"

#include "app/daleks/panel/standing.h"

#include <QApplication>
#include <QCheckBox>
#include <QGridLayout>
#include <QStackedWidget>

namespace gridcade::app {
namespace {

using daleks::Outcome;
using daleks::Rules;

class PlayPanel : public QWidget {
    Q_DECLARE_TR_FUNCTIONS(Scrapyard)
public:
    explicit PlayPanel(DaleksScreen& screen);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void follow(const std::function<void()>& update);
    void enable(QWidget* button, bool enabled) const;
    QWidget* makeStepPad();
    QPushButton* makeButton(Action action, const char* icon, const QString& help);
    QWidget* makeAid(Action action, const char* icon, const QString& help, int Rules::*charges);
    QWidget* makeHelpers();
    QWidget* makeFlag(Preference<bool> flag, const QString& text);

    DaleksScreen& m_screen;
    std::map<QObject*, daleks::Move> m_stepOfButton;
};

PlayPanel::PlayPanel(DaleksScreen& screen) : m_screen(screen)
{
    QLabel* title = plainLabel({}, "title");
    title->setObjectName("outcome");
    QLabel* words = wrappedLabel();
    words->setObjectName("detail");
    words->setAlignment(Qt::AlignTop);
    words->setMinimumHeight(fontMetrics().lineSpacing() * 3 + 6);
    QWidget* moves =
        stack({makeStepPad(),
               makeAid(Action::Blast, "blast", tr("Destroys the robots next to Pip."), &Rules::blasts),
               makeAid(Action::Teleport, "teleport", tr("Jumps to a random square, safe or not."),
                       &Rules::teleports),
               makeAid(Action::SafeTeleport, "safe-teleport", tr("Jumps to a square where Pip survives."),
                       &Rules::safeTeleports),
               makeButton(Action::LastStand, "last-stand",
                          tr("Stays until the board is decided, for one more point a robot.")),
               nullptr},
              5);
    // The result takes the moves' place, so that Undo never slides under a pointer that is still clicking.
    auto* middle = new QStackedWidget;
    middle->setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Fixed);
    middle->addWidget(moves);
    QWidget* result = makeResult(screen);
    middle->addWidget(result);
    QPushButton* restart = makeButton(Action::Restart, "reset", {});
    QPushButton* moveOn = primaryButton("play", {});
    connect(moveOn, &QPushButton::clicked, &screen, &DaleksScreen::moveOn);
    columnOf({title, words, middle, makeHelpers(), nullptr,
              stack({makeFlag(preference::showSafeSteps, tr("Mark safe steps")),
                     makeFlag(preference::warnWhenLost, tr("Tell me when no win is left"))},
                    2),
              restart, moveOn},
             this)
        ->setSpacing(5);

    moveOn->hide();
    follow([=, this] {
        const Outcome outcome = m_screen.shownOutcome();
        const bool leadsOn = outcome == Outcome::Won && !m_screen.nextPuzzle().isEmpty();
        title->setText(headlineOf(m_screen));
        words->setText(detailOf(m_screen));
        if (QWidget* page = outcome == Outcome::Playing ? moves : result; page != middle->currentWidget()) {
            // Or else the focus would fall to whichever control is left.
            if (isAncestorOf(QApplication::focusWidget()))
                m_screen.focusBoard();
            middle->setCurrentWidget(page);
        }
        restart->setVisible(outcome == Outcome::Playing || leadsOn);
        moveOn->setVisible(outcome != Outcome::Playing);
        moveOn->setText(m_screen.game()->hasNextBoard() ? tr("Next board (Enter)")
                        : leadsOn                       ? tr("Next puzzle (Enter)")
                                                        : tr("Play again (Enter)"));
    });
}

void PlayPanel::follow(const std::function<void()>& update)
{
    connect(&m_screen, &Screen::changed, this, [this, update] {
        if (m_screen.game() && !m_screen.playback())
            update();
    });
}

/// Left to Qt, the focus would pass to the next button, and the next press would make another move.
void PlayPanel::enable(QWidget* button, bool enabled) const
{
    if (!enabled && button->hasFocus())
        m_screen.focusBoard();
    button->setEnabled(enabled);
}

QWidget* PlayPanel::makeStepPad()
{
    const QStringList arrows{"step-nw", "step-n",  "step-ne", "step-w", "stay",
                             "step-e",  "step-sw", "step-s",  "step-se"};
    auto* pad = new QWidget;
    auto* grid = new QGridLayout(pad);
    grid->setContentsMargins(0, 0, 0, 2);
    grid->setSpacing(4);
    for (int index = 0; index < arrows.size(); ++index) {
        const auto action = static_cast<Action>(index);
        const daleks::Move move = daleks::stepToward(wayOf(action));
        QToolButton* button = iconButton(arrows[index], nameOf(action));
        button->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
        button->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
        button->setProperty("role", "key");
        button->installEventFilter(this);
        m_stepOfButton[button] = move;
        connect(button, &QToolButton::clicked, this, [this, move] { m_screen.play(move); });
        follow([=, this] {
            button->setText(tr("%1 or %2")
                                .arg(static_cast<char>(move))
                                .arg(plainMenuText(m_screen.keys().labelOf(action))));
        });
        grid->addWidget(button, index / 3, index % 3);
    }
    return pad;
}

bool PlayPanel::eventFilter(QObject* watched, QEvent* event)
{
    if (event->type() == QEvent::Enter || event->type() == QEvent::FocusIn)
        m_screen.preview(m_stepOfButton.at(watched));
    else if ((event->type() == QEvent::Leave || event->type() == QEvent::FocusOut) && isVisible())
        m_screen.preview(std::nullopt);
    return false;
}

QPushButton* PlayPanel::makeButton(Action action, const char* icon, const QString& help)
{
    QPushButton* button = textButton(icon, nameOf(action));
    button->setStyleSheet("text-align: left");
    button->setToolTip(help);
    QLabel* key = plainLabel({}, "quiet");
    rowOf({nullptr, key}, button)->setContentsMargins(0, 0, 10, 0);
    connect(button, &QPushButton::clicked, this, [this, action] { m_screen.perform(action); });
    follow([=, this] { key->setText(m_screen.keys().labelOf(action)); });
    return button;
}

QWidget* PlayPanel::makeAid(Action action, const char* icon, const QString& help, int Rules::*charges)
{
    QPushButton* button = makeButton(action, icon, help);
    follow([=, this] {
        const daleks::Game& game = *m_screen.game();
        const Rules& rules = game.position().rules;
        const bool isEarned = action == Action::SafeTeleport ? rules.mostEarnedSafeTeleports > 0
                                                             : action == Action::Blast && game.ruleSet() &&
                                                                   game.ruleSet()->blastsPerBoard > 0;
        button->setText(rules.*charges == daleks::unlimited
                            ? nameOf(action)
                            : tr("%1 × %2").arg(nameOf(action)).arg(rules.*charges));
        enable(button, rules.*charges != 0);
        button->setVisible(game.start().rules.*charges != 0 || isEarned);
    });
    return button;
}

QWidget* PlayPanel::makeHelpers()
{
    QPushButton* undo = makeButton(Action::Undo, "undo", {});
    QPushButton* hint =
        makeButton(Action::Hint, "hint",
                   tr("Asks the solver. A high score then says so, and a puzzle gives two stars at most."));
    for (QPushButton* button : {undo, hint})
        button->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    follow([=, this] {
        enable(undo, m_screen.canUndoMove());
        undo->setToolTip(undo->isEnabled() ? tr("Takes back a move. A high score then says so.")
                                           : m_screen.game()->undoObstacle());
        enable(hint, m_screen.shownOutcome() == Outcome::Playing);
        hint->setText(m_screen.isThinking() ? tr("Stop…") : nameOf(Action::Hint));
    });
    return strip({undo, hint});
}

QWidget* PlayPanel::makeFlag(Preference<bool> flag, const QString& text)
{
    auto* box = new QCheckBox(text);
    box->setFocusPolicy(Qt::TabFocus);
    connect(box, &QCheckBox::clicked, this, [this, flag](bool on) { m_screen.preferences().set(flag, on); });
    follow([=, this] { box->setChecked(m_screen.preferences()[flag]); });
    return box;
}

} // namespace

QWidget* makeDaleksPanel(DaleksScreen& screen)
{
    auto* pages = new QStackedWidget;
    pages->addWidget(new PlayPanel(screen));
    pages->addWidget(makeReplayPanel(screen));
    QObject::connect(&screen, &Screen::changed, pages,
                     [pages, &screen] { pages->setCurrentIndex(screen.playback() ? 1 : 0); });
    return pages;
}

} // namespace gridcade::app
