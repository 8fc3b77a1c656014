#include "app/shell/gallery.h"

#include "app/shell/campaign.h"
#include "app/shell/game_card.h"
#include "app/ui/icons.h"
#include "app/ui/widgets.h"
#include "core/base/text.h"
#include "core/level/level_file.h"

#include <QFileInfo>
#include <QFocusEvent>

namespace gridcade::app {
namespace {

constexpr int pathRole = Qt::UserRole;
constexpr int searchRole = Qt::UserRole + 1;
constexpr int headingInset = 30;
constexpr QSize pictureSize(176, 100);
/// Reading a larger file for its picture would hold up the window.
constexpr qint64 largestPreviewed = 200'000;

QPixmap withStars(QPixmap picture, int stars)
{
    constexpr int side = 20;
    QPainter painter(&picture);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    painter.setBrush(QColor(255, 255, 255, 225));
    const QRect plate(pictureSize.width() - 3 * side - 12, 4, 3 * side + 8, side + 4);
    painter.drawRoundedRect(plate, 8, 8);
    for (int star = 0; star < 3; ++star)
        artIcon(star < stars ? "town/symbols/star" : "town/symbols/star-empty")
            .paint(&painter, plate.left() + 4 + star * side, plate.top() + 2, side, side);
    return picture;
}

} // namespace

Gallery::Gallery(Services& services) : m_services(services)
{
    setObjectName("gallery");
    setAccessibleName(tr("Levels"));
    setViewMode(IconMode);
    setMovement(Static);
    setResizeMode(Adjust);
    setVerticalScrollMode(ScrollPerPixel);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setIconSize(pictureSize);
    setSpacing(2);
    setAcceptDrops(false);
    viewport()->setAcceptDrops(false);
    const auto choose = [this](const QListWidgetItem* item) {
        if (isVisible())
            Q_EMIT levelChosen(item->data(pathRole).toString());
    };
    connect(this, &QListWidget::itemClicked, this, choose);
    connect(this, &QListWidget::itemActivated, this, choose);
    connect(&m_adding, &QTimer::timeout, this, &Gallery::addNextLevel);
}

void Gallery::showEvent(QShowEvent* event)
{
    QListWidget::showEvent(event);
    refill();
}

void Gallery::showOnly(std::optional<GameId> game)
{
    m_game = game;
    refill();
}

bool Gallery::isBeyondSample(const QString& path) const
{
    constexpr int sampleSize = 6;
    return std::ranges::any_of(allGames(), [&](const GameInfo& game) {
        const auto& campaign = campaignOf(game.id);
        const auto place = std::ranges::find(campaign, path, &CampaignLevel::path);
        if (place == campaign.end())
            return false;
        const auto next =
            std::ranges::find(campaign, levelToPlay(game.id, m_services.records), &CampaignLevel::path);
        const auto first =
            std::min(next, campaign.end() - std::min<std::ptrdiff_t>(sampleSize, std::ssize(campaign)));
        return place < first || place - first >= sampleSize;
    });
}

void Gallery::refill()
{
    clear();
    m_chapter.clear();
    QStringList shipped = shippedLevels();
    shipped.removeIf([this](const QString& path) {
        return m_game ? !path.startsWith(":/levels/" + toQString(nameOf(*m_game)))
                      : m_words.isEmpty() && isBeyondSample(path);
    });
    m_waiting = m_game ? shipped + m_services.preferences.recentFiles()
                       : m_services.preferences.recentFiles() + shipped;
    m_adding.start();
}

void Gallery::addHeading(const QString& text)
{
    if (!m_game || std::exchange(m_chapter, text) == text)
        return;
    auto* item = new QListWidgetItem(text, this);
    QFont bold = font();
    bold.setBold(true);
    item->setFont(bold);
    item->setFlags(Qt::NoItemFlags);
    item->setForeground(palette().text());
    item->setTextAlignment(Qt::AlignLeft | Qt::AlignBottom);
    item->setSizeHint({viewport()->width() - headingInset, fontMetrics().height() + 10});
}

void Gallery::resizeEvent(QResizeEvent* event)
{
    // A heading is an item so wide that it has a row to itself.
    for (int row = 0; row < count(); ++row) {
        if (item(row)->flags() == Qt::NoItemFlags)
            item(row)->setSizeHint({viewport()->width() - headingInset, item(row)->sizeHint().height()});
    }
    QListWidget::resizeEvent(event);
}

void Gallery::addNextLevel()
{
    if (m_waiting.isEmpty() || !isVisible()) {
        m_adding.stop();
        viewport()->update();
    } else if (const QString path = m_waiting.takeFirst(); QFileInfo(path).isFile()) {
        addLevel(path);
        search(m_words.join(' '));
    }
}

void Gallery::addLevel(const QString& path)
{
    const QFileInfo file(path);
    const bool isShipped = path.startsWith(':');
    Credits credits;
    QString gameName = tr("Your file");
    QString progress;
    QIcon picture = artIcon("logo");
    if (const auto loaded = file.size() <= largestPreviewed ? loadLevel(path) : fail(QString())) {
        const GameInfo game = infoOf(loaded->level.game());
        if (m_game && m_game != game.id)
            return;
        credits = loaded->level.credits;
        gameName = isShipped ? game.name : tr("Your %1").arg(game.levelWord);
        if (const auto record =
                game.describeRecord ? m_services.records.best(Records::keyOf(loaded->level)) : std::nullopt)
            progress = game.describeRecord(*record);
        QPixmap drawn = m_shippedPictures.value(path);
        if (drawn.isNull())
            drawn = pictureOf(*game.makePreview(loaded->level), pictureSize, devicePixelRatioF());
        if (isShipped)
            m_shippedPictures[path] = drawn;
        const auto& campaign = campaignOf(game.id);
        if (const auto place = std::ranges::find(campaign, path, &CampaignLevel::path);
            place != campaign.end()) {
            credits.title = tr("%1. %2").arg(place->number).arg(credits.title);
            drawn = withStars(drawn, m_services.records.stars(place->recordKey));
            addHeading(place->chapter);
        } else {
            addHeading(!isShipped ? tr("Your files") : campaign.empty() ? game.name : tr("More to play"));
        }
        if (loaded->savedGame)
            progress =
                std::holds_alternative<daleks::Replay>(*loaded->savedGame) ? tr("Replay") : tr("Saved game");
        picture = untinted(drawn);
    } else if (m_game) {
        return;
    }

    const QString title =
        credits.title.trimmed().isEmpty() ? file.fileName() : credits.title.left(200).simplified();
    auto* item =
        new QListWidgetItem(picture, title + '\n' + (progress.isEmpty() ? gameName : progress), this);
    item->setSizeHint(pictureSize + QSize(14, 2 * fontMetrics().height() + 14));
    item->setToolTip(plainToolTip((credits.description + '\n' + (isShipped ? QString() : path)).trimmed()));
    item->setData(pathRole, path);
    item->setData(
        searchRole,
        QStringList{title, gameName, credits.author, credits.description, file.fileName()}.join(' '));
}

void Gallery::search(const QString& words)
{
    const bool hadNone = m_words.isEmpty();
    m_words = words.split(' ', Qt::SkipEmptyParts);
    // A search also finds the levels that a sample leaves out.
    if (!m_game && hadNone != m_words.isEmpty())
        refill();
    for (int row = 0; row < count(); ++row) {
        const QString text = item(row)->data(searchRole).toString();
        item(row)->setHidden(!std::ranges::all_of(
            m_words, [&](const QString& word) { return text.contains(word, Qt::CaseInsensitive); }));
    }
}

QListWidgetItem* Gallery::firstShown() const
{
    for (int row = 0; row < count(); ++row) {
        if (!item(row)->isHidden() && item(row)->flags() != Qt::NoItemFlags)
            return item(row);
    }
    return nullptr;
}

void Gallery::chooseFirst()
{
    while (!firstShown() && !m_waiting.isEmpty() && isVisible())
        addNextLevel();
    if (const QListWidgetItem* first = firstShown())
        Q_EMIT levelChosen(first->data(pathRole).toString());
}

void Gallery::focusInEvent(QFocusEvent* event)
{
    QListWidget::focusInEvent(event);
    if (event->reason() == Qt::TabFocusReason || event->reason() == Qt::BacktabFocusReason)
        setCurrentItem(firstShown());
}

void Gallery::paintEvent(QPaintEvent* event)
{
    QListWidget::paintEvent(event);
    if (m_waiting.isEmpty() && !firstShown())
        QPainter(viewport())
            .drawText(viewport()->rect(), Qt::AlignCenter, tr("No level matches that search."));
}

} // namespace gridcade::app
