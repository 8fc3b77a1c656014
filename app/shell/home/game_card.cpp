#include "app/shell/home/game_card.h"

#include "app/ui/widgets.h"
#include "core/level/level_file.h"

#include <QMouseEvent>
#include <QPainter>

namespace gridcade::app {

QPixmap pictureOf(Preview& preview, QSize size, double pixelRatio)
{
    QPixmap square(size * pixelRatio);
    Camera camera;
    camera.setView(square.size(), pixelRatio);
    QPainter painter(&square);
    preview.paint(painter, camera);
    painter.end();

    QPixmap rounded(square.size());
    rounded.fill(Qt::transparent);
    painter.begin(&rounded);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    painter.setBrush(square);
    painter.drawRoundedRect(rounded.rect(), 7 * pixelRatio, 7 * pixelRatio);
    painter.end();
    rounded.setDevicePixelRatio(pixelRatio);
    return rounded;
}

GameCard::GameCard(const GameInfo& game, Services& services)
    : m_services(services), m_game(game), m_picture(new QWidget)
{
    setProperty("role", "card");
    m_picture->setMinimumHeight(110);
    m_picture->setMouseTracking(true);
    m_picture->setCursor(Qt::PointingHandCursor);
    m_picture->installEventFilter(this);

    QPushButton* play = primaryButton("play", tr("Play"));
    play->setAccessibleName(tr("Play %1").arg(game.name));
    QPushButton* create = textButton("edit", tr("New %1").arg(game.levelWord));
    connect(play, &QPushButton::clicked, this, &GameCard::playWanted);
    connect(create, &QPushButton::clicked, this, &GameCard::newLevelWanted);
    setFocusProxy(play);

    QVBoxLayout* column =
        columnOf({m_picture, plainLabel(game.name, "title"), shrinkableLabel(game.tagline, "quiet")}, this);
    column->setContentsMargins(10, 10, 10, 10);
    column->setSpacing(3);
    column->setStretchFactor(m_picture, 1);
    column->addSpacing(4);
    QHBoxLayout* buttons = rowOf({play, create});
    buttons->setSpacing(8);
    column->addLayout(buttons);
}

void GameCard::tick()
{
    --m_ticksLeft;
    if (m_preview)
        m_preview->tick();
}

void GameCard::frame(double /*fraction*/)
{
    m_picture->update();
}

void GameCard::paintPicture()
{
    if (!m_preview) {
        m_preview = m_game.makePreview(loadLevel(m_game.showcase).value().level);
        m_preview->tick();
    }
    QPainter(m_picture).drawPixmap(0, 0, pictureOf(*m_preview, m_picture->size(), devicePixelRatioF()));
}

bool GameCard::eventFilter(QObject* watched, QEvent* event)
{
    if (event->type() == QEvent::Paint) {
        paintPicture();
    } else if (event->type() == QEvent::MouseMove && !m_services.preferences[preference::reduceMotion]) {
        m_ticksLeft = 4 * static_cast<int>(ticksPerSecond());
        m_services.loop.drive(this);
    } else if (event->type() == QEvent::MouseButtonRelease) {
        const auto& click = static_cast<const QMouseEvent&>(*event);
        if (click.button() == Qt::LeftButton && m_picture->rect().contains(click.pos()))
            Q_EMIT playWanted();
    }
    return QFrame::eventFilter(watched, event);
}

} // namespace gridcade::app
