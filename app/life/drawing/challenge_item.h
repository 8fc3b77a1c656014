#pragma once

#include "app/life/drawing/overlay_items.h"
#include "core/life/challenge/trial.h"

namespace gridcade::app {

/// The zones of a challenge, and the areas of one run's goals.
struct ChallengeMarks {
    life::Challenge challenge;
    std::vector<life::Goal> goals;
    /// A goal without a state here is still open.
    std::vector<life::GoalState> states;
    /// A small picture has no room for words.
    bool hasTags = true;
    /// The player can draw in the zones just now.
    bool isDrawing = true;

    void paint(QPainter& painter, const Camera& camera) const;
};

class ChallengeItem final : public OverlayItem {
public:
    ChallengeItem() : OverlayItem(Depth::Markings) {}

    void setMarks(ChallengeMarks marks);

private:
    void draw(QPainter& painter) override { m_marks.paint(painter, camera()); }

    ChallengeMarks m_marks;
};

/// Returns all the places that a player of the challenge must see.
std::vector<Rect> placesOf(const life::Snapshot& pattern, const life::Challenge& challenge);

} // namespace gridcade::app
