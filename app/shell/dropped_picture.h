#pragma once

class QMimeData;

namespace gridcade::app {

class LevelTab;

/// Hands the tab's editor what was dropped, if that is one picture without a level inside and the editor
/// takes pictures. Returns whether it did.
bool offerDroppedPicture(LevelTab& tab, const QMimeData& data);

} // namespace gridcade::app
