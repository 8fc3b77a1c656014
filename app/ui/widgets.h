#pragma once

#include <QBoxLayout>
#include <QLabel>
#include <QPushButton>
#include <QTabWidget>
#include <QToolButton>

// The few kinds of control that every screen is built from. Buttons never take the keys from the board on a
// click.
namespace gridcade::app {

/// These labels never read their text as markup.
QLabel* plainLabel(const QString& text = {}, const char* role = "");
QLabel* wrappedLabel(const QString& text = {}, const char* role = "");
/// This one cuts its text short rather than widen the window.
QLabel* shrinkableLabel(const QString& text = {}, const char* role = "");
void showIcon(QLabel* label, const QIcon& icon, int side);
QLabel* iconLabel(const QIcon& icon, int side);

QPushButton* textButton(const QString& icon, const QString& text);
QPushButton* primaryButton(const QString& icon, const QString& text);
QToolButton* iconButton(const QString& icon, const QString& name);

/// Returns a small button that repeats while it is held.
QToolButton* stepper(const QString& icon, const QString& name);

/// These two make users' text safe for a tooltip, and for a menu or a tab.
QString plainToolTip(const QString& text);
QString plainMenuText(QString text);

/// Writes a number with the user's separator between thousands.
QString grouped(qint64 number);

/// These layouts have no margins. A null widget stands for a stretch.
QHBoxLayout* rowOf(std::initializer_list<QWidget*> widgets, QWidget* parent = nullptr);
QVBoxLayout* columnOf(std::initializer_list<QWidget*> widgets, QWidget* parent = nullptr);

/// These make the side panel's boxes: a column, a row, and a column on a rounded card.
QWidget* stack(std::initializer_list<QWidget*> widgets, int spacing = 6);
QWidget* strip(std::initializer_list<QWidget*> widgets);
QWidget* card(std::initializer_list<QWidget*> widgets);
QTabWidget* tabsOf(std::initializer_list<std::pair<QString, QWidget*>> pages);

/// Asks before a game is lost, and returns whether the user agrees. `why` is plain text.
bool askToStartAgain(QWidget* parent, const QString& why);
/// Asks any such question. `yes` is the text of the button that agrees.
bool askToGoOn(QWidget* parent, const QString& title, const QString& why, const QString& yes);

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
