#include "app/daleks/panel/panels.h"

#include "app/daleks/words.h"
#include "app/ui/icons.h"

#include <QCheckBox>
#include <QGridLayout>
#include <QLineEdit>
#include <QStackedLayout>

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
    QWidget* makeStepPad();
    QPushButton* makeButton(Action action, const char* icon, const QString& help);
    QWidget* makeAid(Action action, const char* icon, const QString& help, int Rules::*charges);
    QWidget* makeHelpers();
    QWidget* makeStars();
    QWidget* makeNameField();
    QWidget* makeFlag(Preference<bool> flag, const QString& text);
    bool isTrapped() const;
    QString headline() const;
    QString detail() const;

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
                          tr("Stays until the board is decided, for one more point a robot."))},
              5);
    QPushButton* restart = makeButton(Action::Restart, "reset", {});
    QPushButton* moveOn = primaryButton("play", {});
    connect(moveOn, &QPushButton::clicked, &screen, &DaleksScreen::moveOn);
    columnOf({title, words, makeStars(), makeNameField(), moves, makeHelpers(), nullptr,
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
        title->setText(headline());
        words->setText(detail());
        moves->setVisible(outcome == Outcome::Playing);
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

bool PlayPanel::isTrapped() const
{
    const daleks::Position& position = m_screen.game()->position();
    return position.outcome() == Outcome::Playing && daleks::safeSteps(position).empty();
}

QString PlayPanel::headline() const
{
    switch (m_screen.shownOutcome()) {
    case Outcome::Won: return tr("Board cleared!");
    case Outcome::Lost: return tr("Pip was caught");
    case Outcome::Playing: break;
    }
    if (isTrapped())
        return tr("No step is safe");
    if (m_screen.isKnownLost())
        return tr("No way on foot");
    return m_screen.puzzle() ? tr("Puzzle %1").arg(m_screen.puzzle()->number) : tr("Keep Pip moving");
}

QString PlayPanel::detail() const
{
    const daleks::Game& game = *m_screen.game();
    const daleks::Solution lost{daleks::Solution::Verdict::Unwinnable};
    if (m_screen.shownOutcome() == Outcome::Playing) {
        const Rules& rules = game.position().rules;
        if (!m_screen.advice().isEmpty())
            return m_screen.advice();
        if (isTrapped() && (rules.blasts != 0 || rules.teleports != 0 || rules.safeTeleports != 0))
            return tr("Any step now gets Pip caught. Use one of the aids below.");
        if (isTrapped())
            return tr("Any step now gets Pip caught. Undo a move, or start again.");
        if (m_screen.isKnownLost())
            return (game.ruleSet() ? tr("%1 from here. Being told counts as a hint.") : tr("%1 from here."))
                .arg(describe(lost, rules));
        if (const auto& verdict = m_screen.verdict();
            verdict && verdict->verdict == lost.verdict && !game.ruleSet())
            return tr("The solver says: %1.").arg(describe(lost, game.start().rules).toLower());
        constexpr int longestShown = 130;
        if (const QString about = m_screen.description().simplified();
            !about.isEmpty() && about.size() <= longestShown)
            return about;
        return tr("Each turn the robots close in. Lure them into each other, or into scrap.");
    }
    if (const auto par = m_screen.par(); par && m_screen.stars() > 0) {
        const QString result = tr("Moves: %1. Par is %2.").arg(game.turnsTaken()).arg(*par);
        return m_screen.stars() == 3
                   ? result
                   : result + ' ' +
                         (game.turnsTaken() <= *par ? tr("Three stars take a win without hints.")
                                                    : tr("Can you match it?"));
    }
    const QString points = grouped(game.position().score);
    if (m_screen.rank() == 0)
        return tr("%1 points.").arg(points);
    return m_screen.rank() == 1
               ? tr("%1 points: a new high score!").arg(points)
               : tr("%1 points: number %2 in the high scores.").arg(points).arg(m_screen.rank());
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
        const daleks::Move move = daleks::stepToward({index % 3 - 1, index / 3 - 1});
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
        button->setEnabled(rules.*charges != 0);
        button->setVisible(game.start().rules.*charges != 0 || isEarned);
    });
    return button;
}

QWidget* PlayPanel::makeHelpers()
{
    QPushButton* undo = makeButton(Action::Undo, "undo", tr("Takes back a move. A high score then says so."));
    QPushButton* hint =
        makeButton(Action::Hint, "hint",
                   tr("Asks the solver. A high score then says so, and a puzzle gives two stars at most."));
    for (QPushButton* button : {undo, hint})
        button->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    follow([=, this] {
        undo->setEnabled(m_screen.canUndoMove());
        hint->setEnabled(m_screen.shownOutcome() == Outcome::Playing);
        hint->setText(m_screen.isThinking() ? tr("Stop…") : nameOf(Action::Hint));
    });
    return strip({undo, hint});
}

QWidget* PlayPanel::makeStars()
{
    const std::array stars{new QLabel, new QLabel, new QLabel};
    QWidget* row = strip({nullptr, stars[0], stars[1], stars[2], nullptr});
    row->hide();
    follow([=, this] {
        const int earned = m_screen.shownOutcome() == Outcome::Won ? m_screen.stars() : 0;
        row->setVisible(earned > 0);
        row->setAccessibleName(tr("%1 of 3 stars").arg(earned));
        for (int star = 0; star < 3 && earned > 0; ++star)
            showIcon(stars[star], artIcon(star < earned ? "town/symbols/star" : "town/symbols/star-empty"),
                     56);
    });
    return row;
}

QWidget* PlayPanel::makeNameField()
{
    auto* field = new QLineEdit;
    field->setMaxLength(40);
    field->setAccessibleName(tr("Your name"));
    QPushButton* scores = textButton("trophy", tr("High scores"));
    connect(scores, &QPushButton::clicked, this, [this, field] {
        field->clearFocus();
        showScoresDialog(m_screen, window());
    });
    connect(field, &QLineEdit::editingFinished, this,
            [this, field] { m_screen.setPlayerName(field->text()); });
    connect(field, &QLineEdit::returnPressed, this, [this] { m_screen.focusBoard(); });
    QWidget* box = card({strip({plainLabel(field->accessibleName()), field}), scores});
    box->hide();
    follow([=, this] {
        const bool wasHidden = box->isHidden();
        box->setVisible(m_screen.shownOutcome() == Outcome::Lost && m_screen.rank() > 0);
        if (!field->hasFocus())
            field->setText(m_screen.playerName());
        // Until a name has been given, what is typed next is surely one.
        if (wasHidden && !box->isHidden() && m_screen.preferences()[preference::playerName].isEmpty()) {
            field->setFocus();
            field->selectAll();
        }
    });
    return box;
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
    auto* panel = new QWidget;
    auto* pages = new QStackedLayout(panel);
    pages->addWidget(new PlayPanel(screen));
    pages->addWidget(makeReplayPanel(screen));
    QObject::connect(&screen, &Screen::changed, panel,
                     [pages, &screen] { pages->setCurrentIndex(screen.playback() ? 1 : 0); });
    return panel;
}

} // namespace gridcade::app
