#pragma once

#include "app/lemonade/drawing/object_sprites.h"

#include <QHash>

namespace gridcade::app {

/// The props that move. They are drawn in every frame, so each is cut down to the part that is painted.
class PropSprites {
public:
    void setTileWidth(int width);
    /// `name` is a drawing in town/props, and `swing` is from -1 to 1. The offset leads from its foot.
    ObjectSprite sprite(const QString& name, bool isMirrored, int swing = 0);

private:
    int m_tileWidth = 0;
    QHash<std::pair<QString, int>, ObjectSprite> m_sprites;
};

} // namespace gridcade::app
