#pragma once

#include "app/model/job.h"
#include "app/shell/home/level_card.h"

#include <QListWidget>

namespace gridcade::app {

/// Says which levels the gallery shows. With nothing set, it shows the recent files and a few of each
/// campaign.
struct Shelf {
    /// If a game is set, all its levels are shown, by chapter.
    std::optional<GameId> game;
    bool isOwn = false;
    /// If this is the path of a pack, its levels are shown.
    QString pack;

    bool isOverview() const { return !game && !isOwn && pack.isEmpty(); }
};

/// The user's levels and the shipped ones, with pictures and progress.
class Gallery : public QListWidget {
    Q_OBJECT
public:
    explicit Gallery(Services& services);

    /// Shows the levels whose title, game, author or description has all these words.
    void search(const QString& words);
    void showOnly(const Shelf& shelf);
    void chooseFirst();

Q_SIGNALS:
    void levelChosen(const gridcade::app::LevelSource& source);

protected:
    void showEvent(QShowEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void contextMenuEvent(QContextMenuEvent* event) override;
    /// The first click has chosen already, and may have put other cards under the pointer.
    void mouseDoubleClickEvent(QMouseEvent* /*event*/) override {}
    void focusInEvent(QFocusEvent* event) override;

private:
    QListWidgetItem* firstShown() const;
    void refill();
    void followOwnFiles();
    void askToDeleteGame(const QString& path);
    bool isBeyondSample(const QString& path) const;
    void addHeading(const QString& text);
    void addNextLevel();
    void addCard(const LevelSource& source, const LevelCard& card);
    QString headingOutsideCampaign(const LevelSource& source) const;
    /// Returns words such as "Scrapyard" or "Your town".
    QString kindOf(const LevelSource& source, const LevelCard& card) const;
    /// Returns how far the player has got, which is shown in place of the kind, or else nothing.
    QString progressOn(const LevelCard& card) const;

    Services& m_services;
    /// These are the user's files as of the last refill.
    QStringList m_ownFiles;
    QStringList m_words;
    Shelf m_shelf;
    QString m_chapter;
    /// Cards are made one at a time between events, so that the window opens at once.
    QList<LevelSource> m_waiting;
    QTimer m_adding;
    /// The card of a large level is made in the background, and the cards after it wait for that.
    Job m_largeCard;
    QHash<QString, LevelCard> m_shippedCards;
};

} // namespace gridcade::app
