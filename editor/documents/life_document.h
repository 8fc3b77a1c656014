#pragma once

#include "editor/documents/document.h"

namespace gridcade::editor {

/// Holds the generation on show, so that is what gets edited and saved.
class LifeDocument final : public Document {
    Q_OBJECT
public:
    explicit LifeDocument(Level level);

    const life::Snapshot& snapshot() const { return std::get<life::Snapshot>(level().content); }
    /// Where Reset returns to.
    const life::Snapshot& lastEdit() const { return m_lastEdit; }
    /// Running is no edit: it makes no undo step, does not mark the level unsaved, and emits nothing.
    void showGeneration(const life::Snapshot& snapshot) { mutableLevel().content = m_shown = snapshot; }

    std::vector<PaletteEntry> palette() const override;
    std::vector<Setting> settings() const override;
    bool contains(Cell cell) const override { return snapshot().rule.grid().contains(cell); }
    int at(Cell cell, int /*layer*/) const override { return snapshot().cells.stateAt(cell); }

private:
    void write(const Patch& patch) override;
    bool undoesBySnapshot() const override { return true; }

    life::Snapshot m_lastEdit;
    /// As of the last change, to tell an edit of the cells or the rule from one of the title.
    life::Snapshot m_shown;
};

} // namespace gridcade::editor
