#pragma once

#include "editor/documents/document.h"

namespace gridcade::editor {

life::Rule withoutGrid(life::Rule rule);

/// Holds the generation on show, so that is what gets edited. A paint's value is a State.
/// life_palette.cpp and life_settings.cpp have what the side panel offers.
class LifeDocument final : public Document {
    Q_OBJECT
public:
    explicit LifeDocument(Level level);

    const life::Snapshot& snapshot() const { return std::get<life::Snapshot>(level().content); }
    const life::Snapshot& shownSnapshot() const { return std::get<life::Snapshot>(shown().content); }
    /// What Save writes, and where Reset returns to.
    using Document::lastEdit;
    /// Running is no edit: it makes no undo step, does not mark the level unsaved, and emits nothing.
    void showGeneration(const life::Snapshot& snapshot);

    life::Cells selectedCells() const;
    /// Returns what is lost, as Setting::set does.
    static QString setRule(Level& level, const life::Rule& rule);

    std::vector<PaletteEntry> palette() const override;
    std::vector<Setting> settings() const override;
    bool runs() const override { return true; }
    std::optional<Frame> frame() const override;
    Region area() const override { return Region(snapshot().rule.grid()); }
    bool contains(Cell cell) const override { return snapshot().rule.grid().contains(cell); }
    int at(Cell cell, int /*layer*/) const override { return snapshot().cells.stateAt(cell); }

    Region contentOf(const Level& level) const override;
    SharedPiece pieceOf(const Cutting& cutting) const override;
    SharedPiece stampOf(const PaletteEntry& entry) const override;
    QString remarkOn(const Cutting& cutting) const override;
    std::optional<PaletteEntry> sketchOf(const Cutting& cutting) const override;
    QByteArray textOf(const Cutting& cutting) const override;
    Result<QString> resize(Level& level, const Rect& slots) const override;
    Result<QString> crop(Level& level, const Region& region) const override;
    Result<Region> allLike(Cell cell, int layer) const override;
    void paint(const Region& region, Paint paint) override;
    Result<void> paste(const Piece& piece, Cell at, PasteMode mode) override;
    QString lossAtEdges(const Piece& piece, Cell at) const override;

private:
    Level pasted(const Piece& piece, Cell at, PasteMode mode) const override;
    life::Snapshot lastEditAfter(const Level& before) const override;
    std::size_t bytesOfStepFrom(const Level& before) const override;
    void setCells(const life::Cells& cells);
    void followRule();

    /// The rule that the palette was last made for.
    life::Rule m_paletteRule;
};

} // namespace gridcade::editor
