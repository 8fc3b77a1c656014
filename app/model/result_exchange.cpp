#include "app/model/result_exchange.h"

#include "app/model/known_levels.h"
#include "app/model/result_words.h"
#include "app/model/storage/daily_log.h"
#include "app/model/storage/received.h"
#include "app/model/storage/result_tables.h"
#include "app/model/workspace.h"
#include "core/level/results/verification.h"

namespace gridcade::app {
namespace {

/// Returns the game that a result was played in, before its first move, unless the level and the seed say it
/// all.
std::optional<SavedGame> sameStartAs(const Play& play, const Level& level)
{
    if (const auto* chase = std::get_if<daleks::Game>(&play); chase && chase->ruleSet()) {
        daleks::Game run(chase->start(), chase->seed(), *chase->ruleSet());
        run.aids().knownSeed = true;
        return run;
    }
    const auto* town = std::get_if<lemonade::Town>(&level.content);
    if (!town)
        return std::nullopt;
    const auto atlas = std::make_shared<const lemonade::Atlas>(*town);
    if (const auto* retro = std::get_if<lemonade::RetroRecording>(&play))
        return retro->start(atlas);
    return std::get<lemonade::Recording>(play).start(atlas);
}

SharedResult signedResultOf(const OpenLevel& level, const QString& player)
{
    SharedResult result = level.session().result();
    result.player = player;
    result.date = QDate::currentDate().toString(Qt::ISODate);
    return result;
}

} // namespace

ResultExchange::ResultExchange(Workspace& workspace, WorkspaceUi& ui) : m_workspace(workspace), m_ui(ui)
{
    connect(&workspace, &Workspace::levelOpened, this, [this](const std::shared_ptr<OpenLevel>& level) {
        connect(&level->session(), &GameSession::resultReached, this,
                [this, opened = level.get()] { followResultIn(*opened); });
    });
}

void ResultExchange::receive(SharedResult result)
{
    m_waiting.push_back(std::move(result));
    if (!isChecking())
        checkNext();
}

void ResultExchange::cancelChecking()
{
    m_waiting.clear();
    m_checking.cancel();
    Q_EMIT checkingChanged();
}

void ResultExchange::checkNext()
{
    const auto check = [result = m_waiting.front(), ownFiles = m_workspace.storage().preferences.ownFiles()](
                           const std::stop_token& stop) {
        Verification verification = verify(result.level, result.performance, stop);
        const bool hasNamesake = verification.isValid() && isNamedLikeAnotherLevel(result, ownFiles, stop);
        return std::pair(std::move(verification), hasNamesake);
    };
    m_checking.start(check, [this](const std::pair<Verification, bool>& findings) {
        const auto& [verification, hasNamesake] = findings;
        const SharedResult result = std::move(m_waiting.front());
        m_waiting.pop_front();
        if (m_waiting.empty())
            Q_EMIT checkingChanged();
        else
            checkNext();

        if (verification.isValid())
            accept(result, hasNamesake);
        else if (verification.standing == Verification::Standing::RulesChanged)
            openLevelAlone(result, verification.why);
        else
            refuse(result, verification.why);
    });
    Q_EMIT checkingChanged();
}

void ResultExchange::refuse(const SharedResult& result, const QString& why)
{
    m_ui.showNotice(tr("The result from %1 is refused, because %2").arg(playerOf(result), why));
}

void ResultExchange::accept(const SharedResult& result, bool hasNamesake)
{
    const Result<QString> warning = checkAgainstKnownLevels(result, m_workspace.modelOf(result.level.game()),
                                                            m_workspace.storage().records, hasNamesake);
    if (!warning) {
        refuse(result, warning.error().cause);
        return;
    }
    if (warning->isEmpty())
        m_ui.hideNotice();
    else
        m_ui.showNotice(*warning);
    const auto kept = enterResult(result).and_then([&] { return keepReceived({.result = result}); });
    if (!kept)
        m_ui.showNotice(tr("The result could not be kept for later. %1").arg(kept.error().message()));
    m_workspace.setCurrent(nullptr);
    Q_EMIT resultOpened(result);
}

void ResultExchange::openLevelAlone(const SharedResult& result, const QString& why)
{
    m_workspace.openReceived({.loaded = {result.level}});
    m_ui.showNotice(tr("The result from %1 cannot be worked out again, because %2. Its level is open, and "
                       "can be played as usual.")
                        .arg(playerOf(result), why));
}

void ResultExchange::watch(const SharedResult& result)
{
    openFor(result, true);
}

void ResultExchange::beat(const SharedResult& result)
{
    openFor(result, false);
}

void ResultExchange::openFor(const SharedResult& result, bool isWatched)
{
    const Result<Play> play = readPlay(result.level, result.performance);
    if (!play) {
        m_ui.showNotice(tr("This result can no longer be played, because %1").arg(play.error().cause));
        return;
    }
    // Whoever has seen the moves has no first attempt left at a board of the day.
    DailyLog log(m_workspace.storage().records);
    const QDate day = log.dayOf(Records::keyOf(result.level));
    if (isWatched && day.isValid() && result.level.game() == GameId::Daleks)
        log.enter(day, 0, QDate::currentDate());

    const auto earlier = m_workspace.levels();
    const std::optional<SavedGame> start = isWatched ? std::nullopt : sameStartAs(*play, result.level);
    const WatchedPlay watched{*play, playerOf(result)};
    OpenLevel& level = m_workspace.add(result.level, {.storage = m_workspace.storage(),
                                                      .seeds = SeedSource::toBeat(seedOf(*play)),
                                                      .seed = seedOf(*play),
                                                      .savedGame = start ? &*start : nullptr,
                                                      .watched = isWatched ? &watched : nullptr});
    // Until the player has moved, there is nothing to keep.
    if (const auto game = level.session().gameInProgress())
        level.keeper().noteSavedElsewhere(*game);
    level.authorship().noteBorrowed(result.level);
    level.setRival({result, isWatched});

    for (const auto& other : earlier) {
        const auto game = other->session().gameInProgress();
        const bool isInUse = other->document().isModified() ||
                             (game && holdsProgress(game->game) && !other->session().hasResult());
        const std::optional<OpenLevel::Rival>& rival = other->rival();
        if (rival && (rival->isWatched || rival->result.level.content == result.level.content) && !isInUse)
            m_workspace.close(*other);
    }
}

SharedResult ResultExchange::resultToSend(OpenLevel& level)
{
    // The result is taken before any question, behind which the level may be closed.
    SharedResult result = signedResultOf(level, m_workspace.storage().preferences[preference::playerName]);
    // A run's first board was dealt, and is nobody's work.
    if (result.score().kind != Score::Kind::Run)
        result.level = level.authorship().toSave(std::move(result.level));
    // Crediting the level may just have asked for the name.
    result.player = m_workspace.storage().preferences[preference::playerName];
    return result;
}

void ResultExchange::enterOwn(const SharedResult& result)
{
    if (const auto entered = enterOwnResult(result); !entered)
        m_ui.showNotice(tr("Your result could not be kept for later. %1").arg(entered.error().message()));
}

void ResultExchange::followResultIn(OpenLevel& level)
{
    const SharedResult own = signedResultOf(level, m_workspace.storage().preferences[preference::playerName]);
    std::vector<TableEntry> table = resultsFor(own.level);
    std::erase_if(table,
                  [&](const TableEntry& entry) { return entry.result.score().kind != own.score().kind; });
    // Every run is on a level of its own, which needs no table until a result on it is sent or opened.
    if (own.score().kind != Score::Kind::Run || !table.empty())
        enterOwn(own);

    if (table.empty() && own.score().isWon && level.authorship().carriesClear(own.level))
        Q_EMIT level.remarkMade(
            tr("You have proved your level. This win goes with it when you save or send it."));
}

} // namespace gridcade::app
