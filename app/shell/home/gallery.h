#pragma once

#include "app/shell/games.h"

#include <QListWidget>

namespace gridcade::app {

/// Which levels the gallery shows. With nothing set, the recent files and a few of each campaign.
struct Shelf {
    /// All of its levels, by chapter.
    std::optional<GameId> game;
    bool isOwn = false;
    /// The path of a pack.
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
    void levelChosen(const QString& path);

protected:
    void showEvent(QShowEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void contextMenuEvent(QContextMenuEvent* event) override;
    /// The first click has chosen already, and may have put other cards under the pointer.
    void mouseDoubleClickEvent(QMouseEvent* /*event*/) override {}
    void focusInEvent(QFocusEvent* event) override;

private:
    struct Card {
        Credits credits;
        /// Such as "Scrapyard" or "Your town".
        QString kind;
        /// Shown in place of the kind.
        QString progress;
        QIcon picture;
    };

    QListWidgetItem* firstShown() const;
    void refill();
    void followOwnFiles();
    void askToDeleteGame(const QString& path);
    bool isBeyondSample(const QString& path) const;
    void addHeading(const QString& text);
    void addNextLevel();
    void addFile(const QString& path);
    QPixmap pictureFor(const QString& path, const Level& level);
    Card cardOf(const QString& path, const LoadedLevel& loaded);
    void addCard(const QString& path, const Card& card);

    Services& m_services;
    /// The user's files as of the last refill.
    QStringList m_ownFiles;
    QStringList m_words;
    Shelf m_shelf;
    QString m_chapter;
    /// Pictures are made one at a time between events, so that the window opens at once.
    QStringList m_waiting;
    QTimer m_adding;
    QHash<QString, QPixmap> m_shippedPictures;
};

} // namespace gridcade::app
