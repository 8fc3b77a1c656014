#include "tests/window/access/clipping.h"

#include <QAbstractItemView>
#include <QAbstractSpinBox>
#include <QComboBox>
#include <QLabel>
#include <QLineEdit>
#include <QListView>
#include <QPushButton>
#include <QScrollBar>
#include <QTabBar>
#include <QToolButton>
#include <QTreeView>

namespace gridcade::test {
namespace {

QString shownTextOf(const QWidget& widget)
{
    if (const auto* tool = qobject_cast<const QToolButton*>(&widget))
        return tool->toolButtonStyle() == Qt::ToolButtonIconOnly ? QString() : tool->text();
    if (const auto* box = qobject_cast<const QComboBox*>(&widget))
        return box->currentText();
    return widget.property("text").toString();
}

/// A button's padding may give way, so this counts only its border, its icon, its text and its key.
QSize leastSizeOf(const QAbstractButton& button)
{
    constexpr int border = 4;
    QSize size = button.fontMetrics().size(Qt::TextShowMnemonic, button.text());
    const auto* tool = qobject_cast<const QToolButton*>(&button);
    if (tool && tool->toolButtonStyle() == Qt::ToolButtonTextUnderIcon)
        return size + QSize(0, button.iconSize().height());
    const bool isTextOnly = tool && tool->toolButtonStyle() == Qt::ToolButtonTextOnly;
    if (!button.icon().isNull() && !isTextOnly)
        size.rwidth() += button.iconSize().width() + border;
    // Where a key stands at the right, the text starts after the padding.
    if (const auto* key = button.findChild<QLabel*>();
        key && !tool && key->isVisible() && !key->text().isEmpty())
        size.rwidth() += button.width() - key->x() + 2 * border;
    return size + QSize(border, 0);
}

QSize neededSizeOf(const QWidget& widget)
{
    if (const auto* label = qobject_cast<const QLabel*>(&widget)) {
        if (!label->wordWrap())
            return label->sizeHint();
        return {0, label->heightForWidth(label->width())};
    }
    if (qobject_cast<const QPushButton*>(&widget) || qobject_cast<const QToolButton*>(&widget))
        return leastSizeOf(static_cast<const QAbstractButton&>(widget));
    const QSize line = widget.fontMetrics().size(Qt::TextShowMnemonic, shownTextOf(widget));
    if (qobject_cast<const QAbstractButton*>(&widget) || qobject_cast<const QComboBox*>(&widget) ||
        qobject_cast<const QAbstractSpinBox*>(&widget)) {
        constexpr int indicator = 18;
        return line + QSize(indicator, 0);
    }
    // Text that is typed scrolls sideways.
    return qobject_cast<const QLineEdit*>(&widget) ? QSize(0, line.height()) : QSize(0, 0);
}

bool isCutOff(const QWidget& widget)
{
    QRect place = widget.rect();
    for (const QWidget* inner = &widget; !inner->isWindow(); inner = inner->parentWidget()) {
        const QWidget* outer = inner->parentWidget();
        place.translate(inner->pos());
        const auto* scroller = qobject_cast<const QAbstractScrollArea*>(outer->parentWidget());
        if (scroller && scroller->viewport() == outer) {
            if (place.right() > outer->width() && !scroller->horizontalScrollBar()->isVisible())
                return true;
            place = outer->rect();
        } else if (!outer->rect().adjusted(-1, -1, 1, 1).contains(place)) {
            return true;
        }
    }
    return false;
}

/// Returns whether an item's text fits beside or under its picture, on as many lines as the view allows.
bool fitsItsPlace(const QAbstractItemView& view, const QModelIndex& index)
{
    const auto* list = qobject_cast<const QListView*>(&view);
    const auto* tree = qobject_cast<const QTreeView*>(&view);
    const int margin = view.style()->pixelMetric(QStyle::PM_FocusFrameHMargin, nullptr, &view) + 1;
    QRect place = view.visualRect(index);
    if (!view.horizontalScrollBar()->isVisible())
        place.setRight(std::min(place.right(), view.viewport()->rect().right()));
    QSize room = place.size() - QSize(2 * margin, 0);
    if (list && list->viewMode() == QListView::IconMode && index.flags().testFlag(Qt::ItemIsEnabled))
        room.rheight() -= view.iconSize().height();
    else if (index.data(Qt::DecorationRole).isValid())
        room.rwidth() -= view.iconSize().width();
    const bool wraps = (list && list->wordWrap()) || (tree && tree->wordWrap());
    const QFontMetrics metrics(index.data(Qt::FontRole).value<QFont>().resolve(view.font()));
    const QRect needed =
        metrics.boundingRect({{}, room}, wraps ? Qt::TextWordWrap : 0, index.data().toString());
    // A view sets its lines closer than the font asks for.
    const int lines =
        qRound(static_cast<double>(needed.height() + metrics.leading()) / metrics.lineSpacing());
    return needed.width() <= room.width() && lines * metrics.height() <= room.height();
}

QStringList itemsCutShortIn(const QAbstractItemView& view, const QModelIndex& parent = {})
{
    QStringList texts;
    const QAbstractItemModel& model = *view.model();
    for (int row = 0; row < model.rowCount(parent); ++row) {
        for (int column = 0; model.index(row, column, parent).isValid(); ++column) {
            const QModelIndex index = model.index(row, column, parent);
            const QString text = index.data().toString();
            if (!text.isEmpty() && !view.visualRect(index).isEmpty() && !fitsItsPlace(view, index))
                texts << text;
        }
        if (qobject_cast<const QTreeView*>(&view))
            texts << itemsCutShortIn(view, model.index(row, 0, parent));
    }
    return texts;
}

QStringList tabsCutShortIn(const QTabBar& bar)
{
    QStringList texts;
    for (int index = 0; index < bar.count(); ++index) {
        const QRect place = bar.tabRect(index);
        const QSize needed = bar.fontMetrics().size(Qt::TextShowMnemonic, bar.tabText(index));
        const bool isOutOfReach = !bar.usesScrollButtons() && place.right() > bar.width();
        if (bar.isTabVisible(index) &&
            (isOutOfReach || needed.width() > place.width() || needed.height() > place.height()))
            texts << bar.tabText(index);
    }
    return texts;
}

QStringList partsCutShortIn(const QWidget& widget)
{
    if (const auto* bar = qobject_cast<const QTabBar*>(&widget))
        return tabsCutShortIn(*bar);
    const auto* view = qobject_cast<const QAbstractItemView*>(&widget);
    return view && view->model() ? itemsCutShortIn(*view) : QStringList();
}

} // namespace

QStringList clippedTextIn(const QWidget& page)
{
    QStringList faults;
    for (const QWidget* widget : page.findChildren<QWidget*>()) {
        if (!widget->isVisible())
            continue;
        for (const QString& part : partsCutShortIn(*widget))
            faults << QString("\"%1\" is cut short").arg(part.left(50).simplified());
        const QString text = shownTextOf(*widget);
        // The line of key hints leaves out whole hints for which it has no room.
        if (text.isEmpty() || widget->objectName() == "hints")
            continue;
        const QSize needed = neededSizeOf(*widget);
        if (needed.width() > widget->width() + 1 || needed.height() > widget->height() + 1)
            faults << QString("\"%1\" needs %2x%3 and has %4x%5")
                          .arg(text.left(50).simplified())
                          .arg(needed.width())
                          .arg(needed.height())
                          .arg(widget->width())
                          .arg(widget->height());
        else if (isCutOff(*widget))
            faults << QString("\"%1\" is cut off").arg(text.left(50).simplified());
    }
    return faults;
}

} // namespace gridcade::test
