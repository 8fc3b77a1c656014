#include "app/ui/canvas/art.h"

#include "core/base/files.h"

#include <QFile>
#include <QPainter>
#include <QSvgRenderer>
#include <QXmlStreamReader>
#include <QXmlStreamWriter>
#include <cmath>

namespace gridcade::app {
namespace {

QString pathOf(const QString& name)
{
    return ":/art/" + name + ".svg";
}

bool isWanted(const QXmlStreamAttributes& attributes, const Pose& pose)
{
    const QStringList tags = attributes.value("data-when").toString().split(' ', Qt::SkipEmptyParts);
    return tags.isEmpty() ||
           std::ranges::any_of(tags, [&](const QString& tag) { return pose.tags.contains(tag); });
}

QByteArray posed(const QByteArray& svg, const Pose& pose)
{
    QByteArray result;
    QXmlStreamReader reader(svg);
    reader.setNamespaceProcessing(false);
    QXmlStreamWriter writer(&result);
    while (!reader.atEnd()) {
        reader.readNext();
        if (reader.isEndElement())
            writer.writeEndElement();
        if (!reader.isStartElement())
            continue;
        const QXmlStreamAttributes attributes = reader.attributes();
        if (!isWanted(attributes, pose)) {
            reader.skipCurrentElement();
            continue;
        }
        writer.writeStartElement(reader.qualifiedName().toString());
        for (const QXmlStreamAttribute& attribute : attributes) {
            const QString value = attribute.value().toString();
            writer.writeAttribute(attribute.qualifiedName().toString(), pose.colours.value(value, value));
        }
        if (const QStringList limb = attributes.value("data-swing").toString().split(' '); limb.size() == 3)
            writer.writeAttribute(
                "transform",
                QString("rotate(%1 %2 %3)").arg(limb[2].toDouble() * pose.swing).arg(limb[0], limb[1]));
    }
    return result;
}

} // namespace

QPixmap renderArt(const QString& name, int width, const Pose& pose)
{
    const auto svg = readFile(pathOf(name));
    if (!svg) {
        qWarning("%s", qPrintable(svg.error().message()));
        return {};
    }
    QSvgRenderer renderer(posed(*svg, pose));
    const QSizeF size = renderer.viewBoxF().size() * (width / renderer.viewBoxF().width());
    QImage image(std::max(width, 1), std::max(static_cast<int>(std::ceil(size.height())), 1),
                 QImage::Format_ARGB32_Premultiplied);
    image.fill(Qt::transparent);
    QPainter painter(&image);
    renderer.render(&painter, QRectF({}, size));
    painter.end();
    return QPixmap::fromImage(image.mirrored(pose.mirrored, false));
}

int countVariants(const QString& name)
{
    int count = 0;
    while (QFile::exists(pathOf(name + '-' + QString::number(count + 1))))
        ++count;
    return count;
}

} // namespace gridcade::app
