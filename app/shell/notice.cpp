#include "app/shell/notice.h"

#include "app/ui/icons.h"
#include "app/ui/screen_reader.h"
#include "app/ui/widgets.h"

namespace gridcade::app {

Notice::Notice() : m_text(shrinkableLabel())
{
    setProperty("role", "notice");
    m_text->setObjectName("notice");
    m_text->setWordWrap(true);
    m_text->setTextInteractionFlags(Qt::TextSelectableByMouse);
    m_text->setFocusPolicy(Qt::NoFocus);
    QToolButton* close = iconButton("close", tr("Dismiss"));
    connect(close, &QToolButton::clicked, this, &QWidget::hide);
    QHBoxLayout* row =
        rowOf({iconLabel(themedIcon("warning", QColor(0xE0, 0x5A, 0x3C)), 22), m_text, close}, this);
    row->setContentsMargins(12, 6, 8, 6);
    row->setStretchFactor(m_text, 1);
    hide();
}

void Notice::showMessage(const QString& message)
{
    m_text->setText(message);
    show();
    announce(*this, message);
}

} // namespace gridcade::app
