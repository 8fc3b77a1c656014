#include "app/model/open_level.h"

#include "app/model/packs.h"
#include "app/model/result_verdict.h"
#include "app/model/result_words.h"
#include "app/model/storage/result_to_beat.h"

#include <QFileInfo>

namespace gridcade::app {
namespace {

std::optional<OpenLevel::Rival> takeRivalOfKeptGame(Level& level, const SessionContext& context)
{
    std::optional<SharedResult> result = context.savedGame ? takeResultToBeat(level) : std::nullopt;
    return result ? std::optional(OpenLevel::Rival{std::move(*result)}) : std::nullopt;
}

/// Starting again gives the rival's seed, as it did before the game was kept.
SessionContext contextAgainst(const std::optional<OpenLevel::Rival>& rival, SessionContext context)
{
    if (!rival)
        return context;
    if (const Result<Play> play = readPlay(rival->result.level, rival->result.performance)) {
        context.seed = seedOf(*play);
        context.seeds = SeedSource::toBeat(context.seed);
    }
    return context;
}

} // namespace

OpenLevel::OpenLevel(Level level, const GameModel& game, const SessionContext& context, WorkspaceUi& ui)
    : m_ui(ui), m_rival(takeRivalOfKeptGame(level, context)), m_document(game.makeDocument(std::move(level))),
      m_session(game.makeSession(*m_document, contextAgainst(m_rival, context))),
      m_keeper(context.storage.preferences),
      m_authorship(m_document->undoStack(), context.storage.preferences, ui),
      m_wasResumed(context.savedGame != nullptr), m_wasQuickPlay(context.isQuickPlay),
      m_isEditing(!m_document->problems().empty())
{
    if (context.seeds.given || m_rival)
        m_keeper.alwaysKeepSeparately();
    noteRival();
    if (context.isQuickPlay || context.savedGame)
        m_authorship.noteBorrowed(m_document->level());
    m_session->setEditing(m_isEditing);

    connect(m_session.get(), &GameSession::gameReplaced, this, [this] { m_gameSource = {}; });
    connect(m_document.get(), &editor::Document::changed, this, &OpenLevel::followLabel);
    connect(&m_document->undoStack(), &QUndoStack::cleanChanged, this, &OpenLevel::followLabel);
    connect(&m_document->undoStack(), &QUndoStack::indexChanged, this, &OpenLevel::followLabel);
    connect(&m_document->undoStack(), &QUndoStack::indexChanged, this, &OpenLevel::compareWithRivalsLevel);
    connect(m_session.get(), &GameSession::resultReached, this, &OpenLevel::compareWithRivalsResult);
    followLabel();
}

OpenLevel::~OpenLevel()
{
    // An undo stack sends signals while it is destroyed.
    m_document->undoStack().disconnect();
}

QString OpenLevel::title() const
{
    constexpr int longest = 60;
    if (const QString title = m_document->level().credits.title.left(longest).simplified(); !title.isEmpty())
        return title;
    const bool hasNoName = m_source.path.isEmpty() || m_source.kind == LevelSource::Kind::Received;
    return hasNoName ? tr("Untitled") : QFileInfo(m_source.path).fileName();
}

QString OpenLevel::tabName() const
{
    if (!m_rival || !m_isAsRivalPlayedIt)
        return title();
    return (m_rival->isWatched ? tr("Watch %1: %2") : tr("Beat %1: %2"))
        .arg(playerOf(m_rival->result), title());
}

void OpenLevel::setRival(Rival rival)
{
    m_rival = std::move(rival);
    noteRival();
    Q_EMIT labelChanged();
}

void OpenLevel::noteRival()
{
    if (!m_rival)
        return;
    m_keeper.noteResultToBeat(nameInTable(m_rival->result));
    if (!m_rival->isWatched)
        m_session->setResultToBeat(m_rival->result);
    m_isAsRivalPlayedIt = true;
}

void OpenLevel::compareWithRivalsLevel()
{
    if (!m_rival)
        return;
    // A run goes on to other boards without any edit.
    const bool isUneditedRun =
        m_rival->result.score().kind == Score::Kind::Run && m_document->undoStack().index() == 0;
    const bool isSame = isUneditedRun || playsTheSame(m_document->levelAsEdited(), m_rival->result.level);
    if (std::exchange(m_isAsRivalPlayedIt, isSame) != isSame)
        Q_EMIT labelChanged();
}

void OpenLevel::compareWithRivalsResult()
{
    if (!m_rival || m_rival->isWatched)
        return;
    const std::optional<ResultVerdict> verdict = verdictOnResult(*m_session);
    if (!verdict || verdict->outcome != ResultVerdict::Outcome::Ahead)
        return;
    m_rival->isBeaten = true;
    Q_EMIT labelChanged();
}

void OpenLevel::followLabel()
{
    const std::pair label(title(), m_document->isModified());
    if (label == m_label)
        return;
    m_label = label;
    Q_EMIT labelChanged();
}

void OpenLevel::setSource(const LevelSource& source)
{
    m_source = source;
    if (source.kind == LevelSource::Kind::PackEntry) {
        m_packSize = static_cast<int>(levelsOfPack(source.path).size());
        m_session->setPlaceInPack(GameSession::PlaceInPack{nameOfPack(source.path), nextInPack()});
    } else {
        m_packSize = 0;
        m_session->setPlaceInPack(std::nullopt);
    }
    m_label.first = title();
    Q_EMIT sourceChanged();
    Q_EMIT labelChanged();
}

std::optional<LevelSource> OpenLevel::nextInPack() const
{
    if (m_source.number >= m_packSize)
        return std::nullopt;
    return LevelSource::packEntry(m_source.path, m_source.number + 1);
}

void OpenLevel::noteReading(const QString& path, const LevelReading& reading)
{
    setSeenStamp(path, reading.stamp);
    m_chosenTiles = reading.mapping.chosen;
    QUndoStack& history = m_document->undoStack();
    if (reading.imported->holdsUsersChoices) {
        markAsUnsaved();
        m_stepOfChoices = history.index();
    } else {
        history.setClean();
        m_stepOfChoices = -1;
    }
}

bool OpenLevel::hasEditsSinceReading() const
{
    return m_document->isModified() && m_document->undoStack().index() != m_stepOfChoices;
}

void OpenLevel::reload(Level level)
{
    const bool wasPlaying = !takesEdits();
    if (wasPlaying)
        setEditing(true);
    m_document->replace(std::move(level), tr("Reload"));
    if (wasPlaying && m_document->problems().empty() && !m_session->wouldLoseProgress())
        setEditing(false);
}

void OpenLevel::setEditing(bool editing)
{
    m_ui.finishInput(*this);
    // An edit may end the game, which should then be found as it was left.
    Q_EMIT m_session->progressed();
    if (!editing) {
        if (const std::vector<Problem> problems = m_document->problems(); !problems.empty()) {
            Q_EMIT remarkMade(tr("Not playable yet. %1").arg(problems.front().text));
            return;
        }
        const bool losesGame = m_session->wouldLoseProgress() && !m_keeper.outlivesEdits();
        if (losesGame && !m_ui.askToEndGame())
            return;
    }
    enterMode(editing);
}

void OpenLevel::showTools()
{
    if (!m_isEditing)
        enterMode(true);
}

void OpenLevel::enterMode(bool editing)
{
    m_isEditing = editing;
    m_session->setEditing(editing);
    Q_EMIT editingChanged();
}

bool OpenLevel::finishWork()
{
    const bool hasPutBack = m_ui.takeBackUnfinishedMove(*this);
    m_ui.finishInput(*this);
    return hasPutBack;
}

} // namespace gridcade::app
