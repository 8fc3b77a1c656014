#pragma once

#include "editor/documents/document.h"

namespace gridcade::editor {

/// A Daleks board. A paint's value is a Square.
class BoardDocument final : public Document {
    Q_OBJECT
public:
    explicit BoardDocument(Level level) : Document(std::move(level)) {}

    const daleks::Setup& setup() const { return std::get<daleks::Setup>(level().content); }

    std::vector<PaletteEntry> palette() const override;
    std::vector<Setting> settings() const override;
    bool contains(Cell cell) const override { return setup().board.contains(cell); }
    int at(Cell cell, int /*layer*/) const override { return static_cast<int>(setup().board[cell]); }
    Patch moveUnique(Paint paint, Cell to) const override;

private:
    void write(const Patch& patch) override;
};

} // namespace gridcade::editor
