#include "app/lemonade/editing/scenario/calendar_page.h"

#include "app/lemonade/editing/scenario/calendar_view.h"
#include "app/lemonade/editing/scenario/scenario_pages.h"
#include "app/ui/widgets.h"
#include "core/lemonade/day/calendar.h"
#include "core/lemonade/day/clock.h"
#include "core/lemonade/day/moments.h"

namespace gridcade::app {

using namespace lemonade;

namespace {

using PinnedDay = ScenarioPart<CalendarDay>;

/// A day with nothing pinned to it is left out of the town.
PinnedDay dayChosenIn(const CalendarView& view)
{
    return {[&view](const Scenario& scenario) { return scenario.programme.pinnedTo(view.day()); },
            [](Scenario& scenario, CalendarDay pinned) {
                std::vector<CalendarDay>& calendar = scenario.programme.calendar;
                std::erase_if(calendar, [&](const CalendarDay& each) { return each.day == pinned.day; });
                if (pinned == CalendarDay{.day = pinned.day})
                    return;
                if (pinned.order)
                    pinned.order->day = pinned.day;
                const auto place = std::ranges::lower_bound(calendar, pinned.day, {}, &CalendarDay::day);
                calendar.insert(place, std::move(pinned));
            },
            [&view](const QString& name) {
                return ScenarioWords::tr("Change %1 on day %2").arg(name).arg(view.day());
            }};
}

/// Returns a box that pins `first` or takes the pin away, above the fields of what is pinned.
template <typename Value>
QWidget* makePin(ScenarioForm& form, const ScenarioForm::Option& label,
                 const ScenarioPart<std::optional<Value>>& pin, const std::function<Value()>& first,
                 QWidget* fields)
{
    const auto isPinned =
        pin.template narrowed<bool>([](const std::optional<Value>& held) { return held.has_value(); },
                                    [first](std::optional<Value>& held, bool isOn) {
                                        held = isOn ? std::optional(first()) : std::nullopt;
                                    });
    form.showWhen(fields, isPinned.get);
    return stack({form.flag(label.text, label, isPinned), fields}, 4);
}

int middayOf(const Scenario& scenario)
{
    return openingHour(scenario) + hoursOpen / 2;
}

QStringList siteNamesIn(const Town& town)
{
    QStringList names;
    for (const ObjectType type : {ObjectType::Stand, ObjectType::Pitch}) {
        for (const Cell cell : town.find(type))
            names << town.objects.at(cell).name;
    }
    names.removeAll(QString());
    names.removeDuplicates();
    return names;
}

QComboBox* makeSiteField(ScenarioForm& form, const ScenarioPart<QString>& site)
{
    auto* field = new QComboBox;
    field->setAccessibleName(ScenarioWords::tr("Site of the event"));
    field->setToolTip(ScenarioWords::tr(
        "The site of the event. Name the stand and the pitches with the Inspect tool to choose them here."));
    field->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    field->setMinimumContentsLength(10);
    // The map cannot change while the form is open.
    form.follow(field, [&form, field, site, names = siteNamesIn(form.town())] {
        const QString chosen = site.get(form.scenario());
        field->clear();
        for (const QString& name : names)
            field->addItem(name, name);
        if (!names.contains(chosen))
            field->addItem(chosen.isEmpty() ? ScenarioWords::tr("An unnamed site")
                                            : ScenarioWords::tr("%1 (missing)").arg(chosen),
                           chosen);
        field->setCurrentIndex(field->findData(chosen));
    });
    QObject::connect(field, &QComboBox::currentIndexChanged, &form, [&form, field, site] {
        const QString chosen = field->currentData().toString();
        form.change(ScenarioWords::tr("Move the event"), [&](Scenario& edited) { site.set(edited, chosen); });
    });
    return field;
}

QWidget* makeWeatherPin(ScenarioForm& form, const PinnedDay& day)
{
    const auto weather = valueIn(day[&CalendarDay::weather]);
    QWidget* fields =
        strip({form.number(ScenarioWords::tr("Temperature"), weather[&Weather::temperature],
                           ScenarioForm::Range{
                               .least = coldest, .most = hottest, .suffix = ScenarioWords::tr(" °C")}),
               form.flag(ScenarioWords::tr("Rain"), {ScenarioWords::tr("Rain")}, weather[&Weather::rain]),
               nullptr});
    return makePin<Weather>(
        form, {ScenarioWords::tr("Weather"), "sun"}, day[&CalendarDay::weather],
        [&form] { return Weather{form.scenario().temperature}; }, fields);
}

QWidget* makeEventPin(ScenarioForm& form, const PinnedDay& day)
{
    const auto event = valueIn(day[&CalendarDay::event]);
    QWidget* fields =
        stack({form.words(ScenarioWords::tr("Name of the event"), event[&PinnedEvent::name]),
               strip({plainLabel(ScenarioWords::tr("At")), makeSiteField(form, event[&PinnedEvent::site]),
                      plainLabel(ScenarioWords::tr("for")),
                      form.choice(ScenarioWords::tr("Whom the event draws"),
                                  rowIn(event[&PinnedEvent::draws]), kindOptions())})},
              4);
    return makePin<PinnedEvent>(
        form, {ScenarioWords::tr("Event"), "event"}, day[&CalendarDay::event],
        [&form] { return PinnedEvent{siteNamesIn(form.town()).value(0)}; }, fields);
}

QWidget* makeOrderPin(ScenarioForm& form, const PinnedDay& day)
{
    const auto order = valueIn(day[&CalendarDay::order]);
    const auto price = order[&Order::price].narrowed<int>([](Cents cents) { return static_cast<int>(cents); },
                                                          [](Cents& cents, int value) { cents = value; });
    QWidget* fields = stack(
        {strip({form.number(ScenarioWords::tr("Cups ordered"), order[&Order::cups],
                            ScenarioForm::Range{
                                .least = 1, .most = mostCupsOrdered, .suffix = ScenarioWords::tr(" cups")}),
                form.choice(ScenarioWords::tr("Drink ordered"), rowIn(order[&Order::product]),
                            drinkOptions())}),
         strip({form.number(ScenarioWords::tr("Price of each cup"), price,
                            ScenarioForm::Range{
                                .most = highestPrice, .isMoney = true, .suffix = ScenarioWords::tr(" each")}),
                form.choice(ScenarioWords::tr("Who orders"), rowIn(order[&Order::who]), kindOptions()),
                form.hour(ScenarioWords::tr("Hour of the order"), order[&Order::hour])})},
        4);
    const auto first = [&form] {
        return Order{.hour = middayOf(form.scenario()),
                     .product = form.scenario().programme.kit.products.front()};
    };
    return makePin<Order>(form, {ScenarioWords::tr("Order"), "order"}, day[&CalendarDay::order], first,
                          fields);
}

QWidget* makeContestPin(ScenarioForm& form, const PinnedDay& day)
{
    QWidget* fields =
        strip({plainLabel(ScenarioWords::tr("The judges come at")),
               form.hour(ScenarioWords::tr("Hour of the contest"), valueIn(day[&CalendarDay::contestHour])),
               nullptr});
    return makePin<int>(
        form, {ScenarioWords::tr("Contest"), "rosette"}, day[&CalendarDay::contestHour],
        [&form] { return middayOf(form.scenario()); }, fields);
}

QWidget* pinHeading(const QString& symbol, const QString& text)
{
    return strip({iconLabel(scenarioSymbol(symbol), 22), plainLabel(text), nullptr});
}

QWidget* makeMomentPins(ScenarioForm& form, const PinnedDay& day)
{
    const auto makeRow = [&form, day](std::size_t index) {
        const auto pinned = itemOf(day[&CalendarDay::moments], index);
        QComboBox* moment = form.choice(ScenarioWords::tr("Moment %1").arg(index + 1),
                                        rowIn(pinned[&PinnedMoment::moment]), momentOptions());
        for (const Moment each : every<Moment>())
            moment->setItemData(static_cast<int>(each), plainToolTip(specOf(each).text), Qt::ToolTipRole);
        return strip({moment, form.hour(ScenarioWords::tr("Hour of moment %1").arg(index + 1),
                                        pinned[&PinnedMoment::hour])});
    };
    return stack({pinHeading("question", ScenarioWords::tr("Moments")),
                  form.list<PinnedMoment>(
                      ScenarioWords::tr("Add a moment"), ScenarioWords::tr("Remove the moment"),
                      day[&CalendarDay::moments], mostMomentsADay, makeRow,
                      [](const Scenario& scenario) { return PinnedMoment{.hour = middayOf(scenario)}; })},
                 4);
}

QWidget* makeLessonPins(ScenarioForm& form, const PinnedDay& day)
{
    std::vector<QWidget*> boxes;
    for (const ScenarioForm::Option& lesson : lessonOptions())
        boxes.push_back(
            form.flag(ScenarioWords::tr("Lesson: %1").arg(lesson.text), lesson,
                      membershipOf(day[&CalendarDay::lessons], static_cast<Lesson>(boxes.size()))));
    return stack(
        {pinHeading("notebook", ScenarioWords::tr("Lessons, kept back until this day")), inColumns(boxes, 3)},
        4);
}

} // namespace

QWidget* makeCalendarPage(ScenarioForm& form)
{
    auto* view = new CalendarView;
    form.follow(view, [&form, view] { view->showScenario(form.scenario()); });
    QObject::connect(view, &CalendarView::dayChosen, &form, &ScenarioForm::refresh);
    QLabel* title = plainLabel({}, "heading");
    form.follow(title, [&form, view, title] {
        const QString weekday = QLocale().dayName(weekdayOf(view->day(), form.scenario()) + 1);
        title->setText(ScenarioWords::tr("Day %1, %2").arg(view->day()).arg(weekday));
    });
    const PinnedDay day = dayChosenIn(*view);
    QWidget* pins =
        scrollingColumn({card({title, makeWeatherPin(form, day), makeEventPin(form, day),
                               makeOrderPin(form, day), makeContestPin(form, day), makeMomentPins(form, day),
                               pinHeading("paper", ScenarioWords::tr("Message in the morning")),
                               form.paragraph(ScenarioWords::tr("Message"), day[&CalendarDay::message]),
                               makeLessonPins(form, day)})});
    pins->setFixedWidth(pins->fontMetrics().averageCharWidth() * 54);
    return strip(
        {stack(
             {view, wrappedLabel(
                        ScenarioWords::tr(
                            "Choose a day, and pin things to it. Whatever is not pinned is left to chance."),
                        "quiet")}),
         pins});
}

} // namespace gridcade::app
