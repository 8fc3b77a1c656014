#pragma once

#include "core/lemonade/town/own_type.h"

#include <QCache>
#include <QImage>
#include <QPainter>
#include <vector>

namespace gridcade::app {

/// Decodes the pictures of a user's own types, and stands them on a footprint.
class OwnPictures {
public:
    static constexpr int mostNumbers = 2 * lemonade::mostOwnTypes;

    /// Returns a number that stands for the type's picture, below `mostNumbers`. When those run out, it
    /// starts a new edition, in which the numbers mean other pictures.
    int numberOf(const lemonade::OwnType& type);
    int edition() const { return m_edition; }

    /// The painter is set up as for a SolidPen. Returns false, and paints nothing, if the picture is refused,
    /// broken, empty or too slow to draw.
    bool paint(QPainter& painter, int number, lemonade::Footprint size, bool isMirrored);

private:
    struct Decoded {
        /// This is the picture without its empty margins. It is null if there is nothing to show.
        QImage image;
        /// This is where that lies in the whole picture, whose sides count as 1.
        QRectF used;
    };

    Decoded decoded(int number);

    static constexpr qsizetype mostPixels = 8'000'000;

    std::vector<lemonade::OwnType> m_types;
    int m_edition = 0;
    QCache<int, Decoded> m_decoded{mostPixels};
};

/// Returns the smallest rectangle that holds all that is not transparent in a 32-bit image.
QRect paintedPartOf(const QImage& image);

} // namespace gridcade::app
