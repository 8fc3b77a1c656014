// Starting and ending games, and keeping their results.
#include "app/daleks/daleks_screen.h"

#include "app/daleks/panel/panels.h"
#include "app/model/storage/rule_codes.h"
#include "app/model/storage/kept_games.h"
#include "app/ui/widgets.h"

namespace gridcade::app {

using daleks::Outcome;

DaleksScreen::DaleksScreen(editor::BoardDocument& document, const ScreenContext& context)
    : m_document(document), m_context(context)
{
    m_animation.reset(document.setup().board);
    connect(&document, &editor::Document::changed, this, [this] {
        showEditedBoard();
        if (!m_document.isInGesture())
            askVerdict();
    });
    connect(&document, &editor::Document::shownChanged, this, &DaleksScreen::showEditedBoard);
    connect(&preferences(), &Preferences::changed, this, [this] {
        showMarkings();
        Q_EMIT changed();
    });
    connect(&context.canvas, &Canvas::pointerLeft, this, [this] { preview(std::nullopt); });
    context.canvas.installEventFilter(this);

    if (const auto* replay = std::get_if<daleks::Replay>(context.savedGame)) {
        m_played = document.setup();
        m_playback.emplace(*replay);
        m_isRolling = true;
    } else if (const auto* saved = std::get_if<daleks::Game>(context.savedGame)) {
        begin(*saved);
        m_isAsOpened = true;
    }
}

void DaleksScreen::setEditing(bool editing)
{
    m_editing = editing;
    m_solving.reset();
    m_hintJob.cancel();
    if (editing && game() && m_played == m_document.setup() && (m_playback || game()->ruleSet()) &&
        m_document.undoStack().count() == 0) {
        // What the player sees is what they edit.
        const daleks::Position& position = shown().position;
        const bool isPlayable = position.outcome() == Outcome::Playing;
        m_played = {isPlayable ? position.board : game()->start().board, position.rules,
                    game()->start().preset};
        m_document.adopt({m_played, m_document.level().credits});
    }
    const bool isPlayedOut = game() && !m_playback && !m_isAsOpened && game()->isOver() && !game()->ruleSet();
    if (!editing && (!game() || m_played != m_document.setup() || isPlayedOut)) {
        // Queued, since changing from editing to playing clears the words over the board.
        if (isEndlessUnderWay())
            QMetaObject::invokeMethod(
                this,
                [this] { say(tr("This is your edited board. The run that you were in is kept for later.")); },
                Qt::QueuedConnection);
        begin({m_document.setup(), m_context.seed});
    }
    if (editing || game()->ruleSet())
        askVerdict();
    showBoard();
}

bool DaleksScreen::isEndlessUnderWay() const
{
    return !m_playback && game() && game()->ruleSet() && game()->position().score > 0 && !game()->isOver();
}

std::optional<GameInProgress> DaleksScreen::gameInProgress() const
{
    if (!game())
        return std::nullopt;
    const Level level{game()->start(), m_document.level().credits, m_document.level().extras};
    if (m_playback)
        return GameInProgress{level, m_playback->replay(), false};
    return GameInProgress{level, *game(), m_isWorthKeeping};
}

void DaleksScreen::begin(daleks::Game game)
{
    const bool isSameBoard =
        m_game && m_game->start() == game.start() && m_played == game.start() && m_verdict;
    m_played = m_document.setup();
    m_recordKey = Records::keyOf(m_document.level());
    m_playback.reset();
    m_isRolling = false;
    m_isWorthKeeping = m_isWorthKeeping || !game.moves().empty();
    m_scorePath.clear();
    m_rank = 0;
    m_highScore = m_context.services.records.best(m_recordKey).value_or(Record{}).score;
    if (game.ruleSet()) {
        const ScoreTable table = readScores(*game.ruleSet());
        m_highScore = std::max(game.position().score, table.scores.empty() ? 0 : table.scores.front().score);
        if (!table.warnings.isEmpty())
            QMetaObject::invokeMethod(
                this, [this, table] { Q_EMIT troubled(table.warnings.join('\n')); }, Qt::QueuedConnection);
    }
    m_game = std::move(game);
    Q_EMIT gameReplaced();
    if (!isSameBoard)
        askVerdict();
    positionChanged();
}

void DaleksScreen::beginEndless(const daleks::RuleSet& set, std::uint64_t seed)
{
    LoadedLevel fresh = endlessLevel(set, seed);
    // The level gives its title to the tab and to the saved game.
    if (m_document.undoStack().count() == 0)
        m_document.adopt(std::move(fresh.level));
    begin(std::get<daleks::Game>(std::move(*fresh.savedGame)));
}

std::uint64_t DaleksScreen::freshSeed() const
{
    // With a given seed each game still differs from the last, in a way that repeats.
    return m_context.services.seed && game() ? game()->seed() + 1 : m_context.services.nextSeed();
}

bool DaleksScreen::agreesToEndGame()
{
    if (isEndlessUnderWay()) {
        const QString question =
            tr("A new game ends your %1 game, which has %2 points on board %3. That score "
               "still counts.")
                .arg(titleOf(*game()->ruleSet()), grouped(game()->position().score))
                .arg(game()->boardNumber());
        if (!askToStartAgain(&m_context.canvas, question))
            return false;
    }
    enterHighScore();
    m_isWorthKeeping = true;
    return true;
}

bool DaleksScreen::isRunUnder(const daleks::RuleSet& set) const
{
    return !m_playback && game() && game()->ruleSet() && codeOf(*game()->ruleSet()) == codeOf(set);
}

void DaleksScreen::startEndless(const daleks::RuleSet& set, std::uint64_t seed)
{
    if (!isRunUnder(set)) {
        Q_EMIT newRunWanted(endlessLevel(set, seed));
    } else if (agreesToEndGame()) {
        beginEndless(set, seed);
        showBoard();
        m_context.canvas.fit();
        Q_EMIT progressed();
    }
}

void DaleksScreen::offerNewRun(const SavedGame& run)
{
    startEndless(*rulesOfRun(run), std::get<daleks::Game>(run).seed());
}

std::vector<daleks::Game> DaleksScreen::otherRuns() const
{
    // A given seed promises the same start every time, so nothing is resumed.
    if (m_context.services.seed)
        return {};
    std::vector<daleks::Game> runs = keptRuns();
    std::erase_if(
        runs, [this](const daleks::Game& run) { return !holdsProgress(run) || isRunUnder(*run.ruleSet()); });
    return runs;
}

void DaleksScreen::restart()
{
    if (const daleks::RuleSet* set = game()->ruleSet()) {
        startEndless(daleks::RuleSet(*set), freshSeed());
        return;
    }
    begin({m_document.setup(), freshSeed()});
    showBoard();
}

const CampaignLevel* DaleksScreen::puzzle() const
{
    const auto& puzzles = campaignOf(GameId::Daleks);
    const auto found = std::ranges::find(puzzles, m_recordKey, &CampaignLevel::recordKey);
    return found == puzzles.end() || game()->ruleSet() ? nullptr : &*found;
}

QString DaleksScreen::nextPuzzle() const
{
    return game()->ruleSet() ? QString() : levelAfter(GameId::Daleks, m_recordKey);
}

void DaleksScreen::moveOn()
{
    if (game()->hasNextBoard()) {
        liveGame().startNextBoard();
        positionChanged();
        showBoard();
        Q_EMIT progressed();
    } else if (game()->position().outcome() == Outcome::Won && !nextPuzzle().isEmpty()) {
        Q_EMIT levelWanted(nextPuzzle());
    } else if (game()->isOver()) {
        restart();
    }
}

QString DaleksScreen::playerName() const
{
    const QString name = preferences()[preference::playerName];
    return name.isEmpty() ? qEnvironmentVariable("USER", tr("Player")) : name;
}

void DaleksScreen::setPlayerName(const QString& name)
{
    preferences().set(preference::playerName, name.simplified());
    if (const auto renamed = m_scorePath.isEmpty() ? Result<void>() : renameScore(m_scorePath, playerName());
        !renamed)
        Q_EMIT troubled(renamed.error().message());
}

void DaleksScreen::enterHighScore()
{
    if (m_playback || !game() || !game()->ruleSet() || (m_isAsOpened && game()->isOver()))
        return;
    const auto entered = enterScore({*game(), playerName(), QDate::currentDate().toString(Qt::ISODate)});
    if (!entered)
        Q_EMIT troubled(tr("The high score could not be kept. %1").arg(entered.error().message()));
    m_scorePath = entered.value_or(QString());
    m_rank = readScores(*game()->ruleSet()).rankOf(m_scorePath);
}

void DaleksScreen::keepResult()
{
    const daleks::Position& position = game()->position();
    if (game()->ruleSet()) {
        if (game()->isOver())
            enterHighScore();
    } else if (position.outcome() == Outcome::Won) {
        m_context.services.records.offer(m_recordKey, {position.score, 1});
        m_context.services.records.offerStars(m_recordKey, stars());
    }
    if (game()->ruleSet() || position.outcome() == Outcome::Won)
        m_highScore = std::max(m_highScore, position.score);
    if (game()->isOver())
        Q_EMIT progressed();
}

QWidget* DaleksScreen::makeBar()
{
    return makeDaleksBar(*this);
}

QWidget* DaleksScreen::makePanel()
{
    return makeDaleksPanel(*this);
}

QString DaleksScreen::status() const
{
    return game() && !m_editing ? tr("Score %1").arg(shown().position.score) : QString();
}

} // namespace gridcade::app
