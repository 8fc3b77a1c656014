#pragma once

#include "editor/controller.h"
#include "editor/daleks/board_document.h"
#include "editor/documents/cutting.h"
#include "editor/lemonade/town_document.h"
#include "editor/life/life_document.h"
#include "editor/tools/standard_tools.h"
#include "tests/support/support.h"

namespace gridcade::test {

struct BlankSurface final : editor::Surface {
    Cell middleCell() const override { return {1, 0}; }
    Rect cellsInView() const override { return {}; }
    QPolygonF outline(Cell) const override { return QRectF(0, 0, 10, 10); }
    void reveal(Cell) override {}
    void refresh() override {}
    void say(const QString& message) override { said = message; }
    void refuse(const QString& reason) override { said = reason; }
    QIcon thumbnail(const editor::PaletteEntry&) const override { return {}; }
    QIcon icon(const QString&) const override { return {}; }
    QString keyLabel(const QString& id) const override { return keys.value(id, id); }

    QString said;
    /// A command that is not here has its id for a key.
    QHash<QString, QString> keys;
};

inline Level boardLevel(const Rows& rows)
{
    return {daleks::Setup{boardFrom(rows)}};
}

/// The editor without a window.
template <typename Kind>
struct Bench {
    explicit Bench(Level level) : document(std::move(level)) {}

    void choose(const QString& name, const editor::Tool& tool = editor::standardTool<editor::BrushTool>())
    {
        const auto entries = document.palette();
        controller.setEntry(
            entries.at(std::ranges::find(entries, name, &editor::PaletteEntry::name) - entries.begin()));
        controller.setTool(tool);
    }

    void drag(Cell from, Cell to, Qt::KeyboardModifiers keys = {})
    {
        controller.press({from, from, keys});
        controller.moveTo({to});
        controller.release();
    }

    void click(Cell cell) { drag(cell, cell); }

    /// Returns what it cost, or why it was refused.
    QString set(const QString& label, const QVariant& value)
    {
        const auto settings = document.settings();
        Level level = document.level();
        const auto note =
            settings.at(std::ranges::find(settings, label, &editor::Setting::label) - settings.begin())
                .set(level, value);
        if (note)
            document.replace(level, label);
        return note ? *note : note.error().cause;
    }

    Kind document;
    BlankSurface surface;
    editor::Controller controller{document, surface};
};

} // namespace gridcade::test
