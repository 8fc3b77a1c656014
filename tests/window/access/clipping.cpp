#include "tests/window/access/clipping.h"

#include <QAbstractScrollArea>
#include <QAbstractSpinBox>
#include <QComboBox>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>
#include <QScrollBar>
#include <QToolButton>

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

} // namespace

QStringList clippedTextIn(const QWidget& page)
{
    QStringList faults;
    for (const QWidget* widget : page.findChildren<QWidget*>()) {
        const QString text = shownTextOf(*widget);
        // The line of key hints leaves out whole hints for which it has no room.
        if (!widget->isVisible() || text.isEmpty() || widget->objectName() == "hints")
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
