#include "app/ui/stars.h"

#include "app/ui/icons.h"
#include "app/ui/widgets.h"

namespace gridcade::app {

QWidget* makeStar(bool isEarned, int side)
{
    return iconLabel(artIcon(isEarned ? "town/symbols/star" : "town/symbols/star-empty"), side);
}

QWidget* makeStarRow(int stars, int side)
{
    QWidget* row = strip(
        {nullptr, makeStar(stars > 0, side), makeStar(stars > 1, side), makeStar(stars > 2, side), nullptr});
    row->setAccessibleName(QWidget::tr("%1 of 3 stars").arg(stars));
    return row;
}

} // namespace gridcade::app
