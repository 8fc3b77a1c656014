#include "app/lemonade/drawing/ink_meter.h"

#include <QPaintEngine>
#include <QPainterPath>
#include <cmath>
#include <numeric>

namespace gridcade::app {

class InkMeter::Engine final : public QPaintEngine {
public:
    Engine() : QPaintEngine(AllFeatures) {}

    double work() const { return m_work; }

    bool begin(QPaintDevice*) override { return true; }
    bool end() override { return true; }
    Type type() const override { return User; }
    void updateState(const QPaintEngineState&) override {}
    void drawPixmap(const QRectF&, const QPixmap&, const QRectF&) override {}

    using QPaintEngine::drawPolygon;
    void drawPolygon(const QPointF* points, int count, PolygonDrawMode) override
    {
        QPainterPath path;
        path.addPolygon(QList<QPointF>(points, points + count));
        drawPath(path);
    }

    void drawPath(const QPainterPath& path) override
    {
        const QTransform toSides = painter()->transform() * QTransform::fromScale(1.0 / side, 1.0 / side);
        double length = 0;
        double seen = 0;
        for (int index = 1; index < path.elementCount(); ++index) {
            if (path.elementAt(index).isMoveTo())
                continue;
            const double step =
                toSides.map(QLineF(path.elementAt(index - 1), path.elementAt(index))).length();
            length += step;
            // Most of a very long line lies outside the picture.
            seen += std::min(step, 1.5);
        }
        if (const QPen pen = painter()->pen(); pen.style() != Qt::NoPen) {
            const double width = pen.widthF() * std::sqrt(std::abs(toSides.determinant()));
            const QList<qreal> pattern = pen.dashPattern();
            const double period = std::accumulate(pattern.begin(), pattern.end(), 0.0) * width;
            const double dashes = pattern.isEmpty() ? 0 : length / std::max(period, 1e-9);
            seen += (path.elementCount() / 3.0 + dashes) * std::min(width, 1.0);
            m_work += dashes / 10;
        }
        m_work += seen * seen;
    }

private:
    double m_work = 0;
};

InkMeter::InkMeter() : m_engine(std::make_unique<Engine>()) {}

InkMeter::~InkMeter() = default;

double InkMeter::work() const
{
    return m_engine->work();
}

QPaintEngine* InkMeter::paintEngine() const
{
    return m_engine.get();
}

int InkMeter::metric(PaintDeviceMetric which) const
{
    constexpr int dotsPerInch = 96;
    switch (which) {
    case PdmWidth:
    case PdmHeight: return side;
    case PdmDpiX:
    case PdmDpiY:
    case PdmPhysicalDpiX:
    case PdmPhysicalDpiY: return dotsPerInch;
    case PdmDevicePixelRatioScaled: return static_cast<int>(devicePixelRatioFScale());
    default: return 1;
    }
}

} // namespace gridcade::app
