#pragma once

#include "core/level/pack.h"

// An open level knows its entry in a pack by a stamp, since its number changes when the pack is rearranged.
namespace gridcade::app {

class OpenLevel;

/// Returns hashes of what is played, of the title, and of all the rest.
QString stampOfEntry(const Level& level);

struct FoundEntry {
    enum class Change : std::uint8_t { None, Title, More };

    int index = 0;
    Change change = Change::None;
};

/// Finds the entry that had this stamp when it was last seen at this index. One that has changed since is
/// known by what is played in it, or else by its title.
std::optional<FoundEntry> findEntry(const LevelPack& pack, const QString& stamp, int index);

/// Gives a level of a pack the number and the title that its entry has now. If the entry is gone, the level
/// no longer belongs to the pack.
void followPack(OpenLevel& level);

/// Returns what a level without a title is called.
QString titleOfUntitledEntry(int number);
/// Puts the level in the entry's place. An entry without a title stays so, unless the user has given it one.
void replaceEntry(Level& entry, Level level);

} // namespace gridcade::app
