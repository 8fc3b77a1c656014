#include "app/daleks/access/accessible_board.h"

#include "app/daleks/access/spoken_words.h"

namespace gridcade::app {
namespace {

class AccessibleSquare final : public QAccessibleInterface, public QAccessibleTableCellInterface {
public:
    AccessibleSquare(const AccessibleBoard& table, Cell cell) : m_table(table), m_cell(cell) {}

    bool isValid() const override { return m_table.board().contains(m_cell); }
    QObject* object() const override { return nullptr; }
    QWindow* window() const override { return m_table.window(); }
    QAccessibleInterface* parent() const override
    {
        return QAccessible::queryAccessibleInterface(m_table.object());
    }
    int childCount() const override { return 0; }
    QAccessibleInterface* child(int /*index*/) const override { return nullptr; }
    QAccessibleInterface* childAt(int /*x*/, int /*y*/) const override { return nullptr; }
    int indexOfChild(const QAccessibleInterface* /*child*/) const override { return -1; }
    QAccessible::Role role() const override { return QAccessible::Cell; }
    QRect rect() const override { return m_table.rectOf(m_cell); }
    void setText(QAccessible::Text /*kind*/, const QString& /*text*/) override {}

    QString text(QAccessible::Text kind) const override
    {
        if (!isValid())
            return {};
        const daleks::Board& board = m_table.board();
        if (kind == QAccessible::Name)
            return spoken::square(board, m_cell, findDoctor(board));
        return kind == QAccessible::Description ? spoken::rulesAt(board, m_cell) : QString();
    }

    QAccessible::State state() const override
    {
        QAccessible::State state;
        state.invisible = m_table.state().invisible;
        state.offscreen = !m_table.rect().intersects(rect());
        return state;
    }

    void* interface_cast(QAccessible::InterfaceType type) override
    {
        return type == QAccessible::TableCellInterface ? static_cast<QAccessibleTableCellInterface*>(this)
                                                       : nullptr;
    }

    QAccessibleInterface* table() const override { return parent(); }
    int rowIndex() const override { return static_cast<int>(m_cell.y); }
    int columnIndex() const override { return static_cast<int>(m_cell.x); }
    int rowExtent() const override { return 1; }
    int columnExtent() const override { return 1; }
    bool isSelected() const override { return false; }
    QList<QAccessibleInterface*> rowHeaderCells() const override { return {}; }
    QList<QAccessibleInterface*> columnHeaderCells() const override { return {}; }

private:
    const AccessibleBoard& m_table;
    Cell m_cell;
};

} // namespace

AccessibleBoard::AccessibleBoard(Canvas& canvas, std::function<const daleks::Board&()> board)
    : QAccessibleWidget(&canvas, QAccessible::Table), m_canvas(canvas), m_board(std::move(board))
{
}

void AccessibleBoard::forgetSquares()
{
    for (const auto& [cell, id] : m_squares)
        QAccessible::deleteAccessibleInterface(id);
    m_squares.clear();
}

QRect AccessibleBoard::rectOf(Cell cell) const
{
    const QRect inView = m_canvas.mapFromScene(m_canvas.outline(cell)).boundingRect();
    return inView.translated(m_canvas.viewport()->mapToGlobal(QPoint()));
}

void* AccessibleBoard::interface_cast(QAccessible::InterfaceType type)
{
    if (type == QAccessible::TableInterface)
        return static_cast<QAccessibleTableInterface*>(this);
    return QAccessibleWidget::interface_cast(type);
}

QAccessibleInterface* AccessibleBoard::child(int index) const
{
    if (index >= squareCount())
        return QAccessibleWidget::child(index - squareCount());
    return index < 0 ? nullptr : cellAt(index / columnCount(), index % columnCount());
}

int AccessibleBoard::indexOfChild(const QAccessibleInterface* child) const
{
    if (const auto* square = dynamic_cast<const AccessibleSquare*>(child))
        return square->rowIndex() * columnCount() + square->columnIndex();
    const int index = QAccessibleWidget::indexOfChild(child);
    return index < 0 ? index : squareCount() + index;
}

QAccessibleInterface* AccessibleBoard::childAt(int x, int y) const
{
    const QPoint point = m_canvas.mapFromGlobal(QPoint(x, y));
    QWidget* over = m_canvas.childAt(point);
    if (over && over != m_canvas.viewport())
        return QAccessible::queryAccessibleInterface(over);
    const Cell cell = m_canvas.cellAt(m_canvas.mapToScene(point));
    return over ? cellAt(static_cast<int>(cell.y), static_cast<int>(cell.x)) : nullptr;
}

QAccessibleInterface* AccessibleBoard::cellAt(int row, int column) const
{
    const Cell cell{column, row};
    if (!board().contains(cell))
        return nullptr;
    if (!m_squares.contains(cell))
        m_squares[cell] = QAccessible::registerAccessibleInterface(new AccessibleSquare(*this, cell));
    return QAccessible::accessibleInterface(m_squares[cell]);
}

} // namespace gridcade::app
