#include "app/model/lemonade/lemonade_session.h"

#include "app/model/lemonade/stored_summer.h"
#include "app/model/lemonade/watched_business.h"
#include "app/model/lemonade/watched_retro.h"
#include "app/model/storage/daily_log.h"

namespace gridcade::app {

using namespace lemonade;

namespace {

std::unique_ptr<TownGame> townGameOf(const SavedGame& saved)
{
    if (const auto* retro = std::get_if<RetroGame>(&saved))
        return std::make_unique<RetroRules>(*retro);
    return std::make_unique<BusinessRules>(std::get<Game>(saved));
}

std::unique_ptr<TownGame> townGameOf(const WatchedPlay& watched, const Town& town)
{
    const auto atlas = std::make_shared<const Atlas>(town);
    if (const auto* retro = std::get_if<RetroRecording>(&watched.play))
        return std::make_unique<WatchedRetro>(atlas, *retro, watched.player);
    return std::make_unique<WatchedBusiness>(atlas, std::get<Recording>(watched.play), watched.player);
}

/// Keeping a game writes out its town, so a large one is kept less often.
double secondsBetweenKeeping(const Town& town)
{
    constexpr double usualSeconds = 20;
    constexpr double usualTiles = 50'000;
    return usualSeconds * std::max(1.0, static_cast<double>(town.ground.values().size()) / usualTiles);
}

} // namespace

LemonadeSession::LemonadeSession(editor::TownDocument& document, const SessionContext& context)
    : m_document(document), m_records(context.storage.records), m_seeds(context.seeds),
      m_firstSeed(context.seed)
{
    if (context.watched) {
        m_game = townGameOf(*context.watched, document.town());
        return;
    }
    if (context.savedGame) {
        m_game = townGameOf(*context.savedGame);
        m_isWorthKeeping = true;
        m_pace = Pace::Paused;
        findRecordKeyAhead();
    }
    // A result to beat may have the company and the seed of the player's own stay, and yet is not that stay.
    if (!m_seeds.isToBeat)
        joinSummer(context.isQuickPlay);
}

void LemonadeSession::joinSummer(bool isQuickPlay)
{
    const Game* game = businessGame();
    if (game ? !game->company() : !isQuickPlay)
        return;
    QStringList warnings;
    const std::optional<Summer> stored = loadSummer(warnings).value_or(std::nullopt);
    if (stored && (game ? isStayOf(*stored, *game) : !stored->currentTown()))
        m_summer = stored;
    // The message waits until the Workspace is listening.
    if (!warnings.isEmpty())
        QTimer::singleShot(0, this, [this, warnings] { Q_EMIT fileErrorOccurred(warnings.join('\n')); });
}

bool LemonadeSession::holdsJourney() const
{
    return m_summer && m_game && atlas().town() == m_document.town() && isStored(*m_summer);
}

bool LemonadeSession::hasResult() const
{
    if (!checkReady() || phase() != Phase::Over || isWatched())
        return false;
    return retroGame() ? retroGame()->isRecorded() : recordingOf(*businessGame()).has_value();
}

SharedResult LemonadeSession::result() const
{
    const Level& edited = m_document.level();
    Performance performance =
        (retroGame() ? performanceOf(*retroGame()) : performanceOf(*businessGame())).value();
    // Whoever has played or watched the town of the day before knows its weather.
    if (businessGame() && isTownOfTheDay() && DailyLog(m_records).triesInTown(dayOfTown()) > 1)
        performance.hadHelp = true;
    return {{atlas().town(), edited.credits, edited.extras}, performance};
}

QDate LemonadeSession::dayOfTown() const
{
    // Finding the key of a large town is slow, and no town of the day is large.
    return isLargeTown() ? QDate() : DailyLog(m_records).dayOf(recordKey());
}

std::uint64_t LemonadeSession::seedOr(std::uint64_t usual) const
{
    const QDate day = dayOfTown();
    return day.isValid() ? seedOfTheDay(day) : usual;
}

Result<void> LemonadeSession::travelTo(std::size_t town)
{
    if (!m_summer)
        return fail(tr("This town is played by itself."));
    if (m_summer->currentTown() == town)
        return fail(tr("You are there already."));
    Summer next = *m_summer;
    // A stay that has been played to its end counts, even if its result was never put away.
    if (const Game* game = businessGame(); game && !isOnRoad() && phase() == Phase::Over)
        std::ignore = next.leaveTown(*game);
    return next.travelTo(town).and_then([&] { return moveSummerOn(next); });
}

Result<void> LemonadeSession::startNewSummer()
{
    if (!m_summer)
        return fail(tr("This town is played by itself."));
    return moveSummerOn(newSummer(m_seeds.next()));
}

Result<void> LemonadeSession::endStay()
{
    Summer next = *summer();
    return next.leaveTown(*businessGame()).and_then([&] { return moveSummerOn(next); });
}

Result<void> LemonadeSession::moveSummerOn(const Summer& next)
{
    QStringList warnings;
    const Result<SummerOutcome> outcome = storeSummer(m_summer, next, warnings);
    if (!outcome) {
        Q_EMIT fileErrorOccurred(outcome.error().message());
        return fail(outcome.error());
    }
    // The stay's file has been removed, and must not be written again.
    m_isWorthKeeping = false;
    if (outcome == SummerOutcome::Stored && !next.currentTown()) {
        m_summer = next;
        Q_EMIT summerChanged();
        if (!warnings.isEmpty())
            Q_EMIT fileErrorOccurred(warnings.join('\n'));
    } else {
        if (outcome == SummerOutcome::MovedOnElsewhere)
            warnings << tr("Your summer has moved on in another tab or window, and goes on from there.");
        m_summer.reset();
        Q_EMIT summerChanged();
        Q_EMIT journeyMovedOn(warnings);
    }
    return {};
}

/// The stay is kept as it stands, and Play goes back to it.
void LemonadeSession::partFromSummer()
{
    if (!m_summer)
        return;
    Q_EMIT progressed();
    m_summer.reset();
    Q_EMIT summerChanged();
}

const Game* LemonadeSession::businessGame() const
{
    const auto* rules = dynamic_cast<const BusinessRules*>(m_game.get());
    return rules ? &rules->state() : nullptr;
}

const RetroGame* LemonadeSession::retroGame() const
{
    const auto* rules = dynamic_cast<const RetroRules*>(m_game.get());
    return rules ? &rules->state() : nullptr;
}

bool LemonadeSession::canPlayOn() const
{
    if (m_summer || isWatched())
        return false;
    if (const RetroGame* retro = retroGame())
        return retro->canPlayOn();
    const Game* game = businessGame();
    return game && phase() == Phase::Over && !game->isEndless() && !game->business().isBankrupt();
}

Result<void> LemonadeSession::checkReady() const
{
    if (m_isEditing || !m_game)
        return fail(tr("The town is being edited."));
    if (isOnRoad())
        return fail(tr("Choose the next town first."));
    if (isPreparingDay())
        return fail(tr("The day is about to begin."));
    return {};
}

Result<void> LemonadeSession::checkNotWatching() const
{
    if (isWatched())
        return fail(tr("%1 runs this stand, and you are only watching.").arg(watchedPlayer()));
    return {};
}

Result<void> LemonadeSession::perform(const Action& action)
{
    if (auto ready = checkReady(); !ready)
        return ready;
    auto* rules = dynamic_cast<BusinessRules*>(m_game.get());
    if (!rules)
        return fail(tr("The 1979 rules do not have that."));
    if (action.verb == Verb::PlayOn && m_summer)
        return fail(tr("The summer moves on after a town's last day."));
    if (action.verb == Verb::Open && canShop())
        return advance();
    if (auto own = checkNotWatching(); !own)
        return own;

    const Phase before = phase();
    if (auto performed = rules->perform(action); !performed)
        return performed;
    if (before == Phase::Day && phase() == Phase::Evening)
        finishDay();
    else if (before != phase() || action.verb == Verb::Retry)
        beginPhase(m_chosenSpeed);
    else
        noteChoice();
    return {};
}

Result<RetroRules*> LemonadeSession::ownRetroRules() const
{
    if (const auto ready = checkReady(); !ready)
        return fail(ready.error());
    auto* rules = dynamic_cast<RetroRules*>(m_game.get());
    if (!rules)
        return fail(tr("That is for the 1979 rules."));
    return checkNotWatching().map([rules] { return rules; });
}

Result<void> LemonadeSession::changeOrder(int RetroOrder::*number, int step)
{
    return ownRetroRules()
        .and_then([&](RetroRules* rules) { return rules->changeOrder(number, step); })
        .map([this] { noteChoice(); });
}

Result<void> LemonadeSession::finishRetro()
{
    return ownRetroRules().and_then(&RetroRules::finish).map([this] { beginPhase(m_chosenSpeed); });
}

Result<void> LemonadeSession::playOn()
{
    if (!retroGame())
        return perform({Verb::PlayOn});
    return ownRetroRules().and_then(&RetroRules::playOn).map([this] { beginPhase(m_chosenSpeed); });
}

void LemonadeSession::noteChoice()
{
    m_isWorthKeeping = true;
    // A running day is kept at a pace that suits the town's size.
    if (!isStandOpen())
        keepSoon();
    Q_EMIT choicesChanged();
}

NextStep LemonadeSession::nextStep() const
{
    if (!m_game)
        return NextStep::None;
    if (isWatched() && phase() == Phase::Over)
        return NextStep::BeatIt;
    if (m_summer && phase() == Phase::Over)
        return NextStep::ToMap;
    if (isWon() && isLastOfPack())
        return NextStep::ToPack;
    return isWon() && nextTown() ? NextStep::NextTown : m_game->nextStep();
}

Result<void> LemonadeSession::moveOn()
{
    if (auto ready = checkReady(); !ready)
        return ready;
    switch (nextStep()) {
    case NextStep::None: return fail(tr("The day is not over."));
    case NextStep::NextTown: Q_EMIT replacementWanted(*nextTown()); return {};
    case NextStep::ToPack: Q_EMIT packWanted(); return {};
    case NextStep::BeatIt: Q_EMIT beatWanted(); return {};
    case NextStep::ToMap: return endStay();
    case NextStep::StartAgain:
        if (const RetroGame* retro = retroGame())
            return startRetro(static_cast<int>(retro->players().size()));
        return start(m_game->restarted(m_game->atlas(), seedOr(m_seeds.next())));
    default: return advance();
    }
}

Result<void> LemonadeSession::startBusiness(bool isEndless)
{
    if (auto ready = checkReady(); !ready)
        return ready;
    return start(std::make_unique<BusinessRules>(Game(m_game->atlas(), seedOr(m_seeds.next()), isEndless)));
}

Result<void> LemonadeSession::startRetro(int players)
{
    if (auto ready = checkReady(); !ready)
        return ready;
    return start(
        std::make_unique<RetroRules>(RetroGame(m_game->atlas(), m_seeds.next(), players, lastRetroDay())));
}

int LemonadeSession::lastRetroDay() const
{
    const std::optional<SharedResult>& theirs = resultToBeat();
    const bool setsLength = theirs && theirs->score().kind == Score::Kind::Retro &&
                            std::get<Town>(theirs->level.content) == atlas().town();
    return setsLength ? theirs->score().length : mostDays;
}

Result<void> LemonadeSession::start(std::unique_ptr<TownGame> game)
{
    if (isWatched())
        return fail(tr("You are only watching here. Choose Beat it to play this town."));
    partFromSummer();
    m_game = std::move(game);
    m_chosenSpeed = Pace::Normal;
    Q_EMIT gameReplaced();
    beginPhase(m_chosenSpeed);
    return {};
}

QString LemonadeSession::lossFromNewGame() const
{
    if (!checkReady())
        return {};
    if (m_summer)
        return tr(
            "A new game plays this town by itself. Your summer stays as it is, and Play on the home screen "
            "goes back to it.");
    return m_game->lossFromNewGame();
}

QString LemonadeSession::lossFromMovingOn() const
{
    return nextStep() == NextStep::StartAgain ? lossFromNewGame() : QString();
}

QString LemonadeSession::lossFromRetry(int morning) const
{
    const auto* rules = dynamic_cast<const BusinessRules*>(m_game.get());
    return rules && checkReady() ? rules->lossFromRetry(morning) : QString();
}

bool LemonadeSession::isLargeTown() const
{
    // Up to these sizes a day is prepared within about two frames.
    constexpr std::size_t mostTiles = 320 * 320;
    constexpr int mostPeople = 20'000;
    return atlas().town().ground.values().size() > mostTiles || atlas().scenario().walkers > mostPeople;
}

Result<void> LemonadeSession::advance()
{
    if (isLargeTown() && m_game->startsDayNext()) {
        prepareDay();
        return {};
    }
    const bool wasOpen = isStandOpen();
    if (auto moved = m_game->moveOn(); !moved)
        return moved;
    // Skipping goes through every player's day.
    beginPhase(wasOpen && isStandOpen() ? m_pace : m_chosenSpeed);
    return {};
}

void LemonadeSession::prepareDay()
{
    // The job has its own copy of the game, but shares the atlas, which changes whenever it makes a survey.
    // So the surveys are made now, and nothing that could ask for another is allowed until the job is done.
    m_game->makeSurveys();
    const auto startDay = [copy = std::shared_ptr(m_game->clone())](const std::stop_token&) {
        std::ignore = copy->moveOn();
        return copy;
    };
    m_preparation.start(startDay, [this](const std::shared_ptr<TownGame>& started) {
        const Pace pace = isStandOpen() ? m_pace : m_chosenSpeed;
        m_game = started;
        beginPhase(pace);
    });
    Q_EMIT preparationBegan();
}

void LemonadeSession::beginPhase(Pace pace)
{
    m_isWorthKeeping = true;
    m_pace = pace;
    Q_EMIT phaseBegan();
    keepNow();
    enterDailyLog();
    if (hasResult())
        Q_EMIT resultReached();
}

void LemonadeSession::enterDailyLog()
{
    const QDate date = businessGame() ? dayOfTown() : QDate();
    if (!date.isValid())
        return;
    DailyLog log(m_records);
    if (isStandOpen() && dayNumber() == 1)
        log.countTryInTown(date);
    if (hasResult())
        log.enterTown(date, businessGame()->stars());
}

void LemonadeSession::setPace(Pace pace)
{
    if (pace != Pace::Paused && pace != Pace::Skipping)
        m_chosenSpeed = pace;
    m_pace = pace;
    Q_EMIT paceChanged();
}

void LemonadeSession::togglePause()
{
    setPace(m_pace == Pace::Paused ? m_chosenSpeed : Pace::Paused);
}

bool LemonadeSession::isMoving() const
{
    return !m_isEditing && isStandOpen() && m_pace != Pace::Paused && !isPreparingDay();
}

double LemonadeSession::ticksPerSecond() const
{
    // These are in Pace's order.
    constexpr std::array<int, 5> factors{1, 1, 2, 5, 300};
    // A question takes time to read, and gulls take time to aim at, however fast the rest of the day goes.
    if (m_pace != Pace::Skipping && day() &&
        (day()->scenes().asking() || day()->gulls().flock(day()->street())))
        return lemonade::ticksPerSecond;
    // There is nothing to decide while the last people walk home.
    const bool isClosingUp = day() && day()->timeOfDay() >= 1 && day()->customersOf(Vendor::Player) == 0;
    return lemonade::ticksPerSecond * factors[rowOf(isClosingUp ? std::max(m_pace, Pace::Fastest) : m_pace)];
}

void LemonadeSession::tick()
{
    if (!isStandOpen() || isPreparingDay())
        return;
    const std::vector<Event> events = m_game->tick();
    Q_EMIT ticked(events);
    if (day()->isOver()) {
        finishDay();
        return;
    }
    m_secondsSinceKept += 1 / ticksPerSecond();
    if (m_secondsSinceKept >= secondsBetweenKeeping(atlas().town()))
        keepNow();
}

void LemonadeSession::enterRecords()
{
    const std::optional<DayScore> score = m_game->scoreOfDay();
    // Outside the player's own summer, a company came with somebody else's result or saved game.
    if (!score || (businessGame()->company() && !m_summer))
        return;
    m_records.offer(recordKey(), score->record);
    m_records.offerStars(recordKey(), score->stars);
}

void LemonadeSession::finishDay()
{
    enterRecords();
    // Under the 1979 rules a day that has been acted out is followed by the next player's, or by the evening.
    if (isStandOpen())
        std::ignore = advance();
    else
        beginPhase(m_chosenSpeed);
}

void LemonadeSession::keepNow()
{
    m_secondsSinceKept = 0;
    if (!hasGame() || !isLargeTown() || isWatched()) {
        Q_EMIT progressed();
        return;
    }
    const Level& edited = m_document.level();
    Q_EMIT largeGameProgressed([game = std::shared_ptr(m_game->clone()), credits = edited.credits,
                                extras = edited.extras, isWorthKeeping = m_isWorthKeeping] {
        return GameInProgress{{game->atlas()->town(), credits, extras}, game->saved(), isWorthKeeping};
    });
}

void LemonadeSession::setEditing(bool editing)
{
    m_isEditing = editing;
    if (editing || (m_game && atlas().town() == m_document.town()))
        return;
    m_preparation.cancel();
    if (m_game)
        partFromSummer();
    const auto edited = std::make_shared<const Atlas>(m_document.town());
    if (m_game)
        m_game = m_game->restarted(edited, m_firstSeed);
    else
        m_game = std::make_unique<BusinessRules>(Game(edited, m_firstSeed));
    m_isWorthKeeping = false;
    findRecordKeyAhead();
    if (const std::uint64_t seed = seedOr(m_firstSeed); seed != m_firstSeed)
        m_game = m_game->restarted(edited, seed);
    Q_EMIT gameReplaced();
}

bool LemonadeSession::wouldLoseProgress() const
{
    // A stay has a file of its own, which an edited town leaves alone.
    return m_game && !m_summer && m_game->isUnderWay() && dayNumber() > 1 &&
           atlas().town() != m_document.town();
}

std::optional<GameInProgress> LemonadeSession::gameInProgress() const
{
    if (!hasGameToSave())
        return std::nullopt;
    const Level& edited = m_document.level();
    return GameInProgress{{atlas().town(), edited.credits, edited.extras}, m_game->saved(), m_isWorthKeeping};
}

void LemonadeSession::findRecordKeyAhead()
{
    m_recordKey.clear();
    m_recordKeyJob.cancel();
    if (!isLargeTown())
        return;
    m_recordKeyJob.start(
        [atlas = m_game->atlas()](const std::stop_token&) { return Records::keyOf({atlas->town()}); },
        [this](const QString& key) { m_recordKey = key; });
}

const QString& LemonadeSession::recordKey() const
{
    if (m_recordKey.isEmpty())
        m_recordKey = Records::keyOf({atlas().town()});
    return m_recordKey;
}

std::optional<LevelSource> LemonadeSession::nextTown() const
{
    return levelAfter(GameId::Lemonade, recordKey());
}

} // namespace gridcade::app
