#pragma once

#include "core/lemonade/day/day.h"

#include <QHash>
#include <QPixmap>

// What is shown over people's heads.
namespace gridcade::app {

struct Caption {
    enum class Form : std::uint8_t {
        Speech,
        Murmur, ///< A speech bubble that is small enough to overlook.
        Badge,  ///< Only the symbol.
        Tag,    ///< A name or a number, perhaps after a symbol.
    };
    /// This is a drawing in town/symbols.
    QString symbol;
    Form form = Form::Speech;
    QString text;

    bool operator==(const Caption&) const = default;
};

Caption captionOf(const lemonade::Event& event);
/// Returns the tag that tells someone of the cast, a courier or a judge from the crowd.
std::optional<Caption> tagOf(const lemonade::Walker& walker);
/// Returns the badge of a cutter, a grimace or a regular, which gives way to any speech.
std::optional<Caption> badgeOf(const lemonade::Walker& walker);

/// Draws captions, and keeps those that it has drawn.
class CaptionPictures {
public:
    /// This is the side of a speech bubble's symbol, in device pixels.
    void setSide(int side);
    int side() const { return m_side; }
    QPixmap picture(const Caption& caption);

private:
    int m_side = 0;
    QHash<QString, QPixmap> m_pictures;
};

} // namespace gridcade::app
