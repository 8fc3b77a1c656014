#include "app/shell/home/gallery.h"

#include "app/model/packs.h"
#include "app/model/storage/campaign.h"
#include "app/ui/icons.h"
#include "app/ui/widgets.h"

#include <QDateTime>
#include <QFileInfo>
#include <QFocusEvent>
#include <QMenu>
#include <QMessageBox>
#include <QPainter>

namespace gridcade::app {
namespace {

constexpr int cardSourceRole = Qt::UserRole;
constexpr int searchRole = Qt::UserRole + 1;
constexpr int headingInset = 30;
constexpr QSize pictureSize = LevelCard::pictureSize;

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

/// Returns the picture for a file that is too large to draw, or cannot be read.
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

QList<LevelSource> sourcesOf(const QStringList& paths)
{
    QList<LevelSource> sources;
    for (const QString& path : paths)
        sources << LevelSource::fromText(path);
    return sources;
}

LevelSource sourceOf(const QListWidgetItem& item)
{
    return item.data(cardSourceRole).value<LevelSource>();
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
            Q_EMIT levelChosen(sourceOf(*item));
    };
    connect(this, &QListWidget::itemClicked, this, choose);
    connect(this, &QListWidget::itemActivated, this, choose);
    connect(&m_adding, &QTimer::timeout, this, &Gallery::addNextLevel);
    // This is queued, since choosing a card can change the list, and the card must outlive its own click.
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
    return std::ranges::any_of(m_services.games, [&](const GameInfo& game) {
        const auto& campaign = campaignOf(game.id);
        const auto place = std::ranges::find(campaign, path, &CampaignLevel::path);
        if (place == campaign.end()) {
            // Many levels outside a campaign would push the other games out of sight.
            const QStringList others = shippedLevels(game.id).sliced(std::ssize(campaign));
            return others.size() > sampleSize && others.contains(path);
        }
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
    m_largeCard.cancel();
    m_chapter.clear();
    QStringList shipped = shippedLevels();
    m_ownFiles = m_services.preferences.ownFiles();
    const QStringList& own = m_ownFiles;
    if (!m_shelf.pack.isEmpty()) {
        m_waiting = levelsOfPack(m_shelf.pack);
    } else if (m_shelf.isOwn) {
        m_waiting = sourcesOf(own);
    } else if (m_shelf.game) {
        m_waiting = sourcesOf(shippedLevels(*m_shelf.game) + own);
    } else if (m_words.isEmpty()) {
        constexpr int ownSample = 10;
        shipped.removeIf([this](const QString& path) { return isBeyondSample(path); });
        m_waiting = sourcesOf(own.mid(0, ownSample) + shipped);
    } else {
        m_waiting = sourcesOf(own + shipped);
    }
    m_adding.start();
}

void Gallery::addHeading(const QString& text)
{
    if (!m_shelf.game || text == m_chapter)
        return;
    m_chapter = text;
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
        return;
    }
    const LevelSource source = m_waiting.takeFirst();
    const QFileInfo file(source.path);
    if (!file.isFile())
        return;

    const auto makeCard = [source, games = m_services.games, ratio = devicePixelRatioF()](
                              const std::stop_token&) { return LevelCard::of(source, games, ratio); };
    constexpr qint64 largestDrawnAtOnce = 50'000;
    if (source.kind == LevelSource::Kind::Shipped) {
        if (!m_shippedCards.contains(source.path))
            m_shippedCards[source.path] = makeCard({});
        addCard(source, m_shippedCards[source.path]);
    } else if (file.size() <= largestDrawnAtOnce) {
        addCard(source, makeCard({}));
    } else {
        m_adding.stop();
        m_largeCard.start(makeCard, [this, source](const LevelCard& card) {
            addCard(source, card);
            m_adding.start();
        });
    }
}

void Gallery::addCard(const LevelSource& source, const LevelCard& card)
{
    if (m_shelf.game && m_shelf.game != card.game)
        return;
    const QString fileName = QFileInfo(source.path).fileName();
    QString title = card.credits.title.left(200).simplified();
    if (title.isEmpty())
        title = fileName;

    const auto shipped = std::ranges::find(indexedLevels(), source.path, &CampaignLevel::path);
    const bool isInCampaign = shipped != indexedLevels().end() && shipped->number > 0;
    const int number = isInCampaign ? shipped->number : source.number;
    QPixmap picture = card.picture;
    if (number > 0)
        title = tr("%1. %2").arg(number).arg(title);
    if (number > 0 && card.earnsStars)
        picture = withStars(picture, m_services.records.stars(card.recordKey));
    addHeading(isInCampaign ? shipped->chapter : headingOutsideCampaign(source));

    const QString kind = kindOf(source, card);
    const QString searchWords = card.game ? m_services.infoOf(*card.game).searchWords : QString();
    const QString progress = progressOn(card);
    auto* item = new QListWidgetItem(picture.isNull() ? blankPicture() : untinted(picture),
                                     title + '\n' + (progress.isEmpty() ? kind : progress), this);
    item->setSizeHint(pictureSize + QSize(14, 2 * fontMetrics().height() + 14));
    item->setToolTip(plainToolTip((card.credits.description + '\n' + source.usersFile()).trimmed()));
    item->setData(cardSourceRole, QVariant::fromValue(source));
    item->setData(
        searchRole,
        QStringList{title, kind, card.credits.author, card.credits.description, fileName, searchWords}.join(
            ' '));

    search(m_words.join(' '));
    if (hasFocus() && !currentItem())
        setCurrentItem(firstShown());
}

QString Gallery::headingOutsideCampaign(const LevelSource& source) const
{
    if (source.kind != LevelSource::Kind::Shipped || !m_shelf.game)
        return tr("Your files");
    return campaignOf(*m_shelf.game).empty() ? m_services.infoOf(*m_shelf.game).name : tr("More to play");
}

QString Gallery::kindOf(const LevelSource& source, const LevelCard& card) const
{
    if (card.packSize > 0)
        return tr("Pack of %1").arg(card.packSize);
    if (!card.game)
        return tr("Your file");
    const GameInfo& game = m_services.infoOf(*card.game);
    const bool isOwn = source.kind == LevelSource::Kind::File || source.kind == LevelSource::Kind::KeptGame;
    return isOwn ? tr("Your %1").arg(game.levelWord) : game.name;
}

QString Gallery::progressOn(const LevelCard& card) const
{
    if (!card.standing.isEmpty() || card.recordKey.isEmpty())
        return card.standing;
    const auto record = m_services.records.best(card.recordKey);
    return record ? m_services.infoOf(*card.game).describeRecord(*record) : QString();
}

void Gallery::contextMenuEvent(QContextMenuEvent* event)
{
    const QListWidgetItem* item =
        event->reason() == QContextMenuEvent::Mouse ? itemAt(event->pos()) : currentItem();
    const QString path = item ? sourceOf(*item).toText() : QString();
    if (!m_services.preferences.ownFiles().contains(path))
        return;
    QMenu menu(this);
    // Nothing but its card leads to a kept game, so one that left the list would only waste room.
    const bool isKept = sourceOf(*item).kind == LevelSource::Kind::KeptGame;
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
    while (!firstShown() && !m_waiting.isEmpty() && !m_largeCard.isRunning() && isVisible())
        addNextLevel();
    if (const QListWidgetItem* first = firstShown())
        Q_EMIT levelChosen(sourceOf(*first));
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
    if (m_waiting.isEmpty() && !m_largeCard.isRunning() && !firstShown())
        QPainter(viewport())
            .drawText(viewport()->rect(), Qt::AlignCenter,
                      m_words.isEmpty() && m_shelf.isOwn ? tr("The levels that you save appear here.")
                                                         : tr("No level matches that search."));
}

} // namespace gridcade::app
