#pragma once

#include <QCache>
#include <QMap>
#include <QPixmap>
#include <QStringList>

namespace gridcade::app {

/// Says which form of a drawing is wanted. docs/art.md describes how the SVG files mark their forms.
struct Pose {
    QStringList tags;
    /// This is how far limbs are swung, from -1 to 1.
    double swing = 0;
    /// Maps each marker colour to the one that replaces it, both as #RRGGBB.
    QMap<QString, QString> colours;
    bool mirrored = false;
};

/// Renders resources/art/NAME.svg at this width in device pixels.
QPixmap renderArt(const QString& name, int width, const Pose& pose = {});

/// Returns how many of NAME-1.svg, NAME-2.svg and so on there are.
int countVariants(const QString& name);

/// Keeps the pixmaps that were made for one zoom, in bounded memory.
class SpriteCache {
public:
    /// Forgets everything when the scale changes.
    void setScale(int scale)
    {
        if (scale != m_scale)
            m_pixmaps.clear();
        m_scale = scale;
    }
    int scale() const { return m_scale; }
    /// Keeps no more than this, and never more than the usual bound. What has been unused longest goes first.
    void setMostPixels(qsizetype pixels) { m_pixmaps.setMaxCost(std::min(pixels, mostPixels)); }
    qsizetype pixelsKept() const { return m_pixmaps.totalCost(); }

    /// The parts of the key are small numbers or enumerators, at most eight.
    template <typename... Parts>
    bool has(Parts... parts) const
    {
        return m_pixmaps.contains(keyOf(parts...));
    }

    template <typename Make, typename... Parts>
    QPixmap get(const Make& make, Parts... parts)
    {
        const quint64 key = keyOf(parts...);
        if (const QPixmap* found = m_pixmaps.object(key))
            return *found;
        const QPixmap made = make();
        m_pixmaps.insert(key, new QPixmap(made), qsizetype{made.width()} * made.height());
        return made;
    }

private:
    template <typename... Parts>
    static quint64 keyOf(Parts... parts)
    {
        static_assert(sizeof...(parts) <= 8);
        quint64 key = 0;
        ((key = key << 8 | static_cast<quint8>(parts)), ...);
        return key ^ quint64 { sizeof...(parts) } << 60;
    }

    static constexpr qsizetype mostPixels = 12'000'000;

    int m_scale = 0;
    QCache<quint64, QPixmap> m_pixmaps{mostPixels};
};

} // namespace gridcade::app
