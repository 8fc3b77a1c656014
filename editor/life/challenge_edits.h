#pragma once

#include "editor/life/life_document.h"

// What the author of a challenge does. Each function makes one undo step, or gives a sentence on why it
// cannot.
namespace gridcade::editor {

/// A level that has no challenge gets one. With `merges`, the step joins the one before if that has its name.
void editChallenge(LifeDocument& document, const QString& name,
                   const std::function<void(life::Challenge&)>& change, bool merges = false);
void removeChallenge(LifeDocument& document);

/// These three take the index of a case, or nothing for the pattern by itself.
const std::vector<life::Goal>& goalsOf(const life::Challenge& challenge, std::optional<std::size_t> inCase);
Result<void> addGoal(LifeDocument& document, std::optional<std::size_t> inCase, const life::Goal& goal);
void removeGoal(LifeDocument& document, std::optional<std::size_t> inCase, std::size_t goal);

Result<void> addZone(LifeDocument& document, const Rect& zone);

/// Returns a goal to make what is selected, which must be small objects of one kind.
Result<life::Goal> goalToMakeSelection(const LifeDocument& document);

/// Lifts the selected cells off the drawing, or else all those in the zones, and makes them the solution.
Result<void> takeSolution(LifeDocument& document);
/// Puts the solution's cells back into the drawing, where they can be changed.
void returnSolution(LifeDocument& document);
/// These two do the same for the cells of a case.
Result<void> takeCase(LifeDocument& document);
void returnCase(LifeDocument& document, std::size_t index);

} // namespace gridcade::editor
