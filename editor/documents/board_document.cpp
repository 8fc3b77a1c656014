#include "editor/documents/board_document.h"

namespace gridcade::editor {
namespace {

using daleks::Square;

constexpr auto setupOf = [](auto& level) -> auto& { return std::get<daleks::Setup>(level.content); };

Setting sideSetting(const QString& label, bool isWidth)
{
    const auto get = [isWidth](const Level& level) {
        return isWidth ? setupOf(level).board.width() : setupOf(level).board.height();
    };
    const auto set = [isWidth](Level& level, const QVariant& side) {
        daleks::Board& board = setupOf(level).board;
        Rect area = board.bounds();
        (isWidth ? area.right : area.bottom) = side.toInt() - 1;
        board = board.cut(area, Square::Floor);
        return QString();
    };
    return {.label = label, .least = 1, .most = daleks::largestBoardSide, .get = get, .set = set};
}

Setting chargeSetting(const QString& label, int daleks::Rules::*charges)
{
    return fieldSetting({.label = label,
                         .least = daleks::unlimited,
                         .most = daleks::mostCharges,
                         .names = {BoardDocument::tr("Unlimited")}},
                        [charges](auto& level) -> auto& { return setupOf(level).rules.*charges; });
}

} // namespace

std::vector<PaletteEntry> BoardDocument::palette() const
{
    const auto paint = [](Square square) { return Paint{0, static_cast<int>(square)}; };
    return {{.name = tr("Pip"),
             .paint = paint(Square::Doctor),
             .isUnique = true,
             .note = tr("Where the player starts.")},
            {.name = tr("Snapper"),
             .paint = paint(Square::Dalek),
             .note = tr("A robot that takes one step toward Pip each turn.")},
            {.name = tr("Darter"),
             .paint = paint(Square::FastDalek),
             .note = tr("A robot that takes two steps each turn.")},
            {.name = tr("Scrap"),
             .paint = paint(Square::Pile),
             .note = tr("Wrecks any robot that runs into it.")},
            {.name = tr("Wall"), .paint = paint(Square::Wall), .note = tr("Robots find their way round it.")},
            {.name = tr("Floor"), .paint = paint(Square::Floor)}};
}

std::vector<Setting> BoardDocument::settings() const
{
    return {sideSetting(tr("Columns"), true),
            sideSetting(tr("Rows"), false),
            chargeSetting(tr("Blasts"), &daleks::Rules::blasts),
            chargeSetting(tr("Teleports"), &daleks::Rules::teleports),
            chargeSetting(tr("Safe teleports"), &daleks::Rules::safeTeleports),
            fieldSetting({.label = tr("Pushable scrap"), .kind = Setting::Kind::Flag},
                         [](auto& level) -> auto& { return setupOf(level).rules.pushPiles; })};
}

Patch BoardDocument::moveUnique(Paint paint, Cell to) const
{
    Patch patch;
    setup().board.forEach([&](Cell cell, Square square) {
        if (const int value = static_cast<int>(square); (value == paint.value) != (cell == to))
            patch.push_back({cell, 0, value, cell == to ? paint.value : 0});
    });
    return patch;
}

void BoardDocument::write(const Patch& patch)
{
    for (const Change& change : patch)
        setupOf(mutableLevel()).board[change.at] = static_cast<Square>(change.after);
}

} // namespace gridcade::editor
