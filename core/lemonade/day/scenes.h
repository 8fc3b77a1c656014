#pragma once

#include "core/lemonade/day/street.h"

namespace gridcade::lemonade {

/// One of the day's moments, as it is acted out.
struct Scene {
    enum class Stage : std::uint8_t { Coming, Asking, Answered };

    Moment moment{};
    Stage stage = Stage::Coming;
    /// The tick at which this stage began.
    int since = 0;
    /// This counts from 0.
    std::size_t answer = 0;

    const Answer& answerGiven() const { return specOf(moment).answers[answer]; }
    /// Returns how much longer its answer's spell lasts, or 0.
    int spellTicksLeft(int tick) const;
};

/// Runs a day's moments. Each asks its question when an actor reaches the stand and no other is open.
class Scenes {
public:
    explicit Scenes(const std::vector<PlannedMoment>& planned);

    const std::vector<Scene>& all() const { return m_scenes; }
    /// Returns the scene whose question is open, or null.
    const Scene* asking() const;

    void tick(Street& street);
    /// The answer counts from 0.
    Result<void> answer(std::size_t answer, Street& street);
    /// Returns how a stand works under the spells that are in force.
    Service underSpells(Service service, int tick) const;

    void archive(JsonArchive& archive);

private:
    void conclude(Scene& scene, std::size_t answer, Street& street);

    std::vector<Scene> m_scenes;
};

/// Returns what the seller lacks for this answer, if anything.
Result<void> checkAnswer(const Answer& answer, const Business& business, int voice, const Scenario& scenario);

} // namespace gridcade::lemonade
