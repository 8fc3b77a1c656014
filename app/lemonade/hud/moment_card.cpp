#include "app/lemonade/hud/moment_card.h"

#include "app/lemonade/day_commands.h"
#include "app/lemonade/drawing/projection.h"
#include "app/lemonade/hud/answer_button.h"
#include "app/lemonade/words.h"
#include "app/ui/canvas/canvas.h"
#include "app/ui/commands/command_controls.h"
#include "app/ui/icons.h"
#include "app/ui/theme.h"
#include "app/ui/widgets.h"

#include <QProgressBar>

namespace gridcade::app {

using namespace lemonade;

namespace {

constexpr int momentMargin = 6;

/// Returns how much of the scene a box would hide. The box is in logical pixels.
int hiddenBy(const QRect& box, const Camera& camera, const Day& day)
{
    constexpr int starring = 5;
    const auto hides = [&](QPointF feet) {
        const auto isUnder = [&](QPointF place) {
            return box.contains((camera.toView(place) / camera.pixelRatio()).toPoint()) ? 1 : 0;
        };
        return isUnder(feet) + isUnder(feet - QPointF(0, 0.4));
    };
    int hidden = starring * hides(projectCentre(day.field().stand()));
    for (const Walker& walker : day.walkers()) {
        if (walker.role == Role::Actor)
            hidden += starring * hides(projectMotion(walker.motion, 1));
        else if (walker.waitsFor(Vendor::Player))
            hidden += hides(projectMotion(walker.motion, 1));
    }
    return hidden;
}

} // namespace

MomentCard::MomentCard(Canvas& canvas, CommandRegistry& commands)
    : QFrame(&canvas), m_canvas(canvas), m_picture(new QLabel), m_name(plainLabel({}, "figure")),
      m_text(wrappedLabel()), m_seconds(plainLabel({}, "caption")), m_timer(new QProgressBar)
{
    setObjectName("moment");
    setProperty("role", "overlay");
    setAttribute(Qt::WA_NoMousePropagation);
    hide();
    // The board's messages say why a key was refused, so they stay in front.
    stackUnder(canvas.findChild<QLabel*>("toast"));
    m_timer->setRange(0, ticksToAnswer);
    m_timer->setTextVisible(false);
    m_timer->setFixedSize(130, 10);
    m_timer->setAccessibleName(Lemonade::tr("Time to answer"));

    QHBoxLayout* answers = app::rowOf({});
    answers->setSpacing(4);
    for (std::size_t index = 0; index < mostAnswerKeys; ++index) {
        AnswerButton* button = m_answers.emplace_back(new AnswerButton);
        const QString id = commandToAnswer(index);
        connect(button, &QAbstractButton::clicked, &commands, [&commands, id] { commands.run(id); });
        followKeys(commands, *button,
                   [button, &commands, id] { button->setKey(keyForButton(commands, id)); });
        answers->addWidget(button, 1);
    }
    QHBoxLayout* head =
        app::rowOf({m_picture, stack({strip({m_name, nullptr, m_seconds, m_timer}), m_text}, 0)});
    QVBoxLayout* column = columnOf({}, this);
    column->setContentsMargins(7, 4, 7, 6);
    column->setSpacing(4);
    column->addLayout(head);
    column->addLayout(answers, 1);
}

void MomentCard::showQuestionOf(const Day* day)
{
    const Scene* scene = day ? day->scenes().asking() : nullptr;
    if (!scene) {
        if (m_moment && isAncestorOf(window()->focusWidget()))
            m_canvas.setFocus();
        m_moment.reset();
        hide();
        return;
    }
    const MomentSpec& spec = specOf(scene->moment);
    const Scenario& scenario = day->atlas().scenario();
    if (std::exchange(m_moment, scene->moment) != scene->moment)
        setMoment(spec, scenario);
    for (std::size_t index = 0; index < std::min(spec.answers.size(), m_answers.size()); ++index) {
        const auto able = checkAnswer(spec.answers[index], day->business(), day->work().voice(), scenario);
        m_answers[index]->setRefusal(able ? QString() : able.error().cause);
    }
    const int ticksLeft = std::max(0, scene->since + ticksToAnswer - day->ticks());
    m_timer->setValue(ticksLeft);
    m_seconds->setText(Lemonade::tr("%1 s to answer").arg((ticksLeft + ticksPerSecond - 1) / ticksPerSecond));
    show();
    if (std::exchange(m_placedIn, m_canvas.freeView()) != m_canvas.freeView() || size() != sizeOnBoard())
        place(*day);
}

void MomentCard::setMoment(const MomentSpec& spec, const Scenario& scenario)
{
    showIcon(m_picture, artIcon("town/symbols/question"), 38);
    m_name->setText(spec.name);
    m_text->setText(spec.text);
    setAccessibleName(spec.name);
    setAccessibleDescription(spec.text);
    for (std::size_t index = 0; index < m_answers.size(); ++index) {
        m_answers[index]->setVisible(index < spec.answers.size());
        if (index < spec.answers.size()) {
            const Answer& answer = spec.answers[index];
            m_answers[index]->setAnswer(answer.label,
                                        consequencesOf(answer, spec.kind, spec.actors, scenario),
                                        index + 1 == spec.answers.size());
        }
    }
    m_placedIn = {};
}

QSize MomentCard::sizeOnBoard() const
{
    constexpr int widest = 760;
    const int width = std::min(scaledToText(widest), m_canvas.width() - 2 * momentMargin);
    return {width, heightForWidth(width)};
}

void MomentCard::place(const Day& day)
{
    const Camera& camera = m_canvas.camera();
    const QSize size = sizeOnBoard();
    const int right = m_canvas.width() - size.width() - momentMargin;
    const int foot =
        qRound(m_canvas.freeView().height() / camera.pixelRatio()) - size.height() - momentMargin;
    std::vector<QRect> places;
    for (const int left : {(momentMargin + right) / 2, momentMargin, right}) {
        for (const int top : {foot, momentMargin})
            places.emplace_back(QPoint(left, top), size);
    }
    setGeometry(std::ranges::min(places, {}, [&](const QRect& box) { return hiddenBy(box, camera, day); }));
}

} // namespace gridcade::app
