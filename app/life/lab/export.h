#pragma once

class QByteArray;
class QString;

namespace gridcade::app {

class LifeScreen;

/// Shows the dialog that saves the selection, or else the whole pattern, as a PNG or an animated GIF.
void askToExport(LifeScreen& screen);
/// Asks for a name and writes the file, and tells the user how that went.
void saveExport(LifeScreen& screen, const QString& filter, const QString& suffix, const QByteArray& bytes);

} // namespace gridcade::app
