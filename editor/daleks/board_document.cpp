#include "editor/daleks/board_document.h"

#include "core/daleks/floor_pieces.h"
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

void changeSquare(Patch& patch, const daleks::Board& board, Cell cell, Contents contents)
{
    if (board.contains(cell) && Contents::at(board, cell).value() != contents.value())
        patch.push_back({cell, 0, Contents::at(board, cell).value(), contents.value()});
}

/// A piece and a floor share a square where they can. Blank paint takes both away.
void paintSquare(Patch& patch, const daleks::Board& board, Cell cell, Contents paint)
{
    Contents result = paint;
    if (paint.piece != Square::Floor)
        result.floor = board.floorAt(cell);
    else if (paint.floor != daleks::Floor::Plain)
        result.piece = board[cell];
    const bool clashes = result.piece == Square::Wall || result.floor == daleks::Floor::Pit;
    changeSquare(patch, board, cell, clashes ? paint : result);
}

std::vector<Setting> goalSettings(const daleks::Board& board)
{
    std::vector<Setting> settings{
        heading(BoardDocument::tr("Goal")),
        fieldSetting({.label = BoardDocument::tr("To win"),
                      .kind = Setting::Kind::Choice,
                      .names = {BoardDocument::tr("Wreck every robot"), BoardDocument::tr("Reach the exit"),
                                BoardDocument::tr("Survive some turns")}},
                     [](auto& level) -> auto& { return setupOf(level).board.goal; })};
    if (board.goal == daleks::Goal::Survive)
        settings.push_back(
            fieldSetting({.label = BoardDocument::tr("Turns"), .least = 1, .most = daleks::mostTurnsToLast},
                         [](auto& level) -> auto& { return setupOf(level).board.turnsToLast; }));
    settings.push_back(fieldSetting({.label = BoardDocument::tr("First hint"), .kind = Setting::Kind::Words},
                                    [](auto& level) -> auto& { return setupOf(level).idea; }));
    return settings;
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
    for (int index = 1; index < std::ssize(daleks::floorLetters); ++index) {
        const auto floor = static_cast<daleks::Floor>(index);
        entries.push_back(
            {.name = nameOf(floor), .paint = {0, Contents{.floor = floor}.value()}, .note = ruleOf(floor)});
    }
    return entries;
}

std::vector<Setting> BoardDocument::settings() const
{
    std::vector<Setting> all = sizeSettings(daleks::largestBoardSide);
    std::ranges::copy(goalSettings(setup().board), std::back_inserter(all));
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
    board.forEach([&](Cell cell, Square) {
        if (Contents::at(board, cell).value() != 0 && !slots.contains(cell))
            ++lost;
    });
    board = board.resized(slots);
    return lost == 0 ? QString() : tr("Pieces outside the new edges: %1.").arg(lost);
}

Frame BoardDocument::frameOf(const Level& level) const
{
    return {.slots = setupOf(level).board.bounds()};
}

int BoardDocument::valueIn(const Level& level, Cell cell, int /*layer*/) const
{
    return Contents::at(setupOf(level).board, cell).value();
}

int BoardDocument::kindAt(Cell cell, int /*layer*/) const
{
    const Contents contents = Contents::at(setup().board, cell);
    return contents.piece == Square::Floor ? contents.value() : Contents{contents.piece}.value();
}

Paint BoardDocument::mapped(Paint paint, Symmetry symmetry) const
{
    return {paint.layer, Contents::of(paint.value).mapped(symmetry).value()};
}

SharedPiece BoardDocument::pieceOf(const Cutting& cutting) const
{
    const Cell middle = middleOf(cutting.shape.bounds());
    BoardPiece::Squares squares;
    if (hasLayer(cutting.layers, 0))
        cutting.shape.forEach([&](Cell cell) {
            squares.emplace_back(cell - middle, Contents::at(setupOf(cutting.level).board, cell));
        });
    return std::make_shared<BoardPiece>(cutting.shape.moved(Cell{} - middle), std::move(squares));
}

QString BoardDocument::lossAtEdges(const Piece& piece, Cell at) const
{
    // Bare floor over the edge is no loss.
    const bool losesSomething =
        std::ranges::any_of(static_cast<const BoardPiece&>(piece).squares(), [&](const auto& square) {
            return square.second.value() != 0 && !contains(at + square.first);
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
                changeSquare(patch, board, cell, {.floor = board.floorAt(cell)});
        }
        paintSquare(patch, board, to, {Square::Doctor});
    } else {
        inside.forEach([&](Cell cell) { paintSquare(patch, board, cell, Contents::of(daub.paint.value)); });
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
        for (auto [offset, contents] : static_cast<const BoardPiece&>(piece).squares()) {
            if (contents.piece == Square::Doctor && isPipElsewhere)
                contents.piece = Square::Floor;
            changeSquare(patch, board, at + offset, contents);
        }
    }
    return patch;
}

Patch BoardDocument::patchToClear(const Level& level, const Region& region, Layers layers) const
{
    return hasLayer(layers, 0) ? patchToPaint(level, {region, {}}, {}) : Patch();
}

void BoardDocument::write(Level& level, const Patch& patch) const
{
    daleks::Board& board = setupOf(level).board;
    for (const Change& change : patch) {
        board[change.at] = Contents::of(change.after).piece;
        board.setFloor(change.at, Contents::of(change.after).floor);
    }
}

} // namespace gridcade::editor
