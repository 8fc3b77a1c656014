#pragma once

#include "editor/documents/document.h"

namespace gridcade::editor {

life::Rule withoutGrid(life::Rule rule);

/// Holds the generation on show, so that is what gets edited and saved. A paint's value is a State.
/// life_palette.cpp and life_settings.cpp have what the side panel offers.
class LifeDocument final : public Document {
    Q_OBJECT
public:
    explicit LifeDocument(Level level);

    const life::Snapshot& snapshot() const { return std::get<life::Snapshot>(level().content); }
    const life::Snapshot& shownSnapshot() const { return std::get<life::Snapshot>(shown().content); }
    /// Where Reset returns to.
    const life::Snapshot& lastEdit() const { return m_lastEdit; }
    /// Running is no edit: it makes no undo step, does not mark the level unsaved, and emits nothing.
    /// But going back from a generation that was saved does, since the file cannot be run backwards.
    void showGeneration(const life::Snapshot& snapshot);
    QString noteSaved() override;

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

private:
    Level pasted(const Piece& piece, Cell at, PasteMode mode) const override;
    std::size_t bytesOfStepFrom(const Level& before) const override;
    void setCells(const life::Cells& cells);
    void noteChange();
    void settle();

    life::Snapshot m_lastEdit;
    std::int64_t m_savedGeneration = 0;
    /// As of the last finished change, to tell an edit of the cells or the rule from one of the title.
    life::Snapshot m_settled;
};

} // namespace gridcade::editor
