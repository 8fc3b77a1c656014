#pragma once

#include "core/life/snapshot.h"

#include <string>

// The run-length code itself, which RLE files, MCell files and JSON levels share.
namespace gridcade::life {

/// The letters A to X stand for states, and a prefix before one selects a later 24.
constexpr int statesPerPrefix = 24;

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
    /// The first thing that could be read, but is probably a typo.
    std::optional<Error> warning;
};

/// Reads from `start` to the "!" or the end of `text`. Errors are placed in `text`.
Result<RleBody> readRuns(std::string_view text, std::size_t start, Cell origin, RleDialect dialect = {});
/// Does the same, for a body whose cells are all that matters.
Result<Cells> readRleBody(std::string_view text, std::size_t start, Cell origin, RleDialect dialect = {});

/// Writes lines of at most 70 characters, starting at the top-left of the cells' bounds. It lists every run,
/// so see needsMacrocell() first.
std::vector<std::string> writeRleBody(const Cells& cells, int states = 2);

QString noSuchState(std::int64_t state, int states);

} // namespace gridcade::life
