#include "core/daleks/move.h"

#include "core/base/text.h"

namespace gridcade::daleks {
namespace {

char firstLetterOf(Move move)
{
    return static_cast<char>(static_cast<unsigned>(move) & 0xFF);
}

char secondLetterOf(Move move)
{
    return static_cast<char>(static_cast<unsigned>(move) >> 8);
}

Move moveWithLetters(char first, char second)
{
    return static_cast<Move>(first | second << 8);
}

} // namespace

std::optional<Move> moveFromLetter(char letter)
{
    if (std::string_view("123456789stfw").find(toLower(letter)) == std::string_view::npos)
        return std::nullopt;
    return static_cast<Move>(toLower(letter));
}

std::string textOf(Move move)
{
    if (secondLetterOf(move) == 0)
        return {firstLetterOf(move)};
    return {firstLetterOf(move), secondLetterOf(move)};
}

std::string textOf(std::span<const Move> moves)
{
    std::string text;
    for (const Move move : moves)
        text += textOf(move);
    return text;
}

Move stepToward(Cell way)
{
    return static_cast<Move>('5' + way.x - 3 * way.y);
}

bool isStep(Move move)
{
    return move >= Move::SouthWest && move <= Move::NorthEast;
}

Cell wayOf(Move move)
{
    const auto step = secondLetterOf(move) == 0 ? move : static_cast<Move>(secondLetterOf(move));
    if (!isStep(step))
        return {};
    // A keypad's first row is at the bottom.
    const int key = firstLetterOf(step) - '1';
    return {key % 3 - 1, 1 - key / 3};
}

Move useOf(Gadget gadget, Cell way)
{
    return moveWithLetters(specOf(gadget).letter, firstLetterOf(stepToward(way)));
}

std::optional<Gadget> gadgetUsedBy(Move move)
{
    return secondLetterOf(move) == 0 ? std::nullopt : gadgetWithLetter(firstLetterOf(move));
}

Move nextBoardWith(Gadget prize)
{
    return moveWithLetters(firstLetterOf(Move::NextBoard), specOf(prize).letter);
}

bool isNextBoard(Move move)
{
    return firstLetterOf(move) == firstLetterOf(Move::NextBoard);
}

std::optional<Gadget> prizeTakenBy(Move move)
{
    return isNextBoard(move) ? gadgetWithLetter(secondLetterOf(move)) : std::nullopt;
}

} // namespace gridcade::daleks
