#pragma once

#include <QBoxLayout>
#include <QLabel>
#include <QPushButton>
#include <QTabWidget>
#include <QToolButton>

// The few kinds of control that every screen is built from. Buttons never take the keys from the board on a
// click.
namespace gridcade::app {

/// Never reads its text as markup.
QLabel* plainLabel(const QString& text = {}, const char* role = "");
QLabel* wrappedLabel(const QString& text = {}, const char* role = "");
/// Cuts its text short rather than widen the window.
QLabel* shrinkableLabel(const QString& text = {}, const char* role = "");
void showIcon(QLabel* label, const QIcon& icon, int side);
QLabel* iconLabel(const QIcon& icon, int side);

QPushButton* textButton(const QString& icon, const QString& text);
QPushButton* primaryButton(const QString& icon, const QString& text);
QToolButton* iconButton(const QString& icon, const QString& name);

/// A small button that repeats while it is held.
QToolButton* stepper(const QString& icon, const QString& name);

/// Users' text, made safe for a tooltip and for a menu or a tab.
QString plainToolTip(const QString& text);
QString plainMenuText(QString text);

/// With the user's separator between thousands.
QString grouped(qint64 number);

/// Without margins. A null widget is a stretch.
QHBoxLayout* rowOf(std::initializer_list<QWidget*> widgets, QWidget* parent = nullptr);
QVBoxLayout* columnOf(std::initializer_list<QWidget*> widgets, QWidget* parent = nullptr);

/// Boxes for the side panel: a column, a row, and a column on a rounded card.
QWidget* stack(std::initializer_list<QWidget*> widgets, int spacing = 6);
QWidget* strip(std::initializer_list<QWidget*> widgets);
QWidget* card(std::initializer_list<QWidget*> widgets);
QTabWidget* tabsOf(std::initializer_list<std::pair<QString, QWidget*>> pages);

/// Asks before a game is lost; `why` is plain text.
bool askToStartAgain(QWidget* parent, const QString& why);

/// A captioned number in the bar above the board.
class Figure : public QWidget {
public:
    /// Reserves the width of `widest`, so that the bar does not jitter as the number runs.
    Figure(const QString& caption, const QString& widest);

    void setText(const QString& text);
    QString text() const { return m_text; }

protected:
    void resizeEvent(QResizeEvent* /*event*/) override { setText(m_text); }

private:
    QString m_text;
    QLabel* m_value;
};

} // namespace gridcade::app
