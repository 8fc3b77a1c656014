#include "app/daleks/panel/panels.h"

#include "app/daleks/moves.h"
#include "app/daleks/panel/standing.h"
#include "app/ui/commands/key_bindings.h"

#include <QApplication>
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
    QWidget* makePlanning();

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
    words->setMinimumHeight(fontMetrics().lineSpacing() * 4 + 6);
    QWidget* moves = stack(
        {makeStepPad(), makeGearPanel(screen),
         makeAid(Move::Blast, tr("Destroys the robots next to Pip."), &Rules::blasts),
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
    columnOf({title, words, middle, makeHelpers(), makePlanning(), nullptr, restart, moveOn}, this)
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
        restart->setVisible(outcome == Outcome::Playing || sequel == DaleksSession::Sequel::NextLevel ||
                            sequel == DaleksSession::Sequel::Pack);
        moveOn->setVisible(outcome != Outcome::Playing);
        moveOn->setText(buttonTextWithKey(m_commands, describeSequel(m_screen.session()), "daleks.moveOn"));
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
        m_screen.preview(m_screen.aim().moveAlong(m_stepOfButton.at(watched)));
    else if ((event->type() == QEvent::Leave || event->type() == QEvent::FocusOut) && isVisible())
        m_screen.preview(std::nullopt);
    return false;
}

QPushButton* PlayPanel::makeButton(const QString& id, const QString& text, const QString& help)
{
    return buttonWithKeyAtRight(m_commands, id, text, help);
}

QPushButton* PlayPanel::makeMoveButton(Move move, const QString& help)
{
    return makeButton(infoOf(move).commandId(), infoOf(move).name, help);
}

QWidget* PlayPanel::makeAid(Move aid, const QString& help, int Rules::*charges)
{
    QPushButton* button = makeMoveButton(aid, help);
    button->setObjectName(infoOf(aid).word);
    follow([=, this] {
        const daleks::Game& game = *m_screen.session().game();
        const int left = game.position().rules.*charges;
        const QString& name = infoOf(aid).name;
        const QString text = left == daleks::unlimited ? name : tr("%1 × %2").arg(name).arg(left);
        const bool isGamble = aid == Move::Teleport && left != 0 && !m_screen.session().live()->isDecided();
        const auto odds = isGamble ? daleks::teleportOdds(game.position()) : std::nullopt;
        button->setText(odds ? tr("%1, %2% safe").arg(text).arg(*odds) : text);
        enable(button, left != 0);
        button->setVisible(game.start().rules.*charges != 0 || canBeEarned(aid, game));
    });
    return button;
}

QWidget* PlayPanel::makeHelpers()
{
    QPushButton* undo = makeButton("daleks.undo", tr("Undo"), {});
    QPushButton* redo = makeButton("daleks.redo", tr("Redo"), tr("Makes a move again that was taken back."));
    for (QPushButton* button : {undo, redo})
        button->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    QWidget* row = strip({undo, redo});
    follow([=, this] {
        const LiveGame& live = *m_screen.session().live();
        enable(undo, live.canUndo());
        undo->setToolTip(live.canUndo() ? tr("Takes back a move. A high score then says so.")
                                        : live.game().undoObstacle());
        enable(redo, live.canRedo());
        row->setVisible(live.allowsHelp());
    });
    return row;
}

QWidget* PlayPanel::makePlanning()
{
    QPushButton* hint =
        makeButton("daleks.hint", tr("Hint"),
                   tr("Asks the solver. A high score then says so, and a puzzle gives two stars at most."));
    hint->setObjectName("hint");
    QPushButton* rewind = makeButton("daleks.rewind", tr("Back to a winnable spot"),
                                     tr("Takes back moves until the board can be won. It counts as a hint."));
    QPushButton* look = makeButton("daleks.lookFirst", tr("Look first"),
                                   tr("A direction's first press then only shows what would happen."));
    look->setCheckable(true);
    for (QPushButton* button : {hint, look})
        button->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    follow([=, this] {
        const LiveGame& live = *m_screen.session().live();
        const bool hasMore =
            live.hintGrade() == LiveGame::HintGrade::Idea || live.hintGrade() == LiveGame::HintGrade::Square;
        const QString text = hasMore ? tr("Hint %1").arg(static_cast<int>(live.hintGrade()) + 1) : tr("Hint");
        hint->setText(live.advisor().isThinking() ? tr("Stop…") : text);
        enable(hint, m_screen.shownOutcome() == Outcome::Playing);
        enable(rewind, live.canUndo());
        hint->setVisible(live.allowsHelp());
        rewind->setVisible(m_screen.session().designed() ||
                           (live.allowsHelp() && live.game().position().rules.teleports == 0));
        look->setChecked(m_screen.aim().looksFirst);
    });
    return stack({strip({hint, look}), rewind}, 5);
}

} // namespace

QPushButton* buttonWithKeyAtRight(CommandRegistry& commands, const QString& id, const QString& text,
                                  const QString& help)
{
    QPushButton* button = textButton(commands[id].icon, text);
    button->setStyleSheet("text-align: left");
    QObject::connect(button, &QPushButton::clicked, button, [&commands, id] { commands.run(id); });
    QLabel* key = plainLabel({}, "quiet");
    rowOf({nullptr, key}, button)->setContentsMargins(0, 0, 10, 0);
    followKeys(commands, *key, [&commands, button, key, id, help] {
        key->setText(keyForButton(commands, id));
        // The tooltip names the key only if the button itself does not.
        button->setToolTip(key->text().isEmpty() ? commands.withKey(help, id) : help);
    });
    return button;
}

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
