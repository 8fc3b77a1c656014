#pragma once

#include "app/ui/canvas/canvas.h"
#include "core/daleks/board.h"

#include <QAccessibleWidget>
#include <map>

namespace gridcade::app {

/// Shows a screen reader the canvas as a table of squares. Its children are the squares in reading order, and
/// then the widgets that lie over the board. A square's interface is made only when it is asked for.
class AccessibleBoard final : public QAccessibleWidget, public QAccessibleTableInterface {
public:
    AccessibleBoard(Canvas& canvas, std::function<const daleks::Board&()> board);
    ~AccessibleBoard() override { forgetSquares(); }

    /// Call when the board has changed. A screen reader remembers the name of a square that it has met, and
    /// one step changes every name, so it must meet new squares.
    void forgetSquares();

    const daleks::Board& board() const { return m_board(); }
    /// Returns where a square is on the screen.
    QRect rectOf(Cell cell) const;

    void* interface_cast(QAccessible::InterfaceType type) override;
    int childCount() const override { return squareCount() + QAccessibleWidget::childCount(); }
    QAccessibleInterface* child(int index) const override;
    int indexOfChild(const QAccessibleInterface* child) const override;
    QAccessibleInterface* childAt(int x, int y) const override;

    int rowCount() const override { return board().height(); }
    int columnCount() const override { return board().width(); }
    QAccessibleInterface* cellAt(int row, int column) const override;

    // The table has no headings, and nothing in it can be selected.
    QAccessibleInterface* caption() const override { return nullptr; }
    QAccessibleInterface* summary() const override { return nullptr; }
    QString columnDescription(int /*column*/) const override { return {}; }
    QString rowDescription(int /*row*/) const override { return {}; }
    int selectedCellCount() const override { return 0; }
    int selectedColumnCount() const override { return 0; }
    int selectedRowCount() const override { return 0; }
    QList<QAccessibleInterface*> selectedCells() const override { return {}; }
    QList<int> selectedColumns() const override { return {}; }
    QList<int> selectedRows() const override { return {}; }
    bool isColumnSelected(int /*column*/) const override { return false; }
    bool isRowSelected(int /*row*/) const override { return false; }
    bool selectRow(int /*row*/) override { return false; }
    bool selectColumn(int /*column*/) override { return false; }
    bool unselectRow(int /*row*/) override { return false; }
    bool unselectColumn(int /*column*/) override { return false; }
    void modelChange(QAccessibleTableModelChangeEvent* /*event*/) override {}

private:
    int squareCount() const { return rowCount() * columnCount(); }

    Canvas& m_canvas;
    std::function<const daleks::Board&()> m_board;
    /// Qt owns the squares, and knows them by these numbers.
    mutable std::map<Cell, QAccessible::Id> m_squares;
};

} // namespace gridcade::app
