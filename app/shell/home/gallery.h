#pragma once

#include "app/model/shelf.h"
#include "app/shell/home/level_card.h"

#include <QListWidget>

namespace gridcade::app {

/// The user's levels and the shipped ones, with pictures and progress.
class Gallery : public QListWidget {
    Q_OBJECT
public:
    explicit Gallery(Services& services);

    /// Shows the levels whose title, game, author or description has all these words, with those whose
    /// title has them first.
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
    void askToDelete(const QString& path, const QString& name);
    int roomForCards() const;
    int columns() const;
    void fit(QListWidgetItem& item) const;
    void applySearchTo(QListWidgetItem& item) const;
    QString wordsWhenEmpty() const;
    void addHeading(const QString& text);
    void addNextLevel();
    bool belongsOnShelf(const LevelSource& source, const LevelCard& card) const;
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
    /// These are the levels on show that have a copy on the Received shelf. Their files get no second card.
    QStringList m_receivedLevels;
    int m_columns = 0;
    Proofs m_proofs;
    /// Cards are made one at a time between events, so that the window opens at once.
    QList<LevelSource> m_waiting;
    QTimer m_adding;
    /// The card of a large level is made in the background, and the cards after it wait for that.
    Job m_largeCard;
    QHash<QString, LevelCard> m_shippedCards;
};

} // namespace gridcade::app
