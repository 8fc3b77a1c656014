#pragma once

#include "core/level/level_file.h"

// The forms in which a level travels. parseLevel reads them all.
namespace gridcade {

/// This keyword marks the PNG text chunk that holds a level's line.
constexpr auto pictureKeyword = "gridcade";

Result<QByteArray> levelToLine(const Level& level, const std::optional<SavedGame>& game = {});
/// Returns the same PNG with the level inside.
Result<QByteArray> levelInPicture(const QByteArray& png, const Level& level,
                                  const std::optional<SavedGame>& game = {});

/// Returns an empty string if the line fits into a chat message.
QString warningAboutLine(const QByteArray& line);
QString warningAboutPictures();

/// Saves like saveLevel, but also as .txt, .png and .tmj. Returns what the sender should know.
Result<QStringList> exportLevel(const Level& level, const QString& path,
                                const std::optional<SavedGame>& game = {});

} // namespace gridcade
