#include "app/model/life/life_session.h"

#include "app/model/life/dealt_soup.h"
#include "app/model/storage/campaign.h"
#include "core/life/soup.h"

namespace gridcade::app {
namespace {

constexpr int classicSpeed = 6;
constexpr int patternSpeed = 4;

static_assert(Playhead::rates[classicSpeed] == 100, "Classic takes 10 ms a generation");

} // namespace

LifeSession::LifeSession(editor::LifeDocument& document, const SessionContext& context)
    : m_document(document), m_preferences(context.storage.preferences), m_records(context.storage.records),
      m_seeds(context.seeds), m_soupSeed(context.isQuickPlay ? std::optional(context.seed) : std::nullopt),
      m_isClassic(context.isQuickPlay && snapshot().rule == life::classicRule()), m_playhead(document),
      m_analysis(document), m_guide(m_records), m_random(context.seed, {1}),
      m_generation(snapshot().generation), m_rule(snapshot().rule)
{
    m_playhead.setSpeed(m_isClassic ? classicSpeed : patternSpeed);
    followNotes();
    if (document.level().challenge && placeInCampaign(GameId::Life, Records::keyOf(document.level())))
        m_shippedKey = Records::keyOf(document.level());
    m_playhead.setRunning(context.isQuickPlay ||
                          (m_script.startsRunning && !m_preferences[preference::reduceMotion]));
    connect(&document, &editor::Document::changed, this, &LifeSession::followNotes);
    connect(&document, &editor::Document::changed, this, &LifeSession::noticePeeking);
    // This is queued, since the playhead is in the middle of showing a frame.
    connect(this, &LifeSession::generationChanged, this, &LifeSession::loopIfDue, Qt::QueuedConnection);
    feedFieldGuide();
    connect(&m_playhead, &Playhead::patternChanged, this, &LifeSession::followPattern);
    connect(&m_playhead, &Playhead::runningChanged, this, &LifeSession::runningChanged);
    connect(&m_playhead, &Playhead::speedChanged, this, &LifeSession::speedChanged);
    connect(&m_playhead, &Playhead::failed, this, &LifeSession::runFailed);
    connect(&m_preferences, &Preferences::changed, this, &LifeSession::followPreferences);
    followPreferences();
    if (context.watched)
        m_attempt = std::make_unique<Attempt>(document.level(), m_records,
                                              std::get<ChallengeAnswer>(context.watched->play),
                                              context.watched->player);
}

QString LifeSession::bookmark() const
{
    if (!m_soupSeed)
        return {};
    // Edits that were not saved are given up, and what has grown from them goes with them.
    const bool isEdited = m_document.undoStack().index() > 0;
    return DealtSoup{m_isClassic, *m_soupSeed, isEdited ? 0 : m_playhead.destination()}.toText();
}

bool LifeSession::hasResult() const
{
    return attempt() && m_attempt->phase() == Attempt::Phase::Won && !m_attempt->isWatched();
}

SharedResult LifeSession::result() const
{
    Performance performance =
        performanceOf({m_attempt->answer(), m_attempt->showsSolution()}, m_attempt->challenge());
    performance.hadHelp = m_attempt->hintsTaken() > 0;
    return {m_attempt->level(), performance};
}

/// Taking a shipped challenge's solution out in the editor counts as looking at the answer.
void LifeSession::noticePeeking()
{
    const std::optional<life::Challenge>& challenge = m_document.level().challenge;
    if (m_shippedKey.isEmpty() || !challenge || challenge->solution)
        return;
    m_hasPeeked = true;
    if (m_attempt && m_attempt->recordKey() == m_shippedKey)
        m_attempt->showSolution();
}

void LifeSession::setEditing(bool editing)
{
    m_isEditing = editing;
    if (editing)
        return;
    const Level level = m_document.levelAsEdited();
    if (!level.challenge) {
        m_attempt.reset();
        return;
    }
    reset();
    if (m_attempt && m_attempt->level() == level) {
        m_attempt->backToDrawing();
        return;
    }
    m_attempt = std::make_unique<Attempt>(level, m_records);
    if (m_hasPeeked && m_attempt->recordKey() == m_shippedKey)
        m_attempt->showSolution();
    connect(m_attempt.get(), &Attempt::judged, this, [this] {
        const life::Case& run = m_attempt->runs()[m_attempt->runOnShow()];
        m_guide.lookSoon(life::startOf(m_document.lastEdit(), run, m_attempt->answer()), m_attempt->shown());
        if (hasResult())
            Q_EMIT resultReached();
    });
}

std::optional<LevelSource> LifeSession::nextChallenge() const
{
    return levelAfter(GameId::Life, m_attempt->recordKey());
}

void LifeSession::playClassic()
{
    const DealtSoup soup{.isClassic = true, .seed = m_seeds.next()};
    Q_EMIT runWanted({soup.level()}, soup.seed);
}

void LifeSession::playChallenges()
{
    Q_EMIT sourceWanted(LevelSource::shipped(levelToPlay(GameId::Life, m_records)));
}

void LifeSession::feedFieldGuide()
{
    connect(this, &LifeSession::generationChanged, &m_guide,
            [this] { m_guide.lookSoon(m_document.lastEdit(), snapshot()); });
    connect(&m_search, &SoupSearch::resultsChanged, &m_guide, [this] {
        if (m_search.isRunning())
            return;
        QStringList apgcodes;
        for (const auto& [apgcode, tally] : m_search.results().objects)
            apgcodes << QString::fromStdString(apgcode);
        m_guide.add(m_search.results().rule, apgcodes);
    });
}

void LifeSession::followNotes()
{
    const QString& notes = m_document.level().credits.description;
    if (notes == m_notes)
        return;
    const bool hasSameCommands = life::withWords(notes, {}) == life::withWords(m_notes, {});
    m_notes = notes;
    if (hasSameCommands)
        return;
    m_script = life::readViewerScript(notes);
    if (m_script.generationsPerSecond)
        m_playhead.setSpeed(Playhead::speedNearest(*m_script.generationsPerSecond));
    Q_EMIT scriptChanged();
}

void LifeSession::loopIfDue()
{
    const std::optional<std::int64_t>& loop = m_script.loop;
    if (!loop || !m_playhead.isRunning() || snapshot().generation < *loop ||
        m_document.lastEdit().generation >= *loop)
        return;
    reset();
    setRunning(true);
}

void LifeSession::followPattern()
{
    Q_EMIT patternChanged();
    if (m_generation != snapshot().generation) {
        m_generation = snapshot().generation;
        Q_EMIT generationChanged();
    }
    if (m_rule != snapshot().rule) {
        m_rule = snapshot().rule;
        Q_EMIT ruleChanged();
    }
}

void LifeSession::followPreferences()
{
    const int stored = m_preferences[preference::lifeColours];
    if (!m_isClassic)
        showColours(static_cast<LifeColours>(std::clamp(stored, 0, static_cast<int>(LifeColours::Glow))));
}

void LifeSession::showColours(LifeColours colours)
{
    if (colours == m_colours)
        return;
    m_colours = colours;
    m_playhead.setTracing(colours == LifeColours::Age || colours == LifeColours::History);
    Q_EMIT coloursChanged();
}

void LifeSession::setColours(LifeColours colours)
{
    if (m_isClassic)
        showColours(colours);
    else
        m_preferences.set(preference::lifeColours, static_cast<int>(colours));
}

void LifeSession::step(std::int64_t generations)
{
    if (m_playhead.isRunning())
        m_playhead.setRunning(false);
    else
        m_playhead.goBy(generations);
}

Result<void> LifeSession::stepBack()
{
    const bool isAtStart = m_playhead.destination() == m_playhead.timeline().first();
    m_playhead.goBy(-1);
    if (isAtStart)
        return fail(tr("Nothing is known before this generation."));
    return {};
}

void LifeSession::reset()
{
    m_playhead.returnTo(m_document.lastEdit());
}

void LifeSession::replaceCells(const life::Cells& cells, const QString& stepName)
{
    Level level = m_document.level();
    level.content = life::Snapshot{cells, snapshot().rule};
    m_document.replace(std::move(level), stepName);
}

Result<void> LifeSession::fillAtRandom(const Rect& view, Cell middle)
{
    constexpr std::int64_t reach = 1024;
    if (!m_document.selection().isEmpty())
        return fillSelection();
    Rect area = snapshot().rule.grid();
    if (!Rect::around({}, reach).contains(area))
        area = area.intersected(view.intersected(Rect::around(middle, reach)));
    if (area.isEmpty())
        return fail(tr("None of the grid is in view."));
    replaceCells(life::withSoup({}, area, m_density, 100, m_random), tr("Random fill"));
    return {};
}

Result<void> LifeSession::fillSelection()
{
    constexpr double mostCells = 1 << 24;
    const Region& selection = m_document.selection();
    if (selection.area() > mostCells)
        return fail(tr("The selection is too large to fill at random."));
    life::Cells cells = snapshot().cells;
    for (const Rect& rect : selection.rects())
        cells = life::withSoup(cells, rect, m_density, 100, m_random);
    replaceCells(cells, tr("Random fill"));
    return {};
}

Result<void> LifeSession::clear()
{
    setRunning(false);
    if (snapshot().cells.isEmpty() && snapshot().generation == 0)
        return fail(tr("It is clear already."));
    replaceCells({}, tr("Clear"));
    return {};
}

Result<life::Rule> LifeSession::readRule(const QString& text) const
{
    const bool namesGrid = text.contains(':');
    const QString whole = namesGrid ? text : text.trimmed() + snapshot().rule.topology.text();
    return life::parseRule(whole.toStdString(), life::shelfOf(snapshot().rule));
}

QString LifeSession::setRule(const life::Rule& rule)
{
    Level level = m_document.level();
    const QString loss = editor::LifeDocument::setRule(level, rule);
    m_document.replace(std::move(level), tr("Rule"));
    return loss;
}

Result<editor::Cutting> LifeSession::cuttingOf(const Level& level) const
{
    const Region shape = level.game() == GameId::Life ? m_document.contentOf(level) : Region();
    if (shape.isEmpty())
        return fail(tr("There are no cells in it to place."));
    return editor::Cutting{level, shape};
}

} // namespace gridcade::app
