#include "editor/life/life_document.h"

#include "core/level/level_file.h"
#include "core/life/analysis/library.h"
#include "core/life/analysis/whole_object.h"
#include "core/life/challenge/judge.h"
#include "core/life/formats/rle_file.h"
#include "core/life/tree.h"
#include "editor/life/life_palette.h"
#include "editor/life/life_piece.h"
#include "editor/life/life_settings.h"

#include <unordered_set>

namespace gridcade::editor {
namespace {

using life::Cells;
using life::Combine;

constexpr auto snapshotOf = [](auto& level) -> auto& { return std::get<life::Snapshot>(level.content); };

/// Returns the memory of the nodes under `node` that are not in the same place under `other`.
std::size_t bytesBeyond(const life::Node* node, const life::Node* other, int level,
                        std::unordered_set<const life::Node*>& seen)
{
    constexpr std::size_t overhead = 32;
    if (!node || node == other)
        return 0;
    const bool isNew = seen.insert(node).second;
    if (!isNew)
        return 0;
    if (level == life::blockShift)
        return overhead + sizeof(life::Leaf);
    std::size_t bytes = overhead + sizeof(life::Branch);
    for (std::size_t quarter = 0; quarter < 4; ++quarter)
        bytes += bytesBeyond(life::quartersOf(node)[quarter].get(), life::quartersOf(other)[quarter].get(),
                             level - 1, seen);
    return bytes;
}

QByteArray textOfPattern(const life::Snapshot& pattern)
{
    // Past this, RLE could fill the memory, whereas a level file holds the pattern as a tree.
    constexpr life::Population mostAsRle = 20'000'000;
    const auto rle = pattern.cells.population() <= mostAsRle ? life::writeRle({pattern}) : fail(QString());
    return rle ? *rle : levelToJson({pattern});
}

} // namespace

life::Rule withoutGrid(life::Rule rule)
{
    rule.topology = {};
    return rule;
}

LifeDocument::LifeDocument(Level level)
    : Document(std::move(level)), m_drawing{snapshot()}, m_paletteRule(withoutGrid(snapshot().rule))
{
    connect(this, &Document::changed, this, &LifeDocument::followRule);
}

void LifeDocument::followRule()
{
    const life::Rule rule = withoutGrid(snapshot().rule);
    if (rule == m_paletteRule)
        return;
    m_paletteRule = rule;
    Q_EMIT paletteChanged();
}

void LifeDocument::showGeneration(const life::Snapshot& snapshot)
{
    editableLevel().content = snapshot;
    updatePreview();
    followRule();
}

Level LifeDocument::levelAsEdited() const
{
    Level edited = level();
    edited.content = lastEdit();
    return edited;
}

void LifeDocument::adopt(Level level)
{
    m_drawing = {snapshotOf(level)};
    Document::adopt(std::move(level));
}

Adviser LifeDocument::adviser() const
{
    return [](const Level& level) {
        return level.challenge ? life::adviceOn(snapshotOf(level), *level.challenge) : std::vector<Problem>();
    };
}

Traits LifeDocument::traits() const
{
    return {.isHexagonal = snapshot().rule.isHexagonal(),
            .hasPasteModes = true,
            .brushToggles = true,
            .startsWithGrid = true,
            .rightButtonPans = true,
            .hasNotes = true};
}

std::vector<PaletteEntry> LifeDocument::palette() const
{
    return lifePalette(withoutGrid(snapshot().rule));
}

std::vector<Setting> LifeDocument::settings() const
{
    return lifeSettings(snapshot().rule);
}

QString LifeDocument::describePlace(Cell cell) const
{
    return tr("x %1, y %2").arg(cell.x).arg(cell.y);
}

Cells LifeDocument::selectedCells() const
{
    return masked(snapshot().cells, selection(), Combine::And).value_or(Cells());
}

std::optional<Frame> LifeDocument::frame() const
{
    return snapshot().rule.isFinite() ? std::optional(Frame{.slots = snapshot().rule.grid()}) : std::nullopt;
}

Region LifeDocument::thingAt(Cell cell) const
{
    const Region object = life::wholeObjectAt(snapshot(), cell);
    return object.isEmpty() ? Document::thingAt(cell) : object;
}

Region LifeDocument::contentOf(const Level& level) const
{
    const auto bounds = snapshotOf(level).cells.bounds();
    return bounds ? Region(*bounds) : Region();
}

SharedPiece LifeDocument::pieceOf(const Cutting& cutting) const
{
    const life::Snapshot& source = snapshotOf(cutting.level);
    const Cell middle = middleOf(cutting.shape.bounds());
    const auto cells = masked(source.cells, cutting.shape, Combine::And).map([&](const Cells& inside) {
        return life::restated(inside, source.rule, snapshot().rule);
    });
    return std::make_shared<LifePiece>(cutting.shape.moved(Cell{} - middle), cells, middle,
                                       life::marksOf(cells.value_or(Cells())), snapshot().rule.isHexagonal());
}

SharedPiece LifeDocument::stampOf(const PaletteEntry& entry) const
{
    if (entry.stamp.empty())
        return nullptr;
    const Region cells = Region::of(entry.stamp);
    return std::make_shared<LifePiece>(Region(cells.bounds()), cellsFilling(cells, 1), Cell{}, Cells(),
                                       snapshot().rule.isHexagonal());
}

void LifeDocument::prepareFor(const Cutting& cutting)
{
    if (!snapshot().cells.isEmpty() || !lastEdit().cells.isEmpty())
        return;
    Level prepared = level();
    life::Rule rule = snapshotOf(cutting.level).rule;
    // A part of a pattern brings its rule, and only the whole brings its grid and its notes.
    const bool isWhole = cutting.shape == contentOf(cutting.level);
    if (!isWhole || rule.topology.isEndless())
        rule.topology = snapshot().rule.topology;
    if (isWhole && prepared.credits == Credits())
        prepared.credits = cutting.level.credits;
    setRule(prepared, rule);
    replace(std::move(prepared), tr("Take the pattern's rule and notes"));
}

QString LifeDocument::remarkOn(const Cutting& cutting) const
{
    const QString theirs = withoutGrid(snapshotOf(cutting.level).rule).text();
    const QString ours = withoutGrid(snapshot().rule).text();
    return theirs == ours ? QString()
                          : tr("This pattern was made for %1. Here it will run under %2.").arg(theirs, ours);
}

CuttingWriter LifeDocument::writerOf(const Cutting& cutting) const
{
    constexpr life::Population mostWrittenAtOnce = 100'000;
    const life::Snapshot& source = snapshotOf(cutting.level);
    const life::Snapshot part{masked(source.cells, cutting.shape, Combine::And).value_or(Cells()),
                              withoutGrid(source.rule)};
    return {.write = [part] { return textOfPattern(part); },
            .isSlow = part.cells.population() > mostWrittenAtOnce};
}

QString LifeDocument::setRule(Level& level, const life::Rule& rule)
{
    life::Snapshot& edited = snapshotOf(level);
    const life::Population before = edited.cells.population();
    const Cells inside = edited.cells.clipped(rule.grid());
    edited.cells = life::restated(inside, edited.rule, rule);
    edited.rule = rule;
    QStringList losses;
    if (const life::Population cut = before - inside.population(); cut > 0)
        losses << tr("Cells outside the new edges: %1.").arg(life::toDecimal(cut));
    if (const life::Population faded = inside.population() - edited.cells.population(); faded > 0)
        losses << tr("Cells removed, in states that the new rule lacks: %1.").arg(life::toDecimal(faded));
    else if (edited.cells != inside)
        losses << tr("The new rule has no marks, so marked cells become plain.");
    return losses.join(' ');
}

Result<QString> LifeDocument::resize(Level& level, const Rect& slots) const
{
    if (slots.isEmpty())
        return fail(tr("a grid needs at least one cell"));
    life::Snapshot& edited = snapshotOf(level);
    life::Rule wanted = edited.rule;
    wanted.topology.width = static_cast<std::int64_t>(slots.width());
    wanted.topology.height = static_cast<std::int64_t>(slots.height());
    // A grid is centred on the origin, so it is the cells that move.
    return life::parseRule(wanted.text().toStdString(), life::shelfOf(wanted))
        .and_then([&](const life::Rule& rule) -> Result<QString> {
            if (rule.topology.height != wanted.topology.height)
                return fail(tr("a sphere is as tall as it is wide"));
            return edited.cells.moved(rule.grid().topLeft() - slots.topLeft()).map([&](const Cells& cells) {
                edited.cells = cells;
                return setRule(level, rule);
            });
        });
}

Result<QString> LifeDocument::crop(Level& level, const Region& region) const
{
    return masked(snapshotOf(level).cells, region, Combine::And).map([&](const Cells& cells) {
        snapshotOf(level).cells = cells;
        return QString();
    });
}

Result<Region> LifeDocument::allLike(Cell cell, int layer) const
{
    constexpr life::Population mostListed = 1'000'000;
    const Cells& cells = snapshot().cells;
    const int state = at(cell, layer);
    if (state == 0)
        return fail(tr("Click a live cell to select all in its state."));
    if (cells.population() > mostListed)
        return fail(tr("There are too many cells to select one by one. Drag a rectangle instead."));
    std::vector<Cell> alike;
    cells.forEachAlive([&](Cell other) {
        if (cells.stateAt(other) == state)
            alike.push_back(other);
    });
    return Region::of(alike);
}

void LifeDocument::setCells(const Cells& cells)
{
    if (cells == snapshot().cells)
        return;
    if (!isInGesture())
        m_beforeGesture = snapshot();
    enterGesture();
    snapshotOf(editableLevel()).cells = cells;
    announce();
}

void LifeDocument::paint(const Region& region, Paint paint)
{
    if (paint.value >= snapshot().rule.states)
        return;
    const Region inside = region & area();
    const auto cover = [this](const Cells& cells) { return snapshot().cells.combined(cells, Combine::Or); };
    const auto state = static_cast<life::State>(paint.value);
    const auto cells = state == 0 ? masked(snapshot().cells, inside, Combine::Without)
                                  : cellsFilling(inside, state).and_then(cover);
    if (cells)
        setCells(*cells);
}

Result<void> LifeDocument::paste(const Piece& piece, Cell at, PasteMode mode)
{
    return static_cast<const LifePiece&>(piece).onto(snapshot(), at, mode).map([this](const Cells& cells) {
        setCells(cells);
    });
}

QString LifeDocument::lossAtEdges(const Piece& piece, Cell at) const
{
    const life::Population lost =
        static_cast<const LifePiece&>(piece).cellsOutside(snapshot().rule.grid(), at);
    if (lost == 0)
        return {};
    if (lost == 1)
        return tr("One cell fell outside the grid and was left out.");
    return tr("%1 cells fell outside the grid and were left out.").arg(life::toDecimal(lost));
}

void LifeDocument::revertGesture()
{
    editableLevel().content = m_beforeGesture;
}

std::optional<Edit> LifeDocument::takeGesture()
{
    Level before = level();
    before.content = std::exchange(m_beforeGesture, {});
    if (snapshotOf(before) == snapshot())
        return std::nullopt;
    return editFrom(std::move(before));
}

Edit LifeDocument::editFrom(Level before)
{
    const auto restoring = [this](const Level& kept) {
        return [this, kept, drawing = m_drawing] {
            editableLevel() = kept;
            m_drawing = drawing;
        };
    };
    const life::Snapshot& shownBefore = snapshotOf(before);
    Edit edit{.undo = restoring(before), .bytes = bytesOfEditFrom(shownBefore)};

    const life::Snapshot edited = lastEditAfter(shownBefore);
    if (!m_drawing.unedited || m_drawing.unedited->shown.generation != shownBefore.generation)
        m_drawing.unedited = {shownBefore, lastEdit()};
    m_drawing.lastEdit = edited;
    edit.redo = restoring(level());
    return edit;
}

life::Snapshot LifeDocument::lastEditAfter(const life::Snapshot& before) const
{
    // Cells that are clicked on and off again must not make a late generation the one that is saved.
    const std::optional<Unedited>& unedited = m_drawing.unedited;
    if (unedited && unedited->shown.generation == snapshot().generation && unedited->shown == snapshot())
        return unedited->lastEdit;
    if (before.rule == snapshot().rule || before.generation == lastEdit().generation)
        return snapshot();
    // Choosing a rule or a grid draws nothing, so the drawing stays what is saved. It takes the new rule too,
    // unless that would cost it cells.
    Level drawing{lastEdit()};
    const QString loss = setRule(drawing, snapshot().rule);
    return loss.isEmpty() ? snapshotOf(drawing) : lastEdit();
}

std::size_t LifeDocument::bytesOfEditFrom(const life::Snapshot& before) const
{
    // An edit shares most of its tree with the one before it, unless the pattern ran in between.
    std::unordered_set<const life::Node*> seen;
    const life::Node* from = before.cells.root().get();
    const std::size_t byRunning = bytesBeyond(from, lastEdit().cells.root().get(), life::rootLevel, seen);
    return byRunning + bytesBeyond(snapshot().cells.root().get(), from, life::rootLevel, seen);
}

void LifeDocument::putOnPreview(Level& preview, const Floating& floating)
{
    life::Snapshot pasted = snapshot();
    if (const auto& pattern = static_cast<const LifePiece&>(*floating.piece); pattern.isQuickToMove())
        pasted.cells = pattern.onto(snapshot(), floating.at, floating.mode).value_or(pasted.cells);
    preview = {pasted};
}

} // namespace gridcade::editor
