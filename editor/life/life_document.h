#pragma once

#include "editor/documents/document.h"

namespace gridcade::editor {

life::Rule withoutGrid(life::Rule rule);

/// Holds the generation on show, so that is what gets edited. A paint's value is a State. The pattern also
/// changes between edits, so an edit is undone by going back to a snapshot.
class LifeDocument final : public Document {
    Q_OBJECT
public:
    explicit LifeDocument(Level level);

    const life::Snapshot& snapshot() const { return std::get<life::Snapshot>(level().content); }
    const life::Snapshot& shownSnapshot() const { return std::get<life::Snapshot>(shown().content); }
    /// Returns what Save writes, which is also where Reset returns to.
    const life::Snapshot& lastEdit() const { return m_drawing.lastEdit; }
    /// Running is no edit: it makes no undo step, does not mark the level unsaved, and emits nothing.
    void showGeneration(const life::Snapshot& snapshot);

    life::Cells selectedCells() const;
    /// Returns what is lost, as Setting::set does.
    static QString setRule(Level& level, const life::Rule& rule);

    Level levelAsEdited() const override;
    bool hasRunSinceEdit() const override { return snapshot().generation != lastEdit().generation; }
    void adopt(Level level) override;

    Adviser adviser() const override;
    Traits traits() const override;
    std::vector<PaletteEntry> palette() const override;
    std::vector<Setting> settings() const override;
    std::optional<Frame> frame() const override;
    Region area() const override { return Region(snapshot().rule.grid()); }
    bool contains(Cell cell) const override { return snapshot().rule.grid().contains(cell); }
    QString describePlace(Cell cell) const override;
    int at(Cell cell, int /*layer*/) const override { return snapshot().cells.stateAt(cell); }

    Region thingAt(Cell cell) const override;
    Region contentOf(const Level& level) const override;
    SharedPiece pieceOf(const Cutting& cutting) const override;
    SharedPiece stampOf(const PaletteEntry& entry) const override;
    void prepareFor(const Cutting& cutting) override;
    QString remarkOn(const Cutting& cutting) const override;
    CuttingWriter writerOf(const Cutting& cutting) const override;
    Result<QString> resize(Level& level, const Rect& slots) const override;
    Result<QString> crop(Level& level, const Region& region) const override;
    Result<Region> allLike(Cell cell, int layer) const override;
    void paint(const Region& region, Paint paint) override;
    Result<void> paste(const Piece& piece, Cell at, PasteMode mode) override;
    QString lossAtEdges(const Piece& piece, Cell at) const override;

private:
    /// How things stood before the first edit of a generation.
    struct Unedited {
        life::Snapshot shown;
        life::Snapshot lastEdit;
    };
    /// What the user has drawn, as opposed to what running has made of it. Undo restores it with the level.
    struct Drawing {
        life::Snapshot lastEdit;
        /// It is for the generation that was edited last.
        std::optional<Unedited> unedited;
    };

    void revertGesture() override;
    std::optional<Edit> takeGesture() override;
    Edit editFrom(Level before) override;
    void putOnPreview(Level& preview, const Floating& floating) override;

    /// Returns what the last edit becomes, now that `before` has been changed into snapshot().
    life::Snapshot lastEditAfter(const life::Snapshot& before) const;
    std::size_t bytesOfEditFrom(const life::Snapshot& before) const;
    void setCells(const life::Cells& cells);
    void followRule();

    Drawing m_drawing;
    life::Snapshot m_beforeGesture;
    /// The rule that the palette was last made for.
    life::Rule m_paletteRule;
};

} // namespace gridcade::editor
