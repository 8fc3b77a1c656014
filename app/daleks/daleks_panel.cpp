#include "app/daleks/daleks_panel.h"

#include "app/daleks/daleks_screen.h"
#include "app/ui/icons.h"

#include <QCheckBox>
#include <QGridLayout>

namespace gridcade::app {

using daleks::Move;
using daleks::Outcome;
using daleks::Rules;

DaleksPanel::DaleksPanel(DaleksScreen& screen)
    : m_screen(screen), m_headline(plainLabel({}, "title")), m_detail(wrappedLabel()),
      m_moveOn(primaryButton("play", {})), m_restart(textButton("reset", tr("Start again"))),
      m_moves(new QWidget)
{
    m_headline->setObjectName("outcome");
    m_detail->setAlignment(Qt::AlignTop);
    m_detail->setMinimumHeight(fontMetrics().lineSpacing() * 2 + 6);
    auto* safeSteps = new QCheckBox(tr("Mark safe steps"));
    safeSteps->setFocusPolicy(Qt::TabFocus);

    columnOf({makeStepPad(),
              makeAid(Move::Blast, "blast", tr("Sonic blast"), "S", tr("Destroys the robots next to Pip."),
                      &Rules::blasts),
              makeAid(Move::Teleport, "teleport", tr("Teleport"), "T",
                      tr("Jumps to a random square, safe or not."), &Rules::teleports),
              makeAid(Move::SafeTeleport, "safe-teleport", tr("Safe teleport"), "F",
                      tr("Jumps to a square where Pip survives."), &Rules::safeTeleports),
              makeAid(Move::LastStand, "last-stand", tr("Last stand"), tr("Shift+W"),
                      tr("Stays until the board is decided, for one more point a robot."), nullptr)},
             m_moves);
    columnOf({m_headline, m_detail, m_moves, nullptr, safeSteps, m_restart, m_moveOn}, this);

    connect(m_moveOn, &QPushButton::clicked, &screen, &DaleksScreen::moveOn);
    connect(m_restart, &QPushButton::clicked, &screen, &DaleksScreen::restart);
    connect(&screen, &Screen::changed, this, &DaleksPanel::showOutcome);

    Preferences& preferences = screen.preferences();
    const auto showPreference = [safeSteps, &preferences] {
        safeSteps->setChecked(preferences[preference::showSafeSteps]);
    };
    showPreference();
    connect(&preferences, &Preferences::changed, this, showPreference);
    connect(safeSteps, &QCheckBox::toggled, this,
            [&preferences](bool shown) { preferences.set(preference::showSafeSteps, shown); });
}

QWidget* DaleksPanel::makeStepPad()
{
    const QStringList letters{"U", "I", "O", "J", "K", "L", "M", ",", "."};
    const QStringList arrows{"nw", "n", "ne", "w", "stay", "e", "sw", "s", "se"};
    const QStringList names{tr("Up and left"),   tr("Up"),   tr("Up and right"),
                            tr("Left"),          tr("Stay"), tr("Right"),
                            tr("Down and left"), tr("Down"), tr("Down and right")};
    auto* pad = new QWidget;
    auto* grid = new QGridLayout(pad);
    grid->setContentsMargins(0, 0, 0, 6);
    grid->setSpacing(4);
    for (int i = 0; i < letters.size(); ++i) {
        const Move move = daleks::stepToward({i % 3 - 1, i / 3 - 1});
        QToolButton* button = iconButton(move == Move::Stay ? "stay" : "step-" + arrows[i], names[i]);
        button->setText(QString("%1  %2").arg(static_cast<char>(move)).arg(letters[i]));
        button->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
        button->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
        button->setProperty("role", "key");
        connect(button, &QToolButton::clicked, this, [this, move] { m_screen.play(move); });
        grid->addWidget(button, i / 3, i % 3);
    }
    return pad;
}

QWidget* DaleksPanel::makeAid(Move move, const char* icon, const QString& name, const QString& key,
                              const QString& help, int Rules::*charges)
{
    QPushButton* button = textButton(icon, name);
    button->setStyleSheet("text-align: left");
    button->setToolTip(help);
    rowOf({nullptr, plainLabel(key, "quiet")}, button)->setContentsMargins(0, 0, 10, 0);
    connect(button, &QPushButton::clicked, this, [this, move] { m_screen.play(move); });
    if (!charges)
        return button;
    connect(&m_screen, &Screen::changed, button, [=, this] {
        if (!m_screen.game())
            return;
        const Rules& rules = m_screen.game()->position().rules;
        button->setText(rules.*charges == daleks::unlimited ? name
                                                            : tr("%1 × %2").arg(name).arg(rules.*charges));
        button->setEnabled(rules.*charges != 0);
        button->setVisible(move != Move::SafeTeleport || rules.safeTeleports != 0 ||
                           rules.mostEarnedSafeTeleports > 0);
    });
    return button;
}

void DaleksPanel::showOutcome()
{
    const daleks::Game* game = m_screen.game();
    if (!game)
        return;
    const Outcome outcome = m_screen.shownOutcome();
    m_moves->setEnabled(outcome == Outcome::Playing);
    m_restart->setVisible(outcome == Outcome::Playing);
    m_moveOn->setVisible(outcome != Outcome::Playing);
    m_moveOn->setText(game->hasNextBoard() ? tr("Next board (Enter)") : tr("Play again (Enter)"));

    const QString points = m_screen.hasBeatenBest() ? tr("%1 points: a new high score!") : tr("%1 points.");
    if (outcome == Outcome::Playing) {
        m_headline->setText(tr("Keep Pip moving"));
        m_detail->setText(tr("Each turn the robots close in. Lure them into each other, or into scrap."));
    } else {
        m_headline->setText(outcome == Outcome::Won ? tr("Board cleared!") : tr("Pip was caught"));
        m_detail->setText(points.arg(grouped(game->position().score)));
    }
}

} // namespace gridcade::app
