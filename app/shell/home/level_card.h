#pragma once

#include "app/model/proofs.h"
#include "app/ui/services.h"

#include <QCoreApplication>
#include <QPixmap>

namespace gridcade::app {

/// What the gallery must read and draw to show a file. It holds nothing of the player's records, so it may be
/// made on any thread and kept.
struct LevelCard {
    static constexpr QSize pictureSize{176, 100};

    /// A file that cannot be read, or is too large to be worth it, gets an empty card.
    static LevelCard of(const LevelSource& source, const std::vector<GameInfo>& games, double pixelRatio);

    /// There is no game for a pack.
    std::optional<GameId> game;
    int packSize = 0;
    Credits credits;
    QPixmap picture;
    /// For a saved game or a result, this says how far it has got.
    QString standing;
    /// It is empty for a level that keeps no score.
    QString recordKey;
    bool earnsStars = false;
    /// The shipped levels make no claim, since all of them can be won.
    Proofs::Claim claim;

    Q_DECLARE_TR_FUNCTIONS(LevelCard)
};

} // namespace gridcade::app
