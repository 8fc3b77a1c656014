#pragma once

#include "core/level/pack.h"

// A pack travels in the same forms as a level, with its own JSON in place of the level's.
namespace gridcade {

/// Returns the same PNG with the whole pack inside.
Result<QByteArray> packInPicture(const QByteArray& png, const LevelPack& pack);

/// Saves the pack as .json, .txt or .png, and returns what the sender should know.
Result<QStringList> exportPack(const LevelPack& pack, const QString& path);

} // namespace gridcade
