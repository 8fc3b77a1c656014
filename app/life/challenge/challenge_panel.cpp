#include "app/life/challenge/challenge_panel.h"

#include "app/life/life_screen.h"
#include "app/model/life/life_words.h"
#include "app/model/storage/campaign.h"
#include "app/ui/commands/command_controls.h"
#include "app/ui/icons.h"
#include "app/ui/stars.h"
#include "app/ui/widgets.h"
#include "core/life/analysis/library.h"
#include "core/life/challenge/judge.h"
#include "core/life/formats/apgcode.h"

#include <QGridLayout>
#include <QScrollArea>

namespace gridcade::app {
namespace {

QIcon iconOf(life::GoalState state)
{
    if (state == life::GoalState::Open)
        return themedIcon("target");
    return state == life::GoalState::Met ? themedIcon("check", QColor(0x2E, 0x9E, 0x4B))
                                         : themedIcon("close", QColor(0xE0, 0x45, 0x3A));
}

} // namespace

ChallengePanel::ChallengePanel(LifeScreen& screen) : m_screen(screen), m_pages(new QScrollArea)
{
    m_pages->setWidgetResizable(true);
    m_pages->setFrameShape(QFrame::NoFrame);
    m_pages->setFocusPolicy(Qt::NoFocus);
    m_pages->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    columnOf({m_pages, makeButtons()}, this);
    connect(&screen, &LifeScreen::modeChanged, this, &ChallengePanel::rebuild);
    connect(&screen.challenge(), &ChallengeControls::changed, this, &ChallengePanel::refresh);
    screen.takeBackFocusFrom(*this);
}

const Attempt& ChallengePanel::attempt() const
{
    return *m_screen.session().attempt();
}

void ChallengePanel::rebuild()
{
    m_updates.clear();
    if (!m_screen.session().attempt())
        return;
    m_pages->setWidget(
        stack({makeHeading(), makeHints(), makeGoals(), makeShapes(), makeStars(), nullptr}, 8));
    refresh();
}

void ChallengePanel::refresh()
{
    for (const auto& update : m_updates)
        update();
}

QWidget* ChallengePanel::makeHeading() const
{
    const Level& level = attempt().level();
    const auto& campaign = campaignOf(GameId::Life);
    const auto place = std::ranges::find(campaign, attempt().recordKey(), &CampaignLevel::recordKey);
    QString caption =
        level.credits.author.isEmpty() ? tr("A challenge") : tr("By %1").arg(level.credits.author.left(60));
    if (place != campaign.end())
        caption = tr("%1 · %2 of %3").arg(place->chapter).arg(place->number).arg(campaign.size());
    QWidget* heading = stack({wrappedLabel(caption, "caption")}, 2);
    for (const auto& [text, role] :
         {std::pair{level.credits.title.left(120), "title"}, {descriptionOf(level).left(1000), ""}}) {
        if (!text.trimmed().isEmpty())
            heading->layout()->addWidget(wrappedLabel(text.simplified(), role));
    }
    return heading;
}

QWidget* ChallengePanel::makeGoals()
{
    const std::size_t runs = attempt().runs().size();
    const int generations = attempt().challenge().generations;
    const QString span =
        generations == 1 ? tr("one generation") : tr("%1 generations").arg(grouped(generations));
    QWidget* box =
        card({wrappedLabel(runs > 1 ? tr("One drawing must pass all %1 runs, of %2 each").arg(runs).arg(span)
                                    : tr("Over %1").arg(span),
                           "caption")});
    for (std::size_t run = 0; run < runs; ++run)
        box->layout()->addWidget(makeRun(run));
    return box;
}

QWidget* ChallengePanel::makeRun(std::size_t run)
{
    QWidget* box = stack({}, 3);
    const life::Challenge& challenge = attempt().challenge();
    if (attempt().runs().size() > 1) {
        QPushButton* button = textButton({}, plainMenuText(life::nameOfRun(challenge, run).left(60)));
        button->setProperty("role", "slim");
        button->setToolTip(tr("Show this run on the board"));
        button->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
        button->setCheckable(true);
        connect(button, &QPushButton::clicked, this,
                [this, run] { m_screen.session().attempt()->showRun(run); });
        m_updates.emplace_back([this, button, run] {
            button->setChecked(attempt().runOnShow() == run);
            const std::vector<life::GoalState> states = attempt().statesIn(run);
            const bool isPassed = std::ranges::count(states, life::GoalState::Met) == std::ssize(states);
            button->setIcon(isPassed ? iconOf(life::GoalState::Met) : QIcon());
        });
        box->layout()->addWidget(button);
    }
    const std::vector<life::Goal>& goals = attempt().runs()[run].goals;
    for (std::size_t goal = 0; goal < goals.size(); ++goal) {
        auto* mark = new QLabel;
        m_updates.emplace_back([this, mark, run, goal] {
            const life::GoalState state = attempt().statesIn(run)[goal];
            const QString word =
                QStringList{tr("Not yet decided"), tr("Met"), tr("Missed")}[static_cast<int>(state)];
            if (mark->toolTip() == word)
                return;
            showIcon(mark, iconOf(state), 18);
            mark->setToolTip(word);
            mark->setAccessibleName(word);
        });
        QWidget* row = strip(
            {mark, wrappedLabel(life::describe(goals[goal], challenge, attempt().shown().rule), "heading")});
        // The goals of every case at once would push all else out of a small window.
        m_updates.emplace_back([this, row, run] { row->setVisible(attempt().runOnShow() == run); });
        box->layout()->addWidget(row);
    }
    return box;
}

QWidget* ChallengePanel::makeStars()
{
    const life::Challenge& challenge = attempt().challenge();
    QWidget* box = card({});
    box->layout()->setSpacing(2);
    int fewestListed = -1;
    for (int stars = 3; stars >= 1; --stars) {
        const int most = std::min(challenge.cells,
                                  stars == 1 ? challenge.cells : challenge.par() * (stars == 3 ? 2 : 3) / 2);
        if (most <= fewestListed)
            continue;
        fewestListed = most;
        box->layout()->addWidget(
            strip({makeStar(true, 16), makeStar(stars > 1, 16), makeStar(stars > 2, 16),
                   plainLabel(most == 1 ? tr("1 cell") : tr("Up to %1 cells").arg(most)), nullptr}));
    }
    QLabel* best = plainLabel({}, "caption");
    m_updates.emplace_back([this, best] {
        best->setText(QStringList{tr("You have not solved it yet."), tr("You have one star here."),
                                  tr("You have two stars here."),
                                  tr("You have all three stars here.")}[attempt().bestStars()]);
    });
    box->layout()->addWidget(best);
    return box;
}

QWidget* ChallengePanel::makeShapes()
{
    constexpr int side = 40;
    constexpr int columns = 4;
    const std::vector<std::string>& shapes = attempt().challenge().shapes;
    ChallengeControls& controls = m_screen.challenge();
    const life::Rule& rule = m_screen.session().snapshot().rule;
    auto* tray = new QWidget;
    auto* grid = new QGridLayout(tray);
    grid->setContentsMargins(0, 0, 0, 0);
    grid->setSpacing(2);
    grid->setColumnStretch(columns, 1);
    for (int index = 0; index < std::ssize(shapes); ++index) {
        QToolButton* button = iconButton("plus", capitalised(life::describeApgcode(shapes[index])));
        const life::Cells cells = life::cellsOfApgcode(shapes[index]).value_or(life::Cells());
        button->setIcon(
            untinted(QPixmap::fromImage(pictureOf(cells, rule, qRound(side * devicePixelRatioF())))));
        button->setIconSize({side, side});
        button->setCheckable(true);
        connect(button, &QToolButton::clicked, this, [&controls, index] { controls.takeShape(index); });
        m_updates.emplace_back([&controls, button, index] {
            button->setChecked(controls.shapeInHand() == static_cast<std::size_t>(index));
        });
        grid->addWidget(button, index / columns, index % columns);
    }
    QWidget* turning = strip({plainLabel(tr("Shapes to put down"), "caption"), nullptr});
    for (const char* id : {"life.turnShape", "life.flipShape", "life.advanceShape"}) {
        const Command& command = m_screen.commands()[id];
        QToolButton* button = iconButton(command.icon, command.name());
        bindButton(*button, m_screen.commands(), id);
        m_updates.emplace_back([&controls, button] { button->setEnabled(controls.holdsShape()); });
        turning->layout()->addWidget(button);
    }
    turning->layout()->setSpacing(0);
    QWidget* box = card({turning, tray});
    m_updates.emplace_back(
        [this, box, hasShapes = !shapes.empty()] { box->setVisible(hasShapes && !attempt().isWatched()); });
    return box;
}

QWidget* ChallengePanel::makeHints()
{
    QLabel* label = wrappedLabel({}, "hint");
    label->setObjectName("hintText");
    m_updates.emplace_back([this, label] {
        QStringList lines = attempt().challenge().hints.mid(0, attempt().hintsTaken());
        if (attempt().showsWhere())
            lines << (attempt().showsSolution() ? tr("The pink outlines are the answer.")
                                                : tr("The answer fits inside the ring."));
        label->setText(lines.join("\n\n").left(2000));
        label->setVisible(!lines.isEmpty());
    });
    return label;
}

QWidget* ChallengePanel::makeButtons()
{
    QPushButton* hint = textButton("hint", tr("Hint"));
    QPushButton* all = textButton("trophy", tr("All challenges"));
    QPushButton* next = textButton("next", tr("Next"));
    bindButton(*hint, m_screen.commands(), "life.hint");
    bindButton(*all, m_screen.commands(), "life.allChallenges");
    QPushButton* pack = textButton("trophy", tr("The pack"));
    bindButton(*pack, m_screen.commands(), "share.showPack");
    bindButton(*next, m_screen.commands(), "life.nextChallenge");
    connect(&m_screen.challenge(), &ChallengeControls::changed, this, [this, hint, next] {
        QString text = attempt().hintsTaken() == 0 ? tr("Hint") : tr("Another hint");
        if (attempt().hintsTaken() >= attempt().challenge().hints.size())
            text = attempt().showsWhere() ? tr("Show the answer, for one star") : tr("Show me where");
        hint->setText(text);
        hint->setEnabled(attempt().hasHintLeft());
        next->setEnabled(m_screen.challenge().hasNextChallenge());
    });
    connect(&m_screen.session(), &GameSession::nextLevelChanged, next, [this, all, pack, next] {
        all->setVisible(!m_screen.session().placeInPack());
        pack->setVisible(all->isHidden());
        next->setEnabled(m_screen.session().attempt() && m_screen.challenge().hasNextChallenge());
    });
    QWidget* buttons = stack({hint, strip({all, pack, next})}, 4);
    pack->hide();
    return buttons;
}

} // namespace gridcade::app
