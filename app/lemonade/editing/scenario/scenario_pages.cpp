#include "app/lemonade/editing/scenario/scenario_pages.h"

#include "app/lemonade/objective_words.h"
#include "app/lemonade/words.h"
#include "app/ui/icons.h"
#include "app/ui/widgets.h"
#include "core/lemonade/people/cast.h"
#include "core/lemonade/players/rating.h"

#include <QGridLayout>
#include <QScrollArea>

namespace gridcade::app {

using namespace lemonade;

namespace {

constexpr std::array cashGoalFields{&Scenario::goal, &Scenario::twoStars, &Scenario::threeStars};

QWidget* captioned(const QString& caption, QWidget* field)
{
    return stack({plainLabel(caption, "quiet"), field}, 2);
}

/// The field's own name is its caption.
QWidget* captioned(QWidget* field)
{
    return captioned(field->accessibleName(), field);
}

QWidget* scenarioCard(const QString& heading, const QString& note, std::initializer_list<QWidget*> contents)
{
    QWidget* box = card({plainLabel(heading, "heading")});
    box->layout()->setSpacing(5);
    if (!note.isEmpty())
        box->layout()->addWidget(wrappedLabel(note, "quiet"));
    for (QWidget* content : contents)
        box->layout()->addWidget(content);
    return box;
}

/// Returns a box for each row of a catalogue. `name` has a %1 for the row's name.
template <typename Enum>
QWidget* ticksFor(ScenarioForm& form, const QString& name, const ScenarioPart<std::vector<Enum>>& list,
                  const ScenarioOptions& options)
{
    std::vector<QWidget*> boxes;
    for (const Enum row : every<Enum>()) {
        const ScenarioForm::Option& option = options[lemonade::rowOf(row)];
        boxes.push_back(form.flag(name.arg(option.text), option, membershipOf(list, row)));
        boxes.back()->setToolTip(plainToolTip(specOf(row).description));
    }
    return inColumns(boxes, 5);
}

int firstTargetOf(Objective::Kind kind)
{
    constexpr std::array<int, objectiveNames.size()> targets{200, 10'000, 50, 60, 50, 30, 2, 20, 2, 4};
    return targets[lemonade::rowOf(kind)];
}

/// The choices are everyone, then each kind of walker, and then each drink.
ScenarioPart<int> subjectOf(const ScenarioPart<Objective>& objective)
{
    constexpr int firstDrink = 1 + kindCount;
    const auto read = [](const Objective& value) {
        if (value.drink && value.kind == Objective::Kind::Cups)
            return firstDrink + static_cast<int>(*value.drink);
        return value.who ? 1 + static_cast<int>(*value.who) : 0;
    };
    return objective.narrowed<int>(read, [](Objective& value, int row) {
        value.who.reset();
        value.drink.reset();
        if (row >= firstDrink)
            value.drink = static_cast<Product>(row - firstDrink);
        else if (row > 0)
            value.who = static_cast<WalkerKind>(row - 1);
    });
}

QWidget* makeObjectiveRow(ScenarioForm& form, std::size_t index)
{
    const ScenarioPart<Objective> objective = itemOf(partOf(&Programme::objectives), index);
    const auto kind = objective.narrowed<Objective::Kind>([](const Objective& value) { return value.kind; },
                                                          [](Objective& value, Objective::Kind chosen) {
                                                              value = {chosen, firstTargetOf(chosen)};
                                                          });
    const auto subjectField = [&](const QString& name, Objective::Kind shownFor,
                                  const ScenarioOptions& more) {
        ScenarioOptions options = kindOptions();
        options.insert(options.begin(), {ScenarioWords::tr("Everyone")});
        options.insert(options.end(), more.begin(), more.end());
        QComboBox* field = form.choice(name.arg(index + 1), subjectOf(objective), options);
        form.showWhen(field, [kind, shownFor](const Scenario& shown) { return kind.get(shown) == shownFor; });
        return field;
    };
    QLabel* sentence = wrappedLabel({}, "quiet");
    form.follow(sentence, [&form, sentence, objective] {
        sentence->setText(describe(objective.get(form.scenario())));
    });
    QWidget* row =
        strip({iconLabel(scenarioSymbol("star"), 26),
               form.choice(ScenarioWords::tr("Objective %1").arg(index + 1), rowIn(kind), objectiveOptions()),
               makeTargetField(form, ScenarioWords::tr("Target %1").arg(index + 1), index),
               subjectField(ScenarioWords::tr("Buyers or drink of objective %1"), Objective::Kind::Cups,
                            drinkOptions()),
               subjectField(ScenarioWords::tr("People of objective %1"), Objective::Kind::Favour, {})});
    static_cast<QBoxLayout*>(row->layout())->addWidget(sentence, 1);
    return row;
}

/// Objectives need a last day, so the first one gives the town a week.
ScenarioPart<std::vector<Objective>> objectivesWithEnd()
{
    return {partOf(&Programme::objectives).get, [](Scenario& scenario, std::vector<Objective> objectives) {
                if (!objectives.empty())
                    setField(scenario, &Scenario::days, usualLength(scenario));
                scenario.programme.objectives = std::move(objectives);
            }};
}

Objective nextObjective(const Scenario& scenario)
{
    for (const auto kind : {Objective::Kind::Cups, Objective::Kind::Loved}) {
        if (std::ranges::count(scenario.programme.objectives, kind, &Objective::kind) == 0)
            return {kind, firstTargetOf(kind)};
    }
    return {Objective::Kind::Takings, firstTargetOf(Objective::Kind::Takings)};
}

ScenarioPart<bool> friendshipWith(CastMember who)
{
    return partOf(&Programme::kit)
        .narrowed<bool>([who](const Kit& kit) { return hasFinishedStory(who, kit); },
                        [who](Kit& kit, bool isFriend) {
                            std::erase_if(kit.friends,
                                          [who](const Friendship& each) { return each.who == who; });
                            if (isFriend)
                                kit.friends.push_back({who, requestsPerStory});
                        });
}

QIcon castPortrait(CastMember who)
{
    return artIcon("town/" + portraitPathOf(who));
}

QWidget* makeFriendTicks(ScenarioForm& form)
{
    std::vector<QWidget*> boxes;
    for (const CastMember who : every<CastMember>()) {
        if (isRival(who))
            continue;
        const QString& name = specOf(who).name;
        const bool isStaff = specOf(who).reward.kind == Reward::Kind::Hire;
        QCheckBox* box =
            form.flag(ScenarioWords::tr("Friend: %1").arg(name),
                      {isStaff ? ScenarioWords::tr("%1 (staff)").arg(name) : name}, friendshipWith(who));
        box->setIcon(castPortrait(who));
        box->setToolTip(plainToolTip(rewardInWords(who)));
        boxes.push_back(box);
    }
    return inColumns(boxes, 5);
}

enum RivalWay : std::uint8_t { NoRival, RivalFollows, RivalRoams };

ScenarioPart<int> rivalWay()
{
    const auto get = [](const Scenario& scenario) -> int {
        if (scenario.rivalAfter == 0)
            return NoRival;
        return scenario.programme.rival.roams ? RivalRoams : RivalFollows;
    };
    return {get, [](Scenario& scenario, int way) {
                scenario.programme.rival.roams = way == RivalRoams;
                if (way == NoRival) {
                    setField(scenario, &Scenario::rivalAfter, 0);
                    scenario.programme.rival = {};
                } else if (scenario.rivalAfter == 0) {
                    setField(scenario, &Scenario::rivalAfter, Scenario().rivalAfter);
                }
            }};
}

QString rivalInWords(const Scenario& scenario)
{
    if (scenario.rivalAfter == 0)
        return ScenarioWords::tr("The player has the town to themselves.");
    if (scenario.programme.rival.roams)
        return ScenarioWords::tr("He comes on day %1, and picks a site for himself each morning.")
            .arg(scenario.rivalAfter);
    return scenario.rivalAfter == 1
               ? ScenarioWords::tr("He sets up beside the player every day, wherever they go.")
               : ScenarioWords::tr("He sets up beside a player who stands at one site for %1 days running.")
                     .arg(scenario.rivalAfter);
}

QWidget* makeRushRow(ScenarioForm& form, std::size_t index)
{
    const ScenarioPart<Rush> rush = itemOf(partOf(&Programme::rushes), index);
    const auto named = [index](const QString& name) { return name.arg(index + 1); };
    return strip(
        {form.words(named(ScenarioWords::tr("Name of rush %1")), rush[&Rush::name]),
         form.number(named(ScenarioWords::tr("People in rush %1")), rush[&Rush::people],
                     ScenarioForm::Range{1, mostInRush}),
         form.choice(named(ScenarioWords::tr("Kind in rush %1")), rowIn(rush[&Rush::who]), kindOptions()),
         plainLabel(ScenarioWords::tr("from")),
         form.choice(named(ScenarioWords::tr("Place of rush %1")), rowIn(rush[&Rush::from]),
                     purposeOptions()),
         plainLabel(ScenarioWords::tr("at")),
         form.hour(named(ScenarioWords::tr("Hour of rush %1")), rush[&Rush::hour]),
         form.choice(named(ScenarioWords::tr("Days of rush %1")), rowIn(rush[&Rush::days]),
                     {{ScenarioWords::tr("Every day")},
                      {ScenarioWords::tr("Weekdays")},
                      {ScenarioWords::tr("Weekends")}})});
}

/// Reads as 0 for someone who is not in the cast.
ScenarioPart<int> firstDayOf(CastMember who)
{
    const auto read = [who](const std::vector<Resident>& cast) {
        const auto found = std::ranges::find(cast, who, &Resident::who);
        return found == cast.end() ? 0 : found->fromDay;
    };
    return partOf(&Programme::cast).narrowed<int>(read, [who](std::vector<Resident>& cast, int day) {
        const auto found = std::ranges::find(cast, who, &Resident::who);
        if (day == 0)
            std::erase_if(cast, [who](const Resident& each) { return each.who == who; });
        else if (found == cast.end())
            cast.push_back({who, day});
        else
            found->fromDay = day;
    });
}

QWidget* makeCastCard(ScenarioForm& form, CastMember who)
{
    const CastSpec& spec = specOf(who);
    const ScenarioPart<int> day = firstDayOf(who);
    const auto isInCast = day.narrowed<bool>([](int first) { return first > 0; },
                                             [](int& first, bool isIn) { first = isIn ? 1 : 0; });
    QWidget* from = strip({plainLabel(ScenarioWords::tr("From day")),
                           form.number(ScenarioWords::tr("First day of %1").arg(spec.name), day,
                                       ScenarioForm::Range{1, mostDays}),
                           nullptr});
    QSizePolicy policy = from->sizePolicy();
    policy.setRetainSizeWhenHidden(true);
    from->setSizePolicy(policy);
    form.showWhen(from, isInCast.get);
    QWidget* words = stack({form.flag(ScenarioWords::tr("Cast: %1").arg(spec.name), {spec.name}, isInCast),
                            plainLabel(rewardInWords(who), "caption"), from},
                           2);
    QWidget* box = card({strip({iconLabel(castPortrait(who), 60), words, nullptr})});
    box->setToolTip(plainToolTip(spec.about));
    return box;
}

} // namespace

QWidget* scrollingColumn(std::initializer_list<QWidget*> cards)
{
    QWidget* column = stack(cards, 8);
    static_cast<QBoxLayout*>(column->layout())->addStretch(1);
    auto* area = new QScrollArea;
    area->setWidget(column);
    area->setWidgetResizable(true);
    area->setFrameShape(QFrame::NoFrame);
    area->setFocusPolicy(Qt::NoFocus);
    return area;
}

QWidget* inColumns(const std::vector<QWidget*>& widgets, int columns)
{
    auto* box = new QWidget;
    auto* grid = new QGridLayout(box);
    grid->setContentsMargins(0, 0, 0, 0);
    for (int index = 0; index < std::ssize(widgets); ++index)
        grid->addWidget(widgets[index], index / columns, index % columns);
    for (int column = 0; column < columns; ++column)
        grid->setColumnStretch(column, 1);
    return box;
}

QDoubleSpinBox* makeTargetField(ScenarioForm& form, const QString& name, std::size_t index)
{
    const ScenarioPart<Objective> objective = itemOf(partOf(&Programme::objectives), index);
    const auto partIn = [objective, index](const Scenario& scenario) {
        return scenario.programme.objectives.empty() ? partOf(cashGoalFields[index])
                                                     : objective[&Objective::target];
    };
    const ScenarioPart<int> target{
        [partIn](const Scenario& scenario) { return partIn(scenario).get(scenario); },
        [partIn](Scenario& scenario, int value) { partIn(scenario).set(scenario, value); }};
    const std::function<ScenarioForm::Range()> range = [&form, objective] {
        if (form.scenario().programme.objectives.empty())
            return ScenarioForm::Range{
                .most = mostCents, .isMoney = true, .leastName = ScenarioWords::tr("Automatic")};
        return rangeOfTarget(objective.get(form.scenario()).kind);
    };
    QDoubleSpinBox* field = form.number(name, target, range);
    field->setFixedWidth(field->fontMetrics().horizontalAdvance("$1,000,000.00") + 24);
    return field;
}

QWidget* makeGoalsPage(ScenarioForm& form)
{
    QWidget* stay =
        scenarioCard(ScenarioWords::tr("The stay"), {},
                     {inColumns({captioned(form.number(ScenarioWords::tr("Days"), &Scenario::days,
                                                       {.leastName = ScenarioWords::tr("Without end")})),
                                 captioned(form.number(ScenarioWords::tr("Starting cash"),
                                                       &Scenario::startCash, {.isMoney = true}))},
                                4)});
    QWidget* objectives = scenarioCard(
        ScenarioWords::tr("Objectives"),
        ScenarioWords::tr(
            "Each of up to three is worth a star. The Test page can find fair targets for you."),
        {form.list<Objective>(
            ScenarioWords::tr("Add an objective"), ScenarioWords::tr("Remove the objective"),
            objectivesWithEnd(), objectivesPerTown,
            [&form](std::size_t index) { return makeObjectiveRow(form, index); }, nextObjective)});
    std::vector<QWidget*> goals;
    for (const QString& name :
         {ScenarioWords::tr("One star"), ScenarioWords::tr("Two stars"), ScenarioWords::tr("Three stars")})
        goals.push_back(captioned(makeTargetField(form, name, goals.size())));
    QWidget* cash = scenarioCard(
        ScenarioWords::tr("Cash goals"),
        ScenarioWords::tr("A town without objectives is played for the cash in hand after the last day."),
        {inColumns(goals, 4)});
    form.showWhen(cash,
                  [](const Scenario& shown) { return shown.programme.objectives.empty() && shown.days > 0; });
    return scrollingColumn({stay, objectives, cash});
}

QWidget* makeKitPage(ScenarioForm& form)
{
    const ScenarioPart<Kit> kit = partOf(&Programme::kit);
    QLabel* room = plainLabel({}, "quiet");
    form.follow(room, [&form, room] {
        const StandSpec& stand = specOf(form.scenario().programme.kit.stand);
        room->setText(ScenarioWords::tr("Room on the menu: %1. Room for equipment: %2.")
                          .arg(stand.drinks)
                          .arg(stand.upgrades));
    });
    return scrollingColumn(
        {scenarioCard(ScenarioWords::tr("The stand and its equipment at the start"), {},
                      {strip({form.choice(ScenarioWords::tr("Starting stand"), rowIn(kit[&Kit::stand]),
                                          standOptions()),
                              room, nullptr}),
                       ticksFor(form, ScenarioWords::tr("Starting equipment: %1"), kit[&Kit::upgrades],
                                upgradeOptions())}),
         scenarioCard(
             ScenarioWords::tr("Drinks that the player can make"), {},
             {ticksFor(form, ScenarioWords::tr("Starting drink: %1"), kit[&Kit::products], drinkOptions())}),
         scenarioCard(ScenarioWords::tr("Friends and staff"),
                      ScenarioWords::tr(
                          "Their stories are over before the town begins. Staff can run a second stand."),
                      {makeFriendTicks(form)}),
         scenarioCard(
             ScenarioWords::tr("For sale in the shop"), {},
             {strip({plainLabel(ScenarioWords::tr("Largest stand")),
                     form.choice(ScenarioWords::tr("Largest stand"), rowIn(partOf(&Programme::largestStand)),
                                 standOptions()),
                     nullptr}),
              ticksFor(form, ScenarioWords::tr("Shop: %1"), partOf(&Programme::shop), upgradeOptions())})});
}

QWidget* makeRivalPage(ScenarioForm& form)
{
    const ScenarioPart<RivalPlan> rival = partOf(&Programme::rival);
    QWidget* day =
        strip({plainLabel(ScenarioWords::tr("From day")),
               form.number(ScenarioWords::tr("Rival's first day"), &Scenario::rivalAfter, {.least = 1})});
    QLabel* sentence = wrappedLabel({}, "quiet");
    form.follow(sentence, [&form, sentence] { sentence->setText(rivalInWords(form.scenario())); });
    QWidget* way = form.choice(ScenarioWords::tr("Rival"), rivalWay(),
                               {{ScenarioWords::tr("None")},
                                {ScenarioWords::tr("Follows the player")},
                                {ScenarioWords::tr("Roams the town")}});
    QWidget* drinks = scenarioCard(ScenarioWords::tr("His drinks"),
                                   ScenarioWords::tr("He has room for %1.").arg(mostDrinks),
                                   {ticksFor(form, ScenarioWords::tr("Rival's drink: %1"),
                                             rival[&RivalPlan::products], drinkOptions())});
    QWidget* equipment = scenarioCard(ScenarioWords::tr("His equipment"),
                                      ScenarioWords::tr("He has room for %1.").arg(mostUpgrades),
                                      {ticksFor(form, ScenarioWords::tr("Rival's equipment: %1"),
                                                rival[&RivalPlan::upgrades], upgradeOptions())});
    for (QWidget* detail : {day, drinks, equipment})
        form.showWhen(detail, [](const Scenario& shown) { return shown.rivalAfter > 0; });
    return scrollingColumn(
        {scenarioCard(ScenarioWords::tr("The rival"), {}, {strip({way, day, nullptr}), sentence}), drinks,
         equipment});
}

QWidget* makePeoplePage(ScenarioForm& form)
{
    const QString percent = ScenarioWords::tr("%");
    QWidget* life = inColumns(
        {captioned(form.number(
             ScenarioWords::tr("Moments a day"), partOf(&Programme::moments),
             ScenarioForm::Range{.most = mostMomentsADay - 1, .leastName = ScenarioWords::tr("None")})),
         captioned(form.number(ScenarioWords::tr("Days with an order"), partOf(&Programme::orderChance),
                               ScenarioForm::Range{.most = 100, .suffix = percent})),
         captioned(
             form.number(ScenarioWords::tr("Wealth"), partOf(&Programme::wealth),
                         ScenarioForm::Range{.least = leastWealth, .most = mostWealth, .suffix = percent}))},
        4);
    std::vector<QWidget*> tastes;
    for (const ScenarioForm::Option& kind : kindOptions())
        tastes.push_back(
            captioned(kind.text, form.number(ScenarioWords::tr("Sweet tooth: %1").arg(kind.text),
                                             itemOf(partOf(&Programme::sweetTooth), tastes.size()),
                                             ScenarioForm::Range{-mostSweetTooth, mostSweetTooth})));
    return scrollingColumn(
        {scenarioCard(ScenarioWords::tr("Daily life"),
                      ScenarioWords::tr("Moments are small scenes at the stand that ask the player a "
                                        "question. Wealth scales what people will pay."),
                      {life}),
         scenarioCard(
             ScenarioWords::tr("Sweet tooth"),
             ScenarioWords::tr("Each kind likes this many more sugars than usual here, or fewer below zero."),
             {inColumns(tastes, 4)}),
         scenarioCard(
             ScenarioWords::tr("Rushes"),
             ScenarioWords::tr("A crowd pours out of the largest place of one kind at a known hour."),
             {form.list<Rush>(
                 ScenarioWords::tr("Add a rush"), ScenarioWords::tr("Remove the rush"),
                 partOf(&Programme::rushes), mostRushes,
                 [&form](std::size_t index) { return makeRushRow(form, index); },
                 [](const Scenario&) { return Rush(); })})});
}

QWidget* makeTwistsPage(ScenarioForm& form)
{
    std::vector<QWidget*> cards;
    for (const ScenarioForm::Option& option : twistOptions()) {
        const auto twist = static_cast<Twist>(cards.size());
        QCheckBox* box = form.flag(ScenarioWords::tr("Twist: %1").arg(option.text), option,
                                   membershipOf(partOf(&Programme::twists), twist));
        box->setIconSize({48, 48});
        cards.push_back(card({box, wrappedLabel(explanationOf(twist), "quiet")}));
    }
    return scrollingColumn(
        {wrappedLabel(
             ScenarioWords::tr("A twist changes one rule for the whole town. One is usually enough."),
             "quiet"),
         inColumns(cards, 2)});
}

QWidget* makeCastPage(ScenarioForm& form)
{
    std::vector<QWidget*> cards;
    for (const CastMember who : every<CastMember>())
        cards.push_back(makeCastCard(form, who));
    return scrollingColumn(
        {wrappedLabel(ScenarioWords::tr("Those whom you tick come by the stand with their requests, and "
                                        "reward a player who meets them all."),
                      "quiet"),
         inColumns(cards, 3)});
}

} // namespace gridcade::app
