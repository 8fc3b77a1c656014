#pragma once

#include "core/life/formats/pattern.h"
#include "core/life/formats/text_lines.h"

// Golly's format for a quadtree, a node a line. Neither reading nor writing expands the pattern to cells.
namespace gridcade::life {

/// Reads a file from its [M2] line on.
Result<PatternFile> readMacrocell(TextLines lines, QStringList& warnings, const RuleShelf& shelf);
QByteArray writeMacrocell(const PatternFile& file);

/// These read and write the node lines alone, as a JSON level has them.
Result<Cells> readMacrocellNodes(TextLines lines, const Rule& rule);
std::vector<std::string> writeMacrocellNodes(const Cells& cells, const Rule& rule);

/// Returns whether the pattern is so large and so repetitive that only a macrocell should hold it.
bool needsMacrocell(const Cells& cells);

} // namespace gridcade::life
