#include "app/shell/manual_browser.h"

#include <QAbstractTextDocumentLayout>
#include <QPointer>
#include <QScrollBar>
#include <QTextBlock>

namespace gridcade::app {

ManualBrowser::ManualBrowser(const CommandRegistry& registry) : m_registry(registry)
{
    setObjectName("manual");
    setAccessibleName(tr("Manual"));
    setFrameShape(QFrame::NoFrame);
    setOpenLinks(false);
    // A bar that came and went would change the room for pictures, and with it the need for a bar.
    setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOn);
    connect(this, &QTextBrowser::anchorClicked, this, [this](const QUrl& link) {
        const QUrl page = m_page.resolved(link);
        if (page == m_page)
            scrollToAnchor(page.fragment());
        else
            open(page);
    });
    connect(&registry, &CommandRegistry::keysChanged, this, [this] { turnTo(bookmark()); });
}

void ManualBrowser::open(const QUrl& page)
{
    if (page == m_page)
        return;
    if (!m_page.isEmpty())
        m_wayBack << bookmark();
    turnTo({page});
    scrollToAnchor(page.fragment());
}

void ManualBrowser::backward()
{
    if (!m_wayBack.isEmpty())
        turnTo(m_wayBack.takeLast());
}

void ManualBrowser::resizeEvent(QResizeEvent* event)
{
    QTextBrowser::resizeEvent(event);
    followLook();
}

void ManualBrowser::changeEvent(QEvent* event)
{
    QTextBrowser::changeEvent(event);
    if (event->type() == QEvent::PaletteChange || event->type() == QEvent::FontChange)
        followLook();
}

PageLook ManualBrowser::lookNow() const
{
    constexpr int margins = 40;
    constexpr int narrowest = 100;
    constexpr int widest = 720;
    // Scaling the pictures is slow, so while the window is dragged they follow it in steps.
    constexpr int step = 20;
    const int room = (viewport()->width() - margins) / step * step;
    return {font(), palette(), std::clamp(room, narrowest, widest), devicePixelRatioF()};
}

ManualBrowser::Bookmark ManualBrowser::bookmark() const
{
    return {m_page, cursorForPosition({0, 0}).position()};
}

void ManualBrowser::turnTo(const Bookmark& place)
{
    m_page = place.page;
    m_look = lookNow();
    const QPointer<QTextDocument> former = document();
    QTextDocument* page = typesetPage(m_page, m_look, m_registry).release();
    page->setParent(this);
    setDocument(page);
    // A link of the former page may be in the middle of its click.
    if (former)
        former->deleteLater();

    // Asking for the size lays the whole page out, so that the scroll bar can reach any part of it.
    page->documentLayout()->documentSize();
    const QRectF top = page->documentLayout()->blockBoundingRect(page->findBlock(place.top));
    verticalScrollBar()->setValue(place.top == 0 ? 0 : qRound(top.top()));
    Q_EMIT backwardAvailable(!m_wayBack.isEmpty());
}

void ManualBrowser::followLook()
{
    if (!m_page.isEmpty() && lookNow() != m_look)
        turnTo(bookmark());
}

} // namespace gridcade::app
