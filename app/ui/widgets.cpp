#include "app/ui/widgets.h"

#include "app/ui/icons.h"
#include "app/ui/theme.h"

#include <QLocale>
#include <QMessageBox>
#include <QTabBar>

namespace gridcade::app {
namespace {

template <typename Layout>
Layout* layoutOf(std::initializer_list<QWidget*> widgets, QWidget* parent)
{
    auto* layout = new Layout(parent);
    layout->setContentsMargins(0, 0, 0, 0);
    for (QWidget* widget : widgets) {
        if (widget)
            layout->addWidget(widget);
        else
            layout->addStretch(1);
    }
    return layout;
}

} // namespace

QLabel* plainLabel(const QString& text, const char* role)
{
    auto* label = new QLabel;
    label->setTextFormat(Qt::PlainText);
    label->setText(text);
    label->setProperty("role", role);
    return label;
}

QLabel* wrappedLabel(const QString& text, const char* role)
{
    QLabel* label = plainLabel(text, role);
    label->setWordWrap(true);
    return label;
}

QLabel* shrinkableLabel(const QString& text, const char* role)
{
    QLabel* label = plainLabel(text, role);
    label->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    return label;
}

void showIcon(QLabel* label, const QIcon& icon, int side)
{
    label->setPixmap(icon.pixmap(QSize(side, side), label->devicePixelRatioF()));
    label->setFixedSize(side, side);
}

QLabel* iconLabel(const QIcon& icon, int side)
{
    auto* label = new QLabel;
    showIcon(label, icon, side);
    return label;
}

QPushButton* textButton(const QString& icon, const QString& text)
{
    auto* button = new QPushButton(icon.isEmpty() ? QIcon() : themedIcon(icon), text);
    button->setIconSize({18, 18});
    button->setFocusPolicy(Qt::TabFocus);
    button->setAutoDefault(true); // Enter presses it when it has the focus.
    return button;
}

QPushButton* primaryButton(const QString& icon, const QString& text)
{
    QPushButton* button = textButton({}, text);
    button->setIcon(themedIcon(icon, inkOnAccent));
    button->setProperty("role", "primary");
    return button;
}

QToolButton* iconButton(const QString& icon, const QString& name)
{
    auto* button = new QToolButton;
    button->setIcon(themedIcon(icon));
    button->setIconSize({20, 20});
    button->setToolTip(name);
    button->setAccessibleName(name);
    button->setFocusPolicy(Qt::TabFocus);
    return button;
}

QString plainToolTip(const QString& text)
{
    constexpr int longest = 600;
    return text.isEmpty() ? text
                          : "<p style='white-space: pre-wrap'>" + text.left(longest).toHtmlEscaped() + "</p>";
}

QString plainMenuText(QString text)
{
    return text.replace('&', "&&").simplified();
}

QString grouped(qint64 number)
{
    QLocale locale;
    locale.setNumberOptions(QLocale::DefaultNumberOptions);
    return locale.toString(number);
}

QHBoxLayout* rowOf(std::initializer_list<QWidget*> widgets, QWidget* parent)
{
    return layoutOf<QHBoxLayout>(widgets, parent);
}

QVBoxLayout* columnOf(std::initializer_list<QWidget*> widgets, QWidget* parent)
{
    return layoutOf<QVBoxLayout>(widgets, parent);
}

QToolButton* stepper(const QString& icon, const QString& name)
{
    QToolButton* button = iconButton(icon, name);
    button->setProperty("role", "key");
    button->setIconSize({16, 16});
    button->setAutoRepeat(true);
    return button;
}

QWidget* stack(std::initializer_list<QWidget*> widgets, int spacing)
{
    auto* box = new QWidget;
    columnOf(widgets, box)->setSpacing(spacing);
    return box;
}

QWidget* strip(std::initializer_list<QWidget*> widgets)
{
    auto* box = new QWidget;
    rowOf(widgets, box);
    return box;
}

QWidget* card(std::initializer_list<QWidget*> widgets)
{
    auto* frame = new QFrame;
    frame->setProperty("role", "card");
    QVBoxLayout* column = columnOf(widgets, frame);
    column->setContentsMargins(10, 7, 10, 7);
    column->setSpacing(3);
    return frame;
}

QTabWidget* tabsOf(std::initializer_list<std::pair<QString, QWidget*>> pages)
{
    auto* tabs = new QTabWidget;
    for (const auto& [name, page] : pages) {
        page->setContentsMargins(0, 5, 0, 0);
        tabs->addTab(page, name);
    }
    tabs->setFocusPolicy(Qt::NoFocus);
    tabs->tabBar()->setFocusPolicy(Qt::TabFocus);
    return tabs;
}

namespace {

bool askWithCancel(QWidget* parent, const QString& title, const QString& why, const QString& yes,
                   bool enterAgrees)
{
    QMessageBox box(QMessageBox::NoIcon, title, why, QMessageBox::Cancel, parent);
    box.setTextFormat(Qt::PlainText);
    QPushButton* agreeing = box.addButton(yes, QMessageBox::AcceptRole);
    if (enterAgrees)
        box.setDefaultButton(agreeing);
    else
        box.setDefaultButton(QMessageBox::Cancel);
    box.exec();
    return box.clickedButton() == agreeing;
}

} // namespace

bool askToStartAgain(QWidget* parent, const QString& why)
{
    return askWithCancel(parent, QMessageBox::tr("Start again?"), why, QMessageBox::tr("&Start again"), true);
}

bool askToGoOn(QWidget* parent, const QString& title, const QString& why, const QString& yes)
{
    // The user may not expect this question, so a stray Enter must not agree.
    return askWithCancel(parent, title, why, yes, false);
}

Figure::Figure(const QString& caption, const QString& widest) : m_value(plainLabel(widest, "figure"))
{
    setAccessibleName(caption);
    QVBoxLayout* column = columnOf({plainLabel(caption, "caption"), m_value}, this);
    column->setSpacing(0);
    column->setContentsMargins(6, 0, 6, 0);
    setMinimumWidth(sizeHint().width());
    m_value->clear();
}

void Figure::setText(const QString& text)
{
    // One that takes whatever room is left shows that it is cut short.
    const bool mayShorten = sizePolicy().horizontalPolicy() == QSizePolicy::Ignored;
    m_text = text;
    m_value->setText(
        mayShorten ? m_value->fontMetrics().elidedText(text, Qt::ElideRight, layout()->contentsRect().width())
                   : text);
    m_value->setToolTip(m_value->text() == text ? QString() : plainToolTip(text));
}

} // namespace gridcade::app
