#pragma once

#include "app/ui/services.h"

#include <QFrame>

namespace gridcade::app {

/// Paints a preview into a picture with rounded corners.
QPixmap pictureOf(Preview& preview, QSize size, double pixelRatio);

/// One game on the home screen. Its picture moves for a few seconds whenever the pointer stirs over it,
/// so that a home screen left alone costs nothing.
class GameCard : public QFrame, public Ticker {
    Q_OBJECT
public:
    GameCard(const GameInfo& game, Services& services);

    bool isMoving() const override { return m_ticksLeft > 0; }
    double ticksPerSecond() const override { return 30; }
    void tick() override;
    void frame(double fraction) override;

Q_SIGNALS:
    void playWanted();
    void newLevelWanted();

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void paintPicture();

    Services& m_services;
    GameInfo m_game;
    std::unique_ptr<Preview> m_preview;
    QWidget* m_picture;
    int m_ticksLeft = 0;
};

} // namespace gridcade::app
