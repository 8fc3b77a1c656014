#pragma once

#include "core/life/formats/rle_file.h"
#include "core/life/formats/text_lines.h"

// Golly's format for a quadtree, a node a line. Neither way is the pattern expanded to cells.
namespace gridcade::life {

/// From its [M2] line on.
Result<PatternFile> readMacrocell(TextLines lines, QStringList& warnings);
QByteArray writeMacrocell(const PatternFile& file);

/// The node lines alone, as a JSON level has them.
Result<Cells> readMacrocellNodes(TextLines lines, const Rule& rule);
std::vector<std::string> writeMacrocellNodes(const Cells& cells, const Rule& rule);

/// Whether the pattern is so large and so repetitive that only a macrocell should hold it.
bool needsMacrocell(const Cells& cells);

} // namespace gridcade::life
