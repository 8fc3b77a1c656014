#include "app/lemonade/editing/inspector_choice.h"

#include "app/ui/icons.h"
#include "app/ui/theme.h"

namespace gridcade::app {

InspectorChoice::InspectorChoice(const QString& name, const std::function<void(int)>& choose)
{
    setAccessibleName(name);
    setViewMode(IconMode);
    setMovement(Static);
    setResizeMode(Adjust);
    setIconSize({pictureSide, pictureSide});
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    QFont smaller = font();
    smaller.setPointSizeF(smaller.pointSizeF() * 0.82);
    setFont(smaller);
    connect(this, &QListWidget::itemSelectionChanged, this, [this, choose] {
        if (const auto chosen = selectedItems(); !chosen.isEmpty())
            choose(row(chosen.front()));
    });
}

void InspectorChoice::setOptions(const std::vector<Option>& options)
{
    // The items stay, since one of them may be in the middle of being clicked.
    const QSignalBlocker quiet(this);
    while (count() > std::ssize(options))
        delete takeItem(count() - 1);
    const bool hasCaptions = !options.empty() && !options.front().caption.isEmpty();
    m_itemSize = {hasCaptions ? scaledToText(pictureSide + 9) : pictureSide + 3,
                  pictureSide + 8 + (hasCaptions ? fontMetrics().height() : 0)};
    for (int index = 0; index < std::ssize(options); ++index) {
        QListWidgetItem* option = index < count() ? item(index) : new QListWidgetItem(this);
        option->setIcon(untinted(options[index].picture));
        if (hasCaptions)
            option->setText(options[index].caption);
        option->setToolTip(options[index].name);
        option->setData(Qt::AccessibleTextRole, options[index].name);
        option->setSizeHint(m_itemSize);
    }
    fitHeight();
}

void InspectorChoice::setChosen(int index)
{
    const QSignalBlocker quiet(this);
    setCurrentRow(index, QItemSelectionModel::ClearAndSelect);
}

void InspectorChoice::resizeEvent(QResizeEvent* event)
{
    QListWidget::resizeEvent(event);
    fitHeight();
}

void InspectorChoice::fitHeight()
{
    const int inRow = std::max((viewport()->width() - 1) / m_itemSize.width(), 1);
    setFixedHeight((count() + inRow - 1) / inRow * m_itemSize.height() + 2 * frameWidth() + 2);
}

} // namespace gridcade::app
