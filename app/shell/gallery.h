#pragma once

#include "app/shell/games.h"

#include <QListWidget>

namespace gridcade::app {

/// The user's recent levels and the shipped ones, with pictures and progress.
class Gallery : public QListWidget {
    Q_OBJECT
public:
    explicit Gallery(Services& services);

    /// Shows the levels whose title, game, author or description has all these words.
    void search(const QString& words);
    /// All of one game's levels, by chapter; or, for no game, recent files and a few of each campaign.
    void showOnly(std::optional<GameId> game);
    void chooseFirst();

Q_SIGNALS:
    void levelChosen(const QString& path);

protected:
    void showEvent(QShowEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void focusInEvent(QFocusEvent* event) override;

private:
    QListWidgetItem* firstShown() const;
    void refill();
    bool isBeyondSample(const QString& path) const;
    void addHeading(const QString& text);
    void addNextLevel();
    void addLevel(const QString& path);

    Services& m_services;
    QStringList m_words;
    std::optional<GameId> m_game;
    QString m_chapter;
    /// Pictures are made one at a time between events, so that the window opens at once.
    QStringList m_waiting;
    QTimer m_adding;
    QHash<QString, QPixmap> m_shippedPictures;
};

} // namespace gridcade::app
