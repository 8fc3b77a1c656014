#include "editor/daleks/board_document.h"

#include "core/daleks/robots.h"
#include "editor/daleks/board_piece.h"

namespace gridcade::editor {
namespace {

using daleks::Square;

constexpr auto setupOf = [](auto& level) -> auto& { return std::get<daleks::Setup>(level.content); };

/// A level file keeps these two rules by naming a rule set that has them.
Setting teleportSetting()
{
    const auto get = [](const Level& level) {
        const daleks::Rules& rules = setupOf(level).rules;
        if (rules.mostEarnedSafeTeleports > 0)
            return 2;
        return rules.teleportsAvoidDaleks ? 1 : 0;
    };
    const auto set = [](Level& level, const QVariant& index) {
        daleks::Setup& setup = setupOf(level);
        setup.preset = nullptr;
        if (index != 0)
            setup.preset = daleks::ruleSetNamed(index == 1 ? "bsd" : "robots2");
        const daleks::Rules special = setup.preset ? setup.preset->rules : daleks::Rules{};
        setup.rules.teleportsAvoidDaleks = special.teleportsAvoidDaleks;
        setup.rules.mostEarnedSafeTeleports = special.mostEarnedSafeTeleports;
        return QString();
    };
    return {.label = BoardDocument::tr("Special rule"),
            .kind = Setting::Kind::Choice,
            .names = {BoardDocument::tr("None"), BoardDocument::tr("No teleport onto a robot"),
                      BoardDocument::tr("Last stands earn safe teleports")},
            .get = get,
            .set = set};
}

Setting chargeSetting(const QString& label, int daleks::Rules::*charges)
{
    return fieldSetting({.label = label,
                         .least = daleks::unlimited,
                         .most = daleks::mostCharges,
                         .names = {BoardDocument::tr("Unlimited")}},
                        [charges](auto& level) -> auto& { return setupOf(level).rules.*charges; });
}

std::vector<Cell> placesOfPip(const daleks::Board& board)
{
    std::vector<Cell> cells;
    board.forEach([&](Cell cell, Square square) {
        if (square == Square::Doctor)
            cells.push_back(cell);
    });
    return cells;
}

void changeSquare(Patch& patch, const daleks::Board& board, Cell cell, Square square)
{
    if (board.contains(cell) && board[cell] != square)
        patch.push_back({cell, 0, static_cast<int>(board[cell]), static_cast<int>(square)});
}

} // namespace

std::vector<PaletteEntry> BoardDocument::palette() const
{
    const auto paint = [](Square square) { return Paint{0, static_cast<int>(square)}; };
    std::vector<PaletteEntry> entries{
        {.name = tr("Pip"), .paint = paint(Square::Doctor), .note = tr("Where the player starts.")}};
    for (const daleks::RobotSpec& robot : daleks::allRobots())
        entries.push_back({.name = robot.name, .paint = paint(robot.square), .note = robot.description});
    entries.insert(
        entries.end(),
        {{.name = tr("Scrap"),
          .paint = paint(Square::Pile),
          .note = tr("Wrecks any robot that runs into it.")},
         {.name = tr("Wall"), .paint = paint(Square::Wall), .note = tr("Robots find their way round it.")},
         {.name = tr("Floor"), .paint = paint(Square::Floor)}});
    return entries;
}

std::vector<Setting> BoardDocument::settings() const
{
    std::vector<Setting> all = sizeSettings(daleks::largestBoardSide);
    all.insert(all.end(),
               {heading(tr("Rules")), chargeSetting(tr("Blasts"), &daleks::Rules::blasts),
                chargeSetting(tr("Teleports"), &daleks::Rules::teleports),
                chargeSetting(tr("Safe teleports"), &daleks::Rules::safeTeleports), teleportSetting(),
                fieldSetting({.label = tr("Pushable scrap"), .kind = Setting::Kind::Flag},
                             [](auto& level) -> auto& { return setupOf(level).rules.pushPiles; })});
    return all;
}

Result<QString> BoardDocument::resize(Level& level, const Rect& slots) const
{
    if (slots.isEmpty() || std::max(slots.width(), slots.height()) > daleks::largestBoardSide)
        return fail(tr("a board has from 1 to %1 squares a side").arg(daleks::largestBoardSide));
    daleks::Board& board = setupOf(level).board;
    int lost = 0;
    board.forEach([&](Cell cell, Square square) {
        if (square != Square::Floor && !slots.contains(cell))
            ++lost;
    });
    board = board.cut(slots, Square::Floor);
    return lost == 0 ? QString() : tr("Pieces outside the new edges: %1.").arg(lost);
}

Frame BoardDocument::frameOf(const Level& level) const
{
    return {.slots = setupOf(level).board.bounds()};
}

int BoardDocument::valueIn(const Level& level, Cell cell, int /*layer*/) const
{
    return static_cast<int>(setupOf(level).board[cell]);
}

SharedPiece BoardDocument::pieceOf(const Cutting& cutting) const
{
    const Cell middle = middleOf(cutting.shape.bounds());
    BoardPiece::Squares squares;
    if (hasLayer(cutting.layers, 0))
        cutting.shape.forEach(
            [&](Cell cell) { squares.emplace_back(cell - middle, setupOf(cutting.level).board[cell]); });
    return std::make_shared<BoardPiece>(cutting.shape.moved(Cell{} - middle), std::move(squares));
}

QString BoardDocument::lossAtEdges(const Piece& piece, Cell at) const
{
    // Bare floor over the edge is no loss.
    const bool losesSomething =
        std::ranges::any_of(static_cast<const BoardPiece&>(piece).squares(), [&](const auto& square) {
            return square.second != Square::Floor && !contains(at + square.first);
        });
    return losesSomething ? tr("Part of it went over the edge and was left out.") : QString();
}

Patch BoardDocument::patchToPaint(const Level& level, const Daub& daub, const Patch& /*soFar*/) const
{
    const daleks::Board& board = setupOf(level).board;
    const Region inside = daub.region & contentOf(level);
    Patch patch;
    if (isUnique(daub.paint) && !inside.isEmpty()) {
        const Cell to = inside.rects().front().topLeft();
        for (const Cell cell : placesOfPip(board)) {
            if (cell != to)
                changeSquare(patch, board, cell, Square::Floor);
        }
        changeSquare(patch, board, to, Square::Doctor);
    } else {
        inside.forEach(
            [&](Cell cell) { changeSquare(patch, board, cell, static_cast<Square>(daub.paint.value)); });
    }
    return patch;
}

Result<Patch> BoardDocument::patchToPaste(const Level& level, const Piece& piece, Cell at,
                                          Layers layers) const
{
    const daleks::Board& board = setupOf(level).board;
    const bool isPipElsewhere = std::ranges::any_of(
        placesOfPip(board), [&](Cell cell) { return !piece.shape().contains(cell - at); });
    Patch patch;
    if (hasLayer(layers, 0)) {
        for (const auto& [offset, square] : static_cast<const BoardPiece&>(piece).squares())
            changeSquare(patch, board, at + offset,
                         square == Square::Doctor && isPipElsewhere ? Square::Floor : square);
    }
    return patch;
}

Patch BoardDocument::patchToClear(const Level& level, const Region& region, Layers layers) const
{
    return hasLayer(layers, 0) ? patchToPaint(level, {region, {}}, {}) : Patch();
}

void BoardDocument::write(Level& level, const Patch& patch) const
{
    for (const Change& change : patch)
        setupOf(level).board[change.at] = static_cast<Square>(change.after);
}

} // namespace gridcade::editor
