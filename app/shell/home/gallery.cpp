#include "app/shell/home/gallery.h"

#include "app/model/authorship.h"
#include "app/model/storage/campaign.h"
#include "app/shell/home/card_marks.h"
#include "app/ui/icons.h"
#include "app/ui/widgets.h"

#include <QFileInfo>
#include <QFocusEvent>
#include <QMenu>
#include <QMessageBox>
#include <QPainter>
#include <QScrollBar>

namespace gridcade::app {
namespace {

constexpr int cardSourceRole = Qt::UserRole;
constexpr int searchRole = Qt::UserRole + 1;
constexpr int orderRole = Qt::UserRole + 2;
constexpr int matchesTitleRole = Qt::UserRole + 3;
constexpr int pictureRole = Qt::UserRole + 4;
constexpr int claimRole = Qt::UserRole + 5;
constexpr int cardNameRole = Qt::UserRole + 6;
constexpr QSize pictureSize = LevelCard::pictureSize;
constexpr int cardPadding = 14;
/// The pictures grow by up to this much to fill the width, so they are drawn this much sharper.
constexpr double mostEnlarged = 1.4;

/// Among the results of a search, those that match by their title come first.
class GalleryItem final : public QListWidgetItem {
public:
    GalleryItem(const QString& text, int order) : QListWidgetItem(text) { setData(orderRole, order); }

    bool operator<(const QListWidgetItem& other) const override { return placeOf(*this) < placeOf(other); }

private:
    static std::pair<bool, int> placeOf(const QListWidgetItem& item)
    {
        return {!item.data(matchesTitleRole).toBool(), item.data(orderRole).toInt()};
    }
};

void setPicture(QListWidgetItem& item, const QPixmap& picture)
{
    item.setData(pictureRole, picture);
    // An icon is never shown larger than its pixmap says that it is.
    QPixmap large = picture;
    large.setDevicePixelRatio(1);
    item.setIcon(untinted(large));
}

void markAsProved(QListWidgetItem& item)
{
    setPicture(item, withProvedMark(item.data(pictureRole).value<QPixmap>()));
    item.setData(Qt::AccessibleDescriptionRole, Gallery::tr("Its author has proved that it can be won."));
}

bool hasAllWords(const QString& text, const QStringList& words)
{
    return std::ranges::all_of(words,
                               [&](const QString& word) { return text.contains(word, Qt::CaseInsensitive); });
}

LevelSource sourceOf(const QListWidgetItem& item)
{
    return item.data(cardSourceRole).value<LevelSource>();
}

/// Tells levels apart, wherever they are stored.
QString identityOf(const LevelCard& card)
{
    return QStringList{card.credits.title, card.credits.author, card.recordKey, card.standing}.join('\n');
}

/// Returns the title, and for a result or a game also the line under it, since several may share a level.
QString nameOfCard(const QString& title, const LevelCard& card)
{
    const QString name = Gallery::tr("“%1”").arg(title.left(60));
    return card.standing.isEmpty() ? name : Gallery::tr("%1 (%2)").arg(name, card.standing);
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
    setWordWrap(true);
    setAcceptDrops(false);
    viewport()->setAcceptDrops(false);
    const auto choose = [this](const QListWidgetItem* item) {
        if (item && isVisible())
            Q_EMIT levelChosen(sourceOf(*item));
    };
    connect(this, &QListWidget::itemClicked, this, choose);
    connect(this, &QListWidget::itemActivated, this, choose);
    connect(&m_adding, &QTimer::timeout, this, &Gallery::addNextLevel);
    connect(&m_proofs, &Proofs::proved, this, [this](const QString& key) {
        for (int row = 0; row < count(); ++row) {
            if (item(row)->data(claimRole) == key)
                markAsProved(*item(row));
        }
    });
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

void Gallery::refill()
{
    clear();
    m_largeCard.cancel();
    m_chapter.clear();
    m_receivedLevels.clear();
    m_ownFiles = m_services.preferences.ownFiles();
    const int perGame = columns() / static_cast<int>(gameNames.size());
    const bool searchesAll = m_shelf.kind == Shelf::Kind::Overview && !m_words.isEmpty();
    m_waiting = searchesAll ? everyLevel(m_services.preferences)
                            : levelsOn(m_shelf, m_services.preferences, m_services.records, perGame);
    m_adding.start();
}

int Gallery::roomForCards() const
{
    // The scroll bar's room is always left free, or its coming and going would resize the cards for ever.
    return width() - 2 * frameWidth() - verticalScrollBar()->sizeHint().width() - 2 * spacing() - 1;
}

int Gallery::columns() const
{
    // On the overview, each game's levels then lie under its card.
    const auto games = static_cast<int>(gameNames.size());
    const int widestCard = qRound(mostEnlarged * pictureSize.width()) + cardPadding;
    return games * std::max(1, (roomForCards() + games * widestCard - 1) / (games * widestCard));
}

void Gallery::fit(QListWidgetItem& item) const
{
    // A heading is an item so wide that it has a row to itself.
    if (item.flags() == Qt::NoItemFlags) {
        item.setSizeHint({roomForCards() - 2 * spacing(), fontMetrics().height() + 10});
        return;
    }
    const QRect words = fontMetrics().boundingRect({QPoint(), iconSize()}, Qt::TextWordWrap, item.text());
    item.setSizeHint(iconSize() + QSize(cardPadding, words.height() + 14));
}

void Gallery::addHeading(const QString& text)
{
    if (m_shelf.kind != Shelf::Kind::Game || text == m_chapter)
        return;
    m_chapter = text;
    auto* item = new GalleryItem(text, count());
    QFont bold = font();
    bold.setBold(true);
    item->setFont(bold);
    item->setFlags(Qt::NoItemFlags);
    item->setForeground(palette().text());
    item->setTextAlignment(Qt::AlignLeft | Qt::AlignBottom);
    fit(*item);
    addItem(item);
    applySearchTo(*item);
}

void Gallery::resizeEvent(QResizeEvent* event)
{
    const int pictureWidth = std::max(roomForCards() / columns() - spacing() - cardPadding, 1);
    setIconSize({pictureWidth, pictureWidth * pictureSize.height() / pictureSize.width()});
    for (int row = 0; row < count(); ++row)
        fit(*item(row));
    const bool hasOtherColumns = std::exchange(m_columns, columns()) != columns();
    if (hasOtherColumns && m_shelf.kind == Shelf::Kind::Overview && isVisible())
        refill();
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

    const auto makeCard = [source, games = m_services.games, ratio = mostEnlarged * devicePixelRatioF()](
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

bool Gallery::belongsOnShelf(const LevelSource& source, const LevelCard& card) const
{
    const auto isOthers = [&] {
        return isOthersFile(source.usersFile(), card.credits, m_services.preferences);
    };
    switch (m_shelf.kind) {
    case Shelf::Kind::Game: return m_shelf.game == card.game;
    case Shelf::Kind::Own: return !isOthers();
    case Shelf::Kind::Received:
        return source.kind == LevelSource::Kind::Received ||
               (isOthers() && !m_receivedLevels.contains(identityOf(card)));
    default: return true;
    }
}

void Gallery::addCard(const LevelSource& source, const LevelCard& card)
{
    if (!belongsOnShelf(source, card))
        return;
    if (source.kind == LevelSource::Kind::Received)
        m_receivedLevels << identityOf(card);
    const QString fileName =
        source.kind == LevelSource::Kind::Received ? QString() : QFileInfo(source.path).fileName();
    QString title = card.credits.title.left(200).simplified();
    if (title.isEmpty())
        title = fileName.isEmpty() || source.kind == LevelSource::Kind::KeptGame ? tr("Untitled") : fileName;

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
    auto* item = new GalleryItem(title + '\n' + (progress.isEmpty() ? kind : progress), count());
    setPicture(*item, picture.isNull() ? blankPicture() : picture);
    item->setData(claimRole, card.claim.key);
    item->setData(cardNameRole, nameOfCard(title, card));
    if (m_proofs.holds(card.claim))
        markAsProved(*item);
    fit(*item);
    item->setToolTip(plainToolTip((card.credits.description + '\n' + source.usersFile()).trimmed()));
    item->setData(cardSourceRole, QVariant::fromValue(source));
    item->setData(
        searchRole,
        QStringList{title, kind, card.credits.author, card.credits.description, fileName, searchWords}.join(
            ' '));

    addItem(item);
    applySearchTo(*item);
    if (!m_words.isEmpty() && !item->isHidden())
        sortItems();
    if (hasFocus() && !currentItem())
        setCurrentItem(firstShown());
}

QString Gallery::headingOutsideCampaign(const LevelSource& source) const
{
    if (source.kind != LevelSource::Kind::Shipped)
        return tr("Your files");
    return tr("More to play");
}

QString Gallery::kindOf(const LevelSource& source, const LevelCard& card) const
{
    if (card.packSize > 0)
        return tr("Pack of %1").arg(card.packSize);
    if (!card.game)
        return tr("Your file");
    const GameInfo& game = m_services.infoOf(*card.game);
    if (source.kind == LevelSource::Kind::KeptGame || m_services.preferences.hasSaved(source.usersFile()))
        return tr("Your %1").arg(game.levelWord);
    const QString author = card.credits.author.left(60).simplified();
    return author.isEmpty() ? game.name : tr("By %1").arg(author);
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
    const LevelSource source = item ? sourceOf(*item) : LevelSource();
    const bool isOnShelf = source.kind == LevelSource::Kind::Received;
    if (!item || (!isOnShelf && !m_services.preferences.ownFiles().contains(source.toText())))
        return;
    // The cards may be made anew while the menu is open.
    const QString name = item->data(cardNameRole).toString();
    QMenu menu(this);
    // Nothing but its card leads to a file in the app's own folders, so one that left the list would only
    // waste room.
    const bool isInOurFolders = isOnShelf || source.kind == LevelSource::Kind::KeptGame;
    menu.addAction(isInOurFolders ? tr("Delete this…") : tr("Take off this list (the file stays)"));
    if (!menu.exec(event->globalPos()))
        return;
    if (isInOurFolders)
        askToDelete(source.path, name);
    else
        m_services.preferences.forgetOwnFile(source.path);
}

void Gallery::askToDelete(const QString& path, const QString& name)
{
    QMessageBox box(QMessageBox::NoIcon, tr("Delete it?"), tr("Delete %1? That cannot be undone.").arg(name),
                    QMessageBox::Cancel, this);
    box.setTextFormat(Qt::PlainText);
    const QPushButton* yes = box.addButton(tr("&Delete"), QMessageBox::DestructiveRole);
    box.setDefaultButton(QMessageBox::Cancel);
    box.exec();
    if (box.clickedButton() != yes || !QFile::remove(path))
        return;
    m_services.preferences.forgetOwnFile(path);
    refill();
}

void Gallery::search(const QString& words)
{
    const bool hadNone = m_words.isEmpty();
    m_words = words.split(' ', Qt::SkipEmptyParts);
    // A search also finds the levels that the overview leaves out.
    if (m_shelf.kind == Shelf::Kind::Overview && hadNone != m_words.isEmpty())
        refill();
    for (int row = 0; row < count(); ++row)
        applySearchTo(*item(row));
    sortItems();
}

void Gallery::applySearchTo(QListWidgetItem& item) const
{
    item.setHidden(!hasAllWords(item.data(searchRole).toString(), m_words));
    item.setData(matchesTitleRole, hasAllWords(item.text().section('\n', 0, 0), m_words));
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
    // A level that is yet to be added may match better than any that is there.
    const auto hasBestMatch = [this] {
        return firstShown() && firstShown()->data(matchesTitleRole).toBool();
    };
    while (!hasBestMatch() && !m_waiting.isEmpty() && !m_largeCard.isRunning() && isVisible())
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
        QPainter(viewport()).drawText(viewport()->rect(), Qt::AlignCenter, wordsWhenEmpty());
}

QString Gallery::wordsWhenEmpty() const
{
    if (!m_words.isEmpty())
        return tr("No level matches that search.");
    return m_shelf.kind == Shelf::Kind::Received
               ? tr("What you paste or drop appears here, and so do the levels by others that you open.")
               : tr("The levels that you save appear here.");
}

} // namespace gridcade::app
