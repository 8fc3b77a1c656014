#pragma once

#include <QRect>
#include <QTimer>

class QLabel;
class QWidget;

namespace gridcade::app {

/// The words that float over a board. An empty text hides its label.
class Captions : public QObject {
    Q_OBJECT
public:
    explicit Captions(QWidget& board);

    /// Shows the message for as long as it takes to read.
    void say(const QString& message);
    /// Returns the part of the board that the message covers, which is empty if there is none.
    QRect messageArea() const;
    void setBanner(const QString& text);
    void setTip(const QString& text);
    /// Returns how much of the bottom of the board the tip covers.
    int tipHeight() const;
    void showFrameRate(bool shown);
    void countFrame(qint64 nanoseconds);
    /// Call when the board's size has changed.
    void place();

Q_SIGNALS:
    void messageAreaChanged();

private:
    QLabel* addLabel(const char* name, const char* role);
    void show(QLabel* label, const QString& text);
    void reportFrameRate();

    QWidget& m_board;
    QLabel* m_toast;
    QLabel* m_banner;
    QLabel* m_tip;
    QLabel* m_frameRate;
    QTimer m_toastTimer;
    QTimer m_frameRateTimer;
    int m_frames = 0;
    qint64 m_drawingTime = 0;
};

} // namespace gridcade::app
