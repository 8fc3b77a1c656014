#include "app/model/daleks/daleks_session.h"

#include "app/model/daleks/levels.h"
#include "app/model/storage/kept_games.h"
#include "app/model/storage/rule_codes.h"

namespace gridcade::app {

DaleksSession::DaleksSession(editor::BoardDocument& document, const SessionContext& context)
    : m_document(document), m_storage(context.storage), m_seeds(context.seeds), m_firstSeed(context.seed)
{
    connect(&document, &editor::Document::shownChanged, this, &DaleksSession::followDocument);
    connect(&document, &editor::Document::changed, this, [this] {
        followDocument();
        if (!m_document.isInGesture())
            askVerdict();
    });
    connect(&m_verdict, &BoardVerdict::changed, this, &DaleksSession::takeVerdict);
    connect(&m_verdict, &BoardVerdict::changed, this, [this] {
        if (designed() && designed()->stars() > 0)
            announceResult();
    });

    if (context.watched)
        beginReplay({std::get<daleks::Game>(context.watched->play), context.watched->player});
    else if (const auto* recorded = std::get_if<daleks::Replay>(context.savedGame))
        beginReplay(*recorded);
    else if (const auto* saved = std::get_if<daleks::Game>(context.savedGame))
        begin(*saved, LiveGame::Origin::Opened);
}

void DaleksSession::beginReplay(daleks::Replay recorded)
{
    setMode(std::make_unique<ReplayViewer>(std::move(recorded)));
    connect(replay(), &ReplayViewer::runningChanged, this, &DaleksSession::replayRunningChanged);
}

void DaleksSession::setEditing(bool editing)
{
    endSolution();
    if (m_mode)
        m_mode->interrupt();
    if (editing) {
        m_isEditing = true;
        editShownPosition();
        // The editor's analysis shows which moves win.
        if (designed() && (designed()->puzzle() || designed()->day().isValid()))
            designed()->countHint();
    } else {
        // The game is begun first, so that nobody sees a session that is being played and has no mode.
        if (needsNewGame()) {
            if (run() && run()->isUnderWay())
                Q_EMIT runSetAside();
            begin({m_document.setup(), m_firstSeed}, LiveGame::Origin::New);
        }
        m_isEditing = false;
    }
    askVerdict();
    Q_EMIT positionJumped();
    Q_EMIT editingChanged();
}

bool DaleksSession::needsNewGame() const
{
    const bool isPlayedOut = designed() && game()->isOver() && !designed()->isAsOpened();
    return !isLevelAsPlayed() || isPlayedOut;
}

std::optional<GameInProgress> DaleksSession::gameInProgress() const
{
    if (!m_mode)
        return std::nullopt;
    const Level level{game()->start(), m_document.level().credits, m_document.level().extras};
    if (replay())
        return GameInProgress{level, replay()->replay(), false};
    return GameInProgress{level, *game(), m_isWorthKeeping};
}

bool DaleksSession::hasResult() const
{
    if (m_isEditing || !live() || !game()->isOver())
        return false;
    // The stars of a designed board wait for its par.
    return run() || game()->position().outcome() != daleks::Outcome::Won || m_verdict.solution();
}

SharedResult DaleksSession::result() const
{
    Performance performance = performanceOf(*game(), designed() ? designed()->par() : std::nullopt);
    if (designed() && designed()->day().isValid() && !designed()->isFirstAttempt())
        performance.hadHelp = true;
    return {{game()->start(), m_document.level().credits, m_document.level().extras}, performance};
}

void DaleksSession::announceResult()
{
    if (hasResult() && !live()->isAsOpened())
        Q_EMIT resultReached();
}

std::optional<Level> DaleksSession::levelInView() const
{
    if (m_isEditing || !game()->ruleSet() || m_mode->shown().boardNumber == 1)
        return std::nullopt;
    // The board is shared as it was dealt, with the aids that Pip brought to it.
    const std::vector<daleks::Move>& history = game()->history();
    auto start = history.begin();
    for (int number = 1; number < m_mode->shown().boardNumber; ++number)
        start = std::find_if(start, history.end(), daleks::isNextBoard) + 1;
    const daleks::Position dealt = game()->after(start - history.begin()).position;
    const QString title =
        tr("%1, board %2").arg(m_document.level().credits.title).arg(m_mode->shown().boardNumber);
    return Level{daleks::Setup{dealt.board, dealt.rules, game()->start().preset}, {.title = title}};
}

void DaleksSession::undoMove()
{
    if (live())
        std::ignore = live()->undo();
}

const daleks::Board& DaleksSession::shownBoard() const
{
    if (m_solutionWalk)
        return m_solutionWalk->position().board;
    return m_isEditing ? m_document.shownBoard() : m_mode->shown().position.board;
}

void DaleksSession::setMode(std::unique_ptr<DaleksMode> mode)
{
    m_mode = std::move(mode);
    m_played = m_document.setup();
    connect(m_mode.get(), &DaleksMode::turnPlayed, this, &DaleksSession::turnPlayed);
    connect(m_mode.get(), &DaleksMode::positionJumped, this, &DaleksSession::positionJumped);
}

void DaleksSession::begin(daleks::Game game, LiveGame::Origin origin)
{
    if (game.ruleSet())
        setMode(makeRun(std::move(game), origin));
    else
        setMode(std::make_unique<DesignedGame>(std::move(game), origin, Records::keyOf(m_document.level()),
                                               m_storage));
    takeVerdict();

    const auto noteProgress = [this] {
        m_isWorthKeeping = m_isWorthKeeping || !m_mode->game().history().empty();
        keepSoon();
    };
    connect(live(), &LiveGame::gameChanged, this, noteProgress);
    connect(live(), &LiveGame::ended, this, &GameSession::progressed);
    connect(live(), &LiveGame::ended, this, &DaleksSession::announceResult);
    connect(live(), &LiveGame::resultChanged, this, &DaleksSession::resultChanged);
    connect(live(), &LiveGame::adviceChanged, this, &DaleksSession::adviceChanged);
    connect(live(), &LiveGame::hintGiven, this, &DaleksSession::hintGiven);
    connect(live(), &LiveGame::moveUndone, this, &DaleksSession::moveUndone);
    connect(live(), &LiveGame::rewound, this, &DaleksSession::rewound);
    noteProgress();
    Q_EMIT gameReplaced();
}

std::unique_ptr<LiveGame> DaleksSession::makeRun(daleks::Game game, LiveGame::Origin origin)
{
    const ScoreTable scores = readScores(*game.ruleSet());
    // The warning is queued, because nothing is connected yet while the session is being made.
    if (!scores.warnings.isEmpty()) {
        const auto warn = [this, text = scores.warnings.join('\n')] { Q_EMIT fileErrorOccurred(text); };
        QMetaObject::invokeMethod(this, warn, Qt::QueuedConnection);
    }
    auto made = std::make_unique<EndlessRun>(std::move(game), origin, scores, m_storage);
    connect(made.get(), &EndlessRun::fileErrorOccurred, this, &GameSession::fileErrorOccurred);
    return made;
}

std::optional<LevelSource> DaleksSession::nextLevel() const
{
    if (!designed())
        return std::nullopt;
    return levelAfter(GameId::Daleks, designed()->recordKey());
}

DaleksSession::Sequel DaleksSession::sequel() const
{
    if (!live() || !live()->isDecided())
        return Sequel::None;
    if (game()->hasNextBoard())
        return run()->rules().isExpedition() ? Sequel::Prize : Sequel::NextBoard;
    const bool isWon = game()->position().outcome() == daleks::Outcome::Won;
    if (isWon && designed() && isLastOfPack())
        return Sequel::Pack;
    return isWon && nextLevel() ? Sequel::NextLevel : Sequel::NewGame;
}

void DaleksSession::moveOn()
{
    switch (sequel()) {
    case Sequel::None:
    case Sequel::Prize: break;
    case Sequel::NextBoard:
        run()->goToNextBoard();
        Q_EMIT progressed();
        break;
    case Sequel::NextLevel: Q_EMIT replacementWanted(*nextLevel()); break;
    case Sequel::Pack: Q_EMIT packWanted(); break;
    case Sequel::NewGame: restart(); break;
    }
}

void DaleksSession::takePrize(daleks::Gadget prize)
{
    if (sequel() != Sequel::Prize)
        return;
    run()->goToNextBoard(prize);
    Q_EMIT progressed();
}

void DaleksSession::restart()
{
    if (run()) {
        startRun({run()->rules(), freshSeed()});
    } else if (designed()) {
        designed()->giveUp();
        begin({m_document.setup(), freshSeed()}, LiveGame::Origin::New);
        Q_EMIT positionJumped();
    }
}

std::uint64_t DaleksSession::freshSeed() const
{
    // With a given seed each game still differs from the last, in a way that repeats.
    return m_seeds.given && !m_seeds.isToBeat && game() ? game()->seed() + 1 : m_seeds.next();
}

bool DaleksSession::isRunUnder(const daleks::RuleSet& rules) const
{
    return run() && fileNameOf(run()->rules()) == fileNameOf(rules);
}

void DaleksSession::offerNewRun(const SavedGame& run)
{
    const auto& fresh = std::get<daleks::Game>(run);
    startRun({*fresh.ruleSet(), fresh.seed(), fresh.aids().knownSeed});
}

void DaleksSession::startRun(NewRun wanted)
{
    wanted.isKnownSeed = wanted.isKnownSeed || m_seeds.given;
    if (!isRunUnder(wanted.rules))
        Q_EMIT newRunWanted(endlessLevel(wanted.rules, wanted.seed, wanted.isKnownSeed));
    else if (run()->isUnderWay())
        Q_EMIT agreementWanted(wanted);
    else
        replaceRun(wanted);
}

void DaleksSession::replaceRun(NewRun wanted)
{
    if (run())
        run()->enterHighScore();
    m_isWorthKeeping = true;
    LoadedLevel fresh = endlessLevel(wanted.rules, wanted.seed, wanted.isKnownSeed);
    // The level gives its title to the tab and to the saved game.
    if (m_document.undoStack().count() == 0)
        m_document.adopt(std::move(fresh.level));
    begin(std::get<daleks::Game>(std::move(*fresh.savedGame)), LiveGame::Origin::New);
    Q_EMIT positionJumped();
    Q_EMIT runReplaced();
    Q_EMIT progressed();
}

std::vector<daleks::Game> DaleksSession::otherRuns() const
{
    // A given seed promises the same start every time, so nothing is resumed.
    if (m_seeds.given)
        return {};
    std::vector<daleks::Game> runs = keptRuns();
    std::erase_if(runs, [this](const daleks::Game& kept) {
        return !holdsProgress(kept) || isRunUnder(*kept.ruleSet());
    });
    return runs;
}

void DaleksSession::resumeRun(const daleks::RuleSet& rules)
{
    Q_EMIT runWanted(endlessLevel(rules, freshSeed(), m_seeds.given.has_value()));
}

void DaleksSession::watchReplay()
{
    const daleks::Replay recorded = signedReplayOf(*game(), m_storage.preferences);
    Q_EMIT openingWanted({levelOf(recorded), {}, recorded});
}

void DaleksSession::watchComputer()
{
    // In an endless game the computer gets boards of its own, but a designed board's solution is a hint.
    if (designed())
        designed()->countHint();
    const daleks::RuleSet* rules = game()->ruleSet();
    const daleks::Game start =
        rules ? daleks::Game(*rules, freshSeed()) : daleks::Game(game()->start(), freshSeed());
    const daleks::Replay demonstration{.game = start, .player = tr("The computer"), .isLive = true};
    Q_EMIT openingWanted({{start.start(), {.title = tr("The computer plays")}}, {}, demonstration});
}

void DaleksSession::watchHighScore(const QString& path)
{
    if (const auto loaded = loadLevel(path))
        Q_EMIT openingWanted(*loaded);
    else
        Q_EMIT fileErrorOccurred(loaded.error().message());
}

void DaleksSession::openBoardOfTheDay(QDate day)
{
    Q_EMIT sourceWanted(LevelSource::daily(GameId::Daleks, day));
}

/// A run or a replay has left its level's board behind, and the player expects to edit what is in view.
void DaleksSession::editShownPosition()
{
    if (designed() || !isLevelAsPlayed() || m_document.undoStack().index() > 0)
        return;
    const daleks::Position& position = m_mode->shown().position;
    const bool isPlayable = position.outcome() == daleks::Outcome::Playing;
    const daleks::Setup shown{isPlayable ? position.board : game()->start().board, position.rules,
                              game()->start().preset};
    if (shown == m_played)
        return;
    // Edits that were undone belong to the position that was left.
    m_document.undoStack().clear();
    m_played = shown;
    m_document.adopt({m_played, m_document.level().credits});
}

void DaleksSession::followDocument()
{
    if (m_solutionWalk)
        endSolution();
    else if (m_isEditing)
        Q_EMIT editedBoardChanged();
}

void DaleksSession::askVerdict()
{
    if (m_isEditing || designed())
        m_verdict.ask(m_document.setup());
    else
        m_verdict.clear();
}

void DaleksSession::takeVerdict()
{
    if (!m_verdict.solution() || !m_verdict.isAbout(m_played))
        return;
    // A run's position is solved only in the editor, and seeing the answer there is a hint.
    if (run())
        run()->countHint();
    else if (designed())
        designed()->setVerdict(*m_verdict.solution());
}

bool DaleksSession::hasSolution() const
{
    return m_isEditing && m_verdict.solution() && !m_verdict.solution()->moves.empty();
}

void DaleksSession::stepSolution(SolutionWalk::Pace pace)
{
    if (!m_solutionWalk) {
        const daleks::Setup& setup = m_document.setup();
        if (!hasSolution() || !m_verdict.isAbout(setup))
            return;
        m_solutionWalk.emplace(daleks::Position{setup.board, setup.rules}, m_verdict.solution()->moves);
        if (live() && isLevelAsPlayed())
            live()->countHint();
    }
    const auto beats = m_solutionWalk->step(pace);
    if (!beats) {
        endSolution();
        return;
    }
    Q_EMIT turnPlayed(*beats);
    Q_EMIT solutionWalkChanged();
}

void DaleksSession::endSolution()
{
    if (!m_solutionWalk)
        return;
    m_solutionWalk.reset();
    Q_EMIT editedBoardChanged();
    Q_EMIT solutionWalkChanged();
}

bool DaleksSession::isRunning() const
{
    if (m_isEditing)
        return m_solutionWalk && m_solutionWalk->isRunning();
    return replay() && replay()->isRunning();
}

void DaleksSession::wait(int milliseconds)
{
    if (!isRunning())
        return;
    if (!m_solutionWalk) {
        replay()->wait(milliseconds);
        return;
    }
    m_solutionWalk->wait(milliseconds);
    if (m_solutionWalk->isStepDue())
        stepSolution(SolutionWalk::Pace::Running);
}

} // namespace gridcade::app
