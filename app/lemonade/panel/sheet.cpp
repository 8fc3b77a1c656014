#include "app/lemonade/panel/sheet.h"

#include "app/lemonade/panel/parts.h"
#include "app/ui/theme.h"

#include <QEvent>
#include <QPainter>
#include <QScrollArea>

namespace gridcade::app {
namespace {

constexpr int sheetShadow = 4;

constexpr auto sheetStyle = R"(
QWidget { color: #2B2722; }
QScrollArea, QScrollArea > QWidget, QWidget#content { background: transparent; }
QLabel[role=caption], QLabel[role=quiet] { color: #665E52; }
QLabel[role=masthead] { font-family: Georgia, C059, serif; font-size: 19pt; font-weight: bold; }
QLabel[role=headline] { font-family: Georgia, C059, serif; font-size: 21pt; font-weight: bold; }
QLabel[role=column] { font-family: Georgia, C059, serif; font-weight: bold; color: #9A3B24; }
QLabel[role=pen] { font-size: 12pt; font-weight: bold; font-style: italic; color: #27477F; }
QToolTip { background: #FFFDF4; }
QFrame[role=rule] { background: #4A443B; }
QFrame[role=card] { background: #FBE9A6; border-radius: 4px; }
QPushButton { background: #E4DCC6; padding: 2px 8px; font-size: 8.5pt; }
QPushButton:hover { background: #D3C9AE; }
)";

struct SheetShape {
    int width = 0;
    QMargins margins;
    QColor colour;
};

SheetShape shapeOf(Sheet::Look look)
{
    switch (look) {
    case Sheet::Look::Note: return {250, {10, 13, 10, 9}, QColor(0xFFFBEA)};
    case Sheet::Look::Notebook: return {720, {22, 12, 22, 14}, QColor(0xFFFDF4)};
    case Sheet::Look::Newspaper: break;
    }
    return {760, {20, 10, 20, 12}, QColor(0xF7F1E1)};
}

void paintNotebookBinding(QPainter& painter, const QRectF& paper)
{
    constexpr int ringGap = 22;
    painter.setBrush(Qt::NoBrush);
    painter.setPen(QPen(QColor(0x3E9C98), 6));
    painter.drawRoundedRect(paper.adjusted(3, 3, -3, -3), 8, 8);
    const double middle = paper.center().x();
    painter.setPen(QPen(QColor(0xE2DAC4), 2));
    painter.drawLine(QPointF(middle, paper.top() + 6), QPointF(middle, paper.bottom() - 6));
    for (int y = ringGap; y < paper.height() - ringGap / 2.0; y += ringGap) {
        painter.setPen(QPen(QColor(0xCFC6AE), 7, Qt::SolidLine, Qt::RoundCap));
        painter.drawPoint(QPointF(middle - 9, y));
        painter.drawPoint(QPointF(middle + 9, y));
        painter.setPen(QPen(QColor(0x6B7489), 3, Qt::SolidLine, Qt::RoundCap));
        painter.drawArc(QRectF(middle - 9, y - 4, 18, 8), 0, 180 * 16);
    }
}

} // namespace

Sheet::Sheet(Page& page, Look look, std::function<bool()> isWanted, std::function<QWidget*()> makeContent)
    : QWidget(&page.gameScreen().board()), m_page(page), m_look(look), m_isWanted(std::move(isWanted)),
      m_makeContent(std::move(makeContent))
{
    hide();
    setCursor(Qt::ArrowCursor);
    // The map can still be dragged and clicked through a note.
    setAttribute(look == Look::Note ? Qt::WA_TransparentForMouseEvents : Qt::WA_NoMousePropagation);
    page.installEventFilter(this);
    parentWidget()->installEventFilter(this);
    page.follow([this] { followPage(); });
    connect(&page, &QObject::destroyed, this, [this] { delete this; });
}

void Sheet::followPage()
{
    const bool isInPlay =
        m_page.isVisible() && m_page.gameScreen().controls() && m_page.session().businessGame();
    const bool isWanted = isInPlay && m_isWanted();
    if (isWanted && isHidden()) {
        write();
        // Messages and cards stay on top of it, and only the board itself is beneath.
        lower();
        m_page.gameScreen().board().viewport()->lower();
    }
    setVisible(isWanted);
}

void Sheet::rewrite()
{
    if (!isHidden())
        write();
}

void Sheet::write()
{
    if (!m_area) {
        setStyleSheet(scaledToText(sheetStyle));
        m_area = makeScroller(new QWidget);
        m_area->setParent(this);
        // A note lets the pointer through, so a scroll bar could only take room from it.
        if (m_look == Look::Note)
            m_area->setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    }
    QWidget* content = m_makeContent();
    content->setObjectName("content");
    // One of the old content's buttons may be what has led here.
    QWidget* old = m_area->takeWidget();
    old->deleteLater();
    m_area->setWidget(content);
    content->setAutoFillBackground(false);
    place();
}

void Sheet::place()
{
    constexpr int gap = 8;
    const SheetShape shape = shapeOf(m_look);
    const QMargins margins = shape.margins + QMargins(0, 0, sheetShadow, sheetShadow);
    const QRect room = parentWidget()->rect().adjusted(gap, gap, -gap, -gap);
    const int inner = std::min(scaledToText(shape.width), room.width()) - margins.left() - margins.right();
    m_area->widget()->ensurePolished();
    const QSize content(inner, m_area->widget()->heightForWidth(inner));
    resize(content.grownBy(margins).boundedTo(room.size()));
    move(m_look == Look::Note ? room.topLeft() : room.center() - rect().center());
    m_area->setGeometry(rect().marginsRemoved(margins));
}

bool Sheet::eventFilter(QObject* watched, QEvent* event)
{
    if (watched == parentWidget()) {
        if (event->type() == QEvent::Resize && !isHidden())
            place();
    } else if (event->type() == QEvent::Show) {
        followPage();
    } else if (event->type() == QEvent::Hide) {
        hide();
    }
    return false;
}

void Sheet::paintEvent(QPaintEvent* /*event*/)
{
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    const QRectF paper = rect().adjusted(0, 0, -sheetShadow, -sheetShadow);
    const double corner = m_look == Look::Notebook ? 10 : 3;
    painter.setBrush(QColor(20, 30, 25, 70));
    painter.drawRoundedRect(paper.translated(sheetShadow, sheetShadow), corner, corner);
    painter.setBrush(shapeOf(m_look).colour);
    painter.drawRoundedRect(paper, corner, corner);
    if (m_look == Look::Notebook) {
        paintNotebookBinding(painter, paper);
    } else if (m_look == Look::Note) {
        painter.setBrush(QColor(0xE2574C));
        painter.drawEllipse(QPointF(paper.center().x(), 6), 4, 4);
    }
}

QWidget* makeRule(int thickness)
{
    auto* rule = new QFrame;
    rule->setProperty("role", "rule");
    rule->setFixedHeight(thickness);
    return rule;
}

} // namespace gridcade::app
