#include "app/shell/home/game_card.h"

#include "app/model/storage/campaign.h"
#include "app/ui/stars.h"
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
    : m_services(services), m_game(game), m_picture(new QWidget), m_starCount(plainLabel({}, "heading")),
      m_standing(shrinkableLabel({}, "quiet"))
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

    if (game.model.levelOfDay)
        makeTodayButton();

    QVBoxLayout* column = columnOf(
        {m_picture, strip({plainLabel(game.name, "title"), nullptr, makeStarCount()}), m_standing}, this);
    column->setContentsMargins(10, 10, 10, 10);
    column->setSpacing(3);
    column->setStretchFactor(m_picture, 1);
    column->addSpacing(4);
    QHBoxLayout* buttons = rowOf({play, create});
    buttons->setSpacing(8);
    column->addLayout(buttons);
}

QWidget* GameCard::makeStarCount()
{
    m_starCount->setObjectName("stars of " + m_game.name);
    QWidget* count = strip({makeStar(true, fontMetrics().height() + 2), m_starCount});
    count->layout()->setSpacing(4);
    count->setToolTip(tr("Your stars in this game's levels"));
    return count;
}

void GameCard::makeTodayButton()
{
    m_today = textButton("calendar", {});
    m_today->setProperty("role", "card");
    m_today->setToolTip(tr("Everyone has the same one today, and gets a short line to post."));
    connect(m_today, &QPushButton::clicked, this, &GameCard::todayWanted);
    QVBoxLayout* overPicture = columnOf({nullptr}, m_picture);
    overPicture->setContentsMargins(8, 8, 8, 8);
    overPicture->addWidget(m_today, 0, Qt::AlignLeft);
}

void GameCard::refresh()
{
    Records& records = m_services.records;
    const std::vector<CampaignLevel>& campaign = campaignOf(m_game.id);
    int stars = 0;
    for (const CampaignLevel& level : campaign)
        stars += records.stars(level.recordKey);
    m_starCount->setText(tr("%1 of %2").arg(stars).arg(3 * campaign.size()));

    const GameStanding standing =
        m_game.model.standing ? m_game.model.standing(QDate::currentDate(), records) : GameStanding();
    m_standing->setText(standing.inPlay.isEmpty() ? m_game.tagline : standing.inPlay);
    if (m_today)
        m_today->setText(standing.today.isEmpty()
                             ? tr("Today's %1").arg(m_game.levelWord)
                             : tr("Today's %1: %2").arg(m_game.levelWord, standing.today));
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
