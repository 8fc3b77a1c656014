#include "app/ui/screen_reader.h"

#include <QAccessibleWidget>
#include <QLabel>
#include <QTimer>

namespace gridcade::app {
namespace {

/// Qt 6.4 has no event for announcements. It drops alerts, and sends a change of name without the new name.
/// What does reach Orca, and is spoken wherever the focus is, is a notification that comes into view.
void showNotification(QWidget& window, const QString& text)
{
    // A screen reader asks for the text later and remembers the answer, so each text needs its own object.
    constexpr int mostKept = 16;
    const auto earlier = window.findChildren<QWidget*>("announcement", Qt::FindDirectChildrenOnly);
    if (earlier.size() >= mostKept)
        delete earlier.front();

    auto* notification = new QWidget(&window);
    notification->setObjectName("announcement");
    notification->resize(0, 0);
    replaceInterface(new QAccessibleWidget(notification, QAccessible::Notification, text));
    notification->show();
}

QString asSentence(const QString& words)
{
    return words.back().isPunct() ? words : words + '.';
}

} // namespace

void announce(QWidget& source, const QString& text)
{
    if (!QAccessible::isActive() || text.isEmpty())
        return;
    QTimer::singleShot(0, &source, [&source, text] {
        if (source.isVisible())
            showNotification(*source.window(), text);
    });
}

void announceContentsOf(QWidget& widget)
{
    if (!QAccessible::isActive())
        return;
    QStringList sentences;
    for (const QWidget* part : widget.findChildren<QWidget*>()) {
        const auto* label = qobject_cast<const QLabel*>(part);
        const QString words = label && !label->text().isEmpty() ? label->text() : part->accessibleName();
        // A control is named when it takes the focus.
        if (!words.isEmpty() && part->focusPolicy() == Qt::NoFocus && part->isVisibleTo(&widget))
            sentences << asSentence(words);
    }
    announce(widget, sentences.join(' '));
}

QAccessible::Id replaceInterface(QAccessibleInterface* replacement)
{
    if (QAccessibleInterface* usual = QAccessible::queryAccessibleInterface(replacement->object()))
        QAccessible::deleteAccessibleInterface(QAccessible::uniqueId(usual));
    return QAccessible::registerAccessibleInterface(replacement);
}

} // namespace gridcade::app
