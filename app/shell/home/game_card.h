#pragma once

#include "app/ui/services.h"

#include <QFrame>

class QLabel;
class QPushButton;

namespace gridcade::app {

/// Paints a preview into a picture with rounded corners.
QPixmap pictureOf(Preview& preview, QSize size, double pixelRatio);

/// One game on the home screen. Its picture moves for a few seconds whenever the pointer stirs over it,
/// so that a home screen left alone costs nothing.
class GameCard : public QFrame, public Ticker {
    Q_OBJECT
public:
    GameCard(const GameInfo& game, Services& services);

    /// Shows the player's progress as it is now.
    void refresh();

    bool isMoving() const override { return m_ticksLeft > 0; }
    double ticksPerSecond() const override { return 30; }
    void tick() override;
    void frame(double fraction) override;

Q_SIGNALS:
    void playWanted();
    void newLevelWanted();
    void todayWanted();

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    QWidget* makeStarCount();
    void makeTodayButton();
    void paintPicture();

    Services& m_services;
    GameInfo m_game;
    std::unique_ptr<Preview> m_preview;
    QWidget* m_picture;
    QLabel* m_starCount;
    QLabel* m_standing;
    /// It is null for a game without a level of the day.
    QPushButton* m_today = nullptr;
    int m_ticksLeft = 0;
};

} // namespace gridcade::app
