#include "tests/support/widgets.h"

#include "app/ui/widgets.h"

namespace gridcade::test {

QWidget& widgetNamed(const QWidget& parent, const QString& name)
{
    for (QWidget* widget : parent.findChildren<QWidget*>()) {
        const auto* button = qobject_cast<QAbstractButton*>(widget);
        if (widget->isVisible() && (widget->accessibleName() == name || widget->objectName() == name ||
                                    (button && button->text().remove('&') == name)))
            return *widget;
    }
    throw std::runtime_error("nothing on screen is called " + name.toStdString());
}

QString textOf(const QWidget& parent, const QString& name)
{
    const QWidget& widget = widgetNamed(parent, name);
    if (const auto* figure = dynamic_cast<const app::Figure*>(&widget))
        return figure->text();
    return widget.property("text").toString();
}

} // namespace gridcade::test
