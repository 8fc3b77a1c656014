#include "app/daleks/panel/panels.h"

#include "app/daleks/moves.h"
#include "app/daleks/panel/standing.h"
#include "app/ui/commands/key_bindings.h"

#include <QApplication>
#include <QCheckBox>
#include <QGridLayout>
#include <QStackedWidget>
#include <map>

namespace gridcade::app {
namespace {

using daleks::Move;
using daleks::Outcome;
using daleks::Rules;

/// Returns a step's first key, after its digit on the keypad for as long as that steps too.
QString padLabelOf(const MoveInfo& step, const CommandRegistry& commands)
{
    const QStringList keys = commands.bindings().labelsOf(commands[step.commandId()]);
    const QString digit(QChar(static_cast<char>(step.move)));
    QString first = keyForButton(commands, step.commandId());
    if (keys.indexOf(digit) > 0)
        return first.isEmpty() ? digit : Scrapyard::tr("%1 or %2").arg(digit, first);
    return first;
}

/// Returns whether the game can hand out this aid later, even if it starts with none.
bool canBeEarned(Move aid, const daleks::Game& game)
{
    if (aid == Move::SafeTeleport)
        return game.position().rules.mostEarnedSafeTeleports > 0;
    return aid == Move::Blast && game.ruleSet() && game.ruleSet()->blastsPerBoard > 0;
}

QString describeSequel(DaleksSession::Sequel sequel)
{
    switch (sequel) {
    case DaleksSession::Sequel::NextBoard: return Scrapyard::tr("Next board");
    case DaleksSession::Sequel::NextLevel: return Scrapyard::tr("Next puzzle");
    default: return Scrapyard::tr("Play again");
    }
}

class PlayPanel : public QWidget {
    Q_DECLARE_TR_FUNCTIONS(Scrapyard)
public:
    explicit PlayPanel(DaleksScreen& screen);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    /// Calls `update` whenever the standing of a LiveGame changes.
    void follow(const std::function<void()>& update);
    void enable(QWidget* button, bool enabled) const;
    QWidget* makeStepPad();
    QPushButton* makeButton(const QString& id, const QString& text, const QString& help);
    QPushButton* makeMoveButton(Move move, const QString& help);
    QWidget* makeAid(Move aid, const QString& help, int Rules::*charges);
    QWidget* makeHelpers();
    QWidget* makeFlag(Preference<bool> flag, const QString& id);

    DaleksScreen& m_screen;
    CommandRegistry& m_commands;
    std::map<QObject*, daleks::Move> m_stepOfButton;
};

PlayPanel::PlayPanel(DaleksScreen& screen) : m_screen(screen), m_commands(screen.commands())
{
    QLabel* title = plainLabel({}, "title");
    title->setObjectName("outcome");
    QLabel* words = wrappedLabel();
    words->setObjectName("detail");
    words->setAlignment(Qt::AlignTop);
    words->setMinimumHeight(fontMetrics().lineSpacing() * 3 + 6);
    QWidget* moves = stack(
        {makeStepPad(), makeAid(Move::Blast, tr("Destroys the robots next to Pip."), &Rules::blasts),
         makeAid(Move::Teleport, tr("Jumps to a random square, safe or not."), &Rules::teleports),
         makeAid(Move::SafeTeleport, tr("Jumps to a square where Pip survives."), &Rules::safeTeleports),
         makeMoveButton(Move::LastStand, tr("Stays until the board is decided, for one more point a robot.")),
         nullptr},
        5);
    // The result takes the moves' place, so that Undo never slides under a pointer that is still clicking.
    auto* middle = new QStackedWidget;
    middle->setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Fixed);
    middle->addWidget(moves);
    QWidget* result = makeResult(screen);
    middle->addWidget(result);
    QPushButton* restart = makeButton("daleks.restart", tr("Start again"), {});
    QPushButton* moveOn = primaryButton("play", {});
    connect(moveOn, &QPushButton::clicked, this, [this] { m_commands.run("daleks.moveOn"); });
    columnOf({title, words, middle, makeHelpers(), nullptr,
              stack({makeFlag(preference::showSafeSteps, "daleks.markSafeSteps"),
                     makeFlag(preference::warnWhenLost, "daleks.warnWhenLost")},
                    2),
              restart, moveOn},
             this)
        ->setSpacing(5);

    moveOn->hide();
    follow([=, this] {
        const Outcome outcome = m_screen.shownOutcome();
        const DaleksSession::Sequel sequel = m_screen.session().sequel();
        title->setText(headlineOf(m_screen));
        words->setText(detailOf(m_screen));
        if (QWidget* page = outcome == Outcome::Playing ? moves : result; page != middle->currentWidget()) {
            // The focus would otherwise fall to whichever control is left.
            if (isAncestorOf(QApplication::focusWidget()))
                m_screen.canvas().setFocus();
            middle->setCurrentWidget(page);
        }
        restart->setVisible(outcome == Outcome::Playing || sequel == DaleksSession::Sequel::NextLevel);
        moveOn->setVisible(outcome != Outcome::Playing);
        moveOn->setText(buttonTextWithKey(m_commands, describeSequel(sequel), "daleks.moveOn"));
    });
}

void PlayPanel::follow(const std::function<void()>& update)
{
    connect(&m_screen, &DaleksScreen::standingChanged, this, [this, update] {
        if (m_screen.session().live())
            update();
    });
}

/// Left to Qt, the focus would pass to the next button, and the next press would make another move.
void PlayPanel::enable(QWidget* button, bool enabled) const
{
    if (!enabled && button->hasFocus())
        m_screen.canvas().setFocus();
    button->setEnabled(enabled);
}

QWidget* PlayPanel::makeStepPad()
{
    auto* pad = new QWidget;
    auto* grid = new QGridLayout(pad);
    grid->setContentsMargins(0, 0, 0, 2);
    grid->setSpacing(4);
    for (const MoveInfo& step : allMoves()) {
        if (!isStep(step.move))
            continue;
        QToolButton* button = iconButton(step.icon, step.name);
        button->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
        button->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
        button->setProperty("role", "key");
        button->installEventFilter(this);
        m_stepOfButton[button] = step.move;
        bindButton(*button, m_commands, step.commandId());
        followKeys(m_commands, *button,
                   [this, button, &step] { button->setText(plainMenuText(padLabelOf(step, m_commands))); });
        const Cell way = wayOf(step.move);
        grid->addWidget(button, static_cast<int>(way.y) + 1, static_cast<int>(way.x) + 1);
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

QPushButton* PlayPanel::makeButton(const QString& id, const QString& text, const QString& help)
{
    QPushButton* button = textButton(m_commands[id].icon, text);
    button->setStyleSheet("text-align: left");
    connect(button, &QPushButton::clicked, this, [this, id] { m_commands.run(id); });
    QLabel* key = plainLabel({}, "quiet");
    rowOf({nullptr, key}, button)->setContentsMargins(0, 0, 10, 0);
    followKeys(m_commands, *key, [this, button, key, id, help] {
        key->setText(keyForButton(m_commands, id));
        // The tooltip names the key only if the button itself does not.
        button->setToolTip(key->text().isEmpty() ? m_commands.withKey(help, id) : help);
    });
    return button;
}

QPushButton* PlayPanel::makeMoveButton(Move move, const QString& help)
{
    return makeButton(infoOf(move).commandId(), infoOf(move).name, help);
}

QWidget* PlayPanel::makeAid(Move aid, const QString& help, int Rules::*charges)
{
    QPushButton* button = makeMoveButton(aid, help);
    follow([=, this] {
        const daleks::Game& game = *m_screen.session().game();
        const int left = game.position().rules.*charges;
        const QString& name = infoOf(aid).name;
        button->setText(left == daleks::unlimited ? name : tr("%1 × %2").arg(name).arg(left));
        enable(button, left != 0);
        button->setVisible(game.start().rules.*charges != 0 || canBeEarned(aid, game));
    });
    return button;
}

QWidget* PlayPanel::makeHelpers()
{
    QPushButton* undo = makeButton("daleks.undo", tr("Undo"), {});
    QPushButton* hint =
        makeButton("daleks.hint", tr("Hint"),
                   tr("Asks the solver. A high score then says so, and a puzzle gives two stars at most."));
    for (QPushButton* button : {undo, hint})
        button->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    follow([=, this] {
        const LiveGame& live = *m_screen.session().live();
        enable(undo, live.canUndo());
        undo->setToolTip(live.canUndo() ? tr("Takes back a move. A high score then says so.")
                                        : live.game().undoObstacle());
        enable(hint, m_screen.shownOutcome() == Outcome::Playing);
        hint->setText(live.advisor().isThinking() ? tr("Stop…") : tr("Hint"));
    });
    return strip({undo, hint});
}

QWidget* PlayPanel::makeFlag(Preference<bool> flag, const QString& id)
{
    auto* box = new QCheckBox(m_commands[id].name());
    box->setFocusPolicy(Qt::TabFocus);
    bindButton(*box, m_commands, id);
    follow([=, this] { box->setChecked(m_screen.preferences()[flag]); });
    return box;
}

} // namespace

QWidget* makeDaleksPanel(DaleksScreen& screen)
{
    auto* pages = new QStackedWidget;
    pages->addWidget(new PlayPanel(screen));
    pages->addWidget(makeReplayPanel(screen));
    QObject::connect(&screen, &DaleksScreen::standingChanged, pages,
                     [pages, &screen] { pages->setCurrentIndex(screen.session().replay() ? 1 : 0); });
    return pages;
}

} // namespace gridcade::app
