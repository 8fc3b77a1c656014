#pragma once

#include <QIcon>
#include <QWidget>

namespace gridcade::app {

/// Shows an amount as a row of small pictures, such as sugar cubes or hearts. They overlap when room is
/// short.
class Pips final : public QWidget {
public:
    Pips(QIcon picture, int side);

    /// Of `count` pictures, those numbered `from` to `to` are drawn in full and the rest faintly. The first
    /// is 1.
    void setRange(int from, int to, int count);
    /// Writes each picture's number under it.
    void showNumbers();

    QSize sizeHint() const override;
    QSize minimumSizeHint() const override { return {m_side, sizeHint().height()}; }

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    QIcon m_picture;
    int m_side;
    int m_from = 1;
    int m_to = 0;
    int m_count = 0;
    int m_numberHeight = 0;
};

} // namespace gridcade::app
