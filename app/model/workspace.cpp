#include "app/model/workspace.h"

#include "app/model/open_tabs.h"
#include "app/model/pack_entry.h"
#include "app/model/packs.h"
#include "app/model/storage/received.h"
#include "core/base/files.h"
#include "core/base/text.h"

#include <QFileInfo>

namespace gridcade::app {
namespace {

using SourceKind = LevelSource::Kind;

} // namespace

Workspace::Workspace(std::vector<GameModel> games, SeedSource seeds)
    : m_games(std::move(games)), m_seeds(seeds)
{
    const auto showNotice = [this](const QString& message) { m_ui->showNotice(message); };
    connect(&m_recovery, &Recovery::fileErrorOccurred, this, showNotice);
    connect(&m_storage.preferences.file(), &IniFile::fileErrorOccurred, this, showNotice);
    connect(&m_storage.records.file(), &IniFile::fileErrorOccurred, this, showNotice);
}

void Workspace::setUi(WorkspaceUi& ui)
{
    m_ui = &ui;
    m_starter = std::make_unique<GameStarter>(*this, ui, m_seeds);
    m_reloader = std::make_unique<LevelReloader>(ui);
    m_opening = std::make_unique<OpeningQueue>(*this, ui);
    m_results = std::make_unique<ResultExchange>(*this, ui);
    connect(this, &Workspace::currentChanged, this, [this] { m_reloader->watch(m_current); });
}

const GameModel& Workspace::modelOf(GameId game) const
{
    return *std::ranges::find(m_games, game, &GameModel::id);
}

void Workspace::setCurrent(OpenLevel* level)
{
    if (level == m_current)
        return;
    if (m_current) {
        m_ui->finishInput(*m_current);
        m_current->session().keepNow();
    }
    m_current = level;
    if (level)
        noteInFront(*level);
    Q_EMIT currentChanged();
}

void Workspace::noteInFront(OpenLevel& level)
{
    std::erase(m_frontOrder, &level);
    m_frontOrder.push_back(&level);
}

void Workspace::setFrontOrder(const std::vector<OpenLevel*>& order)
{
    m_frontOrder.clear();
    for (OpenLevel* level : order) {
        if (std::ranges::count(m_levels, level, &std::shared_ptr<OpenLevel>::get) > 0)
            noteInFront(*level);
    }
}

OpenLevel* Workspace::lastInFront() const
{
    const auto found = std::find_if(m_frontOrder.rbegin(), m_frontOrder.rend(),
                                    [](const OpenLevel* level) { return hasSomethingToContinue(*level); });
    if (found != m_frontOrder.rend())
        return *found;
    return m_frontOrder.empty() ? nullptr : m_frontOrder.back();
}

void Workspace::leaveForHome(const std::vector<OpenLevel*>& frontOrder)
{
    setCurrent(nullptr);
    setFrontOrder(frontOrder);
    Q_EMIT currentChanged();
}

OpenLevel* Workspace::findOpen(const LevelSource& source) const
{
    const LevelSource wanted = source.canonical();
    for (const auto& level : m_levels) {
        const bool isItsMap =
            level->source() == LevelSource{SourceKind::TiledMap, wanted.path, wanted.number};
        if (isItsMap || level->source() == wanted || level->gameSource() == wanted)
            return level.get();
        // Once its level has been edited, a tab no longer shows the game that it kept.
        const bool keepsItThere = source.kind == SourceKind::KeptGame &&
                                  QFileInfo(level->keeper().path()) == QFileInfo(source.path);
        if (keepsItThere && !level->session().wouldLoseProgress())
            return level.get();
    }
    return nullptr;
}

Result<void> Workspace::open(const LevelSource& source, bool isReceivedFile)
{
    if (OpenLevel* level = findOpen(source)) {
        setCurrent(level);
        m_reloader->watch(level, true);
        return {};
    }
    if (const auto daily = source.gameAndDay(); daily && modelOf(daily->first).levelOfDay) {
        noteSource(m_starter->openLoaded(modelOf(daily->first).levelOfDay(daily->second, m_storage.records)),
                   source);
        return {};
    }
    const auto opened = openReading(source, LevelReading::of(source), isReceivedFile);
    if (!opened)
        m_ui->showNotice(opened.error().message());
    return opened;
}

void Workspace::choose(const LevelSource& source)
{
    m_opening->open({source});
    if (m_current && m_current->source() == source.canonical())
        closeLevelsPassedOver(*this, *m_current);
}

Result<void> Workspace::openReading(const LevelSource& source, LevelReading reading, bool isReceivedFile)
{
    reading.askAboutTiles(*m_ui);
    if (!reading.imported)
        return fail(reading.imported.error(), source.path);
    Imported& imported = *reading.imported;
    LoadedLevel& loaded = imported.loaded;
    const LevelSource whole = source.canonical();
    if (!loaded.warnings.isEmpty())
        loaded.warnings.front().prepend(source.toText() + ": ");

    if (imported.result) {
        m_results->receive(std::move(*imported.result));
        return {};
    }
    const bool isOnShelf = isReceivedFile && keepReceived(imported);
    if (imported.pack) {
        showPack(whole.path, std::move(*imported.pack));
        if (!loaded.warnings.isEmpty())
            m_ui->showNotice(loaded.warnings.join("; "));
        return {};
    }

    if (source.kind == SourceKind::Shipped && m_starter->resumeInEarlierVersion(loaded.level))
        return {};

    if (imported.isTiledMap && loaded.level.credits.title.isEmpty())
        loaded.level.credits.title = QFileInfo(source.path).baseName();
    const bool isSavedGame = loaded.savedGame.has_value();
    OpenLevel& level = isSavedGame && source.kind == SourceKind::KeptGame
                           ? m_starter->resume({std::move(loaded), source.path, reading.stamp})
                           : m_starter->openLoaded(std::move(loaded));
    level.noteReading(whole.path, reading);
    if (isSavedGame) {
        level.setGameSource(whole);
        m_storage.preferences.setLastPlayed(whole.toText());
    } else {
        noteSource(level, imported.isTiledMap ? LevelSource{SourceKind::TiledMap, whole.path} : whole);
    }
    if (source.kind == SourceKind::File)
        m_storage.preferences.addRecentFile(whole.path);
    if (isReceivedFile)
        Q_EMIT levelReceived(isOnShelf);
    return {};
}

void Workspace::noteSource(OpenLevel& level, const LevelSource& source)
{
    level.setSource(source);
    Level borrowed = level.document().levelAsEdited();
    // A level without an author of its own is by the author of its pack.
    if (source.kind == SourceKind::PackEntry && borrowed.credits.author.isEmpty())
        borrowed.credits.author = packAt(source.path)
                                      .map([](const auto& pack) { return pack->credits.author; })
                                      .value_or(QString());
    if (source.kind == SourceKind::File && m_storage.preferences.hasSaved(source.path))
        level.authorship().noteOwn();
    else
        level.authorship().noteBorrowed(borrowed);
    if (!source.path.isEmpty())
        m_storage.preferences.setLastPlayed(source.toText());
}

void Workspace::openReceived(Imported imported)
{
    if (imported.result) {
        m_results->receive(std::move(*imported.result));
        return;
    }
    const Result<QString> path = keepReceived(imported);
    QStringList warnings = std::exchange(imported.loaded.warnings, {});
    if (!path)
        warnings << tr("It could not be kept on the Received shelf. %1").arg(path.error().message());

    if (imported.pack) {
        // A pack is played from its file.
        if (path)
            std::ignore = open({SourceKind::Received, *path});
    } else {
        if (!path)
            noteSource(m_starter->openLoaded(std::move(imported.loaded)), {SourceKind::Clipboard});
        else if (!open({SourceKind::Received, *path}))
            return;
        if (!path && imported.holdsUsersChoices)
            m_current->markAsUnsaved();
        Q_EMIT levelReceived(path.has_value());
    }
    if (!warnings.isEmpty())
        m_ui->showNotice(warnings.join("; "));
}

void Workspace::showPack(const QString& path, LevelPack pack)
{
    rememberPack(path, std::move(pack));
    if (!isReceived(path))
        m_storage.preferences.addRecentFile(path);
    // The pack may have been rearranged since these were opened.
    for (const auto& level : m_levels) {
        if (level->source().kind == SourceKind::PackEntry && level->source().path == path)
            followPack(*level);
    }
    m_ui->hideNotice();
    Q_EMIT packOpened(path);
    setCurrent(nullptr);
}

void Workspace::quickPlay(GameId game)
{
    m_starter->quickPlay(game);
}

void Workspace::newLevel(GameId game)
{
    add(blankLevel(game), {m_storage, m_seeds, m_seeds.next()}).setEditing(true);
}

Continuation Workspace::continuation() const
{
    return continuationOf(lastInFront(), m_storage.preferences, m_games);
}

void Workspace::continuePlaying()
{
    const Continuation next = continuation();
    if (next.level)
        setCurrent(next.level);
    else if (next.game)
        quickPlay(*next.game);
    else if (next.source)
        m_opening->open({*next.source});
    else // Another program has taken the file away, so the home screen must stop offering it.
        Q_EMIT currentChanged();
}

OpenLevel& Workspace::add(Level content, const SessionContext& context)
{
    const GameModel& model = modelOf(content.game());
    const auto shared = std::make_shared<OpenLevel>(std::move(content), model, context, *m_ui);
    OpenLevel* level = shared.get();
    m_levels.push_back(shared);
    m_recovery.watch(*level);

    const GameSession* session = &level->session();
    connect(session, &GameSession::progressed, this, [this, level] { std::ignore = keepGame(*level); });
    connect(session, &GameSession::largeGameProgressed, this, [this, level](const GameSnapshot& snapshot) {
        level->keeper().keepInBackground(snapshot, [this, level](const auto& game, const auto& outcome) {
            std::ignore = reportKeeping(*level, game, outcome);
        });
    });
    connect(session, &GameSession::fileErrorOccurred, this,
            [this](const QString& text) { m_ui->showNotice(text); });
    connect(session, &GameSession::sourceWanted, this, [this](const LevelSource& source) { choose(source); });
    connect(session, &GameSession::openingWanted, this,
            [this](const LoadedLevel& wanted) { m_starter->openLoaded(wanted); });
    connect(session, &GameSession::runWanted, this,
            [this](const LoadedLevel& fresh, std::optional<std::uint64_t> seed) {
                m_starter->resumeOrStartRun(fresh, seed.value_or(m_seeds.next()));
            });
    connect(session, &GameSession::newRunWanted, this,
            [this, level](const LoadedLevel& fresh) { m_starter->startNewRun(*level, fresh); });
    // This one is queued, so that the session can finish its own call before the user is asked anything.
    connect(
        session, &GameSession::replacementWanted, level,
        [this, level](const LevelSource& source) { replace(*level, source); }, Qt::QueuedConnection);
    connect(
        session, &GameSession::leftBehind, level, [this, level] { m_starter->closeIfEmptyRun(*level); },
        Qt::QueuedConnection);
    connect(session, &GameSession::journeyWanted, this,
            [this, level] { m_starter->continueJourney(level->game()); });
    connect(
        session, &GameSession::journeyMovedOn, level,
        [this, level](const QStringList& warnings) {
            m_starter->continueJourney(level->game());
            if (isOpen(*level))
                close(*level);
            if (!warnings.isEmpty())
                m_ui->showNotice(warnings.join('\n'));
        },
        Qt::QueuedConnection);

    m_ui->hideNotice();
    Q_EMIT levelOpened(shared);
    setCurrent(level);
    return *level;
}

void Workspace::offerRecovery()
{
    std::vector<Recovery::Abandoned> abandoned = m_recovery.claimAbandoned();
    if (abandoned.empty())
        return;
    std::vector<const RecoveryCopy*> copies;
    copies.reserve(abandoned.size());
    for (const Recovery::Abandoned& found : abandoned)
        copies.push_back(&found);
    const RecoveryChoice choice = m_ui->askAboutRecovery(copies);
    for (Recovery::Abandoned& found : abandoned) {
        if (choice == RecoveryChoice::Discard)
            m_recovery.discard(found.copy);
        else if (choice == RecoveryChoice::Restore)
            restore(std::move(found));
    }
}

void Workspace::restore(Recovery::Abandoned found)
{
    const LevelSource source = found.path.isEmpty() ? LevelSource() : LevelSource::fromText(found.path);
    // The older version may have been opened from the command line.
    if (OpenLevel* older = found.path.isEmpty() ? nullptr : findOpen(source);
        older && !older->document().isModified())
        close(*older);

    OpenLevel& level = m_starter->openLoaded({std::move(found.level)});
    level.setSource(source);
    level.setSeenStamp(source.path, found.stamp);
    level.setEditing(true);
    level.markAsUnsaved();
    m_recovery.adopt(level, found.copy);
}

Result<void> Workspace::keepGame(OpenLevel& level)
{
    const auto game = level.session().gameInProgress();
    if (!game)
        return {};
    return reportKeeping(level, *game, level.keeper().keep(*game));
}

Result<void> Workspace::reportKeeping(OpenLevel& level, const GameInProgress& game,
                                      const Result<GameKeeper::Outcome>& outcome)
{
    if (!outcome) {
        m_ui->showNotice(tr("The game could not be kept for later. %1").arg(outcome.error().message()));
        return fail(outcome.error());
    }
    if (outcome == GameKeeper::Outcome::NowKeptSeparately)
        m_ui->showNotice(tr("Another game of “%1” is already kept, and it stays as it is. This one is kept "
                            "under Yours on the home screen.")
                             .arg(level.title()));
    if (!m_frontOrder.empty() && &level == m_frontOrder.back())
        rememberAsLastPlayed(level, game);
    return {};
}

void Workspace::rememberAsLastPlayed(OpenLevel& level, const GameInProgress& game)
{
    const GameKeeper& keeper = level.keeper();
    // Opening the level's own file finds this game again, and keeps the level tied to that file.
    const bool isFoundByLevel = !level.source().path.isEmpty() && !level.document().isModified() &&
                                keeper.keepsInUsualPlace() &&
                                game.level.content == level.document().level().content;
    if (keeper.keepsInUsualPlace() && level.session().holdsJourney())
        m_storage.preferences.setLastPlayed(toQString(nameOf(level.game())));
    else if (isFoundByLevel)
        m_storage.preferences.setLastPlayed(level.source().toText());
    else if (!keeper.path().isEmpty())
        m_storage.preferences.setLastPlayed(keeper.path());
    else if (!level.gameSource().path.isEmpty())
        m_storage.preferences.setLastPlayed(level.gameSource().toText());
}

void Workspace::keepGames()
{
    for (const auto& level : m_levels)
        std::ignore = keepGame(*level);
    // A given seed starts no ordinary run of the app, so it leaves the tabs of the last one alone.
    if (!m_seeds.given)
        rememberTabs(*this);
}

void Workspace::keepEverything()
{
    for (const auto& level : m_levels)
        level->finishWork();
    m_recovery.writeNow();
    keepGames();
    m_storage.preferences.file().sync();
    m_storage.records.file().sync();
}

bool Workspace::mayClose(OpenLevel& level)
{
    level.finishWork();
    if (const auto kept = keepGame(level); !kept) {
        setCurrent(&level);
        const UnsavedChoice choice = m_ui->askAboutUnkeptGame(level, kept.error());
        if (choice == UnsavedChoice::Cancel)
            return false;
        if (choice == UnsavedChoice::Save && !saverOf(level).saveGame())
            return false;
    }
    if (!level.document().isModified())
        return true;
    setCurrent(&level);
    const UnsavedChoice choice = m_ui->askAboutUnsavedChanges(level);
    if (choice == UnsavedChoice::Save)
        return saverOf(level).saveLevel();
    return choice == UnsavedChoice::Discard;
}

bool Workspace::close(OpenLevel& level)
{
    if (!mayClose(level))
        return false;
    remove(level);
    return true;
}

void Workspace::replace(OpenLevel& level, const LevelSource& source)
{
    if (!isOpen(level) || !mayClose(level))
        return;
    if (const auto opened = open(source); !opened)
        m_ui->showNotice(
            tr("You stay on this level, since the next is out of reach. %1").arg(opened.error().message()));
    else if (m_current != &level)
        remove(level);
}

bool Workspace::isOpen(const OpenLevel& level) const
{
    return std::ranges::count(m_levels, &level, &std::shared_ptr<OpenLevel>::get) > 0;
}

void Workspace::remove(OpenLevel& level)
{
    // The game may have run on behind a question.
    std::ignore = keepGame(level);
    m_recovery.forget(level);
    level.session().disconnect(this);

    const auto place = std::ranges::find(m_levels, &level, &std::shared_ptr<OpenLevel>::get);
    // The level's own code may have asked for this, so it lives on until the event loop is reached.
    QTimer::singleShot(0, this, [closed = *place] {});
    const auto next = m_levels.erase(place);

    std::erase(m_frontOrder, &level);
    // The home screen is told too, since it may be offering to continue this level.
    const bool changesFront = m_current == &level || !m_current;
    if (m_current == &level) {
        // The level to the right comes to the front, or else the one to the left.
        m_current = nullptr;
        if (!m_levels.empty()) {
            m_current = (next == m_levels.end() ? m_levels.back() : *next).get();
            noteInFront(*m_current);
        }
    }
    if (changesFront)
        Q_EMIT currentChanged();
    Q_EMIT levelClosed(level);
}

bool Workspace::prepareToQuit()
{
    const std::vector<OpenLevel*> order = m_frontOrder;
    // The list is copied, since levels can open and close while a question waits for its answer.
    for (const auto& level : std::vector(m_levels)) {
        if (isOpen(*level) && !mayClose(*level))
            return false;
    }
    // A level that only came to the front for a question is not the one to continue.
    setFrontOrder(order);
    keepGames();
    for (const auto& level : m_levels)
        m_recovery.forget(*level);
    return true;
}

} // namespace gridcade::app
