#pragma once

#include <array>

// The ids of those commands of the editor that hints, messages or bars refer to. A tool has its own id.
namespace gridcade::editor::ids {

inline constexpr auto use = "editor.use";
inline constexpr auto useWithShift = "editor.useWithShift";
inline constexpr auto backOut = "editor.backOut";
inline constexpr auto previousEntry = "editor.previousEntry";
inline constexpr auto nextEntry = "editor.nextEntry";
/// These two are in the order of fourWays.
inline constexpr std::array moveCursor{"editor.cursorUp", "editor.cursorRight", "editor.cursorDown",
                                       "editor.cursorLeft"};
inline constexpr std::array drawWithCursor{"editor.drawUp", "editor.drawRight", "editor.drawDown",
                                           "editor.drawLeft"};

inline constexpr auto cut = "editor.cut";
inline constexpr auto copy = "editor.copy";
inline constexpr auto paste = "editor.paste";
inline constexpr auto selectAll = "editor.selectAll";
inline constexpr auto turnRight = "editor.turnRight";
inline constexpr auto flipAcross = "editor.flipAcross";
inline constexpr auto flipDown = "editor.flipDown";
inline constexpr auto resize = "editor.resize";
inline constexpr auto crop = "editor.crop";

inline constexpr auto smallerBrush = "editor.smallerBrush";
inline constexpr auto largerBrush = "editor.largerBrush";
inline constexpr auto solidShapes = "editor.solidShapes";
inline constexpr auto scatter = "editor.scatter";
inline constexpr auto mirrorAcross = "editor.mirrorAcross";
inline constexpr auto mirrorDown = "editor.mirrorDown";
inline constexpr auto nextSelectMode = "editor.nextSelectMode";
inline constexpr auto nextPasteMode = "editor.nextPasteMode";

inline constexpr auto grid = "editor.grid";
inline constexpr auto minimap = "editor.minimap";
/// These two go from the bottom layer up.
inline constexpr std::array showLayer{"editor.showGround", "editor.showObjects"};
inline constexpr std::array lockLayer{"editor.lockGround", "editor.lockObjects"};

} // namespace gridcade::editor::ids
