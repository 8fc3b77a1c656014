#include "app/life/lab/workbench.h"
#include "app/life/life_screen.h"
#include "app/model/life/life_words.h"
#include "app/ui/commands/command_controls.h"
#include "app/ui/widgets.h"
#include "core/life/analysis/library.h"
#include "core/life/analysis/rarity.h"
#include "core/life/challenge/judge.h"
#include "editor/life/challenge_edits.h"
#include "editor/panels/problem_list.h"
#include "editor/tools/standard_tools.h"

#include <QComboBox>
#include <QLineEdit>
#include <QListWidget>
#include <QMenu>
#include <QPlainTextEdit>
#include <QScrollArea>
#include <QSpinBox>

namespace gridcade::app {
namespace {

using life::Challenge;
using life::Goal;

/// Makes the pattern a challenge. It also marks the zones and the goals on the board while they are edited.
class GoalsPage final : public LabPage {
public:
    explicit GoalsPage(LifeScreen& screen)
        : m_screen(screen), m_document(screen.session().document()),
          m_marks(screen.canvas().addItem<ChallengeItem>()),
          m_caseCells(screen.canvas().addItem<CellsItem>(QColor(0xFF, 0xB0, 0x2E), CellsItem::Look::Outlines))
    {
        QPushButton* begin = primaryButton("zone", Lab::tr("Make this a challenge"));
        connect(begin, &QPushButton::clicked, this, &GoalsPage::askForZone);
        m_invitation = stack(
            {wrappedLabel(Lab::tr("A challenge asks a player to add a few cells to this pattern, so that it "
                                  "does something. You mark where they may draw, set the goals, and "
                                  "solve it once yourself.")),
             begin, nullptr});
        columnOf({m_invitation}, this)->setContentsMargins(0, 6, 0, 0);
        setFocusProxy(begin);
        connect(&screen, &LifeScreen::modeChanged, this, &GoalsPage::refresh);
        connect(&m_document, &editor::Document::changed, this, [this] {
            if (m_document.level().challenge != m_shown)
                refresh();
        });
    }

private:
    /// The form is made only once there is a challenge, since most patterns never have one.
    void makeForm()
    {
        auto* fields = new QScrollArea;
        fields->setWidgetResizable(true);
        fields->setFrameShape(QFrame::NoFrame);
        fields->setFocusPolicy(Qt::NoFocus);
        fields->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
        QPushButton* remove =
            button("clear", Lab::tr("Remove the challenge"), [this] { editor::removeChallenge(m_document); });
        fields->setWidget(stack({makeZones(), makeGoals(), makeSolution(), makeHelp(), remove, nullptr}));
        auto* problems = new editor::ProblemList(m_screen.editor());
        followKeys(m_screen.commands(), *problems, [this, problems] {
            problems->setReadyText(m_screen.commands().withKey(Lab::tr("Ready to play"), "level.switchMode"));
        });
        m_form = stack({fields, problems}, 0);
        static_cast<QVBoxLayout*>(m_form->layout())->setStretch(0, 1);
        layout()->addWidget(m_form);
    }

    QPushButton* button(const QString& icon, const QString& text, const std::function<void()>& act)
    {
        QPushButton* made = textButton(icon, text);
        made->setProperty("role", "slim");
        connect(made, &QPushButton::clicked, this, act);
        return made;
    }

    QToolButton* smallButton(const QString& icon, const QString& name, const std::function<void()>& act)
    {
        QToolButton* made = iconButton(icon, name);
        connect(made, &QToolButton::clicked, this, act);
        return made;
    }

    QWidget* numberField(const QString& name, int Challenge::*number, int most)
    {
        auto* field = new QSpinBox;
        field->setAccessibleName(name);
        field->setRange(1, most);
        field->setKeyboardTracking(false);
        connect(field, &QSpinBox::valueChanged, this, [this, name, number](int value) {
            change(
                Lab::tr("Change %1").arg(name), [&](Challenge& challenge) { challenge.*number = value; },
                true);
        });
        m_updates.emplace_back([field, number](const Challenge& challenge) {
            const QSignalBlocker blocker(field);
            field->setValue(challenge.*number);
        });
        return strip({plainLabel(name), nullptr, field});
    }

    QWidget* makeZones()
    {
        QPushButton* add = button("zone", Lab::tr("Add a zone"), [this] { askForZone(); });
        QToolButton* remove = smallButton("minus", Lab::tr("Remove the last zone"), [this] {
            change(Lab::tr("Remove a zone"), [](Challenge& challenge) { challenge.zones.pop_back(); });
        });
        m_updates.emplace_back(
            [remove](const Challenge& challenge) { remove->setEnabled(!challenge.zones.empty()); });
        m_firstField = add;
        return card(
            {plainLabel(Lab::tr("1. Where the player draws"), "heading"), strip({add, remove}),
             numberField(Lab::tr("Cells at most"), &Challenge::cells, Challenge::mostCells),
             numberField(Lab::tr("Generations"), &Challenge::generations, Challenge::mostGenerations)});
    }

    QWidget* makeCases()
    {
        auto* runs = new QComboBox;
        runs->setAccessibleName(Lab::tr("Case"));
        runs->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
        connect(runs, &QComboBox::activated, this, [this](int index) {
            showCase(index > 0 ? std::optional<std::size_t>(index - 1) : std::nullopt);
        });
        auto* name = new QLineEdit;
        name->setAccessibleName(Lab::tr("Name of the case"));
        name->setPlaceholderText(name->accessibleName());
        connect(name, &QLineEdit::textEdited, this, [this](const QString& text) {
            change(
                Lab::tr("Name a case"), [&](Challenge& challenge) { challenge.cases[*m_case].name = text; },
                true);
        });
        QToolButton* add = smallButton(
            "plus", Lab::tr("Add a case: another run, which alone has the selected cells"), [this] {
                const auto taken = editor::takeCase(m_document);
                m_screen.acknowledge(taken);
                if (taken)
                    showCase(m_shown->cases.size() - 1);
            });
        QToolButton* remove = smallButton("minus", Lab::tr("Remove this case, and put its cells back"),
                                          [this] { editor::returnCase(m_document, *m_case); });
        m_updates.emplace_back([=, this](const Challenge& challenge) {
            runs->clear();
            runs->addItem(Lab::tr("The pattern by itself"));
            for (const life::Case& each : challenge.cases)
                runs->addItem(each.name.isEmpty() ? Lab::tr("Case %1").arg(runs->count())
                                                  : each.name.left(60));
            runs->setCurrentIndex(m_case ? static_cast<int>(*m_case) + 1 : 0);
            remove->setEnabled(m_case.has_value());
            name->setVisible(m_case.has_value());
            if (m_case && name->text() != challenge.cases[*m_case].name)
                name->setText(challenge.cases[*m_case].name);
        });
        return stack({strip({runs, add, remove}), name});
    }

    QWidget* makeGoals()
    {
        auto* list = new QListWidget;
        list->setAccessibleName(Lab::tr("Goals of this run"));
        list->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
        QPushButton* add = button("target", Lab::tr("Add a goal"), [] {});
        add->setMenu(makeGoalMenu(add));
        QToolButton* remove = smallButton("minus", Lab::tr("Remove the chosen goal"), [this, list] {
            editor::removeGoal(m_document, m_case, static_cast<std::size_t>(std::max(list->currentRow(), 0)));
        });
        m_updates.emplace_back([=, this](const Challenge& challenge) {
            list->clear();
            for (const Goal& goal : editor::goalsOf(challenge, m_case))
                list->addItem(life::describe(goal, challenge, m_document.snapshot().rule));
            list->setCurrentRow(list->count() - 1);
            list->setFixedHeight(std::min(list->count(), 6) * list->sizeHintForRow(0) + 6);
            list->setVisible(list->count() > 0);
            remove->setEnabled(list->count() > 0);
        });
        return card(
            {plainLabel(Lab::tr("2. What must happen"), "heading"), makeCases(), list, strip({add, remove})});
    }

    QMenu* makeGoalMenu(QWidget* parent)
    {
        auto* menu = new QMenu(parent);
        const auto offer = [&](const QString& text, Goal::Kind kind) {
            connect(menu->addAction(text), &QAction::triggered, this, [this, kind] { addGoal(kind); });
        };
        offer(Lab::tr("Leave nothing alive"), Goal::Kind::Empty);
        offer(Lab::tr("Keep something alive"), Goal::Kind::Alive);
        offer(Lab::tr("Reach an area…"), Goal::Kind::Reach);
        offer(Lab::tr("Keep an area clear…"), Goal::Kind::Avoid);
        offer(Lab::tr("Leave an area as it began…"), Goal::Kind::Keep);
        offer(Lab::tr("End with the selected objects"), Goal::Kind::Make);
        return menu;
    }

    QWidget* makeSolution()
    {
        QLabel* state = wrappedLabel();
        QPushButton* act = button("check", {}, [this] {
            if (m_shown->solution)
                editor::returnSolution(m_document);
            else
                m_screen.acknowledge(editor::takeSolution(m_document));
        });
        m_updates.emplace_back([state, act](const Challenge& challenge) {
            act->setToolTip(challenge.solution ? Lab::tr("Seeing the solution of one of Gridcade's own "
                                                         "challenges leaves one star to win this time.")
                                               : QString());
            state->setText(
                challenge.solution
                    ? Lab::tr("It is put away, and sets a par of %1.").arg(challenge.par())
                    : Lab::tr("Draw it in the zone, and try it out. It is then lifted off the board."));
            act->setText(challenge.solution ? Lab::tr("Put it back on the board")
                                            : Lab::tr("This is my solution"));
        });
        return card({plainLabel(Lab::tr("3. Your own solution"), "heading"), state, act});
    }

    QWidget* makeHelp()
    {
        auto* hints = new QPlainTextEdit;
        hints->setAccessibleName(Lab::tr("Hints"));
        hints->setPlaceholderText(Lab::tr("One hint on each line, the gentlest first"));
        hints->setTabChangesFocus(true);
        hints->setFixedHeight(5 * fontMetrics().lineSpacing());
        const auto typed = [hints] {
            return hints->toPlainText().split('\n', Qt::SkipEmptyParts).mid(0, Challenge::longestList);
        };
        connect(hints, &QPlainTextEdit::textChanged, this, [this, typed] {
            change(
                Lab::tr("Change the hints"), [&](Challenge& challenge) { challenge.hints = typed(); }, true);
        });
        m_updates.emplace_back([hints, typed](const Challenge& challenge) {
            const QSignalBlocker blocker(hints);
            if (typed() != challenge.hints)
                hints->setPlainText(challenge.hints.join('\n'));
        });
        QPushButton* shapes = button("library", Lab::tr("Shapes to hand out"), [] {});
        shapes->setMenu(makeShapeMenu(shapes));
        return card({plainLabel(Lab::tr("4. Help for the player"), "heading"), hints, shapes});
    }

    QMenu* makeShapeMenu(QWidget* parent)
    {
        constexpr std::size_t shapesOffered = 18;
        auto* menu = new QMenu(parent);
        for (const life::Rarity& common : life::naturalObjects().first(shapesOffered)) {
            QAction* action = menu->addAction(capitalised(life::describeApgcode(common.apgcode)));
            action->setCheckable(true);
            connect(action, &QAction::triggered, this, [this, apgcode = common.apgcode](bool isOffered) {
                change(Lab::tr("Change the shapes"), [&](Challenge& challenge) {
                    std::erase(challenge.shapes, apgcode);
                    if (isOffered && challenge.shapes.size() < Challenge::longestList)
                        challenge.shapes.push_back(apgcode);
                });
            });
            m_updates.emplace_back([action, apgcode = common.apgcode](const Challenge& challenge) {
                action->setChecked(std::ranges::count(challenge.shapes, apgcode) > 0);
            });
        }
        return menu;
    }

    void change(const QString& name, const std::function<void(Challenge&)>& edit, bool merges = false)
    {
        editor::editChallenge(m_document, name, edit, merges);
    }

    void askForArea(const QString& hint, const std::function<Result<void>(const Rect&)>& take)
    {
        editor::ZoneTool& tool = m_screen.sandbox().aids().zoneTool();
        tool.askFor(hint, [this, take](const Rect& area) {
            m_screen.editor().setTool(editor::standardTool<editor::BrushTool>());
            m_screen.canvas().say({});
            m_screen.acknowledge(take(area));
        });
        m_screen.editor().setTool(tool);
        m_screen.canvas().say(hint);
        m_screen.focusBoard();
    }

    void askForZone()
    {
        askForArea(Lab::tr("Drag out the zone that the player may draw in"),
                   [this](const Rect& zone) { return editor::addZone(m_document, zone); });
    }

    void addGoal(Goal::Kind kind)
    {
        const auto add = [this](const Goal& goal) {
            return m_shown ? editor::addGoal(m_document, m_case, goal) : Result<void>();
        };
        if (Goal{kind}.hasArea())
            askForArea(Lab::tr("Drag out the area of the goal"), [add, kind](const Rect& area) {
                return add({kind, area});
            });
        else if (kind == Goal::Kind::Make)
            m_screen.acknowledge(editor::goalToMakeSelection(m_document).and_then(add));
        else
            m_screen.acknowledge(add({kind}));
    }

    void showCase(std::optional<std::size_t> index)
    {
        m_case = index;
        refresh();
    }

    void refresh()
    {
        m_shown = m_document.level().challenge;
        if (!m_shown || m_case >= m_shown->cases.size())
            m_case.reset();
        const bool isEdited = m_shown && m_screen.showsTools();
        m_marks->setMarks(isEdited ? ChallengeMarks{*m_shown, editor::goalsOf(*m_shown, m_case)}
                                   : ChallengeMarks());
        m_caseCells->setCells(isEdited && m_case ? m_shown->cases[*m_case].cells : life::Cells());
        m_invitation->setVisible(!m_shown);
        if (isEdited && !m_form) {
            makeForm();
            Q_EMIT frontWanted();
        }
        if (m_form)
            m_form->setVisible(m_shown.has_value());
        setFocusProxy(isEdited ? m_firstField : m_invitation->findChild<QPushButton*>());
        for (const auto& update : isEdited ? m_updates : Updates())
            update(*m_shown);
    }

    using Updates = std::vector<std::function<void(const Challenge&)>>;

    LifeScreen& m_screen;
    editor::LifeDocument& m_document;
    ChallengeItem* m_marks;
    CellsItem* m_caseCells;
    QWidget* m_invitation;
    QWidget* m_form = nullptr;
    QWidget* m_firstField = nullptr;
    Updates m_updates;
    std::optional<Challenge> m_shown;
    /// It is empty while the goals are those of the pattern by itself.
    std::optional<std::size_t> m_case;
};

} // namespace

LabPage* makeGoalsPage(LifeScreen& screen)
{
    return new GoalsPage(screen);
}

} // namespace gridcade::app
