#include "app/daleks/drawing/daleks_scene.h"

#include <QToolTip>

namespace gridcade::app {
namespace {

/// Rings, flashes and smoke, which lie over the pieces.
class TurnEffectsItem final : public CanvasItem {
public:
    explicit TurnEffectsItem(DaleksPainter& board) : CanvasItem(Depth::Effects), m_board(board) {}

    QRectF boundingRect() const override { return camera().view(); }
    QPainterPath shape() const override { return {}; }
    void paint(QPainter* painter, const QStyleOptionGraphicsItem* /*option*/, QWidget* /*widget*/) override
    {
        m_board.paintEffects(*painter, camera());
    }

protected:
    void followCamera() override {}

private:
    DaleksPainter& m_board;
};

} // namespace

DaleksScene::DaleksScene(Canvas& canvas, const daleks::Board& board)
    : m_canvas(canvas), m_effects(makeItem<TurnEffectsItem>(m_painter))
{
    m_painter.followTheme();
    showBoard(board, true);
}

void DaleksScene::showBoard(const daleks::Board& board, bool isEditing)
{
    m_isEditing = isEditing;
    m_animation.reset(board);
    matchPieces(takePieces());
}

void DaleksScene::startTurn(const std::vector<daleks::Beat>& beats, const daleks::Board& after)
{
    finishTurn();
    m_animation.start(beats, after);
    matchPieces(takePieces());
    // A tooltip would stay where its robot has been.
    if (m_canvas.underMouse())
        QToolTip::hideText();
}

void DaleksScene::finishTurn()
{
    if (!m_animation.isPlaying())
        return;
    // The items follow their pieces through the beats that will not be shown.
    PiecesByCell pieces = takePieces();
    const std::deque<daleks::Beat>& beats = m_animation.beatsLeft();
    for (std::size_t index = 1; index < beats.size() && !pieces.empty(); ++index) {
        PiecesByCell moved;
        for (const daleks::Beat::Motion& motion : beats[index].motions) {
            moved[motion.to] = std::move(pieces[motion.from]);
            pieces.erase(motion.from);
        }
        moved.merge(pieces);
        pieces = std::move(moved);
    }
    m_animation.finish();
    matchPieces(std::move(pieces));
}

void DaleksScene::tick()
{
    const std::size_t beatsBefore = m_animation.beatsLeft().size();
    m_animation.tick();
    if (m_animation.beatsLeft().size() != beatsBefore)
        matchPieces(takePieces());
}

std::vector<Sound> DaleksScene::showFrame()
{
    for (const auto& piece : m_pieces)
        piece->followAnimation();
    m_canvas.refresh();
    return m_animation.takeSounds();
}

std::optional<std::vector<Cell>> DaleksScene::squaresForItems() const
{
    if (m_isEditing)
        return std::nullopt;
    const daleks::Board& board = m_animation.board();
    std::vector<Cell> squares;
    for (int index = 0; const daleks::Square square : board.values()) {
        if (!isScenery(square))
            squares.push_back({index % board.width(), index / board.width()});
        if (std::ssize(squares) > mostPieceItems)
            return std::nullopt;
        ++index;
    }
    return squares;
}

DaleksScene::PiecesByCell DaleksScene::takePieces()
{
    PiecesByCell pieces;
    for (auto& item : m_pieces) {
        const Cell cell = item->cell();
        pieces[cell] = std::move(item);
    }
    m_pieces.clear();
    return pieces;
}

void DaleksScene::matchPieces(PiecesByCell arrived)
{
    const auto squares = squaresForItems();
    m_painter.setSceneryOnly(squares.has_value());
    m_effects->setVisible(squares.has_value());
    m_canvas.refresh();
    if (!squares)
        return;

    // The items that nothing claims belong to wrecked robots, and are deleted on return.
    const auto itemAt = [&](Cell cell) -> BoardPieceItem& {
        std::unique_ptr<BoardPieceItem>& item = arrived[cell];
        return *m_pieces.emplace_back(item ? std::move(item) : makeItem<BoardPieceItem>(m_painter));
    };

    const std::span<const daleks::Beat::Motion> motions = m_animation.motions();
    for (const Cell cell : *squares) {
        if (std::ranges::find(motions, cell, &daleks::Beat::Motion::from) == motions.end())
            itemAt(cell).stand(m_animation.board()[cell], cell);
    }
    for (std::size_t index = 0; index < motions.size(); ++index) {
        const double height = static_cast<double>(index) / static_cast<double>(motions.size());
        itemAt(motions[index].from).travel(motions[index], height);
    }
}

void DaleksScene::setMarkings(Markings markings)
{
    m_markings = std::move(markings);
    m_markingItems.clear();
    // Items of one depth are stacked in the order in which they are made.
    for (const Cell cell : m_markings.safeSteps)
        m_markingItems.emplace_back(makeItem<MarkedSquareItem>(MarkedSquareItem::Kind::SafeStep, cell));
    for (const Cell cell : m_markings.aims)
        m_markingItems.emplace_back(makeItem<MarkedSquareItem>(MarkedSquareItem::Kind::Aim, cell));
    for (const daleks::Beat::Motion& captor : m_markings.captors)
        m_markingItems.emplace_back(makeItem<CaptorItem>(captor));
    if (m_markings.keySquare)
        m_markingItems.emplace_back(
            makeItem<MarkedSquareItem>(MarkedSquareItem::Kind::KeySquare, *m_markings.keySquare));
    if (!m_markings.preview.empty())
        m_markingItems.emplace_back(makeItem<StepPreviewItem>(m_markings.preview));
    if (m_markings.hint)
        m_markingItems.emplace_back(
            makeItem<MarkedSquareItem>(MarkedSquareItem::Kind::Hint, *m_markings.hint));
    if (m_markings.reviewed)
        m_markingItems.emplace_back(
            makeItem<MarkedSquareItem>(MarkedSquareItem::Kind::Reviewed, *m_markings.reviewed));
    m_canvas.refresh();
}

void DaleksScene::keepInView(Cell cell)
{
    constexpr int margin = 3;
    const Rect board = m_animation.board().bounds();
    for (const Cell way : fourWays) {
        const Cell ahead = cell + way * margin;
        m_canvas.reveal(
            {std::clamp(ahead.x, board.left, board.right), std::clamp(ahead.y, board.top, board.bottom)});
    }
    m_canvas.reveal(cell);
    if (const QPointF gap = m_painter.gapBeyondEdge(m_canvas.camera()); !gap.isNull())
        m_canvas.panBy(gap);
}

} // namespace gridcade::app
