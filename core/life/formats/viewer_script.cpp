#include "core/life/formats/viewer_script.h"

#include <QRegularExpression>

#include <cmath>

namespace gridcade::life {
namespace {

using Waypoint = ViewerScript::Waypoint;

/// Returns each block with its brackets. The blank after "[[" tells it from a wiki's link.
QList<QStringView> blocksIn(const QString& comments)
{
    static const QRegularExpression opening(R"(\[\[\s)");
    QList<QStringView> blocks;
    for (qsizetype start = comments.indexOf(opening); start >= 0;) {
        const qsizetype closing = comments.indexOf("]]", start);
        if (closing < 0)
            break;
        blocks << QStringView(comments).sliced(start, closing + 2 - start);
        start = comments.indexOf(opening, closing);
    }
    return blocks;
}

/// The words, numbers and quoted strings of all the blocks, to be taken one by one.
class ScriptTokens {
public:
    explicit ScriptTokens(const QString& comments)
    {
        static const QRegularExpression token(R"("[^"]*"|\S+)");
        for (const QStringView block : blocksIn(comments)) {
            for (const auto& match : token.globalMatch(block.sliced(2).chopped(2).toString()))
                m_tokens << match.captured();
        }
    }

    bool isDone() const { return m_tokens.isEmpty(); }
    QString word() { return m_tokens.takeFirst(); }

    /// These three take nothing unless the next token is of their kind.
    void skip(const QString& word)
    {
        if (m_tokens.value(0) == word)
            m_tokens.removeFirst();
    }

    std::optional<double> number()
    {
        constexpr double largest = 1e15;
        const QStringList parts = m_tokens.value(0).split('/');
        bool isNumber = false;
        const double value =
            parts.front().toDouble(&isNumber) / (parts.size() == 2 ? parts.back().toDouble() : 1);
        if (!isNumber || !std::isfinite(value) || std::abs(value) > largest)
            return std::nullopt;
        m_tokens.removeFirst();
        return value;
    }

    std::optional<QString> text()
    {
        const QString next = m_tokens.value(0);
        if (next.size() < 2 || !next.startsWith('"') || !next.endsWith('"'))
            return std::nullopt;
        m_tokens.removeFirst();
        return next.sliced(1).chopped(1).simplified().replace("\\n", "\n");
    }

private:
    QStringList m_tokens;
};

class ScriptReader {
public:
    explicit ScriptReader(const QString& comments) : m_tokens(comments) {}

    ViewerScript read()
    {
        while (!m_tokens.isDone()) {
            if (const auto caption = m_tokens.text()) {
                view().caption = caption;
                continue;
            }
            const QString command = m_tokens.word();
            readViewCommand(command);
            readPlayingCommand(command);
            readLabelCommand(command);
        }
        if (m_framesPerSecond || m_step)
            m_script.generationsPerSecond = m_framesPerSecond.value_or(60) * m_step.value_or(1);
        return m_script;
    }

private:
    /// A point of interest has a view of its own, which is not one of the waypoints.
    Waypoint& view() { return m_isInPointOfInterest ? m_pointOfInterest : m_script.waypoints.last(); }
    bool isAtStart() const { return m_script.waypoints.size() == 1 && !m_isInPointOfInterest; }

    void readViewCommand(const QString& command)
    {
        if (command == "X") {
            view().x = m_tokens.number();
        } else if (command == "Y") {
            view().y = m_tokens.number();
        } else if (command == "ZOOM" || command == "Z") {
            // A negative zoom counts cells a pixel.
            if (const double zoom = m_tokens.number().value_or(0); zoom != 0)
                view().zoom = zoom > 0 ? zoom : -1 / zoom;
        } else if (command == "T" || command == "PAUSE") {
            const std::int64_t before = m_script.waypoints.last().generation;
            const std::int64_t given = std::llround(m_tokens.number().value_or(0));
            const std::int64_t generation = command == "T" ? std::max(given, before) : before;
            m_isInPointOfInterest = false;
            if (generation > before)
                m_script.waypoints << Waypoint{generation};
        } else if (command == "POI") {
            m_isInPointOfInterest = true;
        } else if (command == "TITLE") {
            m_tokens.text();
        }
    }

    void readPlayingCommand(const QString& command)
    {
        const auto positive = [this] {
            const std::optional<double> number = m_tokens.number();
            return number >= 1 ? number : std::nullopt;
        };
        if (command == "GPS" && isAtStart()) {
            m_framesPerSecond = positive();
        } else if (command == "STEP" && isAtStart()) {
            m_step = positive();
        } else if (command == "LOOP") {
            if (const auto generation = positive())
                m_script.loop = std::llround(*generation);
        } else if (command == "AUTOSTART") {
            m_script.startsRunning = true;
        }
    }

    void readLabelCommand(const QString& command)
    {
        constexpr qsizetype mostLabels = 1000;
        const auto point = [this] {
            const double x = m_tokens.number().value_or(0);
            return QPointF(x, m_tokens.number().value_or(0));
        };
        if (command == "LABELT") {
            m_nextLabel.from = std::llround(m_tokens.number().value_or(0));
            const std::optional<double> until = m_tokens.number();
            m_nextLabel.until = until ? std::llround(*until) : INT64_MAX;
        } else if (command == "LABELTRACK") {
            m_nextLabel.velocity = point();
        } else if (command == "LABEL") {
            m_nextLabel.place = point();
            // Labels here are always of one size, so the zoom at which this one is meant to be read is
            // dropped.
            m_tokens.number();
            m_tokens.skip("FIXED");
            m_nextLabel.text = m_tokens.text().value_or(QString());
            if (!m_nextLabel.text.isEmpty() && m_script.labels.size() < mostLabels)
                m_script.labels << m_nextLabel;
        }
    }

    ScriptTokens m_tokens;
    ViewerScript m_script;
    ViewerScript::Label m_nextLabel;
    Waypoint m_pointOfInterest;
    bool m_isInPointOfInterest = false;
    std::optional<double> m_framesPerSecond;
    std::optional<double> m_step;
};

} // namespace

Waypoint ViewerScript::viewAt(std::int64_t generation) const
{
    Waypoint view = waypoints.front();
    for (const Waypoint& next : waypoints.sliced(1)) {
        if (generation <= view.generation)
            break;
        const double share = std::min(1.0, static_cast<double>(generation - view.generation) /
                                               static_cast<double>(next.generation - view.generation));
        for (const auto axis : {&Waypoint::x, &Waypoint::y}) {
            if (next.*axis)
                view.*axis = std::lerp((view.*axis).value_or(0), *(next.*axis), share);
        }
        if (next.zoom)
            view.zoom =
                std::exp(std::lerp(std::log(view.zoom.value_or(*next.zoom)), std::log(*next.zoom), share));
        if (next.caption)
            view.caption = next.caption;
        view.generation = next.generation;
    }
    view.generation = generation;
    return view;
}

ViewerScript readViewerScript(const QString& comments)
{
    return ScriptReader(comments).read();
}

QString wordsOf(const QString& comments)
{
    QString words;
    qsizetype from = 0;
    bool beganWithBlock = false;
    for (const QStringView block : blocksIn(comments)) {
        const qsizetype start = block.data() - comments.data();
        words += QStringView(comments).sliced(from, start - from);
        from = start + block.size();
        // A line that held only commands goes with them.
        const bool endsLine = from == comments.size() || comments[from] == '\n';
        beganWithBlock = beganWithBlock || words.isEmpty();
        if (endsLine && words.endsWith('\n'))
            words.chop(1);
    }
    words += QStringView(comments).sliced(from);
    return beganWithBlock && words.startsWith('\n') ? words.sliced(1) : words;
}

QString withWords(const QString& comments, const QString& words)
{
    QStringList lines;
    if (!words.isEmpty())
        lines << words;
    for (const QStringView block : blocksIn(comments))
        lines << block.toString();
    return lines.join('\n');
}

} // namespace gridcade::life
