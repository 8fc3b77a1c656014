#pragma once

#include "core/life/cells_builder.h"
#include "core/life/formats/pattern.h"

namespace gridcade::life {

/// Gathers a pattern of two states from a format that gives its cells and its comments line by line.
class ListedPattern {
public:
    /// Adds `length` live cells rightward from `start`.
    Result<void> addRun(Cell start, std::int64_t length);
    /// In the row, a dot is a dead cell and anything else a live one.
    Result<void> addRow(Cell start, std::string_view row);
    /// Takes a comment without its leading mark. "Name:" and "Author:" give the title and the author.
    void addComment(std::string_view words);

    Result<PatternFile> finish(const Rule& rule);

private:
    CellsBuilder m_builder;
    Credits m_credits;
    QStringList m_comments;
};

} // namespace gridcade::life
