#pragma once

#include "core/life/snapshot.h"

#include <QStringList>
#include <string>

// The run-length code itself, which RLE files, MCell files and JSON levels share.
namespace gridcade::life {

struct RleDialect {
    int states = 2;
    /// The letter that puts a state in the second 24. In MCell's files it is 'a'.
    char firstPrefix = 'p';
    /// In MCell's files a state that the rule lacks is a live cell, coloured by its age.
    bool readsExtraStatesAsAlive = false;
};

/// What a body holds beside its cells.
struct RleBody {
    Cells cells;
    /// The offset just past the "!", or the size of the text.
    std::size_t end = 0;
    /// The longest row and the number of rows, with the dead cells that are written out.
    Cell size;
    bool hasExtraStates = false;
    /// The first thing that could be read, but is probably a slip.
    std::optional<Error> doubt;
};

/// Reads from `start` to the "!" or the end of `text`. Errors are placed in `text`.
Result<RleBody> readRuns(std::string_view text, std::size_t start, Cell origin, RleDialect dialect = {});
/// The same, for a body whose cells are all that matters.
Result<Cells> readRleBody(std::string_view text, std::size_t start, Cell origin, RleDialect dialect = {});

/// Lines of at most 70 characters, starting at the top-left of the cells' bounds. It lists every run, so see
/// needsMacrocell() first.
std::vector<std::string> writeRleBody(const Cells& cells, int states = 2);

QString noSuchState(std::int64_t state, int states);

/// Drops the cells outside the rule's grid, and says so.
void clipToGrid(Snapshot& snapshot, QStringList& warnings);

} // namespace gridcade::life
