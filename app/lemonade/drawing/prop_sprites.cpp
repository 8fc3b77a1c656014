#include "app/lemonade/drawing/prop_sprites.h"

namespace gridcade::app {

void PropSprites::setTileWidth(int width)
{
    if (std::exchange(m_tileWidth, width) != width)
        m_sprites.clear();
}

ObjectSprite PropSprites::sprite(const QString& name, bool isMirrored, int swing)
{
    const std::pair key(name, 2 * swing + (isMirrored ? 1 : 0));
    if (const auto found = m_sprites.constFind(key); found != m_sprites.constEnd())
        return *found;
    const QPixmap whole = renderArt("town/props/" + name, m_tileWidth * 3 / 2,
                                    {.swing = static_cast<double>(swing), .mirrored = isMirrored});
    const QRect painted = paintedPartOf(whole.toImage());
    return *m_sprites.insert(
        key, {whole.copy(painted), painted.topLeft() - (ObjectSprites::foot * m_tileWidth).toPoint()});
}

} // namespace gridcade::app
