#include "editor/tools/placing.h"

#include "editor/tools/layers.h"
#include "editor/tools/mirrors.h"

namespace gridcade::editor {
namespace {

class PlacingGesture final : public Gesture {
public:
    PlacingGesture(ToolContext& context, SharedPiece piece, QString name, std::function<void(Cell)> done)
        : m_context(context), m_piece(std::move(piece)), m_name(std::move(name)), m_done(std::move(done))
    {
    }

    void moveTo(Cell cell) override
    {
        m_at = cell;
        m_context.document.setFloating(m_piece, cell, m_context.options.pasteMode);
    }

    void finish() override
    {
        m_context.document.setFloating(nullptr);
        std::vector<std::pair<SharedPiece, Cell>> images{{m_piece, m_at}};
        for (const Reflection& mirror : mirrorsOf(m_context, m_at)) {
            for (const auto& [piece, at] : std::vector(images))
                images.emplace_back(piece->mapped(mirror.symmetry), mirror(at));
        }
        // Where images overlap, the one under the pointer wins.
        std::ranges::reverse(images);
        for (const auto& [piece, at] : images) {
            const bool isPasted = pasteOrCancel(m_context, *piece, at, m_context.options.pasteMode);
            if (!isPasted)
                return;
        }
        if (m_done)
            m_done(m_at);
        m_context.document.commitGesture(m_name);
        for (const auto& [piece, at] : images)
            sayWhatIsLostAtEdges(m_context, *piece, at);
    }

    Region carriedShape() const override { return m_piece->shape().moved(m_at); }

private:
    ToolContext& m_context;
    SharedPiece m_piece;
    QString m_name;
    std::function<void(Cell)> m_done;
    Cell m_at;
};

} // namespace

StartedGesture startPlacing(ToolContext& context, SharedPiece piece, const QString& name,
                            std::function<void(Cell)> done)
{
    if (const auto open = checkAnyLayerIsOpen(context.document); !open)
        return fail(open.error());
    return std::make_unique<PlacingGesture>(context, std::move(piece), name, std::move(done));
}

bool pasteOrCancel(ToolContext& context, const Piece& piece, Cell at, PasteMode mode)
{
    const auto pasted = context.document.paste(piece, at, mode);
    if (!pasted) {
        context.document.cancelGesture();
        context.surface.refuse(Document::tr("It cannot go there: %1.").arg(pasted.error().cause));
    }
    return pasted.has_value();
}

void sayWhatIsLostAtEdges(ToolContext& context, const Piece& piece, Cell at)
{
    if (const QString loss = context.document.lossAtEdges(piece, at); !loss.isEmpty())
        context.surface.say(
            Document::tr("%1 You can undo this, and make room on the editor's Level page.").arg(loss));
}

} // namespace gridcade::editor
