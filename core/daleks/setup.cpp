#include "core/daleks/setup.h"

#include "core/base/text.h"
#include "core/grid/letter_rows.h"

namespace gridcade::daleks {
namespace {

int readCharges(const JsonValue& value, int fallback)
{
    if (value.isText() && !parseInteger(value.utf8())) {
        if (!equalIgnoringCase(trimmed(value.utf8()), "unlimited"))
            value.refuse(Text::tr("a count is a number or \"unlimited\", not %1").arg(quoted(value.text())));
        return unlimited;
    }
    return value.smallInteger(0, mostCharges, fallback);
}

Json writeCharges(int charges)
{
    return charges == unlimited ? Json("unlimited") : Json(charges);
}

const RuleSet* readPreset(const JsonValue& value)
{
    if (!value.exists())
        return nullptr;
    std::vector<std::string_view> names;
    for (const RuleSet& set : ruleSets())
        names.push_back(set.name);
    return &ruleSets()[value.choice<std::size_t>(names)];
}

Grid<Square> readPieces(const JsonValue& rows)
{
    return readLetterRows<Square>(rows, livingSquareLetters, largestBoardSide);
}

Board readLayers(const JsonValue& object)
{
    Grid<Square> pieces = readPieces(object.required("board"));
    Grid<Floor> floor;
    if (const JsonValue rows = object["floor"]; rows.exists()) {
        floor = readLetterRows<Floor>(rows, floorLetters, largestBoardSide);
        if (floor.bounds() != pieces.bounds()) {
            rows.refuse(Text::tr("the floor is %1 x %2, but the board is %3 x %4")
                            .arg(floor.width())
                            .arg(floor.height())
                            .arg(pieces.width())
                            .arg(pieces.height()));
            floor = {};
        }
    }
    Board board(std::move(pieces), std::move(floor));
    board.goal = object["goal"].choice<Goal>(goalNames);
    if (board.goal == Goal::Survive)
        board.turnsToLast = object.required("turns").smallInteger(1, mostTurnsToLast, 1);
    return board;
}

void writeLayers(const Board& board, JsonObject& object, Json (*layOut)(const std::vector<Json>&))
{
    if (board.goal != Goal::Wreck)
        object.add("goal", goalNames[static_cast<std::size_t>(board.goal)]);
    if (board.goal == Goal::Survive)
        object.add("turns", board.turnsToLast);
    object.add("board", layOut(writeLetterRows(board, squareLetters)));
    if (board.hasFloorPieces())
        object.add("floor", layOut(writeLetterRows(board.floor(), floorLetters)));
}

} // namespace

int versionOf(const Setup& setup)
{
    return isPlain(setup.board) && setup.idea.isEmpty() ? 1 : 2;
}

Setup readSetup(const JsonValue& level, int version)
{
    Setup setup;
    const JsonValue rules = level["rules"];
    // The preset belongs in "rules", but people also put it beside them.
    setup.preset = readPreset(rules["preset"].exists() ? rules["preset"] : level["preset"]);
    if (setup.preset)
        setup.rules = setup.preset->rules;
    setup.rules.blasts = readCharges(rules["blasts"], setup.rules.blasts);
    setup.rules.teleports = readCharges(rules["teleports"], setup.rules.teleports);
    setup.rules.safeTeleports = readCharges(rules["safeTeleports"], setup.rules.safeTeleports);
    setup.rules.pushPiles = rules["pushPiles"].flag(setup.rules.pushPiles);
    setup.ruleExtras = rules.extras();
    if (version < 2) {
        setup.board = {readPieces(level.required("board")), {}};
        return setup;
    }
    setup.board = readLayers(level);
    setup.idea = level["idea"].text();
    return setup;
}

void writeSetup(const Setup& setup, JsonObject& level)
{
    JsonObject rules;
    if (setup.preset)
        rules.add("preset", setup.preset->name);
    rules.add("blasts", writeCharges(setup.rules.blasts))
        .add("teleports", writeCharges(setup.rules.teleports))
        .add("safeTeleports", writeCharges(setup.rules.safeTeleports))
        .add("pushPiles", setup.rules.pushPiles)
        .add(setup.ruleExtras);
    level.addUnlessEmpty("idea", setup.idea).add("rules", rules.line());
    writeLayers(setup.board, level, Json::rows);
}

Board readBoard(const JsonValue& value)
{
    return value.isList() ? Board(readPieces(value), {}) : readLayers(value);
}

Json writeBoard(const Board& board)
{
    if (isPlain(board))
        return Json::list(writeLetterRows(board, squareLetters));
    JsonObject object;
    writeLayers(board, object, Json::list);
    return object.line();
}

} // namespace gridcade::daleks
