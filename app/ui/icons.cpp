#include "app/ui/icons.h"

#include "app/ui/canvas/art.h"

#include <QApplication>
#include <QIconEngine>
#include <QPainter>
#include <QPalette>
#include <QPixmapCache>

namespace gridcade::app {
namespace {

class ArtIconEngine final : public QIconEngine {
public:
    ArtIconEngine(QString name, QStringList tags, const QColor& ink)
        : m_name(std::move(name)), m_tags(std::move(tags)), m_ink(ink)
    {
    }

    QIconEngine* clone() const override { return new ArtIconEngine(m_name, m_tags, m_ink); }

    QPixmap pixmap(const QSize& size, QIcon::Mode mode, QIcon::State) override
    {
        const auto group = mode == QIcon::Disabled ? QPalette::Disabled : QPalette::Active;
        const QColor ink = m_ink.isValid() && mode != QIcon::Disabled
                               ? m_ink
                               : QApplication::palette().color(group, QPalette::Text);
        const int side = std::min(size.width(), size.height());
        const QString key = m_name + m_tags.join(' ') + ink.name() + ' ' + QString::number(side);
        QPixmap pixmap;
        if (!QPixmapCache::find(key, &pixmap)) {
            pixmap = renderArt(m_name, side, {.tags = m_tags, .colours = {{"#000000", ink.name()}}});
            QPixmapCache::insert(key, pixmap);
        }
        return pixmap;
    }

    void paint(QPainter* painter, const QRect& rect, QIcon::Mode mode, QIcon::State state) override
    {
        painter->drawPixmap(rect, pixmap(rect.size() * painter->device()->devicePixelRatioF(), mode, state));
    }

private:
    QString m_name;
    QStringList m_tags;
    QColor m_ink;
};

} // namespace

QIcon themedIcon(const QString& name, const QColor& colour)
{
    return QIcon(new ArtIconEngine("icons/" + name, {}, colour));
}

QIcon artIcon(const QString& name, const QStringList& tags)
{
    return QIcon(new ArtIconEngine(name, tags, Qt::black));
}

QIcon untinted(const QPixmap& picture)
{
    QIcon icon(picture);
    icon.addPixmap(picture, QIcon::Selected);
    return icon;
}

} // namespace gridcade::app
