#include "app/shell/home/gallery.h"

#include "app/shell/home/game_card.h"
#include "app/model/packs.h"
#include "app/model/storage/campaign.h"
#include "app/model/storage/kept_games.h"
#include "app/ui/icons.h"
#include "app/ui/widgets.h"
#include "core/base/text.h"

#include <QDateTime>
#include <QFileInfo>
#include <QFocusEvent>
#include <QMenu>
#include <QMessageBox>

namespace gridcade::app {
namespace {

constexpr int pathRole = Qt::UserRole;
constexpr int searchRole = Qt::UserRole + 1;
constexpr int headingInset = 30;
constexpr QSize pictureSize(176, 100);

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

/// For a file that is too large to draw, or cannot be read.
QIcon blankPicture()
{
    constexpr int sharpness = 2;
    QPixmap picture(sharpness * pictureSize);
    picture.fill(Qt::transparent);
    QPainter painter(&picture);
    const int side = picture.height() * 2 / 3;
    artIcon("logo").paint(&painter, (picture.width() - side) / 2, (picture.height() - side) / 2, side, side);
    painter.end();
    return untinted(picture);
}

/// Games on one level share a title and a picture, so this must tell them apart.
QString describeGame(const SavedGame& game, const QString& path)
{
    QString standing = Gallery::tr("Replay");
    if (const auto* business = std::get_if<lemonade::Game>(&game))
        standing = Gallery::tr("Day %1").arg(business->business().day());
    else if (const auto* retro = std::get_if<lemonade::RetroGame>(&game))
        standing = Gallery::tr("Day %1").arg(retro->dayNumber());
    else if (const auto* chase = std::get_if<daleks::Game>(&game))
        standing = Gallery::tr("%1 points").arg(grouped(chase->position().score));
    else
        return standing;
    if (!isKeptGame(path))
        return Gallery::tr("Saved game · %1").arg(standing);
    const QString when = QLocale().toString(QFileInfo(path).lastModified(), Gallery::tr("d MMM HH:mm"));
    return Gallery::tr("%1 · left %2").arg(standing, when);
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
        if (item && isVisible())
            Q_EMIT levelChosen(item->data(pathRole).toString());
    };
    connect(this, &QListWidget::itemClicked, this, choose);
    connect(this, &QListWidget::itemActivated, this, choose);
    connect(&m_adding, &QTimer::timeout, this, &Gallery::addNextLevel);
    // Queued, since choosing a card can change the list, and the card must outlive its own click.
    connect(&services.preferences, &Preferences::changed, this, &Gallery::followOwnFiles,
            Qt::QueuedConnection);
}

void Gallery::followOwnFiles()
{
    if (isVisible() && m_services.preferences.ownFiles() != m_ownFiles)
        refill();
}

void Gallery::showEvent(QShowEvent* event)
{
    QListWidget::showEvent(event);
    refill();
}

void Gallery::showOnly(const Shelf& shelf)
{
    m_shelf = shelf;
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
    m_ownFiles = m_services.preferences.ownFiles();
    const QStringList& own = m_ownFiles;
    if (!m_shelf.pack.isEmpty()) {
        m_waiting = levelsOfPack(m_shelf.pack);
    } else if (m_shelf.isOwn) {
        m_waiting = own;
    } else if (m_shelf.game) {
        m_waiting = shipped.filter(":/levels/" + toQString(nameOf(*m_shelf.game))) + own;
    } else if (m_words.isEmpty()) {
        constexpr int ownSample = 10;
        shipped.removeIf([this](const QString& path) { return isBeyondSample(path); });
        m_waiting = own.mid(0, ownSample) + shipped;
    } else {
        m_waiting = own + shipped;
    }
    m_adding.start();
}

void Gallery::addHeading(const QString& text)
{
    if (!m_shelf.game || std::exchange(m_chapter, text) == text)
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
    } else if (const QString path = m_waiting.takeFirst();
               !m_shelf.pack.isEmpty() || QFileInfo(path).isFile()) {
        addFile(path);
        search(m_words.join(' '));
        if (hasFocus() && !currentItem())
            setCurrentItem(firstShown());
    }
}

QPixmap Gallery::pictureFor(const QString& path, const Level& level)
{
    QPixmap drawn = m_shippedPictures.value(path);
    if (drawn.isNull())
        drawn = pictureOf(*infoOf(level.game()).makePreview(level), pictureSize, devicePixelRatioF());
    if (path.startsWith(':'))
        m_shippedPictures[path] = drawn;
    return drawn;
}

Gallery::Card Gallery::cardOf(const QString& path, const LoadedLevel& loaded)
{
    const GameInfo game = infoOf(loaded.level.game());
    const bool isOwn = !path.startsWith(':') && m_shelf.pack.isEmpty();
    const QString key = game.describeRecord ? Records::keyOf(loaded.level) : QString();
    Card card{loaded.level.credits, isOwn ? tr("Your %1").arg(game.levelWord) : game.name};
    if (loaded.savedGame)
        card.progress = describeGame(*loaded.savedGame, path);
    else if (const auto record = game.describeRecord ? m_services.records.best(key) : std::nullopt)
        card.progress = game.describeRecord(*record);

    const auto& campaign = campaignOf(game.id);
    const auto place = std::ranges::find(campaign, path, &CampaignLevel::path);
    const int number = place != campaign.end()  ? place->number
                       : m_shelf.pack.isEmpty() ? 0
                                                : QFileInfo(path).fileName().toInt();
    QPixmap drawn = pictureFor(path, loaded.level);
    if (number > 0)
        card.credits.title = tr("%1. %2").arg(number).arg(card.credits.title);
    if (number > 0 && earnsStars(loaded.level))
        drawn = withStars(drawn, m_services.records.stars(key));
    card.picture = untinted(drawn);
    addHeading(place != campaign.end() ? place->chapter
               : isOwn                 ? tr("Your files")
               : campaign.empty()      ? game.name
                                       : tr("More to play"));
    return card;
}

void Gallery::addFile(const QString& path)
{
    const auto imported = QFileInfo(path).size() <= largestPreviewed ? importPath(path) : fail(QString());
    if (imported && !imported->pack) {
        if (!m_shelf.game || m_shelf.game == imported->loaded.level.game())
            addCard(path, cardOf(path, imported->loaded));
    } else if (imported && !m_shelf.game) {
        const LevelPack& pack = *imported->pack;
        addCard(path, {pack.credits,
                       tr("Pack of %1").arg(pack.levels.size()),
                       {},
                       untinted(pictureFor(path, pack.levels.front()))});
    } else if (!m_shelf.game) {
        addCard(path, {.kind = tr("Your file"), .picture = blankPicture()});
    }
}

void Gallery::addCard(const QString& path, const Card& card)
{
    const Credits& credits = card.credits;
    const QString fileName = QFileInfo(path).fileName();
    const bool showsPath = !path.startsWith(':') && m_shelf.pack.isEmpty() && !isKeptGame(path);
    const QString title = credits.title.trimmed().isEmpty() ? fileName : credits.title.left(200).simplified();
    auto* item = new QListWidgetItem(
        card.picture, title + '\n' + (card.progress.isEmpty() ? card.kind : card.progress), this);
    item->setSizeHint(pictureSize + QSize(14, 2 * fontMetrics().height() + 14));
    item->setToolTip(plainToolTip((credits.description + '\n' + (showsPath ? path : QString())).trimmed()));
    item->setData(pathRole, path);
    item->setData(searchRole,
                  QStringList{title, card.kind, credits.author, credits.description, fileName}.join(' '));
}

void Gallery::contextMenuEvent(QContextMenuEvent* event)
{
    const QListWidgetItem* item =
        event->reason() == QContextMenuEvent::Mouse ? itemAt(event->pos()) : currentItem();
    const QString path = item ? item->data(pathRole).toString() : QString();
    if (!m_services.preferences.ownFiles().contains(path))
        return;
    QMenu menu(this);
    // Nothing but its card leads to a kept game, so one that left the list would only waste room.
    const bool isKept = isKeptGame(path);
    menu.addAction(isKept ? tr("Delete this game…") : tr("Take off this list (the file stays)"));
    if (!menu.exec(event->globalPos()))
        return;
    if (isKept)
        askToDeleteGame(path);
    else
        m_services.preferences.forgetOwnFile(path);
}

void Gallery::askToDeleteGame(const QString& path)
{
    QMessageBox box(QMessageBox::NoIcon, tr("Delete the game?"),
                    tr("Delete this game? That cannot be undone."), QMessageBox::Cancel, this);
    const QPushButton* yes = box.addButton(tr("&Delete"), QMessageBox::DestructiveRole);
    box.setDefaultButton(QMessageBox::Cancel);
    box.exec();
    if (box.clickedButton() == yes && QFile::remove(path))
        m_services.preferences.forgetOwnFile(path);
}

void Gallery::search(const QString& words)
{
    const bool hadNone = m_words.isEmpty();
    m_words = words.split(' ', Qt::SkipEmptyParts);
    // A search also finds the levels that a sample leaves out.
    if (m_shelf.isOverview() && hadNone != m_words.isEmpty())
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
            .drawText(viewport()->rect(), Qt::AlignCenter,
                      m_words.isEmpty() && m_shelf.isOwn ? tr("The levels that you save appear here.")
                                                         : tr("No level matches that search."));
}

} // namespace gridcade::app
