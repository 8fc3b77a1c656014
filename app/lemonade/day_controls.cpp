#include "app/lemonade/day_controls.h"

#include "app/lemonade/action_sounds.h"
#include "app/lemonade/drawing/overlays.h"
#include "app/lemonade/drawing/projection.h"
#include "app/lemonade/hud/aim_ring.h"
#include "app/lemonade/hud/moment_card.h"
#include "app/lemonade/hud/moment_words.h"
#include "app/lemonade/hud/tip_arrow.h"
#include "app/lemonade/hud/voice_meter.h"
#include "app/lemonade/words.h"
#include "app/ui/icons.h"
#include "app/ui/widgets.h"

namespace gridcade::app {

using namespace lemonade;

DayControls::DayControls(const ControlsContext& context, BusinessControls& business, Cards& cards)
    : m_context(context), m_business(business), m_cards(cards), m_news(context, cards),
      m_coach(context.services.commands), m_pointer(context.canvas),
      m_ring(context.canvas.addItem<AimRing>(context.canvas.font())),
      m_voice(context.canvas.addItem<VoiceMeter>(context.canvas.font())),
      m_arrow(context.canvas.addItem<TipArrow>()),
      m_moment(new MomentCard(context.canvas, context.services.commands)), m_status(plainLabel({}, "toast"))
{
    // The canvas lives longer than this, and must not be left with these items.
    for (QObject* item : std::initializer_list<QObject*>{m_ring, m_voice, m_arrow})
        item->setParent(this);
    m_status->setObjectName("seller");
    m_status->setParent(&context.canvas);
    m_status->setAttribute(Qt::WA_TransparentForMouseEvents);
    m_status->stackUnder(m_moment);
    m_status->hide();

    m_outcomeTimer.setSingleShot(true);
    m_outcomeTimer.setInterval(2200);
    connect(&m_outcomeTimer, &QTimer::timeout, this, &DayControls::showAim);
    connect(&m_pointer, &BoardPointer::moved, this, [this] {
        if (m_pointer.position())
            m_target.reset();
        showAim();
    });
    connect(&m_pointer, &BoardPointer::clicked, this, &DayControls::click);
    connect(&m_pointer, &BoardPointer::rightClicked, this, &DayControls::readThoughtsAt);
    connect(&context.canvas, &Canvas::viewChanged, this, [this] {
        showAim();
        m_voice->showVoiceIn(isAiming() ? day() : nullptr);
        m_moment->showQuestionOf(m_moment->isHidden() ? nullptr : day());
    });
    connect(&context.session, &LemonadeSession::phaseBegan, this, &DayControls::forgetDay);
}

DayControls::~DayControls()
{
    delete m_moment;
    delete m_status;
}

const Day* DayControls::day() const
{
    const LemonadeSession& session = m_context.session;
    return session.businessGame() && session.isStandOpen() && !session.isEditing() ? session.day() : nullptr;
}

void DayControls::forgetDay()
{
    m_target.reset();
    m_outcomeTimer.stop();
    m_coach.forget();
    m_moment->showQuestionOf(nullptr);
}

std::optional<std::vector<Event>> DayControls::perform(const lemonade::Action& action)
{
    const auto before = std::ssize(day()->street().events);
    const Result<void> performed = m_context.session.perform(action);
    m_context.canvas.say(performed ? QString() : performed.error().cause);
    m_context.services.audio.play(performed ? soundOf(action.verb) : Sound("common/refuse"));
    if (!performed)
        return std::nullopt;
    const std::vector<Event>& events = day()->street().events;
    return std::vector(events.begin() + before, events.end());
}

void DayControls::call()
{
    if (const auto aim = m_target ? aimFor(*m_target, *day()) : std::nullopt)
        callWith({.verb = Verb::CallAt, .slot = day()->town().slotOf(*aim)});
    else
        callWith({Verb::Call});
}

void DayControls::callWith(const lemonade::Action& action)
{
    const auto events = perform(action);
    if (!events)
        return;
    m_target.reset();
    m_outcome = outcomeOfCall(*events);
    m_outcomeTimer.start();
    showAim();
    if (!m_context.scene.isInView(projectCentre(day()->lastAim())))
        m_context.canvas.say(m_outcome.text);
}

void DayControls::chooseNextGroup()
{
    const std::vector<CallTarget> targets = callTargetsOf(*day());
    if (targets.empty()) {
        m_context.canvas.say(tr("Nobody within earshot would listen just now."));
        return;
    }
    const auto current = std::ranges::find_if(
        targets, [this](const CallTarget& target) { return m_target && m_target->overlaps(target); });
    m_target = std::distance(current, targets.end()) > 1 ? *std::next(current) : targets.front();
    m_outcomeTimer.stop();
    m_context.services.audio.play(Sound("lemonade/aim"));
    showAim();
}

void DayControls::answer(std::size_t answer)
{
    const Scene* scene = day()->scenes().asking();
    if (perform({Verb::Answer, static_cast<std::int64_t>(answer) + 1}))
        m_news.announceResultOf(*scene);
}

void DayControls::mix()
{
    perform(actionFor(m_business.selectedDrink().product, Verb::Mix));
}

void DayControls::handOutSamples()
{
    if (const auto events = perform(actionFor(m_business.selectedDrink().product, Verb::Samples)))
        m_news.announceTastings(*events);
}

void DayControls::sendBack()
{
    sendBackWith({Verb::SendBack});
}

void DayControls::sendBackWith(const lemonade::Action& action)
{
    if (const auto events = perform(action)) {
        const bool hasLeft = std::ranges::count(*events, Event::Kind::PutOff, &Event::kind) > 0;
        m_context.canvas.say(hasLeft ? tr("They leave in a huff.")
                                     : tr("They slink to the back of the line."));
    }
}

void DayControls::scout()
{
    if (perform({Verb::Scout}))
        m_cards.toast(
            {artIcon("town/symbols/spyglass"), tr("You taste the rival’s drink"),
             scoutingReport() + ' ' + tr("What he knows of people’s tastes is now in your notebook.")});
}

QString DayControls::scoutingReport() const
{
    const Stall* cart = day() && day()->hasScouted() ? day()->street().stallOf(Vendor::Rival) : nullptr;
    if (!cart)
        return {};
    const Business& his = cart->business;
    return tr("The rival uses sugar %1 and ice %2. Cups left: %3. Cash: %4.")
        .arg(his.recipe().sugar)
        .arg(his.recipe().ice)
        .arg(grouped(his.cupsLeft()), money(his.cash()));
}

void DayControls::moveTo(std::size_t site)
{
    if (day() && perform(actionOn(Verb::Site, site)))
        m_context.canvas.say(tr("You are setting up at %1.").arg(nameOfSite(day()->atlas(), site)));
}

const Walker* DayControls::cutterAt(QPointF point) const
{
    if (!game().hasTaught(Lesson::Line))
        return nullptr;
    // The box takes in the mark over their head.
    constexpr QRectF figure(-0.13, -0.66, 0.26, 0.7);
    const QPointF place = m_context.canvas.camera().pointAt(point);
    for (const Walker& walker : day()->walkers()) {
        if (walker.hasCutIn && walker.activity == Activity::Waiting && walker.vendor == Vendor::Player &&
            figure.contains(place - projectMotion(walker.motion, 1)))
            return &walker;
    }
    return nullptr;
}

void DayControls::click(QPointF point)
{
    if (!day())
        return;
    if (const Walker* cutter = cutterAt(point))
        sendBackWith({Verb::SendBackOne, cutter->id});
    else if (isAiming())
        callWith({.verb = Verb::CallAt, .slot = day()->town().slotOf(m_context.canvas.cellAt(point))});
}

void DayControls::readThoughtsAt(QPointF point)
{
    const LemonadeSession& session = m_context.session;
    if (session.day() && !session.isEditing())
        m_context.scene.follow(walkerAt(m_context.canvas.camera(), *session.day(), point));
}

void DayControls::showFrame(double fraction)
{
    m_fraction = fraction;
    const bool isWatched = day() && m_context.session.pace() != Pace::Skipping;
    if (isWatched)
        m_coach.watch(game());
    else
        m_coach.forget();
    m_voice->showVoiceIn(isAiming() ? day() : nullptr);
    m_context.scene.setBubblesTakeClicks(!isAiming());
    m_arrow->pointAt(tip().place);
    m_moment->showQuestionOf(isWatched ? day() : nullptr);
    showStatus();
    showAim();
}

void DayControls::showStatus()
{
    // These lie below the board's messages, and below a question that is at the top.
    constexpr int belowMessages = 38;
    const bool isCovered = !m_moment->isHidden() && m_moment->y() < belowMessages;
    const int top = isCovered ? m_moment->geometry().bottom() : belowMessages;
    m_cards.setTopMargin(top);
    m_status->setVisible(day() != nullptr);
    if (!day())
        return;
    QStringList lines = QStringList(whatSellerDoes(*day())) + spellsOf(*day());
    if (m_context.session.pace() == Pace::Paused)
        lines.prepend(tr("Paused"));
    if (const QString text = lines.join('\n'); text != m_status->text()) {
        m_status->setText(text);
        m_status->adjustSize();
    }
    m_status->move(10, top + 10);
}

void DayControls::showAim()
{
    if (!isAiming() || m_context.session.pace() == Pace::Skipping) {
        m_ring->hide();
        return;
    }
    const Day& today = *day();
    std::optional<Cell> aim = m_target ? aimFor(*m_target, today) : std::nullopt;
    if (!aim)
        m_target.reset();
    const std::optional<QPointF> pointer = aim ? std::nullopt : m_pointer.position();
    if (pointer && today.town().contains(m_context.canvas.cellAt(*pointer)))
        aim = m_context.canvas.cellAt(*pointer);

    if (const Walker* cutter = pointer ? cutterAt(*pointer) : nullptr)
        m_ring->showCutter(*cutter, m_fraction);
    else if (m_outcomeTimer.isActive())
        m_ring->showAim(today.lastAim(), m_outcome, today, m_fraction);
    else if (aim)
        m_ring->showAim(*aim, promiseOfCall(*aim, today), today, m_fraction);
    else
        m_ring->hide();
}

QString DayControls::keyHints() const
{
    const CommandRegistry& keys = m_context.services.commands;
    QStringList hints;
    if (isAiming())
        hints << tr("Click people to call")
              << keys.hint(tr("%1 aims, %2 calls"), {"lemonade.nextGroup", "lemonade.callOut"});
    hints << keys.hint(tr("Price: %1 and %2"), {"lemonade.raisePrice", "lemonade.lowerPrice"})
          << keys.hint(tr("%1 pauses"), {"lemonade.pause"})
          << keys.hint(tr("%1, %2, %3 set the speed"),
                       {"lemonade.normalSpeed", "lemonade.fast", "lemonade.fastest"})
          << keys.hint(tr("%1 skips to the evening"), {"lemonade.skip"})
          << keys.hint(tr("Right-click or %1 reads thoughts"), {"lemonade.followNext"});
    if (game().business().menu().size() > 1)
        hints << keys.hint(tr("%1 selects a drink"), {"lemonade.nextDrink"});
    if (game().hasTaught(Lesson::Recipe))
        hints << keys.hint(tr("Sugar: %1 and %2"), {"lemonade.lessSugar", "lemonade.moreSugar"})
              << keys.hint(tr("Ice: %1 and %2"), {"lemonade.lessIce", "lemonade.moreIce"});
    return joinHints(hints);
}

} // namespace gridcade::app
